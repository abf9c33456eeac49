"""Draws the pack's table: portraits, dots over boxes, wounds and moons."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QImage, QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.core.terms import Frenzy, Track
from garou_desktop.drawing.marks import draw_box, draw_dot, draw_moon, square
from garou_desktop.printing.picture import image_or_null
from garou_desktop.rules.character import health, tracks
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import is_restyle
from garou_desktop.ui.pack.model import TRACKS, Column, Listing, remarks, subtitle
from garou_desktop.ui.pack.roster import Member
from garou_desktop.ui.play.moons import MOONLIGHT, SHADOW
from garou_desktop.ui.sheet.view import RIGHT, draw_health_box, slots, write

_WIDTHS = (0, 130, 160, 160, 122, 66, 74, 100)
_THUMBNAIL = 160  # pixels: sharp with large text on a dense screen
_CENTRE = Qt.AlignmentFlag.AlignCenter


@lru_cache(128)
def _thumbnail(portrait: bytes) -> QImage:
    image = image_or_null(portrait)
    if image.isNull():
        return image
    side = min(image.width(), image.height())
    image = image.copy((image.width() - side) // 2, (image.height() - side) // 4, side, side)
    return image.scaledToWidth(_THUMBNAIL, Qt.TransformationMode.SmoothTransformation)


def _halves(rect: QRectF) -> tuple[QRectF, QRectF]:
    half = rect.height() / 2
    return rect.adjusted(0, 0, 0, -half), rect.adjusted(0, half, 0, 0)


def _draw_face(painter: QPainter, disc: QRectF, member: Member) -> None:
    image = _thumbnail(member.state.hero.sheet.portrait if member.state else b"")
    draw_dot(painter, disc, theme.colour("control"), filled=True)
    if image.isNull():
        initial = next(filter(str.isalnum, member.name), "?").upper()
        text, ink = ("!", "rage") if member.problem else (initial, "gold")
        write(painter, disc, text, ink, theme.heading(18), _CENTRE)
    else:
        outline = QPainterPath()
        outline.addEllipse(disc)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(disc, image)
        painter.restore()
    draw_dot(painter, disc, theme.colour("gold" if member.open else "outline"), filled=False, line=1.4)


def _draw_character(painter: QPainter, rect: QRectF, member: Member) -> None:
    side = rect.height()
    _draw_face(painter, QRectF(rect.left(), rect.top(), side, side), member)
    top, bottom = _halves(rect.adjusted(side + theme.px(10), 0, 0, 0))
    used = write(painter, top, member.name, "text", theme.font(16, bold=True))
    top.adjust(used + theme.px(8), 0, 0, 0)
    font = theme.font(14)  # the end of a file's name is what tells namesakes apart
    text = QFontMetrics(font).elidedText(remarks(member), Qt.TextElideMode.ElideMiddle, int(top.width()) - 1)
    write(painter, top, text, "gold", font)
    write(painter, bottom, subtitle(member), "rage" if member.problem else "muted", theme.font(14))


def _draw_track(painter: QPainter, rect: QRectF, actor: Actor, track: Track) -> None:
    current, gap = tracks.current(actor, track), theme.px(24)
    number = QRectF(rect.left() - 4, rect.top(), gap, rect.height())
    write(painter, number, str(current), track, theme.heading(16), RIGHT)
    strip = rect.adjusted(gap + 2, theme.px(5), 0, -theme.px(5))
    values = (tracks.permanent(actor, track), current)
    for line, draw, value in zip(_halves(strip), (draw_dot, draw_box), values, strict=True):
        for place, cell in enumerate(slots(line, tracks.MAX_PERMANENT)):
            mark = square(cell.center(), cell.width() * (0.62 if draw is draw_dot else 0.76))
            draw(painter, mark, theme.colour(track if place < value else "outline"), filled=place < value)


def _draw_health(painter: QPainter, rect: QRectF, actor: Actor, text: str) -> None:
    top, bottom = _halves(rect)
    marks = health.marks(actor)
    for place, cell in enumerate(slots(top, len(health.boxes(actor)))):
        box = square(cell.center(), min(cell.width() - 2, theme.px(14)))
        draw_health_box(painter, box, marks[place] if place < len(marks) else None, 1.3)
    ink = "rage" if health.is_incapacitated(actor) else "text" if marks else "muted"
    write(painter, bottom, text, ink, theme.font(14))


def _draw_reading(painter: QPainter, rect: QRectF, state: State, column: Column, text: str) -> None:
    if column in TRACKS:
        _draw_track(painter, rect, view(state), TRACKS[column])
    elif column is Column.HEALTH:
        _draw_health(painter, rect, view(state), text)
    elif column is Column.MOON:
        disc = square(QPointF(rect.left() + theme.px(8), rect.center().y()), theme.px(16))
        draw_moon(painter, disc, state.table.moon, lit=MOONLIGHT, dark=SHADOW, edge=theme.colour("outline"))
        write(painter, rect.adjusted(theme.px(22), 0, 0, 0), text, "text", theme.font())
    elif column is Column.FRENZY:
        calm = state.hero.status.frenzy is Frenzy.NONE
        write(painter, rect, text, "muted" if calm else "rage", theme.font(bold=not calm))
    else:
        write(painter, rect, text, "text", theme.font())


class PackDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        member: Member = index.data(Role.UserRole)
        rect, column = QRectF(option.rect), Column(index.column())
        selected = option.state & QStyle.StateFlag.State_Selected
        frenzied = member.state and member.state.hero.status.frenzy is not Frenzy.NONE
        painter.save()
        painter.fillRect(rect, theme.colour("chosen" if selected else "alarm" if frenzied else "panel"))
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.colour("line"))
        if selected and column is Column.CHARACTER:
            painter.fillRect(rect.adjusted(0, 0, 3 - rect.width(), -1), theme.colour("gold"))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(theme.colour("outline"))
            painter.drawRect(option.rect.adjusted(0, 0, -1, -2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect.adjust(theme.px(8), theme.px(6), -theme.px(4), -theme.px(7))
        if column is Column.CHARACTER:
            _draw_character(painter, rect, member)
        elif member.state:
            _draw_reading(painter, rect, member.state, column, index.data())
        painter.restore()


class PackView(QTableView):
    entered_on = Signal()  # Enter, or a double click
    delete_pressed = Signal()

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.when_empty = ""
        self.setAccessibleName(tr("Characters"))
        self.setProperty("role", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setModel(listing)
        self.setItemDelegate(PackDelegate(self))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.setSortingEnabled(True)
        self.sortByColumn(Column.CHARACTER, Qt.SortOrder.AscendingOrder)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.doubleClicked.connect(self.entered_on)
        self._fit()

    def _fit(self) -> None:
        """The names take the room that is left. Where that is too little, the table scrolls."""
        self.verticalHeader().setDefaultSectionSize(theme.px(52))
        widths = [theme.px(width) for width in _WIDTHS]
        widths[Column.CHARACTER] = max(theme.px(260), self.viewport().width() - sum(widths))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize or is_restyle(event):
            self._fit()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_on.emit()
        elif event.key() in keyboard.REMOVING:
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                rect = QRectF(self.viewport().rect())
                write(painter, rect, self.when_empty, "muted", theme.font(16, italic=True), _CENTRE)
