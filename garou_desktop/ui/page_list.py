"""Which pages there are, in the order of their tabs. Each maker imports its page, so start-up doesn't."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from garou_desktop.ui.table import Table


def page_makers(table: "Table") -> dict[str, Callable[[], QWidget]]:
    def combat() -> QWidget:
        from garou_desktop.ui.combat.page import CombatPage

        return CombatPage(table.next_roll)

    def character() -> QWidget:
        from garou_desktop.ui.character.page import CharacterPage

        return CharacterPage(table.session)

    def story() -> QWidget:
        from garou_desktop.ui.character.story import StoryPage

        return StoryPage(table.session)

    def growth() -> QWidget:
        from garou_desktop.ui.growth.page import GrowthPage

        return GrowthPage(table.pen, lambda title: table.pages.turn_to(title))

    def gifts() -> QWidget:
        from garou_desktop.ui.items.pages import GiftsPage

        return GiftsPage(table.session)

    def gear() -> QWidget:
        from garou_desktop.ui.items.pages import GearPage

        return GearPage(table.session)

    def advantages() -> QWidget:
        from garou_desktop.ui.items.pages import AdvantagesPage

        return AdvantagesPage(table.session, table.pen)

    return {
        "Sheet": lambda: table.sheet,
        "Combat": combat,
        "Gifts": gifts,
        "Gear": gear,
        "Advantages": advantages,
        "Character": character,
        "Story": story,
        "Growth": growth,
    }
