"""A list whose rows say something at the left and its result at the right, and wrap where they must."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSlider, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.text.summary import Tone
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.history.log_rows import INKS
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import LongList, paint_empty
from garou_desktop.ui.kit.widgets import tip

_WRAPPED = Qt.TextFlag.TextWordWrap.value
_MARGIN, _INDENT, _PADDING, _BETWEEN = 4, 12, 2, 4


class Line(NamedTuple):
    """How a row looks."""

    text: str
    result: str = ""
    tone: Tone = Tone.PLAIN  # of the result
    under: tuple[str, ...] = ()  # in small print
    heading: bool = False
    faded: bool = False
    alarming: bool = False


class LinesModel(QAbstractListModel):
    def line(self, row: int) -> Line:
        raise NotImplementedError

    def spoken(self, row: int) -> str:
        """The row in whole sentences, for a screen reader and its tooltip."""
        raise NotImplementedError

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.spoken(index.row())
        return tip(self.spoken(index.row())) if index.isValid() and role == Role.ToolTipRole else None


class _Block(NamedTuple):
    box: QRect
    text: str
    font: QFont
    ink: str
    flags: int


def _block(text: str, font: QFont, ink: str, left: int, top: int, right: int, align: int = 0) -> _Block:
    room, flags = QRect(left, top, max(1, right - left), 0), _WRAPPED | align
    needed = QFontMetrics(font).boundingRect(room, flags, text)
    if needed.width() > room.width():  # a single word is too long for it
        flags = Qt.TextFlag.TextWrapAnywhere.value | align
        needed = QFontMetrics(font).boundingRect(room, flags, text)
    room.setHeight(needed.height())
    return _Block(room, text, font, ink, flags)


@lru_cache(400)
def _blocks(line: Line, width: int, text_size: int) -> list[_Block]:
    """`text_size` only keeps the cache true."""
    left, right = theme.px(_MARGIN), width - theme.px(_MARGIN)
    top, end, blocks = theme.px(_PADDING * (3 if line.heading else 1)), right, []
    if line.result:
        font = theme.font(13) if line.heading else theme.font(14, bold=not line.faded)
        start = right - min(QFontMetrics(font).horizontalAdvance(line.result) + 2, width * 2 // 5)
        blocks.append(
            _block(line.result, font, INKS[line.tone], start, top, right, Qt.AlignmentFlag.AlignRight.value)
        )
        end = start - theme.px(6)
    font, ink = (
        (theme.heading(13), "gold") if line.heading else (theme.font(14), "muted" if line.faded else "text")
    )
    blocks.append(_block(line.text, font, ink, left, top, end))
    for text in line.under:
        top = _bottom(blocks) + (theme.px(_BETWEEN) if len(line.under) > 1 else 0)
        blocks.append(_block(text, theme.font(13), "muted", theme.px(_INDENT), top, right))
    return blocks


def _bottom(blocks: list[_Block]) -> int:
    return max(block.box.bottom() for block in blocks) + 1


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "ResultList", model: LinesModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def height(self, row: int, width: int) -> int:
        return _bottom(_blocks(self._model.line(row), width, theme.px(100))) + theme.px(_PADDING)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.rect.width(), self.height(index.row(), option.rect.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box = self._model.line(index.row()), QRect(option.rect)
        selected = self._view.selectionModel().isSelected(index)
        painter.save()
        painter.fillRect(box, theme.colour("chosen" if selected else "alarm" if line.alarming else "panel"))
        painter.fillRect(box.x(), box.bottom(), box.width(), 1, theme.colour("line"))
        if selected:
            painter.setPen(theme.colour("text" if self._view.hasFocus() else "gold"))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.translate(box.topLeft())
        for block in _blocks(line, box.width(), theme.px(100)):
            painter.setFont(block.font)
            painter.setPen(theme.colour(block.ink))
            painter.drawText(block.box, block.flags, block.text)
        painter.restore()


class ResultList(LongList):
    entered_on = Signal(QModelIndex)  # Enter or Space was pressed on it
    _fitting = False

    def __init__(self, model: LinesModel, name: str) -> None:
        super().__init__(model, name)
        self._delegate = _Delegate(self, model)
        self.when_empty = ""
        self.setItemDelegate(self._delegate)
        self.setAutoScroll(False)

    def height_needed(self, row: int, width: int) -> int:
        return self._delegate.height(row, width)

    def fit_rows_in_sight(self) -> None:
        if not self._fitting:
            super().fit_rows_in_sight()

    def bring_into_sight(self, row: int) -> None:
        """The rows above it are measured first, or they would push it out again as they came into sight."""
        self._fitting, room = True, self.viewport().height()
        for at in range(row, -1, -1):
            if (room := room - self.fit(at)) < 0:
                break
        self.updateGeometries()
        self.scrollTo(self._model.index(row))
        self._fitting = False
        self.fit_rows_in_sight()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that don't move in the list go on to the board."""
        key, keys = event.key(), Qt.Key
        ends: dict[int, int] = {keys.Key_Home: 0, keys.Key_End: self._model.rowCount() - 1}
        if key in (keys.Key_Return, keys.Key_Enter, keys.Key_Space) and self.currentIndex().isValid():
            self.entered_on.emit(self.currentIndex())
            return
        if key == keys.Key_Down and self.visualRect(self.currentIndex()).bottom() > self.viewport().height():
            self.verticalScrollBar().triggerAction(QAbstractSlider.SliderAction.SliderSingleStepAdd)
            return  # the row is taller than the list, and the rest of it comes first
        if key in ends:
            self.setCurrentIndex(self._model.index(ends[key]))
        elif key in (keys.Key_Up, keys.Key_Down, keys.Key_PageUp, keys.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()
            return
        event.accept()
        if self.currentIndex().isValid():
            self.bring_into_sight(self.currentIndex().row())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._fitting:
            self.refit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            paint_empty(self, self.when_empty, theme.font(14, italic=True), margin=8)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(48))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(120))
