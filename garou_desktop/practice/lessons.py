"""What each drill sets up, says and waits for."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import BuyRageAction, Move, Strike
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Form, Moon, Purpose, RageSystem, Throw
from garou_desktop.rules.character import costs
from garou_desktop.rules.rage import MAX_RAGE, RAGE_RULES

Test = Callable[[State, Entry], bool]
# The first faces of a throw, by what it is for. The rest of the dice fail.
Loads = Mapping[Purpose, tuple[int, ...]]


class Stage(Struct, frozen=True):
    text: Message  # what just happened, and what to do
    ends: Test
    loads: Loads = {}  # the player's dice
    foes_loads: Loads = {}
    suggests: Move | str = ""  # the move, or the id of the answer, that the text asks for
    at_once: bool = False  # any other answer leaves the lesson behind


class Drill(Struct, frozen=True, kw_only=True):
    id: str
    foes: tuple[str, ...]  # ids
    rage: int
    form: Form | None = Form.CRINOS  # None is the breed form
    aggravated: int = 0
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


def _spent_rage(state: State, entry: Entry) -> bool:
    return any(roll.throw is Throw.RAGE_SPENT and roll.who == state.player for roll in entry.rolls)


def _asked(ask: Ask) -> Test:
    return lambda state, entry: state.table.question is not None and state.table.question.ask is ask


def _answered(state: State, entry: Entry) -> bool:
    return state.table.question is None


_PROVOKED = (Step(Phase.RAGE_ROLL),)
_HITS = (8, 7, 9, 8, 7, 9)

_HUNT = RAGE_RULES[RageSystem.RED_DICE].extra_action_name

DRILLS = (
    Drill(
        id="red_dice",
        foes=("bruiser",),
        rage=5,
        stages=(
            Stage(
                say("drill.red_dice.1", cost=costs.EXTRA_ACTION, choice=_HUNT),
                _spent_rage,
                {Purpose.RAGE_SPENT: (7,)},
                suggests=BuyRageAction(),
            ),
            Stage(
                say("drill.red_dice.2", choice=_HUNT),
                _spent_rage,
                {Purpose.RAGE_SPENT: (3,)},
                suggests=BuyRageAction(),
            ),
            Stage(
                say("drill.red_dice.3", choice=_HUNT),
                _spent_rage,
                {Purpose.RAGE_SPENT: (10,)},
                suggests=BuyRageAction(),
            ),
            Stage(
                say("drill.red_dice.4", choice=_HUNT),
                _spent_rage,
                {Purpose.RAGE_SPENT: (1,)},
                suggests=BuyRageAction(),
            ),
        ),
    ),
    Drill(
        id="rage_10",
        foes=("bruiser",),
        rage=MAX_RAGE - 1,
        moon=Moon.FULL,
        stages=(
            Stage(
                say("drill.rage_10.1"),
                lambda state, entry: state.hero.status.rage == MAX_RAGE,
                {Purpose.RAGE_GAINED: (8,)},
            ),
            Stage(say("drill.rage_10.2"), _asked(Ask.FRENZY_FORM), {Purpose.RAGE_TEST: ()}),
            Stage(say("drill.rage_10.3", choice=Form.CRINOS), _answered, suggests=Form.CRINOS),
        ),
    ),
    Drill(
        id="no_rage",
        foes=("bruiser",),
        rage=1,
        form=Form.HISPO,
        stages=(
            Stage(
                say("drill.no_rage.1", choice=_HUNT),
                lambda state, entry: state.hero.status.rage == 0,
                {Purpose.RAGE_SPENT: (4,)},
                suggests=BuyRageAction(),
            ),
            Stage(
                say("drill.no_rage.2"),
                lambda state, entry: state.hero.status.rage > 0,
                {Purpose.SOAK: (), Purpose.RAGE_GAINED: (8,)},
                {Purpose.ATTACK: _HITS},
            ),
        ),
    ),
    Drill(
        id="halting",
        foes=("bruiser",),
        rage=6,
        form=None,
        opening=_PROVOKED,
        stages=(
            Stage(say("drill.halting.1"), _asked(Ask.HALT_FRENZY), {Purpose.RAGE_ROLL: _HITS[:4]}),
            Stage(
                say("drill.halting.2", choice=say("halt_it")),
                lambda state, entry: state.hero.status.turn_lost,
                at_once=True,
                suggests="yes",
            ),
            Stage(say("drill.halting.3", cost=costs.HALT_FRENZY), lambda state, entry: state.table.turn > 1),
        ),
    ),
    Drill(
        id="death_before_dishonor",
        foes=("butcher",),
        rage=4,
        aggravated=6,
        opening=(Step(Phase.BLOW, who=1, move=Strike(0, "1")),),
        stages=(
            Stage(
                say("drill.death_before_dishonor.1"),
                _asked(Ask.STAY_STANDING),
                {Purpose.SOAK: ()},
                {Purpose.ATTACK: _HITS[:2]},
            ),
            Stage(
                say("drill.death_before_dishonor.2", choice=say("stay_standing")),
                lambda state, entry: state.hero.status.standing and _answered(state, entry),
                at_once=True,
                suggests="yes",
            ),
        ),
    ),
    Drill(
        id="thrall",
        foes=("poacher", "poacher"),
        rage=8,
        form=None,
        moon=Moon.FULL,
        opening=_PROVOKED,
        stages=(
            Stage(say("drill.thrall.1"), _asked(Ask.FRENZY_FORM), {Purpose.RAGE_ROLL: _HITS}),
            Stage(say("drill.thrall.2", choice=Form.CRINOS), _answered, suggests=Form.CRINOS),
            Stage(
                say("drill.thrall.3"),
                lambda state, entry: state.hero.status.next_turn_lost,
                {Purpose.ATTACK: _HITS, Purpose.DAMAGE: _HITS, Purpose.OVER_THE_KILL: (1,)},
            ),
        ),
    ),
)
