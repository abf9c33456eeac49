"""The game's words. Their values are the ids used in saved files and scenarios."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from garou_desktop.core.limits import HIGHEST_NUMBER, LOWEST_NUMBER

# Far wider than any rule allows, so an odd value still loads but an absurd one can't stall the app.
Number = Annotated[int, Meta(ge=LOWEST_NUMBER, le=HIGHEST_NUMBER)]


class Term(StrEnum):
    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Creature(Term):
    """Only a foe is anything but Garou."""

    GAROU = auto()
    HUMAN = auto()
    KINFOLK = auto()
    BEAST = auto()
    FOMOR = auto()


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


class Throw(Term):
    """What dice were thrown for, which says how their faces are read."""

    POOL = auto()
    RAGE_ROLL = auto()
    RAGE_SPENT = auto()
    RAGE_GAINED = auto()
    NUMBER = auto()
