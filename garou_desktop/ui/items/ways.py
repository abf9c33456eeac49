"""The menu of the other ways to use an item."""

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from garou_desktop.core.items import Against
from garou_desktop.rules.character import costs
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.play.item_use import UseItem, takes_willpower
from garou_desktop.text.describing import describe_cost
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import add_action
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.models import offer


def add_ways(menu: QMenu, session: Session, key: str) -> None:
    def add(menu: QMenu, text: str, action: UseItem, cost: str = "") -> None:
        facts = " · ".join(filter(None, (cost, offer(session, action).odds)))
        add_action(menu, session, action, (text, facts))

    for way in range(max(1, len(session.actor.sheet.items[key].uses))):
        action = UseItem(key, way)
        item, use = action.find(session.actor)
        add(menu, use.name or "Use", action, describe_cost(use))
        for rage in range(use.rage + 1, use.rage_up_to + 1):
            add(menu, f"Pay {rage} Rage", replace(action, rage=rage))
        if takes_willpower(item, use):
            add(menu, "With a success bought", replace(action, willpower=True), words(costs.SUCCESS))
        if use.pool:
            against = "" if use.against is Against.NOBODY else f" (the target’s {words(use.against)})"
            difficulties = menu.addMenu(f"At another difficulty{against}")
            for difficulty in range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1):
                add(difficulties, f"Difficulty {difficulty}", replace(action, difficulty=difficulty))
        menu.addSeparator()
