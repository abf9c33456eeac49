"""The table of things that stir Rage (R15)."""

from garou_desktop.content.lists import standard_triggers
from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.rules.engine.remembering import remembered


def triggers(house: HouseRules) -> tuple[Trigger, ...]:
    return standard_triggers() if house.triggers is None else house.triggers


@remembered
def find_trigger(actor: Actor, id: str) -> Trigger | None:
    return next((row for row in triggers(actor.sheet.house_rules) if row.id == id), None)


def suggest(actor: Actor, trigger: str) -> None:
    """Offers the player a gain of Rage, if the table has this row (R15)."""
    if find_trigger(actor, trigger):
        actor.set(suggested_trigger=trigger)
