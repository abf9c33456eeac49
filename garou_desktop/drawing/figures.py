"""The five forms as silhouettes: tapered limbs on a skeleton, facing right. `figures.toml` has the shapes.

A side of a figure is one path of overlapping pieces. They all wind the same way, so they fill as one shape
without being united, which is slow.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.terms import Form

Point = tuple[float, float]
Outline = list[Point]

_FINGERS = ((-48, 0.82), (-14, 0.95), (18, 0.93), (50, 0.81))  # the degrees and length of each claw of a hand
_RAGGED = (0.85, 1.05, 0.8, 1.0, 0.9)  # the lengths of successive tufts


class Joint(NamedTuple):
    x: float
    y: float
    radius: float


class Placed(Struct, frozen=True):
    outline: str
    at: Point
    size: float
    degrees: float


class Fur(Struct, frozen=True):
    start: Point
    end: Point
    tufts: int
    length: float


class Side(Struct, frozen=True):
    limbs: list[list[Joint]]
    heads: list[Placed] = []
    hands: list[Placed] = []
    fur: list[Fur] = []


class Figure(Struct, frozen=True):
    near: Side
    far: Side


class _Shapes(Struct, frozen=True):
    outlines: dict[str, Outline]
    figures: dict[Form, Figure]


class Silhouette(NamedTuple):
    """In feet, with y down as a painter has it, and the ground at 0."""

    near: QPainterPath
    far: QPainterPath
    bounds: QRectF


@cache
def _shapes() -> _Shapes:
    return msgspec.toml.decode((RESOURCES / "figures.toml").read_bytes(), type=_Shapes)


@cache
def silhouette(form: Form) -> Silhouette:
    figure = _shapes().figures[form]
    near, far = _path(figure.near), _path(figure.far)
    return Silhouette(near, far, near.controlPointRect() | far.controlPointRect())


def draw_figure(painter: QPainter, form: Form, ground: QPointF, scale: float, colour: QColor) -> None:
    """Centred over the point `ground`, at `scale` units to a foot. The far limbs are fainter."""
    near, far, bounds = silhouette(form)
    faint = QColor(colour)
    faint.setAlphaF(colour.alphaF() * 0.6)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(ground.x() - bounds.center().x() * scale, ground.y())
    painter.scale(scale, scale)
    painter.fillPath(far, faint)
    painter.fillPath(near, colour)
    painter.restore()


def _path(side: Side) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for limb in side.limbs:
        for x, y, radius in limb:
            path.addEllipse(QPointF(x, y), radius, radius)
    for piece in _pieces(side):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in _wound_as_an_ellipse(piece)]))
        path.closeSubpath()
    return QTransform.fromScale(1, -1).map(path)


def _wound_as_an_ellipse(piece: Outline) -> Outline:
    """Where pieces of opposite winding overlapped, they would leave a hole."""
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*piece, piece[0]]))
    return piece if area > 0 else piece[::-1]


def _pieces(side: Side) -> Iterator[Outline]:
    for limb in side.limbs:
        yield from (_bone(start, end) for start, end in pairwise(limb))
    for head in side.heads:
        yield _placed(head.outline, head.at, head.size, head.degrees)
    for hand in side.hands:
        for degrees, length in _FINGERS:
            yield _placed(hand.outline, hand.at, hand.size * length, hand.degrees + degrees)
    for fur in side.fur:
        yield from _tufts(fur)


def _bone(start: Joint, end: Joint) -> Outline:
    """What lies between two joints, bounded by the lines that touch both circles."""
    along = math.atan2(end.y - start.y, end.x - start.x)
    taper = (start.radius - end.radius) / math.dist(start[:2], end[:2])
    aside = math.acos(max(-1, min(1, taper)))
    corners = ((start, along + aside), (end, along + aside), (end, along - aside), (start, along - aside))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for (x, y, radius), angle in corners]


def _placed(outline: str, at: Point, size: float, degrees: float) -> Outline:
    cos, sin = size * math.cos(math.radians(degrees)), size * math.sin(math.radians(degrees))
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in _shapes().outlines[outline]]


def _tufts(fur: Fur) -> Iterator[Outline]:
    (x, y), (end_x, end_y) = fur.start, fur.end
    dx, dy = (end_x - x) / fur.tufts, (end_y - y) / fur.tufts
    out_x, out_y = dy / math.hypot(dx, dy), -dx / math.hypot(dx, dy)
    tip = -0.4 if dx > 0 else 1.4  # toward the tail, whichever way the line runs
    for number in range(fur.tufts):
        reach = fur.length * _RAGGED[number % len(_RAGGED)]
        # Each corner is so many tufts along the line, and so many feet out from it.
        corners = ((-0.3, -0.15), (tip, reach), (1.3, -0.15), (0.5, -0.35))
        yield [
            (x + dx * (number + along) + out_x * out, y + dy * (number + along) + out_y * out)
            for along, out in corners
        ]
