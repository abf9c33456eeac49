"""What a practice fight adds to a state: where each combatant stands, and the steps still to come."""

from enum import auto
from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.ground import Cover, Ground, Side, Stakes
from garou_desktop.core.limits import FEW, MAX_COMBATANTS, MAX_LIST, Count, ShortText
from garou_desktop.core.messages import ShortWords
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.moves import NOBODY, Attacking, Move, Order
from garou_desktop.core.terms import Cause, Number, Term

_STEPS = Meta(max_length=MAX_COMBATANTS * MAX_LIST)


class Tactic(Term):
    """How the app plays a combatant."""

    CAUTIOUS = auto()
    BALANCED = auto()
    ALL_OUT = auto()
    COACH = auto()


class Style(Term):
    """What a foe does besides striking its best blow."""

    PLAIN = auto()
    SKIRMISHER = auto()  # keeps its distance and its cover
    TAUNTER = auto()  # goads a Garou into frenzy
    MAULER = auto()  # drags its prey down, and pins it
    DIRTY = auto()  # blinds, hits low and stamps
    GRAPPLER = auto()  # seizes, crushes and slams
    RUNNER = auto()  # only wants to get away


class Look(Term):
    """The figure that stands for someone who is not Garou."""

    BRAWLER = auto()
    GUNMAN = auto()
    SOLDIER = auto()
    HUNTER = auto()
    DOG = auto()
    BEAR = auto()
    BRUTE = auto()
    SPITTER = auto()
    BOAR = auto()
    KIN = auto()
    CARAPACE = auto()
    TENTACLES = auto()
    VAMPIRE = auto()
    ELDER_VAMPIRE = auto()
    BANE = auto()
    BANE_HOUND = auto()
    SWARM = auto()
    FLAME = auto()
    SLUDGE = auto()
    JUNK = auto()
    SPIDER = auto()


class Out(Term):
    """Why someone has left a fight, though not incapacitated."""

    FLED = auto()
    COLLAPSED = auto()
    COWERING = auto()
    PLEADING = auto()


class Delirium(Term):
    """What the sight of Crinos does to a human."""

    COLLAPSES = auto()
    BOLTS = auto()
    COWERS = auto()
    ATTACKS_WILDLY = auto()
    FLEES = auto()
    PLEADS = auto()
    AFRAID = auto()
    CURIOUS = auto()
    VENGEFUL = auto()
    UNMOVED = auto()


class Fighter(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """A character's place and circumstances in a fight."""

    side: Side = Side.PACK
    tactic: Tactic = Tactic.BALANCED
    style: Style = Style.PLAIN
    look: Look | None = None  # None goes by the kind of creature and its weapons
    flees_at: Number = 0  # wounds; 0 is never
    fallen_to_the_wyrm: bool = False
    at_stake: bool = False  # the one to protect or to catch
    at: Count = 0  # yards along the line of the fight
    cover: Cover | None = None
    out: Out | None = None
    delirium: Delirium | None = None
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
    stripped: Number = 0  # soak dice that Fur Gnarl has torn from one spot
    savaged: bool = False  # down, with the pack on top of them
    hand_offs: Number = 0  # of a Harrying, as its prey
    harrier: Count = NOBODY  # who last turned them
    lead: Number = 0  # the margin by which they last outran a harrier
    pack_tactics: Annotated[tuple[ShortText, ...], FEW] = ()  # the ids of those that they have led
    order: Order | None = None  # the one that they are following
    cranked: ShortText = ""  # the key of a crossbow that is half loaded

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
    free_actions: Number = 0  # in the Rage round, that cost no Rage
    gave_an_order: bool = False
    edge: Number = 0  # dice that surprise adds to an attack


class Phase(Term):
    AMBUSH = auto()
    SURPRISE = auto()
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
    """Something still to happen in a fight."""

    phase: Phase
    who: Count = 0
    other: Count = NOBODY  # the attacker in a defence, or the fallen whom `who` sees
    move: Attacking | None = None  # the blow to be struck or met
    trigger: ShortText = ""  # of a gain of Rage
    cause: Cause = Cause.ANGER  # of a Rage roll
    effect: Effect | None = None  # one that waited for a question to be answered


class Result(Term):
    WON = auto()
    LOST = auto()
    FLED = auto()
    STANDOFF = auto()


class Fight(Struct, frozen=True, omit_defaults=True, gc=False):
    name: ShortWords = ""
    agenda: Annotated[tuple[Step, ...], _STEPS] = ()  # the next step is last
    order: Annotated[tuple[Count, ...], FEW] = ()  # fastest first; empty before the first initiative
    result: Result | None = None  # for the player's side
    player: Count = 0  # the combatant whose choices the player makes
    drill: ShortText = ""  # its id, if this is one
    puzzle: ShortText = ""  # likewise
    encounter: ShortText = ""  # the id of the ready encounter, if it is one
    ground: Ground = Ground()
    stakes: Stakes = Stakes()
    night: Annotated[tuple[ShortText, ...], FEW] = ()  # the encounters of a hard night, in order
    by_hand: Annotated[tuple[Count, ...], FEW] | None = None  # who is played by hand; None is the player
    refereed: bool = False  # the reins have been taken, so it counts for no record
