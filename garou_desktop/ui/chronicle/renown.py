"""The ledger of deeds, and the form that adds to it."""

from PySide6.QtWidgets import QWidget

from garou_desktop.core.chronicle import DeedRow
from garou_desktop.core.language import marked, tr
from garou_desktop.core.terms import Renown
from garou_desktop.rules.character.tracks import MAX_TEMPORARY_RENOWN
from garou_desktop.rules.chronicle.writing import EditDeed, StrikeDeed
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import renown
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.award_form import AwardForm
from garou_desktop.ui.growth.table import Ledger, LedgerModel, StrikeButton
from garou_desktop.ui.kit.widgets import ShortLabel, column, row


class DeedsModel(LedgerModel[DeedRow]):
    name = marked("Ledger of deeds")
    when_empty = marked("Each deed that wins or loses Renown is listed here.")
    fields = ("day", "text", *Renown)
    titles = (marked("Date"), marked("Deed"), marked("Glory"), marked("Honor"), marked("Wisdom"))
    most = MAX_TEMPORARY_RENOWN

    def ledger(self) -> dict[str, DeedRow]:
        return self.session.actor.sheet.deeds

    def editing(self, key: str, line: DeedRow) -> Action:
        return EditDeed(key, line)

    def striking(self, key: str) -> Action:
        return StrikeDeed(key)


class RenownSection(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.award = AwardForm(session, wide=True)
        self.ledger = Ledger(DeedsModel(session, self))
        self.held = ShortLabel(role="muted")
        strike = StrikeButton(self.ledger, tr("Take the row out. The Renown stays as it is."))
        layout = column(self.award, self.ledger, row(self.held, strike), spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        held = (f"{words(kind)} {renown.temporary(self.session.actor, kind)}" for kind in Renown)
        self.held.setText(tr("Temporary Renown now: {amounts}", amounts=", ".join(held)))

    def reveal(self, key: str, word: str) -> None:
        self.ledger.choose(key)
