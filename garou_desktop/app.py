"""Builds the application and opens its windows."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from garou_desktop import __version__
from garou_desktop.bundled import ICON
from garou_desktop.core.terms import Breed
from garou_desktop.rules.samples import sample
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.ui.preferences import Preferences
from garou_desktop.ui.window import MainWindow
from garou_desktop.ui.windows import Windows


def open_windows(
    files: Sequence[Path], preferences: Preferences, *, gradually: bool = False
) -> list[MainWindow]:
    """A window for each file that reads. Failing that, those open last time, the last played, or a sample."""
    windows = Windows(preferences)
    problems: dict[Path, Unreadable] = {}
    last_open, recent = preferences.open_files, preferences.recent_files

    def try_to_open(path: Path, *, any_format: bool = False) -> None:
        if not windows.showing(path):
            file = CharacterFile(path)
            try:
                if any_format:
                    windows.open_any(path, gradually=gradually)
                else:
                    windows.add(file, file.load(), gradually=gradually)
            except Unreadable as error:
                problems[real_path(path)] = error

    for path in files:
        try_to_open(real_path(path), any_format=True)
    if not windows.characters:
        for path in filter(Path.exists, last_open):
            try_to_open(path)
    for path in recent:
        if not windows.characters and path.exists():
            try_to_open(path)
    if not windows.characters:
        windows.create(sample(Breed.HOMID), gradually=gradually)
    if problems:
        windows.refuse(problems, windows.characters[-1].table.notice)
    return list(windows.characters)


def report_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    from garou_desktop.ui.errors import report

    report(error)


class Application(QApplication):
    def __init__(self) -> None:
        self._windows: Windows | None = None
        super().__init__([*sys.argv[:1], "-style", "fusion"])  # `setStyle` would slow the first frame
        self.setApplicationName("Garou Desktop")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(ICON.stem)

    def start(self, files: Sequence[Path]) -> MainWindow:
        window = open_windows(files, Preferences(), gradually=True)[0]
        self._windows = window.windows
        if window.complete:
            self._take_icon()
        else:  # drawing it would hold up the first paint
            window.completed.connect(self._take_icon)
        return window

    def _take_icon(self) -> None:
        from PySide6.QtGui import QIcon

        self.setWindowIcon(QIcon(str(ICON)))

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent) and (windows := self._windows):
            shown = windows.characters[-1].table if windows.characters else windows.pack
            if shown:
                windows.open(Path(event.file()), shown.notice)
            return True
        return super().event(event)


def run(files: Sequence[Path]) -> int:
    app = Application()
    sys.excepthook = report_exception
    windows = app.start(files).windows
    gc.freeze()  # the command holds collection off while starting, which makes little garbage
    gc.enable()
    status = app.exec()
    windows.characters.clear()
    return status
