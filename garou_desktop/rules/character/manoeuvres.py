"""The attacker's side of each manoeuvre. What one does to a target is in `combat.manoeuvres`."""

from typing import ClassVar

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Weapon
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Damage, Form, Purpose
from garou_desktop.rules.character import attacks, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.attacks import WITH_HANDS, Attack
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY

_WITH_FANGS = (Form.CRINOS, Form.HISPO, Form.LUPUS)
_LEAP_DIFFICULTY = 3
BRAWL_TO_FIGHT_DIRTY = 3
CRUSH = Attack(
    "crush", say("move.crush"), Weapon(ability="brawl", kind=Damage.BASHING), tags=("attack", "grapple")
)


def taunting_traits(*, at_garou: bool) -> tuple[str, str]:
    return "manipulation", "expression" if at_garou else "intimidation"


def footing_pool(actor: Actor, difficulty: int = DEFAULT_DIFFICULTY) -> Pool:
    """The roll not to fall."""
    return trait_pool(actor, ("dexterity", "athletics"), difficulty, purpose=Purpose.FOOTING, action=False)


def straining_pool(
    actor: Actor, ability: str, purpose: Purpose, difficulty: int = DEFAULT_DIFFICULTY
) -> Pool:
    """One side's roll in a hold."""
    return trait_pool(actor, ("strength", ability), difficulty, purpose=purpose, tags=("grapple",))


def jaws_of(actor: Actor) -> Attack | None:
    """A bite, or the first close attack of a beast."""
    if anatomy(actor).has_hands:
        return attacks.find(actor, "bite")
    return next((each for each in attacks.attacks(actor) if each.bodily and not each.ranged), None)


class ManoeuvreAttack:
    """Its name is the message "manoeuvre.<id>", and its hint "manoeuvre_hint.<id>"."""

    id: ClassVar[str]
    forms: ClassVar[tuple[Form, ...]]  # in which the body alone can make it
    difficulty: ClassVar[int]
    for_beasts: ClassVar[bool] = False
    wounds: ClassVar[bool] = True
    actions: ClassVar[int] = 1
    needs_limbs: ClassVar[bool] = True  # in the target
    dirty: ClassVar[bool] = False
    garou: ClassVar[int] = 0  # that it takes, if it is a pack tactic

    @classmethod
    def name(cls) -> Message:
        return say(f"manoeuvre.{cls.id}")

    @classmethod
    def hint(cls) -> Message:
        return say(f"manoeuvre_hint.{cls.id}")

    @classmethod
    def more_dice(cls, attack: Attack) -> list[Part]:
        return []

    @classmethod
    def approach(cls, actor: Actor) -> Pool | None:
        """A roll that must succeed before the roll to hit."""
        return None

    @classmethod
    def follow_through(cls, actor: Actor) -> Pool | None:
        """The attacker's own roll after a hit."""
        return None

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.BASHING)

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        """What a close weapon becomes in it, or None if that weapon can't make it."""
        return None

    @classmethod
    def body_blow(cls, actor: Actor, kind: Damage, damage: int = 0) -> Attack:
        weapon = Weapon(ability="brawl", difficulty=cls.difficulty, damage=damage, kind=kind)
        return attacks.as_altered(actor, Attack(cls.id, cls.name(), weapon))

    @classmethod
    def like(cls, actor: Actor, attack_id: str) -> Attack | None:
        """One of the body's attacks, at this manoeuvre's difficulty."""
        base = attacks.find(actor, attack_id)
        if base is None:
            return None
        weapon = replace(base.weapon, difficulty=cls.difficulty)
        return Attack(cls.id, cls.name(), weapon, tags=base.tags)

    @classmethod
    def is_known_to(cls, actor: Actor) -> bool:
        if cls.dirty and traits.rating(actor, "brawl") < BRAWL_TO_FIGHT_DIRTY:
            return False
        return anatomy(actor).shifts if cls.garou else anatomy(actor).has_limbs

    @classmethod
    def attack_of(cls, actor: Actor, weapon_key: str) -> Attack | None:
        if not cls.is_known_to(actor):
            return None
        if not weapon_key:
            able = actor.status.form in cls.forms if anatomy(actor).has_hands else cls.for_beasts
            return cls.with_body(actor) if able else None
        held = attacks.find(actor, weapon_key)
        if not held or held.bodily or held.ranged or not (weapon := cls.with_weapon(held.weapon)):
            return None
        name = say("manoeuvre_with", manoeuvre=cls.name(), weapon=held.name)
        return replace(held, name=name, weapon=weapon)


class Grapple(ManoeuvreAttack):
    id = "grapple"
    forms = WITH_HANDS
    difficulty = 6
    wounds = False

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        attack = cls.body_blow(actor, Damage.BASHING)
        return replace(attack, pool=("strength", "brawl"), tags=("attack", "grapple"))


class Tackle(ManoeuvreAttack):
    id = "tackle"
    forms = tuple(Form)
    difficulty = 7
    for_beasts = True

    @classmethod
    def follow_through(cls, actor: Actor) -> Pool:
        return footing_pool(actor)


class Sweep(ManoeuvreAttack):
    id = "sweep"
    forms = tuple(Form)
    difficulty = 8
    wounds = False


class Disarm(ManoeuvreAttack):
    id = "disarm"
    needs_limbs = False
    forms = WITH_HANDS
    difficulty = 8

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.like(actor, "punch")

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        return replace(weapon, difficulty=weapon.difficulty + 1)

    @classmethod
    def more_dice(cls, attack: Attack) -> list[Part]:
        return [Part(say("unarmed"), -1)] if attack.bodily else []


class Hamstring(ManoeuvreAttack):
    id = "hamstring"
    forms = _WITH_FANGS
    difficulty = 8
    with_a_blade = 9

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.AGGRAVATED)

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        if weapon.kind is Damage.BASHING:
            return None
        return replace(weapon, difficulty=cls.with_a_blade, damage=0, kind=Damage.LETHAL)


class JawLock(ManoeuvreAttack):
    id = "jaw_lock"
    forms = _WITH_FANGS
    harder_than_a_bite = 1
    for_beasts = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        bite = jaws_of(actor)
        if bite is None:
            return None
        weapon = replace(bite.weapon, difficulty=bite.difficulty + cls.harder_than_a_bite)
        return Attack(cls.id, cls.name(), weapon, tags=(*bite.tags, "grapple"))

    @classmethod
    def follow_through(cls, actor: Actor) -> Pool:
        return straining_pool(actor, "athletics", Purpose.PINNING)


class LeapingRake(ManoeuvreAttack):
    id = "leaping_rake"
    needs_limbs = False
    forms = (Form.CRINOS,)
    difficulty = 8
    actions = 2

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.like(actor, "claw")

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        return replace(weapon, difficulty=cls.difficulty, damage=1)

    @classmethod
    def approach(cls, actor: Actor) -> Pool:
        return trait_pool(actor, ("dexterity", "athletics"), _LEAP_DIFFICULTY, purpose=Purpose.LEAP)


class Blind(ManoeuvreAttack):
    id = "blind"
    forms = WITH_HANDS
    difficulty = 9
    wounds = False
    dirty = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return replace(cls.body_blow(actor, Damage.BASHING), pool=("dexterity", "subterfuge"))


class LowBlow(ManoeuvreAttack):
    id = "low_blow"
    forms = tuple(Form)
    difficulty = 7
    dirty = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.LETHAL if actor.status.form in _WITH_FANGS else Damage.BASHING)


class PistolWhip(ManoeuvreAttack):
    id = "pistol_whip"
    forms = (Form.HOMID, Form.GLABRO)
    difficulty = 7
    dirty = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        if not any(each.weapon.ability == "firearms" and not each.bodily for each in attacks.attacks(actor)):
            return None
        butt = Weapon(difficulty=cls.difficulty, damage=2)
        return Attack(cls.id, cls.name(), butt, ("dexterity", "melee"), ("attack", "armed"), bodily=False)


class BodySlam(ManoeuvreAttack):
    id = "body_slam"
    forms = WITH_HANDS
    difficulty = 6
    actions = 2
    dirty = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.BASHING, 2)


class CurbStomp(ManoeuvreAttack):
    id = "curb_stomp"
    forms = WITH_HANDS
    difficulty = 6
    actions = 2
    dirty = True

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return replace(cls.body_blow(actor, Damage.LETHAL, 2), pool=("strength", "brawl"))


class FurGnarl(ManoeuvreAttack):
    id = "fur_gnarl"
    forms = (Form.GLABRO, *_WITH_FANGS)
    difficulty = 7
    wounds = False
    garou = 2


class Savage(ManoeuvreAttack):
    """It opens with a sweep."""

    id = "savage"
    forms = Sweep.forms
    difficulty = Sweep.difficulty
    wounds = False
    garou = 3


class Wishbone(ManoeuvreAttack):
    id = "wishbone"
    garou = 2
    forms = (Form.GLABRO, *_WITH_FANGS)
    difficulty = 6
    actions = 2

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        pull = cls.body_blow(actor, Damage.LETHAL if actor.status.form in WITH_HANDS else Damage.AGGRAVATED)
        return replace(pull, weapon=replace(pull.weapon, adds_successes=False))


MANOEUVRES = {each.id: each for each in ManoeuvreAttack.__subclasses__()}


def within_reach(actor: Actor) -> list[tuple[str, str]]:
    """Each manoeuvre that this body and these weapons can make, by its id and the key of any weapon."""
    weapons = ("", *(each.id for each in attacks.close_weapons(actor)))
    return [(id, key) for id, each in MANOEUVRES.items() for key in weapons if each.attack_of(actor, key)]
