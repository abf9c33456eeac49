"""The widget in which dice tumble and lie."""

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from garou_desktop.core.entry_kinds import is_answer, is_edit
from garou_desktop.core.events import Entry, Rolled
from garou_desktop.core.language import tr
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.dice.reading import Group, describe, read
from garou_desktop.ui.dice.scene import HINT, Scene
from garou_desktop.ui.dice.tumble import FLIGHT_MS
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import announce, is_restyle, tip

LOOK_BACK = 200  # entries
_FRAME_MS = 16
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.KeyPress)


class Tray(QWidget):
    """Shows the latest roll until play moves on, and lands the session when a throw has settled."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._rolls: tuple[Rolled, ...] = ()
        self.groups: tuple[Group, ...] = ()
        self.moment: float | None = None  # how far through a flight the dice are; None at rest
        self._drawn_for: object = None
        self._scene: Scene | None = None
        self._felt = QPixmap()
        self._resting: QPixmap | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self.setAccessibleName(tr("Dice tray"))
        session.thrown.connect(self._throw)
        session.watch(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(310), theme.px(215))

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 120 + theme.px(50))

    def show_moment(self, fraction: float) -> None:
        """Put the dice at this point of their flight, from 0 to 1."""
        self.moment = min(1.0, max(0.0, fraction))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._current_scene()
        with QPainter(self) as painter:
            if self.moment is None:
                painter.drawPixmap(0, 0, self._resting_picture(scene))
            else:
                painter.drawPixmap(0, 0, self._felt)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scene.paint_flight(painter, self.moment)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._timer.isActive():
            self._session.land()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.updateGeometry()
        super().changeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The press that threw the dice is no longer spontaneous when Qt passes it on to a parent.
        if event.type() == QEvent.Type.Shortcut or (event.type() in _PRESSES and event.spontaneous()):
            self._session.land()
        return False

    def _throw(self, entry: Entry) -> None:
        if not self._session.in_flight:
            self._announce()
        elif not self.isVisible() or self.window().isMinimized():
            self._session.land()
            self._announce()
        else:
            self._hold(entry.rolls)
            self.setToolTip("")
            self.setAccessibleDescription(tr("Rolling"))
            self.show_moment(0)
            self._clock.start()
            self._timer.start()
            if app := QCoreApplication.instance():
                app.installEventFilter(self)

    def _advance(self) -> None:
        if self._clock.elapsed() >= FLIGHT_MS:
            self._session.land()
        else:
            self.show_moment(self._clock.elapsed() / FLIGHT_MS)

    def _refresh(self) -> None:
        flown = self._rolls if self._timer.isActive() else None
        if flown:
            self._timer.stop()
            if app := QCoreApplication.instance():
                app.removeEventFilter(self)
        rolls = self._latest_rolls()
        if rolls == self._rolls and self.moment is None and self.accessibleDescription():
            return
        self.moment = None
        self._hold(rolls)
        self.setAccessibleDescription(describe(self.groups) or tr(HINT))
        self.setToolTip(tip(describe(self.groups)))
        self.update()
        if rolls == flown:
            self._announce()

    def _latest_rolls(self) -> tuple[Rolled, ...]:
        """A practice fight goes on by itself, so there they lie until the next are thrown."""
        shown, practice = self._session.shown, self._session.state.table.fight is not None
        for entry in reversed(self._session.journal.entries[max(0, shown - LOOK_BACK) : shown]):
            if rolls := entry.rolls:
                return rolls
            if not (practice or is_edit(entry) or is_answer(entry)):
                break
        return ()

    def _hold(self, rolls: tuple[Rolled, ...]) -> None:
        if rolls != self._rolls:
            names = [name_of_character(each.sheet) for each in self._session.state.cast]
            self._rolls, self.groups, self._scene = (
                rolls,
                tuple(read(roll, names, self._session.state.player) for roll in rolls),
                None,
            )

    def _announce(self) -> None:
        announce(self, self.accessibleDescription())

    def _current_scene(self) -> Scene:
        look = (self.size(), self.devicePixelRatioF(), theme.colours(), theme.px(100))
        if self._scene is None or look != self._drawn_for:
            self._scene, self._resting = Scene(self.groups, self.size()), None
        if look != self._drawn_for:
            self._drawn_for = look
            self._felt = QPixmap(self.size() * self.devicePixelRatioF())
            self._felt.setDevicePixelRatio(self.devicePixelRatioF())
            self._felt.fill(Qt.GlobalColor.transparent)
            with QPainter(self._felt) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._scene.paint_felt(painter)
        return self._scene

    def _resting_picture(self, scene: Scene) -> QPixmap:
        if self._resting is None:
            self._resting = self._felt.copy()
            with QPainter(self._resting) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scene.paint_rest(painter)
        return self._resting
