"""The table of actions, and the one way to run them."""

from datetime import datetime

from garou_desktop.core.dice import Dice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.events import Entry
from garou_desktop.core.state import State
from garou_desktop.rules import (
    advancement,
    bookkeeping,
    conditions,
    creation,
    damage,
    editing,
    frenzy,
    gifts,
    healing,
    health,
    house_rules,
    possessions,
    questions,
    rage_actions,
    rage_rolls,
    renown,
    rolls,
    shifting,
    soak,
    special_rolls,
    tracks,
    turns,
)
from garou_desktop.rules.action import Action, Refused

_MODULES = (
    advancement,
    bookkeeping,
    conditions,
    creation,
    damage,
    editing,
    frenzy,
    gifts,
    healing,
    house_rules,
    possessions,
    questions,
    rage_actions,
    rage_rolls,
    renown,
    rolls,
    shifting,
    soak,
    special_rolls,
    turns,
)

ACTIONS: dict[str, type[Action]] = {
    action.id: action
    for module in _MODULES
    for action in vars(module).values()
    if isinstance(action, type) and issubclass(action, Action) and hasattr(action, "id")
}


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
