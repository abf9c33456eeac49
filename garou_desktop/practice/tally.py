"""What many fights came to. It holds only counts, so the order of adding them makes no difference."""

from collections import Counter
from math import sqrt

from msgspec import Struct, field

_Z = 1.959964  # for 95%
BAND = (0.1, 0.9)
_FEWEST_LEFT = 0.05  # a turn that fewer of the fights reach says too little


class Rate(Struct, frozen=True):
    value: float
    low: float
    high: float


class RageAt(Struct, frozen=True):
    """Among the fights that reached a turn, at its end. Turn 0 is the start."""

    turn: int
    fights: int
    mean: float
    low: int
    high: int


def wilson(count: int, trials: int) -> Rate:
    """A share, with its 95% Wilson score interval."""
    if not trials:
        return Rate(0.0, 0.0, 1.0)
    share, weight = count / trials, trials + _Z**2
    centre = (count + _Z**2 / 2) / weight
    reach = _Z * sqrt(count * (1 - share) + _Z**2 / 4) / weight
    return Rate(share, centre - reach if count else 0.0, centre + reach if count < trials else 1.0)


class Tally(Struct):
    fights: int = 0
    turns: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)  # "win", "death" and "frenzy"
    rage: Counter[tuple[int, int]] = field(default_factory=Counter)  # by turn and points

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.turns += other.turns
        self.outcomes.update(other.outcomes)
        self.rage.update(other.rage)

    def rates(self) -> dict[str, Rate]:
        return {name: wilson(self.outcomes[name], self.fights) for name in ("win", "death", "frenzy")}

    @property
    def mean_turns(self) -> float:
        return self.turns / self.fights if self.fights else 0.0

    def rage_by_turn(self) -> list[RageAt]:
        by_turn: dict[int, list[int]] = {}
        for (turn, points), count in sorted(self.rage.items()):
            by_turn.setdefault(turn, []).extend([points] * count)
        return [
            RageAt(turn, len(seen), sum(seen) / len(seen), *(seen[int(len(seen) * edge)] for edge in BAND))
            for turn, seen in by_turn.items()
            if len(seen) >= _FEWEST_LEFT * self.fights
        ]
