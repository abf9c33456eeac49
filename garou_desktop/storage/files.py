"""Reading and writing files so that a failure never costs the good copy."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from json import detect_encoding
from pathlib import Path
from time import sleep
from typing import TypeVar
from uuid import uuid4

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr
from garou_desktop.core.limits import MAX_FILE_BYTES, megabytes
from garou_desktop.storage.codec import Codec, Loading, Unreadable, begins_with

SUFFIX = ".garou"
_PAUSES = (0.02, 0.05, 0.1, 0.2)  # seconds
_Result = TypeVar("_Result")
# Python gives the system's errors in English.
_COMMON_CAUSES = (
    marked("permission denied"),
    marked("no such file or directory"),
    marked("no space left on device"),
    marked("read-only file system"),
    marked("is a directory"),
    marked("not a directory"),
    marked("file name too long"),
    marked("input/output error"),
)


def real_path(path: Path) -> Path:
    """The same for every way of naming one file. Unlike `Path.resolve`, it survives a loop of links."""
    return Path(os.path.realpath(path))


def is_gone(path: Path) -> bool:
    """Its folder is there, and it is not in it. False where that can't be told, as on an unplugged stick."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError) and os.path.isdir(path.parent)  # noqa: PTH112 - never raises
    return False


def patiently(work: Callable[[], _Result]) -> _Result:
    """Windows refuses a file while another program has it open, as a virus scanner does after each save."""
    if sys.platform != "win32":
        return work()
    for pause in _PAUSES:
        with suppress(PermissionError):
            return work()
        sleep(pause)
    try:
        return work()
    except PermissionError as error:
        raise PermissionError(errno.EACCES, tr("another program has it open, or access is denied")) from error


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Unreadable(tr("it is not a file"))
        if found.st_size > limit:
            raise Unreadable(tr("it is larger than the limit of {limit}", limit=megabytes(limit)))
        return patiently(path.read_bytes)
    except OSError as error:
        raise Unreadable(cause(error)) from error


def text_of(data: bytes) -> str:
    """Of a file that an editor may have saved as UTF-8 or UTF-16. Raises `UnicodeError`."""

    return data.decode(detect_encoding(data))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all. QSaveFile can't serve: on a full disk it commits a part."""
    path = real_path(path)
    temporary = path.with_name(f".{uuid4().hex}.tmp")
    # Renaming would replace a read-only file. The mode is read too, as an administrator may write to any.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, tr("it is read-only"))
    file = temporary.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with suppress(OSError):  # a new file has no mode to keep, and some disks have none at all
            shutil.copymode(path, temporary)
        patiently(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)
    _sync_name(path)


def _sync(descriptor: int) -> None:
    """Waits until the data is on the disk. On macOS, `fsync` leaves it in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # network disks lack it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_name(path: Path) -> None:
    """Until then, a power cut can undo the renaming. Windows can't open a folder, and goes by the file."""
    with suppress(OSError):  # the file is saved, and not every disk can do more
        descriptor = (
            os.open(path, os.O_RDWR) if sys.platform == "win32" else os.open(path.parent, os.O_RDONLY)
        )
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def cause(error: OSError) -> str:
    said = (error.strerror or str(error)).lower().rstrip(".")
    return tr(said) if said in _COMMON_CAUSES else said


class CharacterFile:
    """Where one journal lives on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: bytes | None = None  # as last read or written
        self._found: os.stat_result | None = None  # then
        self._codec = Codec()

    def load(self) -> Journal:
        """Raises `Unreadable`."""
        return self._codec.decode(self._note(read_bytes(self.path)))

    def load_in_steps(self) -> Loading:
        """Raises `Unreadable`."""
        return self._codec.decode_in_steps(self._note(read_bytes(self.path)))

    def encode(self, journal: Journal) -> bytes:
        """Slow only the first time. Raises `Unsavable`."""
        return self._codec.encode(journal)

    def save(self, journal: Journal) -> None:
        """Raises `OSError`, and then the file is as it was."""
        data = self.encode(journal)
        write_atomically(self.path, data)
        self._note(data)

    def _note(self, data: bytes) -> bytes:
        self.data = data
        with suppress(OSError):
            self._found = self.path.stat()
        return data

    def elsewhere(self, path: Path) -> "CharacterFile":
        """Another file for the same journal, which is as quick to save. Nothing is written yet."""
        other = CharacterFile(path)
        other._codec = self._codec.copy()
        return other

    def was_changed(self) -> bool:
        """Whether it holds something other than what was last read or written. Raises `OSError`."""
        size = self.path.stat().st_size
        return self.data is None or size != len(self.data) or patiently(self.path.read_bytes) != self.data

    def is_intact(self) -> bool:
        """Whether the disk still has all that was last read or written, if perhaps with later play too."""
        try:
            return self.data is None or begins_with(read_bytes(self.path), self.data)
        except Unreadable:
            return False

    def new_name(self) -> Path | None:
        """Of a file that has been renamed within its folder."""
        with suppress(OSError):
            for path in real_path(self.path).parent.iterdir():
                with suppress(OSError):
                    same = self._found and os.path.samestat(self._found, path.lstat())
                    if same and path.suffix.lower() == SUFFIX and path.read_bytes() == self.data:
                        return path
        return None
