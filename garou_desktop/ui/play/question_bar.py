"""The bar above the pages: questions, frenzy, and real dice. Nothing in play is modal."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget
from shiboken6 import isValid

from garou_desktop.core.language import tr
from garou_desktop.rules.character.samples import is_sample
from garou_desktop.rules.play.questions import Answer, Dismiss
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import SteadyButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, ShortLabel, announce, column, row, set_role
from garou_desktop.ui.play.asking_form import AskingForm
from garou_desktop.ui.play.defended import DefendedRow
from garou_desktop.ui.play.real_dice_form import RealDiceForm
from garou_desktop.ui.play.situation import Situation, Tone, situation

_MOST_OFFERS = 4
_NARROW = 600  # below this width the text wraps, and the buttons go under the title


def _welcome() -> Situation:
    advice = tr("Click Strength, Brawl and Roll. {keys} takes anything back.", keys=keyboard.named("Ctrl+Z"))
    return Situation(tr("This is a sample to try things on"), advice)


class _WrappingLabel(ShortLabel):
    """Cut short only while it may not wrap."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.wordWrap():
            QLabel.paintEvent(self, event)
        else:
            super().paintEvent(event)


class QuestionBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.title, self.detail = _WrappingLabel(role="strong"), _WrappingLabel(role="muted")
        self.offers = [SteadyButton(session, NextTurn()) for _ in range(_MOST_OFFERS)]
        self._starts: list[Button] = []
        self.asking_form = AskingForm(session)
        self.real_dice, self.defended = RealDiceForm(session), DefendedRow(session)
        for form in (self.asking_form, self.real_dice):
            form.hide()
            form.changed.connect(self.refresh)
        self._buttons = row(self.asking_form, self.real_dice, *self.offers, spacing=4)
        self._top, self._bottom = row(self.title, self._buttons, spacing=4), row(self.detail, self.defended)
        self.setLayout(column(self._top, self._bottom, spacing=1, margins=(10, 2)))
        self.setAccessibleName(tr("Question bar"))
        self._shown: Situation | None = None
        self._asked_from: QWidget | None = None
        session.refused.connect(self.say)
        session.watch(self.refresh)

    def offer_a_start(self, new: Callable[[], object], open: Callable[[], object]) -> None:
        """On a sample, for as long as it is untouched."""
        state = self.session.state
        if not self.session.journal.entries and is_sample(state):
            self._starts = [Button(tr("New character"), new, "primary"), Button(tr("Open…"), open)]
            for button in self._starts:
                self._buttons.addWidget(button)
            self.refresh()

    def say(self, reason: str) -> None:
        self.detail.say(reason, "warning")
        if self.isVisible():
            announce(self, reason)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.Polish) and self.layout():
            # The same heights with buttons or none.
            self.title.setMinimumHeight(self.real_dice.botch.sizeHint().height())
            self.detail.setMinimumHeight(self.defended.buttons[0].sizeHint().height())
        return super().event(event)

    def _is_narrow(self) -> bool:
        return self.width() < theme.px(_NARROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = self._is_narrow(), QBoxLayout.Direction
        self._top.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        self._top.setStretch(0, int(not narrow))
        self.asking_form.stack_fields(stacked=narrow)
        self._wrap_what_must_be_read()
        super().resizeEvent(event)

    def _wrap_what_must_be_read(self) -> None:
        """Other text is cut short, so that the pages don't move."""
        whole = self._is_narrow() or self.session.state.table.question is not None
        self.title.setWordWrap(whole)
        self.detail.setWordWrap(whole or self.session.asking is not None)

    def _situation(self) -> Situation:
        if roll := self.session.typed_roll:
            self.real_dice.ask_about(roll)
            return Situation(*self.real_dice.prompt(roll), tone=Tone.ASKING)
        if asked := self.session.asking:
            self.asking_form.ask_about(asked)
            return Situation(
                words(asked.label(self.session.actor)), self.asking_form.prospect(asked), tone=Tone.ASKING
            )
        if self._starts and not self.session.journal.entries:
            return _welcome()
        session = self.session
        if attack := session.open_attack:
            return situation(session.actor, session.journal.entries[session.shown - 1], attack[0].against)
        return situation(session.actor)

    def _is_news(self, now: Situation) -> bool:
        return now.tone is not Tone.CALM or self.session.state.table.question is not None

    def refresh(self) -> None:
        now = self._situation()
        self.title.setText(now.title)
        self.detail.say(now.detail)
        self._show_forms()
        self._wrap_what_must_be_read()
        if now == self._shown:
            return
        if self._shown and self._shown.title != now.title and self._is_news(now):
            announce(
                self,
                ". ".join((now.title.rstrip("."), *(text for text, _ in now.offers if text), now.detail)),
            )
        self._shown = now
        set_role(self, now.tone.value)
        self.setAccessibleDescription(f"{now.title} {now.detail}")
        for start in self._starts:
            start.setVisible(now == _welcome())
        for number, button in enumerate(self.offers):
            button.setVisible(number < len(now.offers))
            if number < len(now.offers):
                text, action = now.offers[number]
                button.set_action(action, text)
                first_answer = number == 0 and isinstance(action, Answer)
                set_role(button, "primary" if first_answer else "flat" if isinstance(action, Dismiss) else "")

    def _show_forms(self) -> None:
        """When neither form is left, the focus goes back to where the action began."""
        asking = self.session.asking is not None
        wanted = {self.asking_form: asking, self.real_dice: self.session.typed_roll is not None}
        if all(form.isHidden() != shown for form, shown in wanted.items()):
            return
        focused = self.window().focusWidget()
        if all(form.isHidden() for form in wanted):
            self._asked_from = focused
        elif (
            not any(wanted.values()) and focused and self.isAncestorOf(focused) and isValid(self._asked_from)
        ):
            (self._asked_from or self).setFocus()
        for form, shown in wanted.items():
            form.setVisible(shown)

    def choose(self, number: int) -> None:
        """Press one of the offers, for the keyboard."""
        if self.offers[number].isVisible():
            self.offers[number].click()
