"""A strip of a page that is never split: its height, and what to draw in it."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from garou_desktop.drawing.marks import draw_box, draw_dot, square
from garou_desktop.printing.text import INK, LEFT, RULE, StyledText, TextLine, wrap

HAIR = 0.4


class Block:
    def __init__(self, height: float = 0) -> None:
        self.height = height
        self._strokes: list[Callable[[QPainter], object]] = []

    def paint(self, painter: QPainter) -> None:
        for stroke in self._strokes:
            stroke(painter)

    def draw(self, stroke: Callable[..., object], *arguments: object, **options: object) -> None:
        """`stroke` is called with a painter and then these arguments."""
        self._strokes.append(lambda painter: stroke(painter, *arguments, **options))

    def place(self, block: "Block", x: float, y: float) -> None:
        self.draw(_paint_at, block, x, y)

    def lines(self, lines: Iterable[TextLine], x: float, baseline: float, leading: float = 0) -> None:
        for number, line in enumerate(lines):
            self._strokes.append(partial(line.draw, x=x, baseline=baseline + number * leading))

    def text(
        self, words: StyledText, x: float, baseline: float, width: float, align: Qt.AlignmentFlag = LEFT
    ) -> float:
        """For the sheet's own words, which are known to fit. Returns their width."""
        lines = wrap(words, width, align)
        self.lines(lines, x, baseline, 10)
        return max((line.width for line in lines), default=0)

    def rule(self, left: float, right: float, y: float, colour: QColor = RULE, weight: float = HAIR) -> None:
        if right > left:
            self.segment(QLineF(left, y, right, y), QPen(colour, weight))

    def segment(self, line: QLineF, pen: QPen) -> None:
        self.draw(_paint_segment, line, pen)

    def dot(self, x: float, y: float, side: float, *, filled: bool) -> None:
        self.draw(draw_dot, square(QPointF(x, y), side), INK, filled=filled, line=0.55)

    def box(self, x: float, y: float, side: float) -> None:
        self.draw(draw_box, square(QPointF(x, y), side), INK, filled=False, line=0.6)


def _paint_at(painter: QPainter, block: Block, x: float, y: float) -> None:
    painter.translate(x, y)
    block.paint(painter)
    painter.translate(-x, -y)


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
