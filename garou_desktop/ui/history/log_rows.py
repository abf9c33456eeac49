"""Paints a row of the log: one line, with its notes if it is the latest and everything if it is selected."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.text.log import LineKind
from garou_desktop.text.summary import Summary, Tone
from garou_desktop.ui.binding.cells import Index
from garou_desktop.ui.history.log_model import LogModel, Passage
from garou_desktop.ui.kit import theme

INKS = {
    Tone.PLAIN: "text",
    Tone.GOOD: "gnosis",
    Tone.BAD: "rage",
    Tone.NOTHING: "muted",
    Tone.DAMAGE_DEALT: "gold",
    Tone.RAGE: "rage",
    Tone.WILLPOWER: "willpower",
    Tone.GNOSIS: "gnosis",
}
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_MARGIN, _INDENT, _PADDING = 5, 13, 2


class _Block(NamedTuple):
    box: QRect
    text: str
    font: QFont
    ink: str


class _Row(NamedTuple):
    blocks: list[_Block]
    body: QRect  # all that is under the heading


def _size(text: str, font: QFont, width: int) -> QSize:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).size()


def _cut(text: str, font: QFont, width: int) -> str:
    return QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width - 2)


def _block(text: str, font: QFont, ink: str, left: int, top: int, right: int) -> _Block:
    width = max(1, right - left)
    return _Block(QRect(left, top, width, _size(text, font, width).height()), text, font, ink)


def _line(summary: Summary, top: int, right: int, *, whole: bool) -> list[_Block]:
    """The deed at the left, cut short unless it is wanted `whole`, and its outcome at the right."""
    deed, (outcome, tone) = summary
    left, plain, bold = theme.px(_MARGIN), theme.font(14), theme.font(14, bold=True)
    blocks = []
    if outcome:
        room = right * 2 // 3
        outcome = outcome if whole else _cut(outcome, bold, room)
        start = right - min(room, _size(outcome, bold, room).width() + 1)
        blocks.append(_block(outcome, bold, INKS[tone], start, top, right))
        right = start - theme.px(8)
    return [
        _block(deed if whole else _cut(deed, plain, right - left), plain, "text", left, top, right),
        *blocks,
    ]


@lru_cache(200)
def _row(passage: Passage, heading: str, width: int, *, latest: bool, unfolded: bool, text_size: int) -> _Row:
    """`text_size` only keeps the cache true."""
    right = width - theme.px(_MARGIN)
    blocks, top = [], 0
    if heading:
        font = theme.font(12, bold=True)
        blocks.append(_block(heading, font, "gold", theme.px(_MARGIN), theme.px(3), right))
        top = blocks[0].box.bottom() + 1
    blocks += _line(passage.summary, top + theme.px(_PADDING), right, whole=unfolded or latest)
    under: list[tuple[str, QFont, str]] = []
    for kind, text in passage.lines[1:]:
        note = kind is LineKind.NOTE
        if unfolded or (note and latest):
            under.append((text, theme.font(14, italic=note), "text" if unfolded else "muted"))
    if unfolded:
        under += [(text, theme.font(13), "muted") for text in passage.details]
    bottom = max(block.box.bottom() for block in blocks) + 1
    for text, font, ink in under:
        blocks.append(_block(text, font, ink, theme.px(_INDENT), bottom, right))
        bottom = blocks[-1].box.bottom() + 1
    return _Row(blocks, QRect(0, top, width, bottom + theme.px(_PADDING) - top))


class LogDelegate(QStyledItemDelegate):
    def __init__(self, view: QAbstractItemView, model: LogModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def height(self, row: int, width: int) -> int:
        return self._laid_out(row, width).body.bottom() + 1

    def _laid_out(self, row: int, width: int) -> _Row:
        passage, heading = self._model.passage(row), self._model.heading(row)
        unfolded = self._view.selectionModel().isRowSelected(row)
        return _row(passage, heading, width, latest=not row, unfolded=unfolded, text_size=theme.px(100))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.rect.width(), self.height(index.row(), option.rect.width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        blocks, body = self._laid_out(index.row(), option.rect.width())
        alarming = self._model.passage(index.row()).alarming
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.fillRect(option.rect, theme.colour("panel"))  # The style highlights the heading too.
        painter.save()
        painter.translate(option.rect.topLeft())
        if selected or alarming:
            painter.fillRect(body, theme.colour("chosen" if selected else "alarm"))
        painter.fillRect(body.x(), body.bottom(), body.width(), 1, theme.colour("line"))
        if alarming:
            painter.fillRect(body.x(), body.y(), theme.px(2), body.height(), theme.colour("rage"))
        if selected:
            painter.setPen(theme.colour("text" if option.state & QStyle.StateFlag.State_HasFocus else "gold"))
            painter.drawRect(body.adjusted(0, 0, -1, -1))
        for block in blocks:
            painter.setFont(block.font)
            painter.setPen(theme.colour(block.ink))
            painter.drawText(block.box, _WRAPPED, block.text)
        painter.restore()
