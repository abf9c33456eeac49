"""Where a rule's dice come from."""

from collections.abc import Iterable
from math import floor
from random import Random
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.messages import Words
from garou_desktop.core.terms import Purpose, Throw


class DiceRequest(Struct, frozen=True, gc=False):
    """Who rolls how many dice, and what for."""

    who: int
    count: int
    purpose: Purpose
    label: Words
    throw: Throw


class Dice(Protocol):
    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        """Faces from 1 to 10."""


class RandomDice:
    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed).random

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        random = self._random
        return tuple([floor(random() * 10.0) + 1 for _ in range(request.count)])


class SteadyDice:
    """For looking ahead: every other die succeeds, starting with the first, and none is a 1 or a 10."""

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        return ((8, 4) * request.count)[: request.count]


class FacesNeeded(Exception):
    """The given faces ran out."""

    def __init__(self, request: DiceRequest) -> None:
        super().__init__(f"{request.count} more dice are needed for {request.purpose}")


class GivenDice:
    """Faces from a scenario or a test."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unused = tuple(faces)
        if any(not 1 <= face <= 10 for face in self.unused):
            raise ValueError("a d10 shows 1 to 10")

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        count = request.count
        if count > len(self.unused):
            raise FacesNeeded(replace(request, count=count - len(self.unused)))
        faces, self.unused = self.unused[:count], self.unused[count:]
        return faces


class SameDice:
    """The faces of rolls that were made already, for an action that is run again with one fact changed.

    A roll with fewer dice than before keeps the first of them, and any die that is new comes from `fresh`.
    """

    def __init__(self, thrown: Iterable[tuple[Purpose, tuple[int, ...]]], fresh: Dice) -> None:
        self._fresh = fresh
        self._left: dict[Purpose, tuple[int, ...]] = {}
        for purpose, faces in thrown:
            self._left[purpose] = self._left.get(purpose, ()) + faces

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        left, count = self._left.get(request.purpose, ()), request.count
        self._left[request.purpose] = left[count:]
        lacking = count - len(left)
        return left[:count] + (self._fresh.throw(replace(request, count=lacking)) if lacking > 0 else ())
