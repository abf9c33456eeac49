"""A dot, a box or a line, as a fillable PDF has it. On plain paper only its ink shows."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import Qt

from garou_desktop.exchange.form.places import Place
from garou_desktop.printing.layout.text import LEFT

TICKED = "Yes"


class Input(Enum):
    """How a field is filled in."""

    DOT = auto()
    BOX = auto()
    MARK = auto()  # one character
    LINE = auto()
    TITLE = auto()  # a line in large letters
    PARAGRAPHS = auto()


@dataclass(frozen=True, eq=False)
class Field:
    """The lines of one text share one of these, and so become one field on each page that they reach."""

    place: Place
    label: str
    value: str = ""
    input: Input = Input.LINE
    align: Qt.AlignmentFlag = LEFT
