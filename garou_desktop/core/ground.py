"""Where a practice fight takes place, and what it is fought for."""

from enum import auto
from typing import Annotated

from msgspec import Struct

from garou_desktop.core.limits import FEW, Count, ShortText
from garou_desktop.core.terms import Number, Term


class Side(Term):
    PACK = auto()
    FOES = auto()


class Cover(Term):
    """How much of someone a shot can see."""

    WALL = auto()
    HEAD_ONLY = auto()


class Ground(Struct, frozen=True, omit_defaults=True, gc=False):
    backdrop: ShortText = ""  # the id of the scenery
    cover: Annotated[tuple[Count, ...], FEW] = ()  # the yards along the line at which there is some
    dark: bool = False
    umbra: bool = False
    ambush: Side | None = None  # the side that lies in wait


class Goal(Term):
    """What the pack must do to win. Beating every foe wins too, unless the goal has been lost by then."""

    DEFEAT = auto()
    HOLD_OUT = auto()  # still stand when the turns are up
    GET_AWAY = auto()
    PROTECT = auto()  # nobody at stake falls, until the turns are up if there are any
    KEEP_CALM = auto()  # none of the pack is taken by a frenzy
    CATCH = auto()  # nobody at stake gets away


class Stakes(Struct, frozen=True, omit_defaults=True, gc=False):
    goal: Goal = Goal.DEFEAT
    turns: Number = 0
