"""The lists of actions behind the menus and menu buttons of play."""

from garou_desktop.content.lists import archetype_written
from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.terms import Cause
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage, SpendRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.damage import MAX_LEVELS, Stun
from garou_desktop.rules.body.healing import Meditate, NewStory, Regenerate, Rest, Wake
from garou_desktop.rules.body.shifting import PartialShift
from garou_desktop.rules.character import costs, item_uses
from garou_desktop.rules.character.umbra import GAUNTLETS
from garou_desktop.rules.play.item_use import UseItem, is_rage_roll
from garou_desktop.rules.play.nature import LoseToNature, RegainFromNature
from garou_desktop.rules.play.special_rolls import StepSideways
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.text.prospects import chance_of, whole_percent
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.commands import MenuItem


def other_rage_rolls(actor: Actor) -> list[MenuItem]:
    """Every cause of a Rage roll, with the character's own triggers (F3)."""
    items: list[MenuItem] = [
        (tr("From anger"), RageRoll(Cause.ANGER)),
        (tr("From fear"), RageRoll(Cause.FEAR)),
        None,
    ]
    chance = rage_rolls.frenzy_odds(actor, personal=True).frenzy
    for trigger in [line for line in actor.sheet.personal_triggers if line.strip()] or [
        tr("A personal trigger")
    ]:
        items += [
            (
                (trigger[:60], sentence("cause_and_chance", cause=cause, chance=chance)),
                RageRoll(cause, personal=True),
            )
            for cause in Cause
        ]
    for key, item in actor.sheet.items.items():
        rolls = [UseItem(key, way) for way, use in enumerate(item.uses) if is_rage_roll(use)]
        items += [("", roll) for roll in rolls if item_uses.is_personal(item)]
    return items


def rage_gains(actor: Actor) -> list[MenuItem]:
    describe = rage_rules(actor).describe_gain
    return [
        ((words(row.title), words(describe(row))), GainRage(row.id))
        for row in triggers(actor.sheet.house_rules)
    ]


def rage_payments(actor: Actor) -> list[MenuItem]:
    return [("", SpendRage(points)) for points in range(1, 6)]


def healing(actor: Actor) -> list[MenuItem]:
    """In a fight, Next turn rolls to regenerate by itself."""
    return [
        ((sentence("regenerate_fully"), tr("given time")), Regenerate(in_combat=False, levels=MAX_LEVELS)),
        (tr("Regenerate one level"), Regenerate(in_combat=False)),
        (("", tr("heals aggravated damage")), Rest()),
        ("", Wake()),
    ]


def resting(actor: Actor) -> list[MenuItem]:
    return [
        (("", tr("a point returns")), Rest()),
        (("", tr("all of it returns")), NewStory()),
        None,
        *_from_nature(actor),
    ]


def meditations(actor: Actor) -> list[MenuItem]:
    return [
        (tr_count("For {count} hour", "For {count} hours", hours), Meditate(hours)) for hours in (1, 2, 4, 8)
    ]


def steps_sideways(actor: Actor) -> list[MenuItem]:
    """By the kind of place, each with its Gauntlet and the chance to cross it."""
    steps = {place: StepSideways(gauntlet) for place, gauntlet in GAUNTLETS.items()}
    return [((words(place), _crossing(actor, step)), step) for place, step in steps.items()]


def _crossing(actor: Actor, step: StepSideways) -> str:
    chance = whole_percent(chance_of(step.build(actor)))
    return tr("Gauntlet {gauntlet} · {chance}", gauntlet=step.gauntlet, chance=chance)


def _from_nature(actor: Actor) -> list[MenuItem]:
    """Each with its condition, where the Nature is a listed one."""
    archetype = archetype_written(actor.sheet.nature)
    if archetype is None:
        return [("", RegainFromNature())]
    conditions = {RegainFromNature(): archetype.regain, LoseToNature(): archetype.lose}
    return [(("", words(archetype.wording(when))), action) for action, when in conditions.items() if when]


def mishaps(actor: Actor) -> list[MenuItem]:
    return [
        (
            ("", words(costs.PARTIAL_SHIFT) if PartialShift().cost(actor) else sentence("free")),
            PartialShift(),
        ),
        (tr("Be stunned"), Stun()),
    ]
