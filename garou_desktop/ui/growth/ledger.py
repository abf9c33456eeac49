"""The ledger of experience, as a table that is edited in place."""

import re
from datetime import date
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from garou_desktop.core.sheet import LedgerRow
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import MAX_POINTS, EditLedgerRow, StrikeLedgerRow
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role, RowsModel
from garou_desktop.ui.binding.fields import Spin
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import is_restyle, tip
from garou_desktop.ui.sheet.view import LEFT, RIGHT

DAY, TEXT, POINTS = range(3)
_TITLES = ("Date", "For", "XP")
Keyed = tuple[str, LedgerRow]


def _day(text: str) -> date:
    """The year comes first, as 3/9 is a different day in different countries. Raises `ValueError`."""
    if not (found := re.fullmatch(r"\s*(\d{4})\D+(\d\d?)\D+(\d\d?)\s*", text)):
        raise ValueError(text)
    return date(*map(int, found.groups()))


class LedgerModel(RowsModel[Keyed]):
    columns = len(_TITLES)
    _ledger: dict[str, LedgerRow] | None = None

    def refresh(self) -> None:
        if self.session.actor.sheet.ledger is not self._ledger:
            self._ledger = self.session.actor.sheet.ledger
            super().refresh()

    def read(self) -> list[Keyed]:
        return list(self.session.actor.sheet.ledger.items())

    def cell(self, row: Keyed, column: int, role: int) -> Any:
        _, line = row
        match role:
            case Role.DisplayRole:
                return (line.day.isoformat(), words(line.text), wording.signed(line.points))[column]
            case Role.EditRole:
                return (line.day.isoformat(), words(line.text), line.points)[column]
            case Role.ToolTipRole:
                return tip(f"{words(line.text)}\nDouble-click or press F2 to edit.")
            case Role.TextAlignmentRole:
                return RIGHT if column == POINTS else LEFT
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Role.TextAlignmentRole:
            return RIGHT if section == POINTS else LEFT
        return _TITLES[section] if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else Qt.ItemFlag.NoItemFlags
        )

    def command(self, row: Keyed, column: int, value: Any) -> Action | None:
        key, line = row
        if column == DAY:
            try:
                return EditLedgerRow(key, replace(line, day=_day(value)))
            except ValueError:
                self.session.refused.emit("Write a date as year, month and day, such as 2025-03-09.")
                return None
        if column == TEXT and value == words(line.text):
            return None
        return EditLedgerRow(
            key, replace(line, text=value) if column == TEXT else replace(line, points=value)
        )


class _Editors(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QWidget
        if index.column() == POINTS:
            editor = Spin(-MAX_POINTS, MAX_POINTS)
            editor.setParent(parent)
        else:
            editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(_TITLES[index.column()])
        return editor


class Ledger(QTableView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.rows = LedgerModel(session, self)
        self.setAccessibleName("Ledger of experience")
        self.setProperty("role", "ledger")
        self.setModel(self.rows)
        self.setItemDelegate(_Editors(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        self._size_cells()
        self.rows.rowsInserted.connect(self.scrollToBottom)
        self.scrollToBottom()

    def _size_cells(self) -> None:
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(theme.px(24))
        self.setColumnWidth(DAY, theme.px(92))
        self.setColumnWidth(POINTS, theme.px(60))

    @property
    def chosen(self) -> str | None:
        """The key of the selected row."""
        return next((self.rows.rows[index.row()][0] for index in self.selectedIndexes()), None)

    def strike(self) -> None:
        if (key := self.chosen) is not None:
            self.clearSelection()
            self.rows.session.dispatch(StrikeLedgerRow(key))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in keyboard.REMOVING:
            self.strike()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.model():
            self._size_cells()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                text = "Awards and purchases are listed here."
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)
