"""The foes of a practice fight: those that ship with the app, and the player's own."""

from pathlib import Path

from garou_desktop.content import foe_file, packs
from garou_desktop.content.foe_file import Foe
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


def all_foes() -> dict[str, Foe]:
    """By id. A file of the player's own takes the place of a bundled foe with its id."""
    return packs.load("foes", _read, packs.all_packs()).entries


def problems() -> list[str]:
    """A line for each of the player's files that `all_foes` leaves out."""
    return packs.load("foes", _read, packs.all_packs()).problems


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
    return unused_path(own_folder(), f"my_{stem}", packs.SUFFIX) if path.stem in bundled() else path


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
