"""The tables that a random character is drawn from."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from garou_desktop.content import packs
from garou_desktop.content.validating import convert
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Auspice, Breed, Group


class Leaning(Struct, frozen=True, forbid_unknown_fields=True):
    favours: tuple[str, ...]
    concepts: tuple[str, ...]
    leads: tuple[Group, ...] = ()
    deeds: tuple[str, ...] = ()
    suits: dict[Kind, tuple[str, ...]] = {}  # ids of entries


class SurpriseTables(Struct, frozen=True, forbid_unknown_fields=True):
    given_names: tuple[str, ...]
    deed_endings: tuple[str, ...]
    breed: dict[Breed, Leaning]
    auspice: dict[Auspice, Leaning]
    for_anyone: dict[Kind, tuple[str, ...]]  # ids of entries
    clashes: tuple[tuple[str, ...], ...]  # a character has at most one of each group, named as "kind/entry"
    specialties: dict[str, tuple[str, ...]]


def _read(path: Path) -> dict[str, SurpriseTables]:
    return {path.stem: convert(packs.values_in(path), SurpriseTables, "the tables")}


@cache
def surprise_tables() -> SurpriseTables:
    return packs.load("surprise.toml", _read).entries["surprise"]
