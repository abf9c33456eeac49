"""Keeps a session's journal saved to its file."""

from PySide6.QtCore import QObject, QTimer, Signal

from garou_desktop.storage.files import CharacterFile, cause
from garou_desktop.ui.session import Session

_DELAY_MS = 250  # counted from the first unsaved change, so steady play can't put a save off
_RETRY_MS = 3000


class Autosave(QObject):
    failed = Signal(str)
    saved = Signal()

    def __init__(self, session: Session, file: CharacterFile) -> None:
        super().__init__(session)
        self.session, self.file = session, file
        self.unsaved = False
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
        except OSError as error:
            self._timer.start(_RETRY_MS)
            self.failed.emit(f"{self.file.path.name} could not be saved: {cause(error)}.")
        else:
            self.unsaved = False
            self.saved.emit()
