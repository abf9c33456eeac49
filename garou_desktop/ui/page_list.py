"""Which pages there are, in the order of their tabs. Each maker imports its page, so start-up doesn't."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from garou_desktop.ui.table import Table


def page_makers(table: "Table") -> dict[str, Callable[[], QWidget]]:
    def character() -> QWidget:
        from garou_desktop.ui.character_page import CharacterPage

        return CharacterPage(table.session)

    def notes() -> QWidget:
        from garou_desktop.ui.character_page import NotesPage

        return NotesPage(table.session)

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
        "Gifts": gifts,
        "Gear": gear,
        "Advantages": advantages,
        "Character": character,
        "Notes": notes,
    }
