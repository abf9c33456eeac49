"""Dots, boxes, wounds and moons. The fonts have none of them, and screen and page draw them alike."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from garou_desktop.core.terms import Damage, Moon

# How far the edge of the light bulges, from the dark limb (-1) to the lit one (1).
_TERMINATOR = {Moon.CRESCENT: 0.45, Moon.HALF: 0.0, Moon.GIBBOUS: -0.5, Moon.FULL: -1.0}


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _ink(painter: QPainter, colour: QColor, line: float, *, filled: bool) -> None:
    painter.setPen(QPen(colour, line, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)


def draw_dot(painter: QPainter, rect: QRectF, colour: QColor, *, filled: bool, line: float = 1.0) -> None:
    _ink(painter, colour, line, filled=filled)
    painter.drawEllipse(rect)


def draw_box(painter: QPainter, rect: QRectF, colour: QColor, *, filled: bool, line: float = 1.0) -> None:
    _ink(painter, colour, line, filled=filled)
    painter.drawRoundedRect(rect, rect.width() / 7, rect.width() / 7)


def draw_wound(painter: QPainter, box: QRectF, colour: QColor, kind: Damage, line: float = 1.5) -> None:
    """A slash for bashing, a cross for lethal and a star for aggravated, as on paper."""
    inset = box.width() / 5
    rect = box.adjusted(inset, inset, -inset, -inset)
    strokes = [
        QLineF(rect.bottomLeft(), rect.topRight()),
        QLineF(rect.topLeft(), rect.bottomRight()),
        QLineF(rect.center().x(), rect.top() - inset / 3, rect.center().x(), rect.bottom() + inset / 3),
    ]
    _ink(painter, colour, line, filled=False)
    painter.drawLines(strokes[: list(Damage).index(kind) + 1])


def draw_moon(
    painter: QPainter, rect: QRectF, moon: Moon, *, lit: QColor, dark: QColor, edge: QColor, line: float = 1.0
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(dark)
    painter.drawEllipse(rect)
    if moon is not Moon.NEW:
        bulge = _TERMINATOR[moon]
        narrowing = rect.width() / 2 * (1 - abs(bulge))
        light = QPainterPath(QPointF(rect.center().x(), rect.bottom()))
        light.arcTo(rect, -90, 180)
        if bulge:
            light.arcTo(rect.adjusted(narrowing, 0, -narrowing, 0), 90, -180 if bulge > 0 else 180)
        painter.fillPath(light, lit)
    draw_dot(painter, rect, edge, filled=False, line=line)
