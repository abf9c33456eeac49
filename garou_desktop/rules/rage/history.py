"""The player's Rage over the turns of a journal, as the steps of a graph."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from garou_desktop.core.events import Entry
from garou_desktop.core.journal import Journal, same_turn
from garou_desktop.core.progress import counted
from garou_desktop.core.state import State
from garou_desktop.core.terms import Frenzy
from garou_desktop.rules.rage.red_results import is_bestial


class Reading(NamedTuple):
    """The values that one step of the graph shows."""

    rage: int
    willpower: int
    permanent_rage: int
    frenzy: Frenzy
    scene: int
    turn: int
    after: int  # this many entries, the last of which is its cause


class RageHistory:
    """The nth turn played spans x from n to n + 1, and its steps share out that width.

    A step begins with each turn, each change of a value drawn, and each Bestial Failure.
    """

    def __init__(self, since: int = 0) -> None:
        """The first `since` entries are left out, as are those that made the character."""
        self.since = since
        self.journal = Journal(State())  # as far as it has been followed
        self.steps: list[Reading] = []
        self.edges: list[float] = [0.0]  # step n runs from edges[n] to edges[n + 1]
        # Indices of steps, ascending.
        self.turns: list[int] = []
        self.scenes: list[int] = []
        self.bestial: list[int] = []
        self.frenzy_changes: list[int] = []

    def follow(self, journal: Journal, shown: int) -> int | None:
        """Catch up with the first `shown` entries. Returns the first step to differ, if any does."""
        held, self.journal = self.journal, journal.up_to(shown)
        shared, first = (
            self.journal.states_shared(held),
            max(self.journal.play_begins, min(self.since, shown)),
        )
        kept, had = bisect_left(self.steps, shared, key=lambda step: step.after), len(self.steps)
        if shared <= first or not kept:
            shared, kept = first, 0
        del self.steps[kept:]
        for marks in (self.turns, self.scenes, self.bestial, self.frenzy_changes):
            del marks[bisect_left(marks, kept) :]
        open_turn = max(0, len(self.turns) - 1)
        for after in counted(range(shared, shown + 1)):
            self._add(after, journal.entries[after - 1] if after > first else None)
        if kept == had == len(self.steps):
            return None
        self._space_from(open_turn)
        return self.turns[open_turn]

    def step_at(self, x: float) -> int:
        """The step over x, or the nearest."""
        return min(max(bisect_right(self.edges, x) - 1, 0), len(self.steps) - 1)

    def within(self, marks: list[int], left: float, right: float, gap: float = 0) -> Iterator[int]:
        """The marked steps that begin in a range, less any within `gap` of the one before."""
        edge = self.edges.__getitem__
        index = bisect_left(marks, left, key=edge)
        while index < len(marks) and (x := edge(marks[index])) <= right:
            yield marks[index]
            index = bisect_left(marks, x + gap, index + 1, key=edge)

    def frenzies(self, left: float, right: float, gap: float = 0) -> Iterator[tuple[float, float, Frenzy]]:
        """The start, end and kind of the frenzies in a range, less any within `gap` of the one before."""
        changes, edge = self.frenzy_changes, self.edges.__getitem__
        index = max(0, bisect_right(changes, left, key=edge) - 1)
        while index < len(changes) and (start := edge(changes[index])) < right:
            kind = self.steps[changes[index]].frenzy
            index += 1
            if kind is not Frenzy.NONE:
                yield start, edge(changes[index] if index < len(changes) else -1), kind
                # The last to begin in the gap is kept, as it may last far beyond it.
                index = max(index, bisect_right(changes, start + gap, index, key=edge) - 1)

    def _add(self, after: int, entry: Entry | None) -> None:
        state, index = self.journal.states[after], len(self.steps)
        hero, table, last = state.hero, state.table, self.steps[-1] if entry else None
        status, permanent = hero.status, hero.sheet.permanent_rage
        reading = Reading(
            status.rage, status.willpower, permanent, status.frenzy, table.scene, table.turn, after
        )
        bestial = entry is not None and any(
            roll.who == state.player and is_bestial(roll) for roll in entry.rolls
        )
        turn_opens = not last or not same_turn(self.journal.states[after - 1], state)
        if last and not (bestial or turn_opens) and reading._replace(after=last.after) == last:
            return
        if not last or table.scene != last.scene:
            self.scenes.append(index)
        if turn_opens:
            self.turns.append(index)
        if bestial:
            self.bestial.append(index)
        if status.frenzy is not (last.frenzy if last else Frenzy.NONE):
            self.frenzy_changes.append(index)
        self.steps.append(reading)

    def _space_from(self, first_turn: int) -> None:
        starts = self.turns[first_turn:]
        del self.edges[starts[0] :]
        for turn, (start, end) in enumerate(
            zip(starts, [*starts[1:], len(self.steps)], strict=True), first_turn
        ):
            self.edges += [turn + slot / (end - start) for slot in range(end - start)]
        self.edges.append(len(self.turns))
