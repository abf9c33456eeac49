"""How the faces of a pool become successes."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from garou_desktop.core import limits
from garou_desktop.core.house_rules import Botch, HouseRules, Tens

MIN_DIFFICULTY, DEFAULT_DIFFICULTY, MAX_DIFFICULTY = 2, 6, 10
MAX_DICE = limits.MAX_DICE


class Ten(StrEnum):
    PLAIN = auto()
    DOUBLE = auto()
    DOUBLE_BUT_CANCELLED_WHOLE = auto()
    EXPLODES = auto()
    PAIRS_COUNT_FOUR = auto()


class Outcome(Struct, frozen=True, gc=False):
    successes: int
    botch: bool = False


class Scoring(Struct, frozen=True, gc=False, cache_hash=True):
    difficulty: int = DEFAULT_DIFFICULTY
    ten: Ten = Ten.PLAIN
    ones_cancel: bool = True
    botch: Botch = Botch.NO_SUCCESS_AND_A_ONE
    bought: int = 0  # successes from Willpower, which no 1 removes

    def net(self, tens: int, others: int, ones: int) -> int:
        """Successes less ones, which may be under 0. `others` are the successful dice below 10."""
        cancelled = ones if self.ones_cancel else 0
        if not tens or self.ten is Ten.PLAIN:
            return tens + others - cancelled
        if self.ten is Ten.DOUBLE:
            return 2 * tens + others - cancelled
        if self.ten is Ten.DOUBLE_BUT_CANCELLED_WHOLE:
            return tens + others - cancelled + max(0, tens - cancelled)
        if self.ten is Ten.PAIRS_COUNT_FOUR:
            return tens + 2 * (tens // 2) + others - cancelled
        return tens + others - cancelled

    def successes(self, net: int) -> int:
        return max(0, net) + self.bought

    @property
    def botches_on(self) -> Botch:
        """A success that stands is never a botch: one that was bought, or that the 1s don't cancel."""
        if self.bought:
            return Botch.NEVER
        if self.botch is Botch.MORE_ONES_THAN_SUCCESSES and not self.ones_cancel:
            return Botch.NO_SUCCESS_AND_A_ONE
        return self.botch

    def score(self, faces: Sequence[int]) -> Outcome:
        ordered, tens, ones = sorted(faces), faces.count(10), faces.count(1)
        hits = len(ordered) - bisect_left(ordered, self.difficulty)
        net = self.net(tens, hits - tens, ones)
        if net > 0 or not ones or self.botches_on is Botch.NEVER:
            return Outcome(self.successes(net))
        return Outcome(0, net < 0 if self.botches_on is Botch.MORE_ONES_THAN_SUCCESSES else not hits)


def held_to_range(difficulty: int) -> int:
    return min(MAX_DIFFICULTY, max(MIN_DIFFICULTY, difficulty))


def house_scoring(house: HouseRules, difficulty: int, *, specialty: bool = False, bought: int = 0) -> Scoring:
    """An ordinary roll under these house rules, with its difficulty held to 2-10."""
    ten = Ten.PLAIN
    if specialty or house.tens in (Tens.ALWAYS_DOUBLE, Tens.ALWAYS_EXPLODE):
        if house.tens in (Tens.EXPLODE_WITH_SPECIALTY, Tens.ALWAYS_EXPLODE):
            ten = Ten.EXPLODES
        else:
            ten = Ten.DOUBLE_BUT_CANCELLED_WHOLE if house.one_takes_whole_ten else Ten.DOUBLE
    return Scoring(held_to_range(difficulty), ten, house.ones_cancel, house.botch, bought)
