"""The plot of Rage by turn. Importing this imports pyqtgraph and numpy."""

import math
from bisect import bisect_left

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr
from garou_desktop.rules.character.tracks import MAX_PERMANENT
from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.text import log
from garou_desktop.ui.history.overlay import ABOVE, BELOW, LEFT, RIGHT, Overlay
from garou_desktop.ui.history.series import SERIES
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.plot import BarePlot
from garou_desktop.ui.kit.widgets import tip

LATEST_TURNS = 15
_CROWDED = 300  # steps in sight
_KEYS = marked(
    "Left and Right go through the changes, Enter finds one in the log, "
    "plus and minus zoom, Home goes to the start and End to now."
)
Numbers = NDArray[np.float64]
_ENTRIES_AT_A_TIME = 10_000  # a long history is read between events


def _outline(edges: Numbers, values: Numbers, columns: int) -> tuple[Numbers, Numbers]:
    """The corners of a line of steps. With more steps than columns, each column keeps its extremes."""
    if len(values) <= columns:
        return np.repeat(edges, 2)[1:-1], np.repeat(values, 2)
    starts = np.unique(np.searchsorted(edges, np.linspace(edges[0], edges[-2], columns)))
    lasts = values[np.append(starts[1:], len(values)) - 1]
    low, high = np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)
    x, ends = edges[starts], np.append(edges[starts[1:]], edges[-1])
    return np.column_stack((x, x, x, ends)).ravel(), np.column_stack((low, high, lasts, lasts)).ravel()


class RagePlot(BarePlot):
    """Draws whatever it is given by `follow` or `show_entries`."""

    entry_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Rage graph"), QMargins(LEFT, ABOVE, RIGHT, BELOW))
        self._journal: Journal | None = None
        self._shown = 0  # how many of its entries
        self._least_turns = LATEST_TURNS  # in the whole width
        self._highest = MAX_PERMANENT
        self.history = RageHistory()
        self.span = (0.0, float(LATEST_TURNS))
        self.picked: int | None = None  # the step under the mouse, or reached by keys
        self._following = True
        self._whole = False
        self._press: tuple[float, float] | None = None  # the mouse's x, and the left of the span
        self._dragged = False
        self._values: Numbers = np.empty((len(SERIES), 0))
        self._edges: Numbers = np.empty(0)
        self.curves = [pg.PlotCurveItem(skipFiniteCheck=True) for _ in SERIES]
        self.setEnabled(False)  # until it has something to show
        self.start_drawing(self.curves)

    def follow(self, journal: Journal, shown: int) -> None:
        """Keep up with play: the first `shown` entries of a journal, with the latest turns in sight."""
        if journal is not self._journal:
            self.span, self._following, self._whole = (0, LATEST_TURNS), True, False
        self._journal, self._shown = journal, shown
        self._read()

    def show_entries(self, journal: Journal, start: int, end: int) -> None:
        """A stretch of the past, from the entry `start` up to `end`, across the whole width."""
        self._journal, self._shown, self.history = journal, end, RageHistory(start)
        self.picked, self._whole, self._least_turns = None, True, 1
        self._read()

    def show_now(self) -> None:
        self._show(math.inf, LATEST_TURNS)

    def show_all(self) -> None:
        self._show(0, math.inf)

    def cause(self, step: int) -> str:
        """The turn of a step, its values and the entry that brought it about."""
        history, at = self.history, self.history.steps[step]
        told = [
            log.period(history.journal.states[at.after].table),
            ", ".join(tr(each.name) + f" {getattr(at, each.field)}" for each in SERIES),
        ]
        if at.after > history.since:
            entry, before = history.journal.entries[at.after - 1], history.journal.states[at.after - 1]
            told += [line.text for line in log.lines(entry, before)]
        return "\n".join(told)

    def overlay(self) -> Overlay:
        return Overlay(self.history, self.area(), *self.span, self._highest)

    def _read(self) -> None:
        history, journal = self.history, self._journal
        if journal is None:
            return
        wanted = min(self._shown, len(journal.entries))  # it may have lost some between two readings
        shown = min(wanted, max(history.since, history.journal.cursor) + _ENTRIES_AT_A_TIME)
        if shown < wanted:
            QTimer.singleShot(1, self, self._read)
        first = history.follow(journal, shown)
        if first is None:
            return
        self.setEnabled(True)
        fresh = [[getattr(step, each.field) for step in history.steps[first:]] for each in SERIES]
        self._values = np.concatenate((self._values[:, :first], fresh), axis=1)
        self._edges = np.concatenate((self._edges[:first], history.edges[first:]))
        self._pick(None)
        self._describe()
        left, right = self.span
        if self._whole:
            self.show_all()
        else:
            self._show(math.inf if self._following else left, right - left)

    def _show(self, left: float, width: float) -> None:
        turns = len(self.history.turns)
        self._whole = width > max(turns, self._least_turns)
        width = min(max(width, 1), max(turns, self._least_turns))
        latest = max(0, turns - width)
        self._following = left >= latest - 1e-6
        left = min(max(left, 0), latest)
        self.span = (left, left + width)
        self._draw()

    def _zoom(self, factor: float, about: float) -> None:
        left, right = self.span
        factor = max(factor, 1 / (right - left))
        self._show(about - (about - left) * factor, (right - left) * factor)

    def _draw(self) -> None:
        history, (left, right) = self.history, self.span
        if not history.steps:
            return
        first, end = history.step_at(left), history.step_at(right) + 1
        edges = np.clip(self._edges[first : end + 1], left - 1, right + 1)
        columns = max(_CROWDED, int(self.area().width()) // 2)
        for curve, series, values in zip(self.curves, SERIES, self._values, strict=True):
            curve.setData(*_outline(edges, values[first:end], columns), skipFiniteCheck=True)
            curve.setPen(series.pen(crowded=end - first > _CROWDED))
        self._highest = max(MAX_PERMANENT, int(self._values[:, first:end].max()))
        self.show_range(self.span, self._highest)

    def _describe(self) -> None:
        step = len(self.history.steps) - 1 if self.picked is None else self.picked
        self.setAccessibleDescription(self.cause(step) + "\n" + tr(_KEYS))

    def _turns_at(self, pixel: float) -> float:
        area, (left, right) = self.overlay().area, self.span
        return left + (right - left) * (pixel - area.left()) / max(1, area.width())

    def _step_under(self, point: QPointF) -> int | None:
        """A Bestial Failure's mark straddles the start of its step, and all of it counts."""
        history, overlay, x = self.history, self.overlay(), self._turns_at(point.x())
        reach = overlay.turns_in(6)
        for step in history.within(history.bestial, x - reach, x + reach, reach / 6):
            if abs(overlay.y(history.steps[step].rage) - point.y()) <= theme.px(6):
                return step
        return history.step_at(x) if self.span[0] <= x < history.edges[-1] else None

    def _pick(self, step: int | None) -> None:
        if step == self.picked:
            return
        self.picked = step
        self._describe()
        self.viewport().update()
        if step is None:
            QToolTip.hideText()
        else:
            corner = QPoint(round(self.overlay().x(self.history.edges[step + 1])), self.height() // 2)
            QToolTip.showText(self.mapToGlobal(corner), tip(self.cause(step)), self)

    def _go_to(self, step: int) -> None:
        step = min(max(step, 0), len(self.history.steps) - 1)
        (left, right), (start, end) = self.span, self.history.edges[step : step + 2]
        self._show(min(max(left, end - (right - left)), start), right - left)
        self._pick(step)

    def _choose(self, step: int | None) -> None:
        if step is not None and (after := self.history.steps[step].after) > self.history.since:
            self.entry_chosen.emit(after - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        (left, right), edges = self.span, self.history.edges
        last_in_sight = min(bisect_left(edges, right), len(edges) - 1) - 1
        step = last_in_sight if self.picked is None else self.picked
        match event.key():
            case Qt.Key.Key_Left:
                self._go_to(step - (self.picked is not None))
            case Qt.Key.Key_Right:
                self._go_to(step + 1)
            case Qt.Key.Key_Home:
                self._go_to(0)
            case Qt.Key.Key_End:
                self._go_to(len(edges))
            case Qt.Key.Key_PageUp:
                self._go_to(self.history.step_at(left - (right - left)))
            case Qt.Key.Key_PageDown:
                self._go_to(self.history.step_at(right + (right - left)))
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self._zoom(1 / 1.5, edges[step + 1])
            case Qt.Key.Key_Minus:
                self._zoom(1.5, edges[step + 1])
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self._choose(step)
            case _:
                event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._dragged = (event.position().x(), self.span[0]), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            self._pick(self._step_under(event.position()))
            return
        (start, left), x = self._press, event.position().x()
        self._dragged |= abs(x - start) >= QApplication.startDragDistance()
        if self._dragged:
            self._pick(None)
            self._show(left + self._turns_at(start) - self._turns_at(x), self.span[1] - self.span[0])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press and not self._dragged:
            self._choose(self._step_under(event.position()))
        self._press = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned, (left, right) = event.angleDelta(), self.span
        if abs(turned.x()) > abs(turned.y()):
            self._show(left - (right - left) * turned.x() / 1200, right - left)
        else:
            self._zoom(0.8 ** (turned.y() / 120), self._turns_at(event.position().x()))

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._pick(None)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        super().drawBackground(painter, rect)
        if self.history.steps:
            self.overlay().paint_behind(painter, self.picked)

    def _paint_over(self, painter: QPainter) -> None:
        if self.history.steps:
            self.overlay().paint_over(painter)
