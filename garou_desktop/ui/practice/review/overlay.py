"""What is drawn behind and over the lines of Rage and the odds, in pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from garou_desktop.rules.rage.protocol import MAX_RAGE
from garou_desktop.text.review import points_lost
from garou_desktop.text.wording import percent, sentence, signed
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.review.course import Point, Spot

# Pixels around the lines: for the numbers of Rage, half a number, those of the chance, and the turns.
LEFT, ABOVE, RIGHT, BELOW = 22, 8, 36, 20
LEAST_TURNS = 4
_LINE = 15  # of text
_Align = Qt.AlignmentFlag


class Picture(NamedTuple):
    """All that the graph shows, with x in turns."""

    turns: int = LEAST_TURNS  # in its whole width
    rage: Sequence[Point] = ()
    frenzies: Sequence[tuple[float, float]] = ()
    has_odds: bool = False
    chance: Sequence[Point] = ()
    spots: Sequence[Spot] = ()
    mistakes: Sequence[Spot] = ()  # those that are named, the costliest first


@dataclass
class Overlay:
    picture: Picture
    area: QRectF  # from Rage 10 and certain victory down to nothing

    def x(self, turns: float) -> float:
        return self.area.left() + self.area.width() * turns / self.picture.turns

    def y(self, share: float) -> float:
        return self.area.bottom() - self.area.height() * share

    def point(self, spot: Spot) -> QPointF:
        return QPointF(self.x(spot.x), self.y(spot.chance or 0))

    def _is_roomy(self) -> bool:
        """Whether words fit between the lines."""
        return self.area.height() >= 3 * theme.px(_LINE)

    def _levels(self) -> tuple[float, ...]:
        return (0, 0.5, 1) if self.area.height() >= 2 * theme.px(_LINE) else (0, 1)

    def paint_behind(self, painter: QPainter, picked: int | None) -> None:
        area = self.area
        for start, end in self.picture.frenzies:
            band = QRectF(self.x(start), area.top(), max(1, self.x(end) - self.x(start)), area.height())
            painter.fillRect(band, theme.colour("alarm"))
        painter.setPen(theme.colour("line"))
        for level in self._levels():
            painter.drawLine(QLineF(area.left(), self.y(level), area.right(), self.y(level)))
        for turn in range(0, self.picture.turns + 1, self._stride()):
            painter.drawLine(QLineF(self.x(turn), area.bottom(), self.x(turn), area.bottom() + theme.px(4)))
        painter.setPen(theme.colour("outline"))
        for spot in self.picture.spots:
            if spot.judged.cursor == picked:
                painter.drawLine(QLineF(self.x(spot.x), area.top(), self.x(spot.x), area.bottom()))

    def paint_over(self, painter: QPainter, picked: int | None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(13))
        self._number_levels(painter)
        self._number_turns(painter)
        self._mark_choices(painter, picked)
        painter.setFont(theme.font(13, italic=True))
        if self._is_roomy():
            self._name_frenzies(painter)
        self._name_mistakes(painter)

    def _number_levels(self, painter: QPainter) -> None:
        gap, line = theme.px(5), theme.px(_LINE)
        for level in self._levels():
            top = self.y(level) - line
            painter.setPen(theme.colour("rage"))
            box = QRectF(0, top, self.area.left() - gap, 2 * line)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, str(round(level * MAX_RAGE)))
            if self.picture.has_odds:
                painter.setPen(theme.colour("gold"))
                box = QRectF(self.area.right() + gap, top, theme.px(RIGHT), 2 * line)
                painter.drawText(box, _Align.AlignVCenter, percent(level))

    def _stride(self) -> int:
        """Every so many turns are numbered."""
        return max(1, math.ceil(theme.px(20) * self.picture.turns / max(1, self.area.width())))

    def _number_turns(self, painter: QPainter) -> None:
        painter.setPen(theme.colour("muted"))
        for turn in range(1, self.picture.turns + 1, self._stride()):
            box = QRectF(self.x(turn - 0.5) - 30, self.area.bottom() + 2, 60, theme.px(BELOW) - 2)
            painter.drawText(box, _Align.AlignCenter, str(turn))

    def _mark_choices(self, painter: QPainter, picked: int | None) -> None:
        for spot in sorted(self.picture.spots, key=lambda spot: spot.judged.cost):
            if spot.chance is None:
                continue
            ink, size = ("text", theme.px(4)) if spot.judged.cost else ("gold", theme.px(3))
            painter.setPen(QPen(theme.colour("panel"), 1))
            painter.setBrush(theme.colour(ink))
            painter.drawEllipse(self.point(spot), size, size)
            if spot.judged.cursor == picked:
                painter.setPen(QPen(theme.colour("text"), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self.point(spot), theme.px(7), theme.px(7))

    def _name_frenzies(self, painter: QPainter) -> None:
        """At the foot of each band that is wide enough."""
        text, line = sentence("came_to.frenzy"), theme.px(_LINE + 3)
        painter.setPen(theme.colour("rage"))
        for start, end in self.picture.frenzies:
            box = QRectF(self.x(start), self.area.bottom() - line, self.x(end) - self.x(start), line)
            if box.width() > painter.fontMetrics().horizontalAdvance(text):
                painter.drawText(box, _Align.AlignCenter, text)

    def _name_mistakes(self, painter: QPainter) -> None:
        """The costliest in words, and the others by their cost alone. None covers another."""
        taken = [self._around(self.point(spot), theme.px(8), theme.px(8)) for spot in self.picture.mistakes]
        lines = self._segments()
        for rank, spot in enumerate(self.picture.mistakes):
            cost = -points_lost(spot.judged)
            text = signed(cost) if rank or not self._is_roomy() else sentence("your_mistake", points=cost)
            width = painter.fontMetrics().horizontalAdvance(text) + theme.px(6)
            free = [box for box in self._places(spot, width) if not any(map(box.intersects, taken))]
            if free:
                box = min(free, key=lambda box: any(line.intersects(box) for line in lines))
                taken.append(box)
                painter.fillRect(box, theme.colour("panel", 215))
                painter.setPen(theme.colour("text"))
                painter.drawText(box, _Align.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _places(self, spot: Spot, width: float) -> Iterator[QRectF]:
        """Where its name could go, the nearest first."""
        line, aside = theme.px(_LINE), width / 2 + theme.px(8)
        near = ((0, line), (-aside, 0), (aside, 0), (0, -line), (-aside, line), (aside, line))
        for across, down in (*near, (0, 1.8 * line), (0, -1.8 * line)):
            box = self._around(self.point(spot) + QPointF(across, down), width, line)
            box.moveLeft(max(min(box.left(), self.area.right() - width), self.area.left()))
            if self.area.top() - theme.px(ABOVE) <= box.top() and box.bottom() <= self.area.bottom():
                yield box

    def _segments(self) -> list[QPainterPath]:
        rage = [(x, level / MAX_RAGE) for x, level in self.picture.rage]
        paths = []
        for ends in (*pairwise(rage), *pairwise(self.picture.chance)):
            paths.append(QPainterPath())
            paths[-1].addPolygon(QPolygonF([QPointF(self.x(x), self.y(y)) for x, y in ends]))
        return paths

    @staticmethod
    def _around(middle: QPointF, width: float, height: float) -> QRectF:
        return QRectF(middle.x() - width / 2, middle.y() - height / 2, width, height)
