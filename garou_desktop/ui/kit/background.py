"""Work that would hold up the window, done on a thread."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QTimer

_Result = TypeVar("_Result")
_POLL_MS = 10
_WORKERS = ThreadPoolExecutor()  # several, so that a save never waits for other work
_begun: list[Future[Any]] = []


def in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """Call it from the window's thread. The work must not touch Qt objects.

    Garbage collection runs on whichever thread sets it off, and on a worker it would destroy Qt objects
    that belong to the window's. So it is held off here, and only the window's thread lets it go on.
    """
    if gc.isenabled():
        gc.disable()
        QTimer.singleShot(_POLL_MS, _collect_again_when_idle)
    _begun.append(outcome := _WORKERS.submit(work))
    return outcome


def _collect_again_when_idle() -> None:
    if all(each.done() for each in _begun):
        _begun.clear()
        gc.enable()
    else:
        QTimer.singleShot(_POLL_MS, _collect_again_when_idle)
