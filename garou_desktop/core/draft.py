"""The disposable copy of a state that a rule works on."""

from datetime import date
from typing import Any

from msgspec.structs import replace

from garou_desktop.core.dice import Dice, GivenDice
from garou_desktop.core.events import Event, Joined, Note, Rolled, SheetSet, StatusSet, TableSet, Telling
from garou_desktop.core.fold import SheetEvent, fold_sheet
from garou_desktop.core.messages import Message, Words
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.state import BODY, Character, Question, State, Status
from garou_desktop.core.terms import Ask, Frenzy, Verdict


def _differing(record: object, values: dict[str, Any]) -> dict[str, Any]:
    for field in tuple(values):
        if getattr(record, field) == values[field]:
            del values[field]
    return values


class Draft:
    """Collects events while showing their results at once. Dropping it changes nothing.

    One that `keeps_events` can become an entry. Any other only reaches the same state, and sooner.
    """

    def __init__(
        self, state: State, dice: Dice, today: date = date.min, *, keeps_events: bool = True
    ) -> None:
        self.keeps_events = keeps_events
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
            if self.keeps_events:
                self.events.append(TableSet(values))
            for actor in self.cast if "moon" in values else ():
                actor.derived_for = None

    def admit(self, character: Character) -> "Actor":
        """Add someone to the end of the cast."""
        self.cast.append(Actor(self, len(self.cast), character))
        if self.keeps_events:
            self.events.append(Joined(character))
        return self.cast[-1]


class Actor:
    """One character in a draft, always as they stand now."""

    __slots__ = (
        "bestial_failures",
        "body_changed",
        "derived",
        "derived_for",
        "draft",
        "sheet",
        "status",
        "who",
    )

    def __init__(self, draft: Draft, who: int, character: Character) -> None:
        self.draft = draft
        self.who = who
        self.sheet = character.sheet
        self.status = character.status
        self.bestial_failures = 0  # that their red dice have thrown on this draft
        self.body_changed = True  # since a rule last looked at what follows from it
        self.derived: dict[object, Any] = {}  # what rules have worked out from the sheet and the body
        self.derived_for: Status | None = None  # the status that it is known to hold for

    def set(self, **values: Any) -> None:
        """Change the status."""
        before = self.status
        if self.draft.keeps_events:
            if not _differing(before, values):
                return
            self.draft.events.append(StatusSet(values, self.who))
        self.status = replace(before, **values)
        if not BODY.isdisjoint(values):
            self.body_changed = True
        elif self.derived_for is before:
            self.derived_for = self.status

    def write(self, **values: Any) -> None:
        """Change the sheet."""
        if values := _differing(self.sheet, values):
            self.record(SheetSet(values, self.who))

    def record(self, event: SheetEvent) -> None:
        self.sheet = fold_sheet(self.sheet, event)
        self.body_changed, self.derived_for = True, None
        if self.draft.keeps_events:
            self.draft.events.append(event)

    def tell(self, event: Telling) -> None:
        """Record something that this character did, or that happened to them."""
        if self.draft.keeps_events:
            self.draft.events.append(replace(event, who=self.who))

    def note(
        self, text: Message, rule: str = "", *, other: "Actor | None" = None, effect: Effect | None = None
    ) -> None:
        if self.draft.keeps_events:
            self.draft.events.append(Note(text, rule, self.who, other.who if other else NOBODY, effect))

    def conclude(self, verdict: Verdict, amount: int = 0, detail: Words = "") -> None:
        """Say what came of this character's last roll."""
        if not self.draft.keeps_events:
            return
        events = self.draft.events
        for index in reversed(range(len(events))):
            if isinstance(event := events[index], Rolled) and event.who == self.who:
                events[index] = replace(event, verdict=verdict, amount=amount, detail=detail)
                return

    def ask(
        self,
        ask: Ask,
        text: Message,
        frenzy: Frenzy = Frenzy.NONE,
        *,
        stuns: bool = False,
        effect: Effect | None = None,
    ) -> None:
        number = self.draft.table.questions_asked + 1
        self.draft.set(
            question=Question(ask, number, text, self.who, frenzy, stuns, effect), questions_asked=number
        )


def view(state: State, who: int | None = None) -> Actor:
    """A character to read the rules about, by default the player's. Nothing done to it is kept."""
    return Draft(state, GivenDice()).cast[state.player if who is None else who]
