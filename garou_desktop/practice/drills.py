"""Short fights that each teach one rule. Progress is read from the journal, so rewinding needs no care."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.core.dice import Dice
from garou_desktop.core.fight import Fight
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Strike, TakeTheBlow
from garou_desktop.core.sheet import Sheet, Trait, TribalTrait
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Breed, RageSystem
from garou_desktop.practice import fight
from garou_desktop.practice.coach.shortlist import Card, shortlist
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.fight import Choice, Choose
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.lessons import forms, frenzy, rage, turn
from garou_desktop.practice.lessons.drill import Drill, Stage
from garou_desktop.practice.loaded_dice import LoadedDice
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.beast.rage_rolls import RAGE_TO_FRENZY_UNPROVOKED
from garou_desktop.rules.combat import board
from garou_desktop.rules.play.questions import Answer

_DRILLS = (
    turn.DECLARING, forms.FORMS, turn.SPLITTING, turn.ABORTING, forms.SILVER, frenzy.HALTING, frenzy.THRALL,
    rage.RAGE_ACTIONS, rage.RED_DICE, rage.NO_RAGE, rage.RAGE_10, frenzy.DEATH_BEFORE_DISHONOR,
)  # fmt: skip
_MOST_DOTS, _MOST_CARDS = 5, 4
_PLAIN_ATTACKS = ("claw", "bite", "punch")


class Progress(Struct, frozen=True):
    stage: Stage | None = None  # the one under way
    number: int = 0  # of that stage, from 1
    since: int = 0  # the cursor at which the guidance last changed
    strayed_at: int | None = None  # the cursor before the beat that left the lesson behind

    @property
    def done(self) -> bool:
        return self.stage is None and self.strayed_at is None


def drills() -> dict[str, Drill]:
    """Those that hold under both Rage rules come first."""
    return {drill.id: drill for drill in _DRILLS}


def following(drill: Drill) -> Drill | None:
    """The next in the list."""
    return next(iter(_DRILLS[_DRILLS.index(drill) + 1 :]), None)


def _plain_sheet(sheet: Sheet, drill: Drill, rules: RageSystem) -> Sheet:
    """With nothing that could bend the lesson."""
    traits = {id: replace(trait, dots=min(trait.dots, _MOST_DOTS)) for id, trait in sheet.traits.items()}
    return replace(
        sheet,
        rage_rules=rules,
        house_rules=HouseRules(),
        items={},
        tribal_trait=TribalTrait(),
        breed=Breed.HOMID if drill.barred_to_metis and sheet.breed is Breed.METIS else sheet.breed,
        rank=min(sheet.rank, 1),
        traits=traits | {id: Trait(dots) for id, dots in drill.traits.items()},
        permanent_rage=drill.permanent_rage or max(sheet.permanent_rage, RAGE_TO_FRENZY_UNPROVOKED),
        permanent_willpower=max(sheet.permanent_willpower, 1),
        primal_instinct=max(sheet.primal_instinct, 1),
    )


def begin(hero: Character, drill: Drill, rules: RageSystem | None = None) -> State:
    """With the hero's own traits. A drill for both Rage rules runs under `rules`, or else the hero's."""
    sheet = _plain_sheet(hero.sheet, drill, drill.rules or rules or hero.sheet.rage_rules)
    against = [foe_character(foes.of_the_drills()[id], drill.distance) for id in drill.foes]
    state = start_fight(Character(sheet), against, name=drill.name, moon=drill.moon)
    status = state.hero.status
    status = replace(status, rage=drill.rage, aggravated=drill.aggravated, form=drill.form or status.form)
    state = replace(state, cast=(replace(state.hero, status=status), *state.cast[1:]))
    agenda = (state.table.fight or Fight()).agenda
    return with_fight(state, agenda=agenda + drill.opening[::-1], drill=drill.id)


def progress(drill: Drill, journal: Journal) -> Progress:
    reached = since = 0
    for cursor, entry in enumerate(journal.entries[: journal.cursor]):
        stage, state = drill.stages[reached], journal.states[cursor + 1]
        if stage.ends(state, entry):
            reached, since = reached + 1, cursor + 1
            if reached == len(drill.stages):
                return Progress(since=since)
        elif stage.at_once:
            return Progress(since=cursor + 1, strayed_at=cursor)
        elif state.table.fight and state.table.fight.result:
            return Progress(since=cursor + 1, strayed_at=0)
    return Progress(drill.stages[reached], reached + 1, since)


def guidance(drill: Drill, journal: Journal) -> tuple[Message, bool]:
    """What just happened and what to do next, and whether the lesson has been reached."""
    now = progress(drill, journal)
    if now.done:
        return say("drill.done", moral=drill.moral), True
    return now.stage.text if now.stage else say("drill.strayed"), False


def _asked_for(stage: Stage, state: State) -> Choice | None:
    if isinstance(stage.suggests, str):
        return Answer(state.table.questions_asked, str(stage.suggests)) if stage.suggests else None
    return stage.suggests if isinstance(stage.suggests, Choose) else stage.suggests(state)


def _plain_plans(state: State) -> list[Choose]:
    """They spend nothing, so they leave the lesson's Rage and Willpower alone."""
    waiting = fight.prompt(state)
    targets = board.enemies(waiting.actor) if waiting else []
    strikes = (Strike(target.who, attack) for target in targets for attack in _PLAIN_ATTACKS)
    return [Choose(TakeTheBlow()), *map(Choose, strikes)]


def is_loaded(journal: Journal) -> bool:
    """Whether the fight is a drill whose dice are still loaded, so that no chance would be true."""
    fight = journal.state.table.fight
    drill = drills().get(fight.drill) if fight else None
    return drill is not None and progress(drill, journal).stage is not None


def suggestion(drill: Drill, journal: Journal) -> Choice | None:
    """What the guidance asks for where that is allowed, or else a plain attack. None after the lesson."""
    stage, state = progress(drill, journal).stage, journal.state
    wanted = [_asked_for(stage, state), *_plain_plans(state)] if stage else []
    return next((choice for choice in wanted if choice and not fight.why_not(state, choice)), None)


def cards(drill: Drill, journal: Journal) -> list[Card]:
    """For the decision at the cursor: the drill's suggestion, and then the coach's."""
    coached, stage = shortlist(journal.state), progress(drill, journal).stage
    if not stage or not (choice := suggestion(drill, journal)):
        return coached
    why = say("drill.card" if choice == _asked_for(stage, journal.state) else "drill.plain_card")
    return [Card(choice, why), *(card for card in coached if card.choice != choice)][:_MOST_CARDS]


def dice(drill: Drill, journal: Journal, fair: Dice) -> Dice:
    """The dice for the next beat, which are loaded until the lesson has happened."""
    stage, state = progress(drill, journal).stage, journal.state
    if stage is None:
        return fair
    loads = [stage.loads if who == state.player else stage.foes_loads for who in range(len(state.cast))]
    return LoadedDice(loads, fair)
