"""Keeps a character's record in its file."""

from PySide6.QtCore import QObject, Signal

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.practice import record
from garou_desktop.practice.record import Record
from garou_desktop.storage.files import cause
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.practice.fight_file import NoRecord, saved_record


class RecordKeeper(QObject):
    """It reads the file afresh each time, as that moves with the character's and another app may write."""

    failed = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._unwritten: list[Journal] = []  # results that wait for the file to be in order

    def read(self) -> Record | None:
        """None if the file is damaged. Results that could not be written before are tried again."""
        try:
            place, found = saved_record(self._document.path, self._document.session.journal)
        except NoRecord as error:
            self.failed.emit(str(error))
            return None
        noted = found
        for journal in self._unwritten:
            noted = record.noting(noted, journal)
        try:
            if noted != found:
                record.write(place, noted)
            self._unwritten.clear()
        except OSError as error:
            self.failed.emit(
                tr(
                    "The practice record could not be saved to {path}: {error}.",
                    path=place,
                    error=cause(error),
                )
            )
        return noted

    def note(self, journal: Journal) -> None:
        self._unwritten.append(journal.copy())
        self.read()
