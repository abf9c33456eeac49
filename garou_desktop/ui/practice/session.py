"""The second session, on which a fight is played."""

from datetime import datetime

from PySide6.QtCore import Signal

from garou_desktop.content.puzzle_file import Puzzle
from garou_desktop.core.dice import Dice
from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.state import State
from garou_desktop.practice import drills, fight, puzzles
from garou_desktop.practice.coach.shortlist import Card, shortlist
from garou_desktop.practice.fight import Prompt
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.rules.engine.action import Action
from garou_desktop.ui.binding.session import Session


class FightSession(Session):
    concluded = Signal(Journal)  # a move has ended the fight, reached a drill's lesson or answered a puzzle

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
        return fight.why_not(self.state, action)

    def dispatch(self, action: Action, *, typing: object = None) -> bool:
        was_drilling = self.is_drilling
        if not super().dispatch(action, typing=typing):
            return False
        ended = (self.journal.state.table.fight or Fight()).result is not None
        answered = self.puzzle is not None and self.journal.cursor == 1
        if ended or answered or (was_drilling and not self.is_drilling):
            self.concluded.emit(self.journal)
        return True

    def perform(self, state: State, action: Action, dice: Dice) -> Entry:
        if drill := self.drill:
            dice = drills.dice(drill, self.journal, dice)
        return fight.perform(state, action, dice, datetime.now().astimezone().replace(microsecond=0))
