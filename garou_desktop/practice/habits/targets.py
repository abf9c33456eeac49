"""Whom a combatant goes for, and when they would rather run."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Delirium, Style
from garou_desktop.core.ground import Goal, Side
from garou_desktop.core.moves import NOBODY, Command, target_of
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, goals, instinct

NEARLY_DOWN = 2  # health boxes left
_CHASERS = 2
_A_CROWD = 3  # the front, the flank and the rear
# An enum is slow to look into, and these are asked often.
_RUNNER, _GET_AWAY, _CATCH = Style.RUNNER, Goal.GET_AWAY, Goal.CATCH


def is_protected(actor: Actor) -> bool:
    return actor.status.fighter.at_stake and actor.status.fighter.side is Side.PACK


def is_hunted(actor: Actor) -> bool:
    """The foe whom the pack must catch."""
    return actor.status.fighter.at_stake and actor.status.fighter.side is Side.FOES


def _is_making_off(actor: Actor) -> bool:
    """By its nature, by order, or for the pack's goal, which is lost once a packmate is down."""
    fighter = actor.status.fighter
    if fighter.order:
        return fighter.order.command is Command.RUN
    if fighter.style is _RUNNER:
        return not is_protected(actor)
    if goals.stakes_of(actor.draft).goal is not _GET_AWAY or fighter.side is Side.FOES:
        return False
    pack = (each for each in actor.draft.cast if each.status.fighter.side is Side.PACK)
    return not any(map(health.is_incapacitated, pack))


def wants_to_flee(actor: Actor) -> bool:
    fighter = actor.status.fighter
    if instinct.must_flee(actor):
        return True
    if not (0 < fighter.flees_at <= health.marked(actor) or _is_making_off(actor)):
        return False
    is_wild = fighter.delirium in (Delirium.ATTACKS_WILDLY, Delirium.VENGEFUL) or frenzy.in_frenzy(actor)
    return not (is_wild or goals.must_hold_the_place(actor))


def is_let_go(foe: Actor) -> bool:
    """Whether someone who runs is no longer worth a blow, as they are unless the chase is for them."""
    goal = goals.stakes_of(foe.draft).goal
    return not (is_hunted(foe) or (goal is _GET_AWAY and foe.status.fighter.side is Side.PACK))


def ordered_target(actor: Actor) -> Actor | None:
    """The foe that an order names, while they stand."""
    order = actor.status.fighter.order
    target = actor.draft.cast[order.target] if order and order.target != NOBODY else None
    return target if target and target in board.enemies(actor) else None


def to_chase(actor: Actor) -> Actor | None:
    """The foe who must be caught, unless enough packmates are after them already."""
    if goals.stakes_of(actor.draft).goal is not _CATCH:
        return None
    quarry = next(filter(is_hunted, board.enemies(actor)), None)
    if quarry is None:
        return None
    yards = board.distance(actor, quarry)
    ahead = (
        ally for ally in board.allies(actor) if board.distance(ally, quarry) < yards - board.reach(actor)
    )
    return quarry if len(list(ahead)) < _CHASERS else None


def is_engaged(actor: Actor) -> bool:
    """Whether an enemy who can fight is close."""
    return any(
        board.distance(actor, enemy) <= board.CLOSE and not is_protected(enemy)
        for enemy in board.enemies(actor)
    )


def target_for(actor: Actor) -> Actor | None:
    """The side gangs up: on whoever is in reach, still fighting, beset but not by a crowd, and worst hurt.

    Whoever is at stake comes first, but a foe who is engaged leaves Kin alone.
    """
    fighter = actor.status.fighter
    if fighter.held_by != NOBODY:
        return actor.draft.cast[fighter.held_by]
    if instinct.is_driven(actor):
        return None if fighter.quarry == NOBODY else actor.draft.cast[fighter.quarry]
    targets = board.enemies(actor) or instinct.possible_targets(actor)
    if len(targets) < 2:
        return next(iter(targets), None)
    if ordered := ordered_target(actor):
        return ordered
    reach = board.reach(actor)
    beset = [target_of(move) for ally in board.allies(actor) for move in ally.status.fighter.plan]

    def appeal(other: Actor) -> tuple[int, bool, int, int, int]:
        theirs, beyond = other.status.fighter, max(0, board.distance(actor, other) - reach)
        prize = (-1 if is_protected(other) and is_engaged(actor) else 1) if theirs.at_stake else 0
        crowd = beset.count(other.who)
        return prize, not theirs.fleeing, -beyond, crowd if crowd < _A_CROWD else -crowd, -health.room(other)

    return max(targets, key=appeal)
