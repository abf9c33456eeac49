"""A label over whoever has declared something, saying what it is and the harm to expect."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from garou_desktop.core.language import formatted
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.stage import night
from garou_desktop.ui.practice.stage.layout import MARGIN, Layout, Spot
from garou_desktop.ui.practice.stage.night import RED, SILVER, TEXT, width_of
from garou_desktop.ui.practice.stage.telling import WORTH_SAYING

_SIDEWAYS = (0, -0.15, 0.15, -0.3, 0.3, -0.45, 0.45, -0.6)  # in widths of the label, forward
_OUT_OF_THE_WAY = -0.3  # of arrows that come at its owner
_WIDER = (*_SIDEWAYS, 0.6, -0.8, 0.8)
_FAR_SIDEWAYS = (*_WIDER, -1.3, 1.3, -2, 2, -3, 3)


class Detail(Enum):
    WHOLE = auto()  # a long name has a line to itself
    TWO_LINES = auto()
    ONE_LINE = auto()
    BRIEF = auto()


class Label(NamedTuple):
    intent: Intent
    lines: tuple[str, ...]
    ink: str
    rect: QRectF


class Labels:
    """In as much detail as there is room for. None covers another, or anything in `taken`.

    They keep off the `moon` too, where that costs no detail.
    """

    def __init__(
        self,
        layout: Layout,
        spots: Mapping[int, Spot],
        intents: Sequence[Intent],
        top: float,
        taken: Sequence[QRectF],
        moon: QRectF,
    ) -> None:
        self._layout, self._spots, self._top, self._moon = layout, spots, top, moon
        self._font = layout.font(12 if layout.crowded else 14)
        self._line = round((13 if layout.crowded else 16) * layout.zoom)
        self._aimed_at = {each.target for each in intents}
        self.placed: list[Label] = []
        lowest_first = sorted(
            intents, key=lambda each: (not spots[each.who].of.you, -spots[each.who].crown.y())
        )
        for detail in [Detail.BRIEF] if layout.crowded else Detail:
            if self._place_all(lowest_first, taken, detail):
                break

    def _lines(self, intent: Intent, detail: Detail) -> tuple[str, ...]:
        """The player's own is never brief."""
        yours, harm, more = self._spots[intent.who].of.you, [], []
        name = night.cut_short(
            words(intent.name),
            self._font,
            (90 if intent.kind else 220 if detail is Detail.WHOLE else 150) * self._layout.zoom,
        )
        if intent.kind:
            kind = "silver" if intent.silver else intent.kind
            harm.append(sentence(f"stage.harm.{kind}", levels=formatted(intent.damage, ".1f")))
        if intent.fells >= WORTH_SAYING:
            more.append(sentence("stage.fells", chance=intent.fells))
        if yours and intent.rage_actions > 0:
            more.append(sentence("stage.rage_actions", count=intent.rage_actions))
        if detail is Detail.BRIEF and not yours:
            return (harm[0] if harm else night.cut_short(name, self._font, 90 * self._layout.zoom),)
        if detail is Detail.WHOLE and harm and name != words(intent.name):
            whole = night.cut_short(words(intent.name), self._font, 220 * self._layout.zoom)
            return whole, " · ".join([*harm, *more])
        if detail in (Detail.WHOLE, Detail.TWO_LINES) and more:
            return " · ".join([name, *harm]), " · ".join(more)
        if detail is Detail.TWO_LINES and harm and name != words(intent.name):
            return night.cut_short(words(intent.name), self._font, 112 * self._layout.zoom), harm[0]
        return (" · ".join([name, *harm, *more[:1]]),)

    def _place_all(self, intents: Sequence[Intent], taken: Sequence[QRectF], detail: Detail) -> bool:
        self.placed = []
        slack = self._layout.scale * 0.9  # the corners of a figure's box are mostly empty
        figures = [self._layout.figure(each).adjusted(slack, 0, -slack, 0) for each in self._layout.line]
        for intent in intents:
            spot, lines = self._spots[intent.who], self._lines(intent, detail)
            width = max(width_of(line, self._font) for line in lines) + self._line
            size = QSizeF(round(width), self._line * len(lines) + max(5, round(self._line / 3)))
            written = [*taken, *(each.rect for each in self.placed)]
            rect = self._free_place(spot, size, [self._moon, *written, *figures], _WIDER, below=0)
            rect = rect or self._free_place(spot, size, [*written, *figures], _SIDEWAYS, below=0)
            if rect is None and detail is Detail.BRIEF:
                rect = self._free_place(spot, size, written, _FAR_SIDEWAYS, below=2)
            if rect:
                ink = spot.of.ink if not spot.of.foe else SILVER if intent.silver else RED
                self.placed.append(Label(intent, lines, ink, rect))
            elif detail is not Detail.BRIEF:
                return False
        return True

    def _free_place(
        self, spot: Spot, size: QSizeF, taken: list[QRectF], sideways: Sequence[float], below: int
    ) -> QRectF | None:
        """The nearest to their head, and at most so many steps `below` it."""
        head, step = spot.crown, self._line * 0.75
        lowest = max(self._top, head.y() - size.height() - 8)
        rightmost = self._layout.size.width() - MARGIN - size.width()
        best = _OUT_OF_THE_WAY if spot.of.who in self._aimed_at else 0
        places = sorted(
            (abs(aside - best) * size.width() + (row if row >= 0 else -6 * row) * step * 1.3, aside, row)
            for aside in sideways
            for row in range(-2 * below, int((lowest - self._top) / step) + 1)
        )
        for _, aside, row in places:
            left = max(MARGIN, min(rightmost, head.x() + (aside * spot.of.facing - 0.5) * size.width()))
            rect = QRectF(QPointF(round(left) + 0.5, round(lowest - row * step) + 0.5), size)
            if not any(map(rect.adjusted(-3, -2, 3, 2).intersects, taken)):
                return rect
        return None

    def paint(self, painter: QPainter) -> None:
        for _, lines, ink, rect in self.placed:
            night.draw_pill(painter, rect, ink, corner=self._line * 0.67)
            line = QRectF(
                rect.left(), rect.center().y() - self._line * len(lines) / 2, rect.width(), self._line
            )
            for number, text in enumerate(lines):
                night.write(
                    painter,
                    line.translated(0, self._line * number),
                    text,
                    TEXT if number else ink,
                    self._font,
                )
