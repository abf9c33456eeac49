"""The things that a character has."""

import zlib
from enum import auto
from typing import Annotated

import msgspec
from msgspec import Struct

from garou_desktop.core.limits import FEW, ShortText, Text
from garou_desktop.core.messages import Words, named
from garou_desktop.core.modifiers import Modifier
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.terms import Auspice, Breed, Damage, Number, Term
from garou_desktop.core.uses import Use


class Loading(Term):
    """How an empty weapon is made ready."""

    MAGAZINE = auto()  # or a speedloader
    BY_HAND = auto()
    NOCKING = auto()
    CRANKING = auto()


class Weapon(Struct, frozen=True, omit_defaults=True, kw_only=True):
    ability: ShortText = "melee"
    difficulty: Number = 6
    damage: Number = 0
    adds_strength: bool = True
    adds_successes: bool = True
    kind: Damage = Damage.LETHAL
    silver: bool = False
    garou: bool = False  # a Garou weapon, such as a klaive, which Battle Frenzy can wield
    natural: bool = False  # part of the body, so it can't be dropped or jammed
    least_strength: Number = 0
    range: Number = 0  # yards; 0 for close combat
    rate: Number = 0
    rounds: Number = 0
    automatic: bool = False
    loading: Loading = Loading.MAGAZINE


class SavedRoll(Struct, frozen=True, omit_defaults=True):
    pool: Annotated[tuple[ShortText, ...], FEW]
    difficulty: Number = 6
    specialty: bool = False
    reflexive: bool = False
    extra_dice: Number = 0
    attack: ShortText = ""
    purpose: ShortText = ""
    usual: Number = 0  # the attack's own difficulty when this was saved
    manoeuvre: ShortText = ""
    reach: Reach = Reach.IN_RANGE
    fire: FireMode = FireMode.SINGLE


class Kind(Term):
    BACKGROUND = auto()
    MERIT = auto()
    FLAW = auto()
    GIFT = auto()
    RITE = auto()
    FETISH = auto()
    TALEN = auto()
    WEAPON = auto()
    ARMOUR = auto()
    GEAR = auto()
    TOTEM = auto()
    SCAR = auto()
    DEFORMITY = auto()
    ROLL = auto()
    POWER = auto()  # a spirit's Charm, or the power of a fomor or a vampire; only foes have them


CARRIED = (Kind.WEAPON, Kind.ARMOUR, Kind.FETISH, Kind.TALEN, Kind.GEAR)
BY_LEVEL = (Kind.GIFT, Kind.RITE, Kind.FETISH)  # lists that are kept in the order of their levels


class RiteKind(Term):
    """A rite's kind gives it its roll, unless it has one of its own."""

    ACCORD = auto()
    CAERN = auto()
    DEATH = auto()
    MYSTIC = auto()
    PUNISHMENT = auto()
    RENOWN = auto()
    SEASONAL = auto()
    MINOR = auto()


class Needs(Struct, frozen=True, omit_defaults=True):
    """Who may take an item. Other items are named as "kind/entry"."""

    trait: ShortText = ""  # an Attribute, an Ability or a Background
    dots: Number = 1
    breeds: Annotated[tuple[Breed, ...], FEW] = ()
    auspices: Annotated[tuple[Auspice, ...], FEW] = ()
    not_tribe: ShortText = ""
    item: ShortText = ""
    not_item: ShortText = ""


class Item(Struct, frozen=True, omit_defaults=True):
    """A line in one of the sheet's lists."""

    kind: Kind
    name: ShortText = ""
    level: Number = 0  # dots, level, points, a totem's cost, or a scar's Glory
    text: Text = ""  # the player's own notes
    sources: Annotated[
        tuple[ShortText, ...], FEW
    ] = ()  # ids of the breeds, auspices and tribes that teach it
    active: bool = True  # worn, carried or in force
    silver: Number = 0  # Gnosis dice lost while it is carried
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()  # in force while it is active
    uses: Annotated[tuple[Use, ...], FEW] = ()
    weapon: Weapon | None = None  # a Gift's weapon is there only while its effect lasts
    roll: SavedRoll | None = None
    entry: ShortText = ""  # the id of the catalogue entry that it is a copy of
    option: ShortText = ""  # the id of the entry's version, where it has several
    revision: ShortText = ""  # the entry's `fingerprint` when this was last compared with it
    about: ShortText = ""  # what the catalogue says that it does
    doubt: ShortText = ""  # where the catalogue's sources disagree, or are silent
    needs: Needs | None = None
    repeatable: bool = False  # a character may take it more than once
    rite: RiteKind | None = None
    gnosis: Number = 0  # of a fetish or a talen: the difficulty of attuning and activating it
    kinfolk: bool = False  # Willpower activates it, in place of Gnosis
    attuned: bool = False
    dedicated: bool = False
    count: Number = 1  # of a talen
    pinned: bool | None = None  # to the Combat page; None leaves it to what the item does

    @property
    def all_modifiers(self) -> tuple[Modifier, ...]:
        """Its own, and those of its uses."""
        return (*self.modifiers, *(modifier for use in self.uses for modifier in use.modifiers))

    @property
    def fingerprint(self) -> str:
        """Changes with what the item does, but not with the player's words or with using it."""
        level = 0 if self.kind is Kind.BACKGROUND else self.level
        uses = [use for use in self.uses if not use.once]
        facts = (level, self.sources, self.silver, self.modifiers, uses, self.weapon, self.about, self.doubt)
        return f"{zlib.crc32(msgspec.json.encode((*facts, self.rite, self.gnosis, self.kinfolk))):08x}"

    @property
    def title(self) -> Words:
        """What to call it in a log or a pool."""
        return self.wording(self.name) or self.kind.message

    def wording(self, text: str) -> Words:
        """One of its texts, such as `about` or a use's name. The catalogue's own are translated."""
        if not (self.entry and text):
            return text
        foe, of_a_foe, _ = self.entry.partition("/")  # as in "guard_dog/1", for what a foe's file describes
        return named("foe", foe, text) if of_a_foe else named(self.kind, self.entry, text)

    def source(self, who: int, key: str) -> str:
        """The `Effect.source` of what it leaves in force, where it is a character's item with that key."""
        return f"{self.kind}/{self.entry}" if self.entry else f"own/{who}/{key}"
