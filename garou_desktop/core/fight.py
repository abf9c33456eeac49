"""What a practice fight adds to a state: where each combatant stands, and the steps still to come."""

from enum import auto
from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.items import Effect
from garou_desktop.core.limits import (
    FEW,
    MAX_COMBATANTS,
    MAX_LIST,
    Count,
    ShortText,
)
from garou_desktop.core.terms import Number, Term

NOBODY = -1
_STEPS = Meta(max_length=MAX_COMBATANTS * MAX_LIST)


class Side(Term):
    PACK = auto()
    FOES = auto()


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that a combatant can choose."""

    kind: ShortText
    target: Count = NOBODY
    using: ShortText = ""  # the id of an attack, an item or a form
    way: Count = 0  # which of an item's uses
    by: ShortText = ""  # how a shift or an abort is paid for
    focus: Count = 0
    willpower: bool = False
    specialty: bool = False
    also: ShortText = ""  # splits the pool with a defence of this kind, or with "again"
    dice: Count = 0  # this move's share of a split pool; when declaring, 0 shares evenly


class Fighter(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    side: Side = Side.PACK
    tactic: ShortText = "balanced"
    flees_at: Number = 0  # wounds; 0 is never
    fallen_to_the_wyrm: bool = False
    at: Count = 0  # yards along the line of the fight
    out: ShortText = ""  # why they have left the fight, though not incapacitated
    delirium: ShortText = ""
    fleeing: bool = False
    prone: bool = False
    hamstrung: bool = False
    held_by: Count = NOBODY
    in_jaws: bool = False
    aim: Number = 0
    fired: dict[ShortText, Count] = {}  # rounds gone from each weapon
    dropped: Annotated[tuple[ShortText, ...], FEW] = ()
    studied: Count = NOBODY  # the foe whose weakness a Gift has shown
    evading: Count = NOBODY  # outdone this turn by evasive action

    # Until the turn ends.
    evaded: Count = NOBODY  # outdone in the last turn
    plan: Annotated[tuple[Move, ...], FEW] = ()  # declared, and not yet used
    changed_plan: bool = False  # the declared action is being chosen anew
    in_rage_round: bool = False
    rage_actions_used: Number = 0
    bestial: Number = 0  # Bestial Failures that ride on the next attack
    bestial_bought: Number = 0  # those on Rage actions whose time hasn't come
    free_uses: Annotated[tuple[ShortText, ...], FEW] = ()  # ids of items
    quarry: Count = NOBODY  # the target that a frenzy has picked
    ran: bool = False
    set_upon_by: Annotated[tuple[Count, ...], FEW] = ()
    rolled_rage: bool = False
    just_seized: bool = False


class Phase(Term):
    OPEN_TURN = auto()
    TEST = auto()
    INITIATIVE = auto()
    INTENT = auto()
    ACTION = auto()
    HELD_ACTION = auto()
    RAGE_ROUND = auto()
    RAGE_ACTION = auto()
    DEFENCE = auto()
    BLOW = auto()
    EFFECT = auto()
    GAIN_RAGE = auto()
    RAGE_ROLL = auto()
    OVER_THE_KILL = auto()
    REGENERATION = auto()


class Step(Struct, frozen=True, omit_defaults=True, gc=False):
    phase: Phase
    who: Count = 0
    other: Count = NOBODY  # the attacker, in a defence
    move: Move | None = None
    about: ShortText = ""  # a trigger of Rage, or a Rage roll's cause
    effect: Effect | None = None  # one that waited for a question to be answered


class Result(Term):
    WON = auto()
    LOST = auto()
    FLED = auto()
    STANDOFF = auto()


class Fight(Struct, frozen=True, omit_defaults=True, gc=False):
    name: ShortText = ""
    agenda: Annotated[tuple[Step, ...], _STEPS] = ()  # the next step is last
    order: Annotated[tuple[Count, ...], FEW] = ()  # fastest first; empty before the first initiative
    result: Result | None = None
