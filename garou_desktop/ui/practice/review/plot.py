"""The plot of Rage and the chance to win. Importing this imports pyqtgraph and numpy."""

import pyqtgraph as pg
from PySide6.QtCore import QMargins, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip

from garou_desktop.core.language import tr
from garou_desktop.rules.rage.protocol import MAX_RAGE
from garou_desktop.text.review import choice_in_full
from garou_desktop.ui.history.series import CHANCE, THIN_RAGE
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.plot import BarePlot
from garou_desktop.ui.kit.widgets import announce, tip
from garou_desktop.ui.practice.review.course import Point, Spot
from garou_desktop.ui.practice.review.overlay import ABOVE, BELOW, LEFT, RIGHT, Overlay, Picture

_REACH = 12  # pixels from a choice's point within which the mouse is on it


class OddsPlot(BarePlot):
    """Draws the `Picture` that it is given. Choices go by the cursor at which they were open."""

    choice_picked = Signal(int)
    choice_activated = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Graph of Rage and the odds"), QMargins(LEFT, ABOVE, RIGHT, BELOW))
        self.picture = Picture()
        self.picked: int | None = None
        self.rage_curve, self.chance_curve = (pg.PlotCurveItem(antialias=each) for each in (False, True))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.start_drawing((self.rage_curve, self.chance_curve))

    def show_picture(self, picture: Picture) -> None:
        self.picture = picture
        self._draw()

    def mark(self, cursor: int | None) -> None:
        self.picked = cursor
        self.viewport().update()

    def overlay(self) -> Overlay:
        return Overlay(self.picture, self.area())

    def _draw(self) -> None:
        rage: list[Point] = [(x, min(level / MAX_RAGE, 1)) for x, level in self.picture.rage]
        for curve, line in ((self.rage_curve, rage), (self.chance_curve, self.picture.chance)):
            curve.setData([x for x, _ in line], [y for _, y in line])
        self.rage_curve.setPen(THIN_RAGE.pen())
        self.chance_curve.setPen(CHANCE.pen())
        self.show_range((0, self.picture.turns), 1)

    def _spot_under(self, point: QPointF) -> Spot | None:
        overlay = self.overlay()

        def distance(spot: Spot) -> float:
            return (overlay.point(spot) - point).manhattanLength()

        nearest = min(
            (spot for spot in self.picture.spots if spot.chance is not None), key=distance, default=None
        )
        return nearest if nearest and distance(nearest) <= theme.px(_REACH) else None

    def _pick(self, spot: Spot) -> None:
        self.mark(spot.judged.cursor)
        self.choice_picked.emit(spot.judged.cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        spots = self.picture.spots
        at = next((n for n, spot in enumerate(spots) if spot.judged.cursor == self.picked), len(spots))
        places: dict[int, int] = {
            Qt.Key.Key_Left: at - 1,
            Qt.Key.Key_Right: at + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(spots),
        }
        if spots and event.key() in places:
            spot = spots[min(max(places[event.key()], 0), len(spots) - 1)]
            self._pick(spot)
            told = choice_in_full(spot.judged)
            QToolTip.showText(self.mapToGlobal(self.overlay().point(spot).toPoint()), tip(told), self)
            announce(self, told)
        elif at < len(spots) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choice_activated.emit(self.picked)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if spot := self._spot_under(event.position()):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            QToolTip.showText(event.globalPosition().toPoint(), tip(choice_in_full(spot.judged)), self)
        else:
            self.viewport().unsetCursor()
            QToolTip.hideText()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._spot_under(event.position())):
            self._pick(spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """pyqtgraph's own looks for the press, which it never saw."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._spot_under(event.position())):
            self._pick(spot)
            self.choice_activated.emit(spot.judged.cursor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The whole fight is always in sight, so there is nothing to zoom."""
        event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QToolTip.hideText()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        super().drawBackground(painter, rect)
        self.overlay().paint_behind(painter, self.picked)

    def _paint_over(self, painter: QPainter) -> None:
        self.overlay().paint_over(painter, self.picked)
