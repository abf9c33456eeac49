"""The one way to run an action."""

from datetime import datetime
from typing import NamedTuple

from garou_desktop.core.dice import Dice
from garou_desktop.core.draft import Actor, Draft, view
from garou_desktop.core.events import Entry
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.state import State
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body import damage
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.engine.action import Action, Refused, actions_left
from garou_desktop.rules.play import moments, turns
from garou_desktop.rules.play.rolls import Roll

QUESTION_FIRST = say("question_first")
_LONGEST_WAIT = 2  # turns, as after a stun


def _why_not_this_turn(actor: Actor, action: Action) -> Message | None:
    if action.waits and actor.draft.table.question:
        return QUESTION_FIRST
    if actor.status.dead and not action.bookkeeping:
        return say("character_dead")
    return action.why_not(actor)


class _Wait(NamedTuple):
    """What an action waits for (T10)."""

    turns: int  # that pass by themselves first
    actor: Actor  # as they will stand then
    reason: Message | None  # why it is refused even so


def _burst_is_over(actor: Actor, action: Action) -> bool:
    """A roll that comes after the last action bought with Rage belongs to a later turn."""
    is_action = isinstance(action, Roll) and action.is_action
    return is_action and actor.status.extra_actions > 0 and actions_left(actor) <= 0


def _wait_for(actor: Actor, action: Action) -> _Wait:
    reason = _why_not_this_turn(actor, action)
    can_wait = not (action.bookkeeping or actor.draft.table.question or turns.are_strict(actor))
    if not (can_wait and (reason or _burst_is_over(actor, action))):
        return _Wait(0, actor, reason)
    later = view(actor.draft.state, actor.who)
    for waited in range(1, _LONGEST_WAIT + 1):
        before = later.status
        turns.reset_turn(later)
        if later.status is before:
            break
        if (reason := _why_not_this_turn(later, action)) is None:
            return _Wait(waited, later, None)
    return _Wait(0, actor, reason)


def why_not(actor: Actor, action: Action) -> Message | None:
    """Why the action would be refused now, or None if it would run."""
    return _wait_for(actor, action).reason


def when_it_runs(actor: Actor, action: Action) -> Actor:
    """The character after any turns that pass first, to show the action's pool from."""
    return _wait_for(actor, action).actor


def settle(actor: Actor) -> None:
    """What follows from wherever an action left the character (T3, R3, C4)."""
    if health.is_incapacitated(actor) and frenzy.in_frenzy(actor):
        frenzy.end(actor)
    tracks.hold_in_breed_form(actor)


def _lose_extra_boxes(actor: Actor, *, was_up: bool) -> None:
    tracks.fit_to_their_boxes(actor)
    health.lose_what_has_no_box(actor)
    if was_up and not actor.status.fallen_to and (kind := health.fallen_to(actor)):
        damage.fall(actor, kind)


def _follow_moments(actor: Actor, action: Action, before: Actor) -> None:
    """Takes away the boxes of effects that have ended, and brings whatever the action has made due."""
    in_force = before.status.effects
    ended = [effect for effect in in_force if effect not in actor.status.effects]
    if any(modifier.change is Change.BOXES for effect in ended for modifier in effect.modifiers):
        _lose_extra_boxes(actor, was_up=not health.is_incapacitated(before))
    moments.bring(
        actor, (*moments.due_at_their_end(actor, in_force), *moments.take_due(actor, action.moments))
    )


def _carry_out(actor: Actor, action: Action) -> None:
    before = view(actor.draft.state)
    action.run(actor)
    _follow_moments(actor, action, before)
    if action.waits or actor.draft.table.question != before.draft.table.question:
        settle(actor)


def perform(state: State, action: Action, dice: Dice, time: datetime) -> Entry:
    """Run an action for the player's character on a draft, and return what happened. Raises `Refused`."""
    draft = Draft(state, dice, time.date())
    actor = draft.cast[state.player]
    wait, _, reason = _wait_for(actor, action)
    if reason:
        raise Refused(reason)
    label = action.label(actor)
    for _ in range(wait):
        if not draft.table.question:
            _carry_out(actor, turns.NextTurn())
    if wait and _why_not_this_turn(actor, action):
        actor.note(say("new_turn_stops_it", action=label), "T10")
    else:
        _carry_out(actor, action)
    return Entry(time, label, tuple(draft.events))
