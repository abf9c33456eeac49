"""The drills about the order of a turn: declaring, splitting a pool and aborting."""

from garou_desktop.core.events import Acted, Entry
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Abort, AbortBy, Defend, Move, SplitPool, Strike
from garou_desktop.core.state import State
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.lessons.drill import (
    FAST,
    HITS,
    SLOW,
    Drill,
    Stage,
    Test,
    deciding,
    declared,
    rolled,
)
from garou_desktop.practice.loaded_dice import Loads
from garou_desktop.rules.character import costs

_DODGE = Defend(Defence.DODGE)
_CLAW_AND_DODGE = Choose(SplitPool(Strike(3, "claw"), _DODGE))
_FELLING: Loads = {Purpose.ATTACK: HITS, Purpose.DAMAGE: HITS}
_FELLED: Loads = {Purpose.SOAK: ()}
_ONE_HIT: Loads = {Purpose.ATTACK: HITS[:1]}
_DODGING: Loads = {Purpose.DEFENCE: HITS}
_DECLARING = deciding(Phase.INTENT)
_AN_ATTACK = declared(lambda state, move: isinstance(move, Strike))


def _claw(target: int) -> Strike:
    return Strike(target, "claw")


def _aborted(by: AbortBy) -> Test:
    def test(state: State, entry: Entry) -> bool:
        return any(isinstance(each.move, Abort) and each.move.by is by for each in entry.all_of(Acted))

    return test


def _strikes_both_lackeys(state: State, move: Move) -> bool:
    halves = (move.first, move.second) if isinstance(move, SplitPool) else ()
    return {half.target for half in halves if isinstance(half, Strike)} == {1, 2}


def _strikes_and_defends(state: State, move: Move) -> bool:
    return isinstance(move, SplitPool) and {type(move.first), type(move.second)} == {Strike, Defend}


DECLARING = Drill(
    id="declaring",
    foes=("bruiser", "cutthroat"),
    rage=4,
    stages=(
        Stage(say("drill.declaring.1"), _DECLARING, FAST, SLOW),
        Stage(
            say("drill.declaring.2"),
            declared(lambda state, move: isinstance(move, Strike) and move.target == 2),
            suggests=Choose(_claw(2)),
            at_once=True,
        ),
        Stage(say("drill.declaring.3"), _DECLARING, {**_FELLING, **SLOW}, {**_FELLED, **FAST}),
        Stage(
            say("drill.declaring.4"),
            declared(lambda state, move: isinstance(move, Defend)),
            suggests=Choose(_DODGE),
            at_once=True,
        ),
        Stage(say("drill.declaring.5"), rolled(Purpose.DEFENCE), _DODGING, _ONE_HIT, Choose(_DODGE)),
    ),
)

SPLITTING = Drill(
    id="splitting",
    foes=("lackey", "lackey", "bruiser"),
    rage=4,
    stages=(
        Stage(say("drill.splitting.1"), _DECLARING, FAST, SLOW),
        Stage(
            say("drill.splitting.2"),
            declared(_strikes_both_lackeys),
            suggests=Choose(SplitPool(_claw(1), _claw(2))),
            at_once=True,
        ),
        Stage(say("drill.splitting.3"), _DECLARING, {**_FELLING, **FAST}, {**_FELLED, **SLOW}),
        Stage(
            say("drill.splitting.4"),
            declared(_strikes_and_defends),
            suggests=_CLAW_AND_DODGE,
            at_once=True,
        ),
        Stage(
            say("drill.splitting.5"),
            rolled(Purpose.DEFENCE),
            {**_ONE_HIT, **_DODGING},
            _ONE_HIT,
            suggests=_CLAW_AND_DODGE,
        ),
    ),
)

ABORTING = Drill(
    id="aborting",
    foes=("cleaver",),
    rage=4,
    stages=(
        Stage(say("drill.aborting.1"), _DECLARING, SLOW, FAST),
        Stage(say("drill.aborting.2"), _AN_ATTACK, suggests=Choose(_claw(1)), at_once=True),
        Stage(say("drill.aborting.3"), deciding(Phase.DEFENCE), SLOW, {**_ONE_HIT, **FAST}),
        Stage(
            say("drill.aborting.4", cost=costs.ABORT),
            _aborted(AbortBy.WILLPOWER),
            _DODGING,
            _ONE_HIT,
            suggests=Choose(Abort(Defence.DODGE, AbortBy.WILLPOWER)),
            at_once=True,
        ),
        Stage(say("drill.aborting.5"), _DECLARING, {**_DODGING, **SLOW}, {**_ONE_HIT, **FAST}),
        Stage(say("drill.aborting.6"), _AN_ATTACK, suggests=Choose(_claw(1)), at_once=True),
        Stage(say("drill.aborting.3"), deciding(Phase.DEFENCE), SLOW, {**_ONE_HIT, **FAST}),
        Stage(
            say("drill.aborting.7"),
            _aborted(AbortBy.ROLL),
            {Purpose.ABORTING: ()},
            _ONE_HIT,
            suggests=Choose(Abort(Defence.DODGE, AbortBy.ROLL)),
            at_once=True,
        ),
        Stage(say("drill.aborting.8"), rolled(Purpose.ATTACK), _ONE_HIT, _ONE_HIT),
    ),
)
