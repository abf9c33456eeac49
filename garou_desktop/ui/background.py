"""Work that would hold up the window, done on a thread."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")
_WORKER = ThreadPoolExecutor(1)


def in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """One piece of work at a time, in order. It must not touch Qt objects."""

    def uncollected() -> _Result:
        # A collection set off here would destroy the window's Qt objects on the wrong thread.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return work()
        finally:
            if collecting:
                gc.enable()

    return _WORKER.submit(uncollected)
