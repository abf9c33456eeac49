"""What takes a combatant's choices away: the Delirium, and a frenzy's own targets (F7, F11)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Delirium, Out
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Quality, RollTag
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.terms import Form, Frenzy, Purpose, Throw
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import modifiers, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.dice.pool import throw, throw_faces
from garou_desktop.rules.engine.remembering import remembered

_BY_WILLPOWER = {
    1: Delirium.COLLAPSES,
    2: Delirium.BOLTS,
    3: Delirium.COWERS,
    4: Delirium.ATTACKS_WILDLY,
    5: Delirium.FLEES,
    6: Delirium.PLEADS,
    7: Delirium.AFRAID,
    8: Delirium.CURIOUS,
    9: Delirium.VENGEFUL,
    10: Delirium.UNMOVED,
}
_HELPLESS = {Delirium.COLLAPSES: Out.COLLAPSED, Delirium.COWERS: Out.COWERING, Delirium.PLEADS: Out.PLEADING}
_RUNNING = (Delirium.BOLTS, Delirium.FLEES)
_OCCULT_DIFFICULTY = 9


@remembered
def causes_delirium(actor: Actor) -> bool:
    dreadful = actor.status.form is Form.CRINOS or has_quality(actor, Quality.CAUSES_DELIRIUM)
    return dreadful and not has_quality(actor, Quality.NO_DELIRIUM)


def sees_crinos(actor: Actor) -> bool:
    return (
        not actor.status.fighter.delirium
        and anatomy(actor).suffers_delirium
        and any(map(causes_delirium, board.enemies(actor)))
    )


def reaction_to_delirium(human: Actor, steadier: int = 0) -> Delirium:
    """It goes by Willpower, with whatever makes the human steadier or, if negative, less so."""
    return _BY_WILLPOWER[max(1, min(len(_BY_WILLPOWER), human.sheet.permanent_willpower + steadier))]


def routs(reaction: Delirium) -> bool:
    """Whether it leaves a human helpless or running."""
    return reaction in _HELPLESS or reaction in _RUNNING


def suffer_delirium(human: Actor) -> None:
    seen = filter(causes_delirium, board.enemies(human))
    steadier = min((modifiers.total(enemy, Change.DICE, RollTag.DELIRIUM) for enemy in seen), default=0)
    if traits.rating(human, "occult"):
        pool = trait_pool(
            human, ("wits", "occult"), _OCCULT_DIFFICULTY, purpose=Purpose.OCCULT_LORE, action=False
        )
        steadier += throw(human, pool).successes
    reaction = reaction_to_delirium(human, steadier)
    board.mark(human, delirium=reaction, out=_HELPLESS.get(reaction))
    human.note(say(f"meets_delirium.{reaction}"))


def is_driven(actor: Actor) -> bool:
    """Whether the frenzy picks the targets."""
    if frenzy.packmates_safe(actor):
        return False
    status = actor.status
    return status.frenzy is Frenzy.THRALL or not (status.fighter.out or status.picked_target)


def possible_targets(actor: Actor) -> list[Actor]:
    if actor.status.fighter.out:
        return []
    return board.enemies(actor) + ([] if frenzy.packmates_safe(actor) else board.allies(actor))


def _is_possible_target(actor: Actor, target: int) -> bool:
    """Whether they are among the `possible_targets`."""
    fighter, cast = actor.status.fighter, actor.draft.cast
    if fighter.out or not 0 <= target < len(cast) or board.is_out(other := cast[target]):
        return False
    return other.status.fighter.side is not fighter.side or (
        other is not actor and not frenzy.packmates_safe(actor)
    )


def has_a_quarry(actor: Actor) -> bool:
    """One stays the quarry for the turn, while they stand."""
    quarry = actor.status.fighter.quarry
    return quarry != NOBODY and not board.is_out(actor.draft.cast[quarry])


def pick_quarry(actor: Actor) -> None:
    """Anything in reach, by lot, or else the nearest."""
    targets = possible_targets(actor)
    nearest = board.nearest(actor, targets)
    if nearest is None:
        board.mark(actor, quarry=NOBODY)
        return
    within = max(board.reach(actor), board.distance(actor, nearest))
    lots = [target for target in targets if board.distance(actor, target) <= within]
    faces = throw_faces(actor, len(lots), Purpose.PICKING_A_QUARRY, Throw.NUMBER) if len(lots) > 1 else (1,)
    chosen = lots[faces.index(max(faces))]
    board.mark(actor, quarry=chosen.who)
    if len(targets) > 1 or chosen.status.fighter.side is actor.status.fighter.side:
        actor.note(say("frenzy_turns_on"), "F7", other=chosen)


@remembered
def _must_flee(actor: Actor, delirium: Delirium | None) -> bool:
    if actor.status.frenzy is not Frenzy.NONE:
        return actor.status.frenzy is Frenzy.FOX
    return delirium in _RUNNING or has_quality(actor, Quality.FLEES)


def must_flee(actor: Actor) -> bool:
    return _must_flee(actor, actor.status.fighter.delirium)


def why_not_target(actor: Actor, target: int) -> Message | None:
    if not _is_possible_target(actor, target):
        return say("not_a_target")
    quarry, holder = actor.status.fighter.quarry, actor.status.fighter.held_by
    if target not in (quarry, holder) and is_driven(actor):
        return say("frenzy_has_picked", quarry=board.name(actor.draft.cast[quarry]))
    return None
