"""The disposable copy of a state that a rule works on."""

from datetime import date
from typing import Any

from msgspec.structs import replace

from garou_desktop.core.dice import Dice, GivenDice
from garou_desktop.core.events import Event, Note, Rolled, SheetSet, StatusSet, TableSet
from garou_desktop.core.fold import SheetEvent, fold_sheet
from garou_desktop.core.state import Character, Question, State
from garou_desktop.core.terms import Ask, Frenzy


def _differing(record: object, values: dict[str, Any]) -> dict[str, Any]:
    for field in tuple(values):
        if getattr(record, field) == values[field]:
            del values[field]
    return values


class Draft:
    """Collects events while showing their results at once. Dropping it changes nothing."""

    def __init__(self, state: State, dice: Dice, today: date = date.min) -> None:
        self.dice = dice
        self.today = today
        self.table = state.table
        self.cast = [Actor(self, who, character) for who, character in enumerate(state.cast)]
        self.events: list[Event] = []

    @property
    def state(self) -> State:
        return State(tuple(Character(actor.sheet, actor.status) for actor in self.cast), self.table)

    def set(self, **values: Any) -> None:
        if values := _differing(self.table, values):
            self.table = replace(self.table, **values)
            self.events.append(TableSet(values))

    def conclude(self, verdict: str) -> None:
        """Say in a word or two what came of the last dice thrown."""
        for index in reversed(range(len(self.events))):
            if isinstance(event := self.events[index], Rolled):
                self.events[index] = replace(event, verdict=verdict)
                return


class Actor:
    """One character in a draft, always as they stand now."""

    __slots__ = ("draft", "memo", "sheet", "status", "who")

    def __init__(self, draft: Draft, who: int, character: Character) -> None:
        self.draft = draft
        self.who = who
        self.sheet = character.sheet
        self.status = character.status
        self.memo: Any = (None, None, None)  # a status, a sheet, and what rules have derived from them

    def set(self, **values: Any) -> None:
        """Change the status."""
        if values := _differing(self.status, values):
            self.status = replace(self.status, **values)
            self.draft.events.append(StatusSet(values, self.who))

    def write(self, **values: Any) -> None:
        """Change the sheet."""
        if values := _differing(self.sheet, values):
            self.record(SheetSet(values, self.who))

    def record(self, event: SheetEvent) -> None:
        self.sheet = fold_sheet(self.sheet, event)
        self.draft.events.append(event)

    def note(self, text: str, rule: str = "") -> None:
        self.draft.events.append(Note(text, rule, self.who))

    def ask(self, ask: Ask, text: str, frenzy: Frenzy = Frenzy.NONE, *, stuns: bool = False) -> None:
        number = self.draft.table.questions_asked + 1
        self.draft.set(question=Question(ask, number, text, self.who, frenzy, stuns), questions_asked=number)


def view(state: State, who: int = 0) -> Actor:
    """A character to read the rules about. Nothing done to it is kept, and it has no dice."""
    return Draft(state, GivenDice()).cast[who]
