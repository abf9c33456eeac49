"""Range, rapid fire and ammunition, at the table and in a fight alike."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.rules.character.attacks import Attack

_THROWN_YARDS = 10


class RapidFire(Struct, frozen=True):
    rounds: int  # that must be loaded
    dice: int
    difficulty: int
    empties: bool = False


RAPID_FIRE = {
    FireMode.BURST: RapidFire(rounds=3, dice=3, difficulty=1),
    FireMode.FULL_AUTO: RapidFire(rounds=10, dice=10, difficulty=2, empties=True),
}


def range_of(attack: Attack) -> int:
    return attack.weapon.range or _THROWN_YARDS


def farthest(attack: Attack) -> int:
    """Where long range ends, in yards."""
    return 2 * range_of(attack)


def reaches_of(attack: Attack) -> list[Reach]:
    """Only a gun is easier at point blank."""
    is_gun = attack.weapon.ability == "firearms"
    return [reach for reach in Reach if is_gun or reach is not Reach.POINT_BLANK]


def fire_modes_of(attack: Attack) -> list[FireMode]:
    return list(FireMode) if attack.ranged and attack.weapon.automatic else [FireMode.SINGLE]


def parts_of_a_shot(attack: Attack, reach: Reach, fire: FireMode) -> tuple[list[Part], list[Part]]:
    """What it adds to the dice, and to the difficulty."""
    dice, harder = [], []
    if reach is Reach.POINT_BLANK and reach in reaches_of(attack):
        harder.append(Part(say("point_blank"), -2))
    elif reach is Reach.LONG_RANGE:
        harder.append(Part(say("long_range"), 2))
    if rapid := RAPID_FIRE.get(fire):
        dice.append(Part(fire.message, rapid.dice))
        harder.append(Part(fire.message, rapid.difficulty))
    return dice, harder


def rounds_left(actor: Actor, attack: Attack) -> int:
    return max(0, attack.weapon.rounds - actor.status.fighter.fired.get(attack.id, 0))


def why_not_fire(actor: Actor, attack: Attack, fire: FireMode) -> Message | None:
    rapid = RAPID_FIRE.get(fire)
    if rapid and fire not in fire_modes_of(attack):
        return say("no_automatic_weapon")
    if not (attack.ranged and attack.weapon.rounds):
        return None
    return say("needs_reloading") if rounds_left(actor, attack) < (rapid.rounds if rapid else 1) else None


def spend_rounds(actor: Actor, attack: Attack, fire: FireMode) -> None:
    fighter, rounds = actor.status.fighter, attack.weapon.rounds
    if attack.ranged and rounds:
        rapid = RAPID_FIRE.get(fire)
        shots = 1 if rapid is None else rounds if rapid.empties else rapid.rounds
        gone = min(rounds, fighter.fired.get(attack.id, 0) + shots)
        actor.set(fighter=replace(fighter, fired={**fighter.fired, attack.id: gone}))


def reload(actor: Actor, key: str) -> None:
    fighter = actor.status.fighter
    actor.set(fighter=replace(fighter, fired={id: gone for id, gone in fighter.fired.items() if id != key}))
