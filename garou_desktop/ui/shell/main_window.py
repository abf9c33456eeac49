"""The main window: one character, their file, and the menus."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.files.workspace import Workspace
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.keyboard import tab_on
from garou_desktop.ui.kit.widgets import set_title
from garou_desktop.ui.shell.menus import Menus
from garou_desktop.ui.shell.play_area import PlayArea

SMALLEST_FULL_VIEW = QSize(1280, 640)  # at 100% text, nothing needs scrolling from here up
_TWO_PAGES_WIDE = 1666  # with the columns beside them
_FIRST_SIZE = QSize(1366, 760)
_FRAME = QSize(0, 40)  # room for a title bar, whose height is unknown until the window is shown
_FITTING_SIZES = (100, 115, 130)


def fitting_text_size(size: QSize) -> int:
    """The largest at which everything fits. A second page comes before larger text."""
    width = _TWO_PAGES_WIDE if size.width() >= _TWO_PAGES_WIDE else SMALLEST_FULL_VIEW.width()
    room = 100 * min(size.width() / width, size.height() / SMALLEST_FULL_VIEW.height())
    return max(each for each in _FITTING_SIZES if each <= max(100, room))


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, file: CharacterFile, journal: Journal, windows: Workspace) -> None:
        super().__init__()
        self.windows = windows
        self.preferences = preferences = windows.preferences
        if not self.restoreGeometry(preferences.blob("geometry")):
            self._take_first_size()
        self.session: Session = Session(journal, parent=self)
        self._follow_preferences()  # first, so that the widgets are made in the theme's font
        theme.dress(self)
        page = preferences.text("page").lower()
        self.play_area = PlayArea(self.session, self, page)
        self.setCentralWidget(self.play_area)
        self._show_graph()
        self.notice = self.play_area.notice
        self.document = Document(self, self.session, file, self.notice, preferences, windows.new_place)
        self.document.open_wanted.connect(self.open_file)
        self.document.backups_wanted.connect(self._show_backups)
        self.menus = Menus(self, self.play_area, self.document, windows)
        self._resized = QTimer(self, singleShot=True, interval=150)
        self._resized.timeout.connect(self._follow_preferences)
        preferences.changed.connect(self._follow_preferences)
        preferences.changed.connect(self._show_graph)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_preferences)
        self.session.watch(self._show_title)

    def open_file(self, path: Path) -> None:
        self.windows.open(path, self.notice)

    def _show_graph(self) -> None:
        self.play_area.graph.setVisible(self.preferences.flag("graph", default=True))

    def _show_backups(self) -> None:
        self.windows.show_backups(self)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self.play_area, forward=next)

    def _take_first_size(self) -> None:
        screen = self.screen().availableSize()
        self.resize(_FIRST_SIZE.boundedTo(screen - _FRAME))
        if self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _show_title(self) -> None:
        set_title(self, f"{name_of_character(self.session.actor.sheet)} – Garou Desktop")

    def _fitting_text_size(self) -> int:
        """All windows share one size of text, so the smallest decides."""
        return min(fitting_text_size(window.size()) for window in (self, *self.windows.characters))

    def _follow_preferences(self) -> None:
        preferences = self.preferences
        self.session.animate = preferences.flag("animate", default=True)
        self.session.real_dice = preferences.flag("real_dice")
        theme.apply(preferences.theme, preferences.text_size or self._fitting_text_size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self.preferences.text_size and self._fitting_text_size() != theme.px(100):
            self._resized.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.document.autosave.look()  # the player may come from moving a folder

    def may_close(self) -> bool:
        """Saves the character and their fight. False if there is a warning that the player has yet to see."""
        practice = self.menus.practice
        return all((self.document.may_close(), not practice or practice.may_close(self.notice)))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self.document.close()
        if practice := self.menus.practice:
            practice.put_away()
        self.preferences.set("geometry", self.saveGeometry())
        self.preferences.set("page", self.play_area.pages.current)
        self.closed.emit()
