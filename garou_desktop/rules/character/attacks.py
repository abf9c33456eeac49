"""The attacks that a character has in their present form, and the damage that follows a hit."""

from collections.abc import Sequence
from functools import cache, cached_property

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content.abilities import as_on_the_sheet
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Item, Weapon
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Aim, Effect, Lasts, Quality
from garou_desktop.core.terms import Breed, Damage, Form, Frenzy, Purpose
from garou_desktop.rules.character import health, modifiers, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.item_uses import grows_a_weapon
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import damage_pool
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.engine.remembering import remembered

WITH_HANDS = (Form.HOMID, Form.GLABRO, Form.CRINOS)
_PASSED_BY: dict[str, str] = {Quality.BY_CLAW: "claw", Quality.BY_BITE: "bite"}


class Attack(Struct, frozen=True, dict=True, cache_hash=True):
    id: str  # "bite", "claw", "punch", "kick", one of the body's `natural_weapons`, or an item's key
    name: Words
    weapon: Weapon
    pool: tuple[str, ...] = ("dexterity", "brawl")
    tags: tuple[str, ...] = ("attack",)
    bodily: bool = True

    @property
    def difficulty(self) -> int:
        return self.weapon.difficulty

    @cached_property
    def ranged(self) -> bool:
        return self.weapon.range > 0 or self.weapon.ability in ("firearms", "archery", "athletics")


@cache
def _bodily(id: str, difficulty: int, damage: int, kind: Damage) -> Attack:
    weapon = Weapon(ability="brawl", difficulty=difficulty, damage=damage, kind=kind)
    return Attack(id, say(f"attack.{id}"), weapon, tags=("attack", id))


def _bite(actor: Actor) -> Attack | None:
    form = actor.status.form
    if form is Form.HOMID:
        return (
            _bodily("bite", 5, 1, Damage.LETHAL)
            if has_quality(actor, Quality.FANGS_AND_CLAWS_IN_HOMID)
            else None
        )
    if form is Form.GLABRO:
        return _bodily("bite", 8, -1, Damage.LETHAL)
    wolf_born = form is Form.LUPUS and actor.sheet.breed is Breed.LUPUS
    return _bodily(
        "bite", 5, 2 if form is Form.HISPO else 1, Damage.LETHAL if wolf_born else Damage.AGGRAVATED
    )


def _claw(actor: Actor) -> Attack | None:
    form, house = actor.status.form, actor.sheet.house_rules
    if form is Form.HOMID and not has_quality(actor, Quality.FANGS_AND_CLAWS_IN_HOMID):
        return None
    kind = {Form.HOMID: Damage.LETHAL, Form.GLABRO: Damage.BASHING, Form.LUPUS: house.lupus_claws}.get(
        form, Damage.AGGRAVATED
    )
    return _bodily("claw", 6, house.claw_damage, kind)


def _blow(actor: Actor, id: str, difficulty: int, damage: int) -> Attack | None:
    form = actor.status.form
    kind = Damage.LETHAL if form is Form.CRINOS else Damage.BASHING
    has_hands = form in WITH_HANDS and anatomy(actor).has_hands
    return _bodily(id, difficulty, damage, kind) if has_hands else None


def _wielded(actor: Actor, id: str, item: Item | None) -> Attack | None:
    if not (item and item.weapon and item.active and actor.status.form in WITH_HANDS):
        return None
    grown = grows_a_weapon(item)
    if grown and not any(effect.item == id for effect in actor.status.effects):
        return None
    weapon = item.weapon
    tags = ("attack", "ranged") if weapon.range or weapon.ability == "athletics" else ("attack",)
    ability = as_on_the_sheet(actor.sheet, weapon.ability)
    pool = ("dexterity", ability)
    if traits.group_of(actor.sheet, ability) is None:  # such as a bow without Archery
        pool, weapon = (
            ("dexterity", "athletics"),
            replace(weapon, difficulty=held_to_range(weapon.difficulty + 1)),
        )
    bodily = grown or weapon.natural
    return Attack(id, item.title, weapon, pool, tags if bodily else (*tags, "armed"), bodily)


@remembered
def find(actor: Actor, id: str) -> Attack | None:
    """None if the character has no such attack now."""
    if natural := anatomy(actor).natural_weapons.get(id):
        attack: Attack | None = _bodily(id, natural.difficulty, natural.damage, natural.kind)
    elif id == "bite":
        attack = _bite(actor)
    elif id == "claw":
        attack = _claw(actor)
    elif id == "punch":
        attack = _blow(actor, id, 6, 0)
    elif id == "kick":
        attack = _blow(actor, id, 7, 1)
    else:
        attack = _wielded(actor, id, actor.sheet.items.get(id))
    return attack and as_altered(actor, attack)


def as_altered(actor: Actor, attack: Attack) -> Attack:
    """An attack with the kind of wound that the character's qualities give it."""
    weapon = attack.weapon
    if not attack.bodily:
        return attack
    if has_quality(actor, Quality.BODY_DOES_BASHING):
        return replace(attack, weapon=replace(weapon, kind=Damage.BASHING))
    silver_claws = "claw" in attack.tags and has_quality(actor, Quality.CLAWS_ARE_SILVER)
    if silver_claws or has_quality(actor, Quality.BODY_DOES_AGGRAVATED):
        weapon = replace(weapon, kind=Damage.AGGRAVATED)
    if silver_claws or has_quality(actor, Quality.BODY_IS_SILVER):
        weapon = replace(weapon, silver=True)
    return replace(attack, weapon=weapon)


@remembered
def attacks(actor: Actor) -> Sequence[Attack]:
    armed = [id for id, item in actor.sheet.items.items() if item.weapon]
    ids = dict.fromkeys((*anatomy(actor).natural_weapons, "bite", "claw", "punch", "kick", *armed))
    return [attack for id in ids if (attack := find(actor, id))]


def close_weapons(actor: Actor) -> list[Attack]:
    return [attack for attack in attacks(actor) if not attack.bodily and not attack.ranged]


@remembered
def can_shoot(actor: Actor) -> bool:
    return any(attack.ranged for attack in attacks(actor))


@remembered
def why_no_parry(actor: Actor) -> Message | None:
    return unless(close_weapons(actor), say("parry_needs_weapon"))


def _why_not_in_frenzy(actor: Actor, attack: Attack) -> Message | None:
    """A frenzy leaves teeth and claws, and Battle Frenzy leaves Garou weapons too (F9, R8)."""
    kind = actor.status.frenzy
    allowed = (
        kind is Frenzy.NONE
        or attack.id in ("bite", "claw")
        or (attack.bodily and not anatomy(actor).shifts)
        or (attack.id == "punch" and not (_bite(actor) or _claw(actor)))
        or (kind is Frenzy.BATTLE and attack.weapon.garou)
    )
    return unless(allowed, say("attack_barred_by_frenzy"))


def why_not(actor: Actor, id: str) -> Message | None:
    attack = find(actor, id)
    if attack is None:
        return say("attack_not_at_hand", form=actor.status.form)
    return why_not_make(actor, attack)


@remembered
def why_not_make(actor: Actor, attack: Attack) -> Message | None:
    least = attack.weapon.least_strength
    if least and traits.rating(actor, "strength") < least:
        return say("needs_strength", attack=attack.name, least=least)
    return (
        _why_not_in_frenzy(actor, attack)
        or unless(not has_quality(actor, Quality.CANNOT_ATTACK), say("too_cowed"))
        or unless(attack.bodily or not has_quality(actor, Quality.WEAPONS_JAMMED), say("weapon_jammed"))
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
        parts.append(Part(say("extra_successes"), net - 1))
    if wounds and weapon.adds_strength and actor.sheet.house_rules.wounds_on_damage:
        parts += health.wound_parts(actor)
    tags = ["damage", *(f"{tag}_damage" for tag in attack.tags)]
    return damage_pool(actor, Purpose.DAMAGE, [*parts, *extra], tags, damage_label(attack))


def damage_label(attack: Attack) -> Message:
    return say("damage_of", attack=attack.name)


def harm_name(attack: Attack) -> Message:
    """Such as "aggravated, silver"."""
    kind = attack.weapon.kind
    return say("silver_harm", kind=kind) if attack.weapon.silver else kind.message


@remembered
def _has_any_to_pass_on(actor: Actor) -> bool:
    for_victims = any(each.modifier.to is Aim.VICTIM for each in modifiers.held(actor))
    return for_victims or effects.has_one_for_a_hit(actor)


def pass_on(actor: Actor, attack: Attack) -> list[Effect]:
    """What a wound from this attack does to its victim. An effect good for one hit is used up."""
    if not (attack.bodily and _has_any_to_pass_on(actor)):
        return []
    held = [each for each in modifiers.held(actor) if modifiers.applies(actor, each.modifier)]
    ways = {(each.source, _PASSED_BY[each.modifier.on]) for each in held if each.modifier.on in _PASSED_BY}
    kept_back = {source for source, _ in ways if (source, attack.id) not in ways}
    turns = {effect.source: effect.count for effect in actor.status.effects}
    effects.end(actor, lambda effect: effect.lasts is Lasts.ONE_HIT and effect.source not in kept_back)
    passed: dict[str, Effect] = {}
    for each in held:
        if each.modifier.to is Aim.VICTIM and each.source not in kept_back:
            effect = passed.get(each.source) or Effect(each.source, each.name)
            if each.modifier.lasts is Lasts.A_TURN_A_SUCCESS:  # those after the turn of the wound
                effect = replace(effect, lasts=Lasts.TURNS, turns=turns.get(each.source, 1) + 1)
            modifier = replace(each.modifier, lasts=None)
            passed[each.source] = replace(effect, modifiers=(*effect.modifiers, modifier))
    return list(passed.values())
