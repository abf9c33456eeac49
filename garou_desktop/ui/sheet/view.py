"""The view and the delegate base that every block of the sheet shares."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QFrame,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from garou_desktop.core.spelling import one_line
from garou_desktop.core.terms import Damage
from garou_desktop.drawing.marks import draw_box, draw_dot, draw_wound, square
from garou_desktop.ui.binding.cells import Index, Role, RowsModel, RowsView
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import by_finger, scrollers_of
from garou_desktop.ui.kit.widgets import is_restyle

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_STEPS = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Equal: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Minus: -1,
}
ROW_TEXT = 15  # pixels
ACTIVATING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


def slots(rect: QRectF, count: int) -> list[QRectF]:
    """A strip cut into equal parts, one for each dot or box."""
    width = rect.width() / max(1, count)
    return [QRectF(rect.left() + width * n, rect.top(), width, rect.height()) for n in range(count)]


def clicked_value(cells: list[QRectF], point: QPointF, value: int) -> int | None:
    """Fills up to the cell clicked, or empties it if it is the highest filled."""
    for number, cell in enumerate(cells, 1):
        if cell.left() <= point.x() < cell.right():
            return number - 1 if number == value else number
    return None


def keyed_value(event: QKeyEvent, value: int) -> int | None:
    if Qt.Key(event.key()) in _STEPS:
        return value + _STEPS[Qt.Key(event.key())]
    return int(event.text()) if event.text().isdecimal() else None


def write(
    painter: QPainter, rect: QRectF, text: str, ink: str, font: QFont, align: Qt.AlignmentFlag = LEFT
) -> int:
    """Draws one line, cut short if need be, and returns its width."""
    painter.setFont(font)
    painter.setPen(theme.colour(ink))
    text = painter.fontMetrics().elidedText(one_line(text), Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)
    return painter.fontMetrics().horizontalAdvance(text)


def write_snugly(
    painter: QPainter, rect: QRectF, text: str, ink: str, size: int, *, bold: bool = False
) -> int:
    """As `write`, in slightly smaller letters if that saves cutting it short."""
    fonts = [theme.font(size - less, bold=bold) for less in range(3)]
    fitting = (font for font in fonts if QFontMetrics(font).horizontalAdvance(text) < int(rect.width()))
    return write(painter, rect, text, ink, next(fitting, fonts[0]))


def highlight(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("chosen"))
    painter.drawRoundedRect(rect, 4, 4)


def draw_dots(
    painter: QPainter, cells: list[QRectF], value: int, ink: str = "text", share: float = 0.72
) -> list[QRectF]:
    """A dot in each cell, taking this `share` of its width. Returns where they are."""
    dots = [square(cell.center(), cell.width() * share) for cell in cells]
    for number, dot in enumerate(dots[: write_excess(painter, cells, value, ink)]):
        draw_dot(painter, dot, theme.colour(ink if number < value else "outline"), filled=number < value)
    return dots


def write_excess(painter: QPainter, cells: list[QRectF], value: int, ink: str) -> int:
    """A value with too few cells is written as a number over the last. Returns how many are left for dots."""
    if not cells or value <= len(cells):
        return len(cells)
    strip = cells[0].united(cells[-1])
    width = write(painter, strip, str(value), ink, theme.font(14, bold=True), RIGHT)
    return len([cell for cell in cells if cell.right() <= strip.right() - width])


def draw_health_box(painter: QPainter, box: QRectF, mark: Damage | None, line: float = 1.5) -> None:
    draw_box(painter, box, theme.colour("outline"), filled=False)
    if mark:
        draw_wound(painter, box, theme.colour("rage" if mark is Damage.AGGRAVATED else "text"), mark, line)


def mark_for_sale(painter: QPainter, dot: QRectF) -> None:
    """Rings an empty dot, and puts a plus in it."""
    centre, arm = dot.center(), dot.width() * 0.26
    painter.setPen(QPen(theme.colour("gold"), 1.3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(dot)
    for step in (QPointF(arm, 0), QPointF(0, arm)):
        painter.drawLine(centre - step, centre + step)


class RowDelegate(QStyledItemDelegate):
    """Paints a row from its record, and turns clicks and keys into `setData`."""

    def draw(self, painter: QPainter, rect: QRectF, row: Any) -> None:
        raise NotImplementedError

    def click(self, row: Any, rect: QRectF, event: QMouseEvent) -> Any:
        """The value that a click asks for, or None."""

    def key(self, row: Any, event: QKeyEvent) -> Any:
        """The value that a key asks for, or None."""

    def height(self, row: Any) -> int:
        return 19

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter, QRectF(option.rect), index.data(Role.UserRole))
        view = option.widget
        if isinstance(view, SheetView) and view.shows_focus_on(index):
            painter.setPen(QPen(theme.colour("text"), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.restore()

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        row, value = index.data(Role.UserRole), None
        if isinstance(event, QKeyEvent):
            value = self.key(row, event)
        elif isinstance(event, QMouseEvent):
            value = self.click(row, QRectF(option.rect), event)
        if value is not None:
            model.setData(index, value)
        return value is not None


class SheetView(RowsView):
    """Shows every row, sharing out its height among them up to `growth` times what they need."""

    def __init__(self, name: str, model: RowsModel[Any], delegate: RowDelegate, growth: float = 1.5) -> None:
        super().__init__(model.session)
        self._rows, self._delegate, self._growth = model, delegate, growth
        self._heights: list[int] = []
        self._touched: QPointF | None = None  # where a finger is down, until it moves away
        model.setParent(self)
        delegate.setParent(self)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setItemDelegate(delegate)
        self.setModel(model)
        model.rowsInserted.connect(self._fit)
        model.rowsRemoved.connect(self._fit)
        self._fit()

    def _needs(self) -> list[int]:
        return [theme.px(self._delegate.height(row)) for row in self._rows.rows]

    def _fit(self) -> None:
        self._heights = self._needs()
        self.setMinimumHeight(sum(self._heights))
        self.setMaximumHeight(int(sum(self._heights) * self._growth))
        self._share_height()

    def _share_height(self) -> None:
        scale = max(1.0, self.height() / max(1, sum(self._heights)))
        for number, need in enumerate(self._heights):
            self.setRowHeight(number, int(need * scale))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(190), self.minimumHeight())

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(152), self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.model():
            self._fit()
        super().changeEvent(event)

    def _offer(self, event: QEvent, index: Index) -> bool:
        option = QStyleOptionViewItem()
        option.rect = self.visualRect(index)
        return index.isValid() and self._delegate.editorEvent(event, self.model(), option, index)

    def click_at(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self.setProperty("keyboard", False)
        self.setCurrentIndex(index)
        self._offer(event, index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A finger may be about to scroll the page, so its click counts only when it lifts."""
        if by_finger(event):
            self._touched = event.globalPosition()
            event.ignore()
        else:
            self.click_at(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not by_finger(event):
            super().mouseMoveEvent(event)
            return
        reach = QApplication.startDragDistance()
        if self._touched is not None and (event.globalPosition() - self._touched).manhattanLength() > reach:
            self._touched = None
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        tapped, self._touched = self._touched is not None, None
        if tapped:
            self.click_at(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks are two clicks."""
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._show_focus()
        editing = self.state() is QAbstractItemView.State.EditingState  # an editor passes its Enter on
        if editing or not self._offer(event, self.currentIndex()):
            super().keyPressEvent(event)
            self.reveal()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._show_focus()  # the Tab that brought the focus here
        super().keyReleaseEvent(event)

    def reveal(self) -> None:
        """Scrolls the page to the current row."""
        area, rect = next(scrollers_of(self), None), self.visualRect(self.currentIndex())
        if area and (content := area.widget()):
            middle = self.mapTo(content, rect.center())
            area.ensureVisible(middle.x(), middle.y(), 0, rect.height())

    def shows_focus_on(self, index: Index) -> bool:
        return self.hasFocus() and bool(self.property("keyboard")) and index == self.currentIndex()

    def _show_focus(self) -> None:
        self.setProperty("keyboard", True)
        self.viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Digits set values here, so typing doesn't jump between rows."""
