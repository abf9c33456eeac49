"""The one path by which the window changes a journal."""

from collections.abc import Callable, Iterable
from copy import copy
from datetime import datetime
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from garou_desktop.core.dice import Dice, RandomDice, SameDice
from garou_desktop.core.draft import Actor, view
from garou_desktop.core.events import Entry, Rolled
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.messages import Message
from garou_desktop.core.state import State
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.dice.real import Reading, ReadingWanted, RealDice, Wanted
from garou_desktop.rules.engine.action import Action, Refused
from garou_desktop.rules.play import performing
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.storage.bounds import OutOfBounds
from garou_desktop.storage.codec import admit
from garou_desktop.text.wording import words


class TypedRoll(Struct, frozen=True):
    """An action that waits for the player to read out real dice."""

    action: Action
    readings: tuple[Reading, ...]
    wanted: Wanted


class _Thrown(Struct, frozen=True):
    """An attack, kept so that the defender's successes can be given afterwards."""

    roll: Roll
    same_dice: Callable[[], Dice]  # as they first fell
    entry: Entry


def _hit_in(rolls: Iterable[Rolled]) -> Rolled | None:
    """The roll to hit, if it scored."""
    return next((roll for roll in rolls if roll.purpose is Purpose.ATTACK and roll.successes), None)


class Session(QObject):
    """Dispatches actions, and says which state to show.

    Widgets read `state`, `actor` and the first `shown` entries of the journal. While dice are in the air
    those lag one entry behind the cursor, until `land` is called.
    """

    changed = Signal()  # what is shown
    state_changed = Signal()  # just before `changed`, unless only a prompt or a throw has begun or ended
    recorded = Signal()  # the journal, which should now be saved
    thrown = Signal(Entry)  # the entry just recorded has dice; `in_flight` says whether they tumble
    refused = Signal(str)
    flush_edits = Signal()  # editors commit whatever has been typed but not yet dispatched

    def __init__(self, journal: Journal, dice: Dice | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.dice: Dice = dice or RandomDice()
        self.animate = False
        self.real_dice = False
        self.typed_roll: TypedRoll | None = None
        self.asking: UseItem | None = None  # a use that waits for the numbers that it depends on
        self.journal = journal
        self.shown = journal.cursor
        self.actor, self._viewed = self._in_view(), journal.state
        self.is_showing = False  # while the widgets are being told of a change
        self._attack: _Thrown | None = None
        self._typing: tuple[object, Entry] | None = None

    @property
    def state(self) -> State:
        return self.journal.states[self.shown] if self.in_flight else self.journal.state

    @property
    def in_flight(self) -> bool:
        return self.shown != self.journal.cursor

    def watch(self, refresh: Callable[[], None]) -> None:
        """Call `refresh` now and after every change. Give a QObject's method, so it ends with it."""
        self.changed.connect(refresh)
        refresh()

    def watch_state(self, refresh: Callable[[], None]) -> None:
        """As `watch`, for a panel that reads nothing but the state."""
        self.state_changed.connect(refresh)
        refresh()

    def why_not(self, action: Action) -> str | None:
        """In words."""
        reason = self.refusal(action)
        return words(reason) if reason else None

    def refusal(self, action: Action) -> Message | None:
        return performing.why_not(self.actor, action)

    def dispatch(self, action: Action, *, typing: object = None) -> bool:
        """Run an action. Successive dispatches with the same `typing` key make a single step of undo."""
        return self._run(action, (), typing)

    def request(self, action: Action) -> None:
        """As `dispatch`, but a use that depends on a number or a choice waits for the bar to ask."""
        self.land()
        if isinstance(action, UseItem) and not self.refusal(action) and action.needs_asking(self.actor):
            self.asking, self.typed_roll = copy(action), None
            self._show()
        else:
            self.dispatch(action)

    def stop_asking(self) -> None:
        if self.asking:
            self.asking = None
            self._show()

    def amend(self, action: Action) -> None:
        """Run an action that is saved, but is no step of undo. It must roll nothing and be allowed."""
        entry = self.perform(self.journal.state, action, self.dice)
        if entry.events:
            self._refuse_reentry()
            self.journal.amend(entry)
            self.move_to(self.journal.cursor)

    def read_out(self, reading: Reading) -> bool:
        """Gives the waiting action what the real dice show."""
        roll = self.typed_roll
        return roll is not None and self._run(roll.action, (*roll.readings, reading), None)

    def cancel_roll(self) -> None:
        if self.typed_roll:
            self.typed_roll = None
            self._show()

    @property
    def open_attack(self) -> tuple[Roll, Rolled] | None:
        """The attack that the defender may yet answer, with its roll to hit."""
        journal, thrown = self.journal, self._attack
        if typed := self.typed_roll:
            last = typed.wanted.after[-1:]
            hit = _hit_in(last)
            return (typed.action, hit) if hit and isinstance(typed.action, Roll) else None
        if self.in_flight or not (
            thrown and journal.cursor and journal.entries[journal.cursor - 1] is thrown.entry
        ):
            return None
        hit = _hit_in(thrown.entry.rolls)
        return (thrown.roll, hit) if hit else None

    def defend(self, successes: int) -> None:
        """Runs the open attack again, on the same dice, against so many successes."""
        self._refuse_reentry()
        if not (attack := self.open_attack):
            return
        roll = replace(attack[0], against=successes)
        if self.typed_roll:
            self._run(roll, self.typed_roll.readings, None)
        elif thrown := self._attack:
            before = self.journal.cursor - 1
            entry = self.perform(self.journal.states[before], roll, thrown.same_dice())
            self.journal.move_to(before)
            self._record(entry, None, replace(thrown, roll=roll), tumble=False)

    def land(self) -> None:
        if self.in_flight:
            self._show()

    def undo(self) -> None:
        self.flush_edits.emit()
        if self.typed_roll:
            self.cancel_roll()
        elif self.asking:
            self.stop_asking()
        elif self.journal.can_undo:
            self.move_to(self.journal.cursor - 1)

    def redo(self) -> None:
        self.flush_edits.emit()
        if self.journal.can_redo:
            self.move_to(self.journal.cursor + 1)

    def move_to(self, cursor: int) -> None:
        self._refuse_reentry()
        self.journal.move_to(cursor)
        self.typed_roll = self.asking = self._typing = None
        self._show()
        self.recorded.emit()

    def replace(self, journal: Journal) -> None:
        """Show another journal."""
        self._refuse_reentry()
        self.journal = journal
        self.typed_roll = self.asking = self._typing = None
        self._show()

    def perform(self, state: State, action: Action, dice: Dice) -> Entry:
        return performing.perform(state, action, dice, datetime.now().astimezone().replace(microsecond=0))

    def _in_view(self) -> Actor:
        return view(self.state)

    def _dice_for(self, action: Action, readings: tuple[Reading, ...]) -> Dice:
        return RealDice(readings) if self.real_dice else self.dice

    def _run(self, action: Action, readings: tuple[Reading, ...], typing: object) -> bool:
        self._refuse_reentry()
        self.land()
        try:
            entry = self.perform(self.journal.state, action, self._dice_for(action, readings))
            admit(self.journal, entry)
        except ReadingWanted as need:
            self.typed_roll, self.asking = TypedRoll(action, readings, need.wanted), None
            self._show()
            return False
        except (Refused, OutOfBounds) as refusal:
            self.cancel_roll()
            self.refused.emit(
                words(refusal.reason)
                if isinstance(refusal, Refused)
                else tr("That can't be kept: {reason}.", reason=refusal)
            )
            return False
        if action.waits or readings:
            self.typed_roll = None
        if entry.events:
            self.asking = None if action.waits else self.asking
            self._record(entry, typing, self._as_thrown(action, entry, readings), tumble=not readings)
        elif action.waits:
            self.stop_asking()
        return True

    def _as_thrown(self, action: Action, entry: Entry, readings: tuple[Reading, ...]) -> _Thrown | None:
        """Real dice of damage can't be taken back, so the defender was asked about before any were rolled."""
        if not (isinstance(action, Roll) and action.is_attack):
            return None
        if not self.real_dice:
            faces = [(roll.purpose, roll.faces) for roll in entry.rolls]
            return _Thrown(action, partial(SameDice, faces, self.dice), entry)
        manoeuvre = MANOEUVRES.get(action.manoeuvre)
        return (
            _Thrown(action, partial(RealDice, readings), entry)
            if manoeuvre and not manoeuvre.wounds
            else None
        )

    def _record(self, entry: Entry, typing: object, attack: _Thrown | None, *, tumble: bool) -> None:
        journal = self.journal
        if typing is not None and self._typing and self._typing[0] == typing:
            entry = entry.in_place_of(self._typing[1])
            journal.move_to(journal.cursor - 1)
        journal.record(entry)
        self._typing = (typing, entry)
        self._attack = attack and replace(attack, entry=journal.entries[journal.cursor - 1])
        tumbling = bool(entry.rolls) and self.animate and tumble
        self.recorded.emit()
        self._show(journal.cursor - tumbling)
        if entry.rolls:
            self.thrown.emit(entry)

    def _show(self, shown: int | None = None) -> None:
        self.shown = self.journal.cursor if shown is None else shown
        is_new = self.state is not self._viewed
        if is_new:
            self.actor, self._viewed = self._in_view(), self.state
        self.is_showing = True
        try:
            if is_new:
                self.state_changed.emit()
            self.changed.emit()
        finally:
            self.is_showing = False

    def _refuse_reentry(self) -> None:
        # A signal emitted from inside a slot would reach the other listeners out of order.
        if self.is_showing:
            raise RuntimeError("the journal can't change while a change is being shown")
