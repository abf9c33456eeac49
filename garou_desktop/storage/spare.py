"""A file that holds a character's play for as long as their own can't be saved."""

from contextlib import suppress
from pathlib import Path

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import library_folder, place_in


class Spare:
    def __init__(self) -> None:
        self.file: CharacterFile | None = None

    def keep(self, own: CharacterFile, journal: Journal) -> Path | None:
        """Where the play now is: the library or, failing that, the home folder. None if both fail."""
        with suppress(OSError):
            if self.file and not self.file.was_changed():
                if self.file.encode(journal) != self.file.data:
                    self.file.save(journal)
                return self.file.path
        for folder in (library_folder(), Path.home()):
            with suppress(OSError):
                file = own.elsewhere(place_in(folder, f"{own.path.stem} rescued"))
                file.save(journal)
                self.discard()
                self.file = file
                return file.path
        return None

    def take(self) -> CharacterFile | None:
        """It becomes a file like any other."""
        file, self.file = self.file, None
        return file

    def discard(self) -> None:
        """Unless somebody has played on in it."""
        with suppress(OSError):
            if (file := self.take()) and not file.was_changed():
                file.path.unlink()
