"""The drills about the five forms, and about silver."""

from garou_desktop.core.events import Entry, Struck
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import ChangeForm, Move, Strike
from garou_desktop.core.state import State
from garou_desktop.core.terms import Form, Purpose, ShiftBy
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.lessons.drill import FAST, HITS, SLOW, Drill, Stage, deciding, declared, rolled
from garou_desktop.practice.loaded_dice import Loads
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.forms import BREED_FORM

_DECLARING = deciding(Phase.INTENT)
_ROLL_FOR_CRINOS = ChangeForm(Form.CRINOS, ShiftBy.ROLL)
_SHOT: Loads = {Purpose.ATTACK: HITS[:1], Purpose.DAMAGE: HITS[:2]}
_MISSING: Loads = {Purpose.ATTACK: ()}


def _as(form: Form, attack: str) -> Choose:
    return Choose(Strike(1, attack), (ChangeForm(form, ShiftBy.RAGE),))


def _drop_to_breed_form(state: State) -> Choose:
    form = BREED_FORM[state.hero.sheet.breed]
    return _as(form, "punch" if form is Form.HOMID else "bite")


def _strikes_in_hispo(state: State, move: Move) -> bool:
    return isinstance(move, Strike) and state.hero.status.form is Form.HISPO


def _strikes_in_breed_form(state: State, move: Move) -> bool:
    return isinstance(move, Strike) and state.hero.status.form is BREED_FORM[state.hero.sheet.breed]


def _declaring_with_a_wound(state: State, entry: Entry) -> bool:
    return state.hero.status.aggravated > 0 and _DECLARING(state, entry)


def _was_shot(state: State, entry: Entry) -> bool:
    return any(blow.target == state.player and blow.hit for blow in entry.all_of(Struck))


FORMS = Drill(
    id="forms",
    foes=("bruiser",),
    distance=30,
    rage=4,
    form=Form.HOMID,
    traits={"primal_urge": 2},
    barred_to_metis=True,  # whose shift to Crinos is free
    stages=(
        Stage(say("drill.forms.1"), _DECLARING, FAST, SLOW),
        Stage(
            say("drill.forms.2"),
            declared(lambda state, move: move == _ROLL_FOR_CRINOS),
            suggests=Choose(_ROLL_FOR_CRINOS),
            at_once=True,
        ),
        Stage(say("drill.forms.3"), _DECLARING, {Purpose.SHIFTING: HITS[:2], **FAST}, SLOW),
        Stage(
            say("drill.forms.4", cost=costs.SHIFT),
            declared(_strikes_in_hispo),
            suggests=_as(Form.HISPO, "bite"),
            at_once=True,
        ),
        Stage(say("drill.forms.5"), rolled(Purpose.ATTACK), {Purpose.ATTACK: (5, 8), Purpose.DAMAGE: HITS}),
    ),
)

SILVER = Drill(
    id="silver",
    foes=("silver_gunman",),
    distance=6,
    rage=4,
    traits={"stamina": 3, "brawl": 2},
    barred_to_metis=True,
    stages=(
        Stage(say("drill.silver.1"), _DECLARING, FAST, SLOW),
        Stage(
            say("drill.silver.2"),
            declared(lambda state, move: isinstance(move, Strike) and state.hero.status.form is Form.CRINOS),
            suggests=Choose(Strike(1, "claw")),
            at_once=True,
        ),
        Stage(say("drill.silver.3"), _declaring_with_a_wound, {**_MISSING, **FAST}, {**_SHOT, **SLOW}),
        Stage(
            say("drill.silver.4"),
            declared(_strikes_in_breed_form),
            suggests=_drop_to_breed_form,
            at_once=True,
        ),
        Stage(say("drill.silver.5"), _was_shot, _MISSING, _SHOT),
    ),
)
