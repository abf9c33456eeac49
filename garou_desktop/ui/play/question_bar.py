"""The bar above the pages: questions, frenzy, and the faces of real dice. Nothing in play is modal."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLineEdit, QWidget
from shiboken6 import isValid

from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.play.questions import Answer, Dismiss
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.rules.rage.red_results import RED_THROWS
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ActionButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, ShortLabel, announce, column, row, set_role
from garou_desktop.ui.play.asking_form import AskingForm
from garou_desktop.ui.play.situation import Situation, situation

_MOST_OFFERS = 4
_NARROW = 660  # below this width the text wraps, and the buttons go under the title


def _welcome() -> Situation:
    advice = f"Click Strength, then Brawl, then Roll. {keyboard.named('Ctrl+Z')} takes anything back."
    return Situation("This is a sample to try things on", advice)


def read_faces(text: str, count: int) -> list[int]:
    """Faces with anything between them, or run together. A d10 marks its 10 as 0. Raises `ValueError`."""
    typed = re.findall(r"\d+", text)
    if len(typed) == 1 and count > 1:
        typed = list(typed[0]) if len(typed[0]) == count else re.findall(r"10|\d", typed[0])
    if re.search(r"[^\d\s,;.+/]", text) or any(len(word) > 2 or int(word) > 10 for word in typed):
        raise ValueError("A d10 shows 1 to 10 (or 0 for 10). Put spaces between the faces.")
    if len(typed) != count:
        raise ValueError(
            f"That is {wording.count(len(typed), 'face')}, and the roll has {wording.dice(count)}."
        )
    return [int(word) or 10 for word in typed]


class OfferButton(ActionButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair would land on whatever the first one put here."""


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
        self.offers = [OfferButton(session, NextTurn()) for _ in range(_MOST_OFFERS)]
        self.faces = QLineEdit(placeholderText="7 10 3 …")
        self.faces.setAccessibleName("The faces that you rolled")
        self.faces.returnPressed.connect(self._give_faces)
        self.use_faces = Button("Use these", self._give_faces, "primary")
        self.cancel_faces = Button("Cancel", session.cancel_faces)
        self._starts: list[Button] = []
        self.asking_form = AskingForm(session)
        self.asking_form.hide()
        self.asking_form.changed.connect(self.refresh)
        buttons = self._buttons = row(
            self.asking_form, self.faces, self.use_faces, self.cancel_faces, *self.offers, spacing=4
        )
        self._top = row(self.title, buttons, spacing=4)
        self.setLayout(column(self._top, self.detail, spacing=0, margins=(10, 3)))
        self.setAccessibleName("Question bar")
        self._shown: Situation | None = None
        self._asked_from: QWidget | None = None
        session.refused.connect(self.say)
        session.watch(self.refresh)

    def offer_a_start(self, new: Callable[[], object], open: Callable[[], object]) -> None:
        """On a sample, for as long as it is untouched."""
        state = self.session.state
        if not self.session.journal.entries and state == sample(state.hero.sheet.breed):
            self._starts = [Button("New character", new, "primary"), Button("Open…", open)]
            for button in self._starts:
                self._buttons.addWidget(button)
            self.refresh()

    def say(self, reason: str) -> None:
        self.detail.say(reason, "warning")
        if self.isVisible():
            announce(self, reason)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.Polish) and self.layout():
            self.title.setMinimumHeight(
                self.cancel_faces.sizeHint().height()
            )  # the same with buttons or none
        return super().event(event)

    def _is_narrow(self) -> bool:
        return self.width() < theme.px(_NARROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = self._is_narrow(), QBoxLayout.Direction
        self._top.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        self._top.setStretch(0, int(not narrow))
        self.asking_form.stack_fields(stacked=narrow)
        self.title.setWordWrap(narrow)
        self.detail.setWordWrap(narrow or self.session.asking is not None)
        super().resizeEvent(event)

    def _situation(self) -> Situation:
        if roll := self.session.typed_roll:
            count, red = roll.need.count, roll.need.throw in RED_THROWS
            dice = wording.count(count, "red die", "red dice") if red else wording.dice(count)
            return Situation(
                f"{words(roll.need.label)}: roll {dice}", "Type the faces and press Enter.", alarm=True
            )
        if asked := self.session.asking:
            self.asking_form.ask_about(asked)
            return Situation(
                words(asked.label(self.session.actor)), self.asking_form.prospect(asked), alarm=True
            )
        if self._starts and not self.session.journal.entries:
            return _welcome()
        return situation(self.session.actor)

    def _is_news(self, now: Situation) -> bool:
        return now.alarm or self.session.state.table.question is not None

    def refresh(self) -> None:
        now, typing = self._situation(), self.session.typed_roll is not None
        self.title.setText(now.title)
        self.detail.say(now.detail)
        self._show_asking_form(shown=self.session.asking is not None)
        if typing:
            self.faces.clear()
        if now == self._shown:
            return
        if self._shown and self._shown.title != now.title and self._is_news(now):
            announce(
                self,
                ". ".join((now.title.rstrip("."), *(text for text, _ in now.offers if text), now.detail)),
            )
        self._shown = now
        set_role(self, "alarm" if now.alarm else "panel")
        self.setAccessibleDescription(f"{now.title} {now.detail}")
        for widget in (self.faces, self.use_faces, self.cancel_faces):
            widget.setVisible(typing)
        for start in self._starts:
            start.setVisible(now == _welcome())
        for number, button in enumerate(self.offers):
            button.setVisible(number < len(now.offers))
            if number < len(now.offers):
                text, action = now.offers[number]
                button.set_action(action, text)
                first_answer = number == 0 and isinstance(action, Answer)
                set_role(button, "primary" if first_answer else "flat" if isinstance(action, Dismiss) else "")
        if typing:  # later, as an editor that loses the focus sends its text
            QTimer.singleShot(0, self, self._ask_for_faces)

    def _show_asking_form(self, *, shown: bool) -> None:
        """The focus goes back to where the thing was used from."""
        focused = self.window().focusWidget()
        if shown and self.asking_form.isHidden():
            self._asked_from = focused
        elif not shown and focused and self.asking_form.isAncestorOf(focused) and isValid(self._asked_from):
            (self._asked_from or self).setFocus()
        if shown == self.asking_form.isHidden():
            self.asking_form.setVisible(shown)
            self.detail.setWordWrap(shown or self._is_narrow())

    def _ask_for_faces(self) -> None:
        if self.session.typed_roll:
            self.faces.setFocus()

    def choose(self, number: int) -> None:
        """Press one of the offers, for the keyboard."""
        if self.offers[number].isVisible():
            self.offers[number].click()

    def _give_faces(self) -> None:
        if roll := self.session.typed_roll:
            try:
                faces = read_faces(self.faces.text(), roll.need.count)
            except ValueError as error:
                self.say(str(error))
            else:
                self.session.give_faces(faces)
