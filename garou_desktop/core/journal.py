"""A character's whole history, and a cursor into it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from garou_desktop.core.events import Entry
from garou_desktop.core.fold import fold
from garou_desktop.core.state import State


class Journal:
    """`states[n]` is the state after the first `n` entries. Undo and redo only move `cursor`."""

    def __init__(self, start: State, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self.states: list[State] = [start]
        self.cursor = 0
        self.stored_bytes = 0  # what its file holds, or is about to
        for entry in entries:
            self.append(entry)

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries)

    def append(self, entry: Entry) -> None:
        """Record an entry at the cursor, dropping whatever had been undone."""
        state = fold(self.states[self.cursor], entry.events)
        del self.entries[self.cursor :], self.states[self.cursor + 1 :]
        self.entries.append(entry)
        self.states.append(state)
        self.cursor += 1

    def amend(self, entry: Entry) -> None:
        """Make an entry's events part of the one before the cursor or, with none there, of the start."""
        if self.cursor:
            self.cursor -= 1
            last = self.entries[self.cursor]
            self.append(Entry(last.time, last.label, entry.in_place_of(last).events))
        else:
            self.entries, self.states = [], [fold(self.state, entry.events)]

    def copy(self) -> "Journal":
        """One that later play doesn't change."""
        twin = Journal(self.states[0])
        twin.entries, twin.states = self.entries.copy(), self.states.copy()
        twin.cursor, twin.stored_bytes = self.cursor, self.stored_bytes
        return twin

    def move_to(self, cursor: int) -> None:
        if not 0 <= cursor <= len(self.entries):
            raise IndexError(f"the cursor {cursor} is outside a journal of {len(self.entries)} entries")
        self.cursor = cursor


def same_turn(one: State, other: State) -> bool:
    return one.table.turn == other.table.turn and one.table.scene == other.table.scene


def states_shared(held: Sequence[State], states: Sequence[State], shown: int) -> int:
    """How many of the states that a reader holds still open a journal's first `shown` entries."""
    shared = min(len(held), shown + 1)
    # Every append folds a new state, so the same object means the same history up to it.
    while shared and held[shared - 1] is not states[shared - 1]:
        shared -= 1
    return shared


def play_begins(states: Sequence[State], shown: int) -> int:
    """How many of a journal's first `shown` entries went on making the character."""
    return bisect_left(states, True, hi=shown, key=lambda state: state.hero.sheet.creation is None)
