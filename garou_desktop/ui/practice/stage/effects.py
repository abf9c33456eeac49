"""What flies and flashes: shots, the marks of a blow, and the word for what happened."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from garou_desktop.ui.practice.stage import night
from garou_desktop.ui.practice.stage.beats import Blow, Ending, Missile
from garou_desktop.ui.practice.stage.motion import IMPACT, eased
from garou_desktop.ui.practice.stage.night import faded

_FIRED = 0.08  # the moment at which a shot leaves
_SHOTS = {
    Missile.BULLET: ("#ffe2a0", 1),
    Missile.SPIT: ("#c8ff4d", 2.4),
    Missile.POWER: ("#c9a2ff", 3),
}  # and width
_SPARKS, _BLOOD = "#dfe8f2", "#e8402e"
_SPRAY = (
    (-50, 0.8),
    (-28, 1.15),
    (-12, 0.7),
    (4, 1.3),
    (19, 0.9),
    (37, 1.1),
    (60, 0.65),
)  # degrees, and reach


def draw_blow(
    painter: QPainter, blow: Blow, hand: QPointF, chest: QPointF, way: int, scale: float, moment: float
) -> None:
    lands = blow.ending in (Ending.HARMLESS, Ending.WOUNDED)
    if blow.missile:
        end = chest if lands else chest + QPointF(way * 3, -2) * scale
        _draw_shot(painter, blow.missile, hand, end, scale, moment)
    elif IMPACT - 0.06 < moment < 0.6:
        _draw_rake(painter, chest if lands else hand, way, scale, moment)
    if lands and IMPACT < moment < 0.62:
        share, ink = (moment - IMPACT) / (0.62 - IMPACT), _BLOOD if blow.ending is Ending.WOUNDED else _SPARKS
        painter.setPen(QPen(faded(ink, 1.4 - share * 1.4), scale / 8, c=Qt.PenCapStyle.RoundCap))
        for degrees, reach in _SPRAY:
            out = (
                QPointF(way * math.cos(math.radians(degrees)), -math.sin(math.radians(degrees)))
                * reach
                * scale
            )
            fall = QPointF(0, share * share * scale)
            painter.drawLine(
                chest + out * (0.5 + share * 2) + fall * 0.8, chest + out * (1 + share * 1.8) + fall
            )


def _draw_shot(
    painter: QPainter, missile: Missile, start: QPointF, end: QPointF, scale: float, moment: float
) -> None:
    share, (ink, thickness) = (moment - _FIRED) / (IMPACT - _FIRED), _SHOTS[missile]
    if not 0 < share < 1.6:
        return
    night.draw_glow(painter, start, scale * 1.8, ink, 1.2 - share * 0.75)
    head, tail = (start + (end - start) * max(0, min(1, each)) for each in (share, share - 0.6))
    for width, alpha in ((0.3, 0.25), (0.1, 1)):
        pen = QPen(faded(ink, alpha), scale * width * thickness, c=Qt.PenCapStyle.RoundCap)
        if missile is Missile.SPIT:  # in drops
            pen.setDashPattern([0.04 / width, 0.3 / width])
        painter.setPen(pen)
        painter.drawLine(head, tail)
    if missile is Missile.POWER:
        night.draw_glow(painter, head, scale * 2.2, ink, 1)


def _draw_rake(painter: QPainter, centre: QPointF, way: int, scale: float, moment: float) -> None:
    sweep = QPainterPath(QPointF(-1.2, -1.5))
    sweep.quadTo(0.75, -0.6, 0.9, 1.5)
    sweep.quadTo(0.35, -0.35, -1.2, -1.5)
    size = scale * (0.6 + 0.5 * eased(moment, IMPACT - 0.06, IMPACT + 0.06))
    painter.save()
    painter.translate(centre)
    painter.scale(size * way, size)
    for step in (-1, 0, 1):
        painter.fillPath(
            sweep.translated(step * 0.36, -step * 0.26), faded("#fff4e6", 1 - eased(moment, 0.34, 0.6))
        )
    painter.restore()


@lru_cache(16)
def lettering(text: str, ink: str, font: QFont, ratio: float) -> QImage:
    """With a dark edge, so that it can be read over anything."""
    metrics, path = QFontMetricsF(font), QPainterPath()
    path.addText(4, 2 + metrics.ascent() * 0.9, font, text)
    image = night.blank(QSizeF(metrics.horizontalAdvance(text) + 8, metrics.height() * 0.9 + 4), ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(path, QPen(QColor("#0a0c10"), 4.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(path, QColor(ink))
    return image
