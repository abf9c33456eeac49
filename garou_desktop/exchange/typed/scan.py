"""One line as it is being read: where the reader stands, and what it has found."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from garou_desktop.content import catalogue, matching
from garou_desktop.content.translated import every_language
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import ENGLISH, Language
from garou_desktop.core.terms import Group
from garou_desktop.exchange.typed.lexicon import meanings
from garou_desktop.exchange.typed.tokens import Sort, Style, Token, tokens_of
from garou_desktop.exchange.typed.vocabulary import Role

LONGEST_NAME = 12  # words
LONGEST_CELL = 200  # tokens: a value or a description that is any longer takes the rest of its line
SEPARATORS = (Sort.LINK, Sort.GAP, Sort.COMMA)
LINEAGE = {"breed": Role.BREED, "auspice": Role.AUSPICE, "tribe": Role.TRIBE, "rank": Role.RANK}
RATED = (Role.TRAIT, Role.OLDER_ABILITY, Role.TALLY, Role.BACKGROUND)
HEADINGS = (Role.HEADING, Role.LIST, Role.PROSE, Role.HEALTH)
LABELS = (*RATED, *HEADINGS, Role.FIELD, Role.LOOKS, Role.NO_PLACE, Role.OTHER_GAME)


@dataclass
class Fact:
    role: Role
    key: str  # a field, a trait's id or name, a key of `Transcript.number`, or a kind of item
    text: str = ""  # a field's value, a specialty, or an item's name
    number: int | None = None
    note: str = ""
    group: Group = Group.TALENTS
    changes: dict[str, Any] = field(default_factory=dict)  # to an item
    remark: str = ""  # what had to be assumed, for the report


@dataclass
class Place:
    """What the headings above a line say that it holds."""

    groups: tuple[Group, ...] = ()
    lists: tuple[tuple[Kind, ...], ...] = ()  # side by side: the kinds in each, its own first
    last_group: Group = Group.TALENTS  # of the last Ability that was known
    level: int = 0
    is_fresh: bool = True  # nothing has been listed under the heading yet
    tally: str = ""
    columns: tuple[str, ...] = ()  # qualifiers, from the head of a table
    renown: str = ""  # the qualifier, under "Temporary Renown"
    prose: str = ""  # the sheet's text that takes the lines
    is_worked_out: bool = False  # as a table of the forms is

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kinds in self.lists for kind in kinds)


@lru_cache(maxsize=1)
def _kinds_by_spelling(
    names: tuple[tuple[Kind, str, str, str], ...], languages: tuple[Language, ...]
) -> dict[str, list[Kind]]:
    """This takes longer than reading a sheet, so it is kept until the catalogue or the languages change."""
    found: dict[str, list[Kind]] = {}
    for kind, name, entry, option in names:
        for spelling in matching.entry_spellings(Item(kind, name, entry=entry, option=option)):
            found.setdefault(spelling, []).append(kind)
    return found


class Names:
    """The catalogue's names, read once for a sheet."""

    @cached_property
    def kinds(self) -> dict[str, list[Kind]]:
        """By each `folded` way to write one."""
        entries = (each for kind in Kind for each in catalogue.entries(kind).values())
        names = tuple((each.kind, each.name, each.entry, each.option) for each in entries)
        return _kinds_by_spelling(names, tuple(every_language()))

    def has_versions(self, kind: Kind, name: str) -> bool:
        """Whether words in brackets after the name choose among its versions."""
        entry = matching.entry_meant(kind, name)
        return entry is None or bool(entry.option)


class Phrase(NamedTuple):
    roles: dict[Role, str]
    end: int

    def plays(self, *roles: Role) -> bool:
        return bool(self.roles) and not self.roles.keys().isdisjoint(roles)


class Scan:
    def __init__(self, text: str, style: Style, names: Names, place: Place | None = None) -> None:
        self.text, self.style, self.names, self.place = text, style, names, place or Place()
        self.tokens = tokens_of(text, style)
        self._end = Token(Sort.END, "", len(text))
        self.at = 0
        self.facts: list[Fact] = []
        self.missed: list[int] = []  # the tokens that were not understood
        self.carried: Token | None = None  # a rating that stands before its name
        self.other_games: list[Fact] = []
        self.has_heading = self.set_level = False
        self.cells = 0  # how many traits have been named on this line
        self._phrases: dict[int, Phrase] = {}

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else self._end

    def is_a(self, at: int, *sorts: Sort) -> bool:
        return (self.tokens[at].sort if 0 <= at < len(self.tokens) else Sort.END) in sorts

    def past(self, at: int, *sorts: Sort) -> int:
        """The next token of none of these sorts, looking no further than a name is long."""
        stop = at + LONGEST_NAME
        while at < stop and self[at].sort in sorts:
            at += 1
        return at

    def source(self, start: int, end: int) -> str:
        """As it was typed, with any quotation marks and full stops that cling to it."""
        if end <= start:
            return ""
        left, right = self[start].start, self[end].start
        if left and self.text[left - 1] in "\"“«'‘." and left > self[start - 1].end:
            left -= 1
        return self.text[left:right].strip()

    def _spellings(self, at: int) -> list[tuple[str, int]]:
        """Of the words from here, taken together: the longest first, each with its end."""
        spelling, found = "", []
        for end in range(at, self.past(at, Sort.WORD)):
            spelling += self.tokens[end].text
            found.append((spelling, end + 1))
        return found[::-1]

    def phrase(self, at: int) -> Phrase:
        """The longest that the vocabulary has."""
        if at not in self._phrases:
            known = meanings(self.style.language)
            found = (Phrase(known[each], end) for each, end in self._spellings(at) if each in known)
            self._phrases[at] = next(found, Phrase({}, at))
        return self._phrases[at]

    def entry(self, at: int, kinds: tuple[Kind, ...]) -> tuple[Kind, int] | None:
        """The kind and the end of the longest name that the catalogue has among these kinds."""
        for spelling, end in self._spellings(at) if kinds else ():
            held = self.names.kinds.get(spelling, ())
            if kind := next((kind for kind in kinds if kind in held), None):
                return kind, end
        return None

    def past_little_words(self, at: int) -> int:
        """Other languages join with them what English puts side by side, as in "2 de Gloria"."""
        phrase = self.phrase(at)
        return phrase.end if self.style.language is not ENGLISH and phrase.plays(Role.FILLER) else at

    def inside(self, at: int) -> "Scan":
        """Of an aside."""
        return Scan(self[at].text[1:-1].strip(), self.style, self.names)

    def rating(self, at: int) -> Token | None:
        """A number or dots, in brackets or not."""
        if not self.is_a(at, Sort.ASIDE):
            return self[at] if self[at].values else None
        inside = self.inside(at)
        if len(inside.tokens) == 1 and inside[0].values:
            return inside[0]
        words_after = inside.phrase(1)
        is_counted = words_after.plays(Role.LEVEL) and inside.is_a(words_after.end, Sort.END)
        return inside[0] if inside[0].values and is_counted else None

    def is_label(self, at: int) -> bool:
        """Whether a known word stands here with a colon, or a rating, after it."""
        phrase = self.phrase(at)
        if phrase.plays(*RATED, Role.OTHER_GAME) or phrase.roles.get(Role.FIELD) == "rank":
            return self.is_a(phrase.end, Sort.LINK) or bool(self.rating(self.past(phrase.end, Sort.GAP)))
        return phrase.plays(*LABELS) and self.is_a(phrase.end, Sort.LINK)

    def is_capitalised(self, at: int) -> bool:
        return self.is_a(at, Sort.WORD) and not self.text[self[at].start].islower()

    @property
    def is_mid_sentence(self) -> bool:
        """Whether the word before this one was not understood."""
        return bool(self.missed) and self.missed[-1] == self.at - 1 and self.is_a(self.at - 1, Sort.WORD)

    @property
    def only_headings(self) -> bool:
        """Whether the line has had headings so far, and nothing under them."""
        is_under_one = self.is_a(self.at - 1, Sort.LINK) and not self.text.endswith(":")
        return self.has_heading and not (self.facts or self.cells or is_under_one)

    def found(self, end: int, *facts: Fact) -> bool:
        """Moves on to `end`. It is always true, for a reader to return."""
        self.at, self.carried = end, None
        self.facts += facts
        return True

    def leave_lists(self) -> None:
        self.place.lists, self.place.level = (), 0
