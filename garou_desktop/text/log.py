"""An entry of the journal, told in lines of plain text."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from garou_desktop.core.events import Acted, Declared, Entry, Event, Note, Rolled, Setting, Stirred, Struck
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import same_turn
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import (
    NOBODY,
    Crush,
    Defend,
    Manoeuvre,
    SplitPool,
    Strike,
    UsePower,
    kind_of,
    target_of,
)
from garou_desktop.core.state import Character, State, Table
from garou_desktop.core.terms import Damage, Form, Frenzy, Track
from garou_desktop.rules.rage.red_results import BESTIAL_FAILURE, is_bestial
from garou_desktop.text.describing import time_left
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.names import short_names
from garou_desktop.text.rolls import pool_of, roll_text
from garou_desktop.text.wording import sentence, words

_EXTRA_ACTIONS = say("extra_actions")
_PERMANENT = {track: say("permanent_track", track=track) for track in Track}
_DAMAGE = {kind: say("kind_of_damage", kind=kind) for kind in Damage}


class LineKind(Enum):
    LABEL = auto()
    ROLL = auto()
    CHANGE = auto()
    NOTE = auto()


class LogLine(NamedTuple):
    kind: LineKind
    text: str


def heading(table: Table) -> str:
    return sentence("scene_and_turn", scene=table.scene, turn=table.turn)


def period(table: Table) -> str:
    """As `heading` in a fight. Outside one, nobody counts the turns."""
    return heading(table) if table.in_fight or table.fight else sentence("scene_alone", scene=table.scene)


def note_text(note: Note, state: State) -> str:
    """One from an older file is as it was written, and among several says whom it is about."""
    names = short_names(state)
    if isinstance(note.text, str):
        return f"{names[note.who]}: {note.text}" if len(names) > 1 else note.text
    gaps: dict[str, Words] = {"name": names[note.who], "other": names[note.other]}
    if effect := note.effect:
        gaps["effect"], gaps["duration"] = effect.name, time_left(effect)
        gaps["modifiers"] = describe_modifiers(state.cast[note.who].sheet, effect.modifiers)
    return words(note.text, **gaps)


def declaration(declared: Declared, names: Sequence[str], others: Sequence[int] = ()) -> str:
    """Such as "Thug will go for Runa (Knife)." The `others` declared the same."""
    move, target = declared.move, target_of(declared.move)
    if isinstance(move, SplitPool | Strike | Manoeuvre | Crush):
        shape = "defences" if target == NOBODY else "attack"
    elif isinstance(move, UsePower):
        shape = "use" if target == NOBODY else "use_on"
    elif isinstance(move, Defend):
        shape = move.defence.value
    else:
        shape = kind_of(move) if f"declares.{kind_of(move)}" in TEMPLATES else "other"
    who = [names[each] for each in (declared.who, *others)]
    return sentence(f"declares.{shape}", names=who, count=len(who), move=declared.name, target=names[target])


def lines(entry: Entry, before: State) -> list[LogLine]:
    """The label, then the dice, changes and notes."""
    after = fold(before, entry.events)
    alone, names, turn_ended = len(before.cast) == 1, short_names(after), not same_turn(before, after)
    told, state = [LogLine(LineKind.LABEL, words(entry.label))], before
    last = entry.label.args.get("by") if isinstance(entry.label, Message) else None

    def about(who: int, text: str) -> str:
        """Among several, a line takes a name only when it is about someone other than the line before."""
        nonlocal last
        same, last = who == last, who
        return text if same or alone else f"{names[who]}: {text}"

    events = [event for event in entry.events if not isinstance(event, Acted | Stirred | Struck)]
    for sets, run in groupby(
        _sets_gathered(events) if alone else events, lambda each: isinstance(each, Setting)
    ):
        group = list(run)
        if sets:
            earlier, state = state, fold(state, group)
            for who, (old, new) in enumerate(zip(earlier.cast, state.cast, strict=False)):
                if changes := ", ".join(_changes(old, new, turn_ended)):
                    told.append(LogLine(LineKind.CHANGE, about(who, changes)))
        for event in group:
            if isinstance(event, Rolled):
                text = roll_text(event, titled=not alone or event.label != entry.label)
                told.append(LogLine(LineKind.ROLL, about(event.who, text)))
            elif isinstance(event, Note):
                told.append(LogLine(LineKind.NOTE, note_text(event, state)))
                last = event.who
            elif isinstance(event, Declared):
                text = about(event.who, event.written) if event.written else declaration(event, names)
                told.append(LogLine(LineKind.NOTE, text))
    return told


def alarm(entry: Entry, before: State, after: State) -> str:
    """The names of the Bestial Failure and of any frenzy that began in an entry, or nothing."""
    names = [words(BESTIAL_FAILURE)] if any(map(is_bestial, entry.rolls)) else []
    for old, new in zip(before.cast, after.cast, strict=False):
        if new.status.frenzy not in (old.status.frenzy, Frenzy.NONE):
            names.append(words(new.status.frenzy))
    return " · ".join(names)


def details(entry: Entry) -> list[str]:
    """What the lines leave out: each pool's parts, the rules applied and the time."""
    told = [f"{words(roll.label)}: {pool_of(roll)}" for roll in entry.rolls if roll.parts]
    if rules := list(dict.fromkeys(note.rule for note in entry.notes if note.rule)):
        told.append(sentence("rules_applied", rules=rules, count=len(rules)))
    return [*told, f"{entry.time:%Y-%m-%d %H:%M}"]


def _sets_gathered(events: Sequence[Event]) -> list[Event]:
    """With every change moved to just after the last roll, so that only their sum is told."""
    told: list[Event] = [event for event in events if not isinstance(event, Setting)]
    cut = max((index + 1 for index, event in enumerate(told) if isinstance(event, Rolled)), default=0)
    return [*told[:cut], *(event for event in events if isinstance(event, Setting)), *told[cut:]]


def _changes(old: Character, new: Character, turn_ended: bool) -> Iterator[str]:
    was, now = _readings(old), _readings(new)
    for name in was:
        if was[name] != now[name] and not (turn_ended and name == _EXTRA_ACTIONS):
            yield sentence("change", what=name, before=was[name], after=now[name])


def _readings(character: Character) -> dict[Message, int | Form]:
    sheet, status = character.sheet, character.status
    return {
        **{track.message: getattr(status, track) for track in Track},
        **{name: getattr(sheet, f"permanent_{track}") for track, name in _PERMANENT.items()},
        say("form"): status.form,
        **{name: getattr(status, kind) for kind, name in _DAMAGE.items()},
        say("soak_tokens"): status.soak_tokens,
        _EXTRA_ACTIONS: status.extra_actions,
    }
