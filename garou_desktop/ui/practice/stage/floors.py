"""The ground that a fight stands on. Its marks keep to the far edge, clear of what is written below."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from garou_desktop.drawing.scenery import Floor, Place
from garou_desktop.ui.practice.stage.night import faded, fading, mixed

_PITCH = "#0c0e10"


def draw_floor(painter: QPainter, place: Place, earth: QRectF, ground: int) -> None:
    """`ground` is where the figures stand."""
    darker = (mixed(place.earth, _PITCH, share) for share in (0, 0.65, 0.9))
    painter.fillRect(earth, fading(earth, *darker))
    painter.setPen(Qt.PenStyle.NoPen)
    strip = QRectF(earth.topLeft(), QPointF(earth.right(), ground + (ground - earth.top()) * 0.5))
    _MARKS[place.floor](painter, place, strip, Random(20))


def _anywhere(strip: QRectF, chance: Random) -> QPointF:
    return QPointF(chance.random() * strip.width(), strip.top() + chance.random() * strip.height())


def _grass(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    painter.setBrush(QColor(place.earth))
    for _ in range(int(strip.width() / 3)):
        root = QPointF(chance.random() * strip.width(), strip.top() + 1)
        tip = root + QPointF(chance.uniform(-3, 3), -chance.uniform(0.15, 0.42) * strip.height())
        painter.drawPolygon(QPolygonF([root - QPointF(1.2, 0), tip, root + QPointF(1.2, 0)]))


def _stones(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    for _ in range(int(strip.width() / 9)):
        at, size = _anywhere(strip, chance), strip.height() * (0.05 + 0.16 * chance.random() ** 3)
        painter.setBrush(QColor(place.earth).lighter(chance.choice((70, 122))))
        corners = ((-1.5, 0), (-0.8, -0.9), (0.6, -1.1), (1.5, 0))
        painter.drawPolygon(QPolygonF([at + QPointF(*each) * size for each in corners]))


def _seams(painter: QPainter, place: Place, strip: QRectF, apart: float) -> None:
    """They run toward a point far behind the middle of the stage."""
    painter.setPen(QPen(fading(strip, QColor(place.earth).lighter(140), faded(place.earth, 0)), 1))
    painter.drawLine(QLineF(strip.topLeft(), strip.topRight()))
    step, middle = max(4, strip.height() * apart), strip.center().x()
    for number in range(-int(middle / step), int(middle / step) + 1):
        far, near = middle + number * step, middle + number * step * 1.14
        painter.drawLine(QLineF(far, strip.top(), near, strip.bottom()))


def _paving(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    _seams(painter, place, strip, 3.2)
    painter.drawLine(QLineF(strip.topLeft(), strip.topRight()).translated(0, strip.height() * 0.35))


def _boards(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    _seams(painter, place, strip, 0.9)


def _puddles(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    painter.setBrush(faded(mixed(place.sky[-1], place.lamp, 0.2), 0.3))
    for _ in range(int(strip.width() / 70)):
        at = _anywhere(strip.adjusted(0, strip.height() * 0.15, 0, -strip.height() * 0.4), chance)
        painter.drawEllipse(at, strip.height() * chance.uniform(0.6, 2.2), strip.height() * 0.08)


def _road(painter: QPainter, place: Place, strip: QRectF, chance: Random) -> None:
    paint, dash = QColor(place.earth).lighter(190), max(4, round(strip.height() * 2))
    painter.fillRect(QRectF(0, strip.top(), strip.width(), 1), paint)
    for x in range(0, int(strip.width()), dash * 2):
        painter.fillRect(QRectF(x, strip.top() + strip.height() * 0.3, dash, strip.height() * 0.07), paint)


_MARKS: dict[Floor, Callable[[QPainter, Place, QRectF, Random], None]] = {
    Floor.GRASS: _grass,
    Floor.STONES: _stones,
    Floor.PAVING: _paving,
    Floor.BOARDS: _boards,
    Floor.PUDDLES: _puddles,
    Floor.ROAD: _road,
}
