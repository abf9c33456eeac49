"""The five forms in ink, standing over their columns of the forms table."""

from PySide6.QtGui import QColor, QPainter

from garou_desktop.core.terms import Form
from garou_desktop.drawing.figures import Silhouette, silhouette
from garou_desktop.printing.layout.block import Block, height_of
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.ornament import HEADING_HEIGHT, taper
from garou_desktop.printing.layout.tables import PENCIL, Grid
from garou_desktop.printing.layout.text import INK

_LEAST, _MOST = 34.0, 76.0  # the height of the row
_SHARE = 0.45  # of the page's spare room; the rest is ruled for a pencil
_AIR = 4
_FAR_LIMBS = QColor("#8c8c8c")  # solid, as some printers turn a page with anything translucent into a bitmap


def _paint(painter: QPainter, figure: Silhouette, x: float, ground: float, scale: float) -> None:
    painter.save()
    painter.translate(x - figure.bounds.center().x() * scale, ground)
    painter.scale(scale, scale)
    painter.fillPath(figure.far, _FAR_LIMBS)
    painter.fillPath(figure.near, INK)
    painter.restore()


def _figures(table: Grid, height: float) -> Block:
    """All to one scale."""
    block, ground, figures = Block(height), height - 2, [silhouette(form) for form in Form]
    tallest, widest = max(f.bounds.height() for f in figures), max(f.bounds.width() for f in figures)
    scale = min((ground - 2) / tallest, table.widths[-1] / widest)
    for figure, left, width in zip(figures, table.lefts[1:], table.widths[1:], strict=True):
        middle = left + width / 2
        block.draw(_paint, figure, middle, ground, scale)
        for end in (left, left + width):
            taper(block, middle, end, ground + 0.2, 0.7)
    return block


def with_figures(topics: list[Topic], table: Grid, page_height: float) -> list[Topic]:
    """Puts them at the head of the first topic. They shrink if that keeps the topics on one page."""
    needed = sum(_AIR + HEADING_HEIGHT + height_of([*each.head, *each.blocks]) for each in topics)
    spare, (forms, *others) = page_height - needed, topics
    runs_over_anyway = spare < -PENCIL * 3
    height = _MOST if runs_over_anyway else max(_LEAST, min(_MOST, spare * _SHARE))
    return [forms._replace(head=[_figures(table, height), *forms.head]), *others]
