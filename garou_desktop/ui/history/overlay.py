"""What is drawn behind and over the graph's lines, in pixels, and only for the turns in sight."""

from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme

TOP, BOTTOM = 10.6, -0.6  # room for a line at 10 and at 0
SCENE_STRIP = 13  # pixels above the plot, where scenes are named clear of every line
LEVELS = (0, 5, 10)


@dataclass
class Overlay:
    history: RageHistory
    area: QRectF
    left: float
    right: float
    _written: list[QRectF] = field(default_factory=list)

    def x(self, turns: float) -> float:
        share = (turns - self.left) / (self.right - self.left)
        return self.area.left() + self.area.width() * min(max(share, 0), 1)

    def y(self, level: float) -> float:
        return self.area.top() + self.area.height() * (TOP - level) / (TOP - BOTTOM)

    def turns_in(self, pixels: float) -> float:
        return theme.px(pixels) * (self.right - self.left) / max(1, self.area.width())

    def levels_in(self, pixels: float) -> float:
        return pixels * (TOP - BOTTOM) / max(1, self.area.height())

    def paint_behind(self, painter: QPainter, picked: int | None) -> None:
        history, shade = self.history, theme.colour("alarm")
        for start, end, _ in history.frenzies(self.left, self.right, self.turns_in(3)):
            painter.fillRect(self._band(start, end), shade)
        if picked is not None:
            painter.fillRect(self._band(*history.edges[picked : picked + 2]), theme.colour("gold", 60))
        painter.setPen(theme.colour("line"))
        for level in LEVELS:
            painter.drawLine(QLineF(self.area.left(), self.y(level), self.area.right(), self.y(level)))
        painter.setPen(theme.colour("outline", 150))
        for step in history.within(history.scenes, max(self.left, 1), self.right, self.turns_in(24)):
            x = self.x(history.edges[step])
            painter.drawLine(QLineF(x, self.area.top() - theme.px(SCENE_STRIP - 3), x, self.y(0)))

    def paint_over(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(12))
        self._name_frenzies(painter)
        self._name_scenes(painter)
        self._mark_bestial_failures(painter)

    def _name_frenzies(self, painter: QPainter) -> None:
        for start, end, kind in self.history.frenzies(self.left, self.right, self.turns_in(12)):
            band = self._band(start, end)
            if band.width() >= theme.px(8):
                self._write(painter, words(kind.message), "rage", band.center().x(), self.y(0), -0.5, -1)

    def _name_scenes(self, painter: QPainter) -> None:
        history = self.history
        later = history.within(history.scenes, self.left + self.turns_in(1), self.right, self.turns_in(24))
        # The scene at the left edge is named last, so it gives way to one that begins just after.
        for step in (*later, history.step_at(self.left)):
            text, x = f"Scene {history.steps[step].scene}", self.x(history.edges[step]) + theme.px(4)
            self._write(painter, text, "muted", x, self.area.top(), 0, -0.9)

    def _mark_bestial_failures(self, painter: QPainter) -> None:
        history, size = self.history, theme.px(6)
        diamond = QPolygonF([QPointF(0, -size), QPointF(size, 0), QPointF(0, size), QPointF(-size, 0)])
        steps = list(history.within(history.bestial, self.left, self.right, self.turns_in(8)))
        painter.setBrush(theme.colour("gold"))
        for step in steps:
            rage = history.steps[step].rage
            x, y = self.x(history.edges[step]), self.y(rage)
            painter.setPen(QPen(theme.colour("panel"), 1))
            painter.drawPolygon(diamond.translated(x, y))
            if len(steps) * theme.px(80) < self.area.width():
                level, rise = (0, -1) if rage > 3 else (10, 0)  # at the edge that the line is not near
                self._write(painter, "Bestial", "gold", x, self.y(level), -0.5, rise)

    def _band(self, start: float, end: float) -> QRectF:
        return QRectF(self.x(start), self.y(10), max(1, self.x(end) - self.x(start)), self.y(0) - self.y(10))

    def _write(
        self, painter: QPainter, text: str, ink: str, x: float, y: float, dx: float, dy: float
    ) -> None:
        """Moved by shares of its own size, and left out where it would cover other words."""
        metrics = painter.fontMetrics()
        width, height = metrics.horizontalAdvance(text) + 2, metrics.height()
        left = min(max(x + dx * width, self.area.left()), self.area.right() - width)
        box = QRectF(left, y + dy * height, width, height)
        if not any(map(box.intersects, self._written)):
            self._written.append(box.adjusted(-6, 0, 6, 0))
            painter.setPen(theme.colour(ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
