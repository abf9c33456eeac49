"""What is written on a character sheet in ink."""

from datetime import date

from msgspec import Struct

from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Item, Modifier
from garou_desktop.core.terms import Auspice, Breed, Creature, Group, Number, RageSystem


class Trait(Struct, frozen=True, omit_defaults=True):
    """An Attribute or an Ability."""

    dots: Number = 0
    specialty: str = ""
    # Only for an Ability of the player's own.
    name: str = ""
    group: Group | None = None


class TribalTrait(Struct, frozen=True):
    name: str = ""
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    always_on: bool = False


class LedgerRow(Struct, frozen=True):
    """Experience awarded or, where `points` is negative, spent."""

    day: date
    text: str
    points: Number


class Creation(Struct, frozen=True, omit_defaults=True):
    """The choices of a character still being made. What is spent follows from the dots."""

    step: str = ""
    attributes: tuple[Group, ...] = ()  # first priority first
    abilities: tuple[Group, ...] = ()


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

    player: str = ""
    chronicle: str = ""
    concept: str = ""
    nature: str = ""
    demeanor: str = ""
    pack: str = ""
    totem: str = ""
    description: str = ""
    history: str = ""
    portrait: bytes = b""  # a JPEG or PNG file
    permanent_glory: Number = 0
    permanent_honor: Number = 0
    permanent_wisdom: Number = 0
    # By id, in the order written; replaced, never changed in place.
    items: dict[str, Item] = {}
    ledger: dict[str, LedgerRow] = {}
    creation: Creation | None = None
    creature: Creature = Creature.GAROU
