"""A typeset page: what to draw, and where, in points."""

from collections.abc import Callable

from PySide6.QtGui import QPageSize, QPainter

from garou_desktop.printing.options import Paper

Stroke = Callable[[QPainter], object]


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)


class Page:
    def __init__(self, paper: Paper) -> None:
        self.size = page_size(paper).size(QPageSize.Unit.Point)
        self.strokes: list[Stroke] = []

    def paint(self, painter: QPainter) -> None:
        for stroke in self.strokes:
            stroke(painter)
