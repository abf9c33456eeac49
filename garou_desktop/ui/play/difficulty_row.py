"""The row of difficulties, each with the next roll's chance at it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider

from garou_desktop.core.language import tr
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY, held_to_range
from garou_desktop.text.prospects import whole_percent
from garou_desktop.ui.kit import theme
from garou_desktop.ui.sheet.view import slots, write

DIFFICULTIES = range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1)


class DifficultyRow(QAbstractSlider):
    """A click or an arrow key emits `actionTriggered`, even on the difficulty that was chosen already."""

    def __init__(self) -> None:
        super().__init__()
        self.chances: dict[int, float] = {}
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(MIN_DIFFICULTY, MAX_DIFFICULTY)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Difficulty"))

    def show_chances(self, difficulty: int, chances: dict[int, float]) -> None:
        self.setValue(held_to_range(difficulty))
        if chances != self.chances:
            self.chances = chances
            self.update()

    def cell(self, difficulty: int) -> QRectF:
        return slots(QRectF(self.rect()), len(DIFFICULTIES))[DIFFICULTIES.index(difficulty)]

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(26) * len(DIFFICULTIES), theme.px(37))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            for difficulty in DIFFICULTIES:
                if self.cell(difficulty).contains(event.position()):
                    self.setValue(difficulty)
                    self.triggerAction(QAbstractSlider.SliderAction.SliderMove)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for difficulty in DIFFICULTIES:
                cell, chosen = (
                    self.cell(difficulty).adjusted(0.5, 0.5, -1.5, -0.5),
                    difficulty == self.value(),
                )
                painter.setPen(theme.colour("line" if not chosen else "text" if self.hasFocus() else "gold"))
                painter.setBrush(theme.colour("chosen" if chosen else "control"))
                painter.drawRoundedRect(cell, 4, 4)
                half = cell.height() / 2 if self.chances else 0
                number, font = cell.adjusted(0, 2, 0, -half), theme.font(15, bold=True)
                write(painter, number, str(difficulty), "gold" if chosen else "text", font, centre)
                if self.chances:
                    chance = whole_percent(self.chances[difficulty])
                    under = cell.adjusted(-4, half, 4, -1)
                    write(painter, under, chance, "gold" if chosen else "muted", theme.font(12), centre)
