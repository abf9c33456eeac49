"""Shows who a file or pasted text would bring in, and what to check, before anything is written."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QScrollArea, QWidget

from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.state import State
from garou_desktop.exchange import plain_text
from garou_desktop.exchange.imported import Imported
from garou_desktop.exchange.transcript import UNREAD_HEADING
from garou_desktop.rules.character import lineage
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

_MOST_POINTS = 100  # of one list; any more share a label, which is far quicker to lay out


class Preview(NamedTuple):
    title: str
    about: str
    understood: dict[str, list[str]]  # lines by heading
    remarks: dict[str, list[str]]
    outcome: str  # what importing will do


def _members(states: Sequence[State]) -> dict[str, list[str]]:
    sheets = [state.hero.sheet for state in states]
    return {
        tr("Characters"): [
            f"{name_of_character(sheet)}: {words(lineage.describe(sheet))}" for sheet in sheets
        ]
    }


def of_characters(imported: Imported, outcome: str) -> Preview:
    states, remarks = [journal.state for journal in imported.journals], imported.report.by_heading()
    if len(states) > 1:
        many = tr_count("{count} character", "{count} characters", len(states))
        return Preview(many, tr("A pack"), _members(states), remarks, outcome)
    sheet = states[0].hero.sheet
    notes = sheet.notes.partition(tr(UNREAD_HEADING))[0].strip()  # the rest is among the remarks
    understood = plain_text.sections(states[0]) | ({tr("Notes"): [notes]} if notes else {})
    return Preview(name_of_character(sheet), words(lineage.describe(sheet)), understood, remarks, outcome)


def _text(lines: list[str]) -> Label:
    """Dots stay beside their name, and a word too long for the pane may break."""
    text = re.sub(r"(?<=\w) (?=\d)", "\u00a0", "\n".join(lines))
    return Label(re.sub(r"(\S{30})(?=\S)", "\\1\u200b", text), wrap=True)


def _paragraph(lines: list[str]) -> list[Cell]:
    return [_text(lines)]


def _points(lines: list[str]) -> list[Cell]:
    cells: list[Cell] = []
    for line in lines[:_MOST_POINTS]:
        bullet = Label("•", "accent")
        bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
        point = row(bullet, _text([line]), spacing=6)
        point.setStretch(1, 1)
        cells.append(point)
    return cells + ([_text(lines[_MOST_POINTS:])] if len(lines) > _MOST_POINTS else [])


def _pane(
    name: str, sections: dict[str, list[str]], shown: Callable[[list[str]], list[Cell]]
) -> tuple[QLayout, QScrollArea]:
    cells: list[Cell] = []
    for heading, lines in sections.items():
        cells += [Label(heading, "group"), *shown(lines), 6]
    cells = cells or [Label(tr("Nothing: it all comes in just as it is written."), "muted", wrap=True)]
    area = scrolling(holding(column(*cells, STRETCH, spacing=3, margins=(10, 6))))
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setProperty("role", "ringed")
    area.setAccessibleName(name)
    panel = Panel()
    panel.setLayout(column(area, margins=(2, 2)))
    pane = column(Label(name, "muted"), panel, spacing=3)
    pane.setStretchFactor(panel, 1)
    return pane, area


class ImportPreview(QDialog):
    def __init__(self, preview: Preview, parent: QWidget | None) -> None:
        super().__init__(parent)
        theme.dress(self)
        self.setWindowTitle(tr("Import"))
        who, self.character = _pane(tr("What was understood"), preview.understood, _paragraph)
        counted = {f"{heading} ({len(lines)})": lines for heading, lines in preview.remarks.items()}
        told, self.report = _pane(tr("What to check"), counted, _points)
        body = row(who, told, spacing=10)
        body.setStretch(0, 5)
        body.setStretch(1, 4)
        accept = Button(tr("Import"), self.accept, "primary")
        head = column(ShortLabel(preview.title, "title"), ShortLabel(preview.about, "accent"), spacing=0)
        foot = row(ShortLabel(preview.outcome, "muted"), accept, Button(tr("Cancel"), self.reject))
        layout = column(head, body, foot, spacing=8, margins=(12, 10))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        size_for_screen(self, 980, 640)
        accept.setDefault(True)
        accept.setFocus()


def confirmed(preview: Preview) -> bool:
    dialog = ImportPreview(preview, QApplication.activeWindow())
    agreed = bool(dialog.exec())
    dialog.deleteLater()
    return agreed
