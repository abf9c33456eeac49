"""Where the moments of a fight lie on its graph. The nth turn spans x from n − 1 to n."""

from bisect import bisect_left, bisect_right
from itertools import groupby
from typing import NamedTuple

from garou_desktop.core.fight import Result
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.core.terms import Frenzy
from garou_desktop.practice.coach.judging import Judged, Reckoning

Point = tuple[float, float]


class Spot(NamedTuple):
    """A choice on the graph."""

    judged: Judged
    x: float
    chance: float | None  # as the choice left it, once that is known


class Course:
    """The player's side of a fight, with an item in each list for each cursor of the journal."""

    def __init__(self) -> None:
        self._journal = Journal(State())  # as far as it has been followed
        self.turns: list[int] = []
        self.rage: list[int] = []
        self.frenzied: list[bool] = []
        self.result: Result | None = None

    def follow(self, journal: Journal, shown: int) -> None:
        held, self._journal = self._journal, journal.up_to(shown)
        shared = self._journal.states_shared(held)
        del self.turns[shared:], self.rage[shared:], self.frenzied[shared:]
        for cursor in range(shared, shown + 1):
            state = self._journal.states[cursor]
            self.turns.append(max([1, state.table.turn, *self.turns[-1:]]))
            self.rage.append(state.hero.status.rage)
            self.frenzied.append(state.hero.status.frenzy is not Frenzy.NONE)
        fight = self._journal.state.table.fight
        self.result = fight.result if fight else None

    def x(self, cursor: int) -> float:
        """The beats of a turn share out its width. One past the last cursor is the end of the line."""
        if cursor >= len(self.turns):
            return self.turns[-1]
        turn = self.turns[cursor]
        first, end = bisect_left(self.turns, turn), bisect_right(self.turns, turn)
        return turn - 1 + (cursor - first) / (end - first)

    def _runs(self, values: list[int] | list[bool]) -> list[tuple[float, float, int]]:
        """The start, end and value of each stretch over which a value holds."""
        runs, cursor = [], 0
        for value, run in groupby(values):
            start, cursor = cursor, cursor + len(list(run))
            runs.append((self.x(start), self.x(cursor), value))
        return runs

    def rage_line(self) -> list[Point]:
        return [(x, rage) for start, end, rage in self._runs(self.rage) for x in (start, end)]

    def frenzies(self) -> list[tuple[float, float]]:
        return [(start, end) for start, end, frenzied in self._runs(self.frenzied) if frenzied]

    def spots(self, reckoning: Reckoning) -> list[Spot]:
        return [
            Spot(each, (self.x(each.cursor) + self.x(each.cursor + 1)) / 2, each.after)
            if each.cost
            else Spot(each, self.x(each.cursor), each.chance)
            for each in reckoning.choices
            if each.cursor < len(self.turns)
        ]

    def chance_line(self, spots: list[Spot]) -> list[Point]:
        """Through the chance at each choice, down by what a mistake cost, and on to the result."""
        line = []
        for judged, x, chance in spots:
            if judged.cost and judged.chance is not None:
                line.append((self.x(judged.cursor), judged.chance))
            if chance is not None:
                line.append((x, chance))
        if self.result and spots and spots[-1].chance is not None:
            line.append((self.turns[-1], float(self.result is Result.WON)))
        first = spots[0].judged.chance if spots else None
        return line if first is None else [(0, first), *line]
