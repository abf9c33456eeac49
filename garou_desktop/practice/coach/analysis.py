"""Keeps worker processes playing out a fight's decisions: the open one first, and then those gone by."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State
from garou_desktop.practice import fight
from garou_desktop.practice.coach.judging import Reckoning, choice_made, reckon
from garou_desktop.practice.coach.weighing import FEWEST_PLAYS, MOST_ONCE_PAST, MOST_PLAYS, Weighing, wins
from garou_desktop.practice.fight import Choice
from garou_desktop.practice.setup import MAX_COMBATANTS
from garou_desktop.practice.workers import Workers

_PLAYS_OF_A_DUEL = 16  # in one job. A larger fight has fewer, so that a new decision never waits long
_seen = deque[Sheet](maxlen=2 * MAX_COMBATANTS)  # in a worker


def _familiar(sheet: Sheet) -> Sheet:
    """The rules remember by a sheet's identity, which a pipe loses."""
    if sheet not in _seen:
        _seen.append(sheet)
    return _seen[_seen.index(sheet)]


def _play(ticket: int, state: State, choice: Choice, numbers: range) -> Iterator[tuple[int, int]]:
    cast = tuple(replace(each, sheet=_familiar(each.sheet)) for each in state.cast)
    yield ticket, wins(replace(state, cast=cast), choice, numbers)


class _Point:
    """What is known of the state after one entry."""

    def __init__(self, mark: object, *, is_decision: bool) -> None:
        self.mark = mark  # the entry, or the starting state. An undo and another move put a new one here
        self.is_decision = is_decision
        self.weighing: Weighing | None = None


class Analysis:
    """It has no thread: the owner calls `follow` when the journal changes, and `advance` while it is busy.

    `is_loaded` says whether the dice are loaded at a journal's cursor, where play-outs would mean nothing.
    """

    def __init__(
        self,
        processes: int,
        choices: Callable[[State], list[Choice]],
        is_loaded: Callable[[Journal], bool] = lambda journal: False,
    ) -> None:
        self._processes, self._choices, self._is_loaded = processes, choices, is_loaded
        self._workers: Workers | None = None
        self._journal = Journal(State())
        self._points: list[_Point] = []  # by cursor
        self._out: dict[int, tuple[Weighing, Choice, int]] = {}  # jobs under way, by their tickets
        self._tickets = 0

    def follow(self, journal: Journal) -> None:
        """Takes up a journal as far as its cursor. What was found out about the same past is kept."""
        self._journal = journal
        for cursor in range(journal.cursor + 1):
            mark = journal.entries[cursor - 1] if cursor else journal.states[0]
            if cursor < len(self._points) and self._points[cursor].mark is not mark:
                del self._points[cursor:]
            if cursor == len(self._points):
                self._points.append(_Point(mark, is_decision=self._is_decision(cursor)))
        for cursor in self._decisions():
            self._update(cursor)

    def _is_decision(self, cursor: int) -> bool:
        state = self._journal.states[cursor]
        is_open = state.table.fight and fight.is_for_the_players_side(state)
        return bool(is_open) and not self._is_loaded(self._journal.up_to(cursor))

    def _decisions(self) -> list[int]:
        """Less those that the Storyteller's word, and not a choice, brought to an end."""
        journal = self._journal
        points = enumerate(self._points[: journal.cursor + 1])
        opened = (n for n, point in points if point.is_decision)
        return [n for n in opened if n == journal.cursor or not fight.is_a_ruling(journal.entries[n])]

    def _update(self, cursor: int) -> None:
        """A decision gone by needs fewer play-outs, but some of whatever was chosen."""
        weighing, is_past = self._points[cursor].weighing, cursor < self._journal.cursor
        if weighing:
            weighing.most = MOST_ONCE_PAST if is_past else MOST_PLAYS
            if is_past and (made := choice_made(weighing.state, self._journal.entries[cursor])):
                weighing.add(made)

    def _open(self, cursor: int) -> Weighing:
        point = self._points[cursor]
        if point.weighing is None:
            state = self._journal.states[cursor]
            point.weighing = Weighing(state, self._choices(state))
            self._update(cursor)
        return point.weighing

    def weighing(self) -> Weighing | None:
        """Of the decision at the cursor, if it is at one."""
        cursor = self._journal.cursor
        return self._open(cursor) if self._points and self._points[cursor].is_decision else None

    def reckoning(self) -> Reckoning:
        return reckon(self._journal, self._decisions(), lambda cursor: self._points[cursor].weighing)

    def _most_wanted(self) -> tuple[Weighing, Choice] | None:
        """After the open decision, every past one gets a rough answer before any gets a fine one."""
        if (now := self.weighing()) and (wanted := now.next_to_play()):
            return now, wanted[0]
        waiting = []
        for cursor in self._decisions():
            weighing = self._open(cursor)
            if wanted := weighing.next_to_play():
                if wanted[1] < 2 * FEWEST_PLAYS:
                    return weighing, wanted[0]
                waiting.append((wanted[1], cursor, weighing, wanted[0]))
        return min(waiting)[2:] if waiting else None

    @property
    def busy(self) -> bool:
        return self._processes > 0 and bool(self._out or self._most_wanted())

    def start(self) -> None:
        """Starts the processes ahead of need. Raises `Stopped`."""
        self._workers = self._workers or Workers(self._processes, yielding=True)

    def advance(self, seconds: float | None = 0) -> bool:
        """Takes in what has been played, and hands out more. Returns whether any came. Raises `Stopped`."""
        self.start()
        assert self._workers
        reports = self._workers.collect(seconds)
        for ticket, won in reports:
            weighing, choice, plays = self._out.pop(ticket)
            weighing.count(choice, plays, won)
        while self._workers.idle and (wanted := self._most_wanted()):
            weighing, choice = wanted
            numbers = weighing.begin(choice, max(1, 2 * _PLAYS_OF_A_DUEL // len(weighing.state.cast)))
            self._tickets += 1
            self._out[self._tickets] = weighing, choice, len(numbers)
            self._workers.give(partial(_play, self._tickets, weighing.state, choice, numbers))
        return bool(reports)

    def stop(self) -> None:
        """Ends the processes. What they found is kept."""
        if self._workers:
            self._workers.close()
        for weighing, _, _ in self._out.values():
            weighing.abandon()
        self._workers, self._out = None, {}
