"""Keeps a session's journal saved to its file, and saves again if the file loses any of it."""

import os
import sys
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.storage.files import cause
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.background import in_background

_DELAY_MS = 250  # counted from the first unsaved change, so steady play can't put a save off
_RETRY_MS, _POLL_MS = 3000, 10


class Saver(Protocol):
    @property
    def path(self) -> Path: ...

    def save(self, journal: Journal) -> None: ...

    def is_intact(self) -> bool:
        """Whether the disk still has all that was saved."""


class _Writing(NamedTuple):
    outcome: Future[Exception | None]
    copy: Journal


def _attempt(file: Saver, journal: Journal) -> Exception | None:
    try:
        file.save(journal)
    except Exception as error:  # whatever the cause, the player must know that the work is not on disk
        return error
    return None


class Autosave(QObject):
    failed = Signal(str)
    saved = Signal()

    def __init__(self, session: Session, file: Saver) -> None:
        super().__init__(session)
        self.session, self.file = session, file
        self.unsaved = False
        self.error: Exception | None = None  # of the last save
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        self._writing: _Writing | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._finish_if_done)
        self._watcher = QFileSystemWatcher(self)
        self._settling = QTimer(self, singleShot=True, interval=_DELAY_MS)  # a sync takes several steps
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._settling.timeout.connect(self.look)
        self._watch()
        session.recorded.connect(self.schedule)

    def look(self) -> None:
        """At the disk. The system tells of most changes, but not of those on a network or to a folder."""
        if self.unsaved:
            return
        self._watch()
        if not self.file.is_intact():
            self.schedule()

    def _watch(self) -> None:
        self._stop_watching()
        if os.path.isfile(self.file.path):  # noqa: PTH113 - never raises
            self._watcher.addPath(str(self.file.path))

    def _stop_watching(self) -> None:
        self._settling.stop()
        if paths := self._watcher.files():
            self._watcher.removePaths(paths)

    def schedule(self) -> None:
        self.unsaved = True
        self._stop_watching()
        if not 0 <= self._timer.remainingTime() <= _DELAY_MS:
            self._timer.start(_DELAY_MS)

    def flush(self) -> bool:
        """Save now whatever is waiting, typed text included. False if that fails."""
        self.session.flush_edits.emit()
        self.wait()
        self.look()
        if self.unsaved:
            self._timer.stop()
            self._report(_attempt(self.file, self.session.journal))
        return not self.unsaved

    def stop(self) -> None:
        self.wait()
        self._timer.stop()
        self._stop_watching()

    def _begin(self) -> None:
        """A timed save runs on a thread, so that a slow disk or a long history holds up no click."""
        if self._writing:
            self._timer.start(_POLL_MS)
            return

        file, copy = self.file, self.session.journal.copy()
        self._writing = _Writing(in_background(lambda: _attempt(file, copy)), copy)
        self._poll.start()

    def _finish_if_done(self) -> None:
        if self._writing and self._writing.outcome.done():
            self.wait()

    def wait(self) -> None:
        """For the thread's save, if there is one."""
        if writing := self._writing:
            self._writing = None
            self._poll.stop()
            error, changed = writing.outcome.result(), self._timer.isActive()
            if not changed:
                self.session.journal.stored_bytes = writing.copy.stored_bytes
            self._report(error, changed=changed)

    def _report(self, error: Exception | None, *, changed: bool = False) -> None:
        if error is None:
            self.unsaved, self.error = changed, None
            if not changed:
                self._watch()
            self.saved.emit()
            return
        if not isinstance(error, OSError) and type(error) is not type(self.error):
            sys.excepthook(type(error), error, error.__traceback__)
        self.error = error
        self._timer.start(_RETRY_MS)
        why = cause(error) if isinstance(error, OSError) else tr("an unexpected error")
        self.failed.emit(tr("{file} could not be saved: {cause}.", file=self.file.path.name, cause=why))
