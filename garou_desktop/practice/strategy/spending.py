"""When the coach spends Rage and Willpower, and when it keeps a point back."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.terms import Track
from garou_desktop.practice import tactics
from garou_desktop.practice.strategy import prices, sparring
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.character import attacks, tracks, traits
from garou_desktop.rules.combat import board
from garou_desktop.rules.play.paying import MAX_FOCUS, why_not_buy_success, why_not_focus
from garou_desktop.rules.rage import rage_rules


def _willpower_to_keep(actor: Actor) -> int:
    """To halt a fox frenzy, and so as not to lose the wolf."""
    needed = rage_rolls.can_frenzy(actor, personal=False)
    return max(
        prices.KEPT_WILLPOWER * needed,
        int(loses_the_wolf(actor, rage=0, willpower=0) and not loses_the_wolf(actor, rage=0, willpower=1)),
    )


def loses_the_wolf(actor: Actor, *, rage: int, willpower: int) -> bool:
    return rage_rules(actor).why_held(sparring.changed(actor, rage=rage, willpower=willpower)) is not None


def price_of_willpower(actor: Actor) -> float:
    return prices.WILLPOWER if actor.status.willpower > _willpower_to_keep(actor) else prices.LAST_WILLPOWER


def buys_a_success(position: Position, step: Step) -> bool:
    actor = position.actor
    return not why_not_buy_success(actor) and actor.status.willpower > _willpower_to_keep(actor)


def can_spare(position: Position, points: int) -> bool:
    """Whether so much Rage leaves the form, and a point for a stun or a fall that is likely this turn."""
    actor = position.actor
    if loses_the_wolf(actor, rage=actor.status.rage - points, willpower=actor.status.willpower):
        return False
    kept = position.chance_of_a_stun() > prices.STUN_WORTH_A_POINT
    return not tracks.why_not_spend(actor, Track.RAGE, points + kept)


def focus(position: Position, step: Step) -> int:
    """Rage for dice, where there is more than the Rage actions will need."""
    actor = position.actor
    most = min(MAX_FOCUS, actor.status.rage - prices.RAGE_BEFORE_FOCUS)
    return next((n for n in range(most, 0, -1) if not why_not_focus(actor, n) and can_spare(position, n)), 0)


def is_too_fast(actor: Actor, extra_actions: int) -> bool:
    speed = min(traits.rating(actor, "dexterity"), traits.rating(actor, "wits"))
    return rage_rules(actor).haste_penalty(sparring.changed(actor, extra_actions=extra_actions), speed) > 0


def wants_a_rage_action(position: Position, step: Step) -> bool:
    """While there are blows to be struck this turn that the actions in hand don't cover."""
    actor, extra = position.actor, position.actor.status.extra_actions
    if step.phase is not Phase.INTENT or not can_spare(position, 1) or is_too_fast(actor, extra + 1):
        return False
    within = board.run_yards(actor) + board.reach(actor)
    near = [
        each
        for each in position.opponents
        if not tactics.wants_to_flee(each.foe)
        and (
            attacks.can_shoot(actor)
            or board.distance(actor, each.foe) <= within + each.menace.closing * board.run_yards(each.foe)
        )
    ]
    runs = not any(board.reaches(actor, each.foe) or each.menace.closing for each in near)
    return bool(near) and sum(each.blows for each in near) + runs > (extra + 1) * prices.NEEDED
