"""A plan or an answer as a card, and the row of them."""

from msgspec import Struct
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from garou_desktop.practice.coach.weighing import Chance
from garou_desktop.practice.fight import Choice
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import (
    MOST_SHRINK,
    Paragraph,
    draw_paragraphs,
    height_of,
    kept_whole,
    shrink_to_fit,
)
from garou_desktop.ui.kit.widgets import row, tip
from garou_desktop.ui.practice.choice.speech import read_out
from garou_desktop.ui.sheet.view import RIGHT, write

MOST_CARDS = 5  # the coach's four and the player's own
CARD_HEIGHT = 132  # at least
_MARGIN, _FOOT, _KEY = 8, 32, 14


class Face(Struct, frozen=True):
    """What a card shows."""

    choice: Choice
    key: str
    name: str
    figures: str = ""
    extras: str = ""
    why: str = ""
    weighed: bool = False  # it has a place for a chance, which may not have come in
    chance: Chance | None = None
    verdict: str = ""
    good: bool = False  # the best, or as good

    @property
    def spoken(self) -> str:
        """All but its name."""
        odds = ""
        if chance := self.chance:
            odds = sentence("chance_with_margin", chance=chance.value, margin=round(100 * chance.margin))
        return read_out(self.figures, self.extras, self.why, odds, self.verdict if odds else "")

    def paragraphs(self, *, with_why: bool) -> list[Paragraph]:
        return [
            Paragraph(kept_whole(self.name, " → "), size=16, bold=True, indent=_KEY * bool(self.key)),
            Paragraph(kept_whole(self.figures, " · ")),
            Paragraph(kept_whole(self.extras, " · "), "rage"),
            Paragraph(self.why if with_why else "", "muted"),
        ]


class CardButton(QAbstractButton):
    pointed_at = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.face: Face | None = None
        self.shrink, self.with_why = 0, True
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_face(self, face: Face, *, selected: bool) -> None:
        self.face = face
        self.setChecked(selected)
        self.setAccessibleName(f"{face.key} {face.name}".strip())
        self.setAccessibleDescription(face.spoken)
        self.update()

    def nextCheckState(self) -> None:
        """The decision says which is selected."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isChecked():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Unless the first click selected this card, it was on something else that lay here."""
        if self.isChecked():
            super().mouseDoubleClickEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (face := self.face):
            return
        selected, margin = self.isChecked(), theme.px(_MARGIN)
        edge = (
            "text"
            if self.hasFocus()
            else "gold"
            if selected
            else "outline"
            if self.underMouse() and self.isEnabled()
            else "line"
        )
        inside = QRectF(self.rect()).adjusted(margin, theme.px(6), -margin, -margin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour(edge), 1.6 if selected else 1))
            painter.setBrush(theme.colour("chosen" if selected else "control"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            key = QRectF(inside.left(), inside.top(), theme.px(_KEY), theme.px(18 - self.shrink))
            write(painter, key, face.key, "gold", theme.font(15 - self.shrink, bold=True))
            draw_paragraphs(painter, inside, face.paragraphs(with_why=self.with_why), self.shrink)
            if face.weighed:
                _paint_chance(painter, inside, face)


def _paint_chance(painter: QPainter, inside: QRectF, face: Face) -> None:
    bar = QRectF(inside.left(), inside.bottom() - theme.px(6), inside.width(), theme.px(6))
    line = QRectF(inside.left(), bar.top() - theme.px(25), inside.width(), theme.px(24))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("window"))
    painter.drawRoundedRect(bar, 3, 3)
    if not (chance := face.chance):
        write(painter, line, face.verdict, "muted", theme.font(14, italic=True))
        return
    bar.setWidth(bar.width() * chance.value)
    painter.setBrush(theme.colour("gold" if face.good else "muted"))
    painter.drawRoundedRect(bar, 3, 3)
    narrow = inside.width() < theme.px(140)
    figure = theme.font(18 if narrow else 21, bold=True)
    width = write(painter, line, f"{chance.value:.0%}", "gold" if face.good else "text", figure)
    line.adjust(width + theme.px(3 if narrow else 7), theme.px(3), 0, 0)
    write(painter, line, f"±{100 * chance.margin:.0f}", "muted", theme.font(13))
    write(painter, line, face.verdict, "gold" if face.good else "muted", theme.font(14 - narrow), RIGHT)


class CardRow(QWidget):
    """All its cards are set in one size. A reason that won't fit is left to the tooltip."""

    clicked = Signal(object)  # a Choice
    pointed_at = Signal(object)  # a Choice, or None
    fitted = Signal()  # `unexplained` has changed
    _changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [CardButton() for _ in range(MOST_CARDS)]
        self.faces: list[Face] = []
        self.unexplained: list[Choice] = []  # those whose reasons are left out
        self._least = 0
        self._changed.connect(self._settle, Qt.ConnectionType.QueuedConnection)
        self.setLayout(row(*self.buttons, spacing=4))
        for button in self.buttons:
            button.hide()
            button.clicked.connect(self._click)
            button.pointed_at.connect(self._point)

    def _sent(self) -> Choice | None:
        button = self.sender()
        return button.face.choice if isinstance(button, CardButton) and button.face else None

    def _click(self) -> None:
        self.clicked.emit(self._sent())

    def _point(self, at_it: bool) -> None:
        self.pointed_at.emit(self._sent() if at_it else None)

    def show_faces(self, faces: list[Face], selected: Choice | None) -> None:
        self.faces = faces
        for button, face in zip(self.buttons, faces, strict=False):
            button.show_face(face, selected=face.choice == selected)
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(faces))
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), max(theme.px(CARD_HEIGHT), self._least))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _room_for_words(self) -> tuple[int, int]:
        """The width of a card's words, and the height of everything else on it."""
        width = (self.width() + 4) // len(self.faces) - 4 - 2 * theme.px(_MARGIN)
        return width, theme.px(6 + _MARGIN + _FOOT * self.faces[0].weighed)

    def _fit(self) -> None:
        self._changed.emit()
        if not self.faces:
            return
        (width, frame), shrinks = self._room_for_words(), []
        for button, face in zip(self.buttons, self.faces, strict=False):
            shrink = shrink_to_fit(face.paragraphs(with_why=True), width, self.height() - frame)
            button.with_why = shrink is not None
            button.setToolTip("" if button.with_why else tip(face.why))
            shrinks.append(MOST_SHRINK if shrink is None else shrink)
        for button in self.buttons:
            button.shrink = max(shrinks)
            button.update()

    def _settle(self) -> None:
        """After the layout has, since the row passes through other widths as its neighbours come and go."""
        needed = 0
        if self.faces:
            width, frame = self._room_for_words()
            texts = (face.paragraphs(with_why=False) for face in self.faces)
            needed = frame + max(height_of(text, width, MOST_SHRINK) for text in texts)
        if needed != self._least:
            self._least = needed
            self.updateGeometry()
        shown = zip(self.buttons, self.faces, strict=False)
        if (
            unexplained := [face.choice for button, face in shown if not button.with_why]
        ) != self.unexplained:
            self.unexplained = unexplained
            self.fitted.emit()
