"""Judges the choices of a fight, and sets the player's skill apart from their luck."""

from collections.abc import Callable

from msgspec import Struct

from garou_desktop.core.events import Chose, Entry
from garou_desktop.core.fight import Result
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.practice.coach.weighing import Weighing
from garou_desktop.practice.fight import Choice, Choose
from garou_desktop.rules.play.questions import Answer

_MOST_NAMED = 3


class Judged(Struct, frozen=True):
    """One decision. Its chances are None until play-outs have come in."""

    cursor: int  # of the journal, when it was open
    turn: int
    state: State
    made: Choice | None  # None while it is open, and in a fight saved by format 7 or older
    best: Choice | None = None
    chance: float | None = None  # with the best choice
    after: float | None = None  # with the one made
    cost: float = 0.0  # 0 if that was as good


class Reckoning(Struct, frozen=True):
    """`start + skill + luck` is 1 for a win, 0 for any other end, and until then the present chance."""

    choices: tuple[Judged, ...] = ()
    start: float | None = None
    skill: float = 0.0
    luck: float = 0.0
    done: bool = False

    @property
    def costliest(self) -> tuple[Judged, ...]:
        costly = (each for each in self.choices if each.cost)
        return tuple(sorted(costly, key=lambda each: -each.cost))[:_MOST_NAMED]


def choice_made(before: State, entry: Entry) -> Choice | None:
    for chose in entry.all_of(Chose):
        if chose.move:
            return Choose(chose.move, chose.first)
        if question := before.table.question:
            return Answer(question.number, chose.answer)
    return None


def _judged(journal: Journal, cursor: int, weighing: Weighing | None) -> Judged:
    state = weighing.state if weighing else journal.states[cursor]
    made = choice_made(state, journal.entries[cursor]) if cursor < journal.cursor else None
    best = weighing and weighing.chance(weighing.best)
    if not (weighing and best):
        return Judged(cursor, state.table.turn, state, made)
    after = made and weighing.chance(made)
    cost = weighing.shortfall(made) if made and not weighing.is_as_good(made) else 0.0
    return Judged(
        cursor, state.table.turn, state, made, weighing.best, best.value, after.value if after else None, cost
    )


def reckon(journal: Journal, cursors: list[int], weighing_at: Callable[[int], Weighing | None]) -> Reckoning:
    """`cursors` are those of the player's decisions, up to the journal's own."""
    weighings = [weighing_at(cursor) for cursor in cursors]
    choices = tuple(_judged(journal, *each) for each in zip(cursors, weighings, strict=True))
    done = all(weighing and weighing.settled for weighing in weighings)
    chances = [each.chance for each in choices if each.chance is not None]
    if not chances or choices[0].chance is None:
        return Reckoning(choices, done=done)
    result = journal.state.table.fight and journal.state.table.fight.result
    end, skill = float(result is Result.WON) if result else chances[-1], -sum(each.cost for each in choices)
    return Reckoning(choices, chances[0], skill, end - chances[0] - skill, done)
