"""The foes of a practice fight: those that ship with the app, and the player's own."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from garou_desktop.content import catalogue, foe_file, own_packs, packs
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.own_packs import Found
from garou_desktop.content.pack_file import FOE, Pack
from garou_desktop.core.items import Kind
from garou_desktop.core.spelling import plain
from garou_desktop.core.trait_ids import id_for
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import write_atomically
from garou_desktop.storage.library import data_folder, unused_path


def own_folder() -> Path:
    return data_folder() / "foes"


def _read(path: Path) -> dict[str, Foe]:
    return {path.stem: foe_file.read(path)}


def bundled() -> dict[str, Foe]:
    return packs.load("foes", _read).entries


def of_the_drills() -> dict[str, Foe]:
    return packs.load("drill_foes", _read).entries


def _meant_in(pack: Pack, kind: Kind, name: str) -> str:
    """A pack's foe has that pack's items before any others with their names."""
    items = pack.items(kind)
    named = (id for id, versions in items.items() if plain(name) in (plain(id), plain(versions[0].name)))
    id = name if name in items else next(named, None)
    return own_packs.listed_as(catalogue.own(kind).entries, id, pack.path) if id else name


def in_pack(pack: Pack) -> packs.Loaded[Foe]:
    """By their ids in the pack."""
    loaded = packs.Loaded[Foe]({}, pack.problems(FOE))
    for id in pack.rows[FOE]:
        try:
            loaded.entries[id] = foe_file.from_values(pack.row(FOE, id), partial(_meant_in, pack))
        except Unreadable as error:
            loaded.problems.append(packs.unread(pack.path, f"{FOE} {id}: {error}"))
    return loaded


def own() -> packs.Loaded[Found[Foe]]:
    """The foes of the player's own files and of their packs."""
    files = packs.load("foes", _read, [data_folder()])
    found = [
        Found(replace(foe, id=""), own_folder() / f"{id}{packs.SUFFIX}", id)
        for id, foe in files.entries.items()
    ]
    sources, problems = own_packs.read_all()
    for pack in sources:
        held = in_pack(pack)
        found += [Found(foe, pack.path, id, pack) for id, foe in held.entries.items()]
        problems += held.problems
    loaded = own_packs.side_by_side(FOE, found)
    loaded.problems[:0] = files.problems + problems
    return loaded


def all_foes() -> dict[str, Foe]:
    """By id. A foe of the player's own takes the place of a bundled one with its id."""
    return bundled() | {id: replace(found.value, id=id) for id, found in own().entries.items()}


def problems() -> list[str]:
    """A line for each of the player's files and foes that is left out, and for each id that two share."""
    return own().problems


def own_file(id: str) -> Path | None:
    """Raises `OSError`."""
    return next((path for path in packs.files_in(own_folder()) if path.stem == id), None)


def set_aside(id: str) -> None:
    """Takes a file of the player's own out of use, and keeps it as a .bak. Raises `OSError`."""
    if path := own_file(id):
        path.rename(unused_path(own_folder(), id, ".bak"))


def _new_file(name: str) -> Path:
    stem = id_for(name)
    path = unused_path(own_folder(), stem, packs.SUFFIX)
    return unused_path(own_folder(), f"my_{stem}", packs.SUFFIX) if path.stem in all_foes() else path


def save(foe: Foe) -> str:
    """Returns its id, which a foe without one is given. Raises `Unreadable` or `OSError`."""
    data = foe_file.encode(foe)
    foe_file.decode(data)
    own_folder().mkdir(parents=True, exist_ok=True)
    path = (own_file(foe.id) or own_folder() / f"{foe.id}{packs.SUFFIX}") if foe.id else _new_file(foe.name)
    if path.exists():
        try:
            foe_file.read(path)
        except Unreadable:  # somebody's unfinished work
            set_aside(path.stem)
    write_atomically(path, data)
    return path.stem
