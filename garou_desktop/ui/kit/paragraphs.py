"""Wrapped text in several inks, set smaller where that is needed to fit it in."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.ui.kit import theme

MOST_SHRINK = 2  # sizes of type
_LEADING = 1.16
_NO_BREAK, _SHORT = "\N{NO-BREAK SPACE}", 14


class Paragraph(Struct, frozen=True):
    text: str
    ink: str = "text"
    size: int = 14
    bold: bool = False
    italic: bool = False
    indent: int = 0  # of its first line
    tail: str = ""  # runs on after the text, in another ink
    tail_ink: str = "text"

    @property
    def whole(self) -> str:
        return " · ".join(filter(None, (self.text, self.tail)))


def kept_whole(text: str, joint: str) -> str:
    """A line breaks between the short items of a list, and not inside one."""
    items = (item.replace(" ", _NO_BREAK) if len(item) <= _SHORT else item for item in text.split(joint))
    return f"{_NO_BREAK}{joint.lstrip()}".join(items)


def _set(paragraph: Paragraph, width: float, shrink: int, align: Qt.AlignmentFlag) -> tuple[QTextLayout, int]:
    """Returns the lines, and their height."""
    size = paragraph.size - shrink
    font = theme.font(size, bold=paragraph.bold, italic=paragraph.italic)
    layout, option = QTextLayout(paragraph.whole, font), QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    if paragraph.tail:
        tail = QTextLayout.FormatRange()
        tail.start, tail.length = len(paragraph.whole) - len(paragraph.tail), len(paragraph.tail)
        tail.format.setForeground(theme.colour(paragraph.tail_ink))
        layout.setFormats([tail])
    pitch, top, indent = theme.px(size * _LEADING), 0, theme.px(paragraph.indent)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - indent)
        line.setPosition(QPointF(indent, top + (pitch - line.height()) / 2))
        top, indent = top + pitch, 0
    layout.endLayout()
    return layout, top + theme.px(1)


def height_of(paragraphs: Sequence[Paragraph], width: float, shrink: int = 0) -> int:
    return sum(_set(each, width, shrink, Qt.AlignmentFlag.AlignLeft)[1] for each in paragraphs if each.whole)


def shrink_to_fit(paragraphs: Sequence[Paragraph], width: float, height: float) -> int | None:
    """By how many sizes the type must shrink. None if it can't shrink enough."""
    fitting = (n for n in range(MOST_SHRINK + 1) if height_of(paragraphs, width, n) <= height)
    return next(fitting, None)


def draw_paragraphs(
    painter: QPainter,
    rect: QRectF,
    paragraphs: Sequence[Paragraph],
    shrink: int = 0,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    top = rect.top()
    for paragraph in paragraphs:
        if paragraph.whole:
            layout, height = _set(paragraph, rect.width(), shrink, align)
            painter.setPen(theme.colour(paragraph.ink))
            layout.draw(painter, QPointF(rect.left(), top))
            top += height


class Paragraphs(QWidget):
    """Keeps `room` pixels of height, and asks for more only when the smallest type won't fit in those."""

    def __init__(self, name: str, room: int = 0, *, centred: bool = False) -> None:
        super().__init__()
        self.paragraphs: tuple[Paragraph, ...] = ()
        self._room, self.centred = room, centred
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def text(self) -> str:
        return "\n".join(each.whole for each in self.paragraphs)

    def show_text(self, *paragraphs: Paragraph) -> None:
        paragraphs = tuple(each for each in paragraphs if each.whole)
        if paragraphs != self.paragraphs:
            self.paragraphs = paragraphs
            self.setAccessibleDescription(self.text())
            self.updateGeometry()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, max(theme.px(self._room), height_of(self.paragraphs, self.width(), MOST_SHRINK)))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        shrink = shrink_to_fit(self.paragraphs, self.width(), self.height())
        shrink = MOST_SHRINK if shrink is None else shrink
        spare = self.height() - height_of(self.paragraphs, self.width(), shrink)
        align = Qt.AlignmentFlag.AlignHCenter if self.centred else Qt.AlignmentFlag.AlignLeft
        with QPainter(self) as painter:
            draw_paragraphs(
                painter, QRectF(self.rect()).translated(0, spare // 2), self.paragraphs, shrink, align
            )
