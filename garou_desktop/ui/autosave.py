"""Keeps a session's journal saved to its file."""

import sys
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import cause
from garou_desktop.ui.session import Session

_DELAY_MS = 250  # counted from the first unsaved change, so steady play can't put a save off
_RETRY_MS = 3000


class Saver(Protocol):
    @property
    def path(self) -> Path: ...

    def save(self, journal: Journal) -> None: ...


class Autosave(QObject):
    failed = Signal(str)
    saved = Signal()

    def __init__(self, session: Session, file: Saver) -> None:
        super().__init__(session)
        self.session, self.file = session, file
        self.unsaved = False
        self.error: Exception | None = None  # of the last save
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._save)
        session.recorded.connect(self.schedule)

    def schedule(self) -> None:
        self.unsaved = True
        if not 0 <= self._timer.remainingTime() <= _DELAY_MS:
            self._timer.start(_DELAY_MS)

    def flush(self) -> bool:
        """Save now whatever is waiting, typed text included. False if that fails."""
        self.session.flush_edits.emit()
        if self.unsaved:
            self._save()
        return not self.unsaved

    def stop(self) -> None:
        self._timer.stop()

    def _save(self) -> None:
        self._timer.stop()
        try:
            self.file.save(self.session.journal)
        except Exception as error:  # whatever the cause, the player must know that the work is not on disk
            if not isinstance(error, OSError) and type(error) is not type(self.error):
                sys.excepthook(type(error), error, error.__traceback__)
            self.error = error
            self._timer.start(_RETRY_MS)
            why = cause(error) if isinstance(error, OSError) else "an unexpected error"
            self.failed.emit(f"{self.file.path.name} could not be saved: {why}.")
        else:
            self.unsaved, self.error = False, None
            self.saved.emit()
