"""What is written on a character sheet in ink."""

from enum import auto

from msgspec import Struct

from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.terms import Auspice, Breed, Form, Number, RageSystem, Term


class Trait(Struct, frozen=True, omit_defaults=True):
    """An Attribute or an Ability."""

    dots: Number = 0
    specialty: str = ""


class Change(Term):
    DICE = auto()
    DIFFICULTY = auto()
    DOTS = auto()


class Modifier(Struct, frozen=True, omit_defaults=True):
    """Changes the dice or difficulty of the rolls tagged `on`, or the dots of the trait `on`."""

    change: Change
    on: str
    amount: Number = 0
    forms: tuple[Form, ...] = ()  # empty means every form


class TribalTrait(Struct, frozen=True):
    name: str = ""
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    always_on: bool = False


class Sheet(Struct, frozen=True, kw_only=True):
    name: str = ""
    breed: Breed = Breed.HOMID
    auspice: Auspice = Auspice.AHROUN
    tribe: str = ""
    rank: Number = 1
    primal_instinct: Number = 2
    permanent_rage: Number = 5
    permanent_willpower: Number = 3
    permanent_gnosis: Number = 1
    traits: dict[str, Trait] = {}  # by id; replaced, never changed in place
    personal_triggers: tuple[str, ...] = ()
    tribal_trait: TribalTrait = TribalTrait()
    notes: str = ""
    rage_rules: RageSystem = RageSystem.RED_DICE
    house_rules: HouseRules = HouseRules()
