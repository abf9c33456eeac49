"""A file that holds a character's play for as long as their own can't be saved."""

from contextlib import suppress
from pathlib import Path

from garou_desktop.core.journal import Journal
from garou_desktop.storage.files import SUFFIX, CharacterFile
from garou_desktop.storage.library import library_folder, place_in

_MARK = " rescued"


def _folders() -> tuple[Path, Path]:
    return library_folder(), Path.home()


def left_behind() -> list[Path]:
    """By this run or an earlier one, which may have been unable to note them in the settings."""
    found: list[Path] = []
    for folder in _folders():
        with suppress(OSError):
            found += sorted(folder.glob(f"*{_MARK}*{SUFFIX}"))
    return found


class Spare:
    def __init__(self) -> None:
        self._file: CharacterFile | None = None
        self.is_current = False  # it has all the play, as of the last `keep`

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    def keep(self, own: CharacterFile, journal: Journal) -> None:
        """In the library or, failing that, the home folder."""
        self.is_current = self._update(journal) or any(self._begin(own, journal, each) for each in _folders())

    def _update(self, journal: Journal) -> bool:
        with suppress(OSError):
            if self._file and not self._file.was_changed():
                if self._file.encode(journal) != self._file.data:
                    self._file.save(journal)
                return True
        return False

    def _begin(self, own: CharacterFile, journal: Journal, folder: Path) -> bool:
        try:
            file = own.elsewhere(place_in(folder, own.path.stem[:25] + _MARK))
            file.save(journal)
        except OSError:
            return False
        self.discard()
        self._file = file
        return True

    def take(self) -> CharacterFile | None:
        """It becomes a file like any other."""
        file, self._file, self.is_current = self._file, None, False
        return file

    def discard(self) -> None:
        """Unless somebody has played on in it."""
        with suppress(OSError):
            if (file := self.take()) and not file.was_changed():
                file.path.unlink()
