"""The files that keep a character's practice fight and their record."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import asdict, replace

from garou_desktop.core.events import SheetSet, TraitSet
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.sheet import Sheet
from garou_desktop.practice import record, resuming
from garou_desktop.practice.record import Owner, Record
from garou_desktop.storage import fights
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile

_IDENTITY = ("name", "breed", "auspice", "tribe")


class NoRecord(Exception):
    """The file of a record is there, but does not read. The message is for the player."""


class FightFile(CharacterFile):
    def load(self) -> Journal:
        journal = super().load()
        resuming.check(journal)
        return journal

    def save(self, journal: Journal) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        super().save(journal)

    def is_intact(self) -> bool:
        """Any fight will do. It has no lock, and two apps would otherwise take turns to write it for ever."""
        return self.data is None or os.path.lexists(self.path)


def _marks(sheet: Sheet, *, dots: bool) -> set[object]:
    """What tells one character from another."""
    return {*((field, getattr(sheet, field)) for field in _IDENTITY), *(sheet.traits.items() if dots else ())}


def _marks_ever_had(character: Journal) -> set[object]:
    marks = _marks(character.states[0].hero.sheet, dots=True)
    for event in (event for entry in character.entries for event in entry.events):
        if isinstance(event, SheetSet):
            marks |= {(field, event.values[field]) for field in _IDENTITY if field in event.values}
            marks |= set(event.values.get("traits", {}).items())
        elif isinstance(event, TraitSet):
            marks.add((event.id, event.trait))
    return marks


def _adopt_a_stray(place: Path, is_theirs: Callable[[Path], bool]) -> None:
    """The fight or record of a character whose file was renamed by hand. Raises `OSError`."""
    for path in fights.strays(place.suffix):
        with suppress(Unreadable):
            if is_theirs(path):
                path.rename(place)
                return


def _marks_in_fight(path: Path) -> set[object]:
    return _marks(FightFile(path).load().states[0].hero.sheet, dots=True)


def _is_theirs(fight: Journal, marks: set[object]) -> bool:
    """A puzzle is played as a sample character, and a drill may change the breed."""
    start = fight.states[0]
    setting, sheet = start.table.fight or Fight(), start.hero.sheet
    excused = {("breed", sheet.breed)} if setting.drill else set()
    return bool(setting.puzzle) or _marks(sheet, dots=False) - excused <= marks


def saved_fight(path: Path, character: Journal) -> tuple[FightFile, Journal | None, list[str]]:
    """A character's fight file, what it holds, and a message for each unreadable one passed over."""
    messages: list[str] = []
    marks = _marks_ever_had(character)
    for place in fights.places(path):
        file = FightFile(place)
        try:
            if not place.exists():
                _adopt_a_stray(place, lambda stray: _marks_in_fight(stray) <= marks)
            if not place.exists():
                break
            fight = file.load()
            if _is_theirs(fight, marks):
                return file, fight, messages
        except OSError:  # the folder can't be read, and saving will say why
            break
        except Unreadable as error:
            messages.append(
                tr(
                    "The saved fight {name} can't be opened: {error}. The file has been left as it is.",
                    name=place.name,
                    error=error,
                )
            )
    return file, None, messages


def saved_record(path: Path, character: Journal) -> tuple[Path, Record]:
    """Where a character's record belongs, and what it holds. Raises `NoRecord`."""
    owner = Owner(*(getattr(character.state.hero.sheet, field) for field in _IDENTITY))
    marks = cache(lambda: _marks_ever_had(character))  # it reads the whole journal, and is seldom needed

    def differences(found: Record) -> int:
        return len(set(asdict(found.of).items()) - marks())

    for place in fights.places(path, fights.RECORD):
        if not os.path.lexists(place):
            with suppress(OSError):
                _adopt_a_stray(place, lambda stray: not differences(record.read(stray)))
        if not os.path.lexists(place):
            break
        try:
            found = record.read(place)
        except Unreadable as error:
            raise NoRecord(
                tr(
                    "The practice record {path} can't be opened: {error}. It has been left as it is, and "
                    "nothing is recorded until it is mended or moved away.",
                    path=place,
                    error=error,
                )
            ) from error
        if found.of == owner or differences(found) <= 1:  # a change may have been undone
            return place, replace(found, of=owner)
    return place, Record(of=owner)
