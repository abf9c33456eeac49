"""The two sets of Rage rules. Nothing outside this package branches on which is in use: it asks them."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import RageSystem
from garou_desktop.rules.rage.classic import Classic
from garou_desktop.rules.rage.protocol import MAX_RAGE, Feature, RageRules
from garou_desktop.rules.rage.red_dice import RedDice

__all__ = ["MAX_RAGE", "RAGE_RULES", "Feature", "RageRules", "has", "rage_rules", "why_absent"]

RAGE_RULES: dict[RageSystem, RageRules] = {RageSystem.RED_DICE: RedDice(), RageSystem.CLASSIC: Classic()}


def rage_rules(actor: Actor) -> RageRules:
    return RAGE_RULES[actor.sheet.rage_rules]


def has(actor: Actor, feature: Feature) -> bool:
    return feature in RAGE_RULES[actor.sheet.rage_rules].features


def why_absent(actor: Actor, feature: Feature) -> Message | None:
    return None if has(actor, feature) else say("not_under_these_rules", rules=rage_rules(actor).name)
