"""Rough and quick expectations of a Gift or a power, for choosing between it and a blow."""

from collections.abc import Callable

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import MAX_DICE
from garou_desktop.core.modifiers import Aim, Modifier, Moment
from garou_desktop.core.moves import UsePower
from garou_desktop.core.terms import Damage, Purpose
from garou_desktop.core.uses import Use
from garou_desktop.practice.forecast import Forecast, of_damage, together
from garou_desktop.rules.body import soak
from garou_desktop.rules.character.modifiers import multiplied
from garou_desktop.rules.character.pool_building import damage_pool
from garou_desktop.rules.combat import power_targets, powers
from garou_desktop.rules.dice.odds import Odds, odds
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, held_to_range, house_scoring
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


def _landing(modifier: Modifier, victim: Actor) -> Forecast:
    rolled = damage_pool(victim, Purpose.DAMAGE, ()).scoring if modifier.as_dice else None
    soaking = soak.soak_pool(victim, gains.harm_of(modifier))
    soak_dice = soaking.dice if modifier.soakable else 0
    return of_damage(max(0, min(MAX_DICE, modifier.amount)), rolled, (soak_dice, soaking.scoring))


def levels_of(modifier: Modifier, victim: Actor) -> float:
    """Those that a gain of damage is expected to land, once its amount is worked out."""
    return _landing(modifier, victim).damage


def kind_of_harm(use: Use) -> Damage | None:
    return next((gains.DAMAGE_GAINS[each.on] for each in use.modifiers if _is_damage(each)), None)


def harm(actor: Actor, move: UsePower, victim: Actor) -> Forecast:
    """What it is likely to do to one victim."""
    use, roll = powers.use_of(actor, move), _own_roll(actor, move, victim)
    works = roll.at_least(use.needed) if roll else 1.0
    successes = max(1, round(roll.mean / works)) if roll and works else 1
    number = _numbers(actor, move, victim, successes)
    wounds = (
        _landing(multiplied(modifier, number, successes), victim)
        for modifier in filter(_is_damage, use.modifiers)
        for _ in range(_TURNS_COUNTED if modifier.at is Moment.EACH_TURN else 1)
    )
    return together(wounds).happening(works * (_UNRESISTED if use.resisted_at else 1))


def harm_if_touched(actor: Actor, move: UsePower, victim: Actor) -> Forecast | None:
    """None unless it does damage, and would reach the victim from where they stand."""
    use = powers.use_of(actor, move)
    touched = (
        power_targets.receivers(actor, use, move.target, reach_of(actor, move)) if does_damage(use) else {}
    )
    is_touched = any(each.who == victim.who for aim in (Aim.FOE, Aim.FOES) for each in touched.get(aim, ()))
    return harm(actor, move, victim) if is_touched else None
