"""The difference between two texts, as pieces cut out and put in."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.limits import MAX_TEXT, Text

Offset = Annotated[int, Meta(ge=0, le=MAX_TEXT)]
_LANDMARK = 40  # characters


class Splice(Struct, frozen=True, array_like=True, gc=False):
    at: Offset
    removed: Offset
    inserted: Text


def spliced(text: str, splices: Iterable[Splice]) -> str:
    for splice in splices:
        text = text[: splice.at] + splice.inserted + text[splice.at + splice.removed :]
    return text


def splices_between(old: str, new: str, at: int = 0) -> Iterator[Splice]:
    """The last first, so that none moves the next one's place. difflib can take seconds over long notes."""
    head = shared_start(old, new)
    tail = shared_start(old[head:][::-1], new[head:][::-1])
    old, new, at = old[head : len(old) - tail], new[head : len(new) - tail], at + head
    middle = len(old) // 2
    # If a stretch from the middle is still there, the two sides of it are compared apart.
    found = new.find(old[middle : middle + _LANDMARK]) if middle >= _LANDMARK else -1
    if found >= 0:
        yield from splices_between(old[middle:], new[found:], at + middle)
        yield from splices_between(old[:middle], new[:found], at)
    elif old or new:
        yield Splice(at, len(old), new)


def shared_start(one: str, other: str) -> int:
    """How many characters the two begin with alike."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])
