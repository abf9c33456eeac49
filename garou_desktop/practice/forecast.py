"""Exact chances of a blow, from the same pools that play throws."""

from collections import defaultdict
from functools import lru_cache
from math import comb

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Move
from garou_desktop.rules import attacks, soak
from garou_desktop.rules.attacks import Attack
from garou_desktop.rules.combat import pools
from garou_desktop.rules.combat.manoeuvres import MANOEUVRES
from garou_desktop.rules.odds import odds
from garou_desktop.rules.rage.red_die import chance_of_bestial
from garou_desktop.rules.scoring import MAX_DICE, Scoring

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
def _landing(damage: _Dice, soaking: _Dice, least: int, tokens: int) -> float:
    soaked = _chances(*soaking)
    return sum(
        chance * other * max(0, max(levels - stopped, least) - tokens)
        for levels, chance in enumerate(_chances(*damage))
        for stopped, other in enumerate(soaked)
    )


@lru_cache(maxsize=8192)
def _forecast(
    attack: _Dice,
    defence: _Dice | None,
    damage: _Dice,
    grows: bool,
    focus: int,
    after: tuple[_Dice, int, int],
) -> Forecast:
    nets, (dice, scoring), one = _nets(attack, defence), damage, chance_of_bestial()
    bestial = [comb(focus, n) * one**n * (1 - one) ** (focus - n) for n in range(focus + 1)]
    expected = sum(
        chance * other * _landing((dice + (net - 1) * grows + more, scoring), *after)
        for net, chance in nets
        for more, other in enumerate(bestial)
    )
    return Forecast(sum(chance for _, chance in nets), expected)


def forecast(actor: Actor, move: Move, attack: Attack, *, defence: Move | None = None) -> Forecast:
    """Against `defence`, or else whatever the target has ready. It can't foresee an abort."""
    target, fighter = actor.draft.cast[move.target], actor.status.fighter
    pool = pools.attack_pool(actor, move, attack)
    defence = defence or pools.ready_defence(target, attack)
    meeting = pools.defence_pool(target, defence, (actor, attack)) if defence else None
    damage, harm = attacks.damage_after(actor, attack), pools.harm_of(attack)
    soaking, least = soak.soak_pool(target, harm), soak.least_damage(target, harm)
    bestial = fighter.bestial if actor.status.acted and not fighter.changed_plan else 0
    found = _forecast(
        (pool.dice, pool.scoring),
        (meeting.dice, meeting.scoring) if meeting else None,
        (damage.dice + bestial, damage.scoring),
        attack.weapon.adds_successes,
        move.focus,
        ((soaking.dice, soaking.scoring), least, 0 if least else target.status.soak_tokens),
    )
    return found if move.kind not in MANOEUVRES or MANOEUVRES[move.kind].wounds else Forecast(found.hit, 0.0)
