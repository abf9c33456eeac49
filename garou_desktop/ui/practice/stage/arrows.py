"""Declared intents, each a label over whoever declared it and an arrow to their target."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Stance
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.text.wording import words
from garou_desktop.ui.practice.stage import night, telling
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.layout import MARGIN, Layout
from garou_desktop.ui.practice.stage.night import BLUE, GOLD, RED, SILVER, faded, width_of

_LONGEST_NAME, _BRIEF_NAME = 190, 70  # pixels
_SIDEWAYS = (0, -0.2, 0.2, -0.42, 0.42, -0.8, 0.8, -1.3, 1.3, -2, 2, -3, 3)  # in widths of the label
_NEAR_ENOUGH = 0.9  # sideways, for a label to be plainly its owner's


class Label(NamedTuple):
    intent: Intent
    text: str
    ink: str
    rect: QRectF


class Arrows:
    """No label covers another, or anything in `taken`. Where whole labels won't fit, all are brief."""

    def __init__(
        self, layout: Layout, intents: Sequence[Intent], top: float, taken: Sequence[QRectF]
    ) -> None:
        self._layout, self._top = layout, top
        self._cast = {each.who: each for each in layout.line}
        self._figures = {each.who: layout.figure(each) for each in layout.line}
        self._font = layout.font(12 if layout.crowded else 14)
        self._height = round((17 if layout.crowded else 22) * layout.zoom)
        self._picture: QImage | None = None
        self.labels: list[Label] = []
        yours_first = sorted(intents, key=lambda each: not self._cast[each.who].you)
        if layout.crowded or not self._place_all(yours_first, taken, brief=False):
            self._place_all(yours_first, taken, brief=True)

    def _text(self, intent: Intent, *, brief: bool) -> str:
        parts, most = telling.outlook(intent, brief=brief), _BRIEF_NAME if brief else _LONGEST_NAME
        name = night.cut_short(words(intent.name), self._font, most * self._layout.zoom)
        return " · ".join(parts if brief and parts else [name, *parts])

    def _place_all(self, intents: Sequence[Intent], taken: Sequence[QRectF], *, brief: bool) -> bool:
        self.labels = []
        for intent in intents:
            owner = self._cast[intent.who]
            text = self._text(intent, brief=brief and not owner.you)
            size = QSizeF(width_of(text, self._font) + self._height * 0.7, self._height)
            rect = self._free_place(owner, size, [*taken, *(each.rect for each in self.labels)], far=brief)
            if rect:
                ink = GOLD if owner.you else BLUE if not owner.foe else SILVER if intent.silver else RED
                self.labels.append(Label(intent, text, ink, rect))
            elif not brief:
                return False
        return True

    def _free_place(self, owner: Combatant, size: QSizeF, taken: list[QRectF], *, far: bool) -> QRectF | None:
        """The nearest to their head. A label covers a figure only if there is nowhere else."""
        head, pitch = self._crown(owner), size.height() + 4
        lowest = max(self._top, head.y() - size.height() - 9)
        widest = self._layout.size.width() - MARGIN - size.width()
        rows = range(-2 * far, int((lowest - self._top) / pitch) + 1)
        places = sorted(
            (abs(aside) * size.width() + (row if row >= 0 else -8 * row) * pitch * 1.2, aside, row)
            for aside in _SIDEWAYS
            for row in rows
            if far or abs(aside) < _NEAR_ENOUGH
        )
        for avoided in ([*taken, *self._figures.values()], taken):
            for _, aside, row in places:
                left = max(MARGIN, min(widest, head.x() + (aside * owner.facing - 0.5) * size.width()))
                rect = QRectF(QPointF(round(left) + 0.5, round(lowest - row * pitch) + 0.5), size)
                if not any(map(rect.adjusted(-3, -1, 3, 1).intersects, avoided)):
                    return rect
        return None

    def _crown(self, each: Combatant) -> QPointF:
        head = self._layout.placing(each).map(drawing(each.costume.figure, Stance(each.pose)).head)
        return QPointF(head.x(), self._figures[each.who].top())

    def _arc(self, label: Label, earlier: int) -> QPainterPath:
        """From the label's end, over everyone between, and down on the target."""
        layout, target = self._layout, self._cast[label.intent.target]
        crown, rect = self._crown(target), label.rect
        way = 1 if layout.x[target.who] > layout.x[label.intent.who] else -1
        spread = min(earlier, 5) * layout.scale * 0.3
        end = crown + QPointF(-way * (layout.scale * 0.9 + spread * 0.6), spread * 0.7 + layout.scale * 0.1)
        start = QPointF(rect.center().x() + way * rect.width() / 2, rect.center().y())
        if (end.x() - start.x()) * way < 20:  # the label reaches over the target
            start = QPointF(rect.center().x(), rect.bottom())
            end.setY(max(end.y(), start.y() + 1.6 * layout.scale))
        across = end.x() - start.x()
        between = [
            each.top()
            for each in self._figures.values()
            if 0 < (each.center().x() - start.x()) * way < abs(across)
        ]
        peak = max(self._top - 10, min(start.y(), end.y(), *between) - abs(across) * 0.13 - earlier * 5)
        path = QPainterPath(start)
        if start.y() < rect.bottom():
            path.cubicTo(QPointF(start.x() + across * 0.3, peak), QPointF(end.x() - across * 0.25, peak), end)
        else:
            path.quadTo(QPointF(start.x() + across * 0.2, end.y()), end)
        return path

    def _draw_lines(self, ratio: float) -> QImage:
        image, arrived = (
            night.blank(QSizeF(self._layout.size.width(), self._layout.ground), ratio),
            Counter[int](),
        )
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for label in self.labels:
                intent, owner = label.intent, self._cast[label.intent.who]
                self._draw_stem(painter, label, self._crown(owner))
                if intent.target in self._cast and intent.target != intent.who:
                    width = min(2.6, 1.3 + intent.damage * 0.3) * (0.75 if self._layout.crowded else 1)
                    arc = self._arc(label, arrived[intent.target])
                    draw_arrow(painter, arc, label.ink, width * self._layout.zoom, dashed=not owner.you)
                    arrived[intent.target] += 1
        return image

    def _draw_stem(self, painter: QPainter, label: Label, crown: QPointF) -> None:
        rect = label.rect
        x = max(rect.left() + rect.height() / 2, min(crown.x(), rect.right() - rect.height() / 2))
        painter.setPen(QPen(faded(label.ink, 0.6), 1))
        painter.drawLine(QPointF(x, rect.bottom()), crown - QPointF(0, 2))

    def paint(self, painter: QPainter) -> None:
        if not self.labels:
            return
        if self._picture is None:
            self._picture = self._draw_lines(painter.device().devicePixelRatioF())
        painter.drawImage(0, 0, self._picture)
        for _, text, ink, rect in self.labels:
            night.draw_pill(painter, rect, ink)
            night.write(painter, rect, text, ink, self._font)


def draw_arrow(painter: QPainter, path: QPainterPath, ink: str, width: float, *, dashed: bool) -> None:
    size, tip = 5 + width * 2.6, path.currentPosition()
    neck = path.pointAtPercent(path.percentAtLength(max(0, path.length() - size)))
    pen = QPen(faded(ink, 0.9), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
    if dashed:
        pen.setDashPattern([4.5, 2.5])
    painter.strokePath(path, pen)
    along = math.radians(QLineF(neck, tip).angle())
    ahead = QPointF(math.cos(along), -math.sin(along)) * size
    aside = QPointF(ahead.y(), -ahead.x()) * 0.42
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawPolygon(QPolygonF([tip + ahead * 0.25, tip - ahead * 0.8 + aside, tip - ahead * 0.8 - aside]))
