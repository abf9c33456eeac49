"""Weighs the choices at one decision by playing the fight out from each, on the same dice."""

from collections import Counter
from collections.abc import Iterable
from math import inf
from random import Random

from msgspec import Struct

from garou_desktop.core.dice import DiceRequest
from garou_desktop.core.fight import Result, Tactic
from garou_desktop.core.state import State
from garou_desktop.core.terms import Purpose
from garou_desktop.practice.fight import Choice, play_out
from garou_desktop.practice.setup import with_tactic
from garou_desktop.practice.tally import wilson

FEWEST_PLAYS, ENOUGH_PLAYS = 16, 96  # of a choice: to show its chance, and to stop early if that is clear
MOST_PLAYS, MOST_ONCE_PAST = 400, 192  # while the decision is open, and for the review
_SETTLED_MARGIN = 0.03
_PURPOSES = {purpose: number for number, purpose in enumerate(Purpose)}


class Chance(Struct, frozen=True):
    """Of winning the fight, if the coach plays on."""

    value: float
    margin: float  # half the width of its 95% interval

    @classmethod
    def of(cls, won: int, played: int) -> "Chance":
        rate = wilson(won, played)
        return cls(rate.value, (rate.high - rate.low) / 2)

    @property
    def is_settled(self) -> bool:
        """Whether it is close enough to need no more play-outs."""
        return self.margin <= _SETTLED_MARGIN


class _PairedDice:
    """In play-outs of one number, someone's third soak shows the same faces whatever came before it.

    They have nothing to do with the dice that the real fight will throw.
    """

    def __init__(self, number: int) -> None:
        self._number, self._thrown = number, Counter[tuple[int, int]]()

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        roll = request.who, _PURPOSES[request.purpose]
        self._thrown[roll] += 1
        random = Random(hash((self._number, *roll, self._thrown[roll]))).random
        return tuple([int(random() * 10) + 1 for _ in range(request.count)])


def wins(state: State, choice: Choice | None, numbers: range) -> int:
    """Among the play-outs with these numbers, in which the coach takes over after the choice."""
    state, won = with_tactic(state, Tactic.COACH), 0
    for number in numbers:
        *_, last = play_out(state, _PairedDice(number), choice)
        won += last.result is Result.WON
    return won


class Weighing:
    """The play-outs so far. The choices come in the tactic's order, which settles a tie."""

    def __init__(self, state: State, choices: Iterable[Choice]) -> None:
        self.state, self.choices = state, list(dict.fromkeys(choices))
        self._begun, self._played, self._won = Counter[Choice](), Counter[Choice](), Counter[Choice]()
        self._on_trial: Choice | None = None
        self.most = MOST_PLAYS

    def add(self, choice: Choice) -> None:
        if choice not in self.choices:
            self.choices.append(choice)
        if choice == self._on_trial:
            self._on_trial = None

    def try_out(self, choice: Choice) -> None:
        """Adds a choice that the player is only thinking of, in place of the last such one."""
        if choice not in self.choices:
            self.choices = [*(each for each in self.choices if each != self._on_trial), choice]
            self._on_trial = choice

    @property
    def plays(self) -> int:
        """Of the choice with the most."""
        return max(self._played.values(), default=0)

    def chance(self, choice: Choice) -> Chance | None:
        if self._played[choice] < FEWEST_PLAYS:
            return None
        return Chance.of(self._won[choice], self._played[choice])

    @property
    def best(self) -> Choice:
        """By the low end of its margin, so that a few lucky play-outs don't take the lead."""

        def sure_of(choice: Choice) -> float:
            """In whole points, as a card shows them."""
            chance = self.chance(choice)
            return round(100 * chance.value) - round(100 * chance.margin) if chance else -inf

        return max(self.choices, key=sure_of)

    def shortfall(self, choice: Choice) -> float:
        """How far it is behind the best. 0 until both have a chance."""
        ours, best = self.chance(choice), self.chance(self.best)
        return max(0.0, best.value - ours.value) if ours and best else 0.0

    def is_as_good(self, choice: Choice) -> bool:
        """Whether it and the best are within each other's margin."""
        ours, best = self.chance(choice), self.chance(self.best)
        return not (ours and best) or best.value - ours.value <= max(ours.margin, best.margin)

    def _is_settled(self, choice: Choice) -> bool:
        ours, best, played = self.chance(choice), self.chance(self.best), self._played[choice]
        if not (ours and best) or played < ENOUGH_PLAYS:
            return False
        beaten = best.value - ours.value > 2 * (ours.margin + best.margin)
        return played >= self.most or ours.is_settled or beaten

    @property
    def settled(self) -> bool:
        return all(map(self._is_settled, self.choices))

    def next_to_play(self) -> tuple[Choice, int] | None:
        """The open choice with the fewest play-outs begun, and how many those are."""
        open_ones = [c for c in self.choices if self._begun[c] < self.most and not self._is_settled(c)]
        choice = min(open_ones, key=self._begun.__getitem__, default=None)
        return None if choice is None else (choice, self._begun[choice])

    def begin(self, choice: Choice, plays: int) -> range:
        """The numbers of so many more play-outs, whose wins must be handed to `count`."""
        first = self._begun[choice]
        self._begun[choice] += plays
        return range(first, first + plays)

    def count(self, choice: Choice, plays: int, won: int) -> None:
        self._played[choice] += plays
        self._won[choice] += won

    def abandon(self) -> None:
        """The play-outs that were begun will never be counted."""
        self._begun = self._played.copy()


def weigh(state: State, choices: Iterable[Choice], plays: int) -> Weighing:
    """In this process, and always with the same result."""
    weighing = Weighing(state, choices)
    for choice in weighing.choices:
        weighing.count(choice, plays, wins(state, choice, weighing.begin(choice, plays)))
    return weighing
