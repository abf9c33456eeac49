"""Paints a d10 in any pose, with its shadow and its mark."""

from functools import cache, lru_cache
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient, QTransform

from garou_desktop.drawing.fonts import text_font
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.ui.dice.reading import Die
from garou_desktop.ui.dice.solid import FACES, VERTICES, numbering, turned
from garou_desktop.ui.dice.tumble import Pose

# Dice are things on the table, so they keep their colours in both themes: unlit, lit and edge.
_RED = ((70, 6, 8), (216, 38, 32), (255, 158, 138))
_BLACK = ((6, 6, 8), (76, 77, 84), (232, 228, 220))
_IVORY, _INK, _GOLD = QColor("#fff6e4"), QColor("#1a1512"), QColor("#f0c45c")
_LIGHT = (-0.36, -0.48, 0.8)
_SHADES = 48
_SHADOW_WIDTH = 1.2
_NUMERAL_HEIGHT = 0.52
_SMALL_RADIUS = 13  # under this, only the numerals that face the viewer can be read


def paint_shadow(painter: QPainter, pose: Pose) -> None:
    radius = pose.radius
    x, y = pose.x + radius * (0.1 + 0.4 * pose.height), pose.y + radius * (0.26 + 0.5 * pose.height)
    painter.setOpacity(1 - 0.6 * pose.height)
    shadow = _shadow(radius, painter.device().devicePixelRatioF())
    painter.drawImage(QPointF(x - _SHADOW_WIDTH * radius, y - radius), shadow)
    painter.setOpacity(1)


def paint_die(painter: QPainter, die: Die, pose: Pose, *, settled: float, dim: QColor | None = None) -> None:
    """As `settled` goes from 0 to 1, every numeral but the result fades. `dim` is a colour to fade toward."""
    rotation, size = pose.rotation, pose.radius * (1 + 0.3 * pose.height)
    x, y = pose.x, pose.y - 0.35 * pose.radius * pose.height
    points = [QPointF(x + size * a, y + size * b) for a, b, _ in [turned(rotation, v) for v in VERTICES]]
    shades, edge, ink = _colours(die.red, None if dim is None else dim.rgb())
    painter.setPen(edge)
    numerals = []
    for face, number in zip(FACES, numbering(die.face), strict=True):
        a, b, facing = turned(rotation, face.normal)
        if facing > 0:
            light = max(0.0, a * _LIGHT[0] + b * _LIGHT[1] + facing * _LIGHT[2])
            painter.setBrush(shades[int(light * (_SHADES - 1))])
            painter.drawConvexPolygon(QPolygonF([points[corner] for corner in face.corners]))
            if die.numbered and facing > (0.3 if size > _SMALL_RADIUS else 0.8):
                numerals.append((face, number, 1 if number == die.face else facing * (1 - settled)))
    # A small die's numeral spills a little over its face, so that it can still be read.
    scale = size * min(1.45, max(1, 17 / size))
    for face, number, opacity in numerals:
        if opacity > 0.05:
            centre, right, down = [turned(rotation, v) for v in (face.centre, face.right, face.down)]
            across = (scale * right[0], scale * right[1], scale * down[0], scale * down[1])
            painter.setTransform(QTransform(*across, x + size * centre[0], y + size * centre[1]))
            painter.setOpacity(opacity)
            painter.fillPath(_numeral(number), ink)
    painter.resetTransform()
    painter.setOpacity(1)


def paint_mark(painter: QPainter, die: Die, pose: Pose) -> None:
    """A badge on the die's shoulder: its red result, or a minus on a 1 that cancels.

    A die with no number has it on its face.
    """
    if not (die.result or die.cancels):
        return
    size = min(10.0, max(3.0, pose.radius * 0.35)) if die.numbered else pose.radius * 0.45
    grave = die.cancels or die.result is RedResult.BESTIAL
    ground = _INK if grave else _GOLD if die.result is RedResult.CRITICAL else _IVORY
    ink = _IVORY if grave else _INK
    painter.save()
    painter.translate(pose.x, pose.y)
    if die.numbered:
        painter.translate(pose.radius * 0.72, -pose.radius * 0.55)
    painter.scale(size, size)
    painter.setPen(QPen(ink, 0.11))
    painter.setBrush(ground)
    painter.drawEllipse(QPointF(), 1, 1)
    if die.result is RedResult.CRITICAL:
        painter.fillPath(_mark(die.result), ink)
    else:
        width = 0.19 if die.result in (RedResult.BESTIAL, RedResult.BLANK) else 0.26
        painter.strokePath(_mark(die.result), QPen(ink, width, c=Qt.PenCapStyle.RoundCap))
    painter.restore()


@cache
def _mark(result: RedResult | None) -> QPainterPath:
    path = QPainterPath()
    match result:
        case RedResult.BESTIAL:  # claw marks
            for shift, reach in ((-0.4, 0.36), (0, 0.58), (0.4, 0.36)):
                path.moveTo(shift + reach / 2, shift / 3 - reach)
                path.quadTo(shift + 0.1, shift / 3, shift - reach / 2, shift / 3 + reach)
        case RedResult.BLANK:
            path.addEllipse(QPointF(), 0.42, 0.42)
        case RedResult.SUCCESS:
            path.addPolygon([QPointF(-0.46, 0.04), QPointF(-0.12, 0.38), QPointF(0.46, -0.34)])
        case RedResult.CRITICAL:
            rays = [(0.36 if i % 2 else 0.82, i * pi / 5) for i in range(10)]
            path.addPolygon([QPointF(reach * sin(angle), -reach * cos(angle)) for reach, angle in rays])
        case None:
            path.addPolygon([QPointF(-0.45, 0), QPointF(0.45, 0)])
    return path


@cache
def _numeral(number: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, text_font(100, bold=True), str(number))
    box = path.boundingRect()
    scale = _NUMERAL_HEIGHT / box.height()
    fit = QTransform.fromScale(min(scale, 0.68 / box.width()), scale)
    return fit.map(path.translated(-box.center()))


@lru_cache(16)
def _colours(red: bool, dim: int | None) -> tuple[list[QColor], QPen, QColor]:
    """The shades of the faces from unlit to lit, the edge and the numerals."""
    unlit, lit, edge = (QColor(*each) for each in (_RED if red else _BLACK))
    shades = [_mix(unlit, lit, (step / (_SHADES - 1)) ** 1.3) for step in range(_SHADES)]
    edge, ink = _mix(lit, edge, 0.75), _IVORY
    if dim is not None:
        felt = QColor(dim)
        if felt.lightness() > 127:  # pale dice need dark numerals
            share, ink = 0.68, _mix(_INK, lit, 0.3)
            edge = _mix(lit, felt, 0.45)
        else:
            share, ink = 0.6, _mix(_IVORY, felt, 0.32)
            edge = _mix(edge, felt, 0.62)
        shades = [_mix(shade, felt, share) for shade in shades]
    return shades, QPen(edge, 0), ink  # a hairline is many times faster than any other pen


def _mix(a: QColor, b: QColor, share: float) -> QColor:
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return QColor(red, green, blue)


@lru_cache(4)
def _shadow(radius: float, ratio: float) -> QImage:
    """At the size that it is drawn, since scaling it in every frame is slow."""
    width, height = ceil(2 * _SHADOW_WIDTH * radius * ratio), ceil(2 * radius * ratio)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    fade = QRadialGradient(0.5, 0.5, 0.5)
    fade.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, alpha in ((0.4, 120), (0.65, 72), (0.85, 18), (1, 0)):
        fade.setColorAt(stop, QColor(0, 0, 0, alpha))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), fade)
    image.setDevicePixelRatio(ratio)
    return image
