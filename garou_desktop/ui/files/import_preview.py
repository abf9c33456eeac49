"""Shows who a file would bring in, and what it would leave behind, before anything is written."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QScrollArea, QWidget

from garou_desktop.core.state import State
from garou_desktop.exchange import plain_text
from garou_desktop.exchange.imported import Imported
from garou_desktop.rules.character import lineage
from garou_desktop.text import wording
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Cell,
    Label,
    Panel,
    ShortLabel,
    column,
    holding,
    row,
    size_for_screen,
)


def _pane(name: str, sections: dict[str, list[str]], gap: int) -> tuple[Panel, QScrollArea]:
    cells: list[Cell] = []
    for heading, lines in sections.items():
        text = re.sub(r"(?<=\w) (?=\d)", "\u00a0", ("\n" * gap).join(lines))  # dots stay beside their name
        cells += [Label(heading, "group"), Label(text, wrap=True), 6]
    area = scrolling(holding(column(*cells, STRETCH, spacing=3, margins=(10, 6))))
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setProperty("role", "ringed")
    area.setAccessibleName(name)
    panel = Panel()
    panel.setLayout(column(area, margins=(2, 2)))
    return panel, area


def _members(states: Sequence[State]) -> dict[str, list[str]]:
    sheets = [state.hero.sheet for state in states]
    return {
        "Characters": [f"{name_of_character(sheet)}: {words(lineage.describe(sheet))}" for sheet in sheets]
    }


class ImportPreview(QDialog):
    def __init__(self, file_name: str, imported: Imported, parent: QWidget | None) -> None:
        super().__init__(parent)
        theme.dress(self)
        self.setWindowTitle("Import")
        states = [journal.state for journal in imported.journals]
        sheet, alone = states[0].hero.sheet, len(states) == 1
        title = name_of_character(sheet) if alone else wording.count(len(states), "character")
        who, self.character = _pane(
            "Preview", plain_text.sections(states[0]) if alone else _members(states), 1
        )
        told = {f"{heading} ({len(lines)})": lines for heading, lines in imported.report.by_heading().items()}
        lost, self.report = _pane("Report", told or {"Not carried over": ["Nothing: it all comes in."]}, 2)
        body = row(who, lost, spacing=10)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        accept = Button("Import", self.accept, "primary")
        source = ShortLabel(f"A copy goes into your library. {file_name} stays as it is.", "muted")
        about = ShortLabel(words(lineage.describe(sheet) if alone else "A pack"), "accent")
        head = column(ShortLabel(title, "title"), about, spacing=0)
        foot = row(source, accept, Button("Cancel", self.reject))
        layout = column(head, body, foot, spacing=8, margins=(12, 10))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        size_for_screen(self, 920, 620)
        accept.setDefault(True)
        accept.setFocus()


def confirmed(file_name: str, imported: Imported) -> bool:
    dialog = ImportPreview(file_name, imported, QApplication.activeWindow())
    agreed = bool(dialog.exec())
    dialog.deleteLater()
    return agreed
