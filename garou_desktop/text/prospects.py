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
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import StepSideways
from garou_desktop.text import wording
from garou_desktop.text.describing import describe_cost
from garou_desktop.text.wording import sentence, words

_WITH_A_POOL = (Roll, StepSideways, Meditate, Attune, shifting.PartialShift)


def whole_percent(chance: float) -> str:
    """For a small place. Like `percent`, it never calls a chance impossible or certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


def chance_of(pool: Pool, needed: int = 1) -> float:
    return pool.odds.at_least(max(needed, pool.needed)) if pool.dice > 0 else 0


def dice_at(pool: Pool) -> str:
    """Such as "7 dice at 6"."""
    return sentence("dice_at", dice=wording.dice(max(0, pool.dice)), difficulty=pool.scoring.difficulty)


def in_brief(pool: Pool, needed: int = 1) -> str:
    return f"{dice_at(pool)} · {whole_percent(chance_of(pool, needed))}"


def prospect(actor: Actor, action: Action) -> str:
    """Of an action that is allowed. Empty where there is nothing to foresee."""
    if isinstance(action, UseItem):
        pool, cost = action.build(actor), describe_cost(action.find(actor)[1])
        return in_brief(pool) if pool else cost
    if isinstance(action, _WITH_A_POOL):
        return in_brief(action.build(actor), action.needed if isinstance(action, Roll) else 1)
    if isinstance(action, rage_rolls.RageRoll):
        risk = rage_rolls.frenzy_odds(actor, personal=action.personal).frenzy
        return sentence(
            "frenzy_prospect", pool=dice_at(rage_rolls.rage_pool(actor)), chance=whole_percent(risk)
        )
    if isinstance(action, frenzy.CalmDown):
        return in_brief(frenzy.calm_pool(actor))
    if isinstance(action, SoakHit):
        dice = soak_pool(actor, action.harm).dice
        return sentence("soak_prospect", count=dice) if dice > 0 else sentence("no_soak_prospect")
    if isinstance(action, TakeDamage):
        return sentence("soaked_prospect")
    return _of_a_shift(actor, action) if isinstance(action, shifting.Shift) else ""


def _of_a_shift(actor: Actor, shift: shifting.Shift) -> str:
    if shift.is_free(actor):
        return sentence("free")
    if shift.by is ShiftBy.RAGE:
        return words(costs.SHIFT)
    return in_brief(shifting.shift_pool(actor), abs(shifting.steps_to(actor, shift.to)))
