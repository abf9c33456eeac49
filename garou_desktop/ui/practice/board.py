"""The board of a fight: its columns, its pace and its keys."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.state import State
from garou_desktop.practice import drills
from garou_desktop.practice.fight import Proceed
from garou_desktop.text.wording import words
from garou_desktop.ui.dice.tray import Tray
from garou_desktop.ui.history.graph import RageGraph
from garou_desktop.ui.history.log import LogPanel
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import (
    Button,
    Label,
    Panel,
    column,
    holding,
    is_restyle,
    open_under,
    row,
    tip,
)
from garou_desktop.ui.practice.account_view import Account
from garou_desktop.ui.practice.bar import FightBar
from garou_desktop.ui.practice.combatants import CombatantsModel, CombatantsView
from garou_desktop.ui.practice.move_list import KEYS, MoveList, drop_down
from garou_desktop.ui.practice.parts import ReviewPanel, Stages, Tracks
from garou_desktop.ui.practice.ranges import RangeStrip
from garou_desktop.ui.practice.session import FightSession

# By the id that is saved: a name, and milliseconds for each letter of the beat just told.
PACES = {
    "steady": ("Steady pace", 18),
    "slow": ("Slow pace", 40),
    "fast": ("Fast pace", 4),
    "step": ("Step by step", 0),
}
_PAUSE = 25  # letters' worth, after any beat
_GRACE_MS = 500
_GAP = 6


class Board(QWidget):
    """`controls` belongs in the page's header."""

    another_wanted = Signal()

    def __init__(self, session: FightSession, preferences: Preferences) -> None:
        super().__init__()
        self.session, self._preferences = session, preferences
        self._was_in_flight = False
        self._rewound_to: State | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self._pacing, self._since_asked = False, QElapsedTimer()
        self.controls = self._controls()
        columns = row(self._left_column(), self._middle_column(), self._right_column(), spacing=_GAP)
        columns.setStretch(1, 1)
        self.setLayout(columns)
        self._size_columns()
        self.combatants.picked.connect(self.moves.pick)
        self.ranges.picked.connect(self.moves.pick)
        self.moves.aimed.connect(self._show_target)
        self.graph.entry_chosen.connect(self.log.reveal)
        self._show_target(self.moves.target)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        session.watch(self.refresh)

    def _controls(self) -> QWidget:
        self.stages = Stages(self.session)
        self.pace = drop_down(
            "Pace", "How the Storyteller's steps go by", {name: id for id, (name, _) in PACES.items()}
        )
        # Earlier releases saved the whole name.
        saved = self._preferences.text("practice_pace").partition(" ")[0].lower()
        self.pace.setCurrentIndex(max(0, self.pace.findData(saved)))
        self.pace.activated.connect(self._set_pace)
        self._turns = QMenu(self)
        self._turns.aboutToHide.connect(self._keep_pace, Qt.ConnectionType.QueuedConnection)
        self.rewind = Button("Rewind…", lambda: self._offer_turns(self.rewind))
        self.rewind.setToolTip(tip("Go back to any turn, and try something else (R)"))
        return holding(
            row(self.stages, 16, self.pace, self.rewind, Button("New fight", self.another_wanted.emit))
        )

    def _left_column(self) -> QWidget:
        self.cast = CombatantsModel(self.session, self)
        self.combatants, self.tracks = CombatantsView(self.cast), Tracks(self.session)
        panel = Panel()
        panel.setLayout(column(row(4, Label("Fastest first", "heading")), self.combatants, margins=(5, 5)))
        self.ranges = RangeStrip(self.cast)
        layout = column(self.tracks, panel, self.ranges, spacing=_GAP)
        layout.setStretch(1, 1)
        self._left = holding(layout)
        return self._left

    def _middle_column(self) -> QWidget:
        session = self.session
        self.bar, self.account, self.moves = FightBar(session), Account(session), MoveList(session)
        self.lesson = Label(role="accent", wrap=True)
        self._lesson = Panel()
        self._lesson.setLayout(column(self.lesson, margins=(10, 3)))
        again = Button("Again", lambda: self._rewind(0), "primary")
        rewind: Button = Button("Rewind to a turn…", lambda: self._offer_turns(rewind))
        self.review = ReviewPanel(session, again, rewind, Button("Another fight", self.another_wanted.emit))
        self._middle = column(self._lesson, self.bar, self.account, self.moves, self.review, spacing=4)
        self.graph = RageGraph(session)
        layout = column(self._middle, self.graph, spacing=_GAP)
        layout.setStretch(0, 1)
        return holding(layout)

    def _right_column(self) -> QWidget:
        self.tray, self.log = Tray(self.session), LogPanel(self.session)
        layout = column(self.tray, self.log, spacing=_GAP)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self._right = holding(layout)
        return self._right

    def _size_columns(self) -> None:
        self._left.setFixedWidth(theme.px(280))
        self._right.setFixedWidth(theme.px(290))
        self.graph.setFixedHeight(theme.px(112))

    def _show_target(self, who: int) -> None:
        self.cast.target = who
        self.cast.refresh()

    def refresh(self) -> None:
        deciding, over = self.session.prompt is not None, self.session.fight.result is not None
        self.take_keys(self)  # or a panel about to be hidden would hand them to a button
        for panel, shown in ((self.moves, deciding), (self.review, over)):
            panel.setVisible(shown)
            self._middle.setStretchFactor(panel, 1)
        self._middle.setStretchFactor(self.account, int(not deciding and not over))
        self.take_keys()
        self._show_lesson()
        self._keep_pace()
        if self._pacing and not self.session.in_flight:
            self._pacing = False
            if deciding or self.session.state.table.question:
                self._since_asked.start()

    def _play_on(self) -> None:
        self._pacing = True
        self.session.dispatch(Proceed())

    def _is_too_soon(self) -> bool:
        """An Enter meant to hurry the Storyteller must not make a choice that has only just come up."""
        return self._since_asked.isValid() and not self._since_asked.hasExpired(_GRACE_MS)

    def take_keys(self, widget: QWidget | None = None) -> None:
        if self.isVisible():
            (widget or (self.moves.view if self.moves.isVisible() else self)).setFocus()

    def _show_lesson(self) -> None:
        drill = self.session.drill
        self._lesson.setVisible(drill is not None)
        if drill and not self.session.in_flight:
            self.lesson.setText(words(drills.guidance(drill, self.session.journal)[0]))

    def _set_pace(self) -> None:
        self._preferences.set("practice_pace", self.pace.currentData())
        self.take_keys()
        self._keep_pace()

    def _keep_pace(self) -> None:
        """After an undo the fight waits, or it would run straight on again."""
        session, delay = self.session, PACES[self.pace.currentData()][1]
        undone = session.journal.can_redo and session.state is not self._rewound_to
        waits = session.in_flight or undone or session.why_not(Proceed()) or self._turns.isVisible()
        if delay and self.isVisible() and not waits:
            self._timer.start(delay * (_PAUSE + len(self.account.beats[-1])))
        else:
            self._timer.stop()

    def _offer_turns(self, button: Button) -> None:
        self._timer.stop()
        self._turns.clear()
        session = self.session
        points = {"The very start": 0} | {f"Turn {turn}": at for turn, at in session.turn_starts().items()}
        for text, cursor in points.items():
            item = self._turns.addAction(f"{text}\tRage {session.journal.states[cursor].hero.status.rage}")
            item.triggered.connect(partial(self._rewind, cursor))
        open_under(self._turns, button)

    def _rewind(self, cursor: int) -> None:
        self._rewound_to = self.session.journal.states[cursor]
        self.session.move_to(cursor)

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_pace()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # comes before the press, which lands the dice
            self._was_in_flight = self.session.in_flight
        elif is_restyle(event) and self.layout():
            self._size_columns()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        landed, self._was_in_flight = self._was_in_flight, False
        held = event.modifiers() & ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier)
        number = KEYS.find(event.text()) if event.text() else -1
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if landed or held or (enter and self._is_too_soon()):
            event.ignore()
        elif event.key() == Qt.Key.Key_R:
            self.rewind.click()
        elif (enter or number >= 0) and self.moves.isVisible():
            self.moves.choose(None if enter else number)
        elif enter or 0 <= number < len(self.bar.offers):
            self.bar.choose(max(0, number))
        elif not (self.moves.isVisible() and self.moves.press(event.key())):
            event.ignore()
