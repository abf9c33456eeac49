"""Renown won or lost, for a listed deed or for one in the player's own words."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.terms import Renown
from garou_desktop.rules.character.tracks import MAX_TEMPORARY_RENOWN
from garou_desktop.rules.growth import renown
from garou_desktop.text.deeds import remarks, worth
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Spin
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.growth.deeds import BrowseDeeds, DeedField
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, row


class AwardForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.field = DeedField()
        self.field.deed_changed.connect(self._show_deed)
        self.field.returnPressed.connect(self._award)
        self.amounts = {kind: Spin(-MAX_TEMPORARY_RENOWN, MAX_TEMPORARY_RENOWN) for kind in Renown}
        for kind, spin in self.amounts.items():
            spin.setAccessibleName(f"{words(kind)} won or lost")
        amounts = [
            column(Label(words(kind), "muted"), spin, spacing=0) for kind, spin in self.amounts.items()
        ]
        self.remarks = Label(role="accent", wrap=True)
        buttons = row(BrowseDeeds(self.field), Button("Award Renown", self._award))
        self.setLayout(
            column(Label("Won or lost", "group"), self.field, row(*amounts), self.remarks, buttons, spacing=3)
        )
        self.remarks.hide()

    def _show_deed(self) -> None:
        """Rewording a listed deed keeps its amounts."""
        deed = self.field.deed
        self.remarks.setText(remarks(deed) if deed else "")
        self.remarks.setVisible(bool(self.remarks.text()))
        for spin in self.amounts.values():
            spin.setEnabled(not (deed and deed.disgrace))
        if deed:
            for kind, amount in renown.mildest(deed).items():
                self.amounts[kind].setValue(amount)
            announce(self, f"{worth(deed)}. {self.remarks.text()}")

    def _award(self) -> None:
        amounts = {kind: spin.value() for kind, spin in self.amounts.items()}
        if self.session.dispatch(renown.award_for(self.field.deed or self.field.text(), amounts)):
            self.field.choose(None)
            for spin in self.amounts.values():
                spin.setValue(0)
