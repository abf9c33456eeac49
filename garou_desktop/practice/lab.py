"""Plays a fight many times over, on all the machine's cores, by the rules of the board."""

import os
import pickle
import signal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from multiprocessing import connection, get_context
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Any

from garou_desktop.content.lists import Encounter
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Result, Tactic
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice.encounters import begin
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.tactics import DEFAULT_TACTIC, TACTICS
from garou_desktop.practice.tally import Tally
from garou_desktop.rules.beast.frenzy import UNCONTROLLED

DEFAULT_FIGHTS, MAX_FIGHTS = 1000, 100_000
_FIGHTS_WORTH_A_PROCESS = 60
_REPORT_SECONDS = 0.1
_SPAWNING = get_context("spawn")


class Stopped(Exception):
    """A process could not start, or ended before its share was done."""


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


def _work(pipe: Any, pickled: Any, numbers: range, seed: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    with suppress(BrokenPipeError):  # the parent has gone
        for report in _reports(pickle.loads(pickled.raw), numbers, seed):
            pipe.send(report)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _processes_for(fights: int) -> int:
    return max(1, min(_cores(), fights // _FIGHTS_WORTH_A_PROCESS, 30))  # Windows can wait on no more


class Run:
    """So many fights from each state, under way in other processes until they finish or it is closed.

    It has no thread: the owner calls `collect`. Raises `Stopped`.
    """

    def __init__(self, states: Mapping[str, State], fights: int, seed: int, processes: int = 0) -> None:
        self.tallies = {name: Tally() for name in states}
        self.total = fights * len(states)
        self._running: dict[Any, BaseProcess] = {}  # by the pipe that each reports on
        shares = min(fights, processes or _processes_for(self.total))
        try:
            # As an argument it would fill a pipe, and starting would wait on a process that may be dead.
            self._pickled = _SPAWNING.RawArray("c", pickle.dumps(dict(states)))
            for first in range(shares):
                self._start(range(first, fights, shares), seed)
        except OSError as error:
            self.close()
            raise Stopped(f"a process could not start ({error})") from error

    def _start(self, numbers: range, seed: int) -> None:
        ours, theirs = _SPAWNING.Pipe(duplex=False)
        with theirs:
            process = _SPAWNING.Process(
                target=_work, args=(theirs, self._pickled, numbers, seed), daemon=True
            )
            process.start()
        self._running[ours] = process

    @property
    def done(self) -> int:
        return sum(tally.fights for tally in self.tallies.values())

    @property
    def finished(self) -> bool:
        return self.done == self.total

    def collect(self, seconds: float | None = 0) -> None:
        """Takes in what has been reported, waiting so long for the first of it."""
        if self._running:
            # On Windows the pipe of a process that died while starting stays open, so each is watched too.
            connection.wait([*self._running, *(each.sentinel for each in self._running.values())], seconds)
        for pipe, process in list(self._running.items()):
            status = process.exitcode
            self._receive(pipe)
            if status is not None:
                del self._running[pipe]
                pipe.close()
            if status:
                self.close()
                raise Stopped(f"a process ended early, with status {status}")
        if self.finished:
            self.close()
        elif not self._running:
            raise Stopped("a process ended early")

    def _receive(self, pipe: Any) -> None:
        with suppress(EOFError, OSError):  # the process has ended
            while pipe.poll():
                for name, tally in pipe.recv().items():
                    self.tallies[name].add(tally)

    def close(self) -> None:
        """Ends the processes at once. The tallies keep what had been reported."""
        for process in self._running.values():
            process.kill()
        for pipe, process in self._running.items():
            process.join()
            pipe.close()
        self._running.clear()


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
