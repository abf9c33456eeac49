"""The attacks that a character has in their present form, and the damage that follows a hit."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Aim, Item, Kind, Lasts, Weapon
from garou_desktop.core.terms import Breed, Creature, Damage, Form, Frenzy
from garou_desktop.rules.character import health, modifiers, traits
from garou_desktop.rules.character.describing import describe_modifiers
from garou_desktop.rules.character.modifiers import Quality, Sourced, has_quality
from garou_desktop.rules.character.pool_building import damage_pool
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.engine import effects, wording
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.engine.remembering import remembered

WITH_HANDS = (Form.HOMID, Form.GLABRO, Form.CRINOS)
_BASHING, _LETHAL, _AGGRAVATED = Damage
_PASSED_BY: dict[str, str] = {Quality.BY_CLAW: "claw", Quality.BY_BITE: "bite"}


class Attack(Struct, frozen=True, gc=False):
    id: str  # "bite", "claw", "punch", "kick", or the id of an item
    name: str
    weapon: Weapon
    pool: tuple[str, ...] = ("dexterity", "brawl")
    tags: tuple[str, ...] = ("attack",)
    bodily: bool = True

    @property
    def difficulty(self) -> int:
        return self.weapon.difficulty

    @property
    def ranged(self) -> bool:
        return self.weapon.range > 0 or self.weapon.ability in ("firearms", "archery", "athletics")


@cache
def _bodily(id: str, difficulty: int, damage: int, kind: Damage) -> Attack:
    weapon = Weapon(ability="brawl", difficulty=difficulty, damage=damage, kind=kind)
    return Attack(id, id.capitalize(), weapon, tags=("attack", id))


def _bite(actor: Actor) -> Attack | None:
    form = actor.status.form
    if form is Form.HOMID:
        return (
            _bodily("bite", 5, 1, _LETHAL) if has_quality(actor, Quality.FANGS_AND_CLAWS_IN_HOMID) else None
        )
    if form is Form.GLABRO:
        return _bodily("bite", 8, -1, _LETHAL)
    wolf_born = form is Form.LUPUS and actor.sheet.breed is Breed.LUPUS
    return _bodily("bite", 5, 2 if form is Form.HISPO else 1, _LETHAL if wolf_born else _AGGRAVATED)


def _claw(actor: Actor) -> Attack | None:
    form, house = actor.status.form, actor.sheet.house_rules
    if form is Form.HOMID and not has_quality(actor, Quality.FANGS_AND_CLAWS_IN_HOMID):
        return None
    kind = {Form.HOMID: _LETHAL, Form.GLABRO: _BASHING, Form.LUPUS: house.lupus_claws}.get(form, _AGGRAVATED)
    return _bodily("claw", 6, house.claw_damage, kind)


def _blow(actor: Actor, id: str, difficulty: int, damage: int) -> Attack | None:
    form = actor.status.form
    kind = _LETHAL if form is Form.CRINOS else _BASHING
    has_hands = form in WITH_HANDS and actor.sheet.creature is not Creature.BEAST
    return _bodily(id, difficulty, damage, kind) if has_hands else None


def _wielded(actor: Actor, id: str, item: Item | None) -> Attack | None:
    if not (item and item.weapon and item.active and actor.status.form in WITH_HANDS):
        return None
    grown = item.kind is Kind.GIFT
    if grown and not any(effect.item == id for effect in actor.status.effects):
        return None
    weapon = item.weapon
    tags = ("attack", "ranged") if weapon.range or weapon.ability == "athletics" else ("attack",)
    pool = ("dexterity", weapon.ability)
    if traits.group_of(actor.sheet, weapon.ability) is None:  # such as a bow without Archery
        pool, weapon = (
            ("dexterity", "athletics"),
            replace(weapon, difficulty=held_to_range(weapon.difficulty + 1)),
        )
    return Attack(id, item.name or item.kind.label, weapon, pool, tags, bodily=grown or weapon.natural)


@remembered
def find(actor: Actor, id: str) -> Attack | None:
    """None if the character has no such attack now."""
    if id == "bite":
        attack = _bite(actor)
    elif id == "claw":
        attack = _claw(actor)
    elif id == "punch":
        attack = _blow(actor, id, 6, 0)
    elif id == "kick":
        attack = _blow(actor, id, 7, 1)
    else:
        attack = _wielded(actor, id, actor.sheet.items.get(id))
    return attack and softened(actor, attack)


def softened(actor: Actor, attack: Attack) -> Attack:
    if attack.bodily and has_quality(actor, Quality.BODY_DOES_BASHING):
        return replace(attack, weapon=replace(attack.weapon, kind=_BASHING))
    return attack


@remembered
def attacks(actor: Actor) -> Sequence[Attack]:
    armed = [id for id, item in actor.sheet.items.items() if item.weapon]
    return [attack for id in ("bite", "claw", "punch", "kick", *armed) if (attack := find(actor, id))]


def close_weapons(actor: Actor) -> list[Attack]:
    return [attack for attack in attacks(actor) if not attack.bodily and not attack.ranged]


def can_shoot(actor: Actor) -> bool:
    return any(attack.ranged for attack in attacks(actor))


def why_no_parry(actor: Actor) -> str | None:
    return unless(close_weapons(actor), "A parry needs a weapon.")


def _why_not_in_frenzy(actor: Actor, attack: Attack) -> str | None:
    """F9, R8."""
    kind = actor.status.frenzy
    allowed = (
        kind is Frenzy.NONE
        or attack.id in ("bite", "claw")
        or (attack.id == "punch" and not (_bite(actor) or _claw(actor)))
        or (kind is Frenzy.BATTLE and attack.weapon.garou)
    )
    return unless(allowed, "A frenzy leaves only bite, claw and run.")


def why_not(actor: Actor, id: str) -> str | None:
    attack = find(actor, id)
    if attack is None:
        return f"That attack isn't at hand in {actor.status.form.label}."
    return why_not_make(actor, attack)


@remembered
def why_not_make(actor: Actor, attack: Attack) -> str | None:
    least = attack.weapon.least_strength
    if least and traits.rating(actor, "strength") < least:
        return f"{attack.name} takes Strength {least}."
    return (
        _why_not_in_frenzy(actor, attack)
        or unless(not has_quality(actor, Quality.CANNOT_ATTACK), "Too cowed to attack.")
        or unless(attack.bodily or not has_quality(actor, Quality.WEAPONS_JAMMED), "The weapon is jammed.")
    )


def damage_after(
    actor: Actor, attack: Attack, net: int = 1, *, wounds: bool = True, extra: tuple[Part, ...] = ()
) -> Pool:
    """The damage pool of a hit with so many successes left after defence."""
    weapon = attack.weapon
    parts = traits.rating_parts(actor, "strength") if weapon.adds_strength else []
    if weapon.damage:
        parts.append(Part(attack.name, weapon.damage))
    if weapon.adds_successes and net > 1:
        parts.append(Part("Extra successes", net - 1))
    if wounds and weapon.adds_strength and actor.sheet.house_rules.wounds_on_damage:
        parts += health.wound_parts(actor)
    tags = ["damage", *(f"{tag}_damage" for tag in attack.tags)]
    return damage_pool(actor, f"{attack.name} damage", [*parts, *extra], tags)


def harm_text(attack: Attack) -> str:
    return attack.weapon.kind + (", silver" if attack.weapon.silver else "")


def pass_on(actor: Actor, attack: Attack) -> list[Sourced]:
    """What a wound from this attack does to its victim. An effect good for one hit is used up."""
    if not attack.bodily:
        return []
    held = [(name, m) for name, m in modifiers.held(actor) if modifiers.applies(actor, m)]
    ways = {(name, _PASSED_BY[m.on]) for name, m in held if m.on in _PASSED_BY}
    kept_back = {name for name, _ in ways if (name, attack.id) not in ways}
    effects.end(actor, lambda effect: effect.lasts is Lasts.ONE_HIT and effect.name not in kept_back)
    return [(name, m) for name, m in held if m.to is Aim.VICTIM and name not in kept_back]


def roll_damage(actor: Actor, attack: Attack, net: int, *, wounds: bool = True) -> None:
    """At the table, where the Storyteller rolls the victim's soak."""
    pool = damage_after(actor, attack, net, wounds=wounds)
    if pool.dice <= 0:
        actor.note(f"No damage dice left: {wording.sum_of(pool.parts)}.")
        return
    levels = throw(actor, pool).successes
    actor.draft.conclude(f"{levels} {harm_text(attack)}" if levels else "no damage")
    for name, modifier in pass_on(actor, attack) if levels else ():
        actor.note(f"{name}: {describe_modifiers(actor.sheet, (modifier,))}.")


def follow_up(actor: Actor, attack: Attack, net: int, *, wounds: bool = True) -> None:
    actor.draft.conclude("hit" if net else "miss")
    if net:
        roll_damage(actor, attack, net, wounds=wounds)
