"""A ledger of dated rows, as a table that is edited in place."""

from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from garou_desktop.core.chronicle import DeedRow
from garou_desktop.core.language import tr
from garou_desktop.core.sheet import LedgerRow
from garou_desktop.rules.engine.action import Action
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role, RowsModel, RowsView
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.growth.entering import HOW_TO_WRITE_A_DAY, SignedSpin, day_in
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.lists import paint_empty
from garou_desktop.ui.kit.widgets import is_restyle, tip
from garou_desktop.ui.sheet.view import LEFT, RIGHT

DAY, TEXT, POINTS = range(3)  # any later column holds points too
_Line = TypeVar("_Line", LedgerRow, DeedRow)


class LedgerModel(RowsModel[tuple[str, _Line]]):
    """Subclasses give these values, the ledger, and the actions that change it. Their texts are `marked`."""

    name: ClassVar[str]
    when_empty: ClassVar[str]
    fields: ClassVar[tuple[str, ...]]  # of a line, by column
    titles: ClassVar[tuple[str, ...]]
    most: ClassVar[int]  # points in a cell

    def __init__(self, session: Session, parent: QObject) -> None:
        self.columns = len(self.fields)
        self._listed: object = None
        super().__init__(session, parent)

    def ledger(self) -> dict[str, _Line]:
        raise NotImplementedError

    def editing(self, key: str, line: _Line) -> Action:
        raise NotImplementedError

    def striking(self, key: str) -> Action:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.ledger() is not self._listed:
            self._listed = self.ledger()
            super().refresh()

    def read(self) -> list[tuple[str, _Line]]:
        return list(self.ledger().items())

    def cell(self, row: tuple[str, _Line], column: int, role: int) -> Any:
        _, line = row
        value = getattr(line, self.fields[column])
        match role:
            case Role.DisplayRole if column >= POINTS:
                return wording.signed(value) if value else "–"
            case Role.DisplayRole | Role.EditRole:
                return value if column >= POINTS else value.isoformat() if column == DAY else words(value)
            case Role.ToolTipRole:
                return tip(words(line.text) + "\n" + tr("Double-click or press F2 to edit."))
            case Role.TextAlignmentRole:
                return RIGHT if column >= POINTS else LEFT
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Role.TextAlignmentRole:
            return RIGHT if section >= POINTS else LEFT
        return tr(self.titles[section]) if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else Qt.ItemFlag.NoItemFlags
        )

    def command(self, row: tuple[str, _Line], column: int, value: Any) -> Action | None:
        key, line = row
        if column == DAY and (value := day_in(value)) is None:
            self.session.refused.emit(tr(HOW_TO_WRITE_A_DAY))
            return None
        if column == TEXT and value == words(line.text):
            return None
        return self.editing(key, replace(line, **{str(self.fields[column]): value}))


class _Editors(QStyledItemDelegate):
    def __init__(self, rows: LedgerModel[Any]) -> None:
        super().__init__(rows)
        self._rows = rows

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QWidget
        if index.column() >= POINTS:
            editor = SignedSpin(self._rows.most)
            editor.setParent(parent)
        else:
            editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(tr(self._rows.titles[index.column()]))
        return editor


class Ledger(RowsView):
    def __init__(self, rows: LedgerModel[Any]) -> None:
        super().__init__(rows.session)
        self.rows = rows
        self.setAccessibleName(tr(rows.name))
        self.setProperty("role", "ledger")
        self.setModel(self.rows)
        self.setItemDelegate(_Editors(rows))
        # Beside a wrapped label, its usual height would make the page scroll.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.px(72))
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
        for column in range(POINTS, self.rows.columns):
            self.setColumnWidth(column, max(theme.px(64), self.horizontalHeader().sectionSizeHint(column)))

    @property
    def chosen(self) -> str | None:
        """The key of the selected row."""
        return next((self.rows.rows[index.row()][0] for index in self.selectedIndexes()), None)

    def choose(self, key: str) -> None:
        self.setCurrentIndex(self.rows.index(list(self.rows.ledger()).index(key), TEXT))
        self.setFocus()

    def strike(self) -> None:
        if (key := self.chosen) is not None:
            self.clearSelection()
            self.rows.session.dispatch(self.rows.striking(key))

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
            paint_empty(self, tr(self.rows.when_empty))


class StrikeButton(ExplainedButton):
    def __init__(self, ledger: Ledger, hint: str) -> None:
        super().__init__(ledger.rows.session, tr("Strike out"), hint=hint)
        self._ledger = ledger
        self.clicked.connect(ledger.strike)
        ledger.selectionModel().selectionChanged.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        self.explain(tr("Choose a row of the ledger first.") if self._ledger.chosen is None else None)
