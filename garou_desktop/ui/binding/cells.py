"""A table whose cells are read afresh from the session. Its model signals only those that differ."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from garou_desktop.rules.engine.action import Action
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
RowT = TypeVar("RowT")


def told(row: object, text: str, role: int) -> Any:
    """The cell of a row that a delegate paints, and that reads the same aloud and in its tooltip."""
    match role:
        case Role.UserRole:
            return row
        case Role.DisplayRole | Role.AccessibleTextRole:
            return text
        case Role.ToolTipRole:
            return tip(text)
    return None


class RowsModel(QAbstractTableModel, Generic[RowT]):
    """Subclasses give `read`, `cell` and, to be editable, `command`. A row is a frozen record."""

    columns = 1

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.rows: list[RowT] = []
        session.watch(self.refresh)

    def read(self) -> list[RowT]:
        raise NotImplementedError

    def cell(self, row: RowT, column: int, role: int) -> Any:
        raise NotImplementedError

    def command(self, row: RowT, column: int, value: Any) -> Action | None:
        """What an edit asks of the rules. The model itself changes nothing."""
        return None

    def refresh(self) -> None:
        rows, old = self.read(), self.rows
        shared = min(len(rows), len(old))
        if len(rows) > shared:
            self.beginInsertRows(ROOT, shared, len(rows) - 1)
            self.rows = old + rows[shared:]
            self.endInsertRows()
        elif len(old) > shared:
            self.beginRemoveRows(ROOT, shared, len(old) - 1)
            self.rows = old[:shared]
            self.endRemoveRows()
        self.rows = rows
        for number in range(shared):
            if rows[number] != old[number]:
                self.dataChanged.emit(self.index(number, 0), self.index(number, self.columns - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.columns

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return self.cell(self.rows[index.row()], index.column(), role) if index.isValid() else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole:
            return False
        action = self.command(self.rows[index.row()], index.column(), value)
        if action is None:
            return False
        if self.session.is_showing:  # the change has closed an editor, which hands in what it held
            QTimer.singleShot(0, self, lambda: self.session.dispatch(action))
            return True
        return self.session.dispatch(action)


class RowsView(QTableView):
    """Hands in the cell that is being typed in before an undo, a save or a print, as a field does."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        session.flush_edits.connect(self._finish_editing)

    def _finish_editing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)
