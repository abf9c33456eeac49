"""A fight looked back on: its totals, and what stands out."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from garou_desktop.core.draft import view
from garou_desktop.core.events import StatusSet
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.core.terms import Form, Frenzy, Throw
from garou_desktop.practice.account import Blow, blow_in
from garou_desktop.practice.fight import PLAYER
from garou_desktop.rules.beast.frenzy import UNCONTROLLED
from garou_desktop.rules.character import health
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage.red_results import CHANGE_WHEN_SPENT, red_result

_MOST_OBSERVATIONS = 2
_TITLES = {"won": "Victory", "lost": "Defeat", "fled": "Fled", "standoff": "A standoff"}


class Review(Struct, frozen=True):
    title: str
    turns: int
    dealt: int
    taken: int
    spent: int
    kept: int  # of the points spent, those that the red die gave back
    gained: int
    frenzies: int
    observations: tuple[str, ...]


def _rises(journal: Journal, field: str) -> int:
    """The sum of every increase in one of the player's counts."""
    total, last = 0, getattr(journal.states[0].hero.status, field)
    for entry in journal.entries[: journal.cursor]:
        for event in entry.events:
            if isinstance(event, StatusSet) and event.who == PLAYER and field in event.values:
                total, last = total + max(0, event.values[field] - last), event.values[field]
    return total


def _taken(blow: Blow | None, before: State, after: State) -> int:
    """The player's own Bestial Failures hurt too."""
    if blow and blow.target == PLAYER:
        return blow.landed
    return max(0, health.marked(view(after)) - health.marked(view(before)))


def _observations(states: list[State], blows: list[Blow], spent: int) -> Iterator[str]:
    """The weightiest first. Each says what happened, not what would have."""
    hero, suffered = view(states[-1]), [blow for blow in blows if blow.target == PLAYER and blow.landed]
    made = [blow for blow in blows if blow.attacker == PLAYER]
    if friendly := sum(
        blow.landed
        for blow in made
        if states[0].cast[blow.target].status.fighter.side is hero.status.fighter.side
    ):
        yield f"In frenzy you dealt {wording.count(friendly, 'level')} to your own pack."
    if bare := sum(blow.landed for blow in suffered if blow.soak is None):
        yield f"{wording.count(bare, 'level')} came with no soak roll. Defence or distance stops those."
    wild = {state.table.turn for state in states if state.hero.status.frenzy in UNCONTROLLED}
    if wild:
        yield f"Frenzy had you for {wording.count(len(wild), 'turn')}, with no defences and no Gifts."
    if dry := next((state for state in states if state.hero.status.rage <= 0), None):
        yield f"Rage ran out in turn {dry.table.turn}, leaving none to shrug off a stun."
    if (open_to := sum(blow.landed for blow in suffered if blow.defence is None)) > 2:
        yield f"You took {open_to} levels from blows that met no defence."
    if not spent and hero.status.rage:
        yield f"You spent no Rage, and ended with {hero.status.rage}."
    if all(state.hero.status.form in (Form.HOMID, Form.LUPUS) for state in states):
        yield "You never took a war form."
    hits = sum(blow.hit for blow in made)
    yield f"You hit with {hits} of {wording.count(len(made), 'attack')}." if made else "You made no attack."


def review(journal: Journal) -> Review:
    states, entries = journal.states[: journal.cursor + 1], journal.entries[: journal.cursor]
    struck = list(map(blow_in, entries, states, states[1:]))
    blows = [blow for blow in struck if blow]
    paid = [r for entry in entries for r in entry.rolls if r.who == PLAYER and r.throw is Throw.RAGE_SPENT]
    frenzies = [state.hero.status.frenzy for state in states]
    table, spent = journal.state.table, _rises(journal, "rage_spent")
    title = _TITLES[table.fight.result] if table.fight and table.fight.result else "Unfinished"
    return Review(
        f"{title}, and death" if journal.state.hero.status.dead else title,
        table.turn,
        sum(blow.landed for blow in blows if blow.attacker == PLAYER),
        sum(map(_taken, struck, states, states[1:])),
        spent,
        sum(CHANGE_WHEN_SPENT[red_result(face)] >= 0 for roll in paid for face in roll.faces),
        _rises(journal, "rage"),
        sum(new not in (old, Frenzy.NONE) for old, new in pairwise(frenzies)),
        tuple(_observations(states, blows, spent))[:_MOST_OBSERVATIONS],
    )
