"""When the coach spends Rage and Willpower, and when it keeps a point back."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.ground import Goal
from garou_desktop.core.terms import Track
from garou_desktop.practice import sparring
from garou_desktop.practice.habits.targets import is_hunted, is_let_go, wants_to_flee
from garou_desktop.practice.strategy import prices
from garou_desktop.practice.strategy.menaces import Menace
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.character import attacks, costs, tracks
from garou_desktop.rules.character.pool_building import haste
from garou_desktop.rules.combat import board, goals
from garou_desktop.rules.play.paying import MAX_FOCUS, why_not_buy_success, why_not_focus
from garou_desktop.rules.rage import rage_rules


def price_of_willpower(actor: Actor) -> float:
    return prices.WILLPOWER if _has_willpower_to_spare(actor) else prices.LAST_WILLPOWER


def _has_willpower_to_spare(actor: Actor) -> bool:
    """The last point halts a fox frenzy, and keeps the wolf."""
    if goals.stakes_of(actor.draft).goal is Goal.KEEP_CALM:
        return actor.status.willpower > prices.WILLPOWER_TO_KEEP_CALM
    return actor.status.willpower > costs.HALT_FRENZY.points


def buys_a_success(actor: Actor) -> bool:
    return _has_willpower_to_spare(actor) and not why_not_buy_success(actor)


def keeps_the_form(actor: Actor, points: int) -> bool:
    """Whether so much Rage can be lost without a drop to breed form."""
    return points < actor.status.rage or not tracks.is_held(sparring.changed(actor, rage=0))


def rage_to_spend(actor: Actor) -> int:
    """In what is left of the turn."""
    points = 0
    while points < actor.status.rage and not tracks.why_not_spend(actor, Track.RAGE, points + 1):
        points += 1
    return points


def _can_pay(actor: Actor, points: int) -> bool:
    return not tracks.why_not_spend(actor, Track.RAGE, points) and keeps_the_form(actor, points)


def can_spare(position: Position, points: int) -> bool:
    """Whether so much Rage leaves the form, and enough for the stuns and falls that are likely this turn."""
    actor = position.actor
    if not _can_pay(actor, points):
        return False
    left = rage_to_spend(actor) - points
    needed = position.chance_of_needing(left + 1) - position.chance_of_needing(left + points + 1)
    return needed <= prices.STUN_WORTH_A_POINT


def focus(position: Position) -> int:
    """Rage for dice, where there is more than the Rage actions will need."""
    actor = position.actor
    most = min(MAX_FOCUS, actor.status.rage - prices.RAGE_BEFORE_FOCUS)
    return next((n for n in range(most, 0, -1) if not why_not_focus(actor, n) and can_spare(position, n)), 0)


def can_be_struck_this_turn(actor: Actor, menace: Menace) -> bool:
    within = board.run_yards(actor) + board.reach(actor) + menace.closing * board.run_yards(menace.foe)
    is_near = attacks.can_shoot(actor) or board.distance(actor, menace.foe) <= within
    return is_hunted(menace.foe) or (is_near and not (wants_to_flee(menace.foe) and is_let_go(menace.foe)))


def _haste_pays(position: Position, needed: float) -> bool:
    """Whether all the Rage actions on offer, each made harder, would do more than those in hand."""
    actor, in_hand = position.actor, 1 + position.actor.status.extra_actions
    most = min(
        rage_rules(actor).extra_action_limit(actor), actor.status.extra_actions + actor.status.rage - 1
    )
    hasty = Position(
        sparring.changed(actor, extra_actions=most), [each.menace for each in position.opponents]
    )
    return min((1 + most) * position.toll / hasty.toll, needed) > in_hand


def wants_a_rage_action(position: Position, step: Step) -> bool:
    """While there are blows to be struck this turn that the actions in hand don't cover.

    No point is kept back from the first Rage action after a run, since that is the turn's only blow.
    """
    actor, in_hand = position.actor, 1 + position.actor.status.extra_actions
    points = costs.EXTRA_ACTION.points
    if step.phase is not Phase.INTENT or not _can_pay(actor, points):
        return False
    has_a_blow = in_hand > 1 or any(board.reaches(actor, each.foe) for each in position.opponents)
    if has_a_blow and not can_spare(position, points):
        return False
    near = [each for each in position.opponents if can_be_struck_this_turn(actor, each.menace)]
    runs_first = not any(each.menace.closing or board.reaches(actor, each.foe) for each in near)
    needed = sum(each.blows for each in near) + runs_first
    if not near or needed <= in_hand:
        return False
    turns_hasty = haste(sparring.changed(actor, extra_actions=in_hand)) and not haste(actor)
    return not turns_hasty or _haste_pays(position, needed)
