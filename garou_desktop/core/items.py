"""The things that a character has, and the one modifier model by which they all work."""

from enum import auto
from typing import Annotated

from msgspec import Struct

from garou_desktop.core.limits import (
    FEW,
    ShortText,
    Text,
)
from garou_desktop.core.messages import ShortWords, Words, named
from garou_desktop.core.terms import Damage, Form, Number, Term


class Change(Term):
    """What a modifier does to the thing that it is `on`."""

    DICE = auto()  # on a tag of rolls
    DIFFICULTY = auto()  # on a tag of rolls
    SUCCESSES = auto()  # on a tag of rolls; no 1 cancels them
    DOTS = auto()  # on a trait
    CAP = auto()  # on a trait, which counts for no more than the amount
    QUALITY = auto()  # `on` names it, and the amount is unused
    GAIN = auto()  # points of `on`, given once, at the moment of use


class RollTag(Term):
    """What a modifier of rolls can be on. A roll is also tagged with the ids of its traits."""

    ANY = auto()
    PHYSICAL = auto()
    SOCIAL = auto()
    MENTAL = auto()
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    GIFT = auto()
    SHIFT = auto()
    PARTIAL_SHIFT = auto()
    STEP_SIDEWAYS = auto()
    INITIATIVE = auto()
    ATTACK = auto()
    BITE = auto()
    CLAW = auto()
    RANGED = auto()
    GRAPPLE = auto()
    DAMAGE = auto()
    BITE_DAMAGE = auto()
    CLAW_DAMAGE = auto()
    DEFENCE = auto()
    DODGE = auto()
    BLOCK = auto()
    PARRY = auto()
    ATTACKED = auto()
    SOAK = auto()
    ARMOUR = auto()  # soak that works against silver and where the body can't soak, but not against fire
    WARD = auto()  # soak against anything
    GLORY_AWARD = auto()
    HONOR_AWARD = auto()
    WISDOM_AWARD = auto()


class Quality(Term):
    NO_PAIN = auto()
    NO_BRUISED_LEVEL = auto()
    FIRE_IS_BASHING = auto()
    FANGS_AND_CLAWS_IN_HOMID = auto()
    BODY_DOES_BASHING = auto()
    FREE_PARTIAL_SHIFT = auto()
    FREE_ABORT = auto()
    FREE_DODGE = auto()
    CANNOT_HEAL = auto()
    CANNOT_ATTACK = auto()
    FLEES = auto()
    WEAPONS_JAMMED = auto()
    STARED_DOWN = auto()
    BARBED = auto()
    # With either of these, no other attack passes on what the same source does to a victim.
    BY_CLAW = auto()
    BY_BITE = auto()


class Gain(Term):
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    GLORY = auto()
    HONOR = auto()
    WISDOM = auto()
    HEALING = auto()
    BASHING_HEALED = auto()
    LETHAL_HEALED = auto()
    AGGRAVATED_HEALED = auto()
    AGGRAVATED_DAMAGE = auto()
    BERSERK_FRENZY = auto()
    LOST_TURN = auto()
    KNOCKDOWN = auto()
    ESCAPE_FROM_A_HOLD = auto()


class Aim(Term):
    """Whom a modifier is for."""

    SELF = auto()
    FOE = auto()
    FOES = auto()
    ALLY = auto()
    ALLIES = auto()
    VICTIM = auto()  # whoever the owner goes on to wound


class Modifier(Struct, frozen=True, omit_defaults=True):
    change: Change
    on: ShortText
    amount: Number = 0
    forms: Annotated[tuple[Form, ...], FEW] = ()  # empty means every form
    when: ShortText = ""  # the id of a situation, or the player's own words for one; empty means always
    per: Number = 0  # the amount comes once for so many successes or, with no roll, Rage paid
    to: Aim = Aim.SELF


class Takes(Term):
    NO_TIME = auto()
    AN_ACTION = auto()
    THE_TURN = auto()


class Lasts(Term):
    ONE_ROLL = auto()  # the next that it touches
    ONE_HIT = auto()
    TURNS = auto()
    A_TURN_A_SUCCESS = auto()
    THE_SCENE = auto()
    A_DAY = auto()


class Against(Term):
    """What sets a difficulty that depends on the target."""

    NOBODY = auto()
    WILLPOWER = auto()
    WILLPOWER_PLUS_3 = auto()
    RAGE = auto()
    RAGE_OR_WILLPOWER_LESS_3 = auto()
    RANK_PLUS_5 = auto()
    STAMINA_AND_ATHLETICS = auto()
    WITS_AND_SUBTERFUGE = auto()


class Use(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One way to use a thing: its cost, its roll and its effect."""

    name: ShortText = ""  # tells it from the thing's other uses
    rage: Number = 0
    rage_up_to: Number = 0  # where the player may pay more
    willpower: Number = 0
    gnosis: Number = 0
    takes: Takes = Takes.AN_ACTION
    once_a_scene: bool = False
    once: bool = False  # it is struck from its item when used
    forms: Annotated[tuple[Form, ...], FEW] = ()
    pool: Annotated[tuple[ShortText, ...], FEW] = ()
    difficulty: Number = 6
    against: Against = Against.NOBODY
    resisted_at: Number = 0  # each target escapes it with a Willpower roll at this difficulty
    lasts: Lasts = Lasts.THE_SCENE
    turns: Number = 1  # for Lasts.TURNS, counting the present one
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()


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


class SavedRoll(Struct, frozen=True, omit_defaults=True):
    pool: Annotated[tuple[ShortText, ...], FEW]
    difficulty: Number = 6
    specialty: bool = False
    reflexive: bool = False
    extra_dice: Number = 0
    attack: ShortText = ""
    purpose: ShortText = ""
    usual: Number = 0  # the attack's own difficulty when this was saved


class Kind(Term):
    BACKGROUND = auto()
    MERIT = auto()
    FLAW = auto()
    GIFT = auto()
    RITE = auto()
    FETISH = auto()
    WEAPON = auto()
    ARMOUR = auto()
    GEAR = auto()
    TOTEM = auto()
    SCAR = auto()
    DEFORMITY = auto()
    ROLL = auto()


class Item(Struct, frozen=True, omit_defaults=True):
    """A line in one of the sheet's lists."""

    kind: Kind
    name: ShortText = ""
    level: Number = 0  # dots, level, points, a totem's cost, or a scar's Glory
    text: Text = ""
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

    @property
    def title(self) -> Words:
        """What to call it in a log or a pool."""
        if self.entry and self.name:
            return named(self.kind, self.entry, self.name)
        return self.name or self.kind.message

    def source(self, who: int, key: str) -> str:
        """The `Effect.source` of what it leaves in force, where it is a character's item with that key."""
        return f"{self.kind}/{self.entry}" if self.entry else f"own/{who}/{key}"


class Effect(Struct, frozen=True, omit_defaults=True):
    """What a use left in force, with its amounts worked out."""

    source: ShortText  # what tells it from other effects: see `Item.source`
    name: ShortWords
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()
    lasts: Lasts = Lasts.THE_SCENE
    turns: Number = 0  # left, counting the present one
    item: ShortText = ""  # the key of the character's own item that it came from
