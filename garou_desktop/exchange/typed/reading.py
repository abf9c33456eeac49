"""Reads a whole text line by line, and keeps track of the heading that each line is under."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_DOTS, MAX_TEXT
from garou_desktop.core.progress import counted
from garou_desktop.exchange.typed import layout, lexicon, our_export, spreadsheet
from garou_desktop.exchange.typed.layout import Line
from garou_desktop.exchange.typed.lines import read_line
from garou_desktop.exchange.typed.markup import bare
from garou_desktop.exchange.typed.scan import LINEAGE, Fact, Names, Place, Scan
from garou_desktop.exchange.typed.tokens import Sort, Style, style_of, tokens_of
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.storage.codec import Unreadable

MAX_CHARACTERS, MAX_LINES = 100_000, 10_000
MAX_MARKS = 6_000  # ratings, brackets and punctuation: unlike words, each may begin something to work out
MAX_EXPORT_CHARACTERS = MAX_TEXT  # our own export may hold a whole chronicle, which is quick to pass over
_LONE = frozenset(LINEAGE.values())
_RATED_BELOW = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW)
_STRAY_WORDS = 3  # for each thing found, on a line that is not prose


class Unread(NamedTuple):
    line: Line
    scan: Scan | None = None
    is_above_ratings: bool = False


@dataclass
class Findings:
    style: Style
    sure: list[Fact] = field(default_factory=list)  # from lines that were wholly understood
    doubtful: list[Fact] = field(default_factory=list)  # from the rest; the sure ones overrule them
    unread: list[Unread] = field(default_factory=list)
    other_games: list[Fact] = field(default_factory=list)


def _believed(scan: Scan) -> list[Fact]:
    """Of a line that was only partly understood: nothing, if it is prose that happens to name something.

    Prose that names a breed, an auspice and a tribe together is believed in those.
    """
    lone = [each for each in scan.facts if each.role in _LONE]
    roles = {each.role for each in lone}
    facts = [each for each in scan.facts if len(roles) > 1 or each.role not in _LONE]
    began_well = not scan.is_a(scan.missed[0], Sort.WORD) or scan.missed[0] > 1
    if began_well or len(scan.missed) <= _STRAY_WORDS * len(facts):
        return facts
    return lone if roles >= {Role.BREED, Role.AUSPICE, Role.TRIBE} else []


def _subject(fact: Fact) -> tuple[Role, str]:
    """What it tells of."""
    return fact.role, fact.text if fact.role is Role.LIST else fact.key


class _Reader:
    def __init__(self, style: Style, names: Names) -> None:
        self.style, self.names, self.found = style, names, Findings(style)
        self.place = Place()
        self.is_double_spaced = False
        self._given: set[tuple[Role, str]] = set()
        self._prose: list[str] = []
        self._prose_is_inline = self._list_is_inline = self._after_blank = self._has_ratings = False
        self._last_entry: Fact | None = None  # if the line above ended with one
        self._entry_indent: int | None = None  # of that line, unless it had the heading too

    def _scan(self, line: Line, place: Place) -> Scan:
        return read_line(Scan(line.bare.text, self.style, self.names, replace(place)))

    def _is_news(self, scan: Scan, line: Line) -> bool:
        """Whether a line ends the prose above it: it is a heading, or it gives something not yet given."""
        if self.style.is_ours:
            return False
        facts = [each for each in scan.facts if each.role not in _LONE]
        is_new = any(_subject(each) not in self._given for each in facts)
        opens = (scan.has_heading or scan.place.tally) and not scan.missed
        if self.place.is_worked_out and not opens:
            return is_new and not scan.missed and not any(each.role is Role.SPECIALTY for each in facts)
        is_mostly_read = not scan.missed or (scan.missed[0] > 1 and len(scan.missed) <= len(facts))
        return bool(opens or (is_new and is_mostly_read) or (line.bare.is_heading and self.place.prose))

    def end_prose(self) -> None:
        if self.place.prose:
            self.found.sure.append(Fact(Role.PROSE, self.place.prose, "\n".join(self._prose)))
        self.place, self._prose = Place(), []

    def _goes_on(self, line: Line) -> bool:
        """Whether the line belongs to the prose, or the table of forms, above it."""
        if self.style.is_ours:
            ends = self._after_blank and line.bare.text in our_export.marks(self.style.language).last_headings
        else:
            ends = (self._after_blank and self._prose_is_inline) or self._is_news(
                self._scan(line, Place()), line
            )
        if ends and (self.place.prose or not line.bare.is_heading or self._scan(line, Place()).has_heading):
            self.end_prose()
            return False
        if self.place.prose:
            self._prose += line.typed if self.style.is_ours else [bare(each).text for each in line.typed]
        else:
            self.found.unread.append(Unread(line))
        return True

    def _in_its_place(self, line: Line) -> Scan:
        """An unknown name with no level is no entry if it is a heading, or if it stands apart from the list.

        It stands apart after a blank line, under a list that was all on one line, or if only it is described.
        """
        if self.style.is_ours:
            return self._scan(line, Place() if self._after_blank and line.bare.text.isupper() else self.place)
        scan = self._scan(line, self.place)
        entries = [each for each in scan.facts if each.role is Role.LIST]
        if not entries or scan.has_heading or not self.place.lists:
            return scan
        first = Scan(entries[0].text, self.style, self.names)
        if entries[0].number or entries[0].changes or first.entry(0, self.place.kinds):
            return scan
        is_a_heading = line.bare.is_heading or line.bare.text.endswith(":")
        is_parted = self._after_blank and not self.is_double_spaced
        is_unlike = bool(entries[0].note) and not (self._last_entry and self._last_entry.note)
        is_apart = is_parted or is_unlike or self._list_is_inline
        is_adrift = is_apart and not self.place.is_fresh and not line.bare.is_bulleted
        return self._scan(line, Place()) if is_a_heading or is_adrift else scan

    def _rates_last_entry(self, scan: Scan) -> bool:
        """As "rating: 3" or "background1_value: 3" does. Among Gifts, "Level 2" is a subheading instead."""
        entry, last = self._last_entry, len(scan.tokens) - 1
        if not entry or entry.number or entry.key not in _RATED_BELOW or self.style.is_ours:
            return False
        label = 2 if scan.phrase(0).plays(Role.LIST) and scan.is_a(1, Sort.NUMBER) else 0
        if not (last == label + 2 and scan.phrase(label).plays(Role.RATING) and scan[last].values):
            return False
        entry.number = scan[last].values[0]
        return True

    def _describes_last_entry(self, line: Line, scan: Scan) -> bool:
        """A line that is set in further than the entry above it, and is no entry itself."""
        entry = self._last_entry
        if not entry or self._entry_indent is None or line.indent <= self._entry_indent or self.style.is_ours:
            return False
        first = scan.past(0, Sort.COMMA, Sort.GAP)
        if not scan.missed and not scan.facts and scan.place.level != self.place.level:
            entry.number = scan.place.level
        elif scan.entry(first, self.place.kinds) or (scan.has_heading and not scan.place.prose):
            return False
        else:
            entry.note = f"{entry.note}\n{line.bare.text}".strip()
        return True

    def _may_be_of_another(self, fact: Fact, scan: Scan) -> bool:
        """As a Gnosis under a fetish may, or the name in "Character Creation, day 3"."""
        if fact.key == "permanent_gnosis":
            return Kind.FETISH in self.place.kinds and len(scan.facts) == 1
        return fact.role in _LONE or (fact.key == "name" and bool(scan.missed))

    def _keep(self, line: Line, scan: Scan) -> None:
        facts = _believed(scan) if scan.missed else scan.facts
        is_sure = not scan.missed or (scan.missed[0] > 1 and not any(each.role in _LONE for each in facts))
        for fact in facts:
            if fact.role is Role.PROSE:
                self._prose, self._prose_is_inline = [fact.text], bool(fact.number)
            else:
                is_doubtful = not is_sure or self._may_be_of_another(fact, scan)
                (self.found.doubtful if is_doubtful else self.found.sure).append(fact)
                self._given.add(_subject(fact))
        if scan.missed:
            self.found.unread.append(Unread(line, scan, not self._has_ratings))
        self._has_ratings |= any(each.role in (Role.TRAIT, Role.TALLY) for each in facts)
        if scan.has_heading:
            self._list_is_inline = any(each.role is Role.LIST for each in facts)
        self._last_entry = facts[-1] if facts and facts[-1].role is Role.LIST else None
        self._entry_indent = None if scan.has_heading else line.indent
        if facts or not scan.missed or scan.has_heading:
            self.place = scan.place
        elif line.bare.is_heading or (line.bare.text.endswith(":") and not scan.place.lists):
            self.place = Place()
        if any(each.role is Role.LIST for each in facts) and scan.set_level:
            self.place.level = 0  # it was only this line's

    def read(self, line: Line) -> None:
        if not line.bare.text:
            self._prose += [""] * bool(self.place.prose)
        elif not ((self.place.prose or self.place.is_worked_out) and self._goes_on(line)):
            scan = self._in_its_place(line)
            self.found.other_games += scan.other_games
            if not (self._rates_last_entry(scan) or self._describes_last_entry(line, scan)):
                self._keep(line, scan)
        self._after_blank = not line.bare.text


def _style(lines: list[Line]) -> Style:
    texts = [line.bare.text for line in lines]
    out_of_ten = sum(len(re.findall(rf"(?<![/\d])\d ?/ ?{MAX_DOTS}\b", text)) for text in texts)
    language = lexicon.language_of("\n".join(texts))
    return style_of(texts)._replace(scale=MAX_DOTS if out_of_ten > 1 else None, language=language)


def _refuse_too_many_marks(lines: list[Line], style: Style) -> None:
    marks = sum(
        each.sort is not Sort.WORD for line in counted(lines) for each in tokens_of(line.bare.text, style)
    )
    if marks > MAX_MARKS:
        raise Unreadable(
            tr(
                "it has more than the limit of {limit:,} numbers and punctuation marks for a typed sheet",
                limit=MAX_MARKS,
            )
        )


def findings(text: str) -> Findings:
    """Raises `Unreadable` past a limit."""
    exported_in = our_export.language_of(text[:MAX_CHARACTERS].splitlines())
    is_ours = exported_in is not None
    if len(text) > (limit := MAX_EXPORT_CHARACTERS if is_ours else MAX_CHARACTERS):
        raise Unreadable(
            tr("it is longer than the limit of {limit:,} characters for a typed sheet", limit=limit)
        )
    typed = text.removeprefix("\ufeff").encode(errors="replace").decode().splitlines()
    if len(typed) > MAX_LINES:
        raise Unreadable(
            tr("it has more than the limit of {limit:,} lines for a typed sheet", limit=MAX_LINES)
        )
    names = Names()
    lines = layout.bared(typed if is_ours else spreadsheet.as_typed(typed), is_ours=is_ours)
    reader = _Reader(Style(is_ours=True, language=exported_in) if exported_in else _style(lines), names)
    if is_ours:
        lines = _past_our_title(lines, reader)
    else:
        _refuse_too_many_marks(lines, reader.style)
        reader.is_double_spaced = not any(
            above.bare.text and below.bare.text for above, below in pairwise(lines)
        )
    for line in counted(list(layout.arranged(lines, reader.style, names))):
        reader.read(line)
    reader.end_prose()
    return reader.found


def _past_our_title(lines: list[Line], reader: _Reader) -> list[Line]:
    """Our export opens with the name, which may be any words, over "Homid Ahroun of the Fianna · Cliath"."""
    marks = our_export.marks(reader.style.language)
    for at, line in enumerate(lines[1:], 1):
        if found := our_export.lineage_in(line.bare.text, reader.style.language):
            name = lines[at - 1].bare.text
            values = {"name": "" if name == marks.unnamed else name} | found
            reader.found.sure += [Fact(Role.FIELD, key, text) for key, text in values.items()]
            reader.found.unread += [Unread(each) for each in lines[: at - 1] if each.bare.text]
            return lines[at + 1 :]
        if line.bare.text == marks.standing:
            break
    return lines
