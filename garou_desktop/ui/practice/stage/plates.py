"""What is written on the ground: a plate under each figure, and the yards between them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from garou_desktop.core.terms import Damage
from garou_desktop.drawing.marks import draw_wound, square
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.theme import DARK
from garou_desktop.ui.practice.stage import naming, night
from garou_desktop.ui.practice.stage.cast import GAUGE_BOXES, Combatant
from garou_desktop.ui.practice.stage.layout import Layout
from garou_desktop.ui.practice.stage.night import MUTED, RED, SHADE, TEXT, faded, width_of
from garou_desktop.ui.practice.stage.tags import Tag

_BETWEEN, _STEM = " · ", faded(MUTED, 0.3)
_THIN_BAR, _YARDS_INK = 2.5, night.mixed(MUTED, TEXT, 0.45).name()
_WOUNDS = {Damage.BASHING: "#5d5648", Damage.LETHAL: "#86402c", Damage.AGGRAVATED: "#b3271d"}


class Run(NamedTuple):
    rect: QRectF
    tag: Tag
    font: QFont


class Plate:
    """A name, health boxes and tags, centred under the figure as far as its neighbours allow."""

    def __init__(self, each: Combatant, name: str, layout: Layout, *, choosing: bool) -> None:
        self.marks, self.x, self._room = each.marks, layout.x[each.who], layout.plate(each)
        self._of, room, lines = each, self._room, layout.lines
        self._stem = QLineF(self.x, layout.ground + 5, self.x, room.top()) if layout.crowded else None
        font = _name_font(layout)
        yours = sentence("stage.you", name=name)
        self.name = yours if each.you and width_of(yours, font) <= room.width() else name
        title = Tag(self.name, MUTED if each.out else each.ink, alarming=choosing)
        self.runs = [Run(self._centred(width_of(self.name, font), room.top(), lines.name), title, font)]
        boxes = len(each.marks) or GAUGE_BOXES
        under = _THIN_BAR + 0.5 if each.gauge and each.marks else 0
        pitch = min(max(3, lines.boxes * 0.93 - under), room.width() / boxes)
        self._boxes = self._centred(pitch * boxes, room.top() + lines.name, pitch)
        font = layout.font(12 if layout.crowded else 13 if layout.compact else 14)
        for number, tags in enumerate(_wrapped(each.tags, font, room.width(), lines.tags)):
            self._write(tags, font, room.top() + lines.name + lines.boxes + lines.tag * number, lines.tag)
        self.rect = self._boxes
        for run in self.runs:
            self.rect = self.rect | run.rect
        self._stamp = night.Stamp(self.rect.adjusted(-7, -4, 7, 4))

    def _centred(self, width: float, top: float, height: float) -> QRectF:
        left = max(self._room.left(), min(self.x - width / 2, self._room.right() - width))
        return QRectF(round(left), round(top), width, height)

    def _write(self, tags: Sequence[Tag], font: QFont, top: float, height: float) -> None:
        x = self._centred(_width(tags, font), top, height).left()
        for number, tag in enumerate(tags):
            between = Tag(" " * 3 if tags[number - 1].alarming or tag.alarming else _BETWEEN, MUTED)
            for each in (between, tag) if number else (tag,):
                self.runs.append(Run(QRectF(x, top, width_of(each.text, font), height), each, font))
                x = self.runs[-1].rect.right()

    def paint(self, painter: QPainter, x: float, marks: tuple[Damage | None, ...]) -> None:
        """Under a figure that is now at `x`, with these marks in its boxes."""
        if self._stem and self._stem.length() > self._room.height():
            painter.fillRect(QRectF(x, self._stem.y1(), 1, self._stem.length()), _STEM)
        moved = round(x - self.x)
        painter.translate(moved, 0)
        self._stamp.paint(painter, lambda own: self._draw(own, marks), marks)
        painter.translate(-moved, 0)

    def _draw(self, painter: QPainter, marks: tuple[Damage | None, ...]) -> None:
        boxes = _boxes(marks, self._boxes.height(), painter.device().devicePixelRatioF(), dim=self._of.out)
        painter.drawImage(self._boxes.topLeft(), boxes)
        self._draw_gauge(painter)
        for rect, tag, font in self.runs:
            ink = tag.ink
            if tag.alarming:
                ground, ink = (night.BLOOD, DARK.on_blood) if tag.ink == RED else (tag.ink, SHADE)
                night.draw_pill(painter, rect.adjusted(-5, 1, 5, -1), ground, ground)
            night.write(painter, rect, tag.text, ink, font)

    def _draw_gauge(self, painter: QPainter) -> None:
        """A bar in place of the boxes, or a thin one under them."""
        if not (gauge := self._of.gauge):
            return
        bar, ink = self._boxes.adjusted(1, 2, -1, -2), self._of.gauge_ink
        if not gauge.is_health:
            bar = QRectF(bar.left(), self._boxes.bottom(), bar.width(), _THIN_BAR)
        left = QRectF(bar.topLeft(), QSizeF(bar.width() * gauge.current / max(1, gauge.most), bar.height()))
        night.draw_pill(painter, bar, faded(ink, 0.6 * gauge.is_health), faded(ink, 0.18), corner=2)
        night.draw_pill(painter, left, faded(ink, 0), faded(ink, 0.4 if self._of.out else 0.85), corner=2)


def plates_of(layout: Layout, choosing: int) -> dict[int, Plate]:
    """The name of whoever is `choosing` stands out."""
    widths = {each.who: layout.plate(each).width() for each in layout.line}
    names = naming.fitted({each.who: each.name for each in layout.line}, _name_font(layout), widths)
    return {
        each.who: Plate(each, names[each.who], layout, choosing=each.who == choosing) for each in layout.line
    }


def draw_gaps(painter: QPainter, layout: Layout) -> None:
    """Each as a measure along the ground, with its yards in the middle."""
    font, y = layout.font(12 if layout.crowded else 14, italic=True), layout.ground + 2.5
    for left, right, yards in layout.gaps:
        text, middle = sentence("stage.yards", count=yards), (left + right) / 2
        half, arm = width_of(text, font) / 2 + 5, (right - left) / 2
        painter.setPen(QPen(faded(MUTED, 0.5), 1))
        for side in (-1, 1) if arm > half + 8 else ():
            tip = QPointF(middle + side * arm, y)
            barbs = [QLineF(tip, tip + QPointF(-side * 5, up)) for up in (-3, 3)]
            painter.drawLines([QLineF(QPointF(middle + side * half, y), tip), *barbs])
        rect = QRectF(middle - half, y - 8 * layout.zoom, half * 2, 15 * layout.zoom)
        if arm < half or layout.cover:  # among their feet, or against cover
            night.draw_pill(painter, rect, night.SHADE)
        night.write(painter, rect, text, DARK.text if arm < half else _YARDS_INK, font)


def _name_font(layout: Layout) -> QFont:
    return layout.font(13 if layout.crowded else 15 if layout.compact else 16, bold=True)


def _width(tags: Sequence[Tag], font: QFont) -> float:
    return width_of(_BETWEEN.join(tag.text for tag in tags), font)


def _wrapped(tags: Sequence[Tag], font: QFont, width: float, most: int) -> list[list[Tag]]:
    """Each goes in the first of so many lines that has room for it. The tooltip has any that find none."""
    lines: list[list[Tag]] = []
    for tag in tags:
        if line := next((each for each in lines if _width([*each, tag], font) <= width), None):
            line.append(tag)
        elif len(lines) < most:
            lines.append([tag._replace(text=night.cut_short(tag.text, font, width))])
    more = Tag("…", MUTED)
    if sum(map(len, lines)) < len(tags) and _width([*lines[-1], more], font) <= width:
        lines[-1].append(more)
    return lines


@lru_cache(64)
def _boxes(marks: tuple[Damage | None, ...], pitch: float, ratio: float, *, dim: bool) -> QImage:
    image = night.blank(QSizeF(pitch * len(marks), pitch), ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.55 if dim else 1)
        for number, mark in enumerate(marks):
            box = square(QPointF(pitch * (number + 0.5), pitch / 2), pitch * 0.8)
            painter.setPen(QPen(night.mixed(_WOUNDS[mark], TEXT, 0.25) if mark else QColor(MUTED), 1))
            painter.setBrush(QColor(_WOUNDS[mark]) if mark else faded(TEXT, 0.06))
            painter.drawRoundedRect(box, pitch / 7, pitch / 7)
            if mark:
                draw_wound(painter, box, QColor(DARK.on_blood), mark, max(1, pitch / 12))
    return image
