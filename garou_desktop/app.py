"""Builds the application and opens its windows."""

import gc
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from garou_desktop import __version__
from garou_desktop.bundled import ICON
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Breed
from garou_desktop.rules.character.samples import is_sample, sample
from garou_desktop.storage import spare
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import is_gone, real_path
from garou_desktop.ui.house_rules.rage_choice import FirstRageChoice
from garou_desktop.ui.kit import speech
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell import system
from garou_desktop.ui.shell.main_window import MainWindow
from garou_desktop.ui.shell.open_windows import OpenWindows


def open_windows(files: Sequence[Path], windows: OpenWindows) -> list[MainWindow]:
    """A window for each file that reads. Failing that, those open last time, the last played, or a sample."""
    problems: dict[Path, Unreadable] = {}
    tried: set[Path] = set()
    last_open, recent = windows.preferences.open_files, windows.preferences.recent_files

    def try_to(open: Callable[[Path], None], path: Path) -> None:
        if real_path(path) not in tried:
            tried.add(real_path(path))
            try:
                open(path)
            except Unreadable as error:
                problems[path] = error

    for path in files:
        try_to(windows.open_any, real_path(path))
    if not windows.characters:
        for path in filterfalse(is_gone, last_open):
            try_to(windows.open_own, path)
    for path in recent:
        if not windows.characters and not is_gone(path):
            try_to(windows.open_own, path)
    if not windows.characters:
        windows.create(sample(Breed.HOMID, windows.preferences.rage_rules))
    _offer_the_rage_rules(windows.characters[-1])
    if problems:
        windows.refuse(problems, windows.characters[-1].notice)
    _mention_rescued_play(windows)
    return list(windows.characters)


def _offer_the_rage_rules(window: MainWindow) -> None:
    """To a player who has yet to choose, or to play."""
    session, preferences = window.session, window.preferences
    if not (preferences.has_chosen_rage_rules or session.journal.entries) and is_sample(session.state):
        FirstRageChoice(session, window.notice, preferences)


def _mention_rescued_play(windows: OpenWindows) -> None:
    """Such as what a shutdown left, until the player has opened it."""
    known = windows.preferences.recent_files
    if paths := [each for each in spare.left_behind() if each not in known and not windows.showing(each)]:
        notice = windows.characters[-1].notice

        def open_all() -> None:
            notice.clear()
            for path in paths:
                windows.open(path, notice)

        news = tr(
            "Play that could not be saved to its own file is kept in {paths}.",
            paths=", ".join(map(str, paths)),
        )
        notice.add(news, (tr("Open it"), open_all))


def report_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    from garou_desktop.ui.shell.errors import report

    report(error)


class Application(QApplication):
    def __init__(self) -> None:
        with system.explaining_a_failure_to_start():
            super().__init__([*sys.argv[:1], "-style", "fusion"])
        self.setApplicationName("Garou Desktop")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(ICON.stem)
        self.setWindowIcon(QIcon(str(ICON)))
        preferences = Preferences()
        self._problem = speech.speak(preferences.language)
        self.windows = OpenWindows(preferences)
        self.commitDataRequest.connect(partial(system.before_shutting_down, self.windows))

    def start(self, files: Sequence[Path]) -> MainWindow:
        window = open_windows(files, self.windows)[0]
        self.windows.tell_of_language(self._problem)
        return window

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit and not self.windows.may_close():  # before any window closes
            event.ignore()
            return True
        if isinstance(event, QFileOpenEvent):  # how macOS hands over a double-clicked file
            windows = self.windows
            shown = windows.characters[-1] if windows.characters else windows.pack
            if shown:
                windows.open(Path(event.file()), shown.notice)
            return True
        return super().event(event)


def run(files: Sequence[Path]) -> int:
    app = Application()
    sys.excepthook = report_exception
    app.start(files)
    system.Signals(app, app.quit)
    gc.freeze()  # the command holds collection off while starting, which makes little garbage
    gc.enable()
    status = app.exec()
    app.windows.characters.clear()
    return status
