"""What the dialogs of the reins share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from garou_desktop.core.language import tr
from garou_desktop.practice.reins import Ruling
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, row, set_title
from garou_desktop.ui.practice.session import FightSession


class RulingDialog(QDialog):
    """Enter makes the ruling. One that is refused leaves the dialog open, with the reason."""

    def __init__(self, parent: QWidget, session: FightSession, title: str, verb: str) -> None:
        super().__init__(parent)
        self.session = session
        set_title(self, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.remark, self.confirm = Label(role="muted", wrap=True), Button(verb, self._rule, "primary")

    def lay_out(self, body: QLayout) -> None:
        foot = row(self.remark, Button(tr("Cancel"), self.reject), self.confirm)
        foot.setStretch(0, 1)
        layout = column(body, foot, spacing=10, margins=(14, 12))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def ruling(self) -> Ruling:
        raise NotImplementedError

    def _rule(self) -> None:
        ruling = self.ruling()
        if reason := self.session.why_not(ruling):
            self.remark.say(reason, "warning")
            announce(self, reason)
        else:
            self.accept()
            self.session.dispatch(ruling)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._rule()
        else:
            super().keyPressEvent(event)
