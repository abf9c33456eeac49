"""Plays a fight many times over, on all the machine's cores, by the rules of the board."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from time import monotonic

from garou_desktop.content.lists import Encounter
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Result, Tactic
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice.encounters import begin
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.tactics import DEFAULT_TACTIC, TACTICS
from garou_desktop.practice.tally import Tally
from garou_desktop.practice.workers import Stopped as Stopped
from garou_desktop.practice.workers import Workers, cores
from garou_desktop.rules.beast.frenzy import UNCONTROLLED

DEFAULT_FIGHTS, MAX_FIGHTS = 1000, 100_000
_FIGHTS_WORTH_A_PROCESS = 60
_REPORT_SECONDS = 0.1


def by_tactic(
    hero: Character, encounter: Encounter, moon: Moon, packmates: Sequence[Character] = ()
) -> dict[str, State]:
    return {each: begin(hero, encounter, moon=moon, packmates=packmates, tactic=each) for each in TACTICS}


def by_moon(
    hero: Character,
    encounter: Encounter,
    tactic: Tactic = DEFAULT_TACTIC,
    packmates: Sequence[Character] = (),
) -> dict[str, State]:
    return {each: begin(hero, encounter, moon=each, packmates=packmates, tactic=tactic) for each in Moon}


def _play(state: State, seed: int, number: int, tally: Tally) -> None:
    """The dice depend only on the seed and the fight's number."""
    rage, frenzied = {0: state.hero.status.rage}, False
    for fight in play_out(state, RandomDice(f"{seed}/{number}")):
        status = fight.cast[fight.player].status
        rage[fight.draft.table.turn] = status.rage
        frenzied = frenzied or status.frenzy in UNCONTROLLED
    tally.fights += 1
    tally.turns += fight.draft.table.turn
    tally.outcomes.update(win=int(fight.result is Result.WON), death=int(status.dead), frenzy=int(frenzied))
    tally.rage.update(rage.items())


def _reports(states: Mapping[str, State], numbers: range, seed: int) -> Iterator[dict[str, Tally]]:
    """Each holds the fights since the last."""
    tallies, due = {name: Tally() for name in states}, monotonic() + _REPORT_SECONDS
    for number in numbers:
        for name, state in states.items():
            _play(state, seed, number, tallies[name])
        if monotonic() >= due or number == numbers[-1]:
            yield tallies
            tallies, due = {name: Tally() for name in states}, monotonic() + _REPORT_SECONDS


def _processes_for(fights: int) -> int:
    return max(1, min(cores(), fights // _FIGHTS_WORTH_A_PROCESS))


class Run:
    """So many fights from each state, under way in other processes until they finish or it is closed.

    It has no thread: the owner calls `collect`. Raises `Stopped`.
    """

    def __init__(self, states: Mapping[str, State], fights: int, seed: int, processes: int = 0) -> None:
        self.tallies = {name: Tally() for name in states}
        self.total = fights * len(states)
        shares = min(fights, processes or _processes_for(self.total))
        self._workers = Workers(shares)
        for first in range(shares):
            self._workers.give(partial(_reports, dict(states), range(first, fights, shares), seed))

    @property
    def done(self) -> int:
        return sum(tally.fights for tally in self.tallies.values())

    @property
    def finished(self) -> bool:
        return self.done == self.total

    def collect(self, seconds: float | None = 0) -> None:
        """Takes in what has been reported, waiting so long for the first of it."""
        for report in self._workers.collect(seconds):
            for name, tally in report.items():
                self.tallies[name].add(tally)
        if self.finished:
            self.close()

    def close(self) -> None:
        """Ends the processes at once. The tallies keep what had been reported."""
        self._workers.close()


def simulate(state: State, fights: int, seed: int, processes: int = 0) -> Tally:
    """Waits for the result. With work for only one process, it stays in this one. Raises `Stopped`."""
    states, processes = {"": state}, processes or _processes_for(fights)
    if processes == 1:
        total = Tally()
        for report in _reports(states, range(fights), seed):
            total.add(report[""])
        return total
    with closing(Run(states, fights, seed, processes)) as run:
        while not run.finished:
            run.collect(None)
        return run.tallies[""]
