"""The open windows: one for each character, and at most one of the pack."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.rules.making.creation import new_character
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.ui.files.documents import may_be_damaged, new_file, unreadable_message
from garou_desktop.ui.files.dropping import DropTarget
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import bring_forward
from garou_desktop.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from garou_desktop.ui.pack.window import PackWindow

_CASCADE = QPoint(28, 28)


class OpenWindows(QObject):
    changed = Signal()  # which files are open

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.characters: list[MainWindow] = []
        self.pack: PackWindow | None = None
        self.changed.connect(self._remember)

    def watch(self, refresh: Callable[[], None]) -> None:
        self.changed.connect(refresh)

    def showing(self, path: Path) -> MainWindow | None:
        real = real_path(path)
        return next((each for each in self.characters if real_path(each.document.path) == real), None)

    def add(self, file: CharacterFile, journal: Journal) -> MainWindow:
        window = MainWindow(file, journal, self)
        if self.characters and not window.isMaximized():
            corner = self.characters[-1].pos() + _CASCADE
            if window.screen().availableGeometry().contains(window.rect().translated(corner)):
                window.move(corner)
        self.characters.append(window)
        window.closed.connect(partial(self._forget, window))
        window.document.moved.connect(self.changed)
        window.show()
        DropTarget(window, window.open_file)
        self.changed.emit()
        return window

    def create(self, state: State) -> MainWindow:
        """A window on a new file in the library."""
        return self.add(new_file(state.hero.sheet.name), Journal(state))

    def new(self) -> MainWindow:
        window = self.create(new_character())
        if window.play_area.creation:
            window.play_area.creation.setFocus()
        return window

    def open(self, path: Path, notice: Notice) -> None:
        """Raises the file's window if it has one. A file that doesn't read is explained in `notice`."""
        if window := self.showing(path):
            bring_forward(window)
            return
        try:
            self.open_any(path)
        except Unreadable as error:
            self.refuse({path: error}, notice)

    def refuse(self, errors: dict[Path, Unreadable], notice: Notice) -> None:
        """Names the files that don't open, and offers what is left of any that are damaged."""
        damaged = [path for path, error in errors.items() if may_be_damaged(path, error)]
        notice.say(
            "\n".join(unreadable_message(path, error) for path, error in errors.items()),
            ("Recover…", lambda: self.show_backups(notice.window(), damaged)) if damaged else None,
        )

    def show_backups(self, parent: QWidget, damaged: Sequence[Path] = ()) -> None:
        from garou_desktop.ui.files.restore import RestorePage

        RestorePage(self, parent, damaged).show()

    def open_any(self, path: Path) -> None:
        """Opens our own file where it lies, and brings any other into the library. Raises `Unreadable`."""
        file = CharacterFile(path.absolute())
        try:
            journal = file.load()
        except Unreadable:
            self._bring_in(path)
        else:
            self.add(file, journal)

    def _bring_in(self, path: Path) -> None:
        """Of a pack, only the first gets a window."""
        from garou_desktop.exchange import importing
        from garou_desktop.ui.files.import_preview import confirmed

        imported = importing.read(path)
        if not confirmed(path.name, imported, self.preferences):
            return
        journals = imported.journals
        names = [journal.state.hero.sheet.name for journal in journals]
        notice = self.add(new_file(names[0]), journals[0]).notice
        for name, journal in zip(names[1:], journals[1:], strict=True):
            file = new_file(name)
            try:
                file.save(journal)
            except OSError:
                self.add(file, journal)  # its window says what is wrong, and tries again
        self.changed.emit()
        if len(journals) > 1:
            news = f"Brought {len(journals)} characters from {path.name} into the library."
            notice.tell(f"{news} {notice.message.text()}".strip(), ("Show the pack", self.show_pack))

    def show_pack(self) -> None:
        from garou_desktop.ui.pack.window import PackWindow

        if self.pack is None:
            self.pack = PackWindow(self)
            self.pack.show()
            DropTarget(self.pack, partial(self.open, notice=self.pack.notice))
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
