"""The open windows: one for each character, and at most one of the pack."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.rules.creation import new_character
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
_LISTED = 8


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
        window = self.create(new_character())
        if window.table.creation:
            window.table.creation.setFocus()
        return window

    def open(self, path: Path, notice: Notice) -> None:
        """Raises the file's window if it has one. A file that doesn't read is explained in `notice`."""
        if window := self.showing(path):
            bring_forward(window)
            return
        try:
            self.open_any(path)
        except Unreadable as error:
            notice.say(unreadable_message(path, error))

    def open_any(self, path: Path, *, gradually: bool = False) -> None:
        """Opens our own file where it lies, and brings any other into the library. Raises `Unreadable`."""
        file = CharacterFile(path.absolute())
        try:
            journal = file.load()
        except Unreadable:
            self._bring_in(path)
        else:
            self.add(file, journal, gradually=gradually)

    def _bring_in(self, path: Path) -> None:
        """Of a pack, only the first gets a window."""
        from garou_desktop.exchange import importing

        journals, left_out = importing.read(path)
        names = [journal.state.hero.sheet.name for journal in journals]
        notice = self.add(new_file(names[0]), journals[0]).table.notice
        for name, journal in zip(names[1:], journals[1:], strict=True):
            file = new_file(name)
            try:
                file.save(journal)
            except OSError:
                self.add(file, journal)  # its window says what is wrong, and tries again
        self.changed.emit()
        lines = [notice.message.text()] if not notice.isHidden() else []
        if len(journals) > 1:
            lines.append(f"Brought {len(journals)} characters from {path.name} into the library.")
        if left_out:
            more = f"; and {len(left_out) - _LISTED} more" if len(left_out) > _LISTED else ""
            lines.append(f"Not carried over from {path.name}: {'; '.join(left_out[:_LISTED])}{more}")
        if left_out or len(journals) > 1:
            notice.say("\n".join(lines), ("Show the pack", self.show_pack) if len(journals) > 1 else None)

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
