"""What takes a combatant's choices away: the Delirium, and a frenzy's own targets (F7, F11)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import NOBODY
from garou_desktop.core.terms import Creature, Form, Frenzy, Throw
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.dice.pool import throw

BOLTS, WILD, FLEES, VENGEFUL = "bolts", "attacks wildly", "flees", "wants it dead"
# By Willpower, from 1.
_REACTIONS = (
    "collapses", BOLTS, "cowers", WILD, FLEES, "pleads", "is afraid", "is curious", VENGEFUL, "is unmoved",
)  # fmt: skip
_HELPLESS = {"collapses": "collapsed", "cowers": "cowering", "pleads": "pleading"}
_OCCULT_DIFFICULTY = 9


def sees_crinos(actor: Actor) -> bool:
    return (
        actor.sheet.creature is Creature.HUMAN
        and not actor.status.fighter.delirium
        and any(enemy.status.form is Form.CRINOS for enemy in board.enemies(actor))
    )


def suffer_delirium(human: Actor) -> None:
    willpower = human.sheet.permanent_willpower
    if traits.rating(human, "occult"):
        pool = trait_pool(human, ("wits", "occult"), _OCCULT_DIFFICULTY, label="Occult lore", action=False)
        willpower += throw(human, pool).successes
    reaction = _REACTIONS[max(1, min(len(_REACTIONS), willpower)) - 1]
    board.mark(human, delirium=reaction, out=_HELPLESS.get(reaction, ""))
    human.note(f"The Delirium: {reaction}.")


def is_driven(actor: Actor) -> bool:
    """Whether the frenzy picks the targets."""
    status = actor.status
    return status.frenzy is Frenzy.THRALL or (
        frenzy.is_blind_berserk(actor) and not status.fighter.out and not status.picked_target
    )


def possible_targets(actor: Actor) -> list[Actor]:
    if actor.status.fighter.out:
        return []
    return board.enemies(actor) + ([] if frenzy.packmates_safe(actor) else board.allies(actor))


def pick_quarry(actor: Actor) -> None:
    """Anything in reach, by lot, or else the nearest. It stays the quarry for the turn, while it stands."""
    quarry = actor.status.fighter.quarry
    if quarry != NOBODY and not board.is_out(actor.draft.cast[quarry]):
        return
    targets = possible_targets(actor)
    nearest = board.nearest(actor, targets)
    if nearest is None:
        board.mark(actor, quarry=NOBODY)
        return
    within = max(board.reach(actor), board.distance(actor, nearest))
    lots = [target for target in targets if board.distance(actor, target) <= within]
    faces = actor.draft.dice.throw(len(lots), "The frenzy's target", Throw.NUMBER) if len(lots) > 1 else (1,)
    chosen = lots[faces.index(max(faces))]
    board.mark(actor, quarry=chosen.who)
    if len(targets) > 1 or chosen.status.fighter.side is actor.status.fighter.side:
        actor.note(f"The frenzy turns on {board.name(chosen)}.", "F7")
