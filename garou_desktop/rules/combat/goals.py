"""Fights that are won, or lost, other than by beating every foe."""

from garou_desktop.core.draft import Actor, Draft, view
from garou_desktop.core.fight import Fight, Out, Result
from garou_desktop.core.ground import Goal, Side, Stakes
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.state import State
from garou_desktop.rules.beast.frenzy import UNCONTROLLED
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board

LEAD_IN_A_CHASE = 100  # yards
_CHASES = (Goal.GET_AWAY, Goal.CATCH)
_NO_STAKES = Stakes()


def stakes_of(draft: Draft) -> Stakes:
    return draft.table.fight.stakes if draft.table.fight else _NO_STAKES


def lead_to_get_away(actor: Actor) -> int:
    """Someone who flees again with more yards than this on every pursuer is gone."""
    return LEAD_IN_A_CHASE if stakes_of(actor.draft).goal in _CHASES else board.CLOSE


def must_hold_the_place(actor: Actor) -> bool:
    return stakes_of(actor.draft).goal is Goal.HOLD_OUT and actor.status.fighter.side is Side.PACK


def turns_to_last(draft: Draft) -> int | None:
    """Counting this one, where the pack wins by lasting."""
    stakes = stakes_of(draft)
    is_timed = stakes.turns > 0 and stakes.goal in (Goal.HOLD_OUT, Goal.PROTECT)
    return max(1, stakes.turns - draft.table.turn + 1) if is_timed else None


def at_stake(draft: Draft) -> list[Actor]:
    """Whoever is to be protected or caught."""
    return [actor for actor in draft.cast if actor.status.fighter.at_stake]


def _has_fled(actor: Actor) -> bool:
    return actor.status.fighter.out is Out.FLED


def outcome(draft: Draft) -> Result | None:
    """For the pack, if its goal has been reached or lost."""
    goal, marked = stakes_of(draft).goal, at_stake(draft)
    pack = [actor for actor in draft.cast if actor.status.fighter.side is Side.PACK]
    if goal is Goal.KEEP_CALM and any(actor.status.frenzy in UNCONTROLLED for actor in pack):
        return Result.LOST
    if goal is Goal.PROTECT and any(map(health.is_incapacitated, marked)):
        return Result.LOST
    if goal is Goal.GET_AWAY and all(map(_has_fled, pack)):
        return Result.WON
    if goal is Goal.CATCH and marked and all(map(board.is_out, marked)):
        return Result.LOST if any(map(_has_fled, marked)) else Result.WON
    return None


def has_held_out(draft: Draft) -> bool:
    """As a turn ends: whether the pack has held out for long enough."""
    return turns_to_last(draft) == 1 and bool(board.standing(draft, Side.PACK))


def _names(state: State) -> list[Words]:
    return [board.name(actor) for actor in at_stake(view(state).draft)]


def describe(state: State) -> Message | None:
    """What the pack has still to do. None if that is only to beat the foes."""
    draft = view(state).draft
    turns = turns_to_last(draft)
    match stakes_of(draft).goal:
        case Goal.HOLD_OUT if turns:
            return say("to_hold_out", count=turns)
        case Goal.PROTECT if turns:
            return say("to_protect_for", who=_names(state), count=turns)
        case Goal.PROTECT:
            return say("to_protect", who=_names(state))
        case Goal.GET_AWAY:
            return say("to_get_away", yards=LEAD_IN_A_CHASE)
        case Goal.CATCH:
            return say("to_catch", who=_names(state), yards=LEAD_IN_A_CHASE)
        case Goal.KEEP_CALM:
            return say("to_keep_calm")
    return None


def verdict(state: State) -> Message | None:
    """Why a fight has ended, if its goal is what ended it."""
    draft, fight = view(state).draft, state.table.fight or Fight()
    goal, decided = fight.stakes.goal, outcome(draft)
    if decided is Result.LOST:
        return say(f"goal_lost.{goal}", who=_names(state))
    held_out = fight.result and has_held_out(draft) and board.standing(draft, Side.FOES)
    return say(f"goal_won.{goal}", who=_names(state)) if decided or held_out else None
