"""What keeps everything in reach on a small screen or with large text."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget


def by_finger(event: QMouseEvent) -> bool:
    """Qt turns a touch into the events of a mouse."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class _Area(QScrollArea):
    """A finger drags it, from wherever the press is not taken."""

    _finger: QPointF | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finger = event.globalPosition() if by_finger(event) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._finger is not None and by_finger(event):
            moved, self._finger = (event.globalPosition() - self._finger).toPoint(), event.globalPosition()
            for bar, by in ((self.horizontalScrollBar(), moved.x()), (self.verticalScrollBar(), moved.y())):
                bar.setValue(bar.value() - by)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finger = None


def scrolling(content: QWidget) -> QScrollArea:
    area = _Area()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    content.setObjectName("scrolled")
    area.setWidget(content)
    return area


def scrollers_of(widget: QWidget) -> Iterator[QScrollArea]:
    """The scrolling areas that hold it, the nearest first."""
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            yield parent
        parent = parent.parentWidget()


class Folding(QWidget):
    """Holds a row, which becomes a column where it would otherwise have to be scrolled sideways."""

    def set_row(self, row: QBoxLayout) -> None:
        self._row = row
        row.setSizeConstraints(QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize)
        self.setLayout(row)

    def _least_widths(self) -> list[int]:
        items = map(self._row.itemAt, range(self._row.count()))
        return [item.minimumSize().width() for item in items if item]

    def _margins(self) -> int:
        return self._row.contentsMargins().left() + self._row.contentsMargins().right()

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths()) + self._margins(), self._row.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = self._least_widths()
        needed = sum(widths) + self._row.spacing() * (len(widths) - 1) + self._margins()
        ways = QBoxLayout.Direction
        self._row.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)
