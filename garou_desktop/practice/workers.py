"""Processes that play fights, so that neither the window nor the other cores stand idle."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import connection, get_context
from multiprocessing.process import BaseProcess
from typing import Any

from garou_desktop.core.language import tr

_SPAWNING = get_context("spawn")
_MOST = 30  # Windows can wait on no more
_NICENESS = 5

Job = Callable[[], Iterator[Any]]  # it must pickle, and yields reports that are never None


class Stopped(Exception):
    """A process could not start, or ended before its work was done."""


def cores() -> int:
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(found, _MOST)


def _work(pipe: Any, yielding: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    if yielding and hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send(None)
            for report in pipe.recv()():
                pipe.send(report)


class Workers:
    """They have no thread: the owner calls `collect`. `yielding` ones give way to the window.

    A job goes only to a process that has said it is idle, so that sending never waits. Raises `Stopped`.
    """

    def __init__(self, count: int, *, yielding: bool = False) -> None:
        self._processes: dict[Any, BaseProcess] = {}  # by the pipe to each
        self._idle: list[Any] = []
        self._jobs: deque[Job] = deque()
        try:
            for _ in range(count):
                ours, theirs = _SPAWNING.Pipe()
                with theirs:
                    process = _SPAWNING.Process(target=_work, args=(theirs, yielding), daemon=True)
                    process.start()
                self._processes[ours] = process
        except OSError as error:
            self.close()
            raise Stopped(tr("a process could not start ({cause})", cause=error)) from error

    @property
    def idle(self) -> int:
        """How many would take up a new job at once."""
        return len(self._idle)

    @property
    def busy(self) -> bool:
        return len(self._idle) < len(self._processes)

    def give(self, job: Job) -> None:
        self._jobs.append(job)
        self._hand_out()

    def _hand_out(self) -> None:
        while self._jobs and self._idle:
            with suppress(OSError):  # the process has ended, which `collect` reports
                self._idle.pop().send(self._jobs.popleft())

    def collect(self, seconds: float | None = 0) -> list[Any]:
        """The reports that have come, waiting so long for the first."""
        if self._processes:
            # On Windows the pipe of a process that died while starting stays open, so each is watched too.
            sentinels = [process.sentinel for process in self._processes.values()]
            connection.wait([*self._processes, *sentinels], seconds)
        reports = []
        for pipe, process in list(self._processes.items()):
            with suppress(EOFError, OSError):  # the process has ended
                while pipe.poll():
                    if (report := pipe.recv()) is None:
                        self._idle.append(pipe)
                    else:
                        reports.append(report)
            if (status := process.exitcode) is not None:
                self.close()
                raise Stopped(tr("a process ended early, with status {status}", status=status))
        self._hand_out()
        return reports

    def close(self) -> None:
        """Ends the processes at once."""
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()
        self._idle.clear()
        self._jobs.clear()
