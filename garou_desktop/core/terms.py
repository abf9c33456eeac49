"""The game's words. Their values are the ids used in saved files and scenarios."""

import re
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from garou_desktop.core.limits import HIGHEST_NUMBER, LOWEST_NUMBER
from garou_desktop.core.messages import Message

# Far wider than any rule allows, so an odd value still loads but an absurd one can't stall the app.
Number = Annotated[int, Meta(ge=LOWEST_NUMBER, le=HIGHEST_NUMBER)]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Term(StrEnum):
    @cached_property
    def message(self) -> Message:
        """Its name. That of `Form.CRINOS` has the id "form.crinos"."""
        return Message(f"{snake_case(type(self).__name__)}.{self}")


class Creature(Term):
    """Only a foe is anything but Garou."""

    GAROU = auto()
    HUMAN = auto()
    KINFOLK = auto()
    BEAST = auto()
    FOMOR = auto()
    SPIRIT = auto()
    VAMPIRE = auto()


class Fuel(Term):
    """What a spirit or a vampire pays for its Charms or powers with."""

    ESSENCE = auto()
    BLOOD = auto()


class Breed(Term):
    HOMID = auto()
    METIS = auto()
    LUPUS = auto()


class Auspice(Term):
    RAGABASH = auto()
    THEURGE = auto()
    PHILODOX = auto()
    GALLIARD = auto()
    AHROUN = auto()


class Moon(Term):
    NEW = auto()
    CRESCENT = auto()
    HALF = auto()
    GIBBOUS = auto()
    FULL = auto()


class Form(Term):
    HOMID = auto()
    GLABRO = auto()
    CRINOS = auto()
    HISPO = auto()
    LUPUS = auto()


class Damage(Term):
    BASHING = auto()
    LETHAL = auto()
    AGGRAVATED = auto()


class Track(Term):
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()


class Renown(Term):
    GLORY = auto()
    HONOR = auto()
    WISDOM = auto()


class Group(Term):
    PHYSICAL = auto()
    SOCIAL = auto()
    MENTAL = auto()
    TALENTS = auto()
    SKILLS = auto()
    KNOWLEDGES = auto()


class Frenzy(Term):
    NONE = auto()
    BERSERK = auto()
    FOX = auto()
    THRALL = auto()
    BATTLE = auto()


class RageSystem(Term):
    RED_DICE = auto()
    CLASSIC = auto()


class Ask(Term):
    """What a question is about."""

    HALT_FRENZY = auto()
    FRENZY_FORM = auto()
    SHRUG_STUN = auto()
    STAY_STANDING = auto()
    REMAIN_ACTIVE = auto()
    AVOID = auto()  # what a Gift or a Flaw is about to bring


class Throw(Term):
    """How the faces of a roll are read."""

    POOL = auto()
    RAGE_ROLL = auto()
    RAGE_SPENT = auto()
    RAGE_GAINED = auto()
    NUMBER = auto()


class Cause(Term):
    """What calls for a Rage roll."""

    ANGER = auto()
    FEAR = auto()


class ShiftBy(Term):
    """How a change of form is made."""

    ROLL = auto()
    RAGE = auto()


class Defence(Term):
    DODGE = auto()
    BLOCK = auto()
    PARRY = auto()
    EVASIVE = auto()


class Purpose(Term):
    """What a roll is for."""

    OTHER = auto()
    ATTACK = auto()
    DEFENCE = auto()
    DAMAGE = auto()
    SOAK = auto()
    FALLING = auto()
    INITIATIVE = auto()
    ITEM = auto()
    RAGE_ROLL = auto()
    RAGE_SPENT = auto()
    RAGE_GAINED = auto()
    RAGE_TEST = auto()
    REMAINING_ACTIVE = auto()
    COMING_OUT = auto()
    OVER_THE_KILL = auto()
    NEW_STORY = auto()
    SHIFTING = auto()
    PARTIAL_SHIFT = auto()
    REGENERATION = auto()
    WAKING = auto()
    MEDITATION = auto()
    STEPPING_SIDEWAYS = auto()
    RESISTING = auto()
    ABORTING = auto()
    LEAP = auto()
    FOOTING = auto()
    STANDING_UP = auto()
    PINNING = auto()
    RESISTING_A_PIN = auto()
    BREAKING_FREE = auto()
    HOLDING_ON = auto()
    TAUNT = auto()
    OCCULT_LORE = auto()
    PICKING_A_QUARRY = auto()
    SNEAKING = auto()
    NOTICING = auto()
    CHASING = auto()
    OUTRUNNING = auto()
    WITHSTANDING = auto()


class Verdict(Term):
    """How a roll came out. A remark says what its `amount` counts."""

    HIT = auto()
    AVOIDED = auto()
    MISS = auto()
    DAMAGE = auto()  # levels, before soak
    NO_DAMAGE = auto()
    THROUGH = auto()  # levels, after soak
    ALL_SOAKED = auto()
    LEFT = auto()  # successes, after the other side's
    TOTAL = auto()  # the die and its parts
    RAGE_CHANGED = auto()  # points, up or down
    RAGE_KEPT = auto()
    NO_RAGE_GAINED = auto()
    RAGE_IS_FULL = auto()
    IN_CONTROL = auto()
    FRENZY = auto()
    THRALL = auto()
    CALM = auto()
    RISES = auto()
    HEALS = auto()
    AWAKE = auto()
    SHIFTED = auto()
    CHANGED = auto()
    THROUGH_THE_GAUNTLET = auto()
