"""What a fight must account for: Rage that can't be spent, actions lost, specialties and difficulties."""

import pytest

from garou_desktop.core.events import Note
from garou_desktop.core.moves import BuyRageAction, Defend, Strike, TakeTheBlow, Wait
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import split
from garou_desktop.rules.sheet.editing import SetSpecialty
from tests.fights import foe, garou, opened
from tests.play import Play, given, id_of
from tests.rules.combat.blows import attacks_by, blow

CLAW, WAIT = Strike(1, "claw"), Wait()
CLAWED = {"creature": "garou", "breed": "metis", "form": "crinos", "permanent_rage": 1, "rage": 1}
KEEPS_THE_POINT = {Purpose.RAGE_SPENT: 1}


def note(bout, id):
    (found,) = (each for each in bout.events(Note) if id_of(each.text) == id)
    return found


def test_a_fall_with_rage_left_names_primal_instinct():
    bout = opened(garou(primal_instinct=1, aggravated=6), foe(**CLAWED))
    bout.play(BuyRageAction(), KEEPS_THE_POINT).play(WAIT, blow(1, 1, 1))
    told = note(bout, "cannot_stay_standing")
    assert (bout.status().fallen_to, bout.status().rage) == ("aggravated", 5)
    assert (told.who, told.text.args["rage"], told.text.args["reason"].id) == (0, 5, "primal_instinct_spent")
    assert bout.notes.index("cannot_stay_standing") < bout.notes.index("falls")


def test_a_fall_under_classic_has_no_rage_to_account_for():
    bout = opened(garou(rage_rules="classic", aggravated=6), foe(**CLAWED)).play(WAIT, blow(1, 1, 1))
    assert bout.status().fallen_to == "aggravated"
    assert "cannot_stay_standing" not in bout.notes


def test_a_stun_tells_why_it_stays_and_each_action_that_it_takes():
    bout = opened(garou(primal_instinct=1, stamina=1), foe(wits=9, strength=5))
    bout.play(BuyRageAction(), KEEPS_THE_POINT).play(CLAW).play(
        TakeTheBlow(), blow(1, 1, 4) | {(0, Purpose.SOAK): 0}
    )
    told = [id for id in bout.notes if "stun" in id]
    assert told[:5] == [
        "stunned",
        "cannot_shrug_stun",
        "stun_takes_the_action",
        "stun_takes_rage_actions",
        "stun_takes_the_turn",
    ]
    assert id_of(note(bout, "stun_takes_the_action").text.args["move"]) == "attack.claw"
    assert attacks_by(bout, 0) == []


def test_a_stun_that_is_shrugged_off_takes_nothing():
    bout = opened(garou(stamina=1), foe(wits=9, strength=5))
    bout.play(CLAW).play(TakeTheBlow(), blow(1, 1, 4)).play("yes", KEEPS_THE_POINT)
    assert [id for id in bout.notes if "stun" in id] == ["stunned", "shrugs_off_stun"]
    assert attacks_by(bout, 0) == ["attack.claw"]


def grappler(**values):
    play = Play(given(name="Runa", form="crinos", athletics=2, brawl=4, **values))
    play.do(SetSpecialty("brawl", "Grappling"))
    return play.journal.state.hero


def test_a_specialty_is_named_before_it_is_claimed_and_on_the_roll():
    bout = opened(grappler())
    dodge, block = Defend(Defence.DODGE), Defend(Defence.BLOCK)
    named = [choosing.specialties_for(bout.actor(), m) for m in (CLAW, block, split(CLAW), dodge, WAIT)]
    assert named == [["Grappling"]] * 3 + [[]] * 2
    tens = {(0, Purpose.ATTACK): (10,)}
    bout.play(CLAW, tens).play(Strike(1, "claw", specialty=True), tens)
    rolls = bout.rolls(Purpose.ATTACK)
    assert [(roll.specialties, roll.successes) for roll in rolls] == [((), 1), (("Grappling",), 2)]


def test_a_specialty_that_is_not_written_cannot_be_claimed():
    assert opened(garou(brawl=4)).refusal(Strike(1, "claw", specialty=True)) == "no_specialty_for_it"


def moved(roll):
    return roll.difficulty, {id_of(part.name): part.amount for part in roll.difficulty_parts}


def test_a_roll_records_what_moved_its_difficulty():
    bout = opened(garou(), foe(fighter={"prone": True})).play(Strike(1, "bite"))
    assert moved(bout.rolls(Purpose.ATTACK)[0]) == (3, {"target_down": -2})


@pytest.mark.parametrize(
    ("weapon", "defence", "expected"),
    [
        ("Sword", Defence.DODGE, (5, {})),
        ("Sword", Defence.BLOCK, (8, {"against_a_weapon": 3})),
        ("Heavy pistol", Defence.DODGE, (10, {"against_a_gun": 5})),
    ],
)
def test_a_defence_records_what_made_it_harder(weapon, defence, expected):
    bout = opened(garou(), foe(weapon, strength=1, melee=5, firearms=5)).play(Defend(defence), blow(1, 1))
    assert moved(bout.rolls(Purpose.DEFENCE)[0]) == expected
