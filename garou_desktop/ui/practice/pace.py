"""When the Storyteller plays the next step, and when Enter may."""

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from garou_desktop.core.events import Declared, Struck
from garou_desktop.core.language import marked
from garou_desktop.core.state import State
from garou_desktop.practice.fight import Proceed
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.stage.view import Stage

# By the id that is saved: a name, and the milliseconds for which a blow or a declaration stays on show.
PACES = {
    "steady": (marked("Steady pace"), 800),
    "slow": (marked("Slow pace"), 2200),
    "fast": (marked("Fast pace"), 150),
    "step": (marked("Step by step"), 0),
}
_LESSER_STEP = 0.45  # the share of that time which any other step gets
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
_GRACE_MS = 500


class Pace(QObject):
    """Its timer runs only while the board is in view and the Storyteller has a step to play."""

    def __init__(self, decision: Decision, stage: Stage, preferences: Preferences, board: QWidget) -> None:
        super().__init__(board)
        self._decision, self._stage, self._preferences, self._board = decision, stage, preferences, board
        self._session = decision.session
        self._rewound_to: State | None = None
        self._asked_at: State | None = None  # where real dice were last asked for
        self._waits = 0  # for menus and dialogs
        self._played = False
        self._since_asked = QElapsedTimer()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._play_on)
        stage.settled.connect(self.keep)
        decision.opened.connect(self._follow)
        self._session.changed.connect(self._follow_real_dice)

    @property
    def chosen(self) -> str:
        saved = self._preferences.text("practice_pace").partition(" ")[0].lower()  # once the whole name
        return saved if saved in PACES else "steady"

    def choose(self, id: str) -> None:
        self._preferences.set("practice_pace", id)
        self.keep()

    @property
    def is_too_soon(self) -> bool:
        """An Enter meant to hurry the Storyteller must not make a choice that has only just come up."""
        return self._since_asked.isValid() and not self._since_asked.hasExpired(_GRACE_MS)

    def go_on(self) -> None:
        """Commits the player's choice, or plays the next step at once."""
        if self._session.in_flight:
            self._session.land()
        elif self._session.typed_roll:
            return
        elif self._decision.choice is None:
            self._play_on()
        elif not self.is_too_soon:
            self._played = True
            self._decision.commit()

    def rewind(self, cursor: int) -> None:
        self._rewound_to = self._session.journal.states[cursor]
        self._session.move_to(cursor)

    def wait_for(self, popup: QMenu | QDialog) -> None:
        self._waits += 1
        self.timer.stop()
        closing = popup.aboutToHide if isinstance(popup, QMenu) else popup.finished
        closing.connect(self._stop_waiting, Qt.ConnectionType.QueuedConnection)

    def _stop_waiting(self) -> None:
        self._waits = max(0, self._waits - 1)
        self.keep()

    def _follow_real_dice(self) -> None:
        if self._session.typed_roll:
            self._asked_at = self._session.state
            self.timer.stop()

    def _play_on(self) -> None:
        if not self._session.fight.result:
            self._played = True
            self._session.dispatch(self._decision.follow_up or Proceed())

    def _follow(self) -> None:
        if not self._session.in_flight:
            self._since_asked.invalidate()
            if self._played and self._decision.choice and PACES[self.chosen][1]:
                self._since_asked.start()
            self._played = False
        self.keep()

    def keep(self) -> None:
        """After an undo or a cancelled roll the fight waits, or it would run straight on again."""
        self._watch_for_a_press()
        session, delay = self._session, PACES[self.chosen][1]
        undone = session.journal.can_redo and session.state is not self._rewound_to
        shows = session.in_flight or self._stage.busy or session.waits_for_reader
        rests = self._decision.choice or session.fight.result or self._waits or not self._board.isVisible()
        if not delay or undone or session.state is self._asked_at or shows or rests:
            self.timer.stop()
            return
        last = session.journal.entries[session.shown - 1].events if session.shown else ()
        is_news = not session.shown or any(isinstance(event, Struck | Declared) for event in last)
        self.timer.start(delay if is_news else round(delay * _LESSER_STEP))

    def _watch_for_a_press(self) -> None:
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)
            if self._stage.busy:
                app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any key or click cuts the stage's animation short."""
        if event.type() in _PRESSES and event.spontaneous():
            self._stage.skip()
        return False
