"""The night behind a fight: sky, moon, hills, woods and the ground."""

import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QPolygonF, QRadialGradient

from garou_desktop.core.terms import Moon
from garou_desktop.drawing.marks import draw_moon, square
from garou_desktop.ui.practice.stage.night import blank, draw_glow, faded

CORNER = 6
_CLEAR = 40  # pixels at the top, where a star would look like part of a word
_LIGHT = {Moon.NEW: 0.04, Moon.CRESCENT: 0.14, Moon.HALF: 0.22, Moon.GIBBOUS: 0.3, Moon.FULL: 0.42}
_CRATERS = ((0.3, -0.35, 0.2), (0.55, 0.15, 0.13), (-0.05, 0.3, 0.24), (-0.4, -0.25, 0.15), (0.3, 0.62, 0.09))
# A works, from its left end, in heights of its wall.
_WORKS = (
    (0, 0), (0, 0.72), (0.55, 1), (0.55, 0.72), (1.1, 1), (1.1, 0.72), (1.65, 1), (1.65, 0.62), (2.3, 0.62),
    (2.34, 1.5), (2.48, 1.5), (2.52, 0.62), (2.7, 0.62), (2.73, 1.2), (2.84, 1.2), (2.87, 0.78),
    (4, 0.78), (4, 0),
)  # fmt: skip


@lru_cache(2)
def backdrop(size: QSize, ratio: float, ground: int, moon: Moon, *, in_town: bool, red: bool) -> QPixmap:
    """`ground` is where the figures stand. `red` is how it looks to someone in a frenzy."""
    image, chance = blank(QSizeF(size), ratio), Random(20)
    whole = QRectF(QPointF(), QSizeF(size))
    sky = QRectF(0, 0, size.width(), ground * 0.955)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("black"))
        painter.drawRoundedRect(whole, CORNER, CORNER)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(whole, _fading(sky, "#0b111d", "#17263a", "#36556a"))
        _stars(painter, sky, chance)
        _moon(painter, sky, moon)
        _hills(painter, sky)
        _pines(painter, sky, chance, 0.2, "#213544")
        mist = sky.adjusted(0, sky.height() * 0.78, 0, 0)
        painter.fillRect(mist, _fading(mist, faded("#55788a", 0), faded("#55788a", 0.3)))
        if in_town:
            _works(painter, sky, chance)
        _pines(painter, sky.adjusted(0, 0, -sky.width() * 0.36 * in_town, 0), chance, 0.42, "#152430")
        brush = sky.adjusted(0, sky.height() * 0.9, 0, 1)
        painter.fillRect(brush, _fading(brush, faded("#152430", 0), faded("#152430", 0.75), "#152430"))
        _earth(painter, QRectF(sky.bottomLeft(), whole.bottomRight()), ground, chance)
        if red:
            painter.fillRect(whole, _red_mist())
    return QPixmap.fromImage(image)


def _red_mist() -> QRadialGradient:
    mist = QRadialGradient(QPointF(0.5, 0.6), 0.72)
    mist.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    mist.setColorAt(0.1, faded("#4a0d0a", 0.35))
    mist.setColorAt(1, faded("#64100a", 0.8))
    return mist


def _fading(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for number, colour in enumerate(colours):
        gradient.setColorAt(number / (len(colours) - 1), QColor(colour))
    return gradient


def _stars(painter: QPainter, sky: QRectF, chance: Random) -> None:
    for _ in range(int(sky.width() / 7)):
        down, radius = chance.random() ** 1.4 * 0.75, 0.5 + chance.random() ** 4
        painter.setBrush(faded("#dfe6f5", chance.uniform(0.25, 0.85) * (1 - down)))
        painter.drawEllipse(
            QPointF(chance.random() * sky.width(), _CLEAR + down * sky.height()), radius, radius
        )


def _moon(painter: QPainter, sky: QRectF, moon: Moon) -> None:
    radius = sky.height() * 0.095
    centre = QPointF(sky.right() - radius * 3, _CLEAR + radius * 1.3)
    draw_glow(painter, centre, radius * 6.5, "#c9d6e8", _LIGHT[moon])
    lit, dark = QColor("#f1e9d2"), QColor("#28344a")
    draw_moon(painter, square(centre, radius * 2), moon, lit=lit, dark=dark, edge=faded(lit, 0.14))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(dark, 0.07))
    for x, y, size in _CRATERS:
        painter.drawEllipse(centre + QPointF(x, y) * radius, size * radius, size * radius)


def _hills(painter: QPainter, sky: QRectF) -> None:
    ridge = [sky.bottomRight(), sky.bottomLeft()]
    for x in range(0, int(sky.width()) + 12, 12):
        along = x / max(1, sky.height())
        rise = (
            0.3
            + 0.07 * math.sin(along * 2.1 + 1)
            + 0.035 * math.sin(along * 5.3)
            + 0.01 * math.sin(along * 17)
        )
        ridge.append(QPointF(x, sky.height() * (1 - rise)))
    painter.setBrush(_fading(sky, "#121c28", "#162535", "#223a4c"))
    painter.drawPolygon(QPolygonF(ridge))


def _pines(painter: QPainter, sky: QRectF, chance: Random, tallest: float, colour: str) -> None:
    """The woods are thinnest in the middle, behind the fight."""
    painter.setBrush(QColor(colour))
    x = 0.0
    while x < sky.width():
        outward = abs(x / sky.width() - 0.5) * 2
        height = sky.height() * tallest * chance.uniform(0.6, 1) * (0.6 + 0.5 * outward**2)
        side = []
        for tier in range(1, 8):
            down, out = height * (tier / 7.3 - 1), height * (0.03 + 0.032 * tier) * chance.uniform(0.85, 1.15)
            side += [QPointF(out, down), QPointF(out * 0.5, down - height * 0.015)]
        side.append(QPointF(height * 0.03, 2))
        outline = [QPointF(0, -height), *side, *(QPointF(-each.x(), each.y()) for each in reversed(side))]
        painter.drawPolygon(QPolygonF(outline).translated(x, sky.bottom()))
        x += max(4, height * chance.uniform(0.14, 0.42))


def _works(painter: QPainter, sky: QRectF, chance: Random) -> None:
    wall, left = sky.height() * 0.36, sky.width() * 0.66
    along = (sky.right() - left) / 3.2
    painter.setBrush(QColor("#14202b"))
    painter.drawPolygon(
        QPolygonF([QPointF(left + x * along, sky.bottom() + 2 - y * wall) for x, y in _WORKS])
    )
    for number in range(11):
        pane = QRectF(left + along * (0.16 + number * 0.28), sky.bottom() - wall * 0.54, along / 8, wall / 10)
        painter.fillRect(pane, faded("#d8a850", 0.22) if chance.random() < 0.3 else faded("#3a5568", 0.25))


def _earth(painter: QPainter, earth: QRectF, ground: int, chance: Random) -> None:
    painter.fillRect(earth, _fading(earth, "#22322f", "#151d1c", "#0e1211"))
    grass = QPainterPath()
    for _ in range(int(earth.width() / 3)):
        x, height = chance.random() * earth.width(), chance.uniform(0.008, 0.026) * ground
        tip = QPointF(x + chance.uniform(-3, 3), earth.top() - height)
        grass.addPolygon(
            QPolygonF([QPointF(x - 1.2, earth.top() + 1), tip, QPointF(x + 1.2, earth.top() + 1)])
        )
    painter.fillPath(grass, QColor("#22322f"))
