"""The second session, on which a fight is played."""

from collections.abc import Container
from datetime import datetime
from enum import StrEnum, auto

from PySide6.QtCore import QObject, Signal

from garou_desktop.content.puzzle_file import Puzzle
from garou_desktop.core.dice import Dice, DiceRequest
from garou_desktop.core.draft import Actor, view
from garou_desktop.core.events import Chose, Entry
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.state import State
from garou_desktop.practice import drills, fight, puzzles, reins
from garou_desktop.practice.coach.shortlist import Card, shortlist
from garou_desktop.practice.fight import Prompt
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.practice.reins import Retake
from garou_desktop.practice.shared_dice import SharedDice
from garou_desktop.rules.dice.real import Reading, RealDice
from garou_desktop.rules.engine.action import Action
from garou_desktop.ui.binding.session import Session


class RealDiceFor(StrEnum):
    NOBODY = auto()
    HANDS = auto()  # those who are played by hand
    EVERYONE = auto()


class FightSession(Session):
    """Its `actor` is whoever the player is playing at the moment."""

    concluded = Signal(Journal)  # a move has ended the fight, reached a drill's lesson or answered a puzzle

    def __init__(self, journal: Journal, dice: Dice | None = None, parent: QObject | None = None) -> None:
        super().__init__(journal, dice, parent)
        self.real_dice_for = RealDiceFor.NOBODY
        self._retaken_from = 0  # the cursor
        # Of the beat that waits for real dice: the throws that have been read out, and the app's own.
        self._asked: list[DiceRequest] = []
        self._thrown: list[tuple[int, ...]] = []

    @property
    def fight(self) -> Fight:
        return self.state.table.fight or Fight()

    @property
    def prompt(self) -> Prompt | None:
        """None too while dice are in the air."""
        return None if self.in_flight else fight.prompt(self.state)

    @property
    def drill(self) -> Drill | None:
        return drills.drills().get(self.fight.drill)

    @property
    def puzzle(self) -> Puzzle | None:
        return puzzles.puzzles().get(self.fight.puzzle) if self.fight.puzzle else None

    @property
    def is_drilling(self) -> bool:
        return drills.is_loaded(self.journal)

    @property
    def is_puzzling(self) -> bool:
        """A puzzle's question is open, and the coach must not give its answer away."""
        return self.puzzle is not None and self.shown == 0

    @property
    def waits_for_reader(self) -> bool:
        """A puzzle's verdict or a drill's guidance is new, so the fight should not run on by itself."""
        if drill := self.drill:
            return drills.progress(drill, self.journal).since == self.journal.cursor
        return self.puzzle is not None and self.journal.cursor == 1

    def cards(self) -> list[Card]:
        """For the decision on show, if there is one. In a drill, what it asks for comes first."""
        if self.in_flight or not (self.state.table.question or self.prompt):
            return []
        if (puzzle := self.puzzle) and self.is_puzzling:
            return puzzles.cards(puzzle, self.state)
        return drills.cards(drill, self.journal) if (drill := self.drill) else shortlist(self.state)

    def suggestion(self) -> Action:
        """The first card, or else the Storyteller's next step."""
        return next((card.choice for card in self.cards()), fight.Proceed())

    def refusal(self, action: Action) -> Message | None:
        return reins.why_not(self.state, action)

    def dispatch(self, action: Action, *, typing: object = None) -> bool:
        self.cancel_roll()
        return super().dispatch(action, typing=typing)

    def roll_for(self, whom: RealDiceFor) -> None:
        if whom is not self.real_dice_for:
            self.real_dice_for = whom
            self.cancel_roll()

    def retake(self) -> None:
        """Takes back the latest beat that threw dice, and asks for each of its rolls."""
        self.cancel_roll()
        if last := reins.last_dice(self.journal):
            self._retaken_from = self.journal.cursor
            self.move_to(last[0])
            self.dispatch(last[1])

    @property
    def taken_back(self) -> Retake | None:
        """The beat whose dice are being given again."""
        action = self.typed_roll and self.typed_roll.action
        return action if isinstance(action, Retake) else None

    def as_it_fell(self) -> tuple[int, ...] | None:
        """What the wanted throw showed before its beat was taken back."""
        retake, roll = self.taken_back, self.typed_roll
        return retake.as_it_fell(roll.wanted.request, self._asked) if retake and roll else None

    def cancel_roll(self) -> None:
        """A beat that was taken back stands again."""
        if self.taken_back:
            self.move_to(self._retaken_from)
        else:
            super().cancel_roll()

    def perform(self, state: State, action: Action, dice: Dice) -> Entry:
        if drill := self.drill:
            dice = drills.dice(drill, self.journal, dice)
        return reins.perform(state, action, dice, datetime.now().astimezone().replace(microsecond=0))

    def _in_view(self) -> Actor:
        """Between decisions it is whoever made the last, so that the board doesn't flicker."""
        state = self.state
        hands = fight.played_by_hand(state)
        if self.fight.result or hands in ((), (state.player,)):
            return view(state)
        if (who := fight.to_decide(state)) is None:
            past = (
                each for entry in self.journal.entries[: self.shown][::-1] for each in entry.all_of(Chose)
            )
            who = next((each.who for each in past if each.who in hands), hands[0])
        return view(state, who)

    def _with_real_dice(self) -> Container[int]:
        if self.real_dice_for is RealDiceFor.NOBODY or reins.why_no_reins(self.state):
            return ()
        everyone = self.real_dice_for is RealDiceFor.EVERYONE
        return range(len(self.state.cast)) if everyone else fight.played_by_hand(self.state)

    def _dice_for(self, action: Action, readings: tuple[Reading, ...]) -> Dice:
        if isinstance(action, Retake):
            return RealDice(readings)
        real_for = self._with_real_dice()
        return SharedDice(readings, real_for, self.dice, self._thrown) if real_for else self.dice

    def _run(self, action: Action, readings: tuple[Reading, ...], typing: object) -> bool:
        if readings and self.typed_roll:
            self._asked.append(self.typed_roll.wanted.request)
        else:
            self._asked, self._thrown = [], []
        was_drilling = self.is_drilling
        if not super()._run(action, readings, typing):
            return False
        ended = (self.journal.state.table.fight or Fight()).result is not None
        answered = self.puzzle is not None and self.journal.cursor == 1
        if ended or answered or (was_drilling and not self.is_drilling):
            self.concluded.emit(self.journal)
        return True
