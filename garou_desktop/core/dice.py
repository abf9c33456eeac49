"""Where a rule's dice come from."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from garou_desktop.core.terms import Throw


class Dice(Protocol):
    def throw(self, count: int, label: str, throw: Throw) -> tuple[int, ...]:
        """Faces from 1 to 10. The label and kind say what for, to whoever rolls real dice."""


class RandomDice:
    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed).random

    def throw(self, count: int, label: str, throw: Throw) -> tuple[int, ...]:
        random = self._random
        return tuple([int(random() * 10) + 1 for _ in range(count)])


class FacesNeeded(Exception):
    """The given faces ran out. Running the rule again with more of them goes on from here."""

    def __init__(self, count: int, label: str, throw: Throw) -> None:
        super().__init__(f"{label} needs {count} more dice")
        self.count = count
        self.label = label
        self.throw = throw


class GivenDice:
    """Faces from a scenario, or from a player who rolls real dice."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unused = tuple(faces)
        if any(not 1 <= face <= 10 for face in self.unused):
            raise ValueError("a d10 shows 1 to 10")

    def throw(self, count: int, label: str, throw: Throw) -> tuple[int, ...]:
        if count > len(self.unused):
            raise FacesNeeded(count - len(self.unused), label, throw)
        faces, self.unused = self.unused[:count], self.unused[count:]
        return faces
