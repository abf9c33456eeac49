"""Each drill teaches what it says, whoever plays it and under whichever rules it allows."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import view
from garou_desktop.core.events import Struck
from garou_desktop.core.house_rules import HouseRules, Tens
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike
from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Breed, Damage, Form, Frenzy, Purpose, RageSystem, Throw
from garou_desktop.practice import drills, fight
from garou_desktop.practice.coach import threat
from garou_desktop.rules.character import health
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.samples import blank_character, samples
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.play import questions
from garou_desktop.text.english import TEMPLATES
from tests.fights import suggestion
from tests.play import NOW

DRILLS = drills.drills()


@pytest.fixture(scope="module")
def heroes():
    blank = blank_character().hero
    odd = replace(blank.sheet, rage_rules=RageSystem.CLASSIC, permanent_rage=10, permanent_willpower=1)
    odd = replace(odd, house_rules=HouseRules(tens=Tens.ALWAYS_EXPLODE, triggers=()))
    mighty = ("strength", "dexterity", "stamina", "wits", "brawl", "athletics", "primal_urge")
    elder = replace(blank.sheet, rank=6, breed=Breed.METIS, traits=dict.fromkeys(mighty, Trait(7)))
    states = [*samples().values(), *map(random_character, range(8))]
    return [blank, replace(blank, sheet=odd), replace(blank, sheet=elder), *(state.hero for state in states)]


def play(drill, journal, action, fair):
    journal.append(fight.perform(journal.state, action, drills.dice(drill, journal, fair), NOW))


def is_decision(state):
    return state.table.question or fight.prompt(state)


def follow(drill, hero, rules=None, seed=0, until=None):
    """Plays the first card at every decision, until the lesson or the given stage is reached."""
    journal, fair = Journal(drills.begin(hero, drill, rules)), RandomDice(seed)
    while not (now := drills.progress(drill, journal)).done and now.number != until:
        assert now.stage and journal.state.table.turn <= 5, now
        action = drills.cards(drill, journal)[0].choice if is_decision(journal.state) else fight.Proceed()
        play(drill, journal, action, fair)
    return journal


def rolls(journal, purpose=None):
    mine = (roll for entry in journal.entries for roll in entry.rolls if not roll.who)
    return [roll for roll in mine if purpose in (None, roll.purpose)]


def blows(journal, who):
    return [blow for entry in journal.entries for blow in entry.all_of(Struck) if blow.who == who]


def is_down(journal, who):
    return health.is_incapacitated(view(journal.state, who))


def declaring(journal, status):
    first, blind = (state for state in journal.states[:-1] if is_decision(state))
    plans = [[bool(each.status.fighter.plan) for each in state.cast[1:]] for state in (first, blind)]
    harm = {intent.who: intent.damage for intent in threat.intents(first)}
    assert plans == [[True, True], [False, False]] and harm[2] > 2 * harm[1]
    return is_down(journal, 2) and not blows(journal, 2) and not blows(journal, 1)[-1].hit


def forms(journal, status):
    taken = list(dict.fromkeys(state.hero.status.form for state in journal.states))
    assert not blows(journal, 1) and len(rolls(journal, Purpose.SHIFTING)) == 1
    return taken == [Form.HOMID, Form.CRINOS, Form.HISPO] and blows(journal, 0)[0].attack == "bite"


def splitting(journal, status):
    assert is_down(journal, 1) and is_down(journal, 2) and not blows(journal, 1) + blows(journal, 2)
    return [blow.target for blow in blows(journal, 0)] == [1, 2, 3] and rolls(journal, Purpose.DEFENCE)


def aborting(journal, status):
    assert status.willpower == journal.states[0].hero.status.willpower - 1
    assert [roll.successes for roll in rolls(journal, Purpose.ABORTING)] == [0]
    return [blow.hit for blow in blows(journal, 1)] == [False, True] and len(blows(journal, 0)) == 1


def silver(journal, status):
    in_crinos, in_breed_form = blows(journal, 1)
    assert (in_crinos.landed, in_crinos.kind) == (2, Damage.AGGRAVATED)
    assert not any(blow.hit for blow in blows(journal, 0))
    return in_breed_form.hit and not in_breed_form.landed and len(rolls(journal, Purpose.SOAK)) == 1


def rage_actions(journal, status):
    attacks = [(roll.difficulty, roll.successes > 0) for roll in rolls(journal, Purpose.ATTACK)]
    return attacks == [(6, True)] * 3 + [(9, False)] * 4


def red_dice(journal, status):
    faces = [roll.faces for roll in rolls(journal) if roll.throw is Throw.RAGE_SPENT]
    return faces == [(7,), (3,), (10,), (1,)] and status.rage == 4


def rage_10(journal, status):
    return status.frenzy is Frenzy.BERSERK and rolls(journal)[-1].purpose is Purpose.RAGE_TEST


def no_rage(journal, status):
    emptied = next(state.hero for state in journal.states if not state.hero.status.rage)
    return emptied.status.form is BREED_FORM[emptied.sheet.breed] and status.rage == 1


def halting(journal, status):
    return status.frenzy is Frenzy.NONE and status.willpower == journal.states[0].hero.status.willpower - 1


def death_before_dishonor(journal, status):
    return status.aggravated == 7 and not is_down(journal, 0)


def thrall(journal, status):
    return status.frenzy is Frenzy.THRALL and rolls(journal)[-1].botch


@pytest.mark.parametrize(
    ("id", "rules"),
    [(id, rules) for id, drill in DRILLS.items() for rules in RageSystem if drill.rules in (None, rules)],
)
def test_the_first_card_leads_to_the_lesson_for_any_hero(id, rules, heroes):
    happened = globals()[id]
    for seed, hero in enumerate(heroes):
        journal = follow(DRILLS[id], hero, rules, seed)
        assert journal.state.hero.sheet.rage_rules is rules
        assert happened(journal, journal.state.hero.status), seed


def test_a_drill_runs_under_its_own_rules_or_those_picked_or_the_heros(heroes):
    def under(id, picked):
        return drills.begin(heroes[1], DRILLS[id], picked).hero.sheet.rage_rules

    assert under("silver", None) is RageSystem.CLASSIC
    assert under("silver", RageSystem.RED_DICE) is RageSystem.RED_DICE
    assert under("red_dice", RageSystem.CLASSIC) is RageSystem.RED_DICE


def test_every_word_of_the_drills_is_written_and_used():
    used = {"drill.done", "drill.strayed", "drill.card", "drill.plain_card"}
    for drill in DRILLS.values():
        used |= {each.id for each in (drill.name, drill.lesson, drill.moral, *(s.text for s in drill.stages))}
    assert used == {id for id in TEMPLATES if id.startswith("drill.")}


def test_the_other_answer_leaves_the_lesson_and_rewinding_brings_it_back(heroes):
    drill = DRILLS["halting"]
    journal = follow(drill, heroes[0], until=2)
    asked = journal.cursor
    play(drill, journal, questions.Answer(journal.state.table.question.number, "no"), RandomDice(1))
    assert drills.guidance(drill, journal) == (say("drill.strayed"), False)
    assert drills.progress(drill, journal).strayed_at == asked
    journal.move_to(asked)
    assert drills.guidance(drill, journal)[0] == say("drill.halting.2", choice=say("halt_it"))


@pytest.mark.parametrize(("target", "stage"), [(2, 3), (1, 0)])
def test_a_plan_of_ones_own_will_do_if_it_makes_the_point(heroes, target, stage):
    drill = DRILLS["declaring"]
    journal = follow(drill, heroes[0], until=2)
    play(drill, journal, fight.Choose(Strike(target, "bite")), RandomDice(1))
    assert drills.progress(drill, journal).number == stage


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_any_card_at_first_and_then_the_drills_own_leads_to_the_lesson_or_to_being_told(drill, heroes):
    opening, fair = Journal(drills.begin(heroes[3], drill)), RandomDice(1)
    while not is_decision(opening.state):
        play(drill, opening, fight.Proceed(), fair)
    for card in drills.cards(drill, opening):
        journal = opening.copy()
        play(drill, journal, card.choice, fair)
        while drills.progress(drill, journal).stage:
            assert journal.state.table.turn <= 6, card
            play(drill, journal, drills.suggestion(drill, journal) or suggestion(journal.state), fair)


def test_the_dice_are_fair_and_the_cards_the_coachs_after_the_lesson(heroes):
    drill, fair = DRILLS["rage_10"], RandomDice(1)
    journal = follow(drill, heroes[0])
    assert drills.dice(drill, journal, fair) is fair
    assert drills.suggestion(drill, journal) is None
