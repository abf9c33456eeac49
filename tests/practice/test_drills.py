import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import view
from garou_desktop.core.house_rules import HouseRules, Tens
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike
from garou_desktop.core.terms import Frenzy, Purpose, RageSystem, Throw
from garou_desktop.practice import drills, fight
from garou_desktop.rules.character import health
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.samples import blank_character, samples
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.play import questions
from tests.play import NOW

DRILLS = drills.drills()


@pytest.fixture(scope="module")
def heroes():
    blank = blank_character().hero
    odd = replace(blank.sheet, rage_rules=RageSystem.CLASSIC, permanent_rage=10, permanent_willpower=1)
    odd = replace(odd, house_rules=HouseRules(tens=Tens.ALWAYS_EXPLODE, triggers=()))
    states = [*samples().values(), *map(random_character, range(12))]
    return [blank, replace(blank, sheet=odd), *(state.hero for state in states)]


def as_told(text, state):
    """The choice that the guidance names, where it is on offer, or else going on and attacking."""
    choice = text.args.get("choice")
    if question := state.table.question:
        told = [each for each in questions.choices(view(state), question) if each.name == choice]
        return questions.Answer(question.number, told[0].id) if told else fight.suggestion(state)
    if not (waiting := fight.prompt(state)):
        return fight.Proceed()
    actor, step = waiting.actor, waiting.step
    allowed = [move for move in choosing.offers(actor, step) if not choosing.why_not(actor, step, move)]
    told = [move for move in allowed if choosing.label(actor, move) == choice]
    return fight.Choose((told or [move for move in allowed if isinstance(move, Strike)] or allowed)[0])


def play(drill, journal, action, fair):
    journal.append(fight.perform(journal.state, action, drills.dice(drill, journal, fair), NOW))


def follow(drill, hero, seed=0):
    journal, fair = Journal(drills.begin(hero, drill)), RandomDice(seed)
    while not (told := drills.guidance(drill, journal))[1]:
        assert journal.state.table.turn <= 5, told
        play(drill, journal, as_told(told[0], journal.state), fair)
    return journal


def rolls(journal):
    return [roll for entry in journal.entries for roll in entry.rolls if not roll.who]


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
    return status.aggravated == 7 and not health.is_incapacitated(view(journal.state))


def thrall(journal, status):
    return status.frenzy is Frenzy.THRALL and rolls(journal)[-1].botch


@pytest.mark.parametrize("happened", [red_dice, rage_10, no_rage, halting, death_before_dishonor, thrall])
def test_following_the_guidance_reaches_the_lesson_for_any_hero(happened, heroes):
    for seed, hero in enumerate(heroes):
        journal = follow(DRILLS[happened.__name__], hero, seed)
        assert happened(journal, journal.state.hero.status), seed


def test_the_other_answer_is_told_to_rewind_and_rewinding_brings_the_lesson_back(heroes):
    drill, fair = DRILLS["halting"], RandomDice(1)
    journal = Journal(drills.begin(heroes[0], drill))
    play(drill, journal, fight.Proceed(), fair)
    play(drill, journal, questions.Answer(journal.state.table.question.number, "no"), fair)
    assert drills.guidance(drill, journal) == (say("drill_strayed"), False)
    journal.move_to(1)
    assert drills.guidance(drill, journal)[0] == say("drill.halting.2", choice=say("halt_it"))


def test_the_dice_are_fair_after_the_lesson(heroes):
    drill, fair = DRILLS["rage_10"], RandomDice(1)
    assert drills.dice(drill, follow(drill, heroes[0]), fair) is fair
