"""The drills about frenzy, and about refusing to fall."""

from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike
from garou_desktop.core.terms import Ask, Form, Moon, Purpose, RageSystem
from garou_desktop.practice.lessons.drill import HITS, Drill, Stage, answered, asked
from garou_desktop.rules.character import costs

_PROVOKED = (Step(Phase.RAGE_ROLL),)

HALTING = Drill(
    id="halting",
    foes=("bruiser",),
    rage=6,
    form=None,
    opening=_PROVOKED,
    stages=(
        Stage(say("drill.halting.1"), asked(Ask.HALT_FRENZY), {Purpose.RAGE_ROLL: HITS[:4]}),
        Stage(
            say("drill.halting.2", choice=say("halt_it")),
            lambda state, entry: state.hero.status.turn_lost,
            at_once=True,
            suggests="yes",
        ),
        Stage(say("drill.halting.3", cost=costs.HALT_FRENZY), lambda state, entry: state.table.turn > 1),
    ),
)

DEATH_BEFORE_DISHONOR = Drill(
    id="death_before_dishonor",
    rules=RageSystem.RED_DICE,
    foes=("butcher",),
    rage=4,
    aggravated=6,
    opening=(Step(Phase.BLOW, who=1, move=Strike(0, "1")),),
    stages=(
        Stage(
            say("drill.death_before_dishonor.1"),
            asked(Ask.STAY_STANDING),
            {Purpose.SOAK: ()},
            {Purpose.ATTACK: HITS[:2]},
        ),
        Stage(
            say("drill.death_before_dishonor.2", choice=say("stay_standing")),
            lambda state, entry: state.hero.status.standing and answered(state, entry),
            at_once=True,
            suggests="yes",
        ),
    ),
)

THRALL = Drill(
    id="thrall",
    foes=("poacher", "poacher"),
    rage=8,
    form=None,
    moon=Moon.FULL,
    opening=_PROVOKED,
    stages=(
        Stage(say("drill.thrall.1"), asked(Ask.FRENZY_FORM), {Purpose.RAGE_ROLL: HITS}),
        Stage(say("drill.thrall.2", choice=Form.CRINOS), answered, suggests=Form.CRINOS),
        Stage(
            say("drill.thrall.3"),
            lambda state, entry: state.hero.status.next_turn_lost,
            {Purpose.ATTACK: HITS, Purpose.DAMAGE: HITS, Purpose.OVER_THE_KILL: (1,)},
        ),
    ),
)
