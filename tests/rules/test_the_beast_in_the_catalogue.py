"""The Gifts, Merits, Flaws and fetishes that touch Rage, frenzy, the moon or shifting."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Change, Modifier, Moment
from garou_desktop.core.terms import Ask, Damage, Form, Moon, RageSystem, ShiftBy, Track
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.beast.rage_actions import ExtraAction, GainRage, Moonrise, SpendRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.body.healing import NewStory, Regenerate
from garou_desktop.rules.body.shifting import PartialShift, Shift
from garou_desktop.rules.body.soak import Harm, SoakHit, soak_pool
from garou_desktop.rules.character import attacks, health, tracks, traits
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.turns import Initiative, NextScene, NextTurn, SetMoon
from garou_desktop.rules.sheet.possessions import SetSituation
from tests.rules.having import having, in_effect, named, refusal

USE, BY_RAGE = UseItem("1"), Shift(Form.CRINOS, ShiftBy.RAGE)
SILVER = Harm(Damage.LETHAL, silver=True)


def rage_difficulty(play):
    return rage_rolls.rage_pool(play.actor).scoring.difficulty


@pytest.mark.parametrize("rules", list(RageSystem))
def test_calm_heart_and_short_fuse_move_the_odds_of_frenzy(rules):
    calm, plain, short = (
        having(*things, rage_rules=rules) for things in (["Calm Heart"], [], ["Short Fuse"])
    )
    assert list(map(rage_difficulty, (calm, plain, short))) == [8, 6, 4]
    chances = [rage_rolls.frenzy_odds(each.actor).frenzy for each in (calm, plain, short)]
    assert chances == sorted(set(chances))


def test_a_berserker_goes_berserk_by_choice():
    play = having("Berserker")
    play.do(USE)
    assert (play.status.frenzy, play.question.ask) == ("berserk", Ask.FRENZY_FORM)


def test_a_severe_phobia_is_a_personal_trigger_for_fox_frenzy_even_after_gnosis():
    play = having(named("Phobia", "severe"), permanent_rage=2, rage=4, moon="gibbous", used_gnosis=True)
    assert play.do(USE, 5, 5, 5, 5).rolls[0].difficulty == 5
    play.answer("no")
    assert (play.status.frenzy, play.status.form) == ("fox", "lupus")


def test_schizophrenia_makes_a_frenzy_harder_to_master():
    play = having(named("Deranged", "schizophrenia"), rage_rules="red_dice", rage=10)
    play.do(SetSituation(play.sheet.items["1"].modifiers[0].when, True))
    assert frenzy.calm_pool(play.actor).scoring.difficulty == 8
    assert rage_rolls.owed_test(play.actor).scoring.difficulty == 9


def test_docile_shortens_the_rage_track():
    play = having(replace(named("Docile"), level=1), rage=8)
    play.do(GainRage("insulted"))
    assert (play.status.rage, refusal(play, Set(Track.RAGE, 9))) == (8, "out_of_range")


def test_gorge_holds_more_points_and_adds_no_dice():
    play = having(named("Gorge", "gnosis"), named("Gorge", "rage"), rage=9)
    play.do(Set(Track.GNOSIS, 6))
    assert Roll(("gnosis",)).build(play.actor).dice == 3
    assert (tracks.highest(play.actor, Track.GNOSIS), rage_rolls.rage_pool(play.actor).dice) == (6, 6)


def test_silver_claws_feed_rage_each_turn_and_test_it_once_it_passes_willpower():
    play = having("Silver Claws", form="glabro", rage=4)
    play.do(USE, 9, 2, 2)
    claw = attacks.find(play.actor, "claw")
    assert (claw.weapon.silver, claw.weapon.kind) == (True, Damage.AGGRAVATED)
    assert attack_roll(claw).build(play.actor).scoring.difficulty == 6
    assert Roll(("wits",)).build(play.actor).scoring.difficulty == 7
    play.do(NextTurn())
    assert play.status.rage == 5
    play.do(NextTurn(), 9, 9, 9, 9, 2, 2)
    assert (play.status.rage, play.question.ask) == (6, Ask.HALT_FRENZY)


@pytest.mark.parametrize(("answer", "faces", "willpower"), [("yes", (), 4), ("no", (2,) * 5, 5)])
def test_heart_of_fury_must_be_paid_for_when_the_scene_ends(answer, faces, willpower):
    play = having("Heart of Fury")
    play.do(USE, 9, 9, 9, 9, 9)
    assert rage_difficulty(play) == 8
    play.do(NextScene())
    assert play.question.ask is Ask.AVOID
    assert len(play.answer(answer, *faces).rolls) == bool(faces)
    assert (play.status.willpower, rage_difficulty(play)) == (willpower, 6)


def test_heart_of_fury_asks_nothing_of_someone_with_no_willpower():
    play = having("Heart of Fury", willpower=0)
    play.do(USE, 9, 9, 9, 9, 9)
    assert play.do(NextScene(), *(2,) * 5).rolls[0].purpose == "rage_roll"


def test_bloody_feast_counts_the_bite_and_calls_for_one_rage_roll_next_turn():
    play = having("Bloody Feast")
    play.do(UseItem("1", numbers=(("target.stamina", 2), ("asked", 5))), 5, 5, 2)
    assert traits.rating(play.actor, "strength") == 5
    assert play.do(NextTurn(), *(2,) * 5).rolls[0].purpose == "rage_roll"
    assert not play.do(NextTurn()).rolls


def test_a_shell_shuts_rage_out():
    play = having("Shell", empathy=2)
    play.do(USE, *(9,) * 5)
    assert refusal(play, BY_RAGE) == "rage_out_of_reach"
    assert refusal(play, RageRoll()) == refusal(play, Roll(("wits", "empathy"))) == "no_dice_left"


@pytest.mark.parametrize(("rules", "faces"), [("classic", ()), ("red_dice", (3, 3))])
def test_stoking_furys_furnace_frees_a_lone_point_and_feeds_on_the_first_wound(rules, faces):
    play = having("Stoking Fury's Furnace", rage_rules=rules)
    play.do(BY_RAGE)
    assert play.status.rage == 5
    play.do(SpendRage(1), *faces)
    assert play.status.rage == 3
    for action in (TakeDamage(1, Damage.BASHING),) * 2:
        play.do(action)
    assert play.status.rage == 4
    play.do(NextTurn())
    play.do(TakeDamage(1, Damage.BASHING))
    assert play.status.rage == 5


def test_strength_of_the_dominator_steals_a_point_for_each_success():
    play = having("Strength of the Dominator")
    play.do(USE, 9, 9, 2)
    for _ in range(3):
        play.do(NextTurn())
    assert (play.status.rage, in_effect(play)) == (7, [])


def test_chaos_mechanics_lets_rage_and_gnosis_share_a_turn():
    assert refusal(having(used_gnosis=True), BY_RAGE) == "rage_or_gnosis"
    assert refusal(having("Chaos Mechanics", used_gnosis=True), BY_RAGE) == ""


def test_spirit_of_the_fray_bars_rage_actions_for_that_turn_alone():
    play = having("Spirit of the Fray", rage_rules="red_dice")
    play.do(USE)
    assert play.do(Initiative(), 1).rolls[0].amount == 27
    assert refusal(play, ExtraAction()) == "no_rage_actions"
    play.do(NextTurn())
    assert refusal(play, ExtraAction()) == ""


def test_mad_strength_comes_with_a_berserk_frenzy():
    strengths = [
        traits.rating(having("Mad Strength", frenzy=kind).actor, "strength") for kind in ("fox", "thrall")
    ]
    assert strengths == [3, 5]


def test_burying_the_wolf_holds_homid_for_as_long_as_its_successes_say():
    play = having("Bury the Wolf", form="crinos")
    play.do(USE, 9, 9, 2)
    assert [(effect.lasts, effect.count) for effect in play.status.effects] == [("hours", 12)]
    play.do(NextScene())
    assert (play.status.form, refusal(play, Shift(Form.LUPUS))) == ("homid", "fixed_in_form")
    play.do(UseItem("1", 1))
    play.do(NextTurn())
    assert (in_effect(play), refusal(play, BY_RAGE)) == ([], "")


def test_a_shift_ends_mans_skin():
    play = having("Man's Skin")
    play.do(USE, 9)
    assert in_effect(play) == ["gift/mans_skin"]
    play.do(BY_RAGE)
    assert in_effect(play) == []


def test_a_metamorph_shifts_for_nothing_and_picks_a_form_when_down():
    play = having("Metamorph")
    play.do(Shift(Form.HISPO))
    assert (play.status.form, play.status.rage, play.status.acted) == ("hispo", 5, False)
    down = having("Metamorph", bashing=7)
    lupus = next(
        way for way, use in enumerate(named("Metamorph").uses) if use.modifiers[0].on == "lupus_form"
    )
    down.do(UseItem("1", lupus), *(9,) * UseItem("1", lupus).build(down.actor).dice)
    assert down.status.form == "lupus"


def test_a_banned_transformation_takes_willpower_and_a_roll():
    flaw = named("Banned Transformation", "by_night")
    play = having(flaw)
    play.do(SetSituation(flaw.modifiers[0].when, True))
    play.do(BY_RAGE, *(7,) * 5)
    assert (play.status.form, play.status.willpower, play.status.rage) == ("homid", 4, 5)
    play.do(BY_RAGE, *(8,) * 5)
    assert (play.status.form, play.status.willpower, play.status.rage) == ("crinos", 3, 4)
    play.do(Shift(Form.HOMID))
    assert play.status.willpower == 3


def test_one_ban_is_lifted_by_paying_rage():
    play = having(named("Banned Transformation", "without_rage"))
    assert (Shift(Form.CRINOS).is_hard(play.actor), BY_RAGE.is_hard(play.actor)) == (True, False)


def test_the_full_moon_forces_a_transformation_unless_willpower_is_paid():
    play = having(named("Forced Transformation", "full_moon"))
    play.do(Moonrise())
    assert play.question is None
    play.do(SetMoon(Moon.FULL))
    play.do(Moonrise())
    play.answer("yes")
    assert (play.status.form, play.status.willpower) == ("homid", 4)
    play.do(Moonrise())
    play.answer("no")
    assert (play.status.form, refusal(play, Shift(Form.HOMID))) == ("crinos", "fixed_in_form")


def test_the_moon_bound_gain_a_die_only_under_their_own_moon():
    play = having("Moon-Bound")
    play.do(SetSituation("under_a_waxing_moon", True))
    assert Roll(("wits",)).build(play.actor).dice == 3
    play.do(SetMoon(Moon.FULL))
    assert (Roll(("wits",)).build(play.actor).dice, rage_rolls.rage_pool(play.actor).dice) == (4, 6)


def test_the_gate_of_the_moon_needs_a_moon():
    assert refusal(having("Gate of the Moon", moon="new"), USE) == "only_under"


def test_partial_shifts_are_eased_or_barred():
    assert PartialShift().build(having("Mixed-morph").actor).scoring.difficulty == 6
    assert refusal(having("No Partial Transformation"), PartialShift()) == "whole_forms_only"


def test_silver_is_soaked_by_the_tolerant_and_is_ordinary_to_the_blessed():
    pool = soak_pool(having("Silver Tolerance", form="crinos").actor, SILVER)
    assert (pool.dice, pool.scoring.difficulty) == (6, 8)
    blessed = having("Luna's Blessing", form="crinos")
    blessed.do(SetSituation("with_the_moon_in_sight", True))
    blessed.do(SoakHit(2, SILVER), 9, 2, 2, 2, 2, 2)
    assert (blessed.status.lethal, blessed.status.aggravated) == (1, 0)


def test_an_apeskin_lets_a_metis_be_a_homid_for_a_day():
    play = having(replace(named("Apeskin"), attuned=True), breed="metis", lethal=1)
    play.do(UseItem("1", skip_roll=True))
    play.do(NextScene())
    assert refusal(play, Regenerate()) == "no_regeneration_in_breed_form"
    assert not SILVER.as_it_lands(play.actor).silver


def test_an_extra_health_box_takes_its_wound_with_it():
    assert len(health.boxes(having("Huge Size").actor)) == 8
    play = having("Luna's Avenger", lethal=6)
    play.do(USE)
    play.do(TakeDamage(2, Damage.BASHING))
    assert health.marked(play.actor) == 8
    play.do(NextScene())
    assert (play.status.lethal, play.status.bashing) == (6, 1)


def test_losing_an_extra_box_on_a_full_track_is_a_fall():
    play = having("Luna's Avenger", aggravated=6)
    play.do(USE)
    play.do(TakeDamage(1, Damage.AGGRAVATED))
    play.do(NextScene())
    assert (play.status.fallen_to, play.question.ask) == ("aggravated", Ask.REMAIN_ACTIVE)


def test_what_falls_due_waits_for_an_open_question():
    poison = Item(
        Kind.FLAW, "Poison", modifiers=(Modifier(Change.GAIN, "lethal_damage", 1, at=Moment.EACH_TURN),)
    )
    play = having(poison, rage_rules="red_dice", rage=10)
    play.do(NextTurn(), *(2,) * 5)
    assert (play.question.ask, play.status.lethal) == (Ask.FRENZY_FORM, 0)
    play.answer("hispo")
    assert (play.status.form, play.status.lethal, play.status.due) == ("hispo", 1, ())


def test_nobody_pays_to_avoid_a_rage_roll_that_a_frenzy_rules_out():
    play = having("Heart of Fury", "Berserker")
    play.do(USE, 9, 9, 9, 9, 9)
    play.do(UseItem("2"))
    play.answer("crinos")
    play.do(NextScene())
    assert (play.question, play.status.willpower) == (None, 5)


def test_flashbacks_take_the_willpower_at_once():
    play = having("Flashbacks")
    play.do(USE, *(2,) * 5)
    assert play.status.willpower == 1


def test_wendigo_gives_rage_with_each_story():
    play = having("Wendigo", rage_rules="red_dice", rage=2)
    play.do(NewStory())
    assert play.status.rage == 7
