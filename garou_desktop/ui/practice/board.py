"""The board of a fight: where its parts lie, what they tell each other, and its keys."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import column, holding, is_restyle, row
from garou_desktop.ui.practice.account_view import Account
from garou_desktop.ui.practice.choice import keys
from garou_desktop.ui.practice.choice.decision import CoachMode, Decision
from garou_desktop.ui.practice.choice.panel import ChoicePanel
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.header import Controls
from garou_desktop.ui.practice.lesson import LessonPanel
from garou_desktop.ui.practice.pace import Pace
from garou_desktop.ui.practice.reins.dice_panel import DicePanel
from garou_desktop.ui.practice.review.graph import OddsGraph
from garou_desktop.ui.practice.review.panel import ReviewPanel
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.practice.stage.view import Stage
from garou_desktop.ui.practice.tray import FightTray
from garou_desktop.ui.practice.vitals import Vitals

_GAP = 6
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# The review doesn't take the keys by itself, since an Enter too many would start the fight again.
_TO_THE_REVIEW = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_SNUG_WIDTH = 1210
_SNUG_HEIGHT, _LEAST_ROW, _MOST_ROW = 562, 274, 310  # of the board, and of its bottom row


class Board(QWidget):
    """`controls` belongs in the page's header."""

    another_wanted = Signal()

    def __init__(self, session: FightSession, coaching: Coaching, preferences: Preferences) -> None:
        super().__init__()
        self.session, self._coaching = session, coaching
        self._was_in_flight = self._was_playing = False
        self.stage, self.lesson = Stage(session), LessonPanel(session)
        self.tray, self.account = FightTray(session), Account(session)
        self.graph, self.review = OddsGraph(session, coaching), ReviewPanel(session, coaching)
        self.decision = Decision(session, coaching, preferences, self)
        self.pace = Pace(self.decision, self.stage, preferences, self)
        self.choice, self.vitals = ChoicePanel(self.decision, self.account), Vitals(self.decision)
        self.controls = Controls(self.decision, self.pace, preferences)
        self.real_dice = DicePanel(session)
        self._lay_out()
        self._connect()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("The fight"))
        self._show_moment()
        self._show_plan()

    def _lay_out(self) -> None:
        bottom = row(self.vitals, self.choice, self.real_dice, spacing=_GAP)
        bottom.setStretch(1, 1)
        bottom.setStretch(2, 1)
        self.real_dice.hide()
        self._bottom = holding(bottom)
        left = column(self.lesson, self.stage, self._bottom, self.review, spacing=_GAP)
        left.setStretchFactor(self.stage, 2)
        left.setStretchFactor(self.review, 3)
        right = column(self.tray, self.graph, self.account, spacing=_GAP)
        right.setStretchFactor(self.account, 1)
        self._right = holding(right)
        layout = row(left, self._right, spacing=_GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._size_parts()

    def _size_parts(self) -> None:
        """What a window has beyond the least goes mostly to the stage."""
        in_view = self.parentWidget() or self  # the board itself may be larger, and scrolled
        spare = max(0, in_view.height() - theme.px(_SNUG_HEIGHT))
        width = in_view.width()
        narrow = width < theme.px(_SNUG_WIDTH)
        left, right = (200, 205) if narrow else (226, 270) if width < theme.px(1340) else (246, 290)
        self.controls.turn.set_roomy(not narrow)
        self.vitals.setFixedWidth(theme.px(left))
        self._right.setFixedWidth(max(self.tray.minimumSizeHint().width(), theme.px(right)))
        self.choice.set_room(
            width - self.vitals.width() - self._right.width() - 2 * _GAP,
            min(theme.px(_MOST_ROW), theme.px(_LEAST_ROW) + spare // 6),
            narrow=narrow,
        )
        self.real_dice.setMinimumHeight(self.choice.sizeHint().height())
        self.tray.setFixedHeight(
            max(self.tray.minimumSizeHint().height(), theme.px(170 * (not narrow))) + spare // 6
        )
        is_short = in_view.height() < theme.px(480)
        self.graph.setFixedHeight(theme.px(110 if is_short else 150) + spare // 3)

    def _connect(self) -> None:
        self.stage.picked.connect(self.decision.aim)
        self.choice.previewed.connect(self.stage.preview)
        self.choice.go_on.connect(self._go_on)
        self.account.dice_wanted.connect(self.tray.show_entry)
        self.review.retry_wanted.connect(self.pace.rewind)
        self.graph.choice_activated.connect(self.pace.rewind)
        self.controls.rewind_wanted.connect(self.pace.rewind)
        self.review.another_wanted.connect(self.another_wanted)
        self.controls.another_wanted.connect(self.another_wanted)
        self.decision.opened.connect(self._show_moment)
        self.decision.changed.connect(self._show_plan)
        self.session.changed.connect(self._show_real_dice)
        self.controls.reins.closed.connect(self.take_keys)

    def _show_moment(self) -> None:
        over = self.session.fight.result is not None and not self.session.typed_roll
        was_over = not self.review.isHidden()
        focus = self.window().focusWidget()
        if self.decision.choice or over != was_over or self._bottom.isAncestorOf(focus):
            self.take_keys()  # or a part about to be hidden would hand them to any button
        going, coming = (self._bottom, self.review) if over else (self.review, self._bottom)
        going.hide()
        coming.show()
        self.graph.setVisible(not over)  # the review has a larger one
        self.graph.set_odds_shown(self._tells_the_odds())

    def _show_real_dice(self) -> None:
        """They take the choice's place. A ruling may want some even after the end."""
        wanted = self.session.typed_roll is not None
        if wanted == self.real_dice.isHidden():
            if self.isVisible():
                self.setFocus()  # or a part about to be hidden would hand the keys to any button
            going, coming = (self.choice, self.real_dice) if wanted else (self.real_dice, self.choice)
            going.hide()
            coming.show()
            self.vitals.setEnabled(not wanted)
            self._show_moment()

    def _tells_the_odds(self) -> bool:
        session = self.session
        return self.decision.mode is not CoachMode.OFF and not (session.is_puzzling or session.is_drilling)

    def _show_plan(self) -> None:
        self.stage.set_target(self.decision.target)
        self.stage.preview(self.decision.plan)

    def take_keys(self) -> None:
        if self.real_dice.isVisible():
            self.real_dice.form.typed.setFocus()
        elif self.isVisible():
            self.setFocus()

    def _go_on(self) -> None:
        self.stage.skip()
        self.pace.go_on()

    def showEvent(self, event: QShowEvent) -> None:
        self._coaching.set_active(True)
        self.pace.keep()

    def hideEvent(self, event: QHideEvent) -> None:
        self._coaching.set_active(False)
        self.pace.timer.stop()

    def heightForWidth(self, width: int) -> int:
        """With wrapped text in it, Qt would scroll the board rather than make anything less than it likes."""
        return self.minimumSizeHint().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_parts()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # comes before the press, which ends what moves
            self._was_in_flight, self._was_playing = self.session.in_flight, self.stage.busy
        elif is_restyle(event) and self.layout():
            self._size_parts()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that lands the dice does nothing more, and nor does an Enter that hurries the stage."""
        landed, skipped = self._was_in_flight, self._was_playing
        self._was_in_flight = self._was_playing = False
        held = event.modifiers() & ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier)
        key = Qt.Key(event.key())
        self.stage.skip()
        if held or landed:
            event.ignore()
        elif key in _ENTER:
            is_held_down = event.isAutoRepeat() and self.decision.choice is not None
            if not (skipped or is_held_down or self.choice.menus.take_enter()):
                self.pace.go_on()
            if self.session.typed_roll:
                self.take_keys()
        elif key in _TO_THE_REVIEW and self.review.isVisible():
            self.review.choices.every.setFocus()
        elif key is Qt.Key.Key_R:
            self.controls.rewind.click()
        elif key is Qt.Key.Key_C:
            self.controls.coach.click()
        elif key is Qt.Key.Key_N and not self.controls.reins.isHidden():
            self.controls.reins.click()
        elif self.session.typed_roll:
            self.take_keys()
        elif not keys.press(self.choice, self.vitals.forms, event):
            event.ignore()
