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

    return {
        "Sheet": lambda: table.sheet,
        "Character": character,
        "Notes": notes,
    }
