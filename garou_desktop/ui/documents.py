"""The file that a window shows: keeping it saved, and saving a copy."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from garou_desktop.rules import checks
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import SUFFIX, CharacterFile, cause
from garou_desktop.storage.library import library_folder, safe_stem, unused_path
from garou_desktop.ui.autosave import Autosave
from garou_desktop.ui.notice import Notice
from garou_desktop.ui.session import Session

if TYPE_CHECKING:
    from garou_desktop.ui.windows import Windows

FILTER = f"Garou characters (*{SUFFIX});;All files (*)"
_OPEN_FILTER = f"Characters (*{SUFFIX} *.pdf *.json);;All files (*)"


def new_file(name: str) -> CharacterFile:
    """A place in the library for a character who has no file yet."""
    with suppress(OSError):  # the first save will say what is wrong
        library_folder().mkdir(parents=True, exist_ok=True)
    return CharacterFile(unused_path(library_folder(), name))


def unreadable_message(path: Path, error: Unreadable) -> str:
    return f"{path.name} can't be opened: {error}. The file has been left as it is."


class Document(QObject):
    moved = Signal()  # to another file

    def __init__(
        self, window: QWidget, session: Session, file: CharacterFile, notice: Notice, windows: "Windows"
    ) -> None:
        super().__init__(window)
        self._window, self.session, self._notice = window, session, notice
        self._windows, self._preferences = windows, windows.preferences
        self.autosave = Autosave(session, file)
        self.autosave.failed.connect(self._show_failure)
        self.autosave.saved.connect(self._saved)
        self._failing = False
        self._opened()

    @property
    def path(self) -> Path:
        return self.autosave.file.path

    def put_away(self) -> bool:
        """Save before leaving a character. A library file made before they had a name now takes it."""
        if not self.autosave.flush():
            return False
        old, name = self.path, self.session.journal.state.hero.sheet.name
        if name and old.parent == library_folder() and old.stem.rstrip(" 0123456789") == safe_stem(""):
            with suppress(OSError):  # the old name still serves
                self.autosave.file = CharacterFile(old.rename(new_file(name).path))
                self._preferences.remember_file(self.path, instead_of=old)
        return True

    def choose_and_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, "Open a character", str(library_folder()), _OPEN_FILTER
        )
        if name:
            self._windows.open(Path(name), self._notice)

    def save_copy(self) -> Path | None:
        self.session.flush_edits.emit()
        dialog = QFileDialog(self._window, "Save a copy", filter=FILTER)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(str(unused_path(Path.home(), self.session.garou.sheet.name)))
        path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return path if path and self.write_copy(path) else None

    def write_copy(self, path: Path) -> bool:
        if self._windows.showing(path) not in (None, self._window):
            self._notice.say(f"{path.name} is open in another window. Close it, or choose another name.")
            return False
        try:
            CharacterFile(path).save(self.session.journal)
        except OSError as error:
            self._notice.say(f"{path.name} could not be saved: {cause(error)}.")
            return False
        return True

    def _opened(self) -> None:
        if not self.path.exists():
            self.autosave.schedule()
            self.autosave.flush()
        self._preferences.remember_file(self.path)
        if warnings := checks.warnings(self.session.garou):
            self._notice.say(
                "This character has values that the rules don't allow, kept as they are. "
                + " ".join(warnings[:3])
            )

    def _show_failure(self, message: str) -> None:
        self._failing = True
        self._notice.say(
            f"{message} Your work is safe in this window, and saving will be tried again.",
            ("Save elsewhere…", self._move),
        )

    def _move(self) -> None:
        if path := self.save_copy():
            self.autosave.file = CharacterFile(path)
            self.autosave.flush()
            self._preferences.remember_file(path)
            self.moved.emit()

    def _saved(self) -> None:
        if self._failing:
            self._failing = False
            self._notice.hide()
