"""Range, rapid fire and ammunition, at the table and in a fight alike."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Loading, Weapon
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Effect, Lasts, Modifier, RollTag
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless

_THROWN_YARDS = 10
_BURST = 3  # rounds
JUST_RELOADED = Part(say("just_reloaded"), -2)
_HURRIED = Modifier(Change.DICE, RollTag.RANGED.value, JUST_RELOADED.amount)


class RapidFire(Struct, frozen=True):
    dice: int
    difficulty: int


RAPID_FIRE = {
    FireMode.BURST: RapidFire(dice=3, difficulty=1),
    FireMode.FULL_AUTO: RapidFire(dice=10, difficulty=2),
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


def rounds_needed(attack: Attack, fire: FireMode) -> int:
    """Full auto needs half a magazine."""
    if fire is FireMode.FULL_AUTO:
        return max(1, attack.weapon.rounds // 2)
    return _BURST if fire is FireMode.BURST else 1


def why_not_fire(actor: Actor, attack: Attack, fire: FireMode, *, reloading: bool = False) -> Message | None:
    if fire is not FireMode.SINGLE and fire not in fire_modes_of(attack):
        return say("no_automatic_weapon")
    if reloading:
        return unless(actor.status.fighter.fired.get(attack.id), say("weapon_ready")) or unless(
            loading_of(actor, attack.id) is Loading.MAGAZINE, say("too_slow_to_load")
        )
    if not (attack.ranged and attack.weapon.rounds):
        return None
    return say("needs_reloading") if rounds_left(actor, attack) < rounds_needed(attack, fire) else None


def spend_rounds(actor: Actor, attack: Attack, fire: FireMode) -> None:
    """Full auto empties the gun."""
    fighter, rounds = actor.status.fighter, attack.weapon.rounds
    if attack.ranged and rounds:
        shots = rounds if fire is FireMode.FULL_AUTO else rounds_needed(attack, fire)
        gone = min(rounds, fighter.fired.get(attack.id, 0) + shots)
        actor.set(fighter=replace(fighter, fired={**fighter.fired, attack.id: gone}))


def loading_of(actor: Actor, key: str) -> Loading:
    """A bow has no magazine, even where nothing says how it is loaded."""
    weapon = actor.sheet.items[key].weapon or Weapon()
    is_a_bow = weapon.ability == "archery" and weapon.loading is Loading.MAGAZINE
    return Loading.NOCKING if is_a_bow else weapon.loading


def why_not_load(actor: Actor, key: str) -> Message | None:
    hurried = loading_of(actor, key) is Loading.BY_HAND and actor.status.extra_actions
    return unless(not hurried, say("no_rage_actions_while_loading"))


def load(actor: Actor, key: str) -> None:
    """An action spent on loading. Outside a fight there is time to finish, and nothing more is lost."""
    table, loading, fighter = actor.draft.table, loading_of(actor, key), actor.status.fighter
    if table.in_fight or table.fight:
        if loading is Loading.CRANKING and fighter.cranked != key:
            actor.set(fighter=replace(fighter, cranked=key))
            actor.note(say("half_loaded", weapon=actor.sheet.items[key].title))
            return
        if loading is Loading.BY_HAND:
            actor.set(turn_lost=True)
        elif loading is Loading.MAGAZINE:
            effects.begin(actor, Effect("reloaded", JUST_RELOADED.name, (_HURRIED,), Lasts.TURNS, 1, key))
    reload(actor, key)


def reload(actor: Actor, key: str) -> None:
    """Leaves it full."""
    fighter = actor.status.fighter
    fired = {id: gone for id, gone in fighter.fired.items() if id != key}
    actor.set(fighter=replace(fighter, fired=fired, cranked=""))
