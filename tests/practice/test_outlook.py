"""What moves are said to do, and the review, against fights that are really played."""

from statistics import mean

import pytest
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.draft import Draft, view
from garou_desktop.core.events import Declared, Setting, Struck
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.ground import Ground
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import ChangeForm, CloseIn, Strike, UsePower
from garou_desktop.core.terms import Form, Moon, Purpose, RageSystem, ShiftBy, Track
from garou_desktop.practice import encounters, fight
from garou_desktop.practice.coach import outlook, threat
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.review import review
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.combat.moves import choosing
from tests.fights import garou, on_ground, suggestion
from tests.play import NOW, given


def opening(id, rules=RageSystem.RED_DICE):
    hero = samples()["homid"].hero
    hero = replace(hero, sheet=replace(hero.sheet, name="Runa", rage_rules=rules))
    return encounters.begin(hero, ready_encounters()[id], moon=Moon.HALF)


def about_to_strike(id):
    """In Crinos beside the first foe, with a claw declared."""
    state = opening(id)
    draft = Draft(state, GivenDice())
    hero, foe = draft.cast[:2]
    move = Strike(1, "claw")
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
    risk = outlook.rage_risk(view(state), 2)
    assert risk.cost == pytest.approx(mean(rage - left for _, left in ends))
    assert risk.bestial == pytest.approx(mean(bestial > 0 for bestial, _ in ends))
    assert risk.runs_out == pytest.approx(mean(left == 0 for _, left in ends))
    assert risk.tested == pytest.approx(mean(left == 10 for _, left in ends))


def test_classic_rage_simply_costs_its_price():
    risk = outlook.rage_risk(view(opening("thugs", RageSystem.CLASSIC)), 1)
    assert risk == outlook.RageRisk(pytest.approx(1), bestial=0, runs_out=0, tested=0)


def test_the_coachs_figures_agree_with_blows_played():
    state, move = about_to_strike("bear")
    advice = outlook.advise(view(state), Step(Phase.INTENT), move)
    dice = RandomDice(5)
    blows = [blow for _ in range(1000) for blow in beat(state, dice)[0].all_of(Struck)]
    assert len(blows) == 1000
    assert mean(blow.hit for blow in blows) == pytest.approx(advice.hit, abs=0.03)
    assert mean(blow.landed for blow in blows) == pytest.approx(advice.damage, abs=0.25)


def test_under_classic_rules_a_gain_of_rage_is_a_beat_of_its_own():
    entry, before, after = beat(opening("spiral_dancer", RageSystem.CLASSIC), GivenDice())
    (stirred,) = (event for event in entry.events if not isinstance(event, Setting))
    assert (stirred.who, stirred.trigger) == (0, "fight_begins")
    assert (before.hero.status.rage, after.hero.status.rage) == (6, 7)


def until_the_dancer_closes_in():
    journal, dice, declared = Journal(opening("spiral_dancer")), RandomDice(0), []
    while (1, CloseIn(0)) not in declared:
        journal.append(entry := fight.perform(journal.state, suggestion(journal.state), dice, NOW))
        declared = [(each.who, each.move) for each in entry.all_of(Declared)]
    return journal


def test_the_dancer_takes_crinos_before_any_blow():
    state = until_the_dancer_closes_in().state
    assert (state.table.turn, state.cast[1].status.form) == (1, Form.CRINOS)


@pytest.mark.parametrize("rules", RageSystem)
@pytest.mark.parametrize("id", ready_encounters())
def test_every_move_has_advice_and_every_wound_is_accounted_for(id, rules):
    journal, dice = Journal(opening(id, rules)), RandomDice(7)
    while not (state := journal.state).table.fight.result:
        prompt = fight.prompt(state)
        for move in choosing.offers(prompt.actor, prompt.step) if prompt else ():
            if not choosing.why_not(prompt.actor, prompt.step, move):
                assert 0 <= (outlook.advise(prompt.actor, prompt.step, move).hit or 0) <= 1 + 1e-9
        journal.append(entry := fight.perform(state, suggestion(state), dice, NOW))
        assert entry.all_of(Struck) or not any(roll.purpose is Purpose.SOAK for roll in entry.rolls)
    past = review(journal)
    assert past.taken >= health.marked(view(journal.state))
    assert past.kept <= past.spent
    assert 1 <= len(past.observations) <= 2
    if rules is RageSystem.CLASSIC:
        assert journal.state.hero.status.rage == journal.states[0].hero.status.rage + past.gained - past.spent


@pytest.mark.parametrize(("breed", "price"), [("metis", 0), ("homid", 1)])
def test_the_coach_asks_no_rage_for_a_shift_to_breed_form(breed, price):
    risk = outlook.advise(
        view(given(breed=breed, rage_rules="classic")),
        Step(Phase.INTENT),
        ChangeForm(Form.CRINOS, ShiftBy.RAGE),
    ).risk
    assert (risk.cost if risk else 0) == pytest.approx(price)


def test_a_declared_blast_shows_its_harm_and_counts_toward_the_chance_of_falling():
    balefire = foe_character(foes.bundled()["bane_balefire"], at=15)
    bout = on_ground(Ground(umbra=True), garou(wits=20, lethal=4), balefire)
    (blast,) = threat.intents(bout.state)
    assert (type(blast.move), blast.kind) == (UsePower, "aggravated")
    assert 1 < blast.damage < 4
    assert threat.threat(fight.prompt(bout.state)).falls == pytest.approx(blast.fells)
    assert blast.fells > 0.1
