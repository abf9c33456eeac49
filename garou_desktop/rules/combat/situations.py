"""The situations that a fight works out for itself, by their ids. Each depends on who is being attacked."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.state import Character
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board
from garou_desktop.rules.engine.remembering import remembered

STUDIED = "against_the_studied_foe"


@remembered
def _awaits_a_situation(actor: Actor) -> bool:
    return any(modifier.when for effect in actor.status.effects for modifier in effect.modifiers)


def facing(actor: Actor, target: Actor) -> Actor:
    """The actor as they are against this target, to build pools from."""
    status = actor.status
    if not status.effects or not _awaits_a_situation(actor):
        return actor
    enemies = board.enemies(actor)
    weakest = len(enemies) > 1 and health.room(target) <= min(map(health.room, enemies))
    holds = {
        "against_the_wyrms_fallen": target.status.fighter.fallen_to_the_wyrm,
        "against_the_weakest_of_a_group": weakest,
        "against_the_aggressor": target in enemies,
        STUDIED: status.fighter.studied == target.who,
    }
    now = (*status.situations, *(situation for situation in holds if holds[situation]))
    return Actor(actor.draft, actor.who, Character(actor.sheet, replace(status, situations=now)))
