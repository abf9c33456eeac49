"""Where a character's practice fight and record are kept. They are named for the file, and move with it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from zlib import crc32

from garou_desktop.storage.files import real_path
from garou_desktop.storage.library import character_files, data_folder, library_folder, safe_stem

FIGHT, RECORD = ".fight", ".record"
_SET_ASIDE = {FIGHT: ".earlier", RECORD: ".earlier-record"}


def _folder() -> Path:
    return data_folder() / "fights"


def places(character: Path, suffix: str = FIGHT) -> Iterator[Path]:
    """Without end. A later one serves when those before it hold something that must be left alone."""
    stem, real = safe_stem(character.stem), real_path(character)
    if real.parent != real_path(library_folder()) or stem != character.stem:
        stem += f".{crc32(bytes(real)):08x}"
    yield _folder() / f"{stem}{suffix}"
    yield from (_folder() / f"{stem}.{number}{suffix}" for number in count(2))


def _in_use(character: Path, suffix: str) -> list[Path]:
    return list(takewhile(os.path.lexists, places(character, suffix)))


def follow(old: Path, new: Path) -> None:
    set_aside(new)
    for suffix in _SET_ASIDE:
        with suppress(OSError):
            for kept, place in zip(_in_use(old, suffix), places(new, suffix), strict=False):
                kept.rename(place)


def set_aside(character: Path) -> None:
    """A new character takes this file's name, and must not get the fight or record of the one who had it."""
    for suffix, earlier in _SET_ASIDE.items():
        with suppress(OSError):
            for kept in _in_use(character, suffix):
                kept.replace(kept.with_suffix(earlier))


def strays(suffix: str) -> list[Path]:
    """Those whose file has left the library without the app's knowing. Raises `OSError`."""
    kept = {path.stem for path in character_files(library_folder())}
    found = sorted(_folder().glob(f"*{suffix}"))
    return [path for path in found if "." not in path.stem and path.stem not in kept]
