"""The folder where characters are kept by default."""

import os
import re
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from garou_desktop.storage.files import SUFFIX

_NAME_BYTES = 120
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def data_folder() -> Path:
    """`GAROU_HOME` moves it, such as onto a memory stick."""
    return Path(os.environ.get("GAROU_HOME") or user_data_path("garou-desktop", appauthor=False))


def library_folder() -> Path:
    return data_folder() / "characters"


def safe_stem(name: str) -> str:
    """A character's name as a file name that Windows, macOS and Linux all accept."""
    stem = " ".join(re.sub(r"[^\w'-]+", " ", name).split())
    stem = stem.encode()[:_NAME_BYTES].decode(errors="ignore").strip(" -") or "Unnamed"
    return f"{stem}_" if _DEVICE.fullmatch(stem) else stem


def unused_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """Two characters with one name are both kept."""
    stem = safe_stem(name)
    paths = (folder / (f"{stem}{suffix}" if n == 1 else f"{stem} {n}{suffix}") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
