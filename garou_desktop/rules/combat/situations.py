"""The situations that a fight works out for itself, by their ids. Each depends on who attacks whom."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Creature
from garou_desktop.rules.character import health, modifiers, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.combat import board
from garou_desktop.rules.engine.remembering import remembered

STUDIED = "against_the_studied_foe"
_Holds = Callable[[Actor, Actor, Attack], bool]  # of the character, the other one, and the attack


def _is_the_weakest(actor: Actor, target: Actor, attack: Attack) -> bool:
    enemies = board.enemies(actor)
    return len(enemies) > 1 and health.room(target) <= min(map(health.room, enemies))


def _guards_the_helpless(actor: Actor, other: Actor, attack: Attack) -> bool:
    return any(board.is_out(friend) or friend.status.fighter.at_stake for friend in board.friends(actor))


def _is_a_pack_tactic(actor: Actor, target: Actor, attack: Attack) -> bool:
    return attack.id in MANOEUVRES and MANOEUVRES[attack.id].garou > 0


def _is_at_long_range(actor: Actor, target: Actor, attack: Attack) -> bool:
    return attack.ranged and board.distance(actor, target) > shooting.range_of(attack)


def _with_its_own_weapon(when: str, only_on: Callable[[Actor], bool] = lambda target: True) -> _Holds:
    """The attack is made with an item that itself waits for this situation."""

    def holds(actor: Actor, target: Actor, attack: Attack) -> bool:
        item = actor.sheet.items.get(attack.id)
        return item is not None and any(m.when == when for m in item.all_modifiers) and only_on(target)

    return holds


def _is(creature: Creature) -> Callable[[Actor], bool]:
    return lambda other: other.sheet.creature is creature


def _is_tainted_or_a_spirit(other: Actor) -> bool:
    return other.status.fighter.fallen_to_the_wyrm or other.sheet.creature is Creature.SPIRIT


_OF_A_WEAPON = {
    "striking_with_the_jarlhammer": lambda target: True,
    "striking_a_vampire_with_the_sun_whip": _is(Creature.VAMPIRE),
    "striking_the_tainted_with_the_dsiah": _is_tainted_or_a_spirit,
}
_EITHER_WAY: Mapping[str, _Holds] = {
    STUDIED: lambda actor, other, attack: actor.status.fighter.studied == other.who,
    "defending_the_helpless": _guards_the_helpless,
}
_ATTACKING: Mapping[str, _Holds] = {
    **_EITHER_WAY,
    "against_the_wyrms_fallen": lambda actor, target, attack: target.status.fighter.fallen_to_the_wyrm,
    "against_the_weakest_of_a_group": _is_the_weakest,
    "against_the_aggressor": lambda actor, target, attack: target in board.enemies(actor),
    "in_a_pack_tactic": _is_a_pack_tactic,
    "at_long_range": _is_at_long_range,
    "with_a_bite": lambda actor, target, attack: "bite" in attack.tags,
    "with_a_blazing_attack": lambda actor, target, attack: attack.bodily,
    "with_the_jaws_locked": lambda actor, target, attack: target.status.fighter.held_by == actor.who,
    **{when: _with_its_own_weapon(when, only_on) for when, only_on in _OF_A_WEAPON.items()},
}
_ATTACKED: Mapping[str, _Holds] = {
    **_EITHER_WAY,
    "against_a_beast": lambda actor, attacker, attack: attacker.sheet.creature is Creature.BEAST,
    "against_a_spirit": lambda actor, attacker, attack: attacker.sheet.creature is Creature.SPIRIT,
    "against_a_missile": lambda actor, attacker, attack: attack.ranged,
    "against_all_but_silver": lambda actor, attacker, attack: not attack.weapon.silver,
    "against_manufactured_weapons": lambda actor, attacker, attack: not attack.bodily,
}
WORKED_OUT = frozenset({*_ATTACKING, *_ATTACKED})


@remembered
def _awaited(actor: Actor) -> Sequence[str]:
    return sorted({each.modifier.when for each in modifiers.held(actor)} & WORKED_OUT)


def _as_things_stand(actor: Actor, other: Actor, attack: Attack, tests: Mapping[str, _Holds]) -> Actor:
    now = [when for when in _awaited(actor) if when in tests and tests[when](actor, other, attack)]
    if not now:
        return actor
    status = replace(actor.status, situations=(*actor.status.situations, *now))
    return Actor(actor.draft, actor.who, Character(actor.sheet, status))


def facing(actor: Actor, target: Actor, attack: Attack) -> Actor:
    """The actor as they are when they make this attack, to build pools from."""
    return _as_things_stand(actor, target, attack, _ATTACKING) if _awaited(actor) else actor


def meeting(target: Actor, attacker: Actor, attack: Attack) -> Actor:
    """The target as they are against this attack, likewise."""
    return _as_things_stand(target, attacker, attack, _ATTACKED) if _awaited(target) else target
