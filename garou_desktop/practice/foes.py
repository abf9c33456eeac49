"""The foes of a practice fight: those that ship with the app, and the player's own."""

from functools import cache
from pathlib import Path

from msgspec import structs

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.fight import Fighter, Side
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Creature, Form
from garou_desktop.practice import foe_file
from garou_desktop.practice.foe_file import SUFFIX
from garou_desktop.practice.foe_file import Foe as Foe
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause, write_atomically
from garou_desktop.storage.library import data_folder, unused_path


def own_folder() -> Path:
    return data_folder() / "foes"


@cache
def bundled() -> dict[str, Foe]:
    paths = sorted((RESOURCES / "practice" / "foes").glob(f"*{SUFFIX}"))
    return {path.stem: foe_file.read(path) for path in paths}


def _own_files() -> list[Path]:
    paths = own_folder().iterdir() if own_folder().exists() else ()
    return sorted(path for path in paths if path.suffix.lower() == SUFFIX and not path.name.startswith("."))


def _own() -> tuple[dict[str, Foe], list[str]]:
    try:
        paths = _own_files()
    except OSError as error:
        return {}, [f"can't read {own_folder()}: {cause(error)}"]
    found, faults = {}, []
    for path in paths:
        try:
            found[path.stem] = foe_file.read(path)
        except Unreadable as error:
            faults.append(f"can't read {path}: {error}")
    return found, faults


def all_foes() -> dict[str, Foe]:
    """By id. A file of the player's own takes the place of a bundled foe with its id."""
    return bundled() | _own()[0]


def problems() -> list[str]:
    """A line for each of the player's files that `all_foes` leaves out."""
    return _own()[1]


def own_file(id: str) -> Path | None:
    """Raises `OSError`."""
    return next((path for path in _own_files() if path.stem == id), None)


def set_aside(id: str) -> None:
    """Takes a file of the player's own out of use, and keeps it as a .bak. Raises `OSError`."""
    if path := own_file(id):
        path.rename(unused_path(own_folder(), id, ".bak"))


def _new_file(name: str) -> Path:
    stem = traits.id_for(name)
    path = unused_path(own_folder(), stem, SUFFIX)
    return unused_path(own_folder(), f"my_{stem}", SUFFIX) if path.stem in bundled() else path


def save(foe: Foe) -> str:
    """Returns its id, which a foe without one is given. Raises `Unreadable` or `OSError`."""
    data = foe_file.encode(foe)
    foe_file.decode(data)
    own_folder().mkdir(parents=True, exist_ok=True)
    path = (own_file(foe.id) or own_folder() / f"{foe.id}{SUFFIX}") if foe.id else _new_file(foe.name)
    if path.exists():
        try:
            foe_file.read(path)
        except Unreadable:  # somebody's unfinished work
            set_aside(path.stem)
    write_atomically(path, data)
    return path.stem


def character(foe: Foe, at: int = 0) -> Character:
    """Ready to fight, so many yards from the pack."""
    is_garou = foe.creature is Creature.GAROU
    sheet = Sheet(
        name=foe.name,
        description=foe.text,
        creature=foe.creature,
        breed=foe.breed,
        auspice=foe.auspice,
        rank=foe.rank if is_garou else 0,
        primal_instinct=foe.primal_instinct,
        permanent_rage=foe.rage,
        permanent_willpower=foe.willpower,
        permanent_gnosis=foe.gnosis,
        traits={id: Trait(dots) for id, dots in foe.traits.items()},
        house_rules=HouseRules(health_boxes=foe.health),
    )
    ready = rested(with_items(sheet, *foe_file.items(foe))).hero
    fighter = Fighter(
        side=Side.FOES,
        tactic=foe.tactic,
        flees_at=foe.flees_at,
        fallen_to_the_wyrm=foe.fallen_to_the_wyrm,
        at=at,
    )
    form = (foe.form or ready.status.form) if is_garou else Form.HOMID
    return Character(ready.sheet, structs.replace(ready.status, fighter=fighter, form=form))
