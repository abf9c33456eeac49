"""The one-turn puzzles, as resources/content/puzzles.toml gives them."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from garou_desktop.content import packs
from garou_desktop.core.moves import Move
from garou_desktop.core.terms import Breed, Form, Moon, Purpose, RageSystem
from garou_desktop.core.worded import Worded
from garou_desktop.storage.codec import Unreadable


class Placed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How one combatant stands. What is None is as it would be at the start of a fight."""

    initiative: int  # the face of the die
    at: int = 0  # yards along the line
    form: Form | None = None
    rage: int | None = None
    willpower: int | None = None
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    declares: tuple[Move, ...] = ()  # any free moves, and then the action; if empty, a foe's tactic chooses
    dice: dict[Purpose, tuple[int, ...]] = {}  # the first faces of their throws on the way to the question


class PlacedHero(Placed, frozen=True, kw_only=True):
    sample: Breed
    permanent_rage: int = 0  # in place of the sample's own


class PlacedFoe(Placed, frozen=True, kw_only=True):
    foe: str  # the id of a bundled one


class Option(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A plan, or else the answer to a question of the rules."""

    name: str  # in a few words, for the verdict
    idea: str  # the case for it, which must sound as good as the others'
    move: Move | None = None
    first: tuple[Move, ...] = ()
    answer: str = ""
    right: bool = False


class Puzzle(Worded, Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    listed_as = "puzzle"
    id: str
    name: str
    question: str
    explanation: str
    rules: RageSystem
    moon: Moon = Moon.HALF
    hero: PlacedHero
    foes: tuple[PlacedFoe, ...]
    options: tuple[Option, ...]


def _puzzle(row: dict[str, Any]) -> Puzzle:
    try:
        puzzle = msgspec.convert(row, Puzzle)
    except msgspec.ValidationError as error:
        raise Unreadable(str(error)) from error
    if sum(option.right for option in puzzle.options) != 1:
        raise Unreadable("exactly one option must be right")
    return puzzle


def _read(path: Path) -> dict[str, Puzzle]:
    return packs.listed_in(path, _puzzle)


@cache
def puzzles() -> dict[str, Puzzle]:
    """Simplest first."""
    return packs.load("puzzles.toml", _read).entries
