"""What every action is: its arguments, a label, why it can't be done, and the doing."""

from typing import ClassVar, TypeVar

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import HIGHEST_NUMBER
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Moment

_Reason = TypeVar("_Reason")


class Refused(Exception):
    """The rules don't allow this now."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    """An action's fields are its arguments."""

    id: ClassVar[str]
    # Bookkeeping works on the dead too (T5).
    bookkeeping: ClassVar[bool] = False
    # What modifiers may be waiting for, and this brings.
    moments: ClassVar[tuple[Moment, ...]] = ()

    @property
    def waits(self) -> bool:
        """Whether an open question holds this up (T5)."""
        return True

    def label(self, actor: Actor) -> Words:
        return say(f"action.{self.id}")

    def why_not(self, actor: Actor) -> Message | None:
        return None

    def run(self, actor: Actor) -> None:
        raise NotImplementedError


def actions_allowed(actor: Actor) -> int:
    """The turn's own, and those bought with Rage."""
    return 1 + actor.status.extra_actions


def actions_left(actor: Actor) -> int:
    return actions_allowed(actor) - actor.status.actions_used


def take_action(actor: Actor) -> None:
    """Ends the Intent phase, and counts toward the turn's actions (T1, T4)."""
    actor.set(acted=True, actions_used=min(HIGHEST_NUMBER, actor.status.actions_used + 1))


def unless(allowed: object, reason: _Reason) -> _Reason | None:
    """A link in a `why_not` chain."""
    return None if allowed else reason


def out_of_range(what: Words, value: int, low: int, high: int) -> Message | None:
    if low <= value <= high:
        return None
    return say("out_of_range", what=what, low=low, high=high)
