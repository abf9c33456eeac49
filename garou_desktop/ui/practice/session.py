"""The second session, on which a fight is played."""

from datetime import datetime

from garou_desktop.core.dice import Dice
from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Fight
from garou_desktop.core.state import State
from garou_desktop.practice import drills, fight
from garou_desktop.practice.fight import Prompt
from garou_desktop.rules.combat import moves
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.questions import Answer, choices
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
    def drill(self) -> drills.Drill | None:
        return next((each for each in drills.drills().values() if each.name == self.fight.name), None)

    def suggestion(self) -> Action:
        """What a drill's guidance names in quotation marks, or else what the player's tactic would do."""
        drill, actor, question = self.drill, self.actor, self.state.table.question
        guidance, done = drills.guidance(drill, self.journal) if drill else ("", True)
        if done:
            return fight.suggestion(self.state)
        named: dict[str, Action] = {}
        if question:
            answers = (Answer(question.number, choice.id) for choice in choices(actor, question))
            named = {answer.label(actor): answer for answer in answers}
        elif prompt := self.prompt:
            named = {
                moves.label(actor, move): fight.Choose(move) for move in moves.offers(actor, prompt.step)
            }
        asked = (
            action for name, action in named.items() if f"“{name}”" in guidance and not self.why_not(action)
        )
        return next(asked, fight.suggestion(self.state))

    def why_not(self, action: Action) -> str | None:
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
