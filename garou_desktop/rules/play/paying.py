"""What Rage and Willpower add to a roll, at the table and in a fight alike (T8, R13)."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, tracks
from garou_desktop.rules.character.pool_building import why_no_specialty
from garou_desktop.rules.engine.action import out_of_range
from garou_desktop.rules.rage import Feature, why_absent

MAX_FOCUS = 3
ONE_SUCCESS_A_TURN = say("one_success_a_turn")
COMBAT_FOCUS = say("combat_focus")


def why_not_focus(actor: Actor, focus: int) -> Message | None:
    """Combat Focus buys a die for each point of Rage (R13)."""
    if not focus:
        return None
    return (
        why_absent(actor, Feature.COMBAT_FOCUS)
        or out_of_range(COMBAT_FOCUS, focus, 1, MAX_FOCUS)
        or frenzy.why_barred(actor, frenzy.Barred.COMBAT_FOCUS)
        or tracks.why_not_spend(actor, Track.RAGE, focus)
    )


def why_not_buy_success(actor: Actor) -> Message | None:
    """Willpower buys one success a turn (T8)."""
    if actor.status.bought_success:
        return ONE_SUCCESS_A_TURN
    return costs.SUCCESS.why_not(actor)


def buy_success(actor: Actor) -> None:
    costs.SUCCESS.pay(actor)
    actor.set(bought_success=True)


def why_not_add(
    actor: Actor, pool: Sequence[str], *, focus: int, willpower: bool, specialty: bool
) -> Message | None:
    """Why these can't be added to a roll of those traits."""
    if specialty and (reason := why_no_specialty(actor, pool)):
        return reason
    return (why_not_buy_success(actor) if willpower else None) or why_not_focus(actor, focus)


def pay_for_roll(actor: Actor, *, focus: int, willpower: bool, ignore_wounds: bool = False) -> int:
    """Returns the Bestial Failures that the Combat Focus threw."""
    bestial = tracks.spend(actor, Track.RAGE, focus) if focus else 0
    if willpower:
        buy_success(actor)
    if ignore_wounds:
        costs.IGNORE_WOUNDS.pay(actor)
    return bestial


def focus_part(focus: int) -> Part:
    return Part(COMBAT_FOCUS, focus)
