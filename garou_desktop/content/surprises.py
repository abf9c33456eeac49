"""The tables that a random character is drawn from."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from garou_desktop.content import packs
from garou_desktop.content.translated import translated
from garou_desktop.content.validating import convert
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr_as
from garou_desktop.core.messages import named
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
    return {path.stem: convert(packs.values_in(path), SurpriseTables)}


@cache
def surprise_tables() -> SurpriseTables:
    return packs.load("surprise.toml", _read).entries["surprise"]


def _in_words(table: str, text: str) -> str:
    return translated(named("surprise", table, text))


def deed_name(deed: str, ending: str) -> str:
    """This and the two below put what was drawn into the player's language."""
    # Translators: a Garou's name, such as "Breaks-the-Storm". Each half is translated under "surprise/".
    return tr_as(
        "deed name", "{deed}-{ending}", deed=_in_words("deed", deed), ending=_in_words("deed_ending", ending)
    )


def concept(manner: str, calling: str) -> str:
    # Translators: a character's concept, such as "Sly bike courier". Its first letter is made a capital.
    text = tr_as(
        "concept",
        "{manner} {calling}",
        manner=_in_words("concept", manner),
        calling=_in_words("concept", calling),
    )
    return text[:1].upper() + text[1:]


def specialty(text: str) -> str:
    return _in_words("specialty", text)
