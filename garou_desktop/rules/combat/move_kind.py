"""What every kind of move is. Players and foes choose from the same table of them."""

from collections.abc import Iterable
from typing import ClassVar

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Move
from garou_desktop.rules.combat.board import FightDraft


class MoveKind:
    group: ClassVar[str]  # a heading for lists of moves

    def __init__(self, id: str, name: str = "") -> None:
        self.id, self.name = id, name or id.replace("_", " ").capitalize()

    def offers(self, actor: Actor) -> Iterable[Move]:
        """The moves worth listing, allowed or not."""
        return (Move(self.id),)

    def label(self, actor: Actor, move: Move) -> str:
        """Without its target."""
        return self.name

    def is_free(self, actor: Actor, move: Move) -> bool:
        """Whether it is done at once, without using an action."""
        return False

    def takes_the_turn(self, actor: Actor, move: Move) -> bool:
        return False

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return None

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        raise NotImplementedError
