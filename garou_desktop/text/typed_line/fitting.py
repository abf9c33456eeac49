"""How well typed words fit a name, in the player's language or in English."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto

from garou_desktop.core.language import in_both
from garou_desktop.core.messages import Words
from garou_desktop.text.typed_line.terms import weighty, words_of
from garou_desktop.text.wording import words


class Fit(IntEnum):
    """The best first."""

    WHOLE = auto()  # they are all of its words
    FROM_THE_START = auto()  # each begins a word of it, and the first begins the first
    ELSEWHERE = auto()


class Name:
    """A title, and other words that find the same thing. The two languages may be mixed in a line."""

    def __init__(self, title: Callable[[], Words], also: Words = "") -> None:
        """`title` is called in each language."""
        titles = in_both(lambda: words_of(title()))
        others = [words_of(way) for said in in_both(lambda: words(also)) for way in said.split(",")]
        ways = [way for way in (*titles, *others) if way]
        self.title = titles[0]
        self.words = [word for way in dict.fromkeys(map(tuple, ways)) for word in way]
        self._wholes = [weighty(way) or way for way in ways]
        self._firsts = {way[0] for way in (*ways, *self._wholes)}

    def fit(self, typed: Sequence[str]) -> Fit | None:
        unused = list(self.words)
        for word in typed:
            if (found := next((each for each in unused if each.startswith(word)), None)) is None:
                return None
            unused.remove(found)
        if (weighty(typed) or list(typed)) in self._wholes:
            return Fit.WHOLE
        starts = any(first.startswith(typed[0]) for first in self._firsts)
        return Fit.FROM_THE_START if starts else Fit.ELSEWHERE

    def extends(self, other: "Name") -> bool:
        """As the Spanish for Melee, "Pelea con Armas", does that for Brawl, "Pelea"."""
        return 0 < len(other.title) < len(self.title) and self.title[: len(other.title)] == other.title
