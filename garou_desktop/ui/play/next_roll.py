"""The roll that the player is putting together. It is not part of the journal until it is thrown."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from garou_desktop.rules import traits
from garou_desktop.rules.rolls import Roll
from garou_desktop.rules.tracks import TRACK_IDS
from garou_desktop.ui.session import Session


class NextRoll(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.roll = Roll(())
        self._thrown = False

    def set(self, **values: Any) -> None:
        self.roll = replace(self.roll, **values)
        self.changed.emit()

    def clear(self) -> None:
        self.roll = Roll(())
        self.changed.emit()

    def pick(self, id: str) -> None:
        """An Attribute takes the place of the Attribute, and an Ability that of the Ability."""
        if self._thrown:  # the first click after a roll starts a new pool
            self.roll, self._thrown = Roll((), self.roll.difficulty), False
        pool = self.roll.pool
        if id in pool:
            pool = tuple(other for other in pool if other != id)
        elif id in TRACK_IDS:
            pool = (id,)
        else:
            attribute = id in traits.ATTRIBUTES
            kept = [
                other
                for other in pool
                if other not in TRACK_IDS and (other in traits.ATTRIBUTES) != attribute
            ]
            pool = (id, *kept) if attribute else (*kept, id)
        self.set(pool=pool, specialty=False)

    def throw(self, *, automatic: bool = False) -> None:
        if self.session.dispatch(replace(self.roll, automatic=automatic)) or self.session.typed_roll:
            self._thrown = True
            self.set(willpower=False, focus=0, ignore_wounds=False)  # paid for one roll only
