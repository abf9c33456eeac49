"""Dice that lie on the table, and are read out to the app a throw at a time."""

from collections.abc import Iterable

from msgspec import Struct

from garou_desktop.core.dice import DiceRequest
from garou_desktop.core.events import Part, Rolled
from garou_desktop.rules.dice.scoring import Scoring


class Tally(Struct, frozen=True):
    """What a player counted on a pool's dice, before any success that was bought."""

    successes: int = 0
    botch: bool = False


class StandIns(tuple[int, ...]):
    """A face for each red die that was read out by its result alone."""

    __slots__ = ()


Reading = Tally | tuple[int, ...]


class Wanted(Struct, frozen=True):
    """The next throw to be read out. Only a pool has `scoring`, and can be answered with a tally."""

    request: DiceRequest
    parts: tuple[Part, ...] = ()
    scoring: Scoring | None = None
    after: tuple[Rolled, ...] = ()  # the action's rolls so far


class ReadingWanted(Exception):
    """Running the rule again with one more reading goes on from here."""

    def __init__(self, wanted: Wanted) -> None:
        super().__init__(wanted)
        self.wanted = wanted


class RealDice:
    def __init__(self, readings: Iterable[Reading]) -> None:
        self._readings = list(readings)

    def tally(self, wanted: Wanted) -> Tally | None:
        """None where the player gave the faces, which `throw` then has."""
        if not self._readings:
            raise ReadingWanted(wanted)
        reading = self._readings[0]
        if not isinstance(reading, Tally):
            return None
        del self._readings[0]
        return reading

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        reading = self._readings.pop(0) if self._readings else None
        if not isinstance(reading, tuple) or len(reading) != request.count:
            raise ReadingWanted(Wanted(request))
        return reading


def unread(faces: tuple[int, ...]) -> int:
    """How many of a throw's faces the player didn't give."""
    return len(faces) if isinstance(faces, StandIns) else 0
