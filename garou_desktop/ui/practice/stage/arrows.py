"""Declared intents, each an arrow from its label to its target."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from garou_desktop.core.moves import TakeCover, UsePower
from garou_desktop.core.state import State
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.ui.practice.stage import night
from garou_desktop.ui.practice.stage.cast import targets_of
from garou_desktop.ui.practice.stage.labels import Label, Labels
from garou_desktop.ui.practice.stage.layout import Layout, Spot
from garou_desktop.ui.practice.stage.night import GOLD, faded
from garou_desktop.ui.practice.stage.plates import draw_gaps
from garou_desktop.ui.practice.stage.shelters import Shelter

_ARC_ENDS = 0.06  # the share at each end of an arc that its peak hardly moves
_DASHES, _DOTS = (4.5, 2.5), (1.5, 3)


class Arrows:
    """The player's own are solid, others' attacks dashed, and the rest dotted.

    A `ghost` is the player as their plan would leave them. Their own arrows start from it.
    """

    def __init__(
        self,
        state: State,
        layout: Layout,
        intents: Sequence[Intent],
        ghost: Spot | None,
        top: float,
        taken: Sequence[QRectF],
        moon: QRectF,
        shelters: Sequence[Shelter],
    ) -> None:
        self._shelters = {each.at: each for each in shelters}
        self._layout, self._top, self._ghost = layout, top, ghost
        self._targets = {each.who: layout.spot(each) for each in layout.line}
        self._sources = self._targets | ({ghost.of.who: ghost} if ghost else {})
        if ghost and ghost.x == layout.x[ghost.of.who]:
            self._targets = self._sources
        self.labels = Labels(layout, self._sources, intents, top, taken, moon)
        self.aimed = [(label, who) for label in self.labels.placed for who in targets_of(state, label.intent)]
        self.aimed.sort(key=lambda each: -abs(layout.x[each[0].intent.who] - layout.x[each[1]]))
        self._stamp = night.Stamp(QRectF(0, 0, layout.size.width(), layout.ground + 16 * layout.zoom))

    def paint(self, painter: QPainter) -> None:
        """With the yards between everyone, which come and go with the arrows."""
        self._stamp.paint(painter, self._draw)

    def _draw(self, painter: QPainter) -> None:
        layout, ghost = self._layout, self._ghost
        draw_gaps(painter, layout)
        arrived, total = Counter[int](), Counter(who for _, who in self.aimed)
        for label in self.labels.placed:
            _draw_stem(painter, label, self._sources[label.intent.who].crown)
        for label, who in self.aimed:
            intent = label.intent
            source, target = self._sources[intent.who], self._targets[who]
            if source is ghost and not intent.kind and ghost.x != layout.x[intent.who]:
                continue  # the way that they go says it
            lower = arrived[who] * min(0.11, 0.62 / total[who])
            arrived[who] += 1
            low = not source.of.foe and self._are_neighbours(source, target)
            path = self._swoop(source, target) if low else self._arc(label, source, target, lower)
            width = min(2.6, 1.4 + intent.damage * 0.3) * layout.zoom * (0.75 if layout.crowded else 1)
            attacks = intent.kind or (isinstance(intent.move, UsePower) and source.of.foe != target.of.foe)
            pattern = () if source.of.you else _DASHES if attacks else _DOTS
            _draw_arrow(painter, path, label.ink, width, pattern)
        if ghost:
            self._draw_way(painter, ghost.of.who, ghost.x, GOLD)
        for label in self.labels.placed:
            who, move = label.intent.who, label.intent.move
            if (
                isinstance(move, TakeCover)
                and move.at in self._shelters
                and not (ghost and ghost.of.who == who)
            ):
                self._draw_way(painter, who, self._shelters[move.at].x, label.ink)
        self.labels.paint(painter)

    def _draw_way(self, painter: QPainter, who: int, end: float, ink: str) -> None:
        """Along the ground, to where they will go."""
        layout, start = self._layout, self._layout.x[who]
        if abs(end - start) > 3 * layout.scale:
            foot, y = layout.scale * (1 if end > start else -1), layout.ground - layout.scale
            way = QPainterPath(QPointF(start + foot * 1.4, y))
            way.lineTo(end - foot, y)
            _draw_arrow(painter, way, ink, 2 * layout.zoom, _DOTS)

    def _between(self, source: Spot, target: Spot) -> list[Spot]:
        left, right = sorted((source.x, target.x))
        return [each for each in self._targets.values() if left < each.x < right and not each.of.out]

    def _are_neighbours(self, source: Spot, target: Spot) -> bool:
        return not self._between(source, target) and abs(source.x - target.x) < 15 * self._layout.scale

    def _swoop(self, source: Spot, target: Spot) -> QPainterPath:
        """Low, so that it is clear of the arrow that comes the other way."""
        ground, foot = self._layout.ground, self._layout.scale * (1 if target.x > source.x else -1)
        start = QPointF(source.crown.x(), ground - source.figure.height() * 0.42)
        end = QPointF(target.x - foot * 0.9, ground - target.figure.height() * 0.42)
        path = QPainterPath(start)
        path.quadTo(
            QPointF((start.x() + end.x()) / 2, min(ground, max(start.y(), end.y()) + abs(foot) * 1.5)), end
        )
        return path

    def _arc(self, label: Label, source: Spot, target: Spot, lower: float) -> QPainterPath:
        """Over everyone between, to before the target's head or `lower` by that share of their height."""
        foot, way, rect = self._layout.scale, 1 if target.x > source.x else -1, label.rect
        drop = target.figure.height() * lower
        end = target.crown + QPointF(way * -(foot * 0.9 + min(drop, foot * 1.2)), drop + foot * 0.15)
        start = QPointF(rect.center().x() + way * rect.width() / 2, rect.center().y())
        if (end.x() - start.x()) * way < 24:  # the label reaches over the target
            start = source.crown + QPointF(way * foot * 0.7, foot * 0.1)
        across = end.x() - start.x()
        highest = min(start.y(), end.y(), *(each.crown.y() for each in self._between(source, target)))
        peak = max(self._top - 10, highest - foot * 0.4 - abs(across) * 0.15)
        peak = self._clear_of_labels(start, end, peak, label)
        path = QPainterPath(start)
        path.cubicTo(QPointF(start.x() + across * 0.3, peak), QPointF(end.x() - across * 0.3, peak), end)
        return path

    def _clear_of_labels(self, start: QPointF, end: QPointF, peak: float, own: Label) -> float:
        """The lowest from `peak` up at which an arc passes behind the fewest labels."""
        x0, y0, y1, across = start.x(), start.y(), end.y(), end.x() - start.x()
        barred = []  # for each label in the way, the peaks at which the arc would cross it
        for label in self.labels.placed if across else ():
            rect = label.rect
            near, far = sorted(((rect.left() - x0) / across, (rect.right() - x0) / across))
            if label is not own and far > _ARC_ENDS and near < 1 - _ARC_ENDS:
                peaks = [
                    (y - (1 - along) ** 3 * y0 - along**3 * y1) / (3 * along * (1 - along))
                    for along in (max(_ARC_ENDS, near), min(1 - _ARC_ENDS, far))
                    for y in (rect.top() - 4, rect.bottom() + 4)
                ]
                barred.append((min(peaks), max(peaks)))
        highest = (self._top - 4 - (y0 + y1) / 8) / 0.75  # at which its middle is just under the standings
        tried = [peak, *(edge for edges in barred for edge in edges if highest <= edge < peak)]
        return min(tried, key=lambda y: (sum(top < y < bottom for top, bottom in barred), abs(y - peak)))


def _draw_stem(painter: QPainter, label: Label, crown: QPointF) -> None:
    rect = label.rect
    painter.setPen(QPen(faded(label.ink, 0.6), 1))
    x = max(rect.left() + 10, min(crown.x(), rect.right() - 10))
    painter.drawLine(QPointF(x, rect.bottom()), crown - QPointF(0, 2))


def _draw_arrow(
    painter: QPainter, path: QPainterPath, ink: str, width: float, dashes: Sequence[float]
) -> None:
    size, tip = 5 + width * 2.6, path.currentPosition()
    pen = QPen(faded(ink, 0.9), width, c=Qt.PenCapStyle.FlatCap)
    if dashes:
        pen.setDashPattern(list(dashes))
    painter.strokePath(path, pen)
    ahead = QLineF.fromPolar(size, path.angleAtPercent(0.98)).p2()
    aside = QPointF(ahead.y(), -ahead.x()) * 0.42
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawPolygon(
        QPolygonF([tip + ahead * 0.4, tip - ahead * 0.65 + aside, tip - ahead * 0.65 - aside])
    )
