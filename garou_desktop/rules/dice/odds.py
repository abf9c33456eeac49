"""Exact odds of a pool, counted from the same scoring that reads the dice."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from msgspec import Struct

from garou_desktop.core.house_rules import Botch
from garou_desktop.rules.dice.scoring import Scoring, Ten

# A die that explodes more often than this is rarer than a float can tell from never.
_EXPLOSIONS = 17


class Odds(Struct, frozen=True):
    successes: tuple[float, ...]  # the chance of each total; that of 0 includes botches
    botch: float = 0.0

    def at_least(self, successes: int) -> float:
        return min(1.0, sum(self.successes[max(0, successes) :]))

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in enumerate(self.successes))


@lru_cache(maxsize=2048)
def odds(dice: int, scoring: Scoring) -> Odds:
    dice = max(0, dice)
    dice_interact = scoring.ten in (Ten.PAIRS_COUNT_FOUR, Ten.DOUBLE_BUT_CANCELLED_WHOLE)
    nets = _nets_by_counting(dice, scoring) if dice_interact else _nets_by_convolution(dice, scoring)
    totals: dict[int, float] = defaultdict(float)
    for net, chance in nets.items():
        totals[scoring.successes(net)] += chance
    return Odds(tuple(totals[total] for total in range(max(totals) + 1)), _botch(dice, scoring, nets))


def _botch(dice: int, scoring: Scoring, nets: dict[int, float]) -> float:
    if scoring.botches_on is Botch.MORE_ONES_THAN_SUCCESSES:
        return sum(chance for net, chance in nets.items() if net < 0)
    if scoring.botches_on is Botch.NO_SUCCESS_AND_A_ONE:
        misses = scoring.difficulty - 1
        return float((misses**dice - (misses - 1) ** dice) / 10**dice)
    return 0.0


def _one_die(scoring: Scoring) -> Iterator[tuple[int, float]]:
    """What one die adds to the net, with its chance."""
    explodes = scoring.ten is Ten.EXPLODES
    for tens in range(_EXPLOSIONS if explodes else 1):
        chance = 0.1 ** (tens + 1)
        yield scoring.net(tens, 0, 1), chance
        yield scoring.net(tens, 0, 0), chance * (scoring.difficulty - 2)
        yield scoring.net(tens, 1, 0), chance * (10 - scoring.difficulty)
    if not explodes:
        yield scoring.net(1, 0, 0), 0.1


def _nets_by_convolution(dice: int, scoring: Scoring) -> dict[int, float]:
    lowest = min(net for net, _ in _one_die(scoring))
    return dict(enumerate(_convolved(dice, scoring), lowest * dice))


@lru_cache(maxsize=2048)
def _convolved(dice: int, scoring: Scoring) -> tuple[float, ...]:
    """The chance of each net, from the lowest. Pools of neighbouring sizes share the work."""
    if not dice:
        return (1.0,)
    die: dict[int, float] = defaultdict(float)
    for net, chance in _one_die(scoring):
        die[net] += chance
    lowest, fewer = min(die), _convolved(dice - 1, scoring)
    grown = [0.0] * (len(fewer) + max(die) - lowest)
    for net, weight in die.items():
        for index, chance in enumerate(fewer, net - lowest):
            grown[index] += chance * weight
    return tuple(grown[: 3 * dice + 2 * _EXPLOSIONS])


def _nets_by_counting(dice: int, scoring: Scoring) -> dict[int, float]:
    """Only 10s and 1s interact. Each round makes one more die plain in all the ways counted so far."""
    hit_faces, blank_faces = 10 - scoring.difficulty, scoring.difficulty - 2
    ways: dict[int, int] = {}
    for tens_and_ones in range(dice + 1):
        earlier, ways = ways, defaultdict(int)
        for net, count in earlier.items():
            ways[net] += count * blank_faces
            ways[net + 1] += count * hit_faces
        placed = comb(dice, tens_and_ones)
        for tens in range(tens_and_ones + 1):
            ways[scoring.net(tens, 0, tens_and_ones - tens)] += placed * comb(tens_and_ones, tens)
    return {net: count / 10**dice for net, count in ways.items()}
