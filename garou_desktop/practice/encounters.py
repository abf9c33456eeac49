"""Sets an encounter's foes on the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter
from garou_desktop.core.fight import Fight, Tactic
from garou_desktop.core.messages import say
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice.setup import MAX_COMBATANTS, foe_character, start_fight
from garou_desktop.practice.tactics import DEFAULT_TACTIC
from garou_desktop.rules.engine.action import Refused


def begin(
    hero: Character,
    encounter: Encounter,
    *,
    moon: Moon,
    packmates: Sequence[Character] = (),
    tactic: Tactic = DEFAULT_TACTIC,
    fresh: bool = True,
) -> State:
    """Raises `Refused`."""
    known = foes.all_foes()
    if not encounter.foes:
        raise Refused(say("fight_needs_a_foe"))
    if 1 + len(packmates) + len(encounter.foes) > MAX_COMBATANTS:
        raise Refused(say("too_many_combatants", most=MAX_COMBATANTS))
    if missing := [id for id in encounter.foes if id not in known]:
        raise Refused(say("no_such_foe", id=missing[0]))
    placed = [foe_character(known[id], encounter.distance) for id in encounter.foes]
    state = start_fight(
        hero, placed, name=encounter.name, moon=moon, packmates=packmates, tactic=tactic, fresh=fresh
    )
    return with_fight(state, encounter=encounter.id)


def with_fight(state: State, **values: object) -> State:
    """The same state, with other values in its `Fight`."""
    fight = replace(state.table.fight or Fight(), **values)
    return replace(state, table=replace(state.table, fight=fight))
