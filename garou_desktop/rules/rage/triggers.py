"""The table of things that stir Rage (R15)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import HouseRules, Trigger

STANDARD_TRIGGERS = (  # R15
    Trigger("insulted", "Insulted", 1, 1),
    Trigger("botched", "Botched", 1, 1),
    Trigger("wounded", "Wounded", 1, 1),
    Trigger("fight_begins", "A fight begins", 2, 1),
    Trigger("packmate_hurt", "Packmate hurt", 2, 1),
    Trigger("humiliated", "Humiliated", 3, 1),
    Trigger("silver_wound", "Silver wound", 2, 2),
    Trigger("packmate_killed", "Packmate killed", 3, 2),
)


def triggers(house: HouseRules) -> tuple[Trigger, ...]:
    return STANDARD_TRIGGERS if house.triggers is None else house.triggers


def find_trigger(actor: Actor, id: str) -> Trigger | None:
    return next((row for row in triggers(actor.sheet.house_rules) if row.id == id), None)


def suggest(actor: Actor, trigger: str) -> None:
    """R15: offers the player a gain, if the table has this row."""
    if find_trigger(actor, trigger):
        actor.set(suggested_trigger=trigger)
