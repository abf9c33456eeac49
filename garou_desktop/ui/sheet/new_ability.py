"""The line under a column of Abilities where the player names one of their own."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from garou_desktop.core.terms import Group
from garou_desktop.rules.sheet.possessions import AddAbility
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.scrolling import scrollers_of
from garou_desktop.ui.kit.widgets import Button, tip

_ONE_OF = {Group.TALENTS: "Talent", Group.SKILLS: "Skill", Group.KNOWLEDGES: "Knowledge"}


class NewAbility(QLineEdit):
    """Hidden until its `button` is pressed. Enter adds the Ability, and Escape gives up."""

    def __init__(self, session: Session, group: Group, parent: QWidget) -> None:
        super().__init__(parent, maxLength=40)
        self._session, self._group = session, group
        kind = _ONE_OF[group]
        self.setPlaceholderText(f"New {kind}, then Enter")
        self.setAccessibleName(f"Name of the new {kind}")
        self.button = Button("+ Add", self._begin, "flat")
        self.button.setAccessibleName(f"Add a {kind}")
        self.button.setToolTip(tip(f"Add a {kind} of your own"))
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
