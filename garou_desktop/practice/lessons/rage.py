"""The drills about spending and holding Rage."""

from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import BuyRageAction, Strike
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Form, Moon, Purpose, RageSystem, Throw
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.lessons.drill import (
    FAST,
    HITS,
    SLOW,
    Drill,
    Stage,
    Test,
    answered,
    asked,
    deciding,
    declared,
)
from garou_desktop.rules.character import costs
from garou_desktop.rules.rage import MAX_RAGE, RAGE_RULES

_HUNT = RAGE_RULES[RageSystem.RED_DICE].extra_action_name


def _spent_rage(state: State, entry: Entry) -> bool:
    return any(roll.throw is Throw.RAGE_SPENT and roll.who == state.player for roll in entry.rolls)


def _claw_and_buy(actions: int) -> Choose:
    return Choose(Strike(1, "claw"), (BuyRageAction(),) * actions)


def _attacks_having_bought(actions: int) -> Test:
    return declared(
        lambda state, move: isinstance(move, Strike) and state.hero.status.extra_actions == actions
    )


def _red_die(number: int, face: int) -> Stage:
    text = say(f"drill.red_dice.{number}", cost=costs.EXTRA_ACTION, choice=_HUNT)
    return Stage(text, _spent_rage, {Purpose.RAGE_SPENT: (face,)}, suggests=_claw_and_buy(1))


RED_DICE = Drill(
    id="red_dice",
    rules=RageSystem.RED_DICE,
    foes=("bruiser",),
    rage=5,
    stages=(_red_die(1, 7), _red_die(2, 3), _red_die(3, 10), _red_die(4, 1)),
)

RAGE_10 = Drill(
    id="rage_10",
    rules=RageSystem.RED_DICE,
    foes=("bruiser",),
    rage=MAX_RAGE - 1,
    moon=Moon.FULL,
    stages=(
        Stage(
            say("drill.rage_10.1"),
            lambda state, entry: state.hero.status.rage == MAX_RAGE,
            {Purpose.RAGE_GAINED: (8,)},
        ),
        Stage(say("drill.rage_10.2"), asked(Ask.FRENZY_FORM), {Purpose.RAGE_TEST: ()}),
        Stage(say("drill.rage_10.3", choice=Form.CRINOS), answered, suggests=Form.CRINOS),
    ),
)

NO_RAGE = Drill(
    id="no_rage",
    rules=RageSystem.RED_DICE,
    foes=("bruiser",),
    rage=1,
    form=Form.HISPO,
    stages=(
        Stage(
            say("drill.no_rage.1", choice=_HUNT),
            lambda state, entry: state.hero.status.rage == 0,
            {Purpose.RAGE_SPENT: (4,)},
            suggests=_claw_and_buy(1),
        ),
        Stage(
            say("drill.no_rage.2"),
            lambda state, entry: state.hero.status.rage > 0,
            {Purpose.SOAK: (), Purpose.RAGE_GAINED: (8,)},
            {Purpose.ATTACK: HITS},
        ),
    ),
)

_TWO_HITS = {Purpose.ATTACK: HITS[:2]}

# In Crinos every Dexterity is 2 or more, so Wits 2 is what limits the actions that come with no penalty.
RAGE_ACTIONS = Drill(
    id="rage_actions",
    rules=RageSystem.CLASSIC,
    foes=("bruiser",),
    rage=6,
    permanent_rage=6,
    traits={"wits": 2},
    stages=(
        Stage(say("drill.rage_actions.1"), deciding(Phase.INTENT), FAST, SLOW),
        Stage(
            say("drill.rage_actions.2", cost=costs.EXTRA_ACTION),
            _attacks_having_bought(2),
            suggests=_claw_and_buy(2),
            at_once=True,
        ),
        Stage(say("drill.rage_actions.3"), deciding(Phase.INTENT), {**FAST, **_TWO_HITS}, SLOW),
        Stage(
            say("drill.rage_actions.4"),
            _attacks_having_bought(3),
            suggests=_claw_and_buy(3),
            at_once=True,
        ),
        Stage(
            say("drill.rage_actions.5"),
            lambda state, entry: state.table.turn > 2,
            {Purpose.ATTACK: (8, 7)},
        ),
    ),
)
