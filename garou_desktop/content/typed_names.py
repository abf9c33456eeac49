"""Finds what somebody means by a name, among the entries of every kind."""

import re
from difflib import get_close_matches

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain

_LIKENESS = 0.8  # of a misspelt name to the right one
_NUMBERED = re.compile(r"(.*\S)\s+[x×]?([0-9]{1,2})")


def name_and_number(typed: str) -> tuple[str, int]:
    """Reads "Allies 2" or "Moon Glow x3". The number is 0 where there is none."""
    typed = " ".join(typed.split())
    found = _NUMBERED.fullmatch(typed)
    return (found[1], int(found[2])) if found else (typed, 0)


class NameIndex:
    """Every version of the entries of some kinds. Of two that match as well, the earlier kind comes first."""

    def __init__(self, kinds: tuple[Kind, ...]) -> None:
        versions = (
            each
            for kind in kinds
            for entry in catalogue.entries(kind).values()
            for each in catalogue.versions(entry)
        )
        self._named = [(plain(item.name), plain(item.entry), item) for item in versions]

    def matches(self, name: str, level: int = 0) -> list[Item]:
        """The very name, then names that start so, then those with its words. Failing those, near misses."""
        wanted, words = plain(name), [plain(word) for word in name.split()]
        if not wanted:
            return []

        def place(named: tuple[str, str, Item]) -> tuple[bool, bool, bool]:
            full, entry, item = named
            return (
                wanted not in (full, entry),
                not full.startswith(wanted),
                bool(level) and item.level != level,
            )

        found = [named for named in self._named if all(word in named[0] for word in words)]
        if found:
            return [item for _, _, item in sorted(found, key=place)]
        near = get_close_matches(wanted, {full for full, _, _ in self._named}, cutoff=_LIKENESS)
        return [item for each in near for full, _, item in self._named if full == each]
