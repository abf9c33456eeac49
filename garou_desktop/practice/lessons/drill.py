"""What a drill is made of, and the things that its stages wait for."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from garou_desktop.core.events import Declared, Entry
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Move
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Form, Moon, Purpose, RageSystem
from garou_desktop.practice import fight
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.loaded_dice import Loads
from garou_desktop.rules.combat.board import CLOSE

Test = Callable[[State, Entry], bool]  # of a beat, and the state after it

HITS = (8, 7, 9, 8, 7, 9)
# Against the foes of the drills, a 10 beats a 1 whatever a starting character's Dexterity and Wits.
FAST: Loads = {Purpose.INITIATIVE: (10,)}
SLOW: Loads = {Purpose.INITIATIVE: (1,)}


class Stage(Struct, frozen=True):
    text: Message  # what just happened, and what to do
    ends: Test
    loads: Loads = {}  # the player's dice
    foes_loads: Loads = {}
    suggests: Choose | Callable[[State], Choose] | str = ""  # the plan, or id of an answer, that is asked for
    at_once: bool = False  # a beat that doesn't end it leaves the lesson behind


class Drill(Struct, frozen=True, kw_only=True):
    id: str
    rules: RageSystem | None = None  # None if its lesson holds under both
    foes: tuple[str, ...]  # ids
    distance: int = CLOSE
    rage: int
    form: Form | None = Form.CRINOS  # None is the breed form
    aggravated: int = 0
    permanent_rage: int = 0  # in place of the hero's own
    traits: Mapping[str, int] = {}  # likewise
    barred_to_metis: bool = False  # who then plays it as a homid
    moon: Moon = Moon.HALF
    opening: tuple[Step, ...] = ()  # before the first turn
    stages: tuple[Stage, ...]

    @property
    def name(self) -> Message:
        return say(f"drill.{self.id}.name")

    @property
    def lesson(self) -> Message:
        return say(f"drill.{self.id}.lesson")

    @property
    def moral(self) -> Message:
        return say(f"drill.{self.id}.moral")


def asked(ask: Ask) -> Test:
    return lambda state, entry: state.table.question is not None and state.table.question.ask is ask


def answered(state: State, entry: Entry) -> bool:
    return state.table.question is None


def deciding(phase: Phase) -> Test:
    """The fight waits for a move of the player's in this phase."""
    return lambda state, entry: (waiting := fight.prompt(state)) is not None and waiting.step.phase is phase


def declared(fits: Callable[[State, Move], bool]) -> Test:
    """The player has just declared a move that fits."""
    return lambda state, entry: any(
        each.who == state.player and fits(state, each.move) for each in entry.all_of(Declared)
    )


def rolled(purpose: Purpose) -> Test:
    """The player has just rolled for this."""
    return lambda state, entry: any(
        roll.purpose is purpose and roll.who == state.player for roll in entry.rolls
    )
