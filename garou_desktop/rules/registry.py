"""Every action by its id, for scenarios and random play. Importing this loads all of the rules."""

from garou_desktop.rules.beast import frenzy, rage_actions, rage_rolls
from garou_desktop.rules.body import damage, healing, shifting, soak
from garou_desktop.rules.chronicle import writing
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import advancement, renown
from garou_desktop.rules.making import creation, entering
from garou_desktop.rules.play import (
    bookkeeping,
    conditions,
    fetishes,
    item_use,
    nature,
    questions,
    rolls,
    special_rolls,
    turns,
)
from garou_desktop.rules.sheet import catching_up, editing, house_rules, possessions

_MODULES = (
    advancement,
    bookkeeping,
    catching_up,
    conditions,
    creation,
    damage,
    editing,
    entering,
    fetishes,
    frenzy,
    item_use,
    healing,
    house_rules,
    nature,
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
    writing,
)

ACTIONS: dict[str, type[Action]] = {
    action.id: action
    for module in _MODULES
    for action in vars(module).values()
    if isinstance(action, type) and issubclass(action, Action) and hasattr(action, "id")
}
