"""The open windows: one for each character, and at most one of the pack."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.rules.samples import blank_character
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import real_path
from garou_desktop.ui.documents import new_file, unreadable_message
from garou_desktop.ui.notice import Notice
from garou_desktop.ui.preferences import Preferences
from garou_desktop.ui.window import MainWindow

if TYPE_CHECKING:
    from garou_desktop.ui.pack.window import PackWindow

_CASCADE = QPoint(28, 28)


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


class Windows(QObject):
    changed = Signal()  # which files are open

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.characters: list[MainWindow] = []
        self.pack: PackWindow | None = None
        self.changed.connect(self._remember)

    def showing(self, path: Path) -> MainWindow | None:
        real = real_path(path)
        return next((each for each in self.characters if real_path(each.document.path) == real), None)

    def add(self, file: CharacterFile, journal: Journal, *, gradually: bool = False) -> MainWindow:
        window = MainWindow(file, journal, self, gradually=gradually)
        if self.characters and not window.isMaximized():
            corner = self.characters[-1].pos() + _CASCADE
            if window.screen().availableGeometry().contains(window.rect().translated(corner)):
                window.move(corner)
        self.characters.append(window)
        window.closed.connect(partial(self._forget, window))
        window.document.moved.connect(self.changed)
        window.show()
        self.changed.emit()
        return window

    def create(self, state: State, *, gradually: bool = False) -> MainWindow:
        """A window on a new file in the library."""
        return self.add(new_file(state.hero.sheet.name), Journal(state), gradually=gradually)

    def new(self) -> MainWindow:
        window = self.create(blank_character())
        window.menus.begin_character()
        return window

    def open(self, path: Path, notice: Notice) -> None:
        """Raises the file's window if it has one. A file that doesn't read is explained in `notice`."""
        if window := self.showing(path):
            bring_forward(window)
            return
        file = CharacterFile(path.absolute())
        try:
            self.add(file, file.load())
        except Unreadable as error:
            notice.say(unreadable_message(path, error))

    def show_pack(self) -> None:
        from garou_desktop.ui.pack.window import PackWindow

        self.pack = self.pack or PackWindow(self)
        bring_forward(self.pack)

    def quit(self) -> None:
        """Closes everything, but stops at a window whose work could not be saved."""
        if self.pack:
            self.pack.close()
        paths = []
        for window in list(self.characters):
            if not window.close():
                bring_forward(window)
                return
            paths.append(window.document.path)
        if paths:
            self.preferences.remember_open(paths)

    def _forget(self, window: MainWindow) -> None:
        if window in self.characters:
            self._remember()  # closing may have given the file its character's name
            self.characters.remove(window)
            window.deleteLater()
            self.changed.emit()

    def _remember(self) -> None:
        """The last window to close is the one to come back."""
        if self.characters:
            self.preferences.remember_open([window.document.path for window in self.characters])
