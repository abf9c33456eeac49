"""A strip of a page that is never split: its height, and what to draw in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from garou_desktop.core.terms import Damage
from garou_desktop.drawing.marks import draw_box, draw_dot, draw_wound, square
from garou_desktop.exchange.form.places import Place
from garou_desktop.printing.layout.field import TICKED, Field, Input
from garou_desktop.printing.layout.text import INK, LEFT, RULE, Run, TextLine, shrunk, wrap

HAIR = 0.4
_ABOVE, _BELOW = 1.0, 0.3  # how far a field reaches from its baseline, in sizes of its type


class Spot(NamedTuple):
    """Where a field, or one line of it, lies in a block."""

    field: Field
    rect: QRectF
    ink: "Block"  # what shows there once it is filled in
    lines: Sequence[TextLine] = ()


class Block:
    def __init__(self, height: float = 0) -> None:
        self.height = height
        self._strokes: list[Callable[[QPainter], object]] = []
        self._placed: list[tuple[Block, float, float]] = []
        self._spots: list[Spot] = []

    def paint(self, painter: QPainter) -> None:
        for block, x, y in self._placed:
            painter.translate(x, y)
            block.paint(painter)
            painter.translate(-x, -y)
        for stroke in self._strokes:
            stroke(painter)
        for spot in self._spots:
            if spot.field.value:
                spot.ink.paint(painter)

    def spots(self, x: float = 0, y: float = 0) -> Iterator[tuple[Sequence[Spot], QPointF]]:
        """Those of each block in this one that has any, with the corner of that block."""
        for block, across, down in self._placed:
            yield from block.spots(x + across, y + down)
        if self._spots:
            yield self._spots, QPointF(x, y)

    def unfilled(self) -> Self:
        """A copy with nothing in its fields."""
        twin = copy(self)
        twin._spots, twin._placed = [], [(block.unfilled(), x, y) for block, x, y in self._placed]
        return twin

    def draw(self, stroke: Callable[..., object], *arguments: object, **options: object) -> None:
        """`stroke` is called with a painter and then these arguments."""
        self._strokes.append(lambda painter: stroke(painter, *arguments, **options))

    def place(self, block: "Block", x: float, y: float) -> None:
        self._placed.append((block, x, y))

    def lines(self, lines: Iterable[TextLine], x: float, baseline: float, leading: float = 0) -> None:
        for number, line in enumerate(lines):
            self._strokes.append(partial(line.draw, x=x, baseline=baseline + number * leading))

    def text(
        self, run: Run, x: float, baseline: float, width: float, align: Qt.AlignmentFlag = LEFT
    ) -> float:
        """One line of the sheet's own words, in smaller type if a language needs that. Returns its width."""
        if len(lines := wrap(run, width, align)) > 1:
            lines = wrap(shrunk(run, width), width, align)
        self.lines(lines, x, baseline)
        return lines[0].width if lines else 0

    def rule(self, left: float, right: float, y: float, colour: QColor = RULE, weight: float = HAIR) -> None:
        if right > left:
            self.segment(QLineF(left, y, right, y), QPen(colour, weight))

    def segment(self, line: QLineF, pen: QPen) -> None:
        self.draw(_paint_segment, line, pen)

    def dot(self, x: float, y: float, side: float, *, filled: bool) -> None:
        self.draw(draw_dot, square(QPointF(x, y), side), INK, filled=filled, line=0.55)

    def box(self, x: float, y: float, side: float) -> None:
        self.draw(draw_box, square(QPointF(x, y), side), INK, filled=False, line=0.6)

    def wound(self, x: float, y: float, side: float, kind: Damage, weight: float = 1.0) -> None:
        self.draw(draw_wound, square(QPointF(x, y), side), INK, kind, weight)

    def text_field(
        self,
        field: Field,
        lines: Sequence[TextLine],
        x: float,
        baseline: float,
        width: float,
        leading: float = 0,
        size: float = 10,
    ) -> None:
        """`lines` show its value."""
        ink, depth = Block(), leading * max(0, len(lines) - 1)
        ink.lines(lines, x, baseline, leading)
        rect = QRectF(x - 1, baseline - size * _ABOVE, width + 2, size * (_ABOVE + _BELOW) + depth)
        self._spots.append(Spot(field, rect, ink, lines))

    def dot_field(self, place: Place, label: str, x: float, y: float, side: float, *, filled: bool) -> None:
        ink = Block()
        ink.dot(x, y, side, filled=True)
        self.dot(x, y, side, filled=False)
        field = Field(place, label, TICKED * filled, Input.DOT)
        self._spots.append(Spot(field, square(QPointF(x, y), side + 2), ink))

    def box_field(self, field: Field, x: float, y: float, side: float, mark: Damage | None) -> None:
        ink = Block()
        if mark:
            ink.wound(x, y, side, mark)
        self.box(x, y, side)
        self._spots.append(Spot(field, square(QPointF(x, y), side), ink))


def _paint_segment(painter: QPainter, line: QLineF, pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawLine(line)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def stack(blocks: Iterable[Block]) -> Block:
    whole = Block()
    for block in blocks:
        whole.place(block, 0, whole.height)
        whole.height += block.height
    return whole


def beside(blocks: Iterable[Block], pitch: float) -> Block:
    whole = Block()
    for number, block in enumerate(blocks):
        whole.place(block, number * pitch, 0)
        whole.height = max(whole.height, block.height)
    return whole
