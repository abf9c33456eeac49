"""What the rules say about one type of move."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, Generic, TypeVar

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import Move, kind_of
from garou_desktop.core.terms import Frenzy, Term
from garou_desktop.rules.combat.board import FightDraft

_M = TypeVar("_M", bound=Move)

EVERY_FRENZY = frozenset(Frenzy)
FIGHTING_FRENZIES = EVERY_FRENZY - {Frenzy.FOX}


class MoveGroup(Term):
    """A heading for lists of moves."""

    RAGE = auto()
    ATTACK = auto()
    DEFENCE = auto()
    SHIFT = auto()
    MOVEMENT = auto()
    MANOEUVRE = auto()
    GIFT = auto()
    PACK = auto()


class MoveRule(Generic[_M]):
    group: ClassVar[MoveGroup]
    frenzies: ClassVar[frozenset[Frenzy]] = frozenset()  # those that allow it (F8, F9, R8)
    while_fleeing: ClassVar[bool] = False  # whether someone who must flee can still make it
    intent_only: ClassVar[bool] = False

    def offers(self, actor: Actor) -> Iterable[_M]:
        """The moves worth listing, allowed or not."""
        raise NotImplementedError

    def group_of(self, move: _M) -> MoveGroup:
        return self.group

    def label(self, actor: Actor, move: _M) -> Words:
        """Without its target."""
        return say(f"move.{kind_of(move)}")

    def hint(self, actor: Actor, move: _M) -> Message | None:
        """What it is good for, where that is not a chance to hit."""
        return None

    def rage_cost(self, actor: Actor, move: _M) -> int:
        return 0

    def suits_frenzy(self, move: _M, frenzy: Frenzy) -> bool:
        return frenzy in self.frenzies

    def is_free(self, actor: Actor, move: _M) -> bool:
        """Whether it is done at once, without using an action."""
        return False

    def takes_the_turn(self, actor: Actor, move: _M) -> bool:
        return False

    def why_not(self, actor: Actor, move: _M) -> Message | None:
        return None

    def run(self, fight: FightDraft, actor: Actor, move: _M) -> None:
        raise NotImplementedError
