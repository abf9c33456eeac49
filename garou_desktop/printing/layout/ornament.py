"""Headings, claw marks and the row of moons."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from garou_desktop.core.terms import Moon
from garou_desktop.drawing.marks import draw_moon, square
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.text import CENTRE, HEAD, INK, SUBHEAD, WHITE

HEADING_HEIGHT = 25
_BESIDE_A_TITLE = 18  # for the claws


def _fill(painter: QPainter, path: QPainterPath) -> None:
    painter.fillPath(path, INK)


def taper(block: Block, root: float, tip: float, y: float, weight: float = 1.3) -> None:
    """A rule that thins to a point."""
    path = QPainterPath(QPointF(root, y - weight / 2))
    for x, edge in ((tip, -0.1), (tip, 0.1), (root, weight / 2)):
        path.lineTo(x, y + edge)
    block.draw(_fill, path)


def claws(block: Block, x: float, y: float, size: float, lean: int = 1) -> None:
    """Three slashes centred on a point. A `lean` of -1 mirrors them."""

    def at(across: float, down: float) -> QPointF:
        return QPointF(x + lean * across * size, y + down * size)

    path = QPainterPath()
    for shift, reach in ((-0.3, 0.4), (0, 0.52), (0.3, 0.42)):
        top, foot = at(shift + reach * 0.55, -reach), at(shift - reach * 0.55, reach)
        path.moveTo(top)
        path.quadTo(at(shift - 0.25, -0.12), foot)
        path.quadTo(at(shift + 0.01, -0.02), top)
    block.draw(_fill, path)


def moon(block: Block, x: float, y: float, side: float, phase: Moon, *, waning: bool = False) -> None:
    def draw(painter: QPainter) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(-1 if waning else 1, 1)
        draw_moon(painter, square(QPointF(), side), phase, lit=WHITE, dark=INK, edge=INK, line=0.6)
        painter.restore()

    block.draw(draw)


def month(block: Block, width: float, y: float, side: float) -> None:
    """The moon waxing to full and waning again, between two rules."""
    phases, middle, pitch = list(Moon), width / 2, side * 1.6
    for step in range(-4, 5):
        size = side * (1 - 0.1 * abs(step))
        x = middle + step * pitch * (1 - 0.04 * abs(step))
        moon(block, x, y, size, phases[4 - abs(step)], waning=step > 0)
    taper(block, middle - 4.1 * pitch, 0, y)
    taper(block, middle + 4.1 * pitch, width, y)


def heading(title: str, width: float) -> Block:
    block, middle, y = Block(HEADING_HEIGHT), width / 2, 15
    reach = block.text(HEAD(title), _BESIDE_A_TITLE, y + 4, width - 2 * _BESIDE_A_TITLE, CENTRE) / 2
    for side in (-1, 1):
        claws(block, middle + side * (reach + 13), y, 11, side)
        if reach + 28 < middle:
            taper(block, middle + side * (reach + 25), middle + side * middle, y)
    return block


def subheading(title: str, width: float) -> Block:
    block = Block(12)
    block.text(SUBHEAD(title), 0, 8.5, width, CENTRE)
    return block
