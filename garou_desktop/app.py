"""Builds the application and opens its windows."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication

from garou_desktop import __version__
from garou_desktop.core.journal import Journal
from garou_desktop.rules.samples import samples
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.documents import new_file, unreadable_message
from garou_desktop.ui.preferences import Preferences
from garou_desktop.ui.window import MainWindow


def open_windows(files: Sequence[Path], preferences: Preferences) -> list[MainWindow]:
    """A window for each file that reads. Failing that, one on the last character played, or on a sample."""
    windows: list[MainWindow] = []
    problems: list[str] = []

    def try_to_open(path: Path) -> None:
        file = CharacterFile(path)
        try:
            windows.append(MainWindow(file, file.load(), preferences))
        except Unreadable as error:
            problems.append(unreadable_message(path, error))

    asked_for = list(dict.fromkeys(path.resolve() for path in files))
    for path in asked_for:
        try_to_open(path)
    for path in preferences.recent_files:
        if not windows and path not in asked_for and path.exists():
            try_to_open(path)
    if not windows:
        state = samples()["homid"]
        windows.append(MainWindow(new_file(state.hero.sheet.name), Journal(state), preferences))
    if problems:
        windows[0].table.notice.say("\n".join(problems))
    for window in windows:
        window.show()
    return windows


def run(files: Sequence[Path]) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Garou Desktop")
    app.setApplicationVersion(__version__)
    windows = open_windows(files, Preferences())
    status = app.exec()
    windows.clear()
    return status
