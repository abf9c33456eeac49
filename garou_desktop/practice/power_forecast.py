"""Rough and quick expectations of a Gift or a power, for choosing between it and a blow."""

from collections.abc import Callable
from functools import lru_cache

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import MAX_DICE
from garou_desktop.core.modifiers import Aim, Modifier, Moment
from garou_desktop.core.moves import UsePower
from garou_desktop.core.terms import Purpose
from garou_desktop.core.uses import Use
from garou_desktop.rules.body import soak
from garou_desktop.rules.character.modifiers import multiplied
from garou_desktop.rules.character.pool_building import damage_pool
from garou_desktop.rules.combat import power_targets, powers
from garou_desktop.rules.dice.odds import Odds, odds
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, Scoring, held_to_range, house_scoring
from garou_desktop.rules.play import gains, unknowns
from garou_desktop.rules.play.item_use import UseItem

_TURNS_COUNTED = 2  # of damage that comes each turn
_UNRESISTED = 0.5
_USUAL_SUCCESSES = 2


def _numbers(actor: Actor, move: UsePower, victim: Actor, successes: int) -> Callable[[str], int]:
    def number(name: str) -> int:
        if name.startswith(formulas.TARGET):
            return unknowns.number_of(victim, name.removeprefix(formulas.TARGET))
        return UseItem(move.item, move.use).number(actor, successes, name)

    return number


def _own_roll(actor: Actor, move: UsePower, victim: Actor) -> Odds | None:
    use = UseItem(move.item, move.use).find(actor)[1]
    if not use.pool:
        return None
    dice = min(MAX_DICE, max(1, sum(unknowns.number_of(actor, id) for id in use.pool)))
    difficulty = formulas.value(use.difficulty, _numbers(actor, move, victim, 0)) or DEFAULT_DIFFICULTY
    return odds(dice, house_scoring(actor.sheet.house_rules, held_to_range(difficulty)))


def chance(actor: Actor, move: UsePower, victim: Actor) -> float:
    """That its own roll succeeds."""
    roll = _own_roll(actor, move, victim)
    return roll.at_least(powers.use_of(actor, move).needed) if roll else 1.0


def reach_of(actor: Actor, move: UsePower) -> int | None:
    """In yards, if there is a limit."""
    return power_targets.yards(powers.use_of(actor, move), _numbers(actor, move, actor, _USUAL_SUCCESSES))


def _is_damage(modifier: Modifier) -> bool:
    return modifier.on in gains.DAMAGE_GAINS and modifier.to in (Aim.FOE, Aim.FOES)


def does_damage(use: Use) -> bool:
    return any(map(_is_damage, use.modifiers))


@lru_cache(maxsize=1024)
def _past_soak(amount: int, rolled: Scoring | None, soak_dice: int, soaking: Scoring) -> float:
    dealt = enumerate(odds(amount, rolled).successes) if rolled else [(amount, 1.0)]
    stopped = odds(soak_dice, soaking).successes if soak_dice > 0 else (1.0,)
    return sum(
        chance * other * max(0, levels - soaked)
        for levels, chance in dealt
        for soaked, other in enumerate(stopped)
    )


def levels_of(modifier: Modifier, victim: Actor) -> float:
    """Those that a gain of damage is expected to land, once its amount is worked out."""
    if modifier.amount <= 0:
        return 0.0
    rolled = damage_pool(victim, Purpose.DAMAGE, ()).scoring if modifier.as_dice else None
    soaking = soak.soak_pool(victim, gains.harm_of(modifier))
    soak_dice = min(MAX_DICE, soaking.dice) if modifier.soakable else 0
    return _past_soak(min(MAX_DICE, modifier.amount), rolled, soak_dice, soaking.scoring)


def levels(actor: Actor, move: UsePower, victim: Actor) -> float:
    """The levels that it is likely to do to one victim."""
    use, roll = powers.use_of(actor, move), _own_roll(actor, move, victim)
    works = roll.at_least(use.needed) if roll else 1.0
    successes = max(1, round(roll.mean / works)) if roll and works else 1
    number = _numbers(actor, move, victim, successes)
    dealt = sum(
        levels_of(multiplied(m, number, successes), victim)
        * (_TURNS_COUNTED if m.at is Moment.EACH_TURN else 1)
        for m in filter(_is_damage, use.modifiers)
    )
    return dealt * works * (_UNRESISTED if use.resisted_at else 1)
