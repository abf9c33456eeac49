"""The night behind a fight: the sky, the moon, the scenery of the place, and its Umbra or its darkness."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from garou_desktop.core.fight import Fight
from garou_desktop.core.ground import Side
from garou_desktop.core.state import State
from garou_desktop.core.terms import Creature, Moon
from garou_desktop.drawing.marks import draw_moon, square
from garou_desktop.drawing.scenery import places
from garou_desktop.ui.practice.stage.floors import draw_floor
from garou_desktop.ui.practice.stage.night import SPIRIT, blank, draw_glow, faded, fading
from garou_desktop.ui.practice.stage.props import draw_row

CORNER = 6
_CLEAR = 40  # pixels at the top, where a star would look like part of a word
_HORIZON = 0.955  # of the way down to where the figures stand
_LIGHT = {Moon.NEW: 0.04, Moon.CRESCENT: 0.14, Moon.HALF: 0.22, Moon.GIBBOUS: 0.3, Moon.FULL: 0.42}
_CRATERS = ((0.3, -0.35, 0.2), (0.55, 0.15, 0.13), (-0.05, 0.3, 0.24), (-0.4, -0.25, 0.15), (0.3, 0.62, 0.09))
_OF_THE_WILD = (Creature.GAROU, Creature.BEAST)
_VEILS = ((SPIRIT, 0.36, 0.0), ("#b48cff", 0.5, 2.2))  # the colour, the height and the phase of each


class Setting(NamedTuple):
    """All that decides how a backdrop is painted, but for its size."""

    place: str = "wild"
    moon: Moon = Moon.HALF
    umbra: bool = False
    dark: bool = False
    red: bool = False  # as it looks to someone in a frenzy


def setting_of(state: State) -> Setting:
    """With no backdrop that is known, it is the wild or the edge of town, whichever suits the first foe."""
    ground = (state.table.fight or Fight()).ground
    foe = next((each for each in state.cast if each.status.fighter.side is Side.FOES), state.hero)
    plain = "wild" if foe.sheet.creature in _OF_THE_WILD else "town"
    place = ground.backdrop if ground.backdrop in places() else plain
    return Setting(place, state.table.moon, ground.umbra, ground.dark)


def moon_rect(setting: Setting, width: float, ground: int) -> QRectF:
    """Empty where no moon can be seen. It is larger in the Umbra."""
    if places()[setting.place].indoors or setting.dark:
        return QRectF()
    radius = ground * _HORIZON * (0.12 if setting.umbra else 0.095)
    return square(QPointF(width - radius * 3, min(_CLEAR, ground / 5) + radius * 1.3), radius * 2)


@lru_cache(2)
def backdrop(setting: Setting, size: QSize, ratio: float, ground: int) -> QPixmap:
    """`ground` is where the figures stand."""
    image, place = blank(QSizeF(size), ratio), places()[setting.place]
    whole = QRectF(QPointF(), QSizeF(size))
    sky = QRectF(0, 0, size.width(), max(1, ground * _HORIZON))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("black"))
        painter.drawRoundedRect(whole, CORNER, CORNER)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(whole, fading(sky, *place.sky))
        if not (moon := moon_rect(setting, size.width(), ground)).isEmpty():
            _stars(painter, sky)
            _moon(painter, moon, setting.moon)
        if setting.umbra:
            _veils(painter, sky)
        for row in place.scenery:
            draw_row(painter, row, place, sky)
        draw_floor(painter, place, QRectF(sky.bottomLeft(), whole.bottomRight()), ground)
        if setting.dark:
            painter.fillRect(whole, _closing_in(faded("#020308", 0.36), faded("#020308", 0.86)))
        if setting.umbra:
            _wisps(painter, sky)
        if setting.red:
            painter.fillRect(whole, _closing_in(faded("#4a0d0a", 0.35), faded("#64100a", 0.8)))
    return QPixmap.fromImage(image)


def _closing_in(middle: QColor, edge: QColor) -> QRadialGradient:
    mist = QRadialGradient(QPointF(0.5, 0.6), 0.72)
    mist.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    mist.setColorAt(0.1, middle)
    mist.setColorAt(1, edge)
    return mist


def _stars(painter: QPainter, sky: QRectF) -> None:
    chance = Random(20)
    for _ in range(int(sky.width() / 7)):
        down, radius = chance.random() ** 1.4 * 0.75, 0.5 + chance.random() ** 4
        painter.setBrush(faded("#dfe6f5", chance.uniform(0.25, 0.85) * (1 - down)))
        painter.drawEllipse(
            QPointF(chance.random() * sky.width(), _CLEAR + down * sky.height()), radius, radius
        )


def _moon(painter: QPainter, rect: QRectF, moon: Moon) -> None:
    centre, radius = rect.center(), rect.width() / 2
    draw_glow(painter, centre, radius * 6.5, "#c9d6e8", _LIGHT[moon])
    lit, dark = QColor("#f1e9d2"), QColor("#28344a")
    draw_moon(painter, rect, moon, lit=lit, dark=dark, edge=faded(lit, 0.14))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(dark, 0.07))
    for x, y, size in _CRATERS:
        painter.drawEllipse(centre + QPointF(x, y) * radius, size * radius, size * radius)


def _veils(painter: QPainter, sky: QRectF) -> None:
    """Curtains of light across the sky, a strip at a time."""
    for colour, height, phase in _VEILS:
        for x in range(0, int(sky.width()), 3):
            along = x / sky.height()
            hem = height + 0.08 * math.sin(along * 3.1 + phase) + 0.03 * math.sin(along * 7.7 + phase)
            strength = 0.17 + 0.05 * math.sin(along * 41) * math.sin(along * 13 + phase)
            strip = QRectF(x, (hem - 0.26) * sky.height(), 3, 0.3 * sky.height())
            shares = (0, 0.1, 0.3, 0.6, 1, 0)
            painter.fillRect(strip, fading(strip, *(faded(colour, strength * each) for each in shares)))


def _wisps(painter: QPainter, sky: QRectF) -> None:
    """A shining mist along the ground, and the sparks that rise from it."""
    chance, mist = Random(7), QRectF(0, sky.height() * 0.84, sky.width(), sky.height() * 0.24)
    painter.fillRect(mist, fading(mist, *(faded(SPIRIT, alpha) for alpha in (0, 0.05, 0.17, 0))))
    for _ in range(int(sky.width() / sky.height() * 9)):
        at = QPointF(chance.random() * sky.width(), sky.height() * (1 - chance.random() ** 1.6 * 0.6))
        radius = sky.height() * chance.uniform(0.012, 0.03)
        draw_glow(painter, at, radius, SPIRIT, 0.35)
        draw_glow(painter, at, radius / 4, "white", 0.8)
