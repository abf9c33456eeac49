"""Brings the coach's play-outs to the window as they come in."""

from PySide6.QtCore import QObject, QTimer, Signal

from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.practice import drills, workers
from garou_desktop.practice.coach.analysis import Analysis
from garou_desktop.practice.coach.judging import Reckoning
from garou_desktop.practice.coach.shortlist import shortlist
from garou_desktop.practice.coach.weighing import Weighing
from garou_desktop.practice.fight import Choice
from garou_desktop.ui.practice.session import FightSession

WORKERS = min(workers.cores(), 8)  # with none, nothing is played out
_POLL_MS, _REDRAW_MS = 8, 150


class Coaching(QObject):
    changed = Signal()  # the chances
    failed = Signal(str)

    def __init__(self, session: FightSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session, self._active = session, False
        self._analysis = Analysis(WORKERS, self._choices, drills.is_loaded)
        self._poll, self._redraw = QTimer(self, interval=_POLL_MS), QTimer(self, interval=_REDRAW_MS)
        self._redraw.setSingleShot(True)
        self._poll.timeout.connect(self._advance)
        self._redraw.timeout.connect(self.changed)
        session.changed.connect(self._wake)

    def _choices(self, state: State) -> list[Choice]:
        is_dealt = state is self._session.state and not self._session.in_flight
        cards = self._session.cards() if is_dealt else shortlist(state)
        return [card.choice for card in cards]

    def _followed(self) -> Analysis:
        """The analysis of what is on show, which leaves out dice still in the air."""
        session = self._session
        self._analysis.follow(session.journal.up_to(session.shown))
        return self._analysis

    def weighing(self) -> Weighing | None:
        """Of the decision on show."""
        return None if self._session.in_flight else self._followed().weighing()

    def weigh_too(self, choice: Choice) -> None:
        """A plan of the player's own, which must be allowed. It takes the place of the last such one."""
        if weighing := self.weighing():
            weighing.try_out(choice)
            self._wake()

    def reckoning(self) -> Reckoning:
        return self._followed().reckoning()

    @property
    def busy(self) -> bool:
        return self._poll.isActive() or self._redraw.isActive()

    def set_active(self, active: bool) -> None:
        """The processes live only while the board is in view."""
        self._active = active and WORKERS > 0
        if self._active:
            self._wake()
        else:
            self._poll.stop()
            self._analysis.stop()

    def close(self) -> None:
        self.set_active(False)
        self._redraw.stop()

    def _wake(self) -> None:
        if self._active:
            self._followed()
            self._poll.start()

    def _advance(self) -> None:
        try:
            if self._analysis.advance() and not self._redraw.isActive():
                self._redraw.start()
        except workers.Stopped as error:
            self.set_active(False)
            self.failed.emit(tr("The coach can't work out chances: {error}.", error=error))
        if not self._analysis.busy:
            self._poll.stop()
