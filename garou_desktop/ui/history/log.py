"""The journal in words, newest first."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from garou_desktop.core.journal import Journal, same_turn
from garou_desktop.core.state import State
from garou_desktop.text import log
from garou_desktop.text.log import LineKind, LogLine
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Label, Panel, column, is_restyle, row, tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_MOST_REMEMBERED = 500


class Passage(NamedTuple):
    heading: str  # only on the newest entry of a turn
    alarm: str
    lines: list[LogLine]


class LogModel(QAbstractListModel):
    """A row for each entry of play. An entry is put into words only when it is asked for."""

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent)
        self._journal = Journal(State())  # as far as it is shown
        self._passages: dict[int, Passage] = {}

    def follow(self, session: Session) -> None:
        held, journal = self._journal, session.journal.up_to(session.shown)
        kept, first = journal.states_shared(held) - 1, journal.play_begins
        if first != held.play_begins or kept < first:
            self.beginResetModel()
            self._journal = journal
            self._passages.clear()
            self.endResetModel()
            return
        if kept == journal.cursor == held.cursor:
            return
        if kept < held.cursor:
            self.beginRemoveRows(_ROOT, 0, held.cursor - kept - 1)
            self._journal = held.up_to(kept)
            self._passages.clear()
            self.endRemoveRows()
        if kept < journal.cursor:
            self.beginInsertRows(_ROOT, 0, journal.cursor - kept - 1)
            self._journal = journal
            self._passages.pop(kept - 1, None)
            self.endInsertRows()
        if kept > first:  # It may have gained or lost its turn's heading.
            self.dataChanged.emit(self.index_of(kept - 1), self.index_of(kept - 1))

    def index_of(self, entry_index: int) -> QModelIndex:
        return self.index(self._journal.cursor - 1 - entry_index)

    def passage(self, index: Index) -> Passage:
        at = self._journal.cursor - 1 - index.row()
        if at not in self._passages:
            if len(self._passages) > _MOST_REMEMBERED:
                self._passages.clear()
            entry, states = self._journal.entries[at], self._journal.states
            before, after = states[at], states[at + 1]
            leads = index.row() == 0 or not same_turn(after, states[at + 2])
            self._passages[at] = Passage(
                log.heading(after.table) if leads else "",
                log.alarm(entry, before, after),
                log.lines(entry, before),
            )
        return self._passages[at]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._journal.cursor - self._journal.play_begins

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            # Read aloud, a row can't lean on a heading further up.
            turn = log.heading(self._journal.states[-1 - index.row()].table)
            return "\n".join((*(line.text for line in self.passage(index).lines), turn))
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip("\n".join(log.details(self._journal.entries[-1 - index.row()])))
        return None


class _Block(NamedTuple):
    box: QRect
    text: str
    font: QFont
    ink: str


@lru_cache(_MOST_REMEMBERED)
def _wrapped_height(text: str, font: QFont, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()


def _blocks(passage: Passage, width: int) -> Iterator[_Block]:
    """The text of a row from top to bottom, each piece in its place."""
    label, *rest = passage.lines
    pieces = [(passage.heading, theme.font(13, bold=True), "gold", 4)] if passage.heading else []
    if passage.alarm:
        title = label.text if label.text == passage.alarm else f"{label.text} · {passage.alarm}"
        pieces.append((title, theme.font(14, bold=True), "rage", 12))
    else:
        pieces.append((label.text, theme.font(14, bold=bool(rest)), "text" if rest else "muted", 12))
    for kind, text in rest:
        note = kind is LineKind.NOTE
        pieces.append((text, theme.font(14, italic=note), "muted" if note else "text", 12))
    top = theme.px(1)
    for text, font, ink, indent in pieces:
        box = QRect(theme.px(indent), top, max(1, width - theme.px(indent + 4)), 0)
        box.setHeight(_wrapped_height(text, font, box.width()))
        yield _Block(box, text, font, ink)
        top += box.height()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: LogModel) -> None:
        super().__init__(view)
        self._model = model

    def height(self, index: Index, width: int) -> int:
        *_, last = _blocks(self._model.passage(index), width)
        return last.box.bottom() + theme.px(4)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.rect.width(), self.height(index, option.rect.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        passage, size = self._model.passage(index), option.rect.size()
        blocks = list(_blocks(passage, size.width()))
        top = blocks[bool(passage.heading)].box.top()
        body = QRect(theme.px(4), top, size.width() - theme.px(6), size.height() - top - theme.px(2))
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.fillRect(option.rect, theme.colour("panel"))  # The style highlights the heading too.
        painter.save()
        painter.translate(option.rect.topLeft())
        if selected or passage.alarm:
            painter.fillRect(body, theme.colour("chosen" if selected else "alarm"))
        if passage.alarm:
            painter.fillRect(body.x(), body.y(), theme.px(3), body.height(), theme.colour("rage"))
        if selected:
            painter.setPen(theme.colour("text" if option.state & QStyle.StateFlag.State_HasFocus else "gold"))
            painter.drawRect(body.adjusted(0, 0, -1, -1))
        for block in blocks:
            painter.setFont(block.font)
            painter.setPen(theme.colour(block.ink))
            painter.drawText(block.box, _WRAPPED, block.text)
        painter.restore()


class LogView(QTableView):
    """A table, because a list view measures every row and this need only measure those in sight."""

    def __init__(self, model: LogModel) -> None:
        super().__init__()
        self.setViewport(QWidget())  # to name Qt's own, PySide would first build every widget class
        self._model = model
        self._delegate = _Delegate(self, model)
        self.setModel(model)
        self.setItemDelegate(self._delegate)
        self.setProperty("role", "ringed")
        self.setAccessibleName("Log")
        self.setAccessibleDescription("What has happened, newest first")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(48)
        self.verticalScrollBar().setSingleStep(20)
        self.verticalScrollBar().valueChanged.connect(self.fit_rows_in_sight)

    def fit_rows_in_sight(self) -> None:
        if not self.isVisible():
            return
        at = max(0, self.rowAt(0))
        while at < self._model.rowCount() and self.rowViewportPosition(at) < self.viewport().height():
            self._fit(at)
            at += 1

    def show_newest(self) -> None:
        """Lays out at once. Left to Qt's timers, new and resized rows would be painted twice."""
        self.verticalScrollBar().setValue(0)
        with QSignalBlocker(self.verticalHeader()):
            self.fit_rows_in_sight()
        self.doItemsLayout()

    def bring_up(self, index: QModelIndex) -> None:
        # Near the end of the log the rows above come into sight too, and must not push this one out.
        for at in range(max(0, index.row() - 40), min(index.row() + 40, self._model.rowCount())):
            self._fit(at)
        self.updateGeometries()
        self.setCurrentIndex(index)
        self.scrollTo(index, QTableView.ScrollHint.PositionAtTop)

    def _fit(self, at: int) -> None:
        self.setRowHeight(at, self._delegate.height(self._model.index(at), self.viewport().width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: self._model.rowCount() - 1}
        if event.key() in ends:
            self.bring_up(self._model.index(ends[event.key()]))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would put every entry into words."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_rows_in_sight()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if is_restyle(event):
            self.fit_rows_in_sight()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setFont(theme.font(14, italic=True))
                painter.setPen(theme.colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter.value | _WRAPPED
                painter.drawText(self.viewport().rect(), flags, "Rolls and changes will be told here.")

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(40))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(130))


class LogPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.model = LogModel(self)
        self.view = LogView(self.model)
        self.setLayout(column(row(4, Label("Log", "heading")), self.view, spacing=2, margins=(6, 6)))
        session.watch(self._refresh)

    def reveal(self, entry_index: int) -> None:
        """Scroll to an entry and select it."""
        if (index := self.model.index_of(entry_index)).isValid():
            self.view.bring_up(index)

    def _refresh(self) -> None:
        self.view.selectionModel().clear()
        self.model.follow(self._session)
        self.view.show_newest()
