"""A list of fights to choose from, each with its picture, its chance and its record."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.core.state import State
from garou_desktop.text import puzzles as told
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.practice.picking.rows import Row
from garou_desktop.ui.practice.picking.vignette import draw_vignette
from garou_desktop.ui.sheet.view import RIGHT, highlight, write

_LOWEST, _HIGHEST, _LINE, _HEADING = 42, 104, 19, 26
_ROOMY = 640  # a narrower row has no picture, and narrower columns
_NARROW_COLUMN = 130
_INKS = {"easy": "gnosis", "fair": "gnosis", "hard": "gold", "grim": "rage", "deadly": "rage"}


class RowList(QListWidget):
    """Its rows share its height. `scene` gives the position that a row's picture shows."""

    view_moved = Signal()

    def __init__(
        self,
        name: str,
        scene: Callable[[int], State | None],
        columns: tuple[int, int],
        *,
        foes_only: bool = False,
        tallest: int = _HIGHEST,
    ) -> None:
        super().__init__()
        self.foes_only, self._tallest = foes_only, tallest
        self.rows: list[Row] = []
        self.scene, self.columns = scene, columns  # the widths of the chance and the record
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painting(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().valueChanged.connect(self.view_moved)
        self.verticalScrollBar().rangeChanged.connect(self.view_moved)

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Only those that differ are painted again."""
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        before, self.rows = self.rows, list(rows)
        if len(before) != len(rows):
            self.scheduleDelayedItemsLayout()
        for number, each in enumerate(rows):
            if number < len(before) and before[number] == each:
                continue
            item = self.item(number) or QListWidgetItem(self)
            chance = told.chance_sentence(each.chance) if each.chance else each.terms
            item.setText(each.spoken)
            item.setData(Role.AccessibleDescriptionRole, chance)
            item.setToolTip(tip(f"{each.spoken}\n{chance}".strip()))
        if self.currentRow() < 0:
            self.setCurrentRow(0)

    def in_view(self) -> list[int]:
        shown = self.viewport().rect()
        return [n for n in range(self.count()) if self.visualItemRect(self.item(n)).intersects(shown)]

    def heading_height(self, number: int) -> int:
        """0 unless the row is the first of a group."""
        group = self.rows[number].group
        return theme.px(_HEADING) if group and (not number or self.rows[number - 1].group != group) else 0

    def row_height(self) -> int:
        share = self.maximumViewportSize().height() // max(1, self.count())
        return max(theme.px(_LOWEST), min(theme.px(self._tallest), share))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()


def _lines(rect: QRectF) -> tuple[QRectF, QRectF]:
    first = QRectF(rect.left(), rect.center().y() - theme.px(_LINE), rect.width(), theme.px(_LINE))
    return first, first.translated(0, first.height())


def _cut_from_right(rect: QRectF, width: int) -> QRectF:
    cut = QRectF(rect.right() - theme.px(width), rect.top(), theme.px(width), rect.height())
    rect.setRight(cut.left() - theme.px(18))
    return cut


def _draw_chance(painter: QPainter, rect: QRectF, row: Row) -> None:
    if not row.chance:
        write(painter, rect, row.terms, "muted", theme.font(14))
        return
    first, second = _lines(rect.translated(0, 2))
    ink = _INKS[told.grade(row.chance)]
    write(painter, first, row.grade, ink, theme.heading(14))
    write(painter, first, told.chance_text(row.chance), "text", theme.font(15), RIGHT)
    bar = QRectF(second.left(), second.top() + theme.px(4), second.width(), theme.px(6))
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, share in (("line", 1.0), (ink, row.chance.value)):
        painter.setBrush(theme.colour(colour))
        painter.drawRoundedRect(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), 3, 3)


def _draw_record(painter: QPainter, rect: QRectF, row: Row) -> None:
    first, second = _lines(rect) if row.best else (rect, rect)
    if row.done:
        unit, start = theme.px(4), QPointF(first.left(), first.center().y())
        painter.setPen(QPen(theme.colour("gnosis"), theme.px(2), c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline([start + QPointF(x, y) * unit for x, y in ((0, 0), (1, 1), (3, -1.2))])
    indent = (theme.px(19), 0, 0, 0)
    write(painter, first.adjusted(*indent), row.record, "text" if row.done else "muted", theme.font(14))
    write(painter, second.adjusted(*indent), row.best, "muted", theme.font(14))


def _draw_heading(painter: QPainter, rect: QRectF, text: str) -> None:
    rect = rect.adjusted(theme.px(4), 0, -theme.px(6), 0)
    width = write(painter, rect, text, "gold", theme.heading(14))
    painter.setPen(theme.colour("line"))
    middle = rect.center().y()
    painter.drawLine(QPointF(rect.left() + width + theme.px(8), middle), QPointF(rect.right(), middle))


class _Painting(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.row_height() + self._view.heading_height(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, QRectF(option.rect).adjusted(1, 1, -1, -1)
        row = view.rows[index.row()]
        painter.save()
        painter.fillRect(option.rect, theme.colour("panel"))
        if height := view.heading_height(index.row()):
            _draw_heading(painter, QRectF(rect.left(), rect.top(), rect.width(), height), row.group)
            rect.setTop(rect.top() + height)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            highlight(painter, rect)
            painter.setPen(theme.colour("text" if option.state & QStyle.StateFlag.State_HasFocus else "gold"))
            painter.drawRoundedRect(rect, 4, 4)
        roomy = rect.width() >= theme.px(_ROOMY)
        chance, record = (each if roomy else min(each, _NARROW_COLUMN) for each in view.columns)
        if roomy and (scene := view.scene(index.row())):
            picture = rect.adjusted(2, 2, 0, -2)
            picture.setWidth(picture.height() * 2.5)
            draw_vignette(painter, picture.toRect(), scene, foes_only=view.foes_only)
            rect.setLeft(picture.right())
        rect.adjust(theme.px(10), 0, -theme.px(6), 0)
        _draw_record(painter, _cut_from_right(rect, record), row)
        _draw_chance(painter, _cut_from_right(rect, chance), row)
        first, second = _lines(rect)
        write(painter, first, row.name, "text", theme.font(17, bold=True))
        write(painter, second, row.about, "muted", theme.font(14))
        painter.restore()
