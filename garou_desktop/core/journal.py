"""A character's whole history, and a cursor into it."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import overload

from garou_desktop.core.events import Entry
from garou_desktop.core.fold import abridged, fold
from garou_desktop.core.state import State

_RUN = 128  # states
_RUNS_HELD = 3


class States(Sequence[State]):
    """The state after each number of entries.

    Each can hold its own table of items or copy of the notes. So only the first of each run is kept for good,
    and the rest are folded again when they are wanted.
    """

    def __init__(self, start: State) -> None:
        self.entries: list[Entry] = []
        self._firsts = [start]
        self._runs: dict[int, list[State]] = {}  # those last read, by number, the latest last

    def __len__(self) -> int:
        return len(self.entries) + 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    @overload
    def __getitem__(self, index: int) -> State: ...

    @overload
    def __getitem__(self, index: slice) -> list[State]: ...

    def __getitem__(self, index: int | slice) -> State | list[State]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        number, place = divmod(range(len(self))[index], _RUN)
        if not place:
            return self._firsts[number]
        run = self._run(number)
        while len(run) <= place:
            run.append(fold(run[-1], self.entries[number * _RUN + len(run) - 1].events))
        return run[place]

    def _run(self, number: int) -> list[State]:
        run = self._runs[number] = self._runs.pop(number, [self._firsts[number]])
        if len(self._runs) > _RUNS_HELD:
            del self._runs[next(iter(self._runs))]
        return run

    def append(self, entry: Entry, after: State) -> None:
        self.entries.append(entry)
        number, place = divmod(len(self.entries), _RUN)
        if not place:
            self._firsts.append(after)
        elif len(run := self._run(number)) == place:
            run.append(after)

    def cut_to(self, entries: int) -> None:
        number, place = divmod(entries, _RUN)
        del self.entries[entries:], self._firsts[number + 1 :]
        self._runs = {each: run for each, run in self._runs.items() if each <= number}
        del self._run(number)[place + 1 :]

    def copy(self) -> "States":
        twin = States(self._firsts[0])
        twin.entries, twin._firsts = self.entries.copy(), self._firsts.copy()
        twin._runs = {number: run.copy() for number, run in self._runs.items()}
        return twin


class Journal:
    """`states[n]` is the state after the first `n` entries. Undo and redo only move `cursor`."""

    def __init__(self, start: State, entries: Iterable[Entry] = ()) -> None:
        self.stored_bytes = 0  # what its file holds, or is about to
        self._begin(start)
        for entry in entries:
            self.append(entry)

    def _begin(self, start: State) -> None:
        self.states, self.state, self.cursor = States(start), start, 0
        self._unmade = int(start.hero.sheet.creation is not None)  # how many states are of creation

    @property
    def entries(self) -> list[Entry]:
        return self.states.entries

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries)

    @property
    def play_begins(self) -> int:
        """How many of the entries in force went on making the character."""
        return min(self._unmade, self.cursor)

    def record(self, entry: Entry) -> None:
        """As `append`, for an entry that is new: of a long text, it keeps only the change."""
        self.append(abridged(entry, self.state))

    def append(self, entry: Entry) -> None:
        """Put an entry at the cursor, dropping whatever had been undone."""
        state = fold(self.state, entry.events)
        if self.can_redo:
            self.states.cut_to(self.cursor)
        self.states.append(entry, state)
        self.state, self.cursor = state, self.cursor + 1
        if self._unmade >= self.cursor:
            self._unmade = self.cursor + (state.hero.sheet.creation is not None)

    def amend(self, entry: Entry) -> None:
        """Make an entry's events part of the one before the cursor or, with none there, of the start."""
        if self.cursor:
            self.move_to(self.cursor - 1)
            last = self.entries[self.cursor]
            self.append(Entry(last.time, last.label, entry.in_place_of(last).events))
        else:
            self._begin(fold(self.state, entry.events))

    def copy(self) -> "Journal":
        """One that later play doesn't change."""
        twin = copy(self)
        twin.states = self.states.copy()
        return twin

    def up_to(self, cursor: int) -> "Journal":
        """A copy of only so many entries, for a reader to hold."""
        twin = self.copy()
        twin.move_to(cursor)
        twin.states.cut_to(cursor)
        return twin

    def states_shared(self, other: "Journal") -> int:
        """How many states both begin with. An entry is made once, so the same one means the same past."""
        if self.states[0] is not other.states[0]:
            return 0
        mine, theirs = self.entries, other.entries
        shared = min(len(mine), len(theirs))
        while shared and mine[shared - 1] is not theirs[shared - 1]:
            shared -= 1
        return shared + 1

    def move_to(self, cursor: int) -> None:
        if not 0 <= cursor <= len(self.entries):
            raise IndexError(f"the cursor {cursor} is outside a journal of {len(self.entries)} entries")
        self.state, self.cursor = self.states[cursor], cursor


def same_turn(earlier: State, later: State) -> bool:
    """A fight opens with a fresh turn, whose number may be that of the turn before."""
    before, after = earlier.table, later.table
    return (before.scene, before.turn) == (after.scene, after.turn) and (
        before.in_fight or not after.in_fight
    )
