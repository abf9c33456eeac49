"""What a dialog or the Pack window may ask of the open windows, without importing them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences


class CharacterWindow(Protocol):
    session: Session
    document: Document
    notice: Notice

    def size(self) -> QSize: ...

    def close(self) -> bool: ...


class Workspace(Protocol):
    preferences: Preferences

    @property
    def characters(self) -> Sequence[CharacterWindow]: ...

    def watch(self, refresh: Callable[[], None]) -> None:
        """Call `refresh` whenever a file is opened, closed or moved."""

    def showing(self, path: Path) -> CharacterWindow | None: ...

    def new_place(self, name: str) -> Path:
        """A path in the library for a character who has no file yet."""

    def add_copy(self, name: str, journal: Journal) -> CharacterWindow | None:
        """A window on a new file in the library. None if the player cancels."""

    def create(self, state: State) -> CharacterWindow: ...

    def new(self) -> CharacterWindow: ...

    def enter(self) -> CharacterWindow:
        """A window in which to enter a character who has been played already."""

    def open(self, path: Path, notice: Notice) -> None: ...

    def paste(self, notice: Notice) -> None:
        """Brings in the character that is on the clipboard."""

    def show_backups(self, parent: QWidget) -> None: ...

    def show_pack(self) -> None: ...

    def change_language(self, code: str) -> None: ...

    def quit(self) -> bool: ...
