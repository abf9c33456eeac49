"""The switches that a table can change. They are saved with the character."""

from enum import auto
from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.limits import (
    FEW,
    MAX_HEALTH_BOXES,
    ShortText,
)
from garou_desktop.core.terms import Damage, Number, Term
from garou_desktop.core.worded import Worded

Boxes = Annotated[int, Meta(ge=0, le=MAX_HEALTH_BOXES)]


class FrenzyDifficulty(Term):
    MOON = auto()
    MOON_AS_PRINTED = auto()
    SUCCESSES = auto()


class Tens(Term):
    DOUBLE_WITH_SPECIALTY = auto()
    ALWAYS_DOUBLE = auto()
    EXPLODE_WITH_SPECIALTY = auto()
    ALWAYS_EXPLODE = auto()


class Botch(Term):
    NO_SUCCESS_AND_A_ONE = auto()
    MORE_ONES_THAN_SUCCESSES = auto()
    NEVER = auto()


class Trigger(Worded, Struct, frozen=True):
    """A row of the Rage-gain table."""

    listed_as = "trigger"
    id: ShortText
    name: ShortText
    dice: Number
    rage: Number


class Budgets(Struct, frozen=True, kw_only=True):
    """What a new character has to spend."""

    attributes: tuple[Number, Number, Number] = (7, 5, 3)
    abilities: tuple[Number, Number, Number] = (13, 9, 5)
    highest_ability: Number = 3  # before freebies
    backgrounds: Number = 5
    freebies: Number = 15
    most_from_flaws: Number = 7


class FreebieCosts(Struct, frozen=True, kw_only=True):
    attribute: Number = 5
    ability: Number = 2
    background: Number = 1
    gift: Number = 7
    rage: Number = 1
    gnosis: Number = 2
    willpower: Number = 1


class ExperienceCosts(Struct, frozen=True, kw_only=True):
    """Each is multiplied by the present rating, or by a Gift's level, but for the two flat prices."""

    attribute: Number = 4
    ability: Number = 2
    new_ability: Number = 3  # flat
    totem_or_fate: Number = 2  # flat
    gift: Number = 3
    foreign_gift: Number = 5
    rage: Number = 1
    gnosis: Number = 2
    willpower: Number = 1


class HouseRules(Struct, frozen=True, kw_only=True):
    frenzy_difficulty: FrenzyDifficulty = FrenzyDifficulty.MOON
    frenzy_successes: Number = 2
    rage_roll_modifiers: bool | None = None  # None leaves it to the Rage rules in force
    glabro_tokens: Number = 1
    crinos_tokens: Number = 3
    hispo_tokens: Number = 2
    triggers: Annotated[tuple[Trigger, ...], FEW] | None = None  # None is the standard table

    tens: Tens = Tens.DOUBLE_WITH_SPECIALTY
    one_takes_whole_ten: bool = False
    botch: Botch = Botch.NO_SUCCESS_AND_A_ONE
    ones_cancel: bool = True  # on every roll but damage and soak
    ones_cancel_damage: bool = False
    ones_cancel_soak: bool = False
    willpower_as_dice: bool = False
    willpower_dice: Number = 3
    specialty_dots: Number = 4
    several_specialties: bool = False

    wounds_on_damage: bool = True
    wounds_on_initiative: bool = False
    claw_damage: Number = 1
    lupus_claws: Damage = Damage.LETHAL
    stun_needs_more_than_stamina: bool = False
    lethal_soak_in_breed_form: bool = True
    regenerate_lightest_first: bool = False
    initiative_once_a_fight: bool = False
    # Boxes at each level, from Bruised to Incapacitated.
    health_boxes: tuple[Boxes, Boxes, Boxes, Boxes, Boxes, Boxes, Boxes] = (1, 1, 1, 1, 1, 1, 1)

    budgets: Budgets = Budgets()
    freebie_costs: FreebieCosts = FreebieCosts()
    experience_costs: ExperienceCosts = ExperienceCosts()
