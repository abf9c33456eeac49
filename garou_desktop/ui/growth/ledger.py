"""The ledger of experience."""

from garou_desktop.core.language import marked
from garou_desktop.core.sheet import LedgerRow
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import MAX_POINTS, EditLedgerRow, StrikeLedgerRow
from garou_desktop.ui.growth.table import LedgerModel


class ExperienceModel(LedgerModel[LedgerRow]):
    name = marked("Ledger of experience")
    when_empty = marked("Awards and purchases are listed here.")
    fields = ("day", "text", "points")
    titles = (marked("Date"), marked("What for"), marked("XP"))
    most = MAX_POINTS

    def ledger(self) -> dict[str, LedgerRow]:
        return self.session.actor.sheet.ledger

    def editing(self, key: str, line: LedgerRow) -> Action:
        return EditLedgerRow(key, line)

    def striking(self, key: str) -> Action:
        return StrikeLedgerRow(key)
