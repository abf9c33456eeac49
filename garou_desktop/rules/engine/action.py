"""What every action is: its arguments, a label, why it can't be done, and the doing."""

from typing import ClassVar

from msgspec import Struct

from garou_desktop.core.draft import Actor


class Refused(Exception):
    """The rules don't allow this now. The message says why, in the player's words."""


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    """An action's fields are its arguments."""

    id: ClassVar[str]
    # Bookkeeping works on the dead too (T5).
    bookkeeping: ClassVar[bool] = False

    @property
    def waits(self) -> bool:
        """Whether an open question holds this up (T5)."""
        return True

    def label(self, actor: Actor) -> str:
        return self.id.replace("_", " ").capitalize()

    def why_not(self, actor: Actor) -> str | None:
        return None

    def run(self, actor: Actor) -> None:
        raise NotImplementedError


def unless(allowed: object, reason: str) -> str | None:
    """A link in a `why_not` chain."""
    return None if allowed else reason


def out_of_range(name: str, value: int, low: int, high: int) -> str | None:
    return None if low <= value <= high else f"{name} runs from {low} to {high}."
