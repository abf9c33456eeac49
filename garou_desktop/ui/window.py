"""The main window: one character, their file, and the menus."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui import theme
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.keyboard import tab_on
from garou_desktop.ui.session import Session
from garou_desktop.ui.table import Table

if TYPE_CHECKING:
    from garou_desktop.ui.windows import Windows

SMALLEST_FULL_VIEW = QSize(1280, 680)  # at 100% text, nothing needs scrolling from here up
_FIRST_SIZE = QSize(1366, 760)
_FRAME = QSize(0, 40)  # room for a title bar, whose height is unknown until the window is shown
_FITTING_SIZES = (100, 115, 130)


def fitting_text_size(size: QSize) -> int:
    room = 100 * min(size.width() / SMALLEST_FULL_VIEW.width(), size.height() / SMALLEST_FULL_VIEW.height())
    return max(each for each in _FITTING_SIZES if each <= max(100, room))


class MainWindow(QMainWindow):
    """Built whole or, if `gradually`, just enough for a first frame, and the rest in steps after it."""

    completed = Signal()
    closed = Signal()

    def __init__(
        self, file: CharacterFile, journal: Journal, windows: "Windows", *, gradually: bool = False
    ) -> None:
        super().__init__()
        self.complete = False
        self.windows = windows
        self.preferences = preferences = windows.preferences
        if not self.restoreGeometry(preferences.blob("geometry")):
            self._take_first_size()
        self.session = Session(journal, parent=self)
        self._follow_preferences()  # first, so that the widgets are styled once
        self.table = Table(self.session, self)
        self.setCentralWidget(self.table)
        self.document = Document(self, self.session, file, self.table.notice, windows)
        self._resized = QTimer(self, singleShot=True, interval=150)
        self._resized.timeout.connect(self._follow_preferences)
        preferences.changed.connect(self._follow_preferences)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_preferences)
        self.session.watch(self._show_title)
        self.menuBar().addAction(" ").setEnabled(False)  # holds the bar's height until the menus come
        self.table.setFocus()  # or the first button would take it meanwhile
        self._steps = self._fill()
        self._stepper = QTimer(self, interval=0)
        self._stepper.timeout.connect(lambda: next(self._steps, None))
        if not gradually:
            self._finish()

    def _fill(self) -> Iterator[None]:
        yield from self.table.fill(self.preferences.text("page"), self.preferences.blob("splitter"))
        from garou_desktop.ui.menus import Menus

        yield
        self.menuBar().clear()
        self.menus = Menus(self, self.table, self.document, self.windows)
        yield
        self.document.settle_in()
        self.table.graph.held = False
        self._stepper.stop()
        self.complete = True
        self._follow_preferences()
        self.completed.emit()

    def _finish(self) -> None:
        for _ in self._steps:
            pass

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.complete:
            self._stepper.start()

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self.table, forward=next)

    def _take_first_size(self) -> None:
        screen = self.screen().availableSize()
        self.resize(_FIRST_SIZE.boundedTo(screen - _FRAME))
        if self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _show_title(self) -> None:
        self.setWindowTitle(
            f"{self.session.garou.sheet.name or 'Unnamed'} – Garou Desktop".replace("[*]", "[*][*]")
        )

    def _fitting_text_size(self) -> int:
        """All windows share one size of text, so the smallest decides."""
        return min(fitting_text_size(window.size()) for window in (self, *self.windows.characters))

    def _follow_preferences(self) -> None:
        preferences, app = self.preferences, QApplication.instance()
        self.session.animate = self.complete and preferences.flag("animate", default=True)  # needs the tray
        self.session.real_dice = preferences.flag("real_dice")
        if isinstance(app, QApplication):
            theme.apply(app, preferences.theme, preferences.text_size or self._fitting_text_size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self.preferences.text_size and self._fitting_text_size() != theme.px(100):
            self._resized.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish()
        if not self.document.close():
            event.ignore()
            return
        if practice := self.menus.practice:
            practice.put_away()
        self.preferences.set("geometry", self.saveGeometry())
        self.preferences.set("splitter", self.table.splitter.saveState())
        self.preferences.set("page", self.table.pages.title)
        self.closed.emit()
