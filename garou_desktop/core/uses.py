"""A way to use an item: what it costs, what is rolled, and what comes of it."""

from enum import auto
from typing import Annotated

from msgspec import Struct

from garou_desktop.core.formulas import Formula
from garou_desktop.core.limits import FEW, ShortText
from garou_desktop.core.modifiers import Lasts, Modifier, Sky
from garou_desktop.core.terms import Cause, Creature, Form, Number, Term, Track

TOUCH = 2  # yards; a range of no more is a touch


class Takes(Term):
    NO_TIME = auto()
    AN_ACTION = auto()
    THE_TURN = auto()


class Choose(Term):
    """What the player picks one of at each use."""

    ATTRIBUTE = auto()
    PHYSICAL = auto()
    SOCIAL = auto()
    ABILITY = auto()
    GEAR = auto()


class Resistance(Term):
    """What the target's roll must do to escape."""

    ONE_SUCCESS = auto()
    THREE_SUCCESSES = auto()
    MATCH = auto()  # the user's successes
    BEAT = auto()
    SUBTRACT = auto()  # each of its successes takes away one of the user's


class Answers(Term):
    """The attacks that a use can meet as they come."""

    ANY = auto()
    CLOSE = auto()
    ARMED = auto()  # close, and with a weapon
    RANGED = auto()


class Carrier(Term):
    """An attack whose wound can carry a use to its victim."""

    CLAW = auto()
    BITE = auto()


class Asked(Struct, frozen=True, omit_defaults=True):
    """A number that only the Storyteller knows. Formulas call it `asked`."""

    label: ShortText
    hint: ShortText = ""
    usual: Number = 6


class Tier(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What so many successes achieve, and how long that lasts if it differs from the rest of the use."""

    successes: Number
    text: ShortText
    lasts: Lasts | None = None
    count: Number = 1  # of scenes, hours or days


class Use(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One way to use a thing. docs/catalogue.md explains each field."""

    name: ShortText = ""  # tells it from the thing's other uses
    rage: Number = 0
    willpower: Number = 0
    gnosis: Number = 0
    fuel: Number = 0  # Essence or Blood
    # Where the player may pay more, of one of the three.
    rage_up_to: Formula = 0
    willpower_up_to: Formula = 0
    gnosis_up_to: Formula = 0
    takes: Takes = Takes.AN_ACTION
    once_a_scene: bool = False
    times_a_scene: Number = 0  # 0 is no limit
    once: bool = False  # it is struck from its item when used
    while_down: bool = False  # it works only for someone who is incapacitated
    table_only: bool = False  # it follows from something that a practice fight can't check
    answers: Answers | None = None
    rides_on: Annotated[tuple[Carrier, ...], FEW] = ()  # in a fight, the foe's share waits for such a wound
    range: Formula = 0  # yards; 0 is any distance, but a touch for healing or a knockdown
    only_on: Annotated[tuple[Creature, ...], FEW] = ()  # empty is anyone
    not_on: Annotated[tuple[Creature, ...], FEW] = ()
    only_the_wyrm: bool = False
    forms: Annotated[tuple[Form, ...], FEW] = ()
    moon: Sky | None = None
    asks: Asked | None = None
    choose: Choose | None = None
    pool: Annotated[tuple[ShortText, ...], FEW] = ()
    difficulty: Formula = 0  # 0 is the usual one for its item
    needed: Number = 1  # successes
    cause: Cause = Cause.ANGER  # of a Rage roll
    tiers: Annotated[tuple[Tier, ...], FEW] = ()
    resisted_at: Formula = 0  # the difficulty of each target's roll to escape it
    resisted_by: Annotated[tuple[ShortText, ...], FEW] = ()  # empty is Willpower
    resistance: Resistance = Resistance.ONE_SUCCESS
    lasts: Lasts = Lasts.THE_SCENE
    turns: Formula = 1  # for Lasts.TURNS, counting the present one
    count: Formula = 1  # of scenes, hours or days
    adds_up: bool = False  # a second use adds to the first, and doesn't replace it
    lingers: bool = False  # it is listed as in force, though it changes no number
    modifiers: Annotated[tuple[Modifier, ...], FEW] = ()

    @property
    def resisting_pool(self) -> tuple[str, ...]:
        return self.resisted_by or (Track.WILLPOWER.value,)

    def tier(self, successes: int) -> Tier | None:
        """The highest that so many successes reach."""
        reached = (tier for tier in self.tiers if tier.successes <= successes)
        return max(reached, key=lambda tier: tier.successes, default=None)
