"""The folder where characters are kept by default."""

import os
import re
import sys
import unicodedata
from collections.abc import Container
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from garou_desktop.storage import store_python
from garou_desktop.storage.files import SUFFIX

_NAME_BYTES = 120
_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])", re.IGNORECASE)


def usual_folder() -> Path:
    return user_data_path("garou-desktop", appauthor=False)


def data_folder() -> Path:
    """`GAROU_HOME` moves it, such as onto a memory stick."""
    if chosen := os.environ.get("GAROU_HOME"):
        return Path(chosen)
    return store_python.in_place_of(usual_folder()) if sys.platform == "win32" else usual_folder()


def whereabouts(remembered: Path) -> Path:
    """Of a file whose path was noted, perhaps before the data folder was copied out of AppData."""
    copied = sys.platform == "win32" and not os.environ.get("GAROU_HOME")
    return store_python.moved(remembered, usual_folder()) if copied else remembered


def library_folder() -> Path:
    return data_folder() / "characters"


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def safe_stem(name: str) -> str:
    """A character's name as a file name that Windows, macOS and Linux all accept."""
    stem = ""
    for each in unicodedata.normalize("NFC", name):
        accent = unicodedata.category(each).startswith("M") and stem[-1:].strip()
        stem += each if each.isalnum() or each in "_'-" or accent else " "
    stem = " ".join(stem.split())
    stem = stem.encode()[:_NAME_BYTES].decode(errors="ignore").strip(" -") or "Unnamed"
    return f"{stem}_" if _DEVICE.fullmatch(stem) else stem


def unused_path(folder: Path, name: str, suffix: str = SUFFIX, taken: Container[Path] = ()) -> Path:
    """Two characters with one name are both kept. Those `taken` have an owner, though perhaps no file yet."""
    stem = safe_stem(name)
    paths = (folder / (f"{stem}{suffix}" if n == 1 else f"{stem} {n}{suffix}") for n in count(1))
    return next(path for path in paths if path not in taken and not os.path.lexists(path))


def character_files(folder: Path) -> list[Path]:
    """Whether or not they read. Raises `OSError`."""
    paths = folder.iterdir() if folder.exists() else ()
    return sorted(path for path in paths if path.suffix.lower() == SUFFIX and not path.name.startswith("."))


def place_in(folder: Path, name: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return unused_path(folder, name)
