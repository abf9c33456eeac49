"""The delegate that draws a list's rows, and the view that holds them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyleOptionViewItem

from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.drawing.marks import draw_box, square
from garou_desktop.rules.character import traits
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.items.models import OFFER, Gesture, ListModel, Offer, Row
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.sheet import view

_DETAIL_SIZE, _HEADING_HEIGHT = 14, 22
_WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Places:
    """Where a row's parts are. A part that it lacks has no width."""

    tick: QRectF
    title: QRectF
    detail: QRectF
    dots: QRectF
    button: QRectF
    menu: QRectF


def _dot_count(row: Row) -> int:
    return 0 if row.dots is None else max(traits.USUAL_DOTS, min(row.dots, MAX_DOTS))


def _under_heading(rect: QRectF, row: Row) -> QRectF:
    return rect.adjusted(0, theme.px(_HEADING_HEIGHT) * bool(row.heading), 0, 0)


@lru_cache(maxsize=64)
def _button_width(caption: str, font_pixels: int) -> int:
    """`font_pixels` tells the text sizes apart in the cache."""
    needed = QFontMetrics(theme.font()).horizontalAdvance(caption) + theme.px(10)
    return max(theme.px(54), needed) if caption else 0


def places(rect: QRectF, row: Row) -> Places:
    line, top = theme.px(22), _under_heading(rect, row).top() + 2

    def ending_at(right: float, width: float) -> QRectF:
        return QRectF(right - theme.px(width), top, theme.px(width), line)

    tick = QRectF(rect.left() + 4, top, theme.px(20) * (row.ticked is not None), line)
    menu = ending_at(rect.right() - 3, 22 * row.has_menu)
    width = _button_width(row.button, theme.px(_DETAIL_SIZE))
    button = QRectF(menu.left() - width, top, width, line)
    dots = ending_at(button.left() - 2, 16 * _dot_count(row))
    title = QRectF(tick.right(), top, dots.left() - tick.right() - 6, line)
    detail = QRectF(title.bottomLeft(), QPointF(rect.right() - 4, rect.bottom() - 3))
    return Places(tick, title, detail, dots, button, menu)


@lru_cache(maxsize=1024)
def _detail_height(text: str, width: int, font_pixels: int) -> int:
    """`font_pixels` tells the text sizes apart in the cache."""
    metrics = QFontMetrics(theme.font(_DETAIL_SIZE))
    return metrics.boundingRect(QRect(0, 0, max(1, width), 0), _WRAPPED, text).height() if text else 0


def _stroke(painter: QPainter, box: QRectF, ink: str, *points: tuple[float, float]) -> None:
    painter.setPen(QPen(theme.colour(ink), 1.6))
    painter.drawPolyline([box.center() + QPointF(x, y) * theme.px(10) / 10 for x, y in points])


def _draw_button(painter: QPainter, rect: QRectF, *, enabled: bool) -> None:
    style = Qt.PenStyle.SolidLine if enabled else Qt.PenStyle.DashLine
    painter.setPen(QPen(theme.colour("outline" if enabled else "line"), 1, style))
    painter.setBrush(theme.colour("control", 255 * enabled))
    painter.drawRoundedRect(rect.adjusted(1.5, 0.5, -0.5, -0.5), 5, 5)


def _draw_heading(painter: QPainter, rect: QRectF, text: str) -> None:
    rect = rect.adjusted(4, 2, -4, 0)
    width = view.write(painter, rect, text, "gold", theme.font(_DETAIL_SIZE))
    painter.setPen(QPen(theme.colour("line"), 1))
    middle = int(rect.center().y()) + 1.5
    painter.drawLine(QPointF(rect.left() + width + 8, middle), QPointF(rect.right(), middle))


class ItemDelegate(view.RowDelegate):
    def __init__(self) -> None:
        super().__init__()
        self.current = -1
        self._offer = Offer()

    def height_at(self, row: Row, width: int) -> int:
        detail = places(QRectF(0, 0, width, 0), row).detail
        return int(detail.top()) + 3 + _detail_height(row.detail, int(detail.width()), theme.px(_DETAIL_SIZE))

    def dot_cells(self, rect: QRectF, row: Row) -> list[QRectF]:
        return view.slots(places(rect, row).dots, _dot_count(row))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._offer = index.data(OFFER)
        if index.row() == self.current:
            view.highlight(painter, _under_heading(QRectF(option.rect), index.data(Role.UserRole)))
        super().paint(painter, option, index)

    def draw(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        at = places(rect, row)
        if row.heading:
            _draw_heading(painter, QRectF(rect.topLeft(), _under_heading(rect, row).topRight()), row.heading)
        self._draw_title(painter, at.title, row)
        self._draw_marks(painter, rect, row)
        if row.button:
            enabled = self._offer.reason is None
            _draw_button(painter, at.button, enabled=enabled)
            ink = "text" if enabled else "muted"
            view.write(painter, at.button, row.button, ink, theme.font(), Qt.AlignmentFlag.AlignCenter)
        if row.has_menu:
            _draw_button(painter, at.menu, enabled=True)
            _stroke(painter, at.menu, "muted", (-3, -2), (0.5, 2), (4, -2))
        painter.setFont(theme.font(_DETAIL_SIZE))
        painter.setPen(theme.colour("muted"))
        painter.drawText(at.detail, _WRAPPED, row.detail)

    def _draw_title(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        ink, small = "muted" if row.ticked is False else "text", theme.font(_DETAIL_SIZE)
        rest = rect.adjusted(view.write(painter, rect, row.name, ink, theme.font(bold=True)) + 8, 0, 0, 0)
        if row.dots is None:
            rest.adjust(view.write(painter, rest, row.level, "gold", small) + 12, 0, 0, 0)
        reason, odds = self._offer.reason, self._offer.odds
        if QFontMetrics(small).horizontalAdvance(odds) > rest.width():
            odds = self._offer.chance
        view.write(painter, rest, reason or odds, "rage" if reason else "text", small, view.RIGHT)

    def _draw_marks(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        if row.ticked is not None:
            box = square(places(rect, row).tick.center() - QPointF(3, 0), theme.px(13))
            draw_box(painter, box, theme.colour("blood" if row.ticked else "outline"), filled=row.ticked)
            if row.ticked:
                _stroke(painter, box, "on_blood", (-3.5, 0), (-1, 3), (3.5, -3))
        view.draw_dots(painter, self.dot_cells(rect, row), row.dots or 0)

    def click(self, row: Row, rect: QRectF, event: QMouseEvent) -> Any:
        at, point = places(rect, row), event.position()
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        if at.button.contains(point):
            return Gesture.PRESS
        if at.tick.contains(point):
            return Gesture.TICK
        if row.dots is not None and at.dots.contains(point):
            return view.clicked_value(self.dot_cells(rect, row), point, row.dots)
        return None

    def key(self, row: Row, event: QKeyEvent) -> Any:
        if row is None:
            return None
        if event.key() == Qt.Key.Key_Space and row.ticked is not None:
            return Gesture.TICK
        if event.key() in view.ACTIVATING_KEYS:
            return Gesture.PRESS if row.button else None
        return None if row.dots is None else view.keyed_value(event, row.dots)


class RowsView(view.SheetView):
    """As tall as its rows, so that a page of several lists scrolls as one."""

    edit_wanted = Signal()
    removal_wanted = Signal()
    menu_wanted = Signal(object)  # the QPoint on the screen
    current_moved = Signal()

    def __init__(self, name: str, model: ListModel) -> None:
        self.delegate = ItemDelegate()
        super().__init__(name, model, self.delegate, growth=1)
        model.dataChanged.connect(self._refit)

    @property
    def row(self) -> Row | None:
        """The current one."""
        row: Row | None = self.currentIndex().data(Role.UserRole)
        return row

    def _needs(self) -> list[int]:
        return [self.delegate.height_at(row, self.width()) for row in self._rows.rows]

    def _refit(self, first: QModelIndex, last: QModelIndex, roles: list[int]) -> None:
        if not roles:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()
        super().resizeEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.delegate.current = current.row()
        super().currentChanged(current, previous)
        self.current_moved.emit()

    def _places(self) -> Places | None:
        return places(QRectF(self.visualRect(self.currentIndex())), self.row) if self.row else None

    def _ask_for_menu(self) -> None:
        if at := self._places():
            self.menu_wanted.emit(self.viewport().mapToGlobal(at.button.bottomLeft().toPoint()))

    def click_at(self, event: QMouseEvent) -> None:
        super().click_at(event)
        at = self._places()
        if at and event.button() == Qt.MouseButton.LeftButton and at.menu.contains(event.position()):
            self._ask_for_menu()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click on a button is one press, so nothing is paid for twice."""
        at, point = self._places(), event.position()
        if at and (at.title.contains(point) or at.detail.contains(point)):
            self.edit_wanted.emit()
        elif at and (at.dots.contains(point) or at.tick.contains(point)):
            super().mouseDoubleClickEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is not QContextMenuEvent.Reason.Mouse:
            self._ask_for_menu()
        elif self.row:
            self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2:
            self.edit_wanted.emit()
        elif event.key() in keyboard.REMOVING:
            self.removal_wanted.emit()
        elif event.key() == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._ask_for_menu()
        else:
            super().keyPressEvent(event)
