"""Ready fights, from easy to deadly, and how any mix of foes is set on the board."""

from collections.abc import Sequence
from functools import cache

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice import foes
from garou_desktop.practice.setup import MAX_COMBATANTS, start_fight
from garou_desktop.practice.tactics import DEFAULT_TACTIC
from garou_desktop.rules.engine.action import Refused


class Encounter(Struct, frozen=True):
    id: str = ""
    name: str = ""
    text: str = ""
    difficulty: str = ""  # in a word, for a starting Ahroun alone
    foes: tuple[str, ...] = ()  # ids, each as often as the foe appears
    distance: int = 10  # yards


@cache
def ready() -> dict[str, Encounter]:
    """By id, easiest first."""
    data = (RESOURCES / "practice" / "encounters.toml").read_bytes()
    return {each.id: each for each in msgspec.toml.decode(data, type=dict[str, list[Encounter]])["encounter"]}


def begin(
    hero: Character,
    encounter: Encounter,
    *,
    moon: Moon,
    packmates: Sequence[Character] = (),
    tactic: str = DEFAULT_TACTIC,
    fresh: bool = True,
) -> State:
    """Raises `Refused`."""
    known = foes.all_foes()
    if not encounter.foes:
        raise Refused("A fight needs a foe.")
    if 1 + len(packmates) + len(encounter.foes) > MAX_COMBATANTS:
        raise Refused(f"A fight holds at most {MAX_COMBATANTS} combatants.")
    if missing := [id for id in encounter.foes if id not in known]:
        raise Refused(f'There is no foe "{missing[0]}". Its file is gone, or has a mistake in it.')
    placed = [foes.character(known[id], encounter.distance) for id in encounter.foes]
    return start_fight(
        hero, placed, name=encounter.name, moon=moon, packmates=packmates, tactic=tactic, fresh=fresh
    )
