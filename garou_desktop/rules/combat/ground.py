"""What the ground does to those who fight on it: cover, darkness and the Umbra."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.ground import Cover, Ground
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Effect, Modifier, Quality
from garou_desktop.core.state import Character
from garou_desktop.rules.character.umbra import UMBRA

DARKNESS = Effect("darkness", say("darkness"), (Modifier(Change.QUALITY, Quality.IN_DARKNESS.value),))
_OPEN_GROUND = Ground()
# What each adds to the difficulty of a shot at whoever has it, and of their own.
TO_HIT = {Cover.WALL: Part(say("target_behind_a_wall"), 2), Cover.HEAD_ONLY: Part(say("target_hidden"), 3)}
TO_SHOOT = {Cover.WALL: Part(say("from_cover"), 1), Cover.HEAD_ONLY: Part(say("from_cover"), 2)}


def ground_of(actor: Actor) -> Ground:
    fight = actor.draft.table.fight
    return fight.ground if fight else _OPEN_GROUND


def set_down(character: Character, ground: Ground) -> Character:
    """A combatant as they enter a fight on this ground. Whoever is placed at cover begins behind it."""
    status = character.status
    situations = [each for each in status.situations if each != UMBRA] + [UMBRA] * ground.umbra
    effects = [each for each in status.effects if each.source != DARKNESS.source] + [DARKNESS] * ground.dark
    fighter = replace(status.fighter, cover=Cover.WALL if status.fighter.at in ground.cover else None)
    return replace(
        character,
        status=replace(status, situations=tuple(situations), effects=tuple(effects), fighter=fighter),
    )
