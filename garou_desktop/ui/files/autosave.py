"""Keeps a session's journal saved to its file."""

import sys
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import cause
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.background import in_background

_DELAY_MS = 250  # counted from the first unsaved change, so steady play can't put a save off
_RETRY_MS, _POLL_MS = 3000, 10


class Saver(Protocol):
    @property
    def path(self) -> Path: ...

    def save(self, journal: Journal) -> None: ...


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
        session.recorded.connect(self.schedule)

    def schedule(self) -> None:
        self.unsaved = True
        if not 0 <= self._timer.remainingTime() <= _DELAY_MS:
            self._timer.start(_DELAY_MS)

    def flush(self) -> bool:
        """Save now whatever is waiting, typed text included. False if that fails."""
        self.session.flush_edits.emit()
        self._finish()
        if self.unsaved:
            self._timer.stop()
            self._report(_attempt(self.file, self.session.journal))
        return not self.unsaved

    def stop(self) -> None:
        self._finish()
        self._timer.stop()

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
            self._finish()

    def _finish(self) -> None:
        """Waits for the thread's save, if there is one."""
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
            self.saved.emit()
            return
        if not isinstance(error, OSError) and type(error) is not type(self.error):
            sys.excepthook(type(error), error, error.__traceback__)
        self.error = error
        self._timer.start(_RETRY_MS)
        why = cause(error) if isinstance(error, OSError) else "an unexpected error"
        self.failed.emit(f"{self.file.path.name} could not be saved: {why}.")
