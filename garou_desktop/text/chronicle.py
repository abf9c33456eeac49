"""The chronicle in words, and a search of it."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.events import Prose
from garou_desktop.core.messages import say
from garou_desktop.core.prose import prose_in
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Renown
from garou_desktop.rules.chronicle.writing import deeds_of, experience_of
from garou_desktop.text.wording import capitalised, sentence, words

STORY_TEXTS = (Prose.DESCRIPTION, Prose.HISTORY, Prose.NOTES)
_BEFORE, _AFTER = 30, 160  # characters around a word that was found
_Dated = TypeVar("_Dated", Evening, DeedRow)


class Section(Enum):
    EVENINGS = auto()
    PEOPLE = auto()
    RENOWN = auto()
    STORY = auto()


class Passage(NamedTuple):
    """Something written in the chronicle, and where."""

    section: Section
    key: str
    title: str
    day: str
    text: str


def by_date(records: Mapping[str, _Dated]) -> dict[str, _Dated]:
    """Oldest first."""
    return dict(sorted(records.items(), key=lambda keyed: keyed[1].day))


def by_name(people: Mapping[str, Person]) -> dict[str, Person]:
    return dict(sorted(people.items(), key=lambda keyed: searchable(keyed[1].name)))


def evening_title(evening: Evening) -> str:
    return words(evening.title.strip() or (say("an_evening") if evening.closed else say("this_evening")))


def person_name(person: Person) -> str:
    return words(person.name.strip() or say("someone_unnamed"))


def deed_name(row: DeedRow) -> str:
    return words(row.text or say("unnamed_deed"))


def deed_worth(row: DeedRow) -> str:
    """Such as "+2 Honor, +1 Wisdom"."""
    things = [say("renown_change", amount=n, kind=kind) for kind in Renown if (n := getattr(row, kind))]
    if row.rank_lost:
        things.append(say("a_rank_lost"))
    return sentence("list", things=things or [say("no_renown")])


def deed_line(row: DeedRow) -> str:
    return sentence("deed_and_worth", deed=deed_name(row), worth=deed_worth(row))


def awards(sheet: Sheet, key: str) -> list[str]:
    """The XP and the deeds of a closed evening."""
    deeds = deeds_of(sheet, key, sheet.evenings[key]).values()
    return [sentence("experience_awarded", points=experience_of(sheet, key)), *map(deed_line, deeds)]


def _passages(sheet: Sheet) -> Iterator[Passage]:
    for key, person in by_name(sheet.people).items():
        yield Passage(Section.PEOPLE, key, person_name(person), person.day.isoformat(), person.notes)
    for key, evening in reversed(by_date(sheet.evenings).items()):
        yield Passage(Section.EVENINGS, key, evening_title(evening), evening.day.isoformat(), evening.notes)
    for key, row in reversed(by_date(sheet.deeds).items()):
        yield Passage(Section.RENOWN, key, deed_name(row), row.day.isoformat(), deed_worth(row))
    for of in STORY_TEXTS:
        if text := prose_in(sheet, of):
            yield Passage(Section.STORY, of.value, capitalised(say(f"field.{of}")), "", text)


def opening(text: str) -> str:
    """How a text begins, on one line."""
    return " ".join(text[:_AFTER].split())


def _excerpt(text: str, wanted: list[str]) -> str:
    found = re.search("|".join(map(re.escape, wanted)), text, re.IGNORECASE)
    at = found.start() if found else 0
    if at <= _BEFORE:
        return opening(text)
    start = text.find(" ", at - _BEFORE, at) + 1 or at
    return "…" + opening(text[start:])


def search(sheet: Sheet, typed: str) -> Iterator[Passage]:
    """The passages that hold every word typed, each cut down to where the first of them stands."""
    wanted = typed.split()
    for passage in _passages(sheet) if wanted else ():
        held = searchable(f"{passage.title}\n{passage.day}\n{passage.text}")
        if all(searchable(word) in held for word in wanted):
            yield passage._replace(text=_excerpt(passage.text, wanted))
