"""An entry of the journal, told in lines of plain text."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from garou_desktop.core.events import Entry, Event, Note, Rolled
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import same_turn
from garou_desktop.core.state import Character, State, Table
from garou_desktop.core.terms import Damage, Frenzy, Throw, Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, is_bestial, red_result


class LineKind(Enum):
    LABEL = auto()
    ROLL = auto()
    CHANGE = auto()
    NOTE = auto()


class LogLine(NamedTuple):
    kind: LineKind
    text: str


def heading(table: Table) -> str:
    return f"Scene {table.scene} · Turn {table.turn}"


def lines(entry: Entry, before: State) -> list[LogLine]:
    """The label, then the dice, changes and notes."""
    alone = len(before.cast) == 1
    turn_ended = not same_turn(before, fold(before, entry.events))
    told, state = [LogLine(LineKind.LABEL, entry.label)], before
    named = _Naming(entry.label)
    for silent, run in groupby(_sets_gathered(entry.events) if alone else entry.events, _is_set):
        events = list(run)
        if silent:
            earlier, state = state, fold(state, events)
            for who, (old, new) in enumerate(zip(earlier.cast, state.cast, strict=True)):
                if changes := ", ".join(_changes(old, new, turn_ended)):
                    told.append(LogLine(LineKind.CHANGE, named(state, who, changes)))
        for event in events:
            if isinstance(event, Rolled):
                text = roll_text(event, titled=not alone or event.label != entry.label)
                told.append(LogLine(LineKind.ROLL, named(state, event.who, text, joint="'s ")))
            elif isinstance(event, Note):
                told.append(LogLine(LineKind.NOTE, named(state, event.who, event.text)))
    return told


def roll_text(roll: Rolled, *, titled: bool = True) -> str:
    """Such as "Claw: 9, 7, 1 at difficulty 6 · 1 success"."""
    if roll.throw in READ_BY_RESULT:
        dice = ", ".join(f"{red_result(face).value} ({face})" for face in roll.faces)
        results = [roll.verdict]
    else:
        dice = ", ".join(map(str, roll.faces)) or "no dice"
        dice += f" at difficulty {roll.difficulty}" if roll.difficulty else ""
        score = "botch" if roll.botch else wording.successes(roll.successes)
        total = f"total {roll.verdict}" if roll.verdict.lstrip("-").isdigit() else roll.verdict
        results = [total] if roll.throw is Throw.NUMBER else [score, roll.verdict]
    result = ", ".join(filter(None, results))
    return (f"{roll.label}: " if titled else "") + dice + (f" · {result}" if result else "")


def alarm(entry: Entry, before: State, after: State) -> str:
    """The names of the Bestial Failure and of any frenzy that began in an entry, or nothing."""
    names = ["Bestial Failure"] if any(map(is_bestial, entry.rolls)) else []
    for old, new in zip(before.cast, after.cast, strict=True):
        if new.status.frenzy not in (old.status.frenzy, Frenzy.NONE):
            names.append(frenzy.NAMES[new.status.frenzy])
    return " · ".join(names)


def details(entry: Entry) -> list[str]:
    """What the lines leave out: each pool's parts, the rules applied and the time."""
    told = [f"{roll.label}: {wording.sum_of(roll.parts)}" for roll in entry.rolls if roll.parts]
    if rules := list(dict.fromkeys(note.rule for note in entry.notes if note.rule)):
        told.append(f"{'Rule' if len(rules) == 1 else 'Rules'} {', '.join(rules)}")
    return [*told, f"{entry.time:%Y-%m-%d %H:%M}"]


def _is_set(event: Event) -> bool:
    return not isinstance(event, Rolled | Note)


def _sets_gathered(events: Sequence[Event]) -> list[Event]:
    """With every change moved to just after the last roll, so that only their sum is told."""
    told = [event for event in events if not _is_set(event)]
    cut = max((index + 1 for index, event in enumerate(told) if isinstance(event, Rolled)), default=0)
    return [*told[:cut], *filter(_is_set, events), *told[cut:]]


class _Naming:
    """Among several, a line takes a name only when it is about someone other than the line before."""

    def __init__(self, label: str) -> None:
        self._last = label

    def __call__(self, state: State, who: int, text: str, joint: str = ": ") -> str:
        name = state.cast[who].sheet.name or "Unnamed"
        same, self._last = self._last.startswith(f"{name}: "), f"{name}: "
        return text if same or len(state.cast) == 1 else name + joint + text


def _changes(old: Character, new: Character, turn_ended: bool) -> Iterator[str]:
    for (name, was), now in zip(_readings(old).items(), _readings(new).values(), strict=True):
        if was != now and not (turn_ended and name == "Extra actions"):
            yield f"{name} {was} → {now}"


def _readings(character: Character) -> dict[str, object]:
    sheet, status = character.sheet, character.status
    return {
        **{track.label: getattr(status, track) for track in Track},
        **{f"Permanent {track.label}": getattr(sheet, f"permanent_{track}") for track in Track},
        "Form": status.form.label,
        **{f"{kind.label} damage": getattr(status, kind) for kind in Damage},
        "Soak Tokens": status.soak_tokens,
        "Extra actions": status.extra_actions,
    }
