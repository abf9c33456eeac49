"""The packs in the data folder, and how their entries are listed side by side."""

from collections.abc import Iterable
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from garou_desktop.content import pack_file, packs
from garou_desktop.content.pack_file import Pack
from garou_desktop.core.language import tr
from garou_desktop.storage.files import cause
from garou_desktop.storage.library import data_folder, safe_stem

_T = TypeVar("_T")


class Found(Struct, Generic[_T]):
    """An entry of the player's own, and where it is written."""

    value: _T
    path: Path
    id: str  # in its file
    pack: Pack | None = None


def folder() -> Path:
    return data_folder() / "packs"


def read_all() -> tuple[list[Pack], list[str]]:
    """The packs in the order of their names, and a line if the folder can't be read."""
    try:
        return [pack_file.read(path) for path in packs.files_in(folder())], []
    except OSError as error:
        return [], [packs.unread(folder(), cause(error))]


def path_for(name: str) -> Path:
    """Of the pack with that name, whatever its case, or of a new one."""
    stems = (name.strip().casefold(), safe_stem(name).casefold())
    known = {pack.name.casefold(): pack.path for pack in read_all()[0]}
    new = folder() / f"{safe_stem(name)}{packs.SUFFIX}"
    return next((known[stem] for stem in stems if stem in known), new)


def side_by_side(what: str, entries: Iterable[Found[_T]]) -> packs.Loaded[Found[_T]]:
    """The first with an id keeps it. A different one with that id is listed too, as "id@pack"."""
    loaded = packs.Loaded[Found[_T]]({}, [])
    for each in entries:
        first = loaded.entries.setdefault(each.id, each)
        if first.value != each.value:
            loaded.entries[second_id(each.id, each.path)] = each
            loaded.problems.append(
                # Translators: the kind is a table of the files, such as "gift", and stays English.
                tr(
                    '{first} and {second} each have a different {kind} with the id "{id}", '
                    "so both are listed",
                    first=first.path.name,
                    second=each.path.name,
                    kind=what,
                    id=each.id,
                )
            )
    return loaded


def second_id(id: str, path: Path) -> str:
    return f"{id}@{path.stem}"


def listed_as(entries: dict[str, Found[_T]], id: str, path: Path) -> str:
    """The id under which `side_by_side` has an entry of a file."""
    return second_id(id, path) if second_id(id, path) in entries else id
