"""Measures the chance to win from many positions at once, in other processes, and remembers each."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import blake2b

import msgspec

from garou_desktop.core.fight import Fight
from garou_desktop.core.state import State
from garou_desktop.practice import hard_night
from garou_desktop.practice.coach.weighing import Chance, wins
from garou_desktop.practice.fight import Choice
from garou_desktop.practice.workers import Workers

PLAYS = 400  # of each position, unless its margin is settled sooner
_FEWEST_PLAYS = 40  # to show a chance
_PLAYS_OF_A_DUEL = 20  # in one job. A larger fight has fewer, so that a new position never waits long
_REMEMBERED = 1000


class Measure:
    """The play-outs so far of one position: the start of a fight or a night, or a choice at a decision."""

    def __init__(self) -> None:
        self.played = self.won = 0
        self.begun = 0  # those played, and those under way
        self.next_number = 0  # no number is used twice, so neither are its dice

    @property
    def chance(self) -> Chance | None:
        return Chance.of(self.won, self.played) if self.played >= _FEWEST_PLAYS else None

    @property
    def wants_more(self) -> bool:
        chance = self.chance
        return self.begun < PLAYS and not (chance and chance.is_settled)

    @property
    def is_final(self) -> bool:
        return self.played == self.begun and not self.wants_more


Position = tuple[State, Choice | None]


def _play(ticket: int, position: Position, numbers: range) -> Iterator[tuple[int, int]]:
    state, choice = position
    is_a_night = choice is None and hard_night.place(state.table.fight or Fight())
    yield ticket, hard_night.survivals(state, numbers) if is_a_night else wins(state, choice, numbers)


def _key(position: Position) -> tuple[bytes, Choice | None]:
    state, choice = position
    return blake2b(msgspec.msgpack.encode(state)).digest(), choice


class Measuring:
    """It has no thread: the owner calls `advance` while it is busy."""

    def __init__(self) -> None:
        self.favourite: Measure | None = None  # it is played out ahead of the others
        self._known: dict[object, Measure] = {}
        self._wanted: dict[Measure, Position] = {}
        self._workers: Workers | None = None
        self._out: dict[int, tuple[Measure, int]] = {}  # jobs under way, by their tickets
        self._tickets = 0

    def want(self, positions: Sequence[Position]) -> list[Measure]:
        """These take the place of those wanted before. Their measures fill in as play-outs come."""
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        measures = [self._known.setdefault(_key(each), Measure()) for each in positions]
        self._wanted = dict(zip(measures, positions, strict=True))
        return measures

    def _most_wanted(self) -> Measure | None:
        """Every position gets a rough answer before any gets a fine one."""

        def place(measure: Measure) -> tuple[bool, bool, int]:
            is_known = measure.begun >= _FEWEST_PLAYS
            return is_known, measure is not self.favourite, measure.begun if is_known else 0

        return min((each for each in self._wanted if each.wants_more), key=place, default=None)

    @property
    def busy(self) -> bool:
        return bool(self._out or self._most_wanted())

    def advance(self, processes: int, seconds: float | None = 0) -> bool:
        """Takes in what has been played, and hands out more. Returns whether any came. Raises `Stopped`."""
        self._workers = self._workers or Workers(processes, yielding=True)
        reports = self._workers.collect(seconds)
        for ticket, won in reports:
            measure, plays = self._out.pop(ticket)
            measure.played += plays
            measure.won += won
        while self._workers.idle and (wanted := self._most_wanted()):
            position = self._wanted[wanted]
            plays = min(PLAYS - wanted.begun, max(1, 2 * _PLAYS_OF_A_DUEL // len(position[0].cast)))
            numbers = range(wanted.next_number, wanted.next_number + plays)
            wanted.begun, wanted.next_number = wanted.begun + plays, numbers.stop
            self._tickets += 1
            self._out[self._tickets] = wanted, plays
            self._workers.give(partial(_play, self._tickets, position, numbers))
        return bool(reports)

    def stop(self) -> None:
        """Ends the processes. What they found is kept."""
        if self._workers:
            self._workers.close()
        for measure, _ in self._out.values():
            measure.begun = measure.played
        self._workers, self._out = None, {}
