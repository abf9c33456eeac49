"""What is drawn behind and over the graph's lines, in pixels, and only for the turns in sight."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.history.series import SERIES
from garou_desktop.ui.kit import theme

# Pixels around the levels: for their numbers, for a mark at the top, and for the names of scenes and turns.
LEFT, ABOVE, RIGHT, BELOW = 22, 5, 4, 15
_LINE = 13  # of text


@dataclass
class Overlay:
    history: RageHistory
    area: QRectF  # from the highest level down to 0
    left: float
    right: float
    highest: int
    _written: list[QRectF] = field(default_factory=list)

    def x(self, turns: float) -> float:
        share = (turns - self.left) / (self.right - self.left)
        return self.area.left() + self.area.width() * min(max(share, 0), 1)

    def y(self, level: float) -> float:
        return self.area.bottom() - self.area.height() * level / self.highest

    def turns_in(self, pixels: float) -> float:
        return theme.px(pixels) * (self.right - self.left) / max(1, self.area.width())

    def levels(self) -> range:
        """Those that are ruled and numbered: as many as there is room for."""
        room = self.area.height() / self.highest / theme.px(_LINE + 3)
        return range(0, self.highest + 1, next((each for each in (1, 2, 5) if each * room >= 1), 10))

    def paint_behind(self, painter: QPainter, picked: int | None) -> None:
        history, shade = self.history, theme.colour("alarm")
        for start, end, _ in history.frenzies(self.left, self.right, self.turns_in(3)):
            painter.fillRect(self._band(start, end), shade)
        if picked is not None:
            painter.fillRect(self._band(*history.edges[picked : picked + 2]), theme.colour("gold", 60))
        painter.setPen(theme.colour("line"))
        for level in self.levels():
            painter.drawLine(QLineF(self.area.left(), self.y(level), self.area.right(), self.y(level)))
        painter.setPen(theme.colour("outline", 150))
        for step in history.within(history.scenes, max(self.left, 1), self.right, self.turns_in(24)):
            x = self.x(history.edges[step])
            painter.drawLine(QLineF(x, self.area.top(), x, self.y(0) + theme.px(BELOW - 2)))

    def paint_over(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(12))
        self._number_levels(painter)
        self._name_scenes(painter)
        self._number_turns(painter)
        self._name_frenzies(painter)
        self._mark_bestial_failures(painter)

    def _number_levels(self, painter: QPainter) -> None:
        painter.setPen(theme.colour("muted"))
        for level in self.levels():
            box = QRectF(
                0, self.y(level) - theme.px(_LINE), self.area.left() - theme.px(5), theme.px(2 * _LINE)
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(level))

    def _name_scenes(self, painter: QPainter) -> None:
        history = self.history
        later = history.within(history.scenes, self.left + self.turns_in(1), self.right, self.turns_in(24))
        # The scene at the left edge is named last, so it gives way to one that begins just after.
        for step in (*later, history.step_at(self.left)):
            text = sentence("scene_alone", scene=history.steps[step].scene)
            x = self.x(history.edges[step]) + theme.px(4) + painter.fontMetrics().horizontalAdvance(text) / 2
            self._write(painter, text, "text", x, self._under())

    def _number_turns(self, painter: QPainter) -> None:
        """By their number in the scene, whose name stands for the first."""
        history, stride = self.history, max(1, math.ceil(self.turns_in(30)))
        for turn in range(int(self.left) // stride * stride, len(history.turns), stride):
            if turn + 0.5 > self.right:
                break
            if turn + 0.5 > self.left and (number := history.steps[history.turns[turn]].turn) > 1:
                self._write(painter, str(number), "muted", self.x(turn + 0.5), self._under())

    def _name_frenzies(self, painter: QPainter) -> None:
        for start, end, kind in self.history.frenzies(self.left, self.right, self.turns_in(12)):
            if self._band(start, end).width() >= theme.px(8):
                middle = (max(start, self.left) + min(end, self.right)) / 2
                self._write(
                    painter, words(kind.message), "rage", self.x(middle), self._clear_of_lines(middle)
                )

    def _mark_bestial_failures(self, painter: QPainter) -> None:
        history, size = self.history, theme.px(6)
        diamond = QPolygonF([QPointF(0, -size), QPointF(size, 0), QPointF(0, size), QPointF(-size, 0)])
        steps = list(history.within(history.bestial, self.left, self.right, self.turns_in(8)))
        painter.setBrush(theme.colour("gold"))
        for step in steps:
            at = history.edges[step]
            painter.setPen(QPen(theme.colour("panel"), 1))
            painter.drawPolygon(diamond.translated(self.x(at), self.y(history.steps[step].rage)))
            if len(steps) * theme.px(80) < self.area.width():
                self._write(painter, words(RedResult.BESTIAL), "gold", self.x(at), self._clear_of_lines(at))

    def _under(self) -> float:
        return self.area.bottom() + theme.px(BELOW + 1) / 2

    def _clear_of_lines(self, turns: float) -> float:
        """The y for a word: low in the plot if it fits under the lines there, or else in their widest gap."""
        history, reach, line = self.history, self.turns_in(24), theme.px(_LINE + 3)
        first, last = history.step_at(turns - reach), history.step_at(turns + reach)
        near = history.steps[first : last + 1 : 1 + (last - first) // 8]
        levels = {0, self.highest, *(getattr(step, each.field) for step in near for each in SERIES)}
        gaps = list(pairwise(map(self.y, sorted(levels))))
        if gaps[0][0] - gaps[0][1] >= line:
            return gaps[0][0] - line / 2
        return sum(max(gaps, key=lambda gap: gap[0] - gap[1])) / 2

    def _band(self, start: float, end: float) -> QRectF:
        return QRectF(self.x(start), self.area.top(), max(1, self.x(end) - self.x(start)), self.area.height())

    def _write(self, painter: QPainter, text: str, ink: str, x: float, y: float) -> None:
        """Centred on a point, and left out where it would cover other words."""
        width, height = painter.fontMetrics().horizontalAdvance(text) + 2, theme.px(_LINE)
        left = min(max(x - width / 2, self.area.left()), self.area.right() - width)
        box = QRectF(left, y - height / 2, width, height)
        if not any(map(box.intersects, self._written)):
            self._written.append(box.adjusted(-6, 0, 6, 0))
            painter.setPen(theme.colour(ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
