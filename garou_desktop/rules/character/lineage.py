"""What breed, auspice and tribe give a character."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.sheet import Sheet, TribalTrait
from garou_desktop.core.terms import Auspice, Breed, Track
from garou_desktop.rules.character.traits import rank_name

STARTING_PRIMAL_INSTINCT = {Breed.HOMID: 2, Breed.METIS: 3, Breed.LUPUS: 4}  # R6
STARTING_GNOSIS = {Breed.HOMID: 1, Breed.METIS: 3, Breed.LUPUS: 5}
STARTING_RAGE = {auspice: rage for rage, auspice in enumerate(Auspice, 1)}  # R16
USUAL_WILLPOWER = 3  # with no tribe, or one of the player's own


class Tribe(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    willpower: int
    trait: TribalTrait  # R5: a suggestion of our own
    about: str = ""
    restricted: tuple[str, ...] = ()  # Backgrounds that need the Storyteller's leave
    discouraged: tuple[str, ...] = ()  # Backgrounds that only freebies buy
    required: dict[str, int] = {}  # the least dots in a Background
    barred: tuple[Breed, ...] = ()


@cache
def tribes() -> dict[str, Tribe]:
    data = msgspec.toml.decode((RESOURCES / "data" / "tribes.toml").read_bytes(), type=dict[str, list[Tribe]])
    return {tribe.name: tribe for tribe in data["tribe"]}


def suggested_trait(tribe: str) -> TribalTrait:
    return tribes()[tribe].trait if tribe in tribes() else TribalTrait()


def tribe_of(sheet: Sheet) -> Tribe:
    """A tribe that isn't listed asks for nothing."""
    return tribes().get(sheet.tribe) or Tribe(sheet.tribe, USUAL_WILLPOWER, TribalTrait())


def starting_tracks(sheet: Sheet) -> dict[Track, int]:
    return {
        Track.RAGE: STARTING_RAGE[sheet.auspice],
        Track.WILLPOWER: tribe_of(sheet).willpower,
        Track.GNOSIS: STARTING_GNOSIS[sheet.breed],
    }


def following_changes(before: Sheet, after: Sheet) -> dict[str, Any]:
    """Values that follow a new breed, auspice or tribe, unless the player has made them their own."""
    changes: dict[str, Any] = {}
    if after.tribe != before.tribe and before.tribal_trait == suggested_trait(before.tribe):
        changes["tribal_trait"] = suggested_trait(after.tribe)
    if after.breed is not before.breed and before.primal_instinct == STARTING_PRIMAL_INSTINCT[before.breed]:
        changes["primal_instinct"] = STARTING_PRIMAL_INSTINCT[after.breed]
    if after.auspice is not before.auspice and before.permanent_rage == STARTING_RAGE[before.auspice]:
        changes["permanent_rage"] = STARTING_RAGE[after.auspice]
    return changes


def describe(sheet: Sheet) -> str:
    """Such as "Homid Ahroun of the Get of Fenris · Cliath"."""
    tribe = f" of the {sheet.tribe}" if sheet.tribe else ""
    return f"{sheet.breed.label} {sheet.auspice.label}{tribe} · {rank_name(sheet.rank)}"
