"""Finds the entry that somebody meant by a name in any language, for imports and for things typed in."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from garou_desktop.content import catalogue
from garou_desktop.content.lists import other_lineages, tribes
from garou_desktop.content.other_names import articles, other_names, starts_of_rites
from garou_desktop.content.translated import every_language, in_all, in_any, term_name, translated
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import ENGLISH, Language, cache_by_language, current, in_each
from garou_desktop.core.spelling import folded as folded
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Term

_T = TypeVar("_T", bound=Term)

RANKS = {"cub": 0, "cliath": 1, "fostern": 2, "adren": 3, "athro": 4, "elder": 5, "legend": 6}
_NEARLY = 0.85  # a wrong letter in seven

# A sheet with no list of talens has them among these.
_ALSO_HOLDS_TALENS = (Kind.FETISH, Kind.GEAR)
_MAY_HAVE_A_DETAIL = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.GIFT, Kind.FETISH)


def _perhaps(phrases: Iterable[str]) -> str:
    """A pattern for one of them, or none, before another word."""
    longest_first = sorted(map(searchable, phrases), key=len, reverse=True)
    return (
        "(?:(?:" + "|".join(r"\s+".join(map(re.escape, each.split())) for each in longest_first) + r")\s+)?"
    )


@cache_by_language(8192)
def _bare(name: str) -> str:
    """Without the little words that people leave out, as in "Talisman Dedication" for its rite."""
    return folded(_little_words().sub("", searchable(name)))


@cache_by_language(8)
def _little_words() -> re.Pattern[str]:
    article = _perhaps(articles())
    return re.compile(rf"^\s*{article}{_perhaps(starts_of_rites())}{article}")


def _before_detail(name: str) -> str:
    """As in "Phobia (fire)" or "Enemy: the Spiral Kael"."""
    return re.split(r"[(:,\[]| [-–—] ", name, maxsplit=1)[0]


def _name(entry: Item) -> str:
    return translated(entry.wording(entry.name))


def _own_name(entry: Item) -> str:
    """Without any version's words."""
    return _before_detail(_name(entry)) if entry.option else _name(entry)


def _version(entry: Item, name: str, level: int) -> Item | None:
    """The one whose words the name has, or else the one at that level, if the level tells them all apart."""
    versions = catalogue.versions(entry)
    if named := [each for each in versions if not each.option or _option_words(each) in folded(name)]:
        return max(named, key=lambda each: len(_name(each)))
    by_level = {each.level: each for each in versions}
    return by_level.get(level) if len(by_level) == len(versions) else None


def _option_words(version: Item) -> str:
    return folded(_name(version).removeprefix(_own_name(version)))


def entry_meant(
    kind: Kind, name: str, level: int = 0, *, among: Iterable[Language] | None = None
) -> Item | None:
    """Whatever the name's case and punctuation. It may be a talen, though a fetish or gear was asked for."""
    kinds = (kind, Kind.TALEN) if kind in _ALSO_HOLDS_TALENS else (kind,)
    entries = [entry for each in kinds for entry in catalogue.entries(each).values()]

    def meant() -> Item | None:
        wanted = {_bare(name), *([_bare(_before_detail(name))] if kind in _MAY_HAVE_A_DETAIL else [])} - {""}
        for entry in entries:
            if _bare(_own_name(entry)) in wanted or _bare(entry.entry) in wanted:
                return _version(entry, name, level)
        return None

    return in_any(meant, among)


def entry_spellings(entry: Item) -> set[str]:
    """Each `folded` way to write its name, without any version's words."""

    def spellings() -> set[str]:
        name = _own_name(entry)
        return {folded(name), *(start + _bare(name) for start in _starts(entry.kind is Kind.RITE))}

    return set().union(*in_each(every_language(), spellings))


@cache_by_language(16)
def _starts(of_a_rite: bool) -> set[str]:
    rites = starts_of_rites() if of_a_rite else ()
    return {folded(start + article) for start in ("", *rites) for article in ("", *articles())}


def entry_nearly_meant(kind: Kind, name: str, level: int = 0) -> Item | None:
    """For a name that is slightly misspelt. If a level is given, the entry must be of that level."""
    entries = catalogue.entries(kind).values()

    def meant() -> Item | None:
        alike = {_bare(_before_detail(_name(each))): each for each in entries}
        for spelling in get_close_matches(_bare(_before_detail(name)), alike, 3, _NEARLY):
            entry = _version(alike[spelling], name, level)
            if entry and (kind is Kind.BACKGROUND or level in (0, entry.level)):
                return entry
        return None

    return in_any(meant)


def background_begun(name: str) -> Item | None:
    """The Background whose name runs on into a detail, as in "Allies at the docks"."""
    typed, entries = folded(name), catalogue.entries(Kind.BACKGROUND).values()
    return in_any(lambda: next((each for each in entries if typed.startswith(folded(_name(each)))), None))


@cache_by_language(8)
def _tribe_spellings() -> dict[str, str]:
    found: dict[str, str] = {}
    for tribe in (*tribes().values(), *other_lineages().values()):
        names = [translated(tribe.title), tribe.id, *other_names().get(tribe.id, ())]
        if current() is ENGLISH:
            names.append(re.sub("ies$", "y", tribe.name).removesuffix("s"))
        found |= dict.fromkeys(map(folded, names), tribe.id)
    return found


def tribe_spellings() -> dict[str, str]:
    """The ids of the tribes, lost ones too, by each `folded` way to write them."""
    return in_all(_tribe_spellings)


def tribe_meant(name: str) -> str | None:
    """The id of a tribe named in the singular or the plural. `lists.name_for` gives its name."""
    typed = searchable(name)
    return in_any(lambda: _tribe_spellings().get(folded(re.sub(rf"^\s*{_perhaps(articles())}", "", typed))))


@cache_by_language(64)
def _term_spellings(terms: tuple[_T, ...], kinds: tuple[type, ...]) -> dict[str, _T]:
    """The kinds are only a key, since the breed Homid equals the form."""
    names = ((term, (term.value, term_name(term), *other_names().get(term, ()))) for term in terms)
    return {folded(name): term for term, spellings in names for name in spellings}


def term_spellings(terms: Iterable[_T]) -> dict[str, _T]:
    """Breeds, auspices, forms or other terms, by each `folded` way to write them."""
    listed = tuple(terms)
    return in_all(lambda: _term_spellings(listed, tuple(map(type, listed))))


def term_meant(terms: Iterable[_T], name: str) -> _T | None:
    """As in `term_meant(Auspice, "Half Moon")`."""
    listed, typed = tuple(terms), folded(name)
    return in_any(lambda: _term_spellings(listed, tuple(map(type, listed))).get(typed)) if typed else None


def _rank_spellings() -> dict[str, int]:
    title = current().translations.pgettext
    return {folded(title(f"rank.{rank}", name.capitalize())): rank for name, rank in RANKS.items()}


def rank_spellings() -> dict[str, int]:
    """The Ranks by each `folded` title. `RANKS` has the English ones alone."""
    return in_all(_rank_spellings)


def rank_meant(name: str) -> int | None:
    """Of a title or a number."""
    word = folded(name)
    return int(word) if re.fullmatch("[0-9]{1,2}", word) else in_any(lambda: _rank_spellings().get(word))


def nearest_spelling(name: str, spellings: Iterable[str]) -> str | None:
    """The one of these `folded` spellings that a slightly misspelt name is meant for."""
    return next(iter(get_close_matches(folded(name), list(spellings), 1, 0.8)), None)
