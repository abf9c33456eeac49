"""Reading and writing files so that a failure never costs the good copy."""

import os
import shutil
from json import detect_encoding
from pathlib import Path
from uuid import uuid4

from garou_desktop.core.journal import Journal
from garou_desktop.core.limits import MAX_FILE_BYTES, megabytes
from garou_desktop.storage.codec import Codec, Loading, Unreadable

SUFFIX = ".garou"


def real_path(path: Path) -> Path:
    """The same for every way of naming one file. Unlike `Path.resolve`, it survives a loop of links."""
    return Path(os.path.realpath(path))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("it is not a file")
        if path.stat().st_size > limit:
            raise Unreadable(f"it is larger than the limit of {megabytes(limit)}")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(cause(error)) from error


def text_of(data: bytes) -> str:
    """Of a file that an editor may have saved as UTF-8 or UTF-16. Raises `UnicodeError`."""

    return data.decode(detect_encoding(data))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all. QSaveFile can't serve: on a full disk it commits a part."""
    path = real_path(path)
    temporary = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


class CharacterFile:
    """Where one journal lives on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: bytes | None = None  # as last read or written
        self._codec = Codec()

    def load(self) -> Journal:
        """Raises `Unreadable`."""
        self.data = read_bytes(self.path)
        return self._codec.decode(self.data)

    def load_in_steps(self) -> Loading:
        """Raises `Unreadable`."""
        self.data = read_bytes(self.path)
        return self._codec.decode_in_steps(self.data)

    def save(self, journal: Journal) -> None:
        """Raises `OSError`, and then the file is as it was."""
        data = self._codec.encode(journal)
        write_atomically(self.path, data)
        self.data = data
