"""The entries that the picker lists, and how well each answers a search."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum, auto
from itertools import chain
from typing import NamedTuple

from garou_desktop.content import catalogue
from garou_desktop.content.entry_file import Versions
from garou_desktop.core.items import BY_LEVEL, Item, Kind
from garou_desktop.core.language import cache_by_language, in_both
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.text import describing
from garou_desktop.text.describing import describe_item, describe_teacher
from garou_desktop.text.wording import words
from garou_desktop.ui.items import kinds

_NEAR_ENOUGH = 0.75
_ANYONE = Sheet()
_GROUPED_BY_THE_CATALOGUE = (Kind.WEAPON, Kind.ARMOUR, Kind.SCAR)


class Fit(IntEnum):
    """How a search fits an entry, the best first."""

    EXACT = auto()
    PREFIX = auto()
    WORDS = auto()  # each begins a word of the name, in order
    LOOSE = auto()  # in the name, but out of order or inside a word
    EFFECT = auto()
    NEAR = auto()  # a name that may have been mistyped


def _searchable(text: str) -> str:
    """Its words without case or punctuation, each after a space."""
    return " " + " ".join(re.findall(r"[^\W_]+", searchable(text)))


def _squeezed(searchable: str) -> str:
    return searchable.replace(" ", "")


class _Name(NamedTuple):
    text: str  # made searchable
    squeezed: str
    version: int | None  # None is the name that they all share


class Entry:
    """One line of the picker, with its text made ready for searching in the player's language and English."""

    def __init__(self, versions: Versions, pack: str = "") -> None:
        self.versions, self.pack = versions, pack
        self.name = _shared_name(versions)
        self.names = list(dict.fromkeys(chain(*in_both(lambda: _names(versions)))))
        self.all_names = " ".join(name.squeezed for name in self.names)
        told = in_both(lambda: " ".join(text for item in versions for text in _told(item)))
        self.text = _searchable(" ".join((*(name.text for name in self.names), pack, *told)))


def _names(versions: Versions) -> list[_Name]:
    own = {number: kinds.name_of(item) for number, item in enumerate(versions) if item.option}
    texts = {number: _searchable(name) for number, name in ({None: _shared_name(versions)} | own).items()}
    return [_Name(text, _squeezed(text), number) for number, text in texts.items()]


def _shared_name(versions: Versions) -> str:
    """Each version has the entry's name, and then its own in brackets."""
    name = kinds.name_of(versions[0])
    while len(versions) > 1 and " (" in name:
        name = name.rpartition(" (")[0]
        if all(kinds.name_of(item).startswith(f"{name} (") for item in versions):
            break
    return name


def _told(item: Item) -> list[str]:
    teachers = map(describe_teacher, item.sources)
    return [
        describing.about(item),
        item.text,
        describe_item(_ANYONE, item),
        words(item.rite or ""),
        *teachers,
    ]


_entry = cache_by_language(5_000)(Entry)


def entries(kind: Kind) -> list[Entry]:
    """Of the catalogue and the player's packs, in the order in which they are offered."""
    packs = {id: found.pack.name for id, found in catalogue.own(kind).entries.items() if found.pack}
    found = [_entry(versions, packs.get(id, "")) for id, versions in catalogue.every_version(kind).items()]
    if kind in _GROUPED_BY_THE_CATALOGUE:
        return found
    by_level = kind in (*BY_LEVEL, Kind.MERIT, Kind.FLAW)
    return sorted(found, key=lambda entry: (by_level and entry.versions[0].level, searchable(entry.name)))


def unlisted(sheet: Sheet, kind: Kind, listed: Iterable[Entry]) -> list[Entry]:
    """An entry for each thing on the sheet that is a copy of none of those listed."""
    known = {entry.versions[0].entry for entry in listed}
    others = (item for item in sheet.items.values() if item.kind is kind and item.entry not in known)
    return [_entry((item,)) for item in {item.entry or item.name: item for item in others}.values()]


class Hit(NamedTuple):
    entry: Entry
    fit: Fit
    version: int | None = None  # the one that the search names, if it names one


def _fit_of_name(name: _Name, starts: list[str], whole: str) -> Fit | None:
    text, squeezed, _ = name
    if squeezed.startswith(whole):
        return Fit.EXACT if squeezed == whole else Fit.PREFIX
    if not all(start in text for start in starts):
        return Fit.LOOSE if whole in squeezed else None
    rest = iter(text.split())
    in_order = all(any(f" {word}".startswith(start) for word in rest) for start in starts)
    return Fit.WORDS if in_order else Fit.LOOSE


def _hit(entry: Entry, starts: list[str], whole: str) -> Hit | None:
    named = [
        Hit(entry, fit, name.version) for name in entry.names if (fit := _fit_of_name(name, starts, whole))
    ]
    if named:
        return min(named, key=lambda hit: (hit.version is not None, hit.fit))
    return Hit(entry, Fit.EFFECT) if all(start in entry.text for start in starts) else None


def search(listed: list[Entry], query: str) -> list[Hit]:
    """The best first, and otherwise in the order given. An empty search finds everything."""
    starts = [f" {word}" for word in _searchable(query).split()]
    whole = _squeezed("".join(starts))
    if not whole:
        return [Hit(entry, Fit.EFFECT) for entry in listed]
    longest = max(starts, key=len)
    likely = [entry for entry in listed if longest in entry.text or whole in entry.all_names]
    if hits := [hit for entry in likely if (hit := _hit(entry, starts, whole))]:
        return sorted(hits, key=lambda hit: hit.fit)
    by_name = {name.squeezed: entry for entry in listed for name in entry.names if name.version is None}
    near = (by_name[name] for name in get_close_matches(whole, by_name, 3, _NEAR_ENOUGH))
    return [Hit(entry, Fit.NEAR) for entry in dict.fromkeys(near)]
