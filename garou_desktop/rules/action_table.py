"""Every action by its id, for scenarios and random play. Importing this loads all of the rules."""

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
from garou_desktop.rules.action import Action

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
