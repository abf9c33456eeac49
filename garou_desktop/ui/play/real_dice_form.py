"""What is asked of a player who rolls real dice."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.terms import Purpose, Throw
from garou_desktop.rules.dice.real import StandIns, Tally, Wanted
from garou_desktop.rules.dice.scoring import Scoring, Ten
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.rage.red_results import LOWEST_FACE, READ_BY_RESULT, RedResult, red_result
from garou_desktop.text import rolls, wording
from garou_desktop.text.typed_line import real_dice
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import SharedKeys
from garou_desktop.ui.binding.session import Session, TypedRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, row, tip

_TENS = {
    Ten.PLAIN: "",
    Ten.EXPLODES: marked("10s roll again."),
    Ten.PAIRS_COUNT_FOUR: marked("A pair of 10s counts four."),
}


def _faces(result: RedResult) -> str:
    """Those of a d10 that stand for it."""
    first, *more = (face for face in range(1, 11) if red_result(face) is result)
    return tr("{lowest} to {highest}", lowest=first, highest=more[-1]) if more else str(first)


def _how_to_count(scoring: Scoring) -> str:
    lines = [tr(_TENS[scoring.ten]) if scoring.ten in _TENS else tr("10s count twice.")]
    if not scoring.ones_cancel:
        lines.append(tr("1s cancel nothing."))
    if scoring.bought:
        lines.append(
            tr_count("The app adds {count} success.", "The app adds {count} successes.", scoring.bought)
        )
    return " ".join(filter(None, lines))


class RealDiceForm(QWidget):
    """A count for a pool, and a button for each result of a red die. Faces can always be typed."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._shown: TypedRoll | None = None
        self._red: list[RedResult] = []  # of the dice read out so far
        self.standing: tuple[int, ...] | None = None  # the faces that Enter alone gives, if any
        self.typed = QLineEdit(maxLength=MAX_LINE)
        self.typed.returnPressed.connect(self._give_typed)
        SharedKeys(self.typed)
        self.botch = Button(tr("Botch"), partial(session.read_out, Tally(botch=True)))
        self.results = {
            result: Button(words(result), partial(self._add_red, result), "choice") for result in RedResult
        }
        for result, button in self.results.items():
            button.setToolTip(tip(tr("The die shows {faces}", faces=_faces(result))))
        cancel = Button(tr("Cancel"), session.cancel_roll, "flat")
        self.setLayout(row(*self.results.values(), self.typed, self.botch, cancel, spacing=4))

    def ask_about(self, roll: TypedRoll) -> None:
        if roll is self._shown:
            return
        self._shown, self._red = roll, []
        scoring, is_red = real_dice.scoring_of(roll.wanted), roll.wanted.request.throw in READ_BY_RESULT
        for button in self.results.values():
            button.setVisible(is_red)
        self.botch.setVisible(scoring is not None and real_dice.can_botch(scoring))
        asked = (
            tr("Successes")
            if scoring
            else tr_as("of dice", "Faces")
            if roll.wanted.request.count > 1
            else tr_as("of dice", "Face")
        )
        self.typed.clear()
        self.typed.setPlaceholderText(asked)
        self.typed.setAccessibleName(asked)
        self.typed.setFixedWidth(theme.px(56 if is_red else 110))
        QTimer.singleShot(
            0, self, self._take_focus
        )  # later, as an editor that loses the focus sends its text

    def _take_focus(self) -> None:
        if self.isVisible():
            self.typed.setFocus()

    def asking_for(self, wanted: Wanted) -> tuple[str, str]:
        """The dice to roll, and how to give them."""
        request, scoring = wanted.request, real_dice.scoring_of(wanted)
        label, dice = words(request.label), wording.dice(request.count)
        if request.throw in READ_BY_RESULT:
            meanings = ", ".join(f"{_faces(result)} {words(result)}" for result in RedResult)
            title = tr_count("{roll}: {count} red die", "{roll}: {count} red dice", request.count, roll=label)
            if request.count == 1:
                return title, tr("Click its result: {meanings}.", meanings=meanings)
            number = len(self._red) + 1
            return title, tr(
                "Click the result of die {number}: {meanings}.", number=number, meanings=meanings
            )
        if scoring:
            dice = rolls.at_difficulty(dice, scoring.difficulty)
            advice = _how_to_count(scoring) or tr("Type the successes, and press Enter.")
        elif request.throw is Throw.NUMBER:
            advice = tr("Type its face, and press Enter.")
        else:
            advice = tr("Type the faces, and press Enter.")
        return tr("{roll}: roll {dice}", roll=label, dice=dice), advice

    def prompt(self, roll: TypedRoll) -> tuple[str, str]:
        """The bar's two lines."""
        wanted = roll.wanted
        scoring, (title, advice) = real_dice.scoring_of(wanted), self.asking_for(wanted)
        if scoring is None:
            return title, advice
        if isinstance(roll.action, Roll) and roll.action.is_plain_dice:
            return (
                tr(
                    "Roll {dice}",
                    dice=rolls.at_difficulty(wording.dice(wanted.request.count), scoring.difficulty),
                ),
                advice,
            )
        before = wanted.after[-1] if wanted.after else None
        if before and before.purpose is Purpose.ATTACK:
            hit = tr_count(
                "You hit with {count} success.", "You hit with {count} successes.", before.successes
            )
            return title, f"{hit} {_how_to_count(scoring)}"
        so_far = f"{words(before.label)}: {rolls.result(before)}. " if before else ""
        return title, f"{so_far}{wording.sum_of(wanted.parts)}. {_how_to_count(scoring)}".strip()

    def _add_red(self, result: RedResult) -> None:
        if roll := self.session.typed_roll:
            self._red.append(result)
            if len(self._red) < roll.wanted.request.count:
                self.changed.emit()
            else:
                self.session.read_out(StandIns(LOWEST_FACE[each] for each in self._red))

    def _give_typed(self) -> None:
        if roll := self.session.typed_roll:
            text = self.typed.text().strip()
            try:
                reading = self.standing if self.standing and not text else real_dice.read(text, roll.wanted)
            except Refused as refusal:
                self.session.refused.emit(words(refusal.reason))
                self.typed.selectAll()
            else:
                self.session.read_out(reading)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.session.cancel_roll()
        else:
            super().keyPressEvent(event)
