"""Renown won or lost, for a listed deed or for one in the player's own words."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.core.terms import Renown
from garou_desktop.rules.character.tracks import MAX_TEMPORARY_RENOWN
from garou_desktop.rules.growth import renown
from garou_desktop.text.deeds import remarks, worth
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.deeds import BrowseDeeds, DeedField
from garou_desktop.ui.growth.entering import SignedSpin
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, announce, column, row


class AwardForm(QWidget):
    """A `wide` one takes two lines, and any other four."""

    def __init__(self, session: Session, *, wide: bool = False) -> None:
        super().__init__()
        self.session = session
        self.field = DeedField()
        self.field.deed_changed.connect(self._show_deed)
        self.field.returnPressed.connect(self._award)
        self.amounts = {kind: SignedSpin(MAX_TEMPORARY_RENOWN) for kind in Renown}
        for kind, spin in self.amounts.items():
            spin.setAccessibleName(tr("{renown} won or lost", renown=words(kind)))
        labelled = [(Label(words(kind), "muted"), spin) for kind, spin in self.amounts.items()]
        self.remarks = Label(role="accent", wrap=True)
        browse, award = BrowseDeeds(self.field), Button(tr("Award Renown"), self._award)
        if wide:
            amounts = row(*(row(*each) for each in labelled), STRETCH, award, spacing=14)
            self.setLayout(column(row(self.field, browse), amounts, self.remarks))
        else:
            amounts = row(*(column(*each, spacing=0) for each in labelled))
            self.setLayout(column(self.field, amounts, self.remarks, row(browse, award)))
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

    @property
    def action(self) -> renown.AwardRenown | renown.Disgrace:
        amounts = {kind: spin.value() for kind, spin in self.amounts.items()}
        return renown.award_for(self.field.deed or self.field.text(), amounts)

    @property
    def is_filled_in(self) -> bool:
        return bool(self.field.text().strip()) or any(spin.value() for spin in self.amounts.values())

    def clear(self) -> None:
        self.field.choose(None)
        for spin in self.amounts.values():
            spin.setValue(0)

    def _award(self) -> None:
        if self.session.dispatch(self.action):
            self.clear()
