"""The small forms that drop down from a button: resisted and extended rolls, split pools, and names."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.rules.dice.pool import share_of
from garou_desktop.rules.dice.scoring import MAX_DICE
from garou_desktop.rules.engine.action import Action, unless
from garou_desktop.rules.play.ready_rolls import saved
from garou_desktop.rules.play.rolls import MAX_GOAL
from garou_desktop.rules.play.special_rolls import Split, dice_to_share, even_shares
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.fields import Spin, form
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Cell, Label, ShortLabel, column, row


def why_nothing_to_keep(next_roll: NextRoll) -> str | None:
    return unless(not next_roll.is_empty, tr("Put a roll together first: type one, or click a trait."))


class Dropdown(QFrame):
    """Enter presses its main button. Escape, or a click elsewhere, closes it."""

    def __init__(self, under: QWidget) -> None:
        super().__init__(under.window(), Qt.WindowType.Popup)
        self._beside = QRect(under.mapToGlobal(QPoint()), under.size())
        self._room = under.window().geometry().intersected(under.screen().availableGeometry())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.setMinimumWidth(theme.px(300))

    def fill(self, title: str, main: Button, *cells: Cell) -> None:
        self._main = main
        self.setAccessibleName(title)
        self.setLayout(column(Label(title, "heading"), *cells, spacing=6, margins=(10, 8)))

    def drop(self) -> None:
        """Under its button or, where the window has no room there, above it."""
        self.adjustSize()
        below, above = self._beside.bottom() + 2, self._beside.top() - self.height() - 2
        top = below if below + self.height() <= self._room.bottom() else max(self._room.top(), above)
        self.move(max(self._room.left(), self._beside.right() - self.width()), top)
        self.show()
        self.focusNextChild()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._main.click()
        else:
            super().keyPressEvent(event)


class NameForm(Dropdown):
    def __init__(
        self, session: Session, under: QWidget, title: str, name: str, action: Callable[[str], Action]
    ) -> None:
        super().__init__(under)
        self._session, self._action = session, action
        self.name = QLineEdit(name)
        save = Button(tr("Save"), self._save, "primary")
        self.name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        self.fill(title, save, form((tr("Name"), self.name)), row(STRETCH, save))

    def _save(self) -> None:
        self.close()
        self._session.dispatch(self._action(" ".join(self.name.text().split())))


def ask_to_save(next_roll: NextRoll, under: QWidget) -> None:
    session, roll = next_roll.session, next_roll.roll

    def add(name: str) -> Action:
        return AddItem(Item(Kind.ROLL, name, roll=saved(roll)))

    next_roll.settle()

    NameForm(session, under, tr("Pin to the Combat page"), words(roll.label(session.actor)), add).drop()


class TermsForm(Dropdown):
    def __init__(self, next_roll: NextRoll, under: QWidget) -> None:
        super().__init__(under)
        self.against, self.goal = Spin(0, MAX_DICE), Spin(0, MAX_GOAL)
        self.against.setValue(next_roll.roll.against)
        self.goal.setValue(next_roll.roll.goal)
        self.against.valueChanged.connect(lambda value: next_roll.adjust(against=value))
        self.goal.valueChanged.connect(lambda value: next_roll.set(goal=value))
        done = Button(tr("Done"), self.close)
        self.fill(
            tr("Resisted or extended"),
            done,
            form(
                (tr("The other side's successes"), self.against), (tr("Successes to reach in all"), self.goal)
            ),
            Label(tr("Leave both at 0 for a plain roll."), "muted"),
            row(STRETCH, done),
        )


class SplitForm(Dropdown):
    def __init__(self, next_roll: NextRoll, under: QWidget) -> None:
        super().__init__(under)
        self._next_roll, self._under, self._rolls = next_roll, under, next_roll.split
        actor = next_roll.session.actor
        self._dice = max(0, dice_to_share(actor, self._rolls))
        self.shares = [Spin(1, max(1, self._dice), tr("Dice") + " ") for _ in self._rolls]
        self.chances = [Label(role="muted") for _ in self._rolls]
        grid = QGridLayout()
        grid.setColumnMinimumWidth(0, theme.px(170))
        for line, dice in enumerate(even_shares(self._dice, len(self._rolls))):
            name, share = self._rolls[line].label(actor), self.shares[line]
            share.setValue(dice)
            share.setAccessibleName(tr("Dice for {roll}", roll=words(name)))
            share.valueChanged.connect(self._refresh)
            remove = Button(tr("Remove"), partial(self._remove, line), "flat")
            remove.setAccessibleName(tr("Remove {name}", name=words(name)))
            for place, widget in enumerate((ShortLabel(words(name)), share, self.chances[line], remove)):
                grid.addWidget(widget, line, place)
        self.summary = Label(role="muted", wrap=True)
        self.throw = ExplainedButton(next_roll.session, tr("Roll them all"), "primary")
        self.throw.clicked.connect(self._throw)
        buttons = row(
            Button(tr("Discard"), self._discard), STRETCH, Button(tr("Add more"), self.close), self.throw
        )
        self.fill(tr("Split pool"), self.throw, grid, self.summary, buttons)
        self._refresh()

    def _split(self) -> Split:
        return Split(self._rolls, tuple(share.value() for share in self.shares))

    def _refresh(self) -> None:
        session, split = self._next_roll.session, self._split()
        for roll, dice, chance in zip(split.rolls, split.shares, self.chances, strict=True):
            chance.setText(
                wording.percent(share_of(roll.build(session.actor), dice).odds.at_least(roll.needed))
            )
        reason = session.why_not(split)
        self.throw.explain(reason)
        self.summary.setText(
            reason
            or tr_count(
                "Sharing {shared} of the smallest pool's {count} die.",
                "Sharing {shared} of the smallest pool's {count} dice.",
                self._dice,
                shared=sum(split.shares),
            )
        )

    def _remove(self, line: int) -> None:
        self.close()
        self._next_roll.set_split(self._rolls[:line] + self._rolls[line + 1 :])
        if self._next_roll.split:
            SplitForm(self._next_roll, self._under).drop()

    def _discard(self) -> None:
        self.close()
        self._next_roll.set_split(())

    def _throw(self) -> None:
        self.close()
        if self._next_roll.send(self._split()):
            self._next_roll.set_split(())
