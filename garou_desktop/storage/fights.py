"""Where each character's practice fight is kept. It is named for their file, and moves when that does."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from zlib import crc32

from garou_desktop.storage.files import real_path
from garou_desktop.storage.library import character_files, data_folder, library_folder, safe_stem

_SUFFIX = ".fight"


def _folder() -> Path:
    return data_folder() / "fights"


def places(character: Path) -> Iterator[Path]:
    """Without end. A later one serves when those before it hold something that must be left alone."""
    stem, real = safe_stem(character.stem), real_path(character)
    if real.parent != real_path(library_folder()) or stem != character.stem:
        stem += f".{crc32(bytes(real)):08x}"
    yield _folder() / f"{stem}{_SUFFIX}"
    yield from (_folder() / f"{stem}.{number}{_SUFFIX}" for number in count(2))


def _in_use(character: Path) -> list[Path]:
    return list(takewhile(os.path.lexists, places(character)))


def follow(old: Path, new: Path) -> None:
    set_aside(new)
    with suppress(OSError):
        for fight, place in zip(_in_use(old), places(new), strict=False):
            fight.rename(place)


def set_aside(character: Path) -> None:
    """A new character takes this file's name, and must not resume the fight of the one who had it."""
    with suppress(OSError):
        for fight in _in_use(character):
            fight.replace(fight.with_suffix(".earlier"))


def strays() -> list[Path]:
    """Those whose file has left the library without the app's knowing. Raises `OSError`."""
    kept = {path.stem for path in character_files(library_folder())}
    fights = sorted(_folder().glob(f"*{_SUFFIX}"))
    return [path for path in fights if "." not in path.stem and path.stem not in kept]
