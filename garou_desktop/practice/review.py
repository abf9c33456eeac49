"""A fight looked back on: its totals, and what stands out."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from garou_desktop.core.draft import view
from garou_desktop.core.events import Entry, StatusSet, Struck
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message, say
from garou_desktop.core.state import State
from garou_desktop.core.terms import Form, Frenzy, Purpose, Throw
from garou_desktop.rules.beast.frenzy import UNCONTROLLED
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import goals
from garou_desktop.rules.rage.red_results import CHANGE_WHEN_SPENT, red_result

_MOST_OBSERVATIONS = 2


class Review(Struct, frozen=True):
    title: Message
    turns: int
    dealt: int
    taken: int
    spent: int
    kept: int  # of the points spent, those that the red die gave back
    gained: int
    frenzies: int
    observations: tuple[Message, ...]
    verdict: Message | None  # why it ended, if a goal ended it


def _rises(journal: Journal, field: str) -> int:
    """The sum of every increase in one of the player's counts."""
    total, last = 0, getattr(journal.states[0].hero.status, field)
    for entry in journal.entries[: journal.cursor]:
        for event in entry.events:
            if isinstance(event, StatusSet) and event.who == journal.state.player and field in event.values:
                total, last = total + max(0, event.values[field] - last), event.values[field]
    return total


def _taken(entry: Entry, before: State, after: State) -> int:
    """The player's own Bestial Failures hurt too."""
    if blows := [blow for blow in entry.all_of(Struck) if blow.target == after.player]:
        return sum(blow.landed for blow in blows)
    return max(0, health.marked(view(after)) - health.marked(view(before)))


def _suffered_without(purpose: Purpose, entries: list[Entry], player: int) -> int:
    """The levels that the player took from blows in which they made no such roll."""
    return sum(
        blow.landed
        for entry in entries
        for blow in entry.all_of(Struck)
        if blow.target == player and not any(roll.purpose is purpose for roll in entry.rolls)
    )


def _observations(
    states: list[State], entries: list[Entry], made: list[Struck], spent: int
) -> Iterator[Message]:
    """The weightiest first. Each says what happened, not what would have."""
    hero = view(states[-1])
    side = hero.status.fighter.side
    if friendly := sum(
        blow.landed for blow in made if hero.draft.cast[blow.target].status.fighter.side is side
    ):
        yield say("hurt_the_pack", count=friendly)
    if bare := _suffered_without(Purpose.SOAK, entries, hero.who):
        yield say("unsoaked", count=bare)
    if wild := {state.table.turn for state in states if state.hero.status.frenzy in UNCONTROLLED}:
        yield say("turns_in_frenzy", count=len(wild))
    if dry := next((state for state in states if state.hero.status.rage <= 0), None):
        yield say("rage_ran_out", turn=dry.table.turn)
    if (open_to := _suffered_without(Purpose.DEFENCE, entries, hero.who)) > 2:
        yield say("undefended", levels=open_to)
    if not spent and hero.status.rage:
        yield say("spent_no_rage", rage=hero.status.rage)
    if all(state.hero.status.form in (Form.HOMID, Form.LUPUS) for state in states):
        yield say("no_war_form")
    if made:
        yield say("hits_made", hits=sum(blow.hit for blow in made), count=len(made))
    else:
        yield say("no_attack_made")


def review(journal: Journal) -> Review:
    states, entries = journal.states[: journal.cursor + 1], journal.entries[: journal.cursor]
    player = journal.state.player
    made = [blow for entry in entries for blow in entry.all_of(Struck) if blow.who == player]
    paid = [r for entry in entries for r in entry.rolls if r.who == player and r.throw is Throw.RAGE_SPENT]
    frenzies = [state.hero.status.frenzy for state in states]
    table, spent = journal.state.table, _rises(journal, "rage_spent")
    title = table.fight.result.message if table.fight and table.fight.result else say("unfinished")
    return Review(
        say("result_and_death", result=title) if journal.state.hero.status.dead else title,
        table.turn,
        sum(blow.landed for blow in made),
        sum(map(_taken, entries, states, states[1:])),
        spent,
        sum(CHANGE_WHEN_SPENT[red_result(face)] >= 0 for roll in paid for face in roll.faces),
        _rises(journal, "rage"),
        sum(new not in (old, Frenzy.NONE) for old, new in pairwise(frenzies)),
        tuple(_observations(states, entries, made, spent))[:_MOST_OBSERVATIONS],
        goals.verdict(journal.state) if table.fight and table.fight.result else None,
    )
