"""The four results of the red die (R1)."""

from collections.abc import Iterable
from enum import auto

from garou_desktop.core.events import Rolled
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Term, Throw

SUCCESS_FROM = 6
BESTIAL_FAILURE = say("bestial_failure")
READ_BY_RESULT = (Throw.RAGE_SPENT, Throw.RAGE_GAINED)
RED_THROWS = (Throw.RAGE_ROLL, *READ_BY_RESULT)


class RedResult(Term):
    BESTIAL = auto()
    BLANK = auto()
    SUCCESS = auto()
    CRITICAL = auto()


# What each result does to the point of Rage that threw it (R7).
CHANGE_WHEN_SPENT = {RedResult.BESTIAL: -1, RedResult.BLANK: -1, RedResult.SUCCESS: 0, RedResult.CRITICAL: 1}


LOWEST_FACE = {
    RedResult.BESTIAL: 1,
    RedResult.BLANK: 2,
    RedResult.SUCCESS: SUCCESS_FROM,
    RedResult.CRITICAL: 10,
}


def red_result(face: int) -> RedResult:
    if face == 1:
        return RedResult.BESTIAL
    if face == 10:
        return RedResult.CRITICAL
    return RedResult.SUCCESS if face >= SUCCESS_FROM else RedResult.BLANK


def bestial_among(faces: Iterable[int]) -> int:
    return list(map(red_result, faces)).count(RedResult.BESTIAL)


def bestial_failures(roll: Rolled) -> int:
    return bestial_among(roll.faces) if roll.throw in READ_BY_RESULT else 0


def is_bestial(roll: Rolled) -> bool:
    return bestial_failures(roll) > 0


def chance_of_bestial() -> float:
    """On one die."""
    return bestial_among(range(1, 11)) / 10
