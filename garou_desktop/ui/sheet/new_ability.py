"""The line under a column of Abilities where the player names one of their own."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from garou_desktop.core.language import marked, tr, tr_as
from garou_desktop.core.terms import Group
from garou_desktop.rules.sheet.possessions import AddAbility
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.scrolling import scrollers_of
from garou_desktop.ui.kit.widgets import Button, tip

_TEXTS = {  # of the empty line, and of the button
    Group.TALENTS: (marked("New Talent, then Enter"), marked("Add a Talent of your own")),
    Group.SKILLS: (marked("New Skill, then Enter"), marked("Add a Skill of your own")),
    Group.KNOWLEDGES: (marked("New Knowledge, then Enter"), marked("Add a Knowledge of your own")),
}


class NewAbility(QLineEdit):
    """Hidden until its `button` is pressed. Enter adds the Ability, and Escape gives up."""

    def __init__(self, session: Session, group: Group, parent: QWidget) -> None:
        super().__init__(parent, maxLength=40)
        self._session, self._group = session, group
        prompt, purpose = map(tr, _TEXTS[group])
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.button = Button(tr_as("an Ability, little room", "+ Add"), self._begin, "flat")
        self.button.setAccessibleName(purpose)
        self.button.setToolTip(tip(purpose))
        self.returnPressed.connect(self._add)
        self.hide()

    def _begin(self) -> None:
        self.button.setFocus()
        self.show()
        self.setFocus()
        QTimer.singleShot(20, self, self._scroll_here)  # once the page has made room

    def _scroll_here(self) -> None:
        if area := next(scrollers_of(self), None):
            area.ensureWidgetVisible(self)

    def _end(self) -> None:
        self.clear()
        self.button.setFocus()
        self.hide()

    def _add(self) -> None:
        if self._session.dispatch(AddAbility(self.text(), self._group)):
            self._end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._end()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not self.text() and event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.hide()
