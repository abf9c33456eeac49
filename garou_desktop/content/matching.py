"""Finds the entry that somebody meant by a name, for imports and for things typed in by hand."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import TypeVar

from garou_desktop.content import catalogue
from garou_desktop.content.lists import other_lineages, tribes
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain, searchable
from garou_desktop.core.terms import Term

_T = TypeVar("_T", bound=Term)

RANKS = {"cub": 0, "cliath": 1, "fostern": 2, "adren": 3, "athro": 4, "elder": 5, "legend": 6}
# What else people call a breed, an auspice, a form or a tribe.
OTHER_NAMES = {
    "homid": ("human", "human born", "hominid"),
    "metis": ("crinos born",),
    "lupus": ("wolf", "wolf born"),
    "ragabash": ("new moon", "no moon"),
    "theurge": ("crescent moon",),
    "philodox": ("half moon",),
    "galliard": ("gibbous moon",),
    "ahroun": ("full moon",),
    "children_of_gaia": ("child of Gaia", "CoG"),
    "get_of_fenris": ("Get", "Fenrir", "GoF"),
    "black_spiral_dancers": ("Black Spiral", "Black Spirals", "BSD"),
}
_NEARLY = 0.85  # a wrong letter in seven

# A sheet with no list of talens has them among these.
_ALSO_HOLDS_TALENS = (Kind.FETISH, Kind.GEAR)
_MAY_HAVE_A_DETAIL = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.GIFT, Kind.FETISH)


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    """Without the little words that people leave out, as in "Talisman Dedication" for its rite."""
    return plain(re.sub(r"^\s*(the\s+)?(rite\s+of\s+)?(the\s+)?", "", name, flags=re.IGNORECASE))


def _before_detail(name: str) -> str:
    """As in "Phobia (fire)" or "Enemy: the Spiral Kael"."""
    return re.split(r"[(:,\[]| [-–—] ", name, maxsplit=1)[0]


def _version(entry: Item, name: str, level: int) -> Item | None:
    """The one whose words the name has, or else the one at that level, if the level tells them all apart."""
    versions = catalogue.versions(entry)
    if named := [each for each in versions if not each.option or _option_words(each) in plain(name)]:
        return max(named, key=lambda each: len(each.name))
    by_level = {each.level: each for each in versions}
    return by_level.get(level) if len(by_level) == len(versions) else None


def _option_words(version: Item) -> str:
    return plain(version.name.removeprefix(_before_detail(version.name)))


def entry_meant(kind: Kind, name: str, level: int = 0) -> Item | None:
    """Whatever the name's case and punctuation. It may be a talen, though a fetish or gear was asked for."""
    wanted = {_bare(name), *([_bare(_before_detail(name))] if kind in _MAY_HAVE_A_DETAIL else [])} - {""}
    for each_kind in (kind, Kind.TALEN) if kind in _ALSO_HOLDS_TALENS else (kind,):
        for entry in catalogue.entries(each_kind).values():
            own_name = _before_detail(entry.name) if entry.option else entry.name
            if _bare(own_name) in wanted or _bare(entry.entry) in wanted:
                return _version(entry, name, level)
    return None


def entry_spellings(entry: Item) -> set[str]:
    """Each `plain` way to write its name, without any version's words."""
    name = _before_detail(entry.name) if entry.option else entry.name
    short = _bare(name)
    longer = ("the", "riteof", "riteofthe") if entry.kind is Kind.RITE else ("the",)
    return {folded(name), short, *(start + short for start in longer)}


def entry_nearly_meant(kind: Kind, name: str, level: int = 0) -> Item | None:
    """For a name that is slightly misspelt. If a level is given, the entry must be of that level."""
    alike = {_bare(_before_detail(each.name)): each for each in catalogue.entries(kind).values()}
    for spelling in get_close_matches(_bare(_before_detail(name)), alike, 3, _NEARLY):
        entry = _version(alike[spelling], name, level)
        if entry and (kind is Kind.BACKGROUND or level in (0, entry.level)):
            return entry
    return None


def background_begun(name: str) -> Item | None:
    """The Background whose name runs on into a detail, as in "Allies at the docks"."""
    entries = catalogue.entries(Kind.BACKGROUND).values()
    return next((each for each in entries if plain(name).startswith(plain(each.name))), None)


def folded(name: str) -> str:
    """A name as it is looked up: `plain`, and without its accents."""
    return plain(searchable(name))


@cache
def tribe_spellings() -> dict[str, str]:
    """The ids of the tribes, lost ones too, by each `plain` way to write them."""
    found: dict[str, str] = {}
    for id in (*tribes(), *other_lineages()):
        plural = plain((tribes().get(id) or other_lineages()[id]).name)
        singular = re.sub("ies$", "y", plural).removesuffix("s")
        found |= dict.fromkeys((plural, singular, plain(id), *map(plain, OTHER_NAMES.get(id, ()))), id)
    return found


def tribe_meant(name: str) -> str | None:
    """The id of a tribe named in the singular or the plural. `lists.name_for` gives its name."""
    return tribe_spellings().get(folded(re.sub(r"(?i)^\s*the\s", "", name)))


def term_spellings(terms: Iterable[_T]) -> dict[str, _T]:
    """Breeds, auspices, forms or other terms, by each `plain` way to write them."""
    return {plain(name): term for term in terms for name in (term.value, *OTHER_NAMES.get(term, ()))}


def term_meant(terms: Iterable[_T], name: str) -> _T | None:
    """As in `term_meant(Auspice, "Half Moon")`."""
    return term_spellings(terms).get(folded(name))


def rank_meant(name: str) -> int | None:
    """Of a title or a number."""
    word = folded(name)
    return int(word) if re.fullmatch("[0-9]{1,2}", word) else RANKS.get(word)


def nearest_spelling(name: str, spellings: Iterable[str]) -> str | None:
    """The one of these `plain` spellings that a slightly misspelt name is meant for."""
    return next(iter(get_close_matches(folded(name), list(spellings), 1, 0.8)), None)
