"""What is asked of a player who rolls real dice."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.terms import Purpose, Throw
from garou_desktop.rules.dice.real import StandIns, Tally, Wanted
from garou_desktop.rules.dice.scoring import Scoring, Ten
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.rage.red_results import LOWEST_FACE, READ_BY_RESULT, RedResult
from garou_desktop.text import rolls, wording
from garou_desktop.text.typed_line import real_dice
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import SharedKeys
from garou_desktop.ui.binding.session import Session, TypedRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, row, tip

_FACES = {
    RedResult.BESTIAL: "1",
    RedResult.BLANK: "2 to 5",
    RedResult.SUCCESS: "6 to 9",
    RedResult.CRITICAL: "10",
}
_TENS = {Ten.PLAIN: "", Ten.EXPLODES: "10s roll again.", Ten.PAIRS_COUNT_FOUR: "A pair of 10s counts four."}


def _how_to_count(scoring: Scoring) -> str:
    lines = (
        _TENS.get(scoring.ten, "10s count twice."),
        "" if scoring.ones_cancel else "1s cancel nothing.",
        f"The app adds {wording.successes(scoring.bought)}." if scoring.bought else "",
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
        self.botch = Button("Botch", partial(session.read_out, Tally(botch=True)))
        self.results = {
            result: Button(words(result), partial(self._add_red, result), "choice") for result in RedResult
        }
        for result, button in self.results.items():
            button.setToolTip(tip(f"The die shows {_FACES[result]}"))
        cancel = Button("Cancel", session.cancel_roll, "flat")
        self.setLayout(row(*self.results.values(), self.typed, self.botch, cancel, spacing=4))

    def ask_about(self, roll: TypedRoll) -> None:
        if roll is self._shown:
            return
        self._shown, self._red = roll, []
        scoring, is_red = real_dice.scoring_of(roll.wanted), roll.wanted.request.throw in READ_BY_RESULT
        for button in self.results.values():
            button.setVisible(is_red)
        self.botch.setVisible(scoring is not None and real_dice.can_botch(scoring))
        asked = "Successes" if scoring else "Faces" if roll.wanted.request.count > 1 else "Face"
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
            which = (
                f"Click the result of die {len(self._red) + 1}" if request.count > 1 else "Click its result"
            )
            meanings = ", ".join(f"{faces} {words(result)}" for result, faces in _FACES.items())
            return f"{label}: {wording.count(request.count, 'red die', 'red dice')}", f"{which}: {meanings}."
        if scoring is None:
            asked = "Type its face" if request.throw is Throw.NUMBER else "Type the faces"
            return f"{label}: roll {dice}", f"{asked}, and press Enter."
        pool = rolls.at_difficulty(dice, scoring.difficulty)
        return f"{label}: roll {pool}", _how_to_count(scoring) or "Type the successes, and press Enter."

    def prompt(self, roll: TypedRoll) -> tuple[str, str]:
        """The bar's two lines."""
        wanted = roll.wanted
        scoring, (title, advice) = real_dice.scoring_of(wanted), self.asking_for(wanted)
        if scoring is None:
            return title, advice
        if isinstance(roll.action, Roll) and roll.action.is_plain_dice:
            return (
                f"Roll {rolls.at_difficulty(wording.dice(wanted.request.count), scoring.difficulty)}",
                advice,
            )
        before = wanted.after[-1] if wanted.after else None
        if before and before.purpose is Purpose.ATTACK:
            return title, f"You hit with {wording.successes(before.successes)}. {_how_to_count(scoring)}"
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
