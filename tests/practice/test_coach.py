"""The coach, the account and the review, against fights that are really played."""

from statistics import mean

import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.draft import Draft, view
from garou_desktop.core.fight import Move, Phase, Step
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Form, Moon, RageSystem, Track
from garou_desktop.practice import coach, encounters, fight
from garou_desktop.practice.account import account, blow_in
from garou_desktop.practice.review import review
from garou_desktop.practice.sentences import familiar
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.combat import moves
from tests.play import NOW, given


def opening(id, rules=RageSystem.RED_DICE):
    hero = samples()["homid"].hero
    hero = replace(hero, sheet=replace(hero.sheet, name="Runa", rage_rules=rules))
    return encounters.begin(hero, encounters.ready()[id], moon=Moon.HALF)


def about_to_strike(id):
    """In Crinos beside the first foe, with a claw declared."""
    state = opening(id)
    draft = Draft(state, GivenDice())
    hero, foe = draft.cast[:2]
    move = Move("attack", 1, "claw")
    hero.set(form=Form.CRINOS, fighter=replace(hero.status.fighter, at=foe.status.fighter.at, plan=(move,)))
    agenda = (Step(Phase.OPEN_TURN), Step(Phase.ACTION))
    draft.set(fight=replace(state.table.fight, agenda=agenda, order=(0, 1)))
    return draft.state, move


def beat(state, dice):
    journal = Journal(state)
    journal.append(fight.perform(state, fight.Proceed(), dice, NOW))
    return journal.entries[0], state, journal.state


@pytest.mark.parametrize("rage", [2, 9])
def test_the_risk_in_rage_is_that_of_every_pair_of_faces(rage):
    state, ends = given(rage=rage), []
    for faces in ((one, other) for one in range(1, 11) for other in range(1, 11)):
        actor = Draft(state, GivenDice(faces)).cast[0]
        ends.append((tracks.spend(actor, Track.RAGE, 2), actor.status.rage))
    risk = coach.rage_risk(view(state), 2)
    assert risk.cost == pytest.approx(mean(rage - left for _, left in ends))
    assert risk.bestial == pytest.approx(mean(bestial > 0 for bestial, _ in ends))
    assert risk.runs_out == pytest.approx(mean(left == 0 for _, left in ends))
    assert risk.tested == pytest.approx(mean(left == 10 for _, left in ends))


def test_classic_rage_simply_costs_its_price():
    risk = coach.rage_risk(view(opening("thugs", RageSystem.CLASSIC)), 1)
    assert coach.risk_text(risk) == "Costs 1 Rage"


def test_the_coachs_figures_agree_with_blows_played():
    state, move = about_to_strike("bear")
    advice = coach.advise(view(state), Step(Phase.INTENT), move)
    dice = RandomDice(5)
    blows = [blow_in(*beat(state, dice)) for _ in range(1000)]
    assert mean(blow.hit for blow in blows) == pytest.approx(advice.hit, abs=0.03)
    assert mean(blow.landed for blow in blows) == pytest.approx(advice.damage, abs=0.25)


def test_a_blow_is_told_with_its_numbers():
    class Loaded:
        def throw(self, count, label, throw):
            good = {"Claw": 3, "Claw damage": 4, "Soak": 3}[label]
            return (8,) * good + (3,) * (count - good)

    state, _ = about_to_strike("bear")
    told = account(*beat(state, Loaded()))
    assert (
        told == "Runa claws at Blighted bear with 3 successes. The damage is 4 aggravated, 3 soaked, 1 lands."
    )


def test_a_deed_name_is_dropped_unless_it_tells_two_apart():
    names = ["Runa Breaks-the-Ice", "Fomor brute", "Ash Two-Moons", "Ash No-Moon"]
    assert familiar(", ".join(names), names) == "Runa, Fomor brute, Ash Two-Moons, Ash No-Moon"


def test_the_coach_names_a_gifts_price_in_willpower():
    actor = view(opening("bear"))
    id = next(id for id, item in actor.sheet.items.items() if item.name == "Resist Pain")
    assert coach.advise(actor, Step(Phase.INTENT), Move("use", using=id)).remark.startswith("1 Willpower")


def test_under_classic_rules_a_gain_of_rage_is_a_beat_of_its_own():
    told = account(*beat(opening("spiral_dancer", RageSystem.CLASSIC), GivenDice()))
    assert told == "Runa feels the fight begin. Runa's Rage goes from 6 to 7."


def test_the_dancer_takes_crinos_before_any_blow_and_declares_in_a_sentence():
    journal, dice, told = Journal(opening("spiral_dancer")), RandomDice(0), []
    while "Black Spiral Dancer will close in on Runa." not in told:
        state = journal.state
        journal.append(entry := fight.perform(state, fight.suggestion(state), dice, NOW))
        told.append(account(entry, state, journal.state))
    assert (journal.state.table.turn, journal.state.cast[1].status.form) == (1, Form.CRINOS)


@pytest.mark.parametrize("rules", RageSystem)
@pytest.mark.parametrize("id", encounters.ready())
def test_every_move_has_advice_and_every_wound_is_accounted_for(id, rules):
    journal, dice = Journal(opening(id, rules)), RandomDice(7)
    while not (state := journal.state).table.fight.result:
        prompt = fight.prompt(state)
        for move in moves.offers(prompt.actor, prompt.step) if prompt else ():
            if not moves.why_not(prompt.actor, prompt.step, move):
                assert 0 <= (coach.advise(prompt.actor, prompt.step, move).hit or 0) <= 1 + 1e-9
        journal.append(entry := fight.perform(state, fight.suggestion(state), dice, NOW))
        blow = blow_in(entry, state, journal.state)
        told = account(entry, state, journal.state)
        assert told.endswith(".")
        assert "→" not in told
        assert all(sentence.count(":") < 2 for sentence in told.split(". "))
        assert blow or not any(roll.label == "Soak" for roll in entry.rolls)
    past = review(journal)
    assert past.taken >= health.marked(view(journal.state))
    assert past.kept <= past.spent
    assert 1 <= len(past.observations) <= 2
    if rules is RageSystem.CLASSIC:
        assert journal.state.hero.status.rage == journal.states[0].hero.status.rage + past.gained - past.spent


@pytest.mark.parametrize(("breed", "price"), [("metis", 0), ("homid", 1)])
def test_the_coach_asks_no_rage_for_a_shift_to_breed_form(breed, price):
    assert coach.rage_price(view(given(breed=breed)), Move("shift", using="crinos", by="rage")) == price
