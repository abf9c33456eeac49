"""The lists of actions behind the menus and menu buttons of play."""

from garou_desktop.core.draft import Actor
from garou_desktop.rules import costs, rage_actions, rage_rolls, wording
from garou_desktop.rules.body.damage import Stun
from garou_desktop.rules.body.healing import Meditate, NewStory, Regenerate, Rest, Wake
from garou_desktop.rules.body.shifting import PartialShift
from garou_desktop.rules.body.soak import TouchSilver
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage_actions import GainRage, SpendRage
from garou_desktop.rules.rage_rolls import Cause, RageRoll
from garou_desktop.ui.commands import MenuItem


def other_rage_rolls(garou: Actor) -> list[MenuItem]:
    """Every cause of a Rage roll, with the character's own triggers (F3)."""
    items: list[MenuItem] = [("From anger", RageRoll(Cause.ANGER)), ("From fear", RageRoll(Cause.FEAR)), None]
    chance = wording.percent(rage_rolls.frenzy_odds(garou, personal=True).frenzy)
    for trigger in [line for line in garou.sheet.personal_triggers if line.strip()] or ["A personal trigger"]:
        items += [((trigger[:60], f"{cause}, {chance}"), RageRoll(cause, personal=True)) for cause in Cause]
    return items


def rage_gains(garou: Actor) -> list[MenuItem]:
    describe = rage_rules(garou).describe_gain
    return [
        ((row.name, describe(row)), GainRage(row.id))
        for row in rage_actions.triggers(garou.sheet.house_rules)
    ]


def rage_payments(garou: Actor) -> list[MenuItem]:
    return [("", SpendRage(points)) for points in range(1, 6)]


def recoveries(garou: Actor) -> list[MenuItem]:
    return [
        (("Regenerate in combat", "Stamina roll"), Regenerate()),
        (("Regenerate at ease", "one level"), Regenerate(in_combat=False)),
        ("", Wake()),
        None,
        ("", Rest()),
        *((f"Meditate for {wording.count(hours, 'hour')}", Meditate(hours)) for hours in (1, 2, 4, 8)),
        (("New story", "Willpower returns"), NewStory()),
    ]


def mishaps(garou: Actor) -> list[MenuItem]:
    return [
        (
            ("Partial shift", str(costs.PARTIAL_SHIFT) if PartialShift().cost(garou) else "free"),
            PartialShift(),
        ),
        ("Touch silver", TouchSilver()),
        ("Be stunned", Stun()),
    ]
