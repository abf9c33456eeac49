"""What the bar asks before a Gift or the like is used: the numbers that it depends on, and any choice."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from garou_desktop.core import formulas
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.uses import Choose
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.play import unknowns
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.text import wording
from garou_desktop.text.describing import describe_roll
from garou_desktop.text.formulas import unknown_name
from garou_desktop.text.names import trait_name
from garou_desktop.text.rolls import at_difficulty
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, SharedKeys, Spin
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Button, row

_HIGHEST = 30


class AskingForm(QWidget):
    """Enter uses the thing, and Escape lets it be. A number is remembered for the next time it is asked."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.numbers: dict[str, Spin] = {}
        self._spins: list[Spin] = []
        self._remembered: dict[str, int] = {}
        self._shown: UseItem | None = None
        self.choice = Combo({})
        self.choice.setAccessibleName(tr("Choose one"))
        self.choice.setMinimumContentsLength(14)
        self.choice.activated.connect(self.changed)
        self.go = Button(tr_as("verb", "Roll"), self._use, "primary")
        self._fields = row(self.choice, spacing=4)
        self.setLayout(row(self._fields, self.go, Button(tr("Cancel"), session.stop_asking), spacing=4))

    def stack_fields(self, *, stacked: bool) -> None:
        """One above another, where the bar is narrow."""
        direction = QBoxLayout.Direction
        self._fields.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)

    def ask_about(self, action: UseItem) -> None:
        if action is self._shown:
            return
        self._shown, actor = action, self.session.actor
        use = action.find(actor)[1]
        self.numbers = {}
        for name in action.unknowns(actor):
            usual = self._remembered.get(name, unknowns.usual(use, name))
            self._show_number(name, unknown_name(actor.sheet, use, name), range(_HIGHEST + 1), usual)
        if varying := item_uses.open_cost(use):
            payable = action.payable(actor)
            self._show_number(
                formulas.PAID, tr("{track} to pay", track=words(varying[0])), payable, payable.start
            )
        for spin in self._spins[len(self.numbers) :]:
            spin.hide()
        self.choice.set_options({id: self._name_of(use.choose, id) for id in unknowns.choices(actor, use)})
        self.choice.setVisible(use.choose is not None)
        self.go.set_text(tr_as("verb", "Roll") if use.pool else tr_as("verb", "Use"))
        QTimer.singleShot(
            0, self, self._take_focus
        )  # later, as an editor that loses the focus sends its text

    def _name_of(self, choose: Choose | None, id: str) -> str:
        sheet = self.session.actor.sheet
        if choose is not Choose.GEAR:
            return trait_name(sheet, id)
        return words(sheet.items[id].title) if id else tr("Something else")

    def _show_number(self, name: str, label: str, allowed: range, value: int) -> None:
        if len(self._spins) == len(self.numbers):
            self._spins.append(Spin(0, _HIGHEST))
            SharedKeys(self._spins[-1])
            self._spins[-1].valueChanged.connect(self.changed)
            self._fields.addWidget(self._spins[-1])
        spin = self.numbers[name] = self._spins[len(self.numbers)]
        spin.blockSignals(True)
        spin.setRange(allowed.start, allowed[-1])
        spin.setValue(value)
        spin.blockSignals(False)
        spin.setPrefix(f"{label} ")
        spin.setAccessibleName(label)
        spin.show()

    def _take_focus(self) -> None:
        if self.isVisible():
            first = next(iter(self.numbers.values()), None)
            (first or self.choice).setFocus()
            if first:
                first.selectAll()

    def _filled_in(self, action: UseItem) -> UseItem:
        numbers = {name: spin.value() for name, spin in self.numbers.items()}
        paid = numbers.pop(formulas.PAID, 0)
        chosen = self.choice.value() if self.choice.count() else None
        return replace(action, paid=paid, numbers=tuple(numbers.items()), chosen=chosen)

    def prospect(self, asked: UseItem) -> str:
        """The roll that the numbers give, and the item's own hint at them."""
        action, actor = self._filled_in(asked), self.session.actor
        if reason := self.session.why_not(action):
            return reason
        (item, use), pool = action.find(actor), action.build(actor)
        hint = words(item.wording(use.asks.hint)) if use.asks and use.asks.hint else ""
        if pool is None:
            return hint or tr("Press Enter to use it.")
        chance = wording.percent(pool.odds.at_least(pool.needed))
        odds = f"{at_difficulty(wording.dice(pool.dice), pool.scoring.difficulty)}: {chance}."
        return f"{odds} {hint or describe_roll(actor.sheet, use) + '.'}"

    def _use(self) -> None:
        if asked := self.session.asking:
            action = self._filled_in(asked)
            self._remembered |= {name: number for name, number in action.numbers if name != formulas.ASKED}
            self.session.dispatch(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use()
        elif event.key() == Qt.Key.Key_Escape:
            self.session.stop_asking()
        else:
            super().keyPressEvent(event)
