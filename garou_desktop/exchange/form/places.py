"""What each field of the form stands for, and its name in the PDF. docs/fillable.md lists the names."""

import re
from enum import StrEnum, auto
from typing import NamedTuple
from urllib.parse import unquote

from garou_desktop.core.items import Kind

OTHER = "other"  # the key of a line that stands for nothing in a character's file
# Lists that share a table. Its empty lines have the key of the first.
MERITS_AND_FLAWS = (Kind.MERIT, Kind.FLAW)
FETISHES_AND_GEAR = (Kind.FETISH, Kind.TALEN, Kind.WEAPON, Kind.GEAR)
ARMOUR_AND_SCARS = (Kind.ARMOUR, Kind.SCAR, Kind.DEFORMITY)


class Part(StrEnum):
    """Which part of a key's value a field holds."""

    WHOLE = ""
    PIECE = auto()  # of a text that runs over several pages
    DOT = auto()
    SPECIALTY = auto()
    PERMANENT = auto()
    CURRENT = auto()
    BOX = auto()
    # The rest are on lines that were empty.
    NEW = auto()
    NEW_DOT = auto()
    LEVEL = auto()
    REMARK = auto()
    DAY = auto()
    EARNED = auto()
    SPENT = auto()

    @property
    def is_on_an_empty_line(self) -> bool:
        return self in _ON_EMPTY_LINES


_ON_EMPTY_LINES = frozenset(list(Part)[list(Part).index(Part.NEW) :])
_NAME = re.compile(
    r"(?:#(?P<who>[1-9]\d{0,2})-)?(?P<key>[^-#]+)"
    rf"(?:-(?P<part>{'|'.join(filter(None, Part))}))?(?:-row(?P<row>[^-]*))?(?:-(?P<number>\d{{1,4}}))?"
)


def _escaped(text: str) -> str:
    """A full stop parts the levels of a PDF's names, and the other three are ours."""
    return re.sub(r"[-.#%]", lambda mark: f"%{ord(mark[0]):X}", text)


class Place(NamedTuple):
    key: str  # as in `garou show`
    part: Part = Part.WHOLE
    row: str = ""  # the key of an item, or the number of a line that was empty
    number: int = 0  # of a dot, a box, a piece or a column, from 1
    who: int = 0  # the character's place in a pack, from 0

    @property
    def name(self) -> str:
        """Such as "strength-dot-3"."""
        parts = (
            self.who and f"#{self.who + 1}",
            _escaped(self.key),
            self.part,
            self.row and f"row{_escaped(self.row)}",
            self.number,
        )
        return "-".join(str(part) for part in parts if part)


def place_named(name: str) -> Place | None:
    if not (found := _NAME.fullmatch(name)):
        return None
    key, part, row = unquote(found["key"]), Part(found["part"] or ""), unquote(found["row"] or "")
    return Place(key, part, row, int(found["number"] or 0), int(found["who"] or 1) - 1)
