"""What an action would throw, and its chance, in a few words."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import ShiftBy
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.body import shifting
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.body.healing import Meditate
from garou_desktop.rules.body.soak import SoakHit, soak_pool
from garou_desktop.rules.character import costs
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.fetishes import Attune
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import when_it_runs
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import StepSideways
from garou_desktop.text import wording
from garou_desktop.text.describing import describe_cost
from garou_desktop.text.wording import in_percent, sentence, words

_WITH_A_POOL = (UseItem, StepSideways, Meditate, Attune, shifting.PartialShift)


def whole_percent(chance: float) -> str:
    """For a small place. Like `percent`, it never calls a chance impossible or certain."""
    if 0 < chance < 0.01:
        return f"<{in_percent(0.01)}"
    return f">{in_percent(0.99)}" if 0.99 < chance < 1 - 1e-12 else in_percent(chance)


def chance_of(pool: Pool, needed: int = 1) -> float:
    return pool.odds.at_least(max(needed, pool.needed)) if pool.dice > 0 else 0


def dice_at(pool: Pool) -> str:
    """Such as "7 dice at 6"."""
    return sentence("dice_at", dice=wording.dice(max(0, pool.dice)), difficulty=pool.scoring.difficulty)


def in_brief(pool: Pool, needed: int = 1) -> str:
    return f"{dice_at(pool)} · {whole_percent(chance_of(pool, needed))}"


def pool_of(actor: Actor, action: Action) -> tuple[Pool, int] | None:
    """What an action would throw first, and the successes that it is after. For Rage, those bring frenzy."""
    actor = when_it_runs(actor, action)
    if isinstance(action, rage_rolls.RageRoll):
        return rage_rolls.rage_pool(actor), rage_rolls.frenzy_threshold(actor)
    if isinstance(action, Roll):
        return action.build(actor), rage_rolls.frenzy_threshold(
            actor
        ) if action.is_rage_roll else action.needed
    if isinstance(action, frenzy.CalmDown):
        return frenzy.calm_pool(actor), 1
    if isinstance(action, shifting.Shift) and action.by is ShiftBy.ROLL and not action.is_free(actor):
        return shifting.shift_pool(actor), abs(shifting.steps_to(actor, action.to))
    pool = action.build(actor) if isinstance(action, _WITH_A_POOL) else None
    return (pool, pool.needed) if pool else None


def risk_of_frenzy(actor: Actor, action: Action, pool: Pool) -> float | None:
    """None but for a Rage roll that is made for its own sake."""
    if isinstance(action, rage_rolls.RageRoll):
        return rage_rolls.frenzy_odds(actor, personal=action.personal, pool=pool).frenzy
    is_rage_roll = isinstance(action, Roll) and action.is_rage_roll
    return rage_rolls.frenzy_odds(actor, pool=pool).frenzy if is_rage_roll else None


def prospect(actor: Actor, action: Action) -> str:
    """Of an action that is allowed. Empty where there is nothing to foresee."""
    if thrown := pool_of(actor, action):
        if (risk := risk_of_frenzy(actor, action, thrown[0])) is None:
            return in_brief(*thrown)
        return sentence("frenzy_prospect", pool=dice_at(thrown[0]), chance=whole_percent(risk))
    if isinstance(action, UseItem):
        return describe_cost(action.find(actor)[1])
    if isinstance(action, SoakHit):
        dice = soak_pool(actor, action.harm).dice
        return sentence("soak_prospect", count=dice) if dice > 0 else sentence("no_soak_prospect")
    if isinstance(action, TakeDamage):
        return sentence("soaked_prospect")
    if isinstance(action, shifting.Shift):
        return sentence("free") if action.is_free(actor) else words(costs.SHIFT)
    return ""
