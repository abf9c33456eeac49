"""The roll that the player is putting together. It is not part of the journal until it is thrown."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character.pool_building import has_specialty_dots
from garou_desktop.rules.character.tracks import TRACK_IDS
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.ready_rolls import as_usual, in_present_form, is_usually_reflexive
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.ui.binding.session import Session

_FOR_ONE_ROLL = {"willpower": False, "focus": 0, "ignore_wounds": False, "against": 0}


class NextRoll(QObject):
    """What the player has set since the last throw goes onto whichever roll is chosen next."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.roll = Roll(())
        self.split: tuple[Roll, ...] = ()  # those collected to share a pool
        self._adjustments: dict[str, Any] = {}  # fields of a roll
        self._thrown = False
        self._has_its_own_terms = False  # as a roll from the typed line has
        self._waiting: Roll | None = None  # for real dice
        self._actor = session.actor
        session.state_changed.connect(self._follow_form)
        session.changed.connect(self._follow_real_dice)

    @property
    def is_empty(self) -> bool:
        return not (self.roll.pool or self.roll.is_plain_dice)

    @property
    def is_waiting_to_be_thrown(self) -> bool:
        return not self._thrown or bool(self._adjustments)

    def _follow_form(self) -> None:
        roll, *split = (in_present_form(self.session.actor, each) for each in (self.roll, *self.split))
        if (roll, *split) != (self.roll, *self.split):
            self.roll = roll
            self.set_split(tuple(split))

    def set(self, **values: Any) -> None:
        self.roll = replace(self.roll, **values)
        self.changed.emit()

    def adjust(self, **values: Any) -> None:
        """As `set`, for what the player chooses in the panel."""
        self._adjustments |= values
        self.set(**values)

    def adjusted(self, roll: Roll) -> Roll:
        """A roll with the panel's adjustments, but for those that it can't take."""
        if roll.is_rage_roll:
            return replace(roll, difficulty=self._adjustments.get("difficulty", roll.difficulty))
        roll = replace(roll, **self._adjustments)
        applies = roll.is_plain_dice or has_specialty_dots(self.session.actor, roll.pool)
        return roll if applies else replace(roll, specialty=False)

    def as_shown(self, roll: Roll) -> Roll:
        """What a click on an attack, a defence or a saved roll would throw."""
        is_in_the_panel = (roll.is_attack or roll.purpose) and roll.identity == self.roll.identity
        if is_in_the_panel and self._has_its_own_terms:
            return self.roll
        return self.adjusted(roll)

    def clear(self) -> None:
        self.split, self._adjustments = (), {}
        self.load(Roll(()))

    def load(self, roll: Roll, *, as_it_stands: bool = False) -> None:
        self.roll, self._thrown, self._has_its_own_terms = roll, False, as_it_stands
        self.set(goal=roll.goal or self._goal_under_way(roll))

    def settle(self) -> None:
        """The adjustments so far belong to the roll in the panel, and go onto no other."""
        self._adjustments = {}
        self.load(self.roll, as_it_stands=True)

    def collect(self) -> None:
        """Moves the roll into the split, and makes room for the next."""
        self.split, self._adjustments = (*self.split, replace(self.roll, reflexive=False)), {}
        self.load(Roll(()))

    def set_split(self, rolls: tuple[Roll, ...]) -> None:
        self.split = rolls
        self.changed.emit()

    def _goal_under_way(self, roll: Roll) -> int:
        extended = self.session.actor.status.extended
        return extended.goal if extended and extended.pool == roll.identity else 0

    def pick(self, id: str) -> None:
        """An Attribute takes the place of the Attribute, and an Ability that of the Ability."""
        roll = self.roll
        if roll.is_attack or roll.purpose:
            roll = replace(Roll(()), **self._adjustments)
        elif self._thrown:  # the first click after a roll starts a new pool
            roll = replace(Roll((), roll.difficulty), **self._adjustments)
        pool = roll.pool
        if id in pool:
            pool = tuple(other for other in pool if other != id)
        elif id in TRACK_IDS:
            pool = (id,)
        else:
            attribute = id in ATTRIBUTES
            kept = [other for other in pool if other not in TRACK_IDS and (other in ATTRIBUTES) != attribute]
            pool = (id, *kept) if attribute else (*kept, id)
        self._adjustments.pop("specialty", None)
        reflexive = self._adjustments.get("reflexive", is_usually_reflexive(pool))
        self.load(replace(roll, pool=pool, specialty=False, reflexive=reflexive))

    def throw(self, roll: Roll | None = None, *, automatic: bool = False) -> bool:
        """The roll in the panel or else a given one, which then takes its place."""
        roll = replace(roll, goal=roll.goal or self._goal_under_way(roll)) if roll else self.roll
        if self.session.dispatch(replace(roll, automatic=automatic)):
            self._put_down(roll)
        elif self.session.typed_roll:
            self._waiting = self.roll = roll
            self.changed.emit()
        else:
            return False
        return True

    def _put_down(self, roll: Roll) -> None:
        """It has been thrown, and leaves behind only what the next roll is likely to share."""
        self._thrown, self._has_its_own_terms, self._adjustments = True, False, {}
        self.roll = as_usual(roll) if roll.is_attack or roll.purpose else roll
        self.set(**_FOR_ONE_ROLL)

    def _follow_real_dice(self) -> None:
        """A roll that is cancelled keeps its terms, so that it can be thrown again."""
        if self._waiting and not self.session.typed_roll:
            roll, self._waiting = self._waiting, None
            if self.session.actor is self._actor:
                self.load(roll, as_it_stands=True)
            else:
                self._put_down(roll)
        self._actor = self.session.actor

    def send(self, action: Action) -> bool:
        """Whether it was thrown, or now waits for real dice."""
        return self.session.dispatch(action) or self.session.typed_roll is not None
