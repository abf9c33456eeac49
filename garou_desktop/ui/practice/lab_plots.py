"""The lab's charts. Importing this imports pyqtgraph and numpy."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QWheelEvent

from garou_desktop.core.language import tr
from garou_desktop.practice.tally import RageAt, Rate
from garou_desktop.rules.rage import MAX_RAGE
from garou_desktop.ui.kit import theme

_MOST_TICKS = 8


class _Chart(pg.PlotWidget):  # type: ignore[misc]
    """Only to look at. `_start` reads the theme, so drawing again restyles it."""

    def __init__(self, name: str) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # type: ignore[no-any-return]

    def _start(self, left: Mapping[int, str], bottom: Mapping[float, str]) -> None:
        self.plotItem.clear()
        self.setBackground(theme.colour("panel"))
        self.setMinimumSize(theme.px(110), theme.px(90))
        for side, ticks in (("left", left), ("bottom", bottom)):
            axis = self.getAxis(side)
            axis.setStyle(tickFont=theme.font(13), tickLength=0, hideOverlappingLabels=False)
            axis.setPen(theme.colour("line"))
            axis.setTextPen(theme.colour("muted"))
            axis.setTicks([list(ticks.items())])
        widest = max(map(QFontMetrics(theme.font(13)).horizontalAdvance, left.values()), default=0)
        self.getAxis("left").setWidth(widest + theme.px(12))
        self.getAxis("bottom").setHeight(theme.px(20))
        self.plotItem.layout.setContentsMargins(0, 2, theme.px(14), 0)

    def _rule(self, at: float, angle: int) -> None:
        self.addItem(pg.InfiniteLine(at, angle, pg.mkPen(theme.colour("line"))))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class RateChart(_Chart):
    """A named bar for each thing compared, with a whisker for its interval."""

    def __init__(self, name: str, ink: str) -> None:
        super().__init__(name)
        self._ink = ink

    def draw(self, rates: Mapping[str, Rate | None]) -> None:
        shares = {quarter / 4: f"{quarter / 4:.0%}" for quarter in range(5)}
        self._start({-row: name for row, name in enumerate(rates)}, shares)
        self.setRange(xRange=(0, 1.01), yRange=(0.4 - len(rates), 0.6), padding=0)
        for share in shares:
            self._rule(share, 90)
        rows = [(-row, r.value, r.low, r.high) for row, r in enumerate(rates.values()) if r]
        if rows:
            y, value, low, high = np.array(rows).T
            brush, pen = theme.colour(self._ink, 150), pg.mkPen(theme.colour("text"), width=1.5)
            self.addItem(
                pg.BarGraphItem(x0=0, width=value, y=y, height=0.62, brush=brush, pen=pg.mkPen(None))
            )
            self.addItem(
                pg.ErrorBarItem(x=value, y=y, left=value - low, right=high - value, beam=0.3, pen=pen)
            )


class BandChart(_Chart):
    """Mean Rage by turn, in a band that holds most fights."""

    def draw(self, rows: Sequence[RageAt], last_turn: int) -> None:
        levels = {level: str(level) for level in (0, MAX_RAGE // 2, MAX_RAGE)}
        step = 1 + last_turn // _MOST_TICKS
        self._start(levels, {turn: str(turn) for turn in range(0, last_turn + 1, step)})
        self.setRange(xRange=(0, last_turn), yRange=(-0.3, MAX_RAGE + 0.8), padding=0)
        for level in levels:
            self._rule(level, 0)
        self.setAccessibleDescription(
            "; ".join(
                tr(
                    "turn {turn}: mean {mean:.1f}, {low} to {high}",
                    turn=row.turn,
                    mean=row.mean,
                    low=row.low,
                    high=row.high,
                )
                for row in rows
            )
        )
        if rows:
            turn, mean, low, high = np.array([(row.turn, row.mean, row.low, row.high) for row in rows]).T
            edges = pg.PlotCurveItem(turn, low), pg.PlotCurveItem(turn, high)
            self.addItem(pg.FillBetweenItem(*edges, brush=theme.colour("rage", 60)))
            self.addItem(
                pg.PlotCurveItem(turn, mean, pen=pg.mkPen(theme.colour("rage"), width=2), antialias=True)
            )
