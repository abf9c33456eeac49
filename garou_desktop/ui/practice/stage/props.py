"""Paints the props of a backdrop, and what there is to hide behind."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from garou_desktop.drawing import scenery
from garou_desktop.drawing.figures import curved, rounded
from garou_desktop.drawing.scenery import PROP_HEIGHT, Part, Place, Row, Shade
from garou_desktop.ui.practice.stage.night import blank, draw_glow, faded, mixed
from garou_desktop.ui.practice.stage.sprites import Sprite

_GLOW = {Shade.LAMP: 0.24, Shade.HAZE: 0.14}
_COVER_BOX = QRectF(-0.75, -1.1, 1.5, 1.15)  # in its own heights


def draw_row(painter: QPainter, row: Row, place: Place, sky: QRectF) -> None:
    body, chance = mixed(place.near, place.sky[-1], row.depth * 0.8), Random(f"{row.prop} {row.size}")
    if not (place.indoors or row.lift):  # what is tall has the darker sky behind it
        body = body.darker(round(100 + 75 * row.size**2 + 60 * row.size * row.depth))
    inks = _inks(body, mixed(body, place.sky[-1], 0.3).lighter(116), body.darker(135), place.lamp)
    for x, size, mirrored in _stands(row, sky, chance):
        unit, y = size * sky.height() / PROP_HEIGHT, sky.bottom() + 1 - row.lift * (sky.height() + 1)
        painter.setTransform(QTransform(-unit if mirrored else unit, 0, 0, -unit, x, y))
        _draw_prop(painter, row.prop, inks, chance)
    painter.resetTransform()


@lru_cache(16)
def cover_sprite(place: str, pixels: int, *, dark: bool = False) -> Sprite:
    """So many `pixels` high. It is measured in its own heights, where a figure is in feet."""
    prop, colour = scenery.places()[place].cover
    image, unit = blank(_COVER_BOX.size() * pixels), pixels / PROP_HEIGHT
    body = QColor(colour).darker(170 if dark else 115)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        origin = -_COVER_BOX.topLeft() * pixels
        painter.setTransform(QTransform(unit, 0, 0, -unit, origin.x(), origin.y()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded("black", 0.38))
        painter.drawEllipse(QPointF(), 7.4, 0.5)
        _draw_prop(painter, prop, _inks(body, body.lighter(128), body.darker(160), colour), Random(0))
    return Sprite(image, QRectF(_COVER_BOX.topLeft(), image.size().toSizeF() / pixels))


def _inks(body: QColor, lit: QColor, dark: QColor, lamp: str) -> dict[Shade, QColor]:
    return {
        Shade.BODY: body,
        Shade.LIT: lit,
        Shade.DARK: dark,
        Shade.LAMP: faded(lamp, 0.5),
        Shade.HAZE: faded(lamp, 0.22),
    }


def _stands(row: Row, sky: QRectF, chance: Random) -> Iterator[tuple[float, float, bool]]:
    """The x and the size of each, and whether it is mirrored."""
    for share in row.at:
        yield share * sky.width(), row.size, row.mirrored
    step = row.every * row.size * sky.height() / PROP_HEIGHT
    x, end = (share * sky.width() for share in row.span)
    x -= row.shift * step
    while row.every and x < end + step / 2:
        if row.ragged:
            yield x, row.size * chance.uniform(0.62, 1.05), chance.random() < 0.5
        else:
            yield x, row.size, row.mirrored
        x += max(2, step * (chance.uniform(0.55, 1.3) if row.ragged else 1))


def _draw_prop(painter: QPainter, prop: str, inks: dict[Shade, QColor], chance: Random) -> None:
    standing = painter.transform()
    for part, fills, lines in _paths(prop):
        ink, (columns, across, rows, up) = inks[part.shade], part.repeat
        pen = QPen(ink, part.width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        for column, row in product(range(columns), range(rows)):
            if chance.random() < part.share:
                painter.setTransform(QTransform.fromTranslate(column * across, row * up) * standing)
                for x, y, radius in part.glows:
                    draw_glow(painter, QPointF(x, y), radius, ink, _GLOW[part.shade])
                for fill in fills:
                    painter.fillPath(fill, ink)
                painter.strokePath(lines, pen)


@cache
def _paths(prop: str) -> list[tuple[Part, list[QPainterPath], QPainterPath]]:
    """Each part, with what it fills and what it strokes."""
    paths = []
    for part in scenery.props()[prop]:
        fills, lines = [], QPainterPath()
        for run in map(_points, part.polygons):
            fills.append(QPainterPath())
            fills[-1].addPolygon(_polygon(rounded(run) if part.rounded else run))
        for box in part.boxes:
            fills.append(QPainterPath())
            fills[-1].addRect(*box)
        for x, y, wide, high in part.ovals:
            fills.append(QPainterPath())
            fills[-1].addEllipse(QPointF(x, y), wide, high)
        for run in map(_points, part.lines):
            lines.addPolygon(_polygon(curved(run) if part.rounded else run))
        paths.append((part, fills, lines))
    return paths


def _points(run: list[float]) -> list[complex]:
    return [complex(x, y) for x, y in zip(run[::2], run[1::2], strict=True)]


def _polygon(points: list[complex]) -> QPolygonF:
    return QPolygonF([QPointF(each.real, each.imag) for each in points])
