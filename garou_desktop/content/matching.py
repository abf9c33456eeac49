"""Finds the entry that somebody meant by a name, for imports and for things typed in by hand."""

import re
from functools import lru_cache

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain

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
