"""The widget that shows a fight, and lets the player point at those in it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.moves import NOBODY
from garou_desktop.drawing.figures import draw_figure
from garou_desktop.practice.fight import Choose
from garou_desktop.text.names import short_names
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.session import FightSession


class Stage(QWidget):
    picked = Signal(int)  # a figure was clicked, or reached by an arrow key
    settled = Signal()  # an animation has ended

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session, self._target = session, NOBODY
        self._plan: Choose | None = None
        self.setAccessibleName("The stage")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        session.watch(self._refresh)

    @property
    def busy(self) -> bool:
        return False

    def skip(self) -> None:
        self.update()

    def set_target(self, who: int) -> None:
        self._target = who
        self.update()

    def preview(self, plan: Choose | None) -> None:
        self._plan = plan

    def place_of(self, who: int) -> QRectF:
        line = self._line()
        width = self.width() / len(line)
        return QRectF(width * line.index(who), 0, width, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 200)

    def _line(self) -> list[int]:
        cast = self._session.state.cast
        return sorted(range(len(cast)), key=lambda who: cast[who].status.fighter.at)

    def _refresh(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self._session.state
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("control" if self.hasFocus() else "panel"))
            for who, name in enumerate(short_names(state)):
                place, ink = self.place_of(who), theme.colour("gold" if who == self._target else "text")
                ground = QPointF(place.center().x(), place.bottom() - 40)
                draw_figure(painter, state.cast[who].status.form, ground, 16, ink)
                painter.drawText(place.adjusted(0, ground.y(), 0, 0), Qt.AlignmentFlag.AlignCenter, name)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for who in self._line():
            if self.place_of(who).contains(event.position()):
                self.picked.emit(who)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            line, step = self._line(), 1 if event.key() == Qt.Key.Key_Right else -1
            at = line.index(self._target) if self._target in line else 0
            self.picked.emit(line[(at + step) % len(line)])
        else:
            event.ignore()
