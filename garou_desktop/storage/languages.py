"""Finds and reads translations. Each is one gettext file, such as `es.po`, bundled or the player's own."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from garou_desktop import __version__
from garou_desktop.bundled import RESOURCES
from garou_desktop.core.language import ENGLISH, Language, tr
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import read_bytes, write_atomically
from garou_desktop.storage.library import data_folder

BUNDLED = RESOURCES / "languages"
SUFFIX = ".po"
MAX_BYTES = 5_000_000
_EXAMPLE = "es"
_CODE = re.compile(r"[a-z]{2,3}(_[A-Za-z]{2,4}){0,2}")


def own_folder() -> Path:
    return data_folder() / "languages"


def own_file(code: str) -> Path:
    return own_folder() / f"{code}{SUFFIX}"


def codes() -> list[str]:
    """Of English and of every language that has a file."""
    found = (path.stem for folder in (BUNDLED, own_folder()) for path in folder.glob(f"*{SUFFIX}"))
    return list(dict.fromkeys((ENGLISH.code, *sorted(filter(_CODE.fullmatch, found)))))


def best_for(wanted: Iterable[str]) -> str:
    """The code of the first that we have of a system's languages, which it names as in "es-MX"."""
    known = codes()
    tried = (code for each in wanted for code in (each.replace("-", "_"), each.partition("-")[0]))
    return next((code for code in tried if code in known), ENGLISH.code)


def load(code: str, *, own: bool = True) -> Language:
    """The player's own file comes before the bundled one, entry by entry. Raises `Unreadable`."""
    folders = (own_folder(), BUNDLED) if own else (BUNDLED,)
    paths = [path for folder in folders if (path := folder / f"{code}{SUFFIX}").exists()]
    if code == ENGLISH.code or not paths:
        return ENGLISH
    return _language(code, tuple(read_bytes(path, MAX_BYTES) for path in paths))


def copy_to_correct(code: str) -> Path:
    """The player's own file of a language, made if there is none. Raises `OSError`.

    English has no file, so its readers get Spanish's, from which to start another language.
    """
    code = _EXAMPLE if code == ENGLISH.code else code
    if not (path := own_file(code)).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, (BUNDLED / path.name).read_bytes())
    return path


def installed() -> list[Language]:
    """English, and then every language that can be read. A typed sheet may be in any of them."""
    found = []
    for code in codes():
        try:
            found.append(load(code))
        except Unreadable:
            found.append(load(code, own=False))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=16)
def _language(code: str, files: tuple[bytes, ...]) -> Language:
    first, *others = (_translations(code, data) for data in files)
    for each in others:
        first.add_fallback(each)
    return Language(code, first)


def _translations(code: str, data: bytes) -> GNUTranslations:
    """Compiling takes most of a second, so the result is kept for the next start."""
    kept = data_folder() / "cache" / f"{code}-{zlib.crc32(data + __version__.encode()):08x}.mo"
    with suppress(Exception):  # whatever is wrong with a cache, it is made again
        return GNUTranslations(BytesIO(kept.read_bytes()))
    from garou_desktop.storage.po_file import compiled

    binary = compiled(data)
    try:
        translations = GNUTranslations(BytesIO(binary))
        translations.plural(1)  # type: ignore[attr-defined]
    except (ValueError, ArithmeticError) as error:
        raise Unreadable(tr("its Plural-Forms line can't be read")) from error
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, binary)
    return translations
