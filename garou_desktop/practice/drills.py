"""Short fights that each teach one rule. Progress is read from the journal, so rewinding needs no care."""

from itertools import chain, cycle, islice

from msgspec.structs import replace

from garou_desktop.core.dice import Dice
from garou_desktop.core.fight import Fight
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import TribalTrait
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import RageSystem, Throw
from garou_desktop.practice import foes
from garou_desktop.practice.lessons import DRILLS, Loads, Stage
from garou_desktop.practice.lessons import Drill as Drill
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.beast.rage_rolls import RAGE_TO_FRENZY_UNPROVOKED
from garou_desktop.rules.combat.board import CLOSE

_STRAYED = "That took the fight away from the lesson. Rewind, or start the drill again."
_FAILING = (3, 2, 2, 3)
# Until the lesson is over, nobody is hurt and Rage stands still unless a stage says so.
_QUIET: Loads = {
    "damage": (7,),
    "Soak": (8, 7, 9),
    Throw.RAGE_SPENT: (7, 8, 6),
    Throw.RAGE_GAINED: (),
    Throw.RAGE_ROLL: (),
    **dict.fromkeys(("Dodge", "Block", "Parry"), ()),
}


def drills() -> dict[str, Drill]:
    return {drill.id: drill for drill in DRILLS}


def begin(hero: Character, drill: Drill) -> State:
    """The hero's own traits, under the standard Red dice rules, with nothing that could bend the lesson."""
    sheet = replace(
        hero.sheet,
        rage_rules=RageSystem.RED_DICE,
        house_rules=HouseRules(),
        items={},
        tribal_trait=TribalTrait(),
        permanent_rage=max(hero.sheet.permanent_rage, RAGE_TO_FRENZY_UNPROVOKED),
        permanent_willpower=max(hero.sheet.permanent_willpower, 1),
        primal_instinct=max(hero.sheet.primal_instinct, 1),
    )
    against = [foes.character(foe, CLOSE) for foe in drill.foes]
    state = start_fight(Character(sheet), against, name=drill.name, moon=drill.moon)
    status = state.hero.status
    status = replace(status, rage=drill.rage, aggravated=drill.aggravated, form=drill.form or status.form)
    fight = state.table.fight or Fight()
    fight = replace(fight, agenda=fight.agenda + drill.opening[::-1])
    return State((replace(state.hero, status=status), *state.cast[1:]), replace(state.table, fight=fight))


def _progress(drill: Drill, journal: Journal) -> tuple[Stage | None, bool]:
    """The stage under way, if any, and whether the lesson has been reached."""
    stages = iter(drill.stages)
    stage = next(stages)
    for entry, state in zip(journal.entries[: journal.cursor], journal.states[1:], strict=False):
        if stage.ends(state, entry):
            if (following := next(stages, None)) is None:
                return None, True
            stage = following
        elif stage.at_once or (state.table.fight and state.table.fight.result):
            return None, False
    return stage, False


def guidance(drill: Drill, journal: Journal) -> tuple[str, bool]:
    """What just happened and what to do next, and whether the lesson has been reached."""
    stage, done = _progress(drill, journal)
    if done:
        return f"{drill.moral} The dice are fair from here.", True
    return stage.text if stage else _STRAYED, False


class _LoadedDice:
    def __init__(self, loads: Loads, fair: Dice) -> None:
        self._loads, self._fair = loads, fair

    def throw(self, count: int, label: str, throw: Throw) -> tuple[int, ...]:
        for key in (label, label.rpartition(" ")[2], throw):
            if key in self._loads:
                return tuple(islice(chain(self._loads[key], cycle(_FAILING)), count))
        return self._fair.throw(count, label, throw)


def dice(drill: Drill, journal: Journal, fair: Dice) -> Dice:
    """The dice for the next beat, which are loaded until the lesson has happened."""
    stage, _ = _progress(drill, journal)
    return _LoadedDice({**_QUIET, **stage.loads}, fair) if stage else fair
