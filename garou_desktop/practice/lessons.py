"""What each drill sets up, says and waits for."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Move, Phase, Step
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Creature, Damage, Form, Moon, Throw
from garou_desktop.practice.foe_file import Foe, OwnArmour, OwnWeapon
from garou_desktop.rules.beast.rage_rolls import Cause
from garou_desktop.rules.character import costs
from garou_desktop.rules.rage import MAX_RAGE

Test = Callable[[State, Entry], bool]
# The first faces of a throw, by its label or its kind. The rest of the dice fail.
Loads = Mapping[str, tuple[int, ...]]


class Stage(Struct, frozen=True):
    text: str  # what just happened, and what to do; a choice to make is in quotation marks
    ends: Test
    loads: Loads = {}
    at_once: bool = False  # any other answer leaves the lesson behind


class Drill(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    lesson: str
    foes: tuple[Foe, ...]
    rage: int
    form: Form | None = Form.CRINOS  # None is the breed form
    aggravated: int = 0
    moon: Moon = Moon.HALF
    opening: tuple[Step, ...] = ()  # before the first turn
    stages: tuple[Stage, ...]
    moral: str


def _spent_rage(state: State, entry: Entry) -> bool:
    return any(roll.throw is Throw.RAGE_SPENT and not roll.who for roll in entry.rolls)


def _asked(ask: Ask) -> Test:
    return lambda state, entry: state.table.question is not None and state.table.question.ask is ask


def _answered(state: State, entry: Entry) -> bool:
    return state.table.question is None


_TRAITS = {"strength": 3, "dexterity": 3, "stamina": 3, "wits": 2, "melee": 3}
_CUDGEL = OwnWeapon(name="Cudgel", damage=1, kind=Damage.BASHING)
_BRUISER = Foe(
    name="Fomor bruiser",
    creature=Creature.FOMOR,
    tactic="all_out",
    weapons=(_CUDGEL,),
    armour=(OwnArmour("Callus", 4),),
    traits=_TRAITS,
)
_BUTCHER = Foe(
    name="Fomor butcher",
    creature=Creature.FOMOR,
    weapons=(OwnWeapon(name="Hook", damage=1, kind=Damage.AGGRAVATED),),
    traits=_TRAITS,
)
_POACHER = Foe(
    name="Poacher",
    willpower=10,
    health=(1, 1, 0, 1, 0, 0, 1),
    tactic="all_out",
    weapons=(_CUDGEL,),
    traits=_TRAITS,
)
_PROVOKED = (Step(Phase.RAGE_ROLL, about=Cause.ANGER),)
_HITS = (8, 7, 9, 8, 7, 9)
_AGAIN = "Fight on, and choose “On the Hunt” again next turn."

DRILLS = (
    Drill(
        id="red_dice",
        name="The red dice",
        lesson="Each point of Rage spent throws a red die, which may give it back.",
        foes=(_BRUISER,),
        rage=5,
        stages=(
            Stage(
                "This drill loads the dice, to show each face of the red die. When your move comes, "
                f"choose “On the Hunt”: {costs.EXTRA_ACTION} for an extra action.",
                _spent_rage,
                {Throw.RAGE_SPENT: (7,)},
            ),
            Stage(
                f"6 to 9 is a Success: you keep the point. {_AGAIN}", _spent_rage, {Throw.RAGE_SPENT: (3,)}
            ),
            Stage(f"2 to 5 is a Blank: the point is gone. {_AGAIN}", _spent_rage, {Throw.RAGE_SPENT: (10,)}),
            Stage(
                f"10 is a Critical: you keep the point and gain another. {_AGAIN}",
                _spent_rage,
                {Throw.RAGE_SPENT: (1,)},
            ),
        ),
        moral="1 is a Bestial Failure: the point is gone, and the blow that it bought is harder, but hurts "
        "you too. Whatever the die shows, you get what you paid for.",
    ),
    Drill(
        id="rage_10",
        name="Rage 10",
        lesson="A turn that opens on a full Rage track opens with a test of Willpower.",
        foes=(_BRUISER,),
        rage=MAX_RAGE - 1,
        moon=Moon.FULL,
        stages=(
            Stage(
                "You are at Rage 9 under a full moon, and the start of a fight stirs Rage. "
                "Let the fight begin. The dice are loaded.",
                lambda state, entry: state.hero.status.rage == MAX_RAGE,
                {Throw.RAGE_GAINED: (8,)},
            ),
            Stage(
                "Rage 10. The turn opens with your current Willpower against the moon: the fuller, "
                "the harder. One success holds. Go on.",
                _asked(Ask.FRENZY_FORM),
                {"Test at Rage 10": ()},
            ),
            Stage(
                "No success: you are berserk, and Willpower can't halt this one. Choose “Crinos”.", _answered
            ),
        ),
        moral="Only bite, claw and run are left. To avoid the test, spend Rage before a turn ends at 10.",
    ),
    Drill(
        id="no_rage",
        name="No Rage",
        lesson="With an empty Rage track you drop to your breed form, and stay there.",
        foes=(_BRUISER,),
        rage=1,
        form=Form.HISPO,
        stages=(
            Stage(
                "You are in Hispo with one point of Rage, and the dice are loaded. When your move comes, "
                "spend it: choose “On the Hunt”.",
                lambda state, entry: state.hero.status.rage == 0,
                {Throw.RAGE_SPENT: (4,)},
            ),
            Stage(
                "A Blank, and Rage 0: you drop to breed form and can't shift, though you keep the extra "
                "action. Stand and fight, until a wound stirs your Rage.",
                lambda state, entry: state.hero.status.rage > 0,
                {"Cudgel": _HITS, "Soak": (), Throw.RAGE_GAINED: (8,)},
            ),
        ),
        moral="Rage is back, so you can shift again. Keep a point in hand: the last one holds your form.",
    ),
    Drill(
        id="halting",
        name="Halting a frenzy",
        lesson="A point of Willpower stops a frenzy as it starts, and costs the turn.",
        foes=(_BRUISER,),
        rage=6,
        form=None,
        opening=_PROVOKED,
        stages=(
            Stage(
                "The fomor is wearing your friend's coat, which calls for a Rage roll. "
                "Let the fight begin. The dice are loaded.",
                _asked(Ask.HALT_FRENZY),
                {Throw.RAGE_ROLL: _HITS[:4]},
            ),
            Stage(
                "Four successes bring frenzy, unless you pay now. Choose “Halt it”.",
                lambda state, entry: state.hero.status.turn_lost,
                at_once=True,
            ),
            Stage(
                f"You keep your head, for {costs.HALT_FRENZY} and this turn. Go on, and watch the turn pass.",
                lambda state, entry: state.table.turn > 1,
            ),
        ),
        moral="A new turn, and every choice is yours. With no Willpower left, the frenzy just comes.",
    ),
    Drill(
        id="death_before_dishonor",
        name="Death before Dishonor",
        lesson="A point of Rage keeps you up when aggravated damage fills the last box.",
        foes=(_BUTCHER,),
        rage=4,
        aggravated=6,
        opening=(Step(Phase.BLOW, who=1, move=Move("attack", target=0, using="1")),),
        stages=(
            Stage(
                "You have one health box left, and the hook is already swinging. "
                "Let the fight begin. The dice are loaded.",
                _asked(Ask.STAY_STANDING),
                {"Hook": _HITS[:2], "Soak": ()},
            ),
            Stage(
                "Aggravated damage fills your track. To fall is to be dying. Choose “Stay standing”.",
                lambda state, entry: state.hero.status.standing and _answered(state, entry),
                at_once=True,
            ),
        ),
        moral="You are up, at −5 dice. Each new wound costs another Rage, and you fall if the track is still "
        "full when the scene ends.",
    ),
    Drill(
        id="thrall",
        name="Thrall of the Wyrm",
        lesson="Six successes on a Rage roll bring a frenzy that nothing halts or steers.",
        foes=(_POACHER, _POACHER),
        rage=8,
        form=None,
        moon=Moon.FULL,
        opening=_PROVOKED,
        stages=(
            Stage(
                "Rage 8, a full moon, and wolf pelts on the poachers' truck. "
                "Let the fight begin with a Rage roll. The dice are loaded.",
                _asked(Ask.FRENZY_FORM),
                {Throw.RAGE_ROLL: _HITS},
            ),
            Stage("Six successes: the Thrall. Willpower is no help. Choose “Crinos”.", _answered),
            Stage(
                "The frenzy picks your target, and a packmate would do. Bite or claw until one falls.",
                lambda state, entry: state.hero.status.next_turn_lost,
                {
                    **dict.fromkeys(("Bite", "Claw", "Bite damage", "Claw damage"), _HITS),
                    "Wits over the kill": (1,),
                },
            ),
        ),
        moral="Each kill in Thrall calls for Wits, and this botch costs your next turn. "
        "You can try to come out only when no foe is left.",
    ),
)
