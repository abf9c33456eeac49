"""The one way to run an action. It imports none of them, so a caller loads only those that it uses."""

from datetime import datetime

from garou_desktop.core.dice import Dice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.events import Entry
from garou_desktop.core.state import State
from garou_desktop.rules import frenzy, tracks
from garou_desktop.rules.action import Action, Refused
from garou_desktop.rules.body import health


def why_not(garou: Actor, action: Action) -> str | None:
    """Why the action would be refused now, or None if it would run."""
    if action.waits and garou.draft.table.question:
        return "Answer the open question first."
    if garou.status.dead and not action.bookkeeping:
        return "The character is dead."
    return action.why_not(garou)


def settle(garou: Actor) -> None:
    """What follows from wherever an action left the character (T3, R3, C4)."""
    if frenzy.in_frenzy(garou) and health.is_incapacitated(garou):
        frenzy.end(garou)
    tracks.hold_in_breed_form(garou)


def perform(state: State, action: Action, dice: Dice, time: datetime) -> Entry:
    """Run an action for the player's character on a draft, and return what happened. Raises `Refused`."""
    draft = Draft(state, dice, time.date())
    garou = draft.cast[0]
    if reason := why_not(garou, action):
        raise Refused(reason)
    label = action.label(garou)
    action.run(garou)
    if action.waits or draft.table.question != state.table.question:
        settle(garou)
    return Entry(time, label, tuple(draft.events))
