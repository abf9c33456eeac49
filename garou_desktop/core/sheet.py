"""What is written on a character sheet in ink."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Item
from garou_desktop.core.limits import (
    FEW,
    MAX_PORTRAIT_BYTES,
    ShortText,
    Text,
)
from garou_desktop.core.messages import Words, named
from garou_desktop.core.modifiers import Modifier
from garou_desktop.core.terms import Auspice, Breed, Creature, Group, Number, RageSystem


class Trait(Struct, frozen=True, omit_defaults=True):
    """An Attribute or an Ability."""

    dots: Number = 0
    specialty: ShortText = ""
    # Only for an Ability of the player's own.
    name: ShortText = ""
    group: Group | None = None


class TribalTrait(Struct, frozen=True):
    name: ShortText = ""
    text: Text = ""
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()
    always_on: bool = False


class LedgerRow(Struct, frozen=True, omit_defaults=True):
    """Experience awarded or, where `points` is negative, spent."""

    day: date
    text: Words
    points: Number
    evening: ShortText = ""  # the key of the evening whose closing awarded it


class Creation(Struct, frozen=True, omit_defaults=True):
    """The choices of a character still being made. What is spent follows from the dots."""

    step: ShortText = ""
    attributes: Annotated[tuple[Group, ...], FEW] = ()  # first priority first
    abilities: Annotated[tuple[Group, ...], FEW] = ()
    chosen: Annotated[tuple[ShortText, ...], FEW] = ()  # which of breed, auspice and tribe the player picked
    drawn: Annotated[tuple[ShortText, ...], FEW] = ()  # the name and other words that a surprise made up
    entering: bool = False  # the character has been played already, so no budget applies


ARCHETYPE_FIELDS = ("nature", "demeanor")  # of a sheet


class Sheet(Struct, frozen=True, kw_only=True):
    name: ShortText = ""
    breed: Breed = Breed.HOMID
    auspice: Auspice = Auspice.AHROUN
    tribe: ShortText = ""  # its id, or the name of one that the content lacks
    rank: Number = 1
    primal_instinct: Number = 2
    permanent_rage: Number = 5
    permanent_willpower: Number = 3
    permanent_gnosis: Number = 1
    traits: dict[ShortText, Trait] = {}  # by id; replaced, never changed in place
    personal_triggers: Annotated[tuple[ShortText, ...], FEW] = ()
    tribal_trait: TribalTrait = TribalTrait()
    notes: Text = ""
    rage_rules: RageSystem = RageSystem.RED_DICE
    house_rules: HouseRules = HouseRules()

    player: ShortText = ""
    chronicle: ShortText = ""
    concept: ShortText = ""
    nature: ShortText = ""
    demeanor: ShortText = ""
    pack: ShortText = ""
    totem: ShortText = ""
    description: Text = ""
    history: Text = ""
    portrait: Annotated[bytes, Meta(max_length=MAX_PORTRAIT_BYTES)] = b""  # a JPEG or PNG file
    permanent_glory: Number = 0
    permanent_honor: Number = 0
    permanent_wisdom: Number = 0
    # By id, in the order written; replaced, never changed in place.
    items: dict[ShortText, Item] = {}
    ledger: dict[ShortText, LedgerRow] = {}
    evenings: dict[ShortText, Evening] = {}
    people: dict[ShortText, Person] = {}
    deeds: dict[ShortText, DeedRow] = {}
    creation: Creation | None = None
    creature: Creature = Creature.GAROU
    fuel: Number = 0  # a spirit's Essence or a vampire's Blood, when full

    def trait_wording(self, text: str) -> Words:
        """The name or the text of its Tribal Trait, which is translated while it is the tribe's own."""
        return named("tribe", self.tribe, text) if self.tribe and text else text
