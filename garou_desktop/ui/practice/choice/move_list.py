"""An open menu of moves. It lies in the panel, so that it never covers the stage that previews them."""

from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.core.language import tr
from garou_desktop.ui.binding.cells import Index, Role, RowsModel, told
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import Paragraph, draw_paragraphs, height_of, kept_whole
from garou_desktop.ui.practice.choice.offers import Offer
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, highlight, write

KEYS = "1234567890"
_KEY, _PADDING = 18, 3
_WALKING = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
)


class _OffersModel(RowsModel[Offer]):
    offers: tuple[Offer, ...] = ()

    def read(self) -> list[Offer]:
        return list(self.offers)

    def cell(self, row: Offer, column: int, role: int) -> Any:
        return None if role == Role.ToolTipRole else told(row, row.spoken, role)


def _columns(offer: Offer, width: float, names: float) -> list[tuple[float, float, list[Paragraph]]]:
    """The name and the figures, each with its left edge and its width. `names` is the longest name's."""
    left, ink = theme.px(_KEY), "muted" if offer.refused else "text"
    name = min(names + theme.px(12), width * 0.34)
    takes = QFontMetrics(theme.font(13)).horizontalAdvance(offer.takes) + theme.px(8) if offer.takes else 0
    rest = width - left - name - takes - theme.px(4)
    figures = Paragraph(offer.figures, ink, italic=offer.refused, tail=offer.cost, tail_ink="rage")
    title = Paragraph(kept_whole(offer.name, " → "), "gold" if offer.in_plan else ink, bold=not offer.refused)
    return [(left, name - theme.px(6), [title]), (left + name, rest, [figures])]


class _OfferLine(QStyledItemDelegate):
    def __init__(self, view: "MoveList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        columns = _columns(index.data(Role.UserRole), self._view.viewport().width(), self._view.name_width)
        return QSize(0, max(height_of(text, width) for _, width, text in columns) + 2 * theme.px(_PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        offer, rect, number = index.data(Role.UserRole), QRectF(option.rect), index.row()
        painter.save()
        painter.fillRect(rect, theme.colour("panel"))
        if number:
            painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), theme.colour("line"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            highlight(painter, rect)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(rect, theme.colour("control"))
        line = QRectF(theme.px(4), rect.top() + theme.px(_PADDING), rect.width() - theme.px(8), theme.px(16))
        if number < len(KEYS) and not offer.refused:
            write(painter, line, KEYS[number], "gold", theme.font(14, bold=True))
        write(painter, line, offer.takes, "muted", theme.font(13), RIGHT)
        for left, width, text in _columns(offer, rect.width(), self._view.name_width):
            draw_paragraphs(painter, QRectF(left, line.top(), width, rect.height()), text)
        painter.restore()


class MoveList(QListView):
    chosen = Signal(Offer)  # by a click or its number
    walked_to = Signal(Offer)  # by an arrow key
    pointed_at = Signal(object)  # its plan, or None

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._model = _OffersModel(session, self)
        self.setModel(self._model)
        self.setItemDelegate(_OfferLine(self))
        self.setMouseTracking(True)
        self.setProperty("role", "ringed")
        self.setAccessibleName(tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda index: self.choose(index.row()))
        self.entered.connect(self._point)

    @property
    def offers(self) -> list[Offer]:
        return self._model.rows

    @property
    def name_width(self) -> int:
        metrics = QFontMetrics(theme.font(14, bold=True))
        return max((metrics.horizontalAdvance(offer.name) for offer in self.offers), default=0)

    @property
    def current(self) -> Offer | None:
        return self.offers[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_offers(self, offers: list[Offer], current: int | None) -> None:
        self._model.offers = tuple(offers)
        self._model.refresh()
        self.doItemsLayout()
        if current is None:
            self.selectionModel().clear()
            self.scrollToTop()
        else:
            self.setCurrentIndex(self._model.index(current, 0))

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.offers):
            self.setCurrentIndex(self._model.index(number, 0))
            self.chosen.emit(self.offers[number])

    def walk(self, event: QKeyEvent) -> bool:
        """Whether the key is one of those that move along the list."""
        if event.key() not in _WALKING:
            return False
        super().keyPressEvent(event)
        if self.current:
            self.walked_to.emit(self.current)
        return True

    def _point(self, index: QModelIndex) -> None:
        offer = self.offers[index.row()]
        self.pointed_at.emit(None if offer.refused else offer.plan)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every key is the board's."""
        event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair would land on whatever the first one put here."""
