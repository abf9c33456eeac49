"""A line of page 1: a name, any specialty, and its dots."""

from math import ceil
from typing import NamedTuple

from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.exchange.form.captions import specialty_in
from garou_desktop.exchange.form.places import Place
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.field import Field
from garou_desktop.printing.layout.text import ASIDE, BODY, BOLD, RIGHT, Run, wrap
from garou_desktop.rules.character import traits

_LEADING, _SPACE, _INDENT = 10, 4, 8


class Entry(NamedTuple):
    name: str = ""
    note: str = ""
    dots: int = 0
    # On a form. The name and the note are fixed where they have no place, and with none there are no dots.
    name_at: Place | None = None
    note_at: Place | None = None
    dots_at: Place | None = None
    label: str = ""  # of the fields, where the name won't do

    @property
    def words(self) -> list[Run]:
        return [BODY(self.name), ASIDE(f"  {self.note}" if self.note else "")]


def _words(entry: Entry, room: float, pitch: float) -> Block:
    """The note follows the name if it fits there, and otherwise goes underneath."""
    name = wrap(BODY(entry.name), room)
    left = name[-1].width + _SPACE if name else 0
    note, above = wrap(ASIDE(entry.note), max(1, room - left)), max(0, len(name) - 1)
    if len(note) > 1 and name:
        left, above = _INDENT, len(name)
        note = wrap(ASIDE(entry.note), room - left)
    block, baseline = Block(pitch + _LEADING * (above + max(0, len(note) - 1))), pitch - 3
    if entry.name_at:
        field, beside = Field(entry.name_at, entry.label, entry.name), entry.note_at and not above
        block.text_field(field, name, 0, baseline, left - _SPACE if beside else room, _LEADING)
    else:
        block.lines(name, 0, baseline, _LEADING)
    baseline += above * _LEADING
    if entry.note_at and room > left:
        field = Field(entry.note_at, specialty_in(entry.name), entry.note)
        block.text_field(field, note, left, baseline, room - left, _LEADING, ASIDE.size)
    else:
        block.lines(note, left, baseline, _LEADING)
    block.rule(left + note[-1].width + 3 if note else max(0, left - 1), room, block.height - 2.5)
    return block


def rating(entry: Entry, width: float, pitch: float) -> Block:
    """A rating too high for the dots is given in figures, in place of the last ones."""
    if entry.dots_at is None:
        return _words(entry, width, pitch)
    count, step = (traits.USUAL_DOTS, 8.6) if entry.dots <= traits.USUAL_DOTS else (MAX_DOTS, 7.0)
    block, drawn = _words(entry, width - count * step - 3, pitch), count
    if entry.dots > count:
        drawn -= ceil((block.text(BOLD(entry.dots), 0, block.height - 3, width, RIGHT) + 1) / step)
    for number in range(1, drawn + 1):
        x, y = width - (count - number + 0.5) * step + 0.7, block.height - 5.8
        place, label = entry.dots_at._replace(number=number), f"{entry.name or entry.label} {number}"
        block.dot_field(place, label, x, y, step - 2, filled=number <= entry.dots)
    return block
