"""The pages as they will print, one under another."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from garou_desktop.core.language import tr
from garou_desktop.printing.job import paint_page
from garou_desktop.printing.layout.page import Page
from garou_desktop.ui.kit import theme

_GAP = 10


class Preview(QAbstractScrollArea):
    """Draws only the pages in view, and keeps their pictures for as long as they stay there."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._zoomed, self._when_empty = False, ""
        self._pictures: dict[int, QPixmap] = {}
        self.setAccessibleName(tr("Preview of the pages"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(theme.px(30))
        self._pitch = 1  # from the top of one page to the top of the next

    @property
    def number(self) -> int:
        """The page in the middle of the view, from 0."""
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return max(0, min(len(self.pages) - 1, middle // self._pitch))

    def show_pages(self, pages: Sequence[Page], when_empty: str) -> None:
        self.pages, self._when_empty = pages, when_empty
        self._lay_out()

    def zoom(self, zoomed: bool) -> None:
        self._zoomed = zoomed
        self._lay_out()

    def turn(self, step: int) -> None:
        self.verticalScrollBar().setValue((self.number + step) * self._pitch)

    def _page_size(self) -> QSize:
        room = self.viewport().size() - QSize(2 * _GAP, 2 * _GAP)
        if not self.pages:
            return room
        if self._zoomed:
            room.setHeight(2 * room.width())
        return self.pages[0].size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()

    def _lay_out(self) -> None:
        bar = self.verticalScrollBar()
        place = bar.value() / self._pitch
        self._pitch = max(1, self._page_size().height() + _GAP)
        self._pictures.clear()
        bar.setRange(0, max(0, len(self.pages) * self._pitch + _GAP - self.viewport().height()))
        bar.setPageStep(min(self._pitch, self.viewport().height()))
        bar.setValue(round(place * self._pitch))
        self.viewport().update()
        self.moved.emit()

    def _picture(self, number: int) -> QPixmap:
        page, size, ratio = self.pages[number], self._page_size(), self.devicePixelRatioF()
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            scale = size.width() / page.size.width()
            painter.scale(scale, scale)
            paint_page(page, painter)
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        view, top, size = self.viewport().rect(), self.verticalScrollBar().value(), self._page_size()
        shown = range(top // self._pitch, min(len(self.pages), (top + view.height()) // self._pitch + 1))
        self._pictures = {number: self._pictures.get(number) or self._picture(number) for number in shown}
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, theme.colour("line"))
            left = (view.width() - size.width()) // 2
            for number, picture in self._pictures.items():
                painter.drawPixmap(left, _GAP + number * self._pitch - top, picture)
            if not self.pages:
                painter.drawText(view, Qt.AlignmentFlag.AlignCenter, self._when_empty)
            if self.hasFocus():
                painter.setPen(theme.colour("gold"))
                painter.drawRect(QRect(0, 0, view.width() - 1, view.height() - 1))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.turn(len(self.pages) * (1 if event.key() == Qt.Key.Key_End else -1))
        else:
            super().keyPressEvent(event)
