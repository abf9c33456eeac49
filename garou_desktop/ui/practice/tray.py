"""The dice tray of a fight."""

from garou_desktop.core.events import Entry, Rolled
from garou_desktop.ui.dice.tray import Tray
from garou_desktop.ui.practice.session import FightSession


class FightTray(Tray):
    """It can show the dice of an earlier line of the account, until the fight moves."""

    def __init__(self, session: FightSession) -> None:
        self._recalled: tuple[Rolled, ...] = ()
        super().__init__(session)

    def show_entry(self, entry: Entry) -> None:
        self._session.land()
        self._recalled = entry.rolls
        self._refresh()
        self._recalled = ()
        self._announce()

    def _latest_rolls(self) -> tuple[Rolled, ...]:
        return self._recalled or super()._latest_rolls()
