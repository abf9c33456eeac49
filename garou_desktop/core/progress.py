"""Lets long work be watched and cancelled, without handing a callback through every layer."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

_Thing = TypeVar("_Thing")


class Cancelled(BaseException):
    """Raised by a watcher, from inside the work. No handler of the work's own errors may catch it."""


class _Watch(NamedTuple):
    report: Callable[[float], None]
    spans: list[tuple[float, float]]  # where each loop under way stands: a start and a width, of the whole


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watched(report: Callable[[float], None] | None) -> Iterator[None]:
    """Inside it, `report` is told the share done, from 0 to 1. With None, nobody is told."""
    token = _watch.set(report and _Watch(report, [(0, 1)]))
    try:
        yield
    finally:
        _watch.reset(token)


def counted(things: Collection[_Thing]) -> Iterator[_Thing]:
    """For a loop that may be long. One inside another counts towards the outer one's step."""
    watch = _watch.get()
    return _reporting(things, watch) if watch else iter(things)


def still_working() -> None:
    """For a loop that can't be counted, so that it can at least be cancelled."""
    if watch := _watch.get():
        watch.report(watch.spans[-1][0])


def _reporting(things: Collection[_Thing], watch: _Watch) -> Iterator[_Thing]:
    depth, (start, width) = len(watch.spans), watch.spans[-1]
    try:
        for number, thing in enumerate(things):
            step = width / len(things)
            watch.spans[depth:] = [(start + step * number, step)]
            watch.report(start + step * number)
            yield thing
    finally:
        del watch.spans[depth:]
