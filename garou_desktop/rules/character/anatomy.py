"""What each kind of body is and can do. Other rules ask this, and not what creature someone is."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Weapon
from garou_desktop.core.messages import Message
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.terms import Creature, Damage, Fuel, Group, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.umbra import in_the_umbra


class Gauge(Struct, frozen=True):
    """A store of Essence or Blood, as it is shown."""

    name: Message
    current: int
    most: int
    is_health: bool = False  # it stands in place of the health track


class Anatomy:
    """A body of flesh with two hands. Each kind says how it differs."""

    shifts = False  # it has the five forms, and can join in a pack tactic
    suffers_delirium = False
    has_hands = True  # without them it goes on four legs
    has_limbs = True  # without them it can't be tripped, lamed, held or fought dirty
    sees_in_the_dark = False
    is_unshakable = False  # being harried wears its Willpower down at half the rate
    has_traits = True  # without Attributes and Abilities, it rolls what `stand_in` names
    has_points = True  # without them its Rage, Willpower and Gnosis are only ratings
    feels_wounds = True  # they cost it dice and speed, and can stun it
    clings_to_life = False  # when it falls, it may roll Rage to remain active
    dreads_fire = False  # a burn calls for a Willpower roll not to run
    fades = False  # a full track, of any kind of damage, takes it out of the fight for good
    yards_a_dot = 3  # that Dexterity adds to its run
    burns: Fuel | None = None  # what pays for its Charms or powers
    natural_weapons: Mapping[str, Weapon] = MappingProxyType({})  # that its whole kind has, by attack id

    def rages(self, actor: Actor) -> bool:
        """Whether its Rage is points to gain and spend, with frenzy as their price."""
        return False

    def stand_in(self, id: str) -> Track | None:
        """The rating that a body with no traits rolls in place of one, if any."""
        return None

    def health_boxes(self, actor: Actor) -> tuple[int, ...]:
        """At each level, before modifiers."""
        return actor.sheet.house_rules.health_boxes

    def soaks(self, actor: Actor, kind: Damage) -> bool:
        """Whether its Stamina counts against such damage. A Garou who has changed soaks more."""
        return kind is Damage.BASHING

    def halves(self, kind: Damage) -> bool:
        """Whether it takes only half of the levels that get past its soak, rounded down."""
        return False

    def fuel(self, actor: Actor) -> int:
        """The Essence or Blood that it can spend now."""
        return max(0, actor.sheet.fuel - actor.status.fuel_spent) if self.burns else 0

    def burn(self, actor: Actor, points: int) -> None:
        actor.set(fuel_spent=actor.status.fuel_spent + points)

    def gauges(self, actor: Actor) -> tuple[Gauge, ...]:
        return (Gauge(self.burns.message, self.fuel(actor), actor.sheet.fuel),) if self.burns else ()

    def set_gauge(self, actor: Actor, points: int) -> None:
        """By the Storyteller's word."""
        actor.set(fuel_spent=actor.sheet.fuel - max(0, min(points, actor.sheet.fuel)))


class Garou(Anatomy):
    shifts = True
    is_unshakable = True
    clings_to_life = True

    def rages(self, actor: Actor) -> bool:
        return True

    def soaks(self, actor: Actor, kind: Damage) -> bool:
        if kind is Damage.LETHAL:
            return actor.sheet.house_rules.lethal_soak_in_breed_form
        return kind is Damage.BASHING


class Human(Anatomy):
    suffers_delirium = True


class Beast(Anatomy):
    has_hands = False


class Fomor(Anatomy):
    def rages(self, actor: Actor) -> bool:
        return has_quality(actor, Quality.BERSERKER)

    def soaks(self, actor: Actor, kind: Damage) -> bool:
        return kind is not Damage.AGGRAVATED


class Vampire(Anatomy):
    sees_in_the_dark = True
    is_unshakable = True
    dreads_fire = True
    burns = Fuel.BLOOD
    natural_weapons = MappingProxyType(
        {"bite": Weapon(ability="brawl", difficulty=7, damage=1, kind=Damage.AGGRAVATED)}
    )

    def soaks(self, actor: Actor, kind: Damage) -> bool:
        return kind is not Damage.AGGRAVATED

    def halves(self, kind: Damage) -> bool:
        return kind is Damage.BASHING


class Spirit(Anatomy):
    """In the Umbra its Essence is both its health and its fuel. Materialized, it has health levels."""

    has_hands = False
    has_limbs = False
    sees_in_the_dark = True
    has_traits = False
    has_points = False
    feels_wounds = False
    fades = True
    yards_a_dot = 1
    burns = Fuel.ESSENCE
    natural_weapons = MappingProxyType({"lash": Weapon(ability="brawl")})

    def stand_in(self, id: str) -> Track | None:
        group = STANDARD_TRAITS.get(id)
        if group is Group.PHYSICAL:
            return Track.RAGE if id == "strength" else Track.WILLPOWER
        return Track.GNOSIS if group in (Group.SOCIAL, Group.MENTAL) else None

    def health_boxes(self, actor: Actor) -> tuple[int, ...]:
        if not in_the_umbra(actor):
            return super().health_boxes(actor)
        return (max(0, super().fuel(actor) - 1), 0, 0, 0, 0, 0, 1)

    def soaks(self, actor: Actor, kind: Damage) -> bool:
        return True

    def fuel(self, actor: Actor) -> int:
        """It never spends the point that keeps it awake."""
        return max(0, self._essence(actor) - 1)

    def gauges(self, actor: Actor) -> tuple[Gauge, ...]:
        return (Gauge(Fuel.ESSENCE.message, self._essence(actor), actor.sheet.fuel, in_the_umbra(actor)),)

    def set_gauge(self, actor: Actor, points: int) -> None:
        super().set_gauge(actor, points)
        if in_the_umbra(actor):
            spent = points <= 0
            actor.set(bashing=0, lethal=int(spent), aggravated=0, fallen_to=None, dead=spent)

    def _essence(self, actor: Actor) -> int:
        status = actor.status
        lost = status.bashing + status.lethal + status.aggravated if in_the_umbra(actor) else 0
        return max(0, super().fuel(actor) - lost)


_KINDS = {
    Creature.GAROU: Garou(),
    Creature.HUMAN: Human(),
    Creature.KINFOLK: Anatomy(),
    Creature.BEAST: Beast(),
    Creature.FOMOR: Fomor(),
    Creature.SPIRIT: Spirit(),
    Creature.VAMPIRE: Vampire(),
}


def anatomy_of(creature: Creature) -> Anatomy:
    return _KINDS[creature]


def anatomy(actor: Actor) -> Anatomy:
    return _KINDS[actor.sheet.creature]


def rages(actor: Actor) -> bool:
    return _KINDS[actor.sheet.creature].rages(actor)


def gauges(actor: Actor) -> tuple[Gauge, ...]:
    return _KINDS[actor.sheet.creature].gauges(actor)


def health_gauge(actor: Actor) -> Gauge | None:
    """The Essence that their wounds come out of, if they do."""
    return next((gauge for gauge in gauges(actor) if gauge.is_health), None)
