"""Exact chances of a blow, from the same pools that play throws."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb

from msgspec import Struct

from garou_desktop.core.moves import Abort, Defend
from garou_desktop.rules.body import soak
from garou_desktop.rules.combat import board_pools, power_blows
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.situations import meeting
from garou_desktop.rules.dice.odds import odds
from garou_desktop.rules.dice.scoring import MAX_DICE, Scoring
from garou_desktop.rules.rage.red_results import chance_of_bestial

_Dice = tuple[int, Scoring]
Chances = tuple[float, ...]  # of each number, from 0


class Forecast(Struct, frozen=True, gc=False):
    hit: float
    damage: float  # levels expected to land, after defence, soak and Soak Tokens
    reaching: Chances  # of so many levels or more

    def at_least(self, levels: int) -> float:
        return self.reaching[max(0, levels)] if levels < len(self.reaching) else 0.0

    def up_to(self, levels: int) -> float:
        """The damage expected, if any past so many levels is wasted."""
        return sum(self.reaching[1 : levels + 1])

    @property
    def levels(self) -> Chances:
        """The chance of exactly so many."""
        return tuple(more - beyond for more, beyond in pairwise((*self.reaching, 0.0)))

    def happening(self, chance: float) -> "Forecast":
        """Of a blow that may not be struck at all."""
        reaching = (1.0, *(each * chance for each in self.reaching[1:]))
        return Forecast(self.hit * chance, self.damage * chance, reaching)


def _of_levels(hit: float, levels: Chances) -> Forecast:
    reaching = tuple(accumulate(reversed(levels[1:])))[::-1]
    return Forecast(hit, sum(reaching), (1.0, *reaching))


def together(blows: Iterable[Forecast]) -> Forecast:
    """Several blows at one target, each as if it were the first."""
    missed = 1.0
    levels: Chances = (1.0,)
    for blow in blows:
        missed *= 1 - blow.hit
        levels = _mixed((chance, (0.0,) * before + blow.levels) for before, chance in enumerate(levels))
    return _of_levels(1 - missed, levels)


def _mixed(shares: Iterable[tuple[float, Chances]]) -> Chances:
    total = [0.0]
    for share, chances in shares:
        total += [0.0] * (len(chances) - len(total))
        for number, chance in enumerate(chances):
            total[number] += share * chance
    return tuple(total)


def _chances(dice: int, scoring: Scoring) -> Chances:
    return odds(min(dice, MAX_DICE), scoring).successes if dice > 0 else (1.0,)


@lru_cache(maxsize=4096)
def _nets(attack: _Dice, defence: _Dice | None, turned: int = 0) -> tuple[tuple[int, float], ...]:
    """Each number of successes that can be left after defence, from 1, with its chance."""
    nets: dict[int, float] = defaultdict(float)
    stopped = _chances(*defence) if defence else (1.0,)
    for hits, chance in enumerate(_chances(*attack)):
        for blocks, other in enumerate(stopped[: max(0, hits - turned)]):
            nets[hits - turned - blocks] += chance * other
    return tuple(nets.items())


@lru_cache(maxsize=8192)
def _past_soak(levels: int, soaking: _Dice, scale: float, least: int, tokens: int) -> Chances:
    landed = [0.0] * (max(int(levels * scale), least) + 1)
    for stopped, chance in enumerate(_chances(*soaking)):
        landed[max(0, max(int((levels - stopped) * scale), least) - tokens)] += chance
    return tuple(landed)


@lru_cache(maxsize=8192)
def _landing(damage: _Dice, soaking: _Dice, scale: float, least: int, tokens: int) -> Chances:
    return _mixed(
        (chance, _past_soak(levels, soaking, scale, least, tokens))
        for levels, chance in enumerate(_chances(*damage))
    )


@lru_cache(maxsize=8192)
def _forecast(
    attack: _Dice,
    defence: _Dice | None,
    turned: int,
    damage: _Dice,
    grows: bool,
    focus: int,
    after: tuple[_Dice, float, int, int],
    wounds_up_to: int | None,
) -> Forecast:
    nets, (dice, scoring), one = _nets(attack, defence, turned), damage, chance_of_bestial()
    bestial = [comb(focus, n) * one**n * (1 - one) ** (focus - n) for n in range(focus + 1)]
    levels = _mixed(
        (chance * other, _landing((min(MAX_DICE, dice + (net - 1) * grows + more), scoring), *after))
        for net, chance in nets
        if wounds_up_to is None or net <= wounds_up_to
        for more, other in enumerate(bestial)
    )
    return _of_levels(sum(chance for _, chance in nets), levels)


@lru_cache(maxsize=1024)
def of_damage(amount: int, rolled: Scoring | None, soaking: _Dice) -> Forecast:
    """So many levels, or so many dice if they are `rolled`, that nothing but soak can stop."""
    unchanged = (soaking, 1.0, 0, 0)
    return _of_levels(
        1.0, _landing((amount, rolled), *unchanged) if rolled else _past_soak(amount, *unchanged)
    )


def forecast(blow: BoardBlow, defence: Defend | Abort | None = None) -> Forecast:
    """Against `defence`, or else whatever the target has ready. It can't foresee an abort."""
    target, attack, pool, damage = blow.target, blow.attack, blow.pool(), blow.damage_pool()
    defence = defence or board_pools.ready_defence(target, attack)
    guard = board_pools.defence_pool(target, defence, (blow.actor, attack)) if defence else None
    harm = blow.harm
    soaking, least = (
        soak.soak_pool(meeting(target, blow.actor, attack), harm),
        soak.least_damage(target, harm),
    )
    scale = (0.5 if soak.is_halved(target, harm) else 1) * (2 if harm.doubled else 1)
    tokens = 0 if least else target.status.soak_tokens
    found = _forecast(
        (pool.dice, pool.scoring),
        (guard.dice, guard.scoring) if guard else None,
        power_blows.turned_aside(blow.actor, target, attack),
        (damage.dice, damage.scoring),
        attack.weapon.adds_successes,
        blow.move.focus,
        ((soaking.dice, soaking.scoring), scale, least, tokens),
        blow.wounds_up_to(),
    )
    if approach := blow.approach(pool):
        found = found.happening(approach.odds.at_least(1))
    if contest := blow.contest():
        ours, theirs = ((each.dice, each.scoring) for each in contest)
        wounds = found.happening(1 - sum(chance for _, chance in _nets(ours, theirs)))
        found = Forecast(found.hit, wounds.damage, wounds.reaching)
    return found
