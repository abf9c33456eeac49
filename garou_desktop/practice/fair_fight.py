"""Finds a fight that a pack will probably win, but may well lose, by trying one line-up after another."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.ground import Goal
from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.state import Character
from garou_desktop.practice import encounters
from garou_desktop.practice.measuring import Measure
from garou_desktop.practice.tally import wilson

LOWEST, HIGHEST = 0.55, 0.8  # the coach's chance to win a fair fight
_FAIREST = (LOWEST + HIGHEST) / 2
PLAYS_TO_BE_SURE = 80
MOST_TRIALS = 24
_PLAYS_TO_GIVE_UP = 8
_TRIALS_IN_ONE_PLACE = 8
_MOST_FOES = 8
_PLACES = 7  # drawn from: those whose own encounters are nearest to the pack's might


class Finding(Enum):
    TOO_EASY = auto()
    TOO_HARD = auto()
    FAIR = auto()


class Trial(Struct):
    encounter: Encounter
    won: int = 0
    played: int = 0
    finding: Finding | None = None  # None while it is being played


def _finding(measure: Measure) -> Finding | None:
    """A line-up is given up as soon as it is clearly unfair, and taken only after many fights."""
    if measure.played < _PLAYS_TO_GIVE_UP:
        return None
    rate = wilson(measure.won, measure.played)
    is_sure = measure.played >= PLAYS_TO_BE_SURE or measure.is_final
    if rate.value > HIGHEST and (is_sure or rate.low > _FAIREST):
        return Finding.TOO_EASY
    if rate.value < LOWEST and (is_sure or rate.high < _FAIREST):
        return Finding.TOO_HARD
    return Finding.FAIR if is_sure else None


def _plain_fights() -> list[Encounter]:
    return [each for each in ready_encounters().values() if each.stakes.goal is Goal.DEFEAT]


def _at_home_in(place: Encounter) -> list[str]:
    """Lots to draw: two for each foe of a ready encounter, and one for each like them in an easier one."""
    known, own = foes.bundled(), [each.foe for each in place.line_up]
    others = [
        posted.foe
        for each in _plain_fights()
        if each.ground.umbra == place.ground.umbra and encounters.demand(each) <= encounters.demand(place)
        for posted in each.line_up
        if known[posted.foe].creature is known[own[0]].creature
    ]
    return own * 2 + [id for id in dict.fromkeys(others) if id not in own]


class Search:
    """It plays nothing itself: the owner has `trying` measured, and hands the measure to `weigh`."""

    def __init__(self, pack: Sequence[Character], chance: Random) -> None:
        self._might, self._chance = encounters.might(pack), chance
        self._most_foes = max(1, min(_MOST_FOES, MAX_COMBATANTS - len(pack)))
        nearest = sorted(
            chance.sample(_plain_fights(), len(_plain_fights())),
            key=lambda each: abs(encounters.demand(each) - self._might),
        )
        self._places = chance.sample(nearest[:_PLACES], _PLACES) + nearest[_PLACES:]
        self.trials: list[Trial] = []
        self._move_on()

    @property
    def trying(self) -> Encounter | None:
        """None once the search is over."""
        last = self.trials[-1]
        return None if last.finding else last.encounter

    @property
    def best(self) -> Trial:
        """The fair one, or else whichever came nearest."""
        return min(
            self.trials,
            key=lambda each: (
                each.finding is not Finding.FAIR,
                abs(each.won / each.played - _FAIREST) if each.played else 1,
            ),
        )

    def weigh(self, measure: Measure) -> None:
        trial = self.trials[-1]
        trial.won, trial.played, trial.finding = measure.won, measure.played, _finding(measure)
        if trial.finding in (None, Finding.FAIR) or len(self.trials) >= MOST_TRIALS:
            return
        if len(self._here) < _TRIALS_IN_ONE_PLACE and (line_ups := self._next_line_ups()):
            self._try(self._chance.choice(line_ups))
        elif self._places:
            self._move_on()

    def _move_on(self) -> None:
        """To another place, with as many foes as its own encounter would have for such a pack."""
        self._place, self._here = self._places.pop(0), list[tuple[Counter[str], Trial]]()
        self._lots = _at_home_in(self._place)
        count = round(len(self._place.foes) * self._might / encounters.demand(self._place))
        others = self._chance.choices(self._lots, k=max(0, min(self._most_foes, count) - 1))
        self._try(Counter([self._lots[0], *others]))

    def _try(self, line_up: Counter[str]) -> None:
        ids = tuple(sorted(line_up.elements(), key=self._lots.index))
        self.trials.append(Trial(replace(self._place, id="", name="", text="", lesson="", foes=ids)))
        self._here.append((line_up, self.trials[-1]))

    def _is_ruled_out(self, line_up: Counter[str]) -> bool:
        """Part of what was too easy is too easy, and more than what was too hard is too hard."""
        return not 0 < line_up.total() <= self._most_foes or any(
            line_up <= tried if trial.finding is Finding.TOO_EASY else line_up >= tried
            for tried, trial in self._here
        )

    def _next_line_ups(self) -> list[Counter[str]]:
        """With one foe more or fewer or, where all those are ruled out, with one changed."""
        last, trial = self._here[-1]
        fewer = [last - Counter([id]) for id in last]
        more = [last + Counter([id]) for id in self._lots]
        changed = [each + Counter([id]) for each in fewer for id in self._lots]
        stepped = more if trial.finding is Finding.TOO_EASY else fewer
        return [each for each in stepped if not self._is_ruled_out(each)] or [
            each for each in changed if not self._is_ruled_out(each)
        ]
