"""Short fights that each teach one rule. Progress is read from the journal, so rewinding needs no care."""

from itertools import chain, cycle, islice

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.core.dice import Dice, DiceRequest
from garou_desktop.core.fight import Fight
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message, say
from garou_desktop.core.sheet import TribalTrait
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Purpose, RageSystem
from garou_desktop.practice import fight
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.lessons import DRILLS, Drill, Loads, Stage
from garou_desktop.practice.setup import foe_character, start_fight
from garou_desktop.rules.beast.rage_rolls import RAGE_TO_FRENZY_UNPROVOKED
from garou_desktop.rules.combat.board import CLOSE
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.questions import Answer

_FAILING = (3, 2, 2, 3)
# Until the lesson is over, nobody is hurt and Rage stands still unless a stage says so.
_QUIET: Loads = {
    Purpose.DAMAGE: (7,),
    Purpose.SOAK: (8, 7, 9),
    Purpose.RAGE_SPENT: (7, 8, 6),
    Purpose.RAGE_GAINED: (),
    Purpose.RAGE_ROLL: (),
    Purpose.REMAINING_ACTIVE: (),
    Purpose.DEFENCE: (),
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
    against = [foe_character(foes.of_the_drills()[id], CLOSE) for id in drill.foes]
    state = start_fight(Character(sheet), against, name=drill.name, moon=drill.moon)
    status = state.hero.status
    status = replace(status, rage=drill.rage, aggravated=drill.aggravated, form=drill.form or status.form)
    plain = state.table.fight or Fight()
    drilled = replace(plain, agenda=plain.agenda + drill.opening[::-1], drill=drill.id)
    return State((replace(state.hero, status=status), *state.cast[1:]), replace(state.table, fight=drilled))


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


def guidance(drill: Drill, journal: Journal) -> tuple[Message, bool]:
    """What just happened and what to do next, and whether the lesson has been reached."""
    stage, done = _progress(drill, journal)
    if done:
        return say("drill_done", moral=drill.moral), True
    return stage.text if stage else say("drill_strayed"), False


def suggestion(drill: Drill, journal: Journal) -> Action:
    """What the guidance asks for, where that is allowed, or else what the player's tactic would do."""
    stage, state = _progress(drill, journal)[0], journal.state
    wanted: Action | None = None
    if stage and not isinstance(stage.suggests, str):
        wanted = Choose(stage.suggests)
    elif stage and state.table.question:
        wanted = Answer(state.table.question.number, str(stage.suggests))
    return wanted if wanted and not fight.why_not(state, wanted) else fight.suggestion(state)


class _LoadedDice:
    def __init__(self, stage: Stage, player: int, fair: Dice) -> None:
        self._stage, self._player, self._fair = stage, player, fair

    def throw(self, request: DiceRequest) -> tuple[int, ...]:
        loads = {**_QUIET, **(self._stage.loads if request.who == self._player else self._stage.foes_loads)}
        if request.purpose not in loads:
            return self._fair.throw(request)
        return tuple(islice(chain(loads[request.purpose], cycle(_FAILING)), request.count))


def dice(drill: Drill, journal: Journal, fair: Dice) -> Dice:
    """The dice for the next beat, which are loaded until the lesson has happened."""
    stage, _ = _progress(drill, journal)
    return _LoadedDice(stage, journal.state.player, fair) if stage else fair
