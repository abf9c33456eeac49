"""A list of evenings, of people or of what a search found, in two lines to a row."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.text.chronicle import Passage
from garou_desktop.ui.binding.cells import ROOT, Index, Role, told
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import paint_empty
from garou_desktop.ui.sheet.view import RIGHT, highlight, write


class _Model(QAbstractListModel):
    passages: tuple[Passage, ...] = ()

    def show(self, passages: tuple[Passage, ...]) -> None:
        """With no reset, so that the list keeps its place."""
        old, shared = self.passages, min(len(passages), len(self.passages))
        if len(passages) > shared:
            self.beginInsertRows(ROOT, shared, len(passages) - 1)
            self.passages = old + passages[shared:]
            self.endInsertRows()
        elif len(old) > shared:
            self.beginRemoveRows(ROOT, shared, len(old) - 1)
            self.passages = old[:shared]
            self.endRemoveRows()
        self.passages = passages
        if passages[:shared] != old[:shared]:
            self.dataChanged.emit(self.index(0), self.index(shared - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.passages)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        each = self.passages[index.row()]
        return told(index.row(), "\n".join(filter(None, (each.title, each.day, each.text))), role)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(42))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        passage, rect = self._model.passages[index.row()], QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            highlight(painter, rect)
        text = rect.adjusted(theme.px(6), theme.px(2), -theme.px(6), -theme.px(2))
        top, bottom = text.adjusted(0, 0, 0, -text.height() / 2), text.adjusted(0, text.height() / 2, 0, 0)
        taken = write(painter, top, passage.day, "muted", theme.font(14), RIGHT)
        write(painter, top.adjusted(0, 0, -taken, 0), passage.title, "text", theme.font(bold=True))
        write(painter, bottom, passage.text, "muted", theme.font(14))
        painter.restore()


class PassageList(QListView):
    moved = Signal(str)  # the player has gone to the row with this key
    opened = Signal()  # by a click or Enter on the current row

    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__(uniformItemSizes=True)
        self._model, self._when_empty, self._filling = _Model(self), when_empty, False
        self.setAccessibleName(name)
        self.setProperty("role", "ringed")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model))
        self.selectionModel().currentChanged.connect(self._move)
        self.clicked.connect(self.opened)

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self._model.passages

    @property
    def current(self) -> Passage | None:
        index = self.currentIndex()
        return self.passages[index.row()] if index.isValid() else None

    def show_passages(self, passages: tuple[Passage, ...], key: str | None = None) -> None:
        """The row with `key` becomes the current one, or else the first."""
        self._filling = True
        self._model.show(passages)
        number = next((n for n, each in enumerate(passages) if each.key == key), 0)
        self.setCurrentIndex(self._model.index(number))
        self._filling = False

    def _move(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self.moved.emit(self.passages[index.row()].key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.passages:
            paint_empty(self, self._when_empty)
