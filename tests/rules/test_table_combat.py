"""Manoeuvres, guns, the Umbra and real dice, as they are played at the table."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice, SameDice
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.terms import Purpose, Verdict
from garou_desktop.rules.beast.rage_actions import ExtraAction, GainRage
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.character.umbra import GAUNTLETS, Place, in_the_umbra
from garou_desktop.rules.dice.real import ReadingWanted, RealDice, StandIns, Tally
from garou_desktop.rules.play.performing import perform, when_it_runs
from garou_desktop.rules.play.ready_rolls import attack_roll, from_saved, manoeuvre_rolls, saved
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import Reload, RollDamage, Split, StepSideways
from garou_desktop.rules.sheet.possessions import AddItem, RemoveItem
from tests.play import NOW, Play, id_of
from tests.rules.having import having, named, refusal


def manoeuvre(play, id):
    return next(roll for roll in manoeuvre_rolls(play.actor) if roll.manoeuvre == id)


def purposes(entry):
    return [roll.purpose for roll in entry.rolls]


def test_crinos_has_every_manoeuvre_and_lupus_none_that_needs_hands():
    made = {roll.manoeuvre for roll in manoeuvre_rolls(Play(form="crinos", brawl=3).actor)}
    assert made == set(MANOEUVRES) - {"pistol_whip"}
    assert not {"grapple", "disarm"} & {roll.manoeuvre for roll in manoeuvre_rolls(Play(form="lupus").actor)}


def test_a_grapple_holds_without_damage_and_the_crush_is_damage_alone():
    play = Play()
    entry = play.do(manoeuvre(play, "grapple"), 7, 7, 2, 2, 2)
    assert (purposes(entry), id_of(entry.notes[0].text)) == ([Purpose.ATTACK], "manoeuvre_lands.grapple")
    assert play.do(RollDamage("crush"), 7, 7, 2).rolls[0].amount == 2


def test_a_tackle_rolls_the_attackers_footing_and_its_damage():
    play = Play()
    entry = play.do(manoeuvre(play, "tackle"), 7, 2, 2, 2, 2, *[2] * 3, *[8] * 3)
    assert purposes(entry) == [Purpose.ATTACK, Purpose.FOOTING, Purpose.DAMAGE]


def test_a_leaping_rake_splits_the_pool_unless_rage_buys_its_second_action():
    play = Play(form="crinos")
    rake = manoeuvre(play, "leaping_rake")
    assert rake.build(play.actor).dice == 3
    play.do(ExtraAction(), 6)
    assert rake.build(play.actor).dice == 6
    assert purposes(play.do(rake, 2, 2, 2, 2)) == [Purpose.LEAP]
    assert (play.status.actions_used, rake.build(play.actor).dice) == (2, 3)


def test_a_frenzy_bars_manoeuvres():
    play = Play(form="crinos", frenzy="berserk")
    assert refusal(play, manoeuvre(play, "jaw_lock")) == "barred.manoeuvres"


@pytest.mark.parametrize(
    ("reach", "fire", "dice", "difficulty", "left"),
    [
        (Reach.POINT_BLANK, FireMode.SINGLE, 5, 4, 30),
        (Reach.IN_RANGE, FireMode.BURST, 8, 7, 28),
        (Reach.LONG_RANGE, FireMode.FULL_AUTO, 15, 10, 0),
    ],
)
def test_a_shot_goes_by_its_range_and_rate_and_spends_rounds(reach, fire, dice, difficulty, left):
    play = having("Small SMG", firearms=2)
    gun = attacks.find(play.actor, "1")
    (roll,) = play.do(replace(attack_roll(gun), reach=reach, fire=fire), *[2] * dice).rolls
    assert (roll.difficulty, shooting.rounds_left(play.actor, gun)) == (difficulty, left)


def test_an_empty_gun_is_reloaded_and_a_rifle_fires_no_burst():
    play = having("Rifle", firearms=2, fighter={"fired": {"1": 6}})
    shot = attack_roll(attacks.find(play.actor, "1"))
    assert refusal(play, shot) == "needs_reloading"
    play.do(Reload("1"))
    assert (refusal(play, shot), refusal(play, Reload("1"))) == ("", "weapon_ready")
    assert refusal(play, replace(shot, fire=FireMode.BURST)) == "no_automatic_weapon"


def test_a_step_sideways_leads_into_the_umbra_and_out_again():
    play, step = Play(), StepSideways(GAUNTLETS[Place.CITY_CENTRE])
    were_in = []
    for best in (7, 8, 7, 9):
        play.do(step, best, 2, 2)
        were_in.append(in_the_umbra(play.actor))
    assert were_in == [False, True, True, False]


@pytest.mark.parametrize(
    ("rage", "verdict", "gained"), [(10, Verdict.RAGE_IS_FULL, 0), (9, Verdict.RAGE_CHANGED, 1)]
)
def test_rage_gained_past_the_top_of_the_track_says_that_it_is_full(rage, verdict, gained):
    entry = Play(rage=rage).do(GainRage("fight_begins"), 7, 8)
    assert (entry.rolls[0].verdict, entry.rolls[0].amount) == (verdict, gained)
    assert id_of(entry.notes[-1].text) == "rage_track_is_full"


def test_so_does_a_critical_success_on_a_point_spent_and_a_trigger_under_classic():
    assert Play(rage=10).do(ExtraAction(), 10).rolls[0].verdict is Verdict.RAGE_IS_FULL
    entry = Play(rage=10, rage_rules="classic").do(GainRage("insulted"))
    assert id_of(entry.notes[-1].text) == "rage_track_is_full"


def claw_with(*readings, **terms):
    play = Play(form="crinos")
    roll = replace(attack_roll(attacks.find(play.actor, "claw")), **terms)
    return perform(play.journal.state, roll, RealDice(readings), NOW)


def test_real_dice_are_asked_for_a_throw_at_a_time_with_the_hit_before_the_damage():
    with pytest.raises(ReadingWanted) as asked:
        claw_with(Tally(3))
    wanted = asked.value.wanted
    assert (wanted.request.purpose, wanted.request.count, wanted.scoring.difficulty) == (
        Purpose.DAMAGE,
        10,
        6,
    )
    assert [(roll.successes, roll.verdict) for roll in wanted.after] == [(3, Verdict.HIT)]


def test_counts_faces_and_red_results_mix_and_no_face_is_invented_for_a_pool():
    red, hit, damage = claw_with(StandIns([6]), Tally(1), (7,) * 9, focus=1, willpower=True).rolls
    assert (red.unread, hit.faces, hit.dice, hit.successes) == (1, (), 7, 2)
    assert (damage.unread, damage.amount) == (0, 9)


def test_a_called_botch_is_one_unless_willpower_bought_a_success():
    assert claw_with(Tally(botch=True)).rolls[0].botch
    assert not claw_with(Tally(botch=True), Tally(0), willpower=True).rolls[0].botch


def test_the_same_dice_keep_their_first_faces_and_add_fresh_ones():
    state, thrown = Play().journal.state, [(Purpose.OTHER, (9, 8, 7))]

    def faces(dice):
        roll = Roll((), extra_dice=dice)
        return perform(state, roll, SameDice(thrown, GivenDice([2])), NOW).rolls[0].faces

    assert (faces(2), faces(4)) == ((9, 8), (9, 8, 7, 2))


def test_a_new_gun_is_loaded_though_an_empty_one_had_its_key():
    play = having("Small SMG", fighter={"fired": {"1": 31}})
    play.do(RemoveItem("1"))
    play.do(AddItem(named("Rifle")))
    assert shooting.rounds_left(play.actor, attacks.find(play.actor, "1")) == 6


def test_a_split_cannot_empty_one_magazine_twice_and_a_saved_shot_keeps_its_terms():
    play = having("Small SMG", firearms=2)
    spray = replace(
        attack_roll(attacks.find(play.actor, "1")), fire=FireMode.FULL_AUTO, reach=Reach.LONG_RANGE
    )
    assert refusal(play, Split((spray, spray), (1, 1))) == "needs_reloading"
    assert from_saved(saved(spray)) == spray


def test_outside_a_fight_haste_ends_with_the_actions_that_were_bought_and_the_pool_shown_is_thrown():
    play, roll = Play(in_fight=False, rage_rules="classic", wits=1), Roll(("stamina",))
    play.do(ExtraAction())
    play.do(ExtraAction())
    shown, thrown = [], []
    for _ in range(4):
        shown.append(roll.build(when_it_runs(play.actor, roll)).scoring.difficulty)
        thrown.append(play.do(roll, 2, 2, 2).rolls[0].difficulty)
    assert shown == thrown == [9, 9, 9, 6]
