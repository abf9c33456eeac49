"""The one model by which every item changes a character: modifiers, and the effects that hold them."""

from enum import auto
from typing import Annotated

from msgspec import Struct

from garou_desktop.core.limits import FEW, ShortText
from garou_desktop.core.messages import ShortWords
from garou_desktop.core.terms import Form, Number, Term

CHOSEN = "chosen"  # stands for the trait that the player picks when a thing is used
HEALTH = "health"


class Change(Term):
    """What a modifier does to the thing that it is `on`."""

    DICE = auto()  # on a tag of rolls
    DIFFICULTY = auto()  # on a tag of rolls
    SUCCESSES = auto()  # on a tag of rolls; no 1 cancels them
    FAILS = auto()  # on a tag of rolls, which score nothing
    DOTS = auto()  # on a trait
    CAP = auto()  # on a trait, which counts for no more than the amount
    PERCENT = auto()  # of a trait, or of the dice of a tag of rolls
    BOXES = auto()  # on Rage, Willpower, Gnosis or health
    QUALITY = auto()  # `on` names it, and the amount is unused
    GAIN = auto()  # points of `on`, given once


class RollTag(Term):
    """What a modifier of rolls can be on. A roll is also tagged with the ids of its traits."""

    ANY = auto()
    PHYSICAL = auto()
    SOCIAL = auto()
    MENTAL = auto()
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    THIS_ROLL = auto()  # that of the use which has the modifier
    GIFT = auto()
    RITE = auto()
    COMING_OUT = auto()  # of a frenzy, and the test at Rage 10
    SHIFT = auto()
    PARTIAL_SHIFT = auto()
    STEP_SIDEWAYS = auto()
    INITIATIVE = auto()
    ATTACK = auto()
    BITE = auto()
    CLAW = auto()
    RANGED = auto()
    ARMED = auto()
    GRAPPLE = auto()
    DAMAGE = auto()
    BITE_DAMAGE = auto()
    CLAW_DAMAGE = auto()
    ARMED_DAMAGE = auto()
    RANGED_DAMAGE = auto()
    LEVELS_DEALT = auto()  # the successes of a damage roll
    DEFENCE = auto()
    DODGE = auto()
    BLOCK = auto()
    PARRY = auto()
    ATTACKED = auto()
    ATTACKED_WITH_SILVER = auto()
    DAMAGE_TAKEN = auto()  # the damage roll of an attack on the character
    SOAK = auto()
    ARMOUR = auto()  # soak that works against silver and where the body can't soak, but not against fire
    WARD = auto()  # soak against anything
    BASHING_SOAK = auto()
    AGGRAVATED_SOAK = auto()
    SPEED = auto()  # of running
    DELIRIUM = auto()  # the Willpower of a human who sees the character
    GLORY_AWARD = auto()
    HONOR_AWARD = auto()
    WISDOM_AWARD = auto()


class Quality(Term):
    """Something that is simply true of a character while the modifier holds."""

    NO_PAIN = auto()
    NO_BRUISED_LEVEL = auto()
    FIRE_IS_BASHING = auto()
    LETHAL_IS_BASHING = auto()
    SILVER_IS_ORDINARY = auto()
    SOAKS_SILVER = auto()
    REGENERATES_IN_ANY_FORM = auto()
    REGENERATES_WITHOUT_A_ROLL = auto()
    REGENERATES_AGGRAVATED = auto()
    AS_IN_BREED_FORM = auto()
    FANGS_AND_CLAWS_IN_HOMID = auto()
    BODY_DOES_BASHING = auto()
    BODY_DOES_AGGRAVATED = auto()
    BODY_IS_SILVER = auto()
    CLAWS_ARE_SILVER = auto()
    CANNOT_FRENZY = auto()
    CANNOT_GAIN_RAGE = auto()
    CANNOT_SPEND_RAGE = auto()
    NO_RAGE_ACTIONS = auto()
    LONE_RAGE_IS_FREE = auto()
    RAGE_WITH_GNOSIS = auto()
    CANNOT_SHIFT = auto()
    HARD_SHIFT = auto()
    HARD_SHIFT_WITHOUT_RAGE = auto()
    FREE_SHIFT = auto()
    ENDS_WITH_A_SHIFT = auto()  # the effect that holds this
    NO_PARTIAL_SHIFT = auto()
    FREE_PARTIAL_SHIFT = auto()
    CAUSES_DELIRIUM = auto()
    NO_DELIRIUM = auto()
    NEEDS_NO_TRAINING = auto()
    KEEPS_A_TALEN = auto()
    CANNOT_USE_GIFTS = auto()
    CANNOT_ACT = auto()
    FREE_ABORT = auto()
    FREE_DODGE = auto()
    CANNOT_HEAL = auto()
    CANNOT_ATTACK = auto()
    FLEES = auto()
    WEAPONS_JAMMED = auto()
    STARED_DOWN = auto()
    BARBED = auto()
    BLINDED = auto()
    IN_DARKNESS = auto()
    SEES_IN_THE_DARK = auto()
    GOES_BY_SCENT = auto()
    EXTRA_ACTION = auto()  # one in each turn's Rage round, for nothing
    BERSERKER = auto()  # a fomor with it has Rage as a Garou does
    IGNORES_ARMOUR = auto()
    WEAPON_DOES_AGGRAVATED = auto()
    NEVER_RELOADS = auto()
    CANNOT_SPEND_FUEL = auto()
    DOUBLES_WOUNDS = auto()  # those that are left after soak
    UNTOUCHABLE = auto()  # every attack misses
    RECHARGING = auto()  # the item that it came from can't be used
    ENDS_WITH_AN_ATTACK = auto()  # the effect that holds this, when its bearer makes one
    ENDS_WHEN_ATTACKED = auto()
    # With either of these, no other attack passes on what the same source does to a victim.
    BY_CLAW = auto()
    BY_BITE = auto()


class Gain(Term):
    """Something that happens to a character at one stroke."""

    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    PERMANENT_GNOSIS = auto()
    FUEL = auto()  # Essence or Blood
    GLORY = auto()
    HONOR = auto()
    WISDOM = auto()
    HEALING = auto()
    BASHING_HEALED = auto()
    LETHAL_HEALED = auto()
    AGGRAVATED_HEALED = auto()
    LESSER_HEALED = auto()  # lethal, then bashing
    BASHING_DAMAGE = auto()
    LETHAL_DAMAGE = auto()
    AGGRAVATED_DAMAGE = auto()
    RAGE_ROLL = auto()  # the amount is its difficulty, or 0 for the moon's
    BERSERK_FRENZY = auto()
    FOX_FRENZY = auto()
    THRALL = auto()
    END_OF_FRENZY = auto()
    BREED_FORM = auto()
    HOMID_FORM = auto()
    GLABRO_FORM = auto()
    CRINOS_FORM = auto()
    HISPO_FORM = auto()
    LUPUS_FORM = auto()
    END_OF_EFFECT = auto()  # of the same item
    DEDICATION = auto()  # of the chosen piece of gear
    LOST_TURN = auto()
    KNOCKDOWN = auto()
    ESCAPE_FROM_A_HOLD = auto()
    STUN = auto()  # the amount is its turns
    DISARMING = auto()
    VANISHING = auto()  # from the fight


class Aim(Term):
    """Whom a modifier is for."""

    SELF = auto()
    FOE = auto()
    FOES = auto()
    ALLY = auto()
    ALLIES = auto()
    VICTIM = auto()  # whoever the owner goes on to wound
    ATTACKER = auto()  # whoever goes on to hit the owner with their own body


MET_LATER = (Aim.VICTIM, Aim.ATTACKER)  # the owner holds what is meant for these until then


class Moment(Term):
    """When a modifier takes hold. The first four go by a use's roll, and the rest wait for something."""

    SUCCESS = auto()  # or always, where nothing is rolled
    FAILURE = auto()  # but not a botch
    BOTCH = auto()
    ANY_RESULT = auto()
    NEXT_TURN = auto()
    EACH_TURN = auto()
    THE_END = auto()  # of the effect that holds it
    WOUND = auto()  # the first in a turn
    MISS = auto()  # of an attack on the owner
    MOONRISE = auto()
    NEW_STORY = auto()


OF_THE_ROLL = (Moment.SUCCESS, Moment.FAILURE, Moment.BOTCH, Moment.ANY_RESULT)


class Sky(Term):
    """A moon that something depends on."""

    OWN_MOON = auto()  # that of the auspice
    FULL_MOON = auto()
    SOME_MOON = auto()  # any but the new


class Lasts(Term):
    """How long an effect is in force."""

    ONE_ROLL = auto()  # the next that it touches
    ONE_HIT = auto()
    ONE_ATTACK = auto()  # the next that is made on the bearer
    TURNS = auto()
    A_TURN_A_SUCCESS = auto()
    THE_SCENE = auto()
    SCENES = auto()
    HOURS = auto()  # no clock runs, so a rest or the player ends it
    A_DAY = auto()
    DAYS = auto()
    UNTIL_ENDED = auto()


COUNTED = (Lasts.ONE_ATTACK, Lasts.SCENES, Lasts.HOURS, Lasts.DAYS)  # a use says how many of these


class Modifier(Struct, frozen=True, omit_defaults=True):
    """One change to a character, and the conditions on it."""

    change: Change
    on: ShortText
    amount: Number = 0
    forms: Annotated[tuple[Form, ...], FEW] = ()  # empty means every form
    when: ShortText = ""  # the id of a situation, or the player's own words for one; empty means always
    per: Number = 0  # the amount comes once for so many of `times`
    to: Aim = Aim.SELF
    times: ShortText = ""  # a formula; if empty, `per` counts successes or, with no roll, points paid
    most: Number = 0  # the size that a multiplied amount stops at
    at_least: Number = 0  # successes
    but: Annotated[tuple[ShortText, ...], FEW] = ()  # tags of rolls that are spared
    moon: Sky | None = None
    at: Moment = Moment.SUCCESS
    avoidable: bool = False  # by a point of Willpower, when its moment comes; a frenzy can be halted
    lasts: Lasts | None = None  # where it differs from the rest of its use
    as_dice: bool = False  # damage whose amount is rolled
    soakable: bool = False  # damage
    fire: bool = False  # damage


class Effect(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What a use left in force, with its amounts worked out."""

    source: ShortText  # what tells it from other effects: see `Item.source`
    name: ShortWords
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()
    lasts: Lasts = Lasts.THE_SCENE
    turns: Number = 0  # left, counting the present one
    item: ShortText = ""  # the key of the character's own item that it came from
    count: Number = 0  # the scenes, hours or days left, or else the turns that a victim will suffer
