"""The panel that asks for real dice, in place of the choice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from garou_desktop.core.events import Rolled
from garou_desktop.core.language import tr
from garou_desktop.practice import fight
from garou_desktop.practice.reins import Retake, Ruling
from garou_desktop.text import rolls, wording
from garou_desktop.text.advice import plan_name
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.session import TypedRoll
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs
from garou_desktop.ui.kit.widgets import STRETCH, Button, Panel, ShortLabel, announce, column, row, tip
from garou_desktop.ui.play.real_dice_form import RealDiceForm
from garou_desktop.ui.practice.session import FightSession

_ROLLS_RECALLED = 3
_FOR_ME = "Ctrl+Return"


class DicePanel(Panel):
    """It says whose roll it is, what for, and what the beat's dice have shown so far."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.whose, self.beat = ShortLabel(role="heading"), ShortLabel(role="muted")
        self.beat.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.asked = Paragraphs(tr("The roll that is wanted"), 90, centred=True)
        self.remark = ShortLabel(role="muted")
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.form = RealDiceForm(session)
        self.for_me = Button(tr("Roll it for me"), self._roll, "flat")
        self.for_me.setToolTip(tip(tr("The app makes this one roll ({key})", key=keyboard.named(_FOR_ME))))
        foot = row(STRETCH, self.form, self.for_me, STRETCH, spacing=4)
        layout = column(row(self.whose, self.beat), self.asked, foot, self.remark, spacing=4, margins=(9, 6))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName(tr("Real dice"))
        QShortcut(QKeySequence(_FOR_ME), self, self._roll, context=Qt.ShortcutContext.WindowShortcut)
        self.form.changed.connect(self._refresh)
        session.refused.connect(self._refuse)
        session.watch(self._refresh)

    def _refresh(self) -> None:
        if (roll := self._session.typed_roll) is None:
            return
        names, wanted = short_names(self._session.state), roll.wanted
        self.form.ask_about(roll)
        self.form.standing = fell = self._session.as_it_fell()
        title, advice = self.form.asking_for(wanted)
        self.whose.setText(sentence("whose_dice", name=names[wanted.request.who]))
        self.beat.setText(self._beat(roll))
        so_far = [Paragraph(_told(each, names), "muted", 15) for each in wanted.after[-_ROLLS_RECALLED:]]
        self.asked.show_text(
            *so_far,
            Paragraph(title, "gold", 23),
            Paragraph(wording.sum_of(wanted.parts), size=15),
            Paragraph(advice, "muted", 15),
        )
        self.remark.say(sentence("it_fell", faces=list(map(str, fell))) if fell else "")
        announce(self, f"{self.whose.text()}. {title}. {advice} {self.remark.text()}")

    def _beat(self, roll: TypedRoll) -> str:
        state = self._session.state
        action = roll.action.beat if isinstance(roll.action, Retake) else roll.action
        if isinstance(action, Ruling):
            return words(action.label(self._session.actor))
        return plan_name(state, action) if isinstance(action, fight.Choice) else words(fight.coming(state))

    def _refuse(self, reason: str) -> None:
        if self.isVisible():
            self.remark.say(reason, "warning")
            announce(self, reason)

    def _roll(self) -> None:
        if roll := self._session.typed_roll:
            self._session.read_out(self._session.dice.throw(roll.wanted.request))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the board, least of all the Enter that gave a reading."""
        if event.key() == Qt.Key.Key_Escape:
            self._session.cancel_roll()


def _told(roll: Rolled, names: list[str]) -> str:
    return sentence("roll_so_far", roll=rolls.whose_roll(roll, names[roll.who]), result=rolls.result(roll))
