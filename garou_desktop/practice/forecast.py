"""Exact chances of a blow, from the same pools that play throws."""

from collections import defaultdict
from functools import lru_cache
from math import comb

from msgspec import Struct

from garou_desktop.core.moves import Abort, Defend
from garou_desktop.rules.body import soak
from garou_desktop.rules.combat import board_pools
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.dice.odds import odds
from garou_desktop.rules.dice.scoring import MAX_DICE, Scoring
from garou_desktop.rules.rage.red_results import chance_of_bestial

_Dice = tuple[int, Scoring]


class Forecast(Struct, frozen=True, gc=False):
    hit: float
    damage: float  # levels expected to land, after defence, soak and Soak Tokens


def _chances(dice: int, scoring: Scoring) -> tuple[float, ...]:
    return odds(min(dice, MAX_DICE), scoring).successes if dice > 0 else (1.0,)


@lru_cache(maxsize=4096)
def _nets(attack: _Dice, defence: _Dice | None) -> tuple[tuple[int, float], ...]:
    """Each number of successes that can be left after defence, from 1, with its chance."""
    nets: dict[int, float] = defaultdict(float)
    stopped = _chances(*defence) if defence else (1.0,)
    for hits, chance in enumerate(_chances(*attack)):
        for blocks, other in enumerate(stopped[:hits]):
            nets[hits - blocks] += chance * other
    return tuple(nets.items())


@lru_cache(maxsize=8192)
def _past_soak(levels: int, soaking: _Dice, least: int, tokens: int) -> float:
    return sum(
        chance * max(0, max(levels - stopped, least) - tokens)
        for stopped, chance in enumerate(_chances(*soaking))
    )


@lru_cache(maxsize=8192)
def _landing(damage: _Dice, soaking: _Dice, least: int, tokens: int) -> float:
    return sum(
        chance * _past_soak(levels, soaking, least, tokens) for levels, chance in enumerate(_chances(*damage))
    )


@lru_cache(maxsize=8192)
def _forecast(
    attack: _Dice,
    defence: _Dice | None,
    damage: _Dice,
    grows: bool,
    focus: int,
    after: tuple[_Dice, int, int],
    wounds_up_to: int | None,
) -> Forecast:
    nets, (dice, scoring), one = _nets(attack, defence), damage, chance_of_bestial()
    bestial = [comb(focus, n) * one**n * (1 - one) ** (focus - n) for n in range(focus + 1)]
    expected = sum(
        chance * other * _landing((min(MAX_DICE, dice + (net - 1) * grows + more), scoring), *after)
        for net, chance in nets
        if wounds_up_to is None or net <= wounds_up_to
        for more, other in enumerate(bestial)
    )
    return Forecast(sum(chance for _, chance in nets), expected)


def forecast(blow: BoardBlow, defence: Defend | Abort | None = None) -> Forecast:
    """Against `defence`, or else whatever the target has ready. It can't foresee an abort."""
    target, attack, pool, damage = blow.target, blow.attack, blow.pool(), blow.damage_pool()
    defence = defence or board_pools.ready_defence(target, attack)
    meeting = board_pools.defence_pool(target, defence, (blow.actor, attack)) if defence else None
    harm = blow.harm
    soaking, least = soak.soak_pool(target, harm), soak.least_damage(target, harm)
    found = _forecast(
        (pool.dice, pool.scoring),
        (meeting.dice, meeting.scoring) if meeting else None,
        (damage.dice, damage.scoring),
        attack.weapon.adds_successes,
        blow.move.focus,
        ((soaking.dice, soaking.scoring), least, 0 if least else target.status.soak_tokens),
        blow.wounds_up_to(),
    )
    if approach := blow.approach(pool):
        arrives = approach.odds.at_least(1)
        found = Forecast(found.hit * arrives, found.damage * arrives)
    if contest := blow.contest():
        ours, theirs = ((each.dice, each.scoring) for each in contest)
        found = Forecast(found.hit, found.damage * (1 - sum(chance for _, chance in _nets(ours, theirs))))
    return found
