"""Reads files and folders of content. Of two entries with one id, that of the later folder is kept."""

import os
import re
from collections.abc import Callable, Container, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from garou_desktop.bundled import RESOURCES
from garou_desktop.content.validating import NOT_A_TABLE, convert, keyed
from garou_desktop.core.language import tr
from garou_desktop.core.spelling import plain
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause, read_bytes

BUNDLED = RESOURCES / "content"
SUFFIX = ".toml"
_MAX_LIST_BYTES = 1_000_000

_T = TypeVar("_T")
Reader = Callable[[Path], dict[str, _T]]  # a file's entries by id; raises `Unreadable`


class Loaded(Struct, Generic[_T]):
    entries: dict[str, _T]  # by id, in the order written
    problems: list[str]  # a line for each file that was left out


def unread(path: Path, why: object) -> str:
    """A line of `Loaded.problems`."""
    return tr("can't read {path}: {cause}", path=path, cause=why)


def rows_of(table: str, rows: object) -> list[dict[str, Any]]:
    """What a file has under a `[[table]]` heading. Raises `Unreadable` if it has it in another shape."""
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise Unreadable(tr("each entry must begin with a line that says [[{table}]]", table=table[:60]))
    return rows


def files_in(folder: Path) -> list[Path]:
    """Raises `OSError`."""
    paths = folder.iterdir() if folder.exists() else ()
    return sorted(path for path in paths if path.suffix.lower() == SUFFIX and not path.name.startswith("."))


def load(place: str, reader: Reader[_T], roots: Sequence[Path] = (BUNDLED,)) -> Loaded[_T]:
    """Reads a file under each root, or every file of a folder. A mistake in a bundled file is raised."""
    loaded = Loaded[_T]({}, [])
    for root in roots:
        try:
            paths = [root / place] if place.endswith(SUFFIX) else files_in(root / place)
            paths = [path for path in paths if os.path.lexists(path)]
        except OSError as error:
            loaded.problems.append(unread(root / place, cause(error)))
            continue
        for path in paths:
            try:
                loaded.entries |= _read_once(path, reader) if root == BUNDLED else reader(path)
            except Unreadable as error:
                if root == BUNDLED:
                    raise Unreadable(f"{path}: {error}") from error
                loaded.problems.append(unread(path, error))
    return loaded


@cache
def _read_once(path: Path, reader: Reader[Any]) -> dict[str, Any]:
    return reader(path)


def values_in(path: Path) -> dict[str, Any]:
    """Raises `Unreadable`."""
    return toml.decode(read_bytes(path, _MAX_LIST_BYTES))


def take_id(row: dict[str, Any], what: str, taken: Container[str]) -> str:
    """Takes it out of the row. Raises `Unreadable`."""
    id = next((row.pop(key) for key in list(row) if plain(key) == "id"), None)
    if not isinstance(id, str) or not re.fullmatch(r"[a-z0-9_]{1,100}", id):
        name = f' ("{row["name"][:60]}")' if isinstance(row.get("name"), str) else ""
        # Translators: the gap is a table of the file and its number there, such as "gift 2".
        fault = tr("{entry} needs an id of small letters, digits and underscores", entry=what)
        raise Unreadable(fault + name)
    if id in taken:
        raise Unreadable(tr('two entries have the id "{id}"', id=id))
    return id


def listed_in(path: Path, make: Callable[[dict[str, Any]], _T]) -> dict[str, _T]:
    """The `[[entry]]` tables of a file, by their ids. Raises `Unreadable`."""
    rows = rows_of("entry", keyed(values_in(path), ["entry"], NOT_A_TABLE).get("entry", []))
    entries: dict[str, _T] = {}
    for number, row in enumerate(rows, 1):
        id = take_id(row, f"entry {number}", entries)
        try:
            entries[id] = make({"id": id} | row)
        except Unreadable as error:
            raise Unreadable(f"{id}: {error}") from error
    return entries


def bundled_list(file: str, record: type[_T]) -> dict[str, _T]:
    """The entries of a file that only the app has."""
    return load(file, lambda path: listed_in(path, lambda row: convert(row, record))).entries
