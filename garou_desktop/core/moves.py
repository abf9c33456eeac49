"""The moves of a practice fight, a type for each. `rules.combat.moves` says what they do."""

from enum import auto

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.ground import Cover
from garou_desktop.core.limits import Count, ShortText
from garou_desktop.core.terms import Defence, Form, ShiftBy, Term, snake_case

NOBODY = -1


class Reach(Term):
    """How far a shot has to go."""

    POINT_BLANK = auto()
    IN_RANGE = auto()
    LONG_RANGE = auto()


class FireMode(Term):
    """How many rounds a shot takes."""

    SINGLE = auto()
    BURST = auto()
    FULL_AUTO = auto()


class Spot(Term):
    """Where a called shot is aimed."""

    HEAD = auto()
    HAND = auto()
    LEG = auto()
    BARE_PATCH = auto()  # that Fur Gnarl has made


class Command(Term):
    """What packmates are told to do."""

    AT_WILL = auto()
    ATTACK = auto()
    FUR_GNARL = auto()
    SAVAGE = auto()
    HARRY = auto()
    WISHBONE = auto()
    HEAL = auto()
    HOLD_BACK = auto()
    KEEP_CLEAR = auto()
    RUN = auto()


class AbortBy(Term):
    """How a declared action is given up for a defence."""

    WILLPOWER = auto()
    ROLL = auto()


class _Move(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="kind", tag=snake_case):
    pass


class RolledMove(_Move, frozen=True, kw_only=True):
    """An attack or a defence, with what the combatant adds to its roll."""

    focus: Count = 0  # Rage spent on Combat Focus
    willpower: bool = False
    specialty: bool = False
    share: Count = 0  # its dice, if it is a part of a split pool


class Strike(RolledMove, frozen=True):
    target: Count
    attack: ShortText  # an `Attack.id`
    fire: FireMode = FireMode.SINGLE
    spot: Spot | None = None
    reloading: bool = False  # the magazine is changed first


class Manoeuvre(RolledMove, frozen=True):
    target: Count
    manoeuvre: ShortText  # its id
    weapon: ShortText = ""  # the key of an item, or nothing for teeth, claws and hands
    alongside: Count = 0  # the other Garou in a Wishbone that one of them has begun


class Defend(RolledMove, frozen=True):
    defence: Defence


class Abort(RolledMove, frozen=True):
    """The answer to an attack that gives up the declared action for a defence."""

    defence: Defence
    by: AbortBy


class TakeTheBlow(_Move, frozen=True):
    """The answer to an attack that keeps the declared action."""


class SplitPool(_Move, frozen=True):
    first: Strike | Manoeuvre | Defend
    second: Strike | Manoeuvre | Defend
    first_share: Count = 0  # dice; 0 shares them evenly
    third: Strike | Manoeuvre | Defend | None = None
    second_share: Count = 0  # where there is a third; 0 shares what the first leaves evenly

    @property
    def parts(self) -> tuple[Strike | Manoeuvre | Defend, ...]:
        return (self.first, self.second, self.third) if self.third else (self.first, self.second)


class Crush(_Move, frozen=True):
    target: Count


class Taunt(_Move, frozen=True):
    target: Count


class CloseIn(_Move, frozen=True):
    target: Count


class Harry(_Move, frozen=True):
    target: Count


class HoldBack(_Move, frozen=True):
    """Seizes a packmate who has frenzied."""

    target: Count


class Order(_Move, frozen=True):
    command: Command
    target: Count = NOBODY
    to: Count = NOBODY  # one packmate, or else all of them


class TakeCover(_Move, frozen=True):
    at: Count  # yards along the line
    cover: Cover = Cover.WALL


class UseOtherSenses(_Move, frozen=True):
    pass


class Ready(_Move, frozen=True):
    """Reloads a weapon, or picks up one that was dropped."""

    item: ShortText


class ChangeForm(_Move, frozen=True):
    form: Form
    by: ShiftBy


class UsePower(_Move, frozen=True):
    """Uses a Gift, a fetish or another item."""

    item: ShortText
    use: Count = 0  # which of the item's uses
    target: Count = NOBODY
    extra_rage: Count = 0  # paid on top of the least that it costs
    chosen: ShortText = ""  # a trait, where the use has one to pick


class TakeAim(_Move, frozen=True):
    pass


class BreakFree(_Move, frozen=True):
    pass


class BackOff(_Move, frozen=True):
    pass


class Flee(_Move, frozen=True):
    pass


class StandUp(_Move, frozen=True):
    pass


class PullOutBarbs(_Move, frozen=True):
    pass


class HoldAction(_Move, frozen=True):
    pass


class Wait(_Move, frozen=True):
    pass


class BuyRageAction(_Move, frozen=True):
    pass


class EasePain(_Move, frozen=True):
    pass


class EnterBattleFrenzy(_Move, frozen=True):
    pass


class PickTargets(_Move, frozen=True):
    pass


class ComeOut(_Move, frozen=True):
    pass


Attacking = Strike | Manoeuvre
Targeted = Attacking | Crush | Taunt | CloseIn | UsePower | Harry | HoldBack | Order
Move = (
    Targeted | Defend | Abort | TakeTheBlow | SplitPool | Ready | ChangeForm | TakeAim | BreakFree
    | BackOff | Flee | StandUp | PullOutBarbs | HoldAction | Wait | BuyRageAction | EasePain
    | EnterBattleFrenzy | PickTargets | ComeOut | TakeCover | UseOtherSenses
)  # fmt: skip


def kind_of(move: Move) -> str:
    """As files spell it, such as "close_in"."""
    return str(move.__struct_config__.tag)


def target_of(move: Move) -> int:
    if isinstance(move, SplitPool):
        return target_of(move.first)
    return move.target if isinstance(move, Targeted) else NOBODY


def share_of_dice(move: Move) -> int:
    """0 unless it is a part of a split pool."""
    return move.share if isinstance(move, RolledMove) else 0


def aimed_at(move: Move, target: int) -> Move:
    """The same move at another target, if it has one."""
    if isinstance(move, SplitPool):
        first, second, *third = (aimed_at(part, target) for part in move.parts)
        return replace(move, first=first, second=second, third=next(iter(third), None))
    return replace(move, target=target) if isinstance(move, Targeted) else move
