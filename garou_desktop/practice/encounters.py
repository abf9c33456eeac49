"""Sets an encounter's foes and allies on its ground."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.lists import Encounter, Posted
from garou_desktop.core.fight import Fight, Style, Tactic
from garou_desktop.core.ground import Side
from garou_desktop.core.messages import Words, say
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.setup import MAX_COMBATANTS, start_fight
from garou_desktop.practice.tactics import DEFAULT_TACTIC
from garou_desktop.rules.combat.ground import set_down
from garou_desktop.rules.engine.action import Refused

_WORTH_OF_A_RANK = 0.4  # in Cliaths


def _worth(rank: int) -> float:
    return 1 + _WORTH_OF_A_RANK * (max(1, rank) - 1)


def might(pack: Sequence[Character]) -> float:
    """How many Cliaths they are worth. It is only a guess, to say which encounters to try first."""
    return sum(_worth(each.sheet.rank) for each in pack)


def demand(encounter: Encounter) -> float:
    """The `might` of the pack that it is meant for."""
    return encounter.pack * _worth(encounter.rank)


def _title(encounter: Encounter) -> Words:
    if not (night := encounter.night):
        return encounter.title
    return say("night.fight", name=encounter.title, number=night.index(encounter.id) + 1, of=len(night))


def _placed(foe: Foe, posted: Posted, side: Side) -> Character:
    character = foe_character(foe, posted.at)
    fighter = replace(character.status.fighter, side=side, at_stake=posted.at_stake)
    if posted.at_stake and side is Side.FOES:
        fighter = replace(fighter, style=Style.RUNNER)
    return replace(character, status=replace(character.status, fighter=fighter))


def begin(
    hero: Character,
    encounter: Encounter,
    *,
    moon: Moon,
    packmates: Sequence[Character] = (),
    tactic: Tactic = DEFAULT_TACTIC,
    fresh: bool = True,
    fresh_packmates: bool = True,
) -> State:
    """Raises `Refused`."""
    known, others = foes.all_foes(), [*encounter.allies, *encounter.line_up]
    if not encounter.foes:
        raise Refused(say("fight_needs_a_foe"))
    if 1 + len(packmates) + len(others) > MAX_COMBATANTS:
        raise Refused(say("too_many_combatants", most=MAX_COMBATANTS))
    if missing := [each.foe for each in others if each.foe not in known]:
        raise Refused(say("no_such_foe", id=missing[0]))
    placed = [_placed(known[each.foe], each, Side.PACK) for each in encounter.allies]
    placed += [_placed(known[each.foe], each, Side.FOES) for each in encounter.line_up]
    state = start_fight(
        hero,
        placed,
        name=_title(encounter),
        moon=moon,
        packmates=packmates,
        tactic=tactic,
        fresh=fresh,
        fresh_packmates=fresh_packmates,
    )
    state = replace(state, cast=tuple(set_down(each, encounter.ground) for each in state.cast))
    return with_fight(
        state, encounter=encounter.id, ground=encounter.ground, stakes=encounter.stakes, night=encounter.night
    )


def with_fight(state: State, **values: object) -> State:
    """The same state, with other values in its `Fight`."""
    fight = replace(state.table.fight or Fight(), **values)
    return replace(state, table=replace(state.table, fight=fight))
