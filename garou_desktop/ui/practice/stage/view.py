"""The widget that shows a fight, plays each beat of it, and lets the player point at those in it."""

from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from garou_desktop.core.draft import view
from garou_desktop.core.events import Entry
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.state import State
from garou_desktop.practice.coach import threat
from garou_desktop.practice.fight import Choose
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import announce, is_restyle, tip
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.practice.stage import cast, night, telling
from garou_desktop.ui.practice.stage.backdrop import CORNER
from garou_desktop.ui.practice.stage.beats import Beat, Blow, beat_of
from garou_desktop.ui.practice.stage.previewing import preview_of
from garou_desktop.ui.practice.stage.scene import Scene

_FRAME_MS, _WIND_UP_MS, _BLOW_MS, _CHANGE_MS, _SLIDE_MS = 16, 260, 850, 650, 350
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Shown(NamedTuple):
    journal: Journal
    cursor: int
    state: State
    undone: Entry | None  # what a redo would bring back


class Stage(QWidget):
    picked = Signal(int)  # a figure was clicked, or reached by an arrow key
    settled = Signal()  # an animation has ended

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._target = self._reached = NOBODY
        self._plan: Choose | None = None
        self._shown: _Shown | None = None
        self._scene: Scene | None = None
        self._drawn_for: object = None
        self._before: Scene | None = None  # while a beat is played
        self._thrown: tuple[Blow, ...] = ()  # while their dice are in the air
        self.moment, self._length = 1.0, 1
        self._clock = QElapsedTimer()
        self.timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._advance)
        self.setAccessibleName(sentence("stage.name"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        session.watch(self._refresh)

    @property
    def busy(self) -> bool:
        """Whether a beat is being played."""
        return self._before is not None

    @property
    def scene(self) -> Scene:
        ratio, text_scale = self.devicePixelRatioF(), theme.px(100) / 100
        if self._scene is None or self._drawn_for != (self.size(), ratio, text_scale):
            self._drawn_for = (self.size(), ratio, text_scale)
            self._scene = Scene(self._state, self._intents, self._beat, self.size(), ratio, text_scale)
            self._show_plan()
        return self._scene

    def skip(self) -> None:
        was_busy, self._before = self.busy, None
        self.timer.stop()
        self.show_moment(1)
        if was_busy:
            self.settled.emit()

    def show_moment(self, fraction: float) -> None:
        """Puts the animation at this point, from 0 to 1."""
        self.moment = fraction
        self.update()

    def set_target(self, who: int) -> None:
        self._target = self._reached = who
        self.update()

    def preview(self, plan: Choose | None) -> None:
        if plan != self._plan:
            self._plan = plan
            self._show_plan()
            self.update()

    def place_of(self, who: int) -> QRectF:
        """Where their figure is at rest. A click in the middle of it picks them."""
        scene = self.scene
        figure, x = scene.layout.figure(scene.cast[who]), scene.layout.x[who]
        half = max(1, min(x - figure.left(), figure.right() - x))
        return QRectF(x - half, figure.top(), half * 2, figure.height())

    def sizeHint(self) -> QSize:
        return QSize(1060, 410)

    def minimumSizeHint(self) -> QSize:
        return QSize(480, theme.px(180))

    def _show_plan(self) -> None:
        if self._scene:
            self._scene.show_preview(preview_of(self._session.prompt, self._plan))

    def _refresh(self) -> None:
        session, was = self._session, self._shown
        journal, cursor = session.journal, session.shown
        undone = journal.entries[cursor] if journal.can_redo and not session.in_flight else None
        self._shown = _Shown(journal, cursor, session.state, undone)
        if was is None or was.state is not session.state:
            is_new = was and was.journal is journal and cursor == was.cursor + 1
            self._show_state(played=bool(was and is_new and journal.entries[cursor - 1] is not was.undone))
        self._thrown = ()
        if session.in_flight and self.isVisible():
            self._thrown = beat_of(journal.entries[cursor], session.state, journal.state).blows
        if self._thrown:
            self.skip()
            self._start(_WIND_UP_MS)
        elif not self.busy:
            self.skip()

    def _show_state(self, *, played: bool) -> None:
        session = self._session
        journal, cursor = session.journal, session.shown
        before = self._scene if played and session.animate and self.isVisible() else None
        self._state, self._scene = session.state, None
        self._intents, self._beat = threat.intents(self._state), Beat()
        if cursor:
            self._beat = beat_of(journal.entries[cursor - 1], journal.states[cursor - 1], self._state)
        line, acting = cast.line_of(self._state), cast.acting(self._state)
        self._told = {each.who: telling.told(self._state, each, self._intents, acting) for each in line}
        everyone = (" ".join(lines) for lines in self._told.values())
        self.setAccessibleDescription("\n".join([*telling.ground_told(self._state), *everyone]))
        if before and (length := _length(before, self.scene)):
            self._before = before
            self._start(length)
        else:
            self.skip()

    def _start(self, length: int) -> None:
        self._length = length
        self.show_moment(0)
        self._clock.start()
        self.timer.start()

    def _advance(self) -> None:
        if self._clock.elapsed() >= self._length:
            self.skip()
        else:
            self.show_moment(self._clock.elapsed() / self._length)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.scene
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self._before and self._before.layout.size == scene.layout.size:
                scene.paint_coming(painter, self._target, self._before, self.moment)
            else:
                scene.paint(painter, self._target, self._thrown, self.moment)
            self._paint_edge(painter, scene)

    def _paint_edge(self, painter: QPainter, scene: Scene) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(night.GOLD) if self.hasFocus() else theme.colour("line"), 1))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)
        if self.hasFocus() and self._reached in scene.plates and not self.busy:
            painter.drawRoundedRect(scene.plates[self._reached].rect.adjusted(-4, -1, 4, 1), 4, 4)

    def _under(self, point: QPointF) -> int:
        """Whose figure, plate, label or chip is there. Where figures overlap, it is the nearest."""
        scene = self.scene
        written = [
            *((label.rect, label.intent.who) for label in scene.arrows.labels.placed),
            *((chip.rect, chip.combatant.who) for chip in scene.standings.chips),
            *((plate.rect, who) for who, plate in scene.plates.items()),
        ]
        layout = scene.layout
        nearest = sorted(layout.line, key=lambda each: abs(layout.x[each.who] - point.x()))
        figures = [(layout.figure(each).adjusted(-4, -4, 4, 10), each.who) for each in nearest]
        return next((who for rect, who in (*written, *figures) if rect.contains(point)), NOBODY)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        who = self._under(event.position())
        self.skip()
        if who != NOBODY and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(who)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_someone = self._under(event.position()) != NOBODY
        self.setCursor(Qt.CursorShape.PointingHandCursor if on_someone else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = next((step for key, step in _STEPS.items() if key == event.key()), 0)
        if not step:
            event.ignore()
            return
        line = list(self._told)
        start = line.index(self._reached if self._reached in line else self._state.player)
        who = line[(start + step) % len(line)]
        self.skip()
        self.picked.emit(who)
        self._reached = who  # even if they can't be the target
        announce(self, " ".join(self._told[who]))

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            who = self._under(QPointF(event.pos()))
            if who == NOBODY:
                lines = telling.ground_told(self._state)
            else:
                lines = [*self._told[who], "", *telling.traits_of(view(self._state, who))]
            QToolTip.showText(event.globalPos(), tip("\n".join(lines)), self)
            return True
        if is_restyle(event):
            self.updateGeometry()
        return super().event(event)


def _length(before: Scene, after: Scene) -> int:
    """How many milliseconds the way from one to the other takes, or 0 if there is nothing to see."""
    if after.beat.blows:
        return _BLOW_MS
    if before.cast.keys() != after.cast.keys():
        return _CHANGE_MS
    pairs = [(before.cast[who], now) for who, now in after.cast.items()]
    if any(
        (was.at, was.pose, was.costume, was.gone) != (now.at, now.pose, now.costume, now.gone)
        for was, now in pairs
    ):
        return _CHANGE_MS
    return _SLIDE_MS if after.beat.callouts or before.layout.x != after.layout.x else 0
