"""The words of a fight's account, of the coach and of the review."""

import pytest

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.draft import view
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import Strike, TakeTheBlow, UsePower, Wait
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Purpose, RageSystem
from garou_desktop.practice import coach, drills, fight
from garou_desktop.practice.review import review
from garou_desktop.text.account import account
from garou_desktop.text.advice import outlook_text, risk_text
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import words
from tests.fights import Loaded, foe, garou, opened
from tests.play import NOW
from tests.practice.test_coach import about_to_strike, beat, opening, until_the_dancer_closes_in
from tests.rules.combat.blows import blow


def test_a_blow_is_told_with_its_numbers():
    state, _ = about_to_strike("bear")
    told = account(*beat(state, Loaded(blow(0, 3, 4) | {Purpose.SOAK: 3})))
    assert (
        told == "Runa claws at Blighted bear with 3 successes. The damage is 4 aggravated, 3 soaked, 1 lands."
    )


def test_a_blow_that_misses_is_not_also_taken():
    bout = opened(garou(), foe("Sword", wits=9)).play(Strike(1, "claw"))
    bout.exactly(TakeTheBlow(), 2, 2, 2, 2)
    assert (
        account(bout.journal.entries[-1], *bout.journal.states[-2:])
        == "Brute attacks Runa (Sword), and misses."
    )


def test_a_deed_name_is_dropped_unless_it_tells_two_apart():
    names = ["Runa Breaks-the-Ice", "Fomor brute", "Ash Two-Moons", "Ash No-Moon"]
    state = State(tuple(Character(Sheet(name=name)) for name in names))
    assert short_names(state) == ["Runa", "Fomor brute", "Ash Two-Moons", "Ash No-Moon"]


def test_under_classic_rules_a_gain_of_rage_is_told_with_its_cause():
    told = account(*beat(opening("spiral_dancer", RageSystem.CLASSIC), GivenDice()))
    assert told == "Runa feels the fight begin. Runa's Rage goes from 6 to 7."


def test_a_declaration_is_a_sentence():
    journal = until_the_dancer_closes_in()
    assert account(journal.entries[-1], *journal.states[-2:]) == "Black Spiral Dancer will close in on Runa."


@pytest.mark.parametrize("rules", RageSystem)
@pytest.mark.parametrize("id", ready_encounters())
def test_every_beat_is_told_in_sentences(id, rules):
    journal, dice = Journal(opening(id, rules)), RandomDice(7)
    while not (state := journal.state).table.fight.result:
        journal.append(entry := fight.perform(state, fight.suggestion(state), dice, NOW))
        told = account(entry, state, journal.state)
        assert told.endswith(".")
        assert "→" not in told
        assert all(sentence.count(":") < 2 for sentence in told.split(". "))


def test_classic_rage_is_told_as_its_price():
    assert risk_text(coach.rage_risk(view(opening("thugs", RageSystem.CLASSIC)), 1)) == "Costs 1 Rage"


def test_the_coach_names_a_gifts_price_in_willpower():
    actor = view(opening("bear"))
    move = UsePower(next(key for key, item in actor.sheet.items.items() if item.entry == "resist_pain"))
    assert outlook_text(actor, move, coach.advise(actor, Step(Phase.INTENT), move)).startswith("1 Willpower")


def test_a_review_is_told_with_its_numbers():
    bout = opened(garou(), foe()).play(Strike(1, "claw")).play(Wait()).play(Strike(1, "claw"), blow(0, 1, 7))
    past = review(bout.journal)
    assert [words(each) for each in (past.title, *past.observations)] == [
        "Victory",
        "You spent no Rage, and ended with 5.",
        "You hit with 1 of 2 attacks.",
    ]


def test_a_drill_quotes_each_choice_that_it_asks_for():
    asking = [stage.text for drill in drills.drills().values() for stage in drill.stages if stage.suggests]
    assert asking
    for text in asking:
        assert f"“{words(text.args['choice'])}”" in words(text), text.id
