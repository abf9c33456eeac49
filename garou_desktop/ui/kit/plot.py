"""What the plots share. Importing this imports pyqtgraph and numpy."""

from collections.abc import Iterable

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QMargins, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsView

from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import delete_with, is_restyle


class BarePlot(pg.PlotWidget):  # type: ignore[misc]
    """pyqtgraph draws only the curves. A subclass paints its own numbers and marks, in less room."""

    _ready = False  # Qt sends events while the base class is still being built

    def __init__(self, name: str, margins: QMargins) -> None:
        """The margins are around `area`, at the usual text size."""
        super().__init__(background=None, enableMenu=False)
        delete_with(self, self.plotItem.ctrlMenu)  # pyqtgraph makes it all the same
        self._margins = margins
        self.hideButtons()
        self.plotItem.vb.disableAutoRange()
        for side in ("left", "bottom"):
            self.hideAxis(side)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setAccessibleName(name)

    def start_drawing(self, curves: Iterable[pg.PlotCurveItem]) -> None:
        """The last step of a subclass's constructor."""
        for curve in curves:
            curve.setSegmentedLineMode("off")
            self.addItem(curve)
        self.plotItem.vb.sigResized.connect(self._draw)
        self._ready = True
        self._restyle()

    def area(self) -> QRectF:
        """Where the curves go."""
        area: QRectF = self.plotItem.vb.mapRectToScene(self.plotItem.vb.rect())
        return area.adjusted(0, theme.px(self._margins.top()), 0, -theme.px(self._margins.bottom()))

    def show_range(self, across: tuple[float, float], highest: float) -> None:
        """Fills `area` with this stretch, from 0 up to `highest`."""
        pixel = highest / max(1, self.area().height())
        above, below = theme.px(self._margins.top()), theme.px(self._margins.bottom())
        self.plotItem.vb.setRange(xRange=across, yRange=(-below * pixel, highest + above * pixel), padding=0)
        self.scene().prepareForPaint()  # left until the paint, a new range would ask for a second one
        self.viewport().update()

    def _draw(self) -> None:
        """Gives the curves their points and pens, and calls `show_range`."""
        raise NotImplementedError

    def _paint_over(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _restyle(self) -> None:
        self.setBackground(theme.colour("panel"))
        left, right = theme.px(self._margins.left()), theme.px(self._margins.right())
        self.plotItem.layout.setContentsMargins(left, 0, right, 0)
        self._draw()

    def viewportEvent(self, event: QEvent) -> bool:
        # The scene has no tooltip of its own, and would hide the one that a subclass shows.
        return event.type() == QEvent.Type.ToolTip or bool(super().viewportEvent(event))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._ready and is_restyle(event):
            self._restyle()

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        if self.hasFocus():
            painter.setPen(theme.colour("outline"))
            painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))
        self._paint_over(painter)
        painter.restore()
