"""The log: a line for each entry of play, newest first, with the edits on a tab of their own."""

from PySide6.QtCore import QItemSelection, QModelIndex, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTabBar, QTableView

from garou_desktop.core.entry_kinds import is_edit
from garou_desktop.core.language import tr, tr_as
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.history.log_model import LogModel
from garou_desktop.ui.history.log_rows import LogDelegate
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import LongList, paint_empty
from garou_desktop.ui.kit.widgets import STRETCH, Label, Panel, column, row

PLAY, EDITS = range(2)  # the tabs


class LogView(LongList):
    _model: LogModel

    def __init__(self, model: LogModel) -> None:
        super().__init__(model, tr("Log"))
        self._delegate = LogDelegate(self, model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleDescription(tr("What has happened, newest first. Select an entry to unfold it."))

    def height_needed(self, row: int, width: int) -> int:
        return self._delegate.height(row, width)

    def fit_rows_in_sight(self) -> None:
        if self.isVisible():
            super().fit_rows_in_sight()

    def show_newest(self) -> None:
        """Lays out at once. Left to Qt's timers, new and resized rows would be painted twice."""
        self.verticalScrollBar().setValue(0)
        with QSignalBlocker(self.verticalHeader()):
            self.fit_rows_in_sight()
        self.doItemsLayout()

    def bring_up(self, index: QModelIndex) -> None:
        # Near the end of the log the rows above come into sight too, and must not push this one out.
        reach = self.viewport().height() // theme.px(20) + 1
        for at in range(max(0, index.row() - reach), min(index.row() + reach, self._model.rowCount())):
            self.fit(at)
        self.updateGeometries()
        self.setCurrentIndex(index)
        self.scrollTo(index, QTableView.ScrollHint.PositionAtTop)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """The selected entry unfolds."""
        super().selectionChanged(selected, deselected)
        for index in (*deselected.indexes(), *selected.indexes()):
            self.fit(index.row())
        for index in selected.indexes():
            self.updateGeometries()
            self.scrollTo(index)
        self.fit_rows_in_sight()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click unfolds an entry, or folds it again."""
        index = self.indexAt(event.position().toPoint())
        if self.selectionModel().isSelected(index):
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done the unfolding."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """As rows fold, another slides under the mouse, and Qt's own would select that one."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Nor is that one selected when the button comes up."""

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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            what = (
                tr("Edits to the sheet will be told here.")
                if self._model.shows_edits
                else tr("Rolls and changes will be told here.")
            )
            paint_empty(self, what, theme.font(14, italic=True))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(40))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(130))


class LogPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.model = LogModel(self)
        self.tabs = QTabBar(self, drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("What the log shows"))
        self.tabs.addTab(tr_as("log", "Play"))
        self.tabs.addTab(tr_as("log", "Edits"))
        self.tabs.currentChanged.connect(self._turn)
        self.view = LogView(self.model)
        head = row(6, Label(tr("Log"), "heading"), STRETCH, self.tabs, spacing=0)
        self.setLayout(column(head, self.view, spacing=0, margins=(4, 4)))
        session.watch(self._refresh)

    def reveal(self, entry_index: int) -> None:
        """Scroll to an entry, on whichever tab it is, and unfold it."""
        self.tabs.setCurrentIndex(EDITS if is_edit(self._session.journal.entries[entry_index]) else PLAY)
        if (index := self.model.index_of(entry_index)).isValid():
            self.view.bring_up(index)

    def _turn(self, tab: int) -> None:
        self.model.show_edits(tab == EDITS)
        self.view.show_newest()

    def _refresh(self) -> None:
        if self._session.in_flight:
            return
        self.view.selectionModel().clear()
        if self.model.follow(self._session.journal.up_to(self._session.shown)):
            self.tabs.setCurrentIndex(PLAY)  # it may have a note that must be read
        self.view.show_newest()
