"""The roll that the player is putting together. It is not part of the journal until it is thrown."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character.tracks import TRACK_IDS
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.rolls import Roll, in_present_form
from garou_desktop.ui.binding.session import Session


class NextRoll(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.roll = Roll(())
        self.split: tuple[Roll, ...] = ()  # those collected to share a pool
        self._thrown = False
        session.changed.connect(self._follow_form)

    def _follow_form(self) -> None:
        roll, *split = (in_present_form(self.session.actor, each) for each in (self.roll, *self.split))
        if (roll, *split) != (self.roll, *self.split):
            self.roll = roll
            self.set_split(tuple(split))

    def set(self, **values: Any) -> None:
        self.roll = replace(self.roll, **values)
        self.changed.emit()

    def clear(self) -> None:
        self.split = ()
        self.load(Roll(()))

    def load(self, roll: Roll) -> None:
        self.roll, self._thrown = roll, False
        self.set(goal=roll.goal or self._goal_under_way(roll))

    def collect(self) -> None:
        """Moves the roll into the split, and makes room for the next."""
        self.split = (*self.split, self.roll)
        self.load(Roll(()))

    def set_split(self, rolls: tuple[Roll, ...]) -> None:
        self.split = rolls
        self.changed.emit()

    def _goal_under_way(self, roll: Roll) -> int:
        actor = self.session.actor
        extended = actor.status.extended
        return extended.goal if extended and extended.pool == roll.identity else 0

    def pick(self, id: str) -> None:
        """An Attribute takes the place of the Attribute, and an Ability that of the Ability."""
        if self.roll.attack or self.roll.purpose:
            self.roll, self._thrown = Roll(()), False
        elif self._thrown:  # the first click after a roll starts a new pool
            self.roll, self._thrown = Roll((), self.roll.difficulty), False
        pool = self.roll.pool
        if id in pool:
            pool = tuple(other for other in pool if other != id)
        elif id in TRACK_IDS:
            pool = (id,)
        else:
            attribute = id in ATTRIBUTES
            kept = [other for other in pool if other not in TRACK_IDS and (other in ATTRIBUTES) != attribute]
            pool = (id, *kept) if attribute else (*kept, id)
        self.load(replace(self.roll, pool=pool, specialty=False))

    def throw(self, *, automatic: bool = False) -> None:
        if self.send(replace(self.roll, automatic=automatic)):
            self._thrown = True
            self.set(willpower=False, focus=0, ignore_wounds=False, against=0)  # for one roll only

    def send(self, action: Action) -> bool:
        """Whether it was thrown, or now waits for the faces of real dice."""
        return self.session.dispatch(action) or self.session.typed_roll is not None
