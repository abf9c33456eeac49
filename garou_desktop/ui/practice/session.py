"""The second session, on which a fight is played."""

from datetime import datetime

from garou_desktop.core.dice import Dice
from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Fight
from garou_desktop.core.messages import Message
from garou_desktop.core.state import State
from garou_desktop.practice import drills, fight
from garou_desktop.practice.fight import Prompt
from garou_desktop.practice.lessons import Drill
from garou_desktop.rules.engine.action import Action
from garou_desktop.ui.binding.session import Session


class FightSession(Session):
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

    def suggestion(self) -> Action:
        drill = self.drill
        return drills.suggestion(drill, self.journal) if drill else fight.suggestion(self.state)

    def refusal(self, action: Action) -> Message | None:
        return fight.why_not(self.state, action)

    def perform(self, state: State, action: Action, dice: Dice) -> Entry:
        if drill := self.drill:
            dice = drills.dice(drill, self.journal, dice)
        return fight.perform(state, action, dice, datetime.now().astimezone().replace(microsecond=0))

    def turn_starts(self) -> dict[int, int]:
        """For each turn played, undone ones included, the cursor just after its first beat."""
        starts: dict[int, int] = {}
        for cursor, state in enumerate(self.journal.states):
            if state.table.fight and state.table.fight.order:
                starts.setdefault(state.table.turn, cursor)
        return starts
