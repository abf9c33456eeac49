"""Along the top of the stage: the order of acting, the Umbra or darkness, and the health of each side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from garou_desktop.drawing.fonts import heading_font
from garou_desktop.text.wording import sentence
from garou_desktop.ui.practice.stage import naming, night
from garou_desktop.ui.practice.stage.backdrop import Setting
from garou_desktop.ui.practice.stage.cast import GAUGE_BOXES, Combatant
from garou_desktop.ui.practice.stage.layout import MARGIN, Layout
from garou_desktop.ui.practice.stage.night import BLUE, GOLD, RED, SHADE, SILVER, SPIRIT, faded, width_of

_NARROWEST_CHIP = 84  # before they take a second row


class Chip(NamedTuple):
    combatant: Combatant
    text: str
    rect: QRectF


def health_left(side: Sequence[Combatant]) -> float:
    """As a share of all their boxes. Whoever is out of the fight has none."""
    left = sum(_boxes_left(each) for each in side if not each.out)
    return left / max(1, sum(len(each.marks) or GAUGE_BOXES for each in side))


def _boxes_left(each: Combatant) -> float:
    if each.gauge and each.gauge.is_health:
        return GAUGE_BOXES * each.gauge.current / max(1, each.gauge.most)
    return each.marks.count(None)


class Standings:
    def __init__(self, layout: Layout, order: Sequence[int], setting: Setting) -> None:
        self._layout, zoom = layout, layout.zoom
        self._font = layout.font(12 if layout.crowded else 14)
        self._heading_font = heading_font(max(6, round(13 * zoom)))
        height = round((18 if layout.crowded else 23) * zoom)
        heading = width_of(sentence("stage.order"), self._heading_font) + 14
        self._heading = QRectF(MARGIN, MARGIN + 0.5, heading, height)
        bars = min(220 * zoom, layout.size.width() / 5)
        self._bars = QRectF(layout.size.width() - MARGIN - bars, MARGIN, bars, height)
        self._signs, self._right = list[tuple[QRectF, str, str]](), self._bars.left()
        for id, ink, holds in (("stage.umbra", SPIRIT, setting.umbra), ("stage.dark", SILVER, setting.dark)):
            if holds:
                width = width_of(sentence(id), self._heading_font) + 16 * zoom
                self._right -= width + 4
                self._signs.append((QRectF(self._right, MARGIN + 0.5, width, height), sentence(id), ink))
        present = {each.who: each for each in layout.line if not each.out}
        self.chips = self._chips([present[who] for who in order if who in present])
        self.bottom = max([self._bars.bottom(), *(chip.rect.bottom() for chip in self.chips)])
        self._stamp = night.Stamp(QRectF(0, 0, layout.size.width(), self.bottom + 2))

    def _chips(self, order: Sequence[Combatant]) -> list[Chip]:
        font, start, padding = self._font, self._heading, 16 * self._layout.zoom
        room = self._right - start.right() - MARGIN
        texts = {
            each.who: sentence("stage.chip", name=each.name, initiative=each.initiative or 0)
            for each in order
        }
        abreast = len(order)
        if sum(width_of(text, font) + padding + 4 for text in texts.values()) > room:
            if room / len(order) < _NARROWEST_CHIP * self._layout.zoom:
                abreast = math.ceil(len(order) / 2)
            names = {each.who: each.name for each in self._layout.line}
            texts = naming.fitted(names, font, dict.fromkeys(names, room / abreast - padding - 4))
        chips: list[Chip] = []
        for number, each in enumerate(order):
            row, column = divmod(number, abreast)
            left = chips[-1].rect.right() + 4 if column else start.right()
            top, text = start.top() + row * (start.height() + 3), texts[each.who]
            chips.append(Chip(each, text, QRectF(left, top, width_of(text, font) + padding, start.height())))
        return chips

    def paint(self, painter: QPainter, acting: int) -> None:
        self._stamp.paint(painter, lambda own: self._draw(own, acting), acting)

    def _draw(self, painter: QPainter, acting: int) -> None:
        if self.chips:
            night.write(painter, self._heading, sentence("stage.order"), GOLD, self._heading_font)
        for each, text, rect in self.chips:
            acts = each.who == acting
            night.draw_pill(painter, rect, GOLD if acts else faded(each.ink, 0.35), GOLD if acts else SHADE)
            night.write(painter, rect, text, SHADE if acts else each.ink, self._font)
        for rect, text, ink in self._signs:
            night.draw_pill(painter, rect, faded(ink, 0.5), corner=3)
            night.write(painter, rect, text, ink, self._heading_font)
        self._paint_bar(painter, sentence("stage.pack"), BLUE, -1)
        self._paint_bar(painter, sentence("stage.foes"), RED, 1)

    def _paint_bar(self, painter: QPainter, name: str, ink: str, side: int) -> None:
        """From the middle outward, with the side's name at the end."""
        bars, font, thickness = self._bars, self._layout.font(13), 7 * self._layout.zoom
        label = max(width_of(sentence("stage.pack"), font), width_of(sentence("stage.foes"), font)) + 10
        left = bars.left() if side < 0 else bars.right() - label
        night.write(painter, QRectF(left, bars.top(), label, bars.height()), name, ink, font)
        share = health_left([each for each in self._layout.line if each.foe == (side > 0)])
        painter.setPen(Qt.PenStyle.NoPen)
        for length, colour in ((1, faded(ink, 0.18)), (share, QColor(ink))):
            width = side * length * max(0, bars.width() / 2 - label - 2)
            bar = QRectF(bars.center().x() + side * 2, bars.center().y() - thickness / 2, width, thickness)
            painter.setBrush(colour)
            painter.drawRoundedRect(bar.normalized(), 2, 2)
