"""Writing a character's file without costing anyone else's work: the lock, outside changes and backups."""

import re
import threading
from collections.abc import Callable, Container, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.storage import backups, fights
from garou_desktop.storage.backups import Reason, file_key
from garou_desktop.storage.codec import VERSION
from garou_desktop.storage.files import (
    SUFFIX,
    CharacterFile,
    cause,
    is_gone,
    patiently,
)
from garou_desktop.storage.library import data_folder, deleted_folder, library_folder, place_in, unused_path

if TYPE_CHECKING:
    from filelock import BaseFileLock

LONG_TAIL = 10  # undone entries
_BETWEEN_BACKUPS = timedelta(hours=1)


class InUse(OSError):
    """Another window or process holds the file's lock."""


class ChangedOutside(OSError):
    """The file no longer holds what was last read from it or written to it."""


def _now() -> datetime:
    return datetime.now(UTC)


def format_of(data: bytes) -> int:
    """The version that a file claims, even a damaged one."""
    match = re.search(rb'"version"\s*:\s*(\d{1,9})', data)
    return int(match[1]) if match else VERSION


class Lock:
    """The system's own lock, which ends with its process. It lies in the data folder, out of a sync's way."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._held: BaseFileLock | None = None
        self._taking = threading.Lock()  # a window and its save must not take each other for a stranger

    def take(self) -> None:
        """Raises `InUse`."""
        with self._taking:
            self._held = self._held or self._acquired()

    def _acquired(self) -> "BaseFileLock | None":
        from filelock import FileLock, Timeout  # slow to import, and commands that only read need no lock

        folder = data_folder() / "locks"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(folder / f"{file_key(self._file)}.lock", thread_local=False)
            lock.acquire(timeout=0)
        except Timeout as error:
            raise InUse(tr("it is open in another window")) from error
        except OSError:  # a full data folder must not stop a save elsewhere, which still looks for changes
            return None
        return lock

    def close(self) -> None:
        if self._held:
            self._held.release()
            self._held = None


class Keeper:
    """Saves to a file that is new or has just been loaded. Holds its lock from a save until closed."""

    def __init__(self, file: CharacterFile, journal: Journal, clock: Callable[[], datetime] = _now) -> None:
        self.file, self.lock, self._clock = file, Lock(file.path), clock
        self.backup_problem = ""  # set while a backup is owed; the save goes ahead without it
        self.was_gone = False  # the last save found no file, where there had been one
        self._backed_up: datetime | None = None
        self._owed: dict[Reason, tuple[bytes, str]] = {}
        self._note(journal)

    @property
    def path(self) -> Path:
        return self.file.path

    def save(self, journal: Journal) -> None:
        """Follows a file that has been renamed, and writes again one that has gone.

        Raises `OSError`, such as `InUse` or `ChangedOutside`, and then the file is as it was.
        """
        if self.path.parent == library_folder():
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.parent.is_dir():
            raise FileNotFoundError(tr("its folder is gone"))
        if is_gone(self.path) and (renamed := self.file.new_name()):
            _follow(self.path, renamed)
            self._go_to(renamed)
        self.lock.take()
        self._back_up(journal)
        is_there = self.path.exists()
        if is_there and self.file.was_changed():
            raise ChangedOutside(tr("it was changed from outside"))
        was_gone = not is_there and self.file.data is not None
        self.file.save(journal)
        self.was_gone = was_gone
        self._note(journal)

    def is_intact(self) -> bool:
        return self.file.is_intact()

    def rename(self, path: Path) -> None:
        """Raises `OSError`."""
        self.close()
        self._go_to(move(self.path, path))

    def _go_to(self, path: Path) -> None:
        self.close()
        self.file.path, self.lock = path, Lock(path)

    def close(self) -> None:
        self.lock.close()

    def _note(self, journal: Journal) -> None:
        """If the entry that begins the last stretch of the file goes, a long tail has been dropped."""
        self._name = journal.state.hero.sheet.name
        self._tail_at = len(journal.entries) - LONG_TAIL
        self._tail = journal.entries[self._tail_at] if self._tail_at >= 0 else None

    def _reason(self, data: bytes, journal: Journal, now: datetime) -> Reason | None:
        if self._backed_up is None and format_of(data) < VERSION:
            return Reason.FORMAT
        if self._tail and journal.entries[self._tail_at : self._tail_at + 1] != [self._tail]:
            return Reason.UNDONE
        if self._backed_up is None:
            return Reason.OPENED
        is_recent = self._backed_up <= now < self._backed_up + _BETWEEN_BACKUPS  # the clock may be set back
        return None if is_recent else Reason.HOURLY

    def _back_up(self, journal: Journal) -> None:
        now, data = self._clock(), self.file.data
        if data is not None and (reason := self._reason(data, journal, now)):
            self._owed.setdefault(reason, (data, self._name))
            self._backed_up, self._tail = now, None
        try:
            for reason, (owed, name) in list(self._owed.items()):
                backups.keep(self.path, owed, name, reason, now)
                del self._owed[reason]
            self.backup_problem = ""
        except OSError as error:
            self.backup_problem = tr(
                "{file} was saved, but no backup could be made: {cause}.",
                file=self.path.name,
                cause=cause(error),
            )


@contextmanager
def replacing(path: Path) -> Iterator[None]:
    """For writing over a file on purpose. A character is backed up first. Raises `OSError` or `InUse`."""

    if not path.is_file():
        yield
        return
    with closing(Lock(path)) as lock:
        lock.take()
        if path.suffix.lower() == SUFFIX:
            try:
                backups.keep(path, path.read_bytes(), path.stem, backups.Reason.REPLACED, _now())
            except OSError as error:
                raise OSError(
                    tr("the file that is there could not be backed up ({cause})", cause=cause(error))
                ) from error
        yield


def move(old: Path, new: Path) -> Path:
    """Renames a file, and its backups and fight follow. Raises `OSError`, such as `InUse`."""

    with closing(Lock(old)) as lock:
        lock.take()
        patiently(lambda: old.rename(new))
        _follow(old, new)
    return new


def _follow(old: Path, new: Path) -> None:
    backups.follow(old, new)
    fights.follow(old, new)


def new_place(name: str, taken: Container[Path] = ()) -> Path:
    """In the library. The backups and the fight of any earlier character of that name are set aside."""
    with suppress(OSError):  # the first save will say what is wrong
        library_folder().mkdir(parents=True, exist_ok=True)
    path = unused_path(library_folder(), name, taken=taken)
    backups.set_aside(path)
    fights.set_aside(path)
    return path


def delete(path: Path) -> Path:
    """Moves a file to where `restore` can bring it back from. Raises `OSError`."""
    return move(path, place_in(deleted_folder(), path.stem))


def restore(path: Path) -> Path:
    """Raises `OSError`."""
    return move(path, place_in(library_folder(), path.stem))
