"""What a character has done in practice: encounters, hard nights, drills and puzzles. And its file."""

import json
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any
from zlib import crc32

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from garou_desktop.core.draft import view
from garou_desktop.core.fight import Fight, Result
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.limits import HIGHEST_COUNT, ShortText
from garou_desktop.core.state import State
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.practice import drills, hard_night, puzzles
from garou_desktop.rules.character import health
from garou_desktop.rules.combat.pack import members
from garou_desktop.storage.codec import FromNewerVersion, Unreadable
from garou_desktop.storage.complaints import worded
from garou_desktop.storage.files import read_bytes, text_of, write_atomically

FORMAT, VERSION = "garou-record", 2
_MAX_BYTES = 1_000_000

_Count = Annotated[int, Meta(ge=0, le=HIGHEST_COUNT)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A field that was not understood would be lost at the next writing, so it is refused."""


class Owner(_Part, frozen=True):
    """Tells one character's record from that of another whose file had the same name."""

    name: ShortText
    breed: Breed
    auspice: Auspice
    tribe: ShortText


class Win(_Part, frozen=True, order=True):
    """Of two wins, the lesser is the better."""

    packmates: _Count
    turns: _Count
    wounds: _Count  # health boxes marked at the end


class Score(_Part, frozen=True):
    """In one encounter, or in all hard nights. Each counts by its first ending."""

    fights: _Count = 0
    wins: _Count = 0
    wins_on_retry: _Count = 0  # fights that were not won, and then were after going back
    best: Win | None = None


class Solving(StrEnum):
    MISSED = auto()
    SOLVED_ON_RETRY = auto()
    SOLVED = auto()  # at the first try


class Counted(_Part, frozen=True):
    """The last fight to be counted, which may yet be undone and end again."""

    fight: ShortText = ""
    won: bool = False  # at any of its endings


class Tonight(StrEnum):
    """How the latest hard night stands."""

    OVER = auto()
    UNBEATEN = auto()
    BEATEN = auto()  # it can be survived only by going back


class Record(_Part, frozen=True):
    of: Owner
    encounters: dict[ShortText, Score] = {}  # all three go by id
    drills: tuple[ShortText, ...] = ()  # those done
    puzzles: dict[ShortText, Solving] = {}
    last: Counted = Counted()
    nights: Score = Score()
    tonight: Tonight = Tonight.OVER


def _identity(journal: Journal) -> str:
    """When a fight's first dice fell, and how. Those come before any choice, so a retry keeps them."""
    first = next((entry for entry in journal.entries if entry.rolls), journal.entries[0])
    faces = bytes(face for roll in first.rolls for face in roll.faces)
    return f"{first.time.isoformat()}/{crc32(faces):08x}"


def _win(state: State) -> Win:
    hero = view(state)
    return Win(len(members(hero)) - 1, state.table.turn, health.marked(hero))


def _with_fight(record: Record, fight: Fight, journal: Journal) -> Record:
    score, won = record.encounters.get(fight.encounter, Score()), fight.result is Result.WON
    counted = Counted(_identity(journal), won)
    if counted.fight != record.last.fight:
        score = replace(score, fights=score.fights + 1, wins=score.wins + won)
        if won and (score.best is None or _win(journal.state) < score.best):
            score = replace(score, best=_win(journal.state))
    elif won and not record.last.won:
        score = replace(score, wins_on_retry=score.wins_on_retry + 1)
    else:
        return record
    return replace(record, encounters=record.encounters | {fight.encounter: score}, last=counted)


def _with_night(record: Record, fight: Fight, journal: Journal) -> Record:
    """Its fights count for the night alone, since they don't begin rested."""
    score, tonight, last = record.nights, record.tonight, Counted(_identity(journal))
    if hard_night.place(fight) == 1 and last != record.last:
        score, tonight = replace(score, fights=score.fights + 1), Tonight.UNBEATEN
    if hard_night.is_survived(journal.state):
        score = replace(
            score,
            wins=score.wins + (tonight is Tonight.UNBEATEN),
            wins_on_retry=score.wins_on_retry + (tonight is Tonight.BEATEN),
        )
        tonight = Tonight.OVER
    elif tonight is Tonight.UNBEATEN and not hard_night.coming(journal.state):
        tonight = Tonight.BEATEN
    return replace(record, nights=score, tonight=tonight, last=last)


def _with_puzzle(record: Record, id: str, *, right: bool) -> Record:
    before = record.puzzles.get(id)
    if before is None:
        return replace(record, puzzles=record.puzzles | {id: Solving.SOLVED if right else Solving.MISSED})
    if before is Solving.MISSED and right:
        return replace(record, puzzles=record.puzzles | {id: Solving.SOLVED_ON_RETRY})
    return record


def noting(record: Record, journal: Journal) -> Record:
    """The record, with whatever the journal has come to at its cursor. Noting it twice changes nothing."""
    fight = journal.state.table.fight or Fight()
    if drill := drills.drills().get(fight.drill):
        is_new = drill.id not in record.drills and drills.progress(drill, journal).done
        return replace(record, drills=(*record.drills, drill.id)) if is_new else record
    if puzzle := puzzles.puzzles().get(fight.puzzle):
        picked = puzzles.picked(puzzle, journal)
        return record if picked is None else _with_puzzle(record, puzzle.id, right=picked.right)
    if fight.encounter and fight.result and journal.cursor and not fight.refereed:
        return (_with_night if hard_night.place(fight) else _with_fight)(record, fight, journal)
    return record


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise Unreadable(tr('"{key}" is given twice', key=key))
        values[key] = value
    return values


def read(path: Path) -> Record:
    """Raises `Unreadable`."""
    try:
        values = json.loads(text_of(read_bytes(path, _MAX_BYTES)), object_pairs_hook=_each_once)
        if not isinstance(values, dict) or values.pop("format", None) != FORMAT:
            raise Unreadable(tr("it is not a practice record"))
        version = msgspec.convert(values, _Versioned).version
        if version > VERSION:
            raise FromNewerVersion(tr("it is from a newer version of Garou Desktop"))
        del values["version"]
        record = msgspec.convert(values, Record)
        msgspec.json.encode(record)  # JSON can spell half of a character, which could not be written back
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Unreadable(tr("it is damaged ({cause})", cause=worded(error))) from error
    nights_ended = replace(record.nights, fights=record.nights.fights - (record.tonight is not Tonight.OVER))
    for id, score in (*record.encounters.items(), ("nights", nights_ended)):
        if score.wins + score.wins_on_retry > score.fights:
            raise Unreadable(tr('it is damaged ("{id}" has more wins than fights)', id=id))
    return record


class _Versioned(Struct):
    version: Annotated[int, Meta(ge=1)]


def write(path: Path, record: Record) -> None:
    """Raises `OSError`, and then the file is as it was."""
    version = 1 if record.nights == Score() else VERSION  # so that an older app reads all that it can
    values = {"format": FORMAT, "version": version} | msgspec.to_builtins(record)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(values)) + b"\n")
