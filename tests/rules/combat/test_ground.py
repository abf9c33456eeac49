"""Cover, darkness, ambush, called shots, dirty fighting, three-way splits and loading."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.ground import Cover, Ground, Side
from garou_desktop.core.moves import (
    BuyRageAction,
    CloseIn,
    Defend,
    FireMode,
    Manoeuvre,
    Ready,
    SplitPool,
    Spot,
    Strike,
    TakeCover,
    UseOtherSenses,
    Wait,
)
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.combat.manoeuvres import blow_of
from tests.fights import foe, garou, on_ground, opened, with_fighter
from tests.rules.combat.blows import blow

ATTACK, DAMAGE = Purpose.ATTACK, Purpose.DAMAGE
CLAW, SHOT, HIT = Strike(1, "claw"), Strike(1, "1"), blow(0, 1)
DARK = Ground(dark=True)


def with_gun(gun, fired):
    return with_fighter(opened(garou(gun, form="homid"), foe(at=5)), 0, fired={"1": fired})


def difficulty(bout, move, who=0):
    return blow_of(bout.actor(who), move).pool().scoring.difficulty


@pytest.mark.parametrize(("cover", "at_them", "their_own"), [(Cover.WALL, 8, 7), (Cover.HEAD_ONLY, 9, 8)])
def test_cover_makes_shots_harder_both_ways(cover, at_them, their_own):
    bout = with_fighter(opened(garou("Rifle", form="homid"), foe("Rifle", at=20)), 1, cover=cover)
    assert (difficulty(bout, SHOT), difficulty(bout, Strike(0, "1"), 1)) == (at_them, their_own)


def test_cover_is_no_help_up_close_but_a_walk_does_not_get_round_it():
    bout = on_ground(Ground(cover=(6,)), garou("Rifle"), foe("Rifle", at=6))
    assert (bout.fighter(1).cover, bout.refusal(CLAW)) == (Cover.WALL, "out_of_reach")
    bout.play(CloseIn(1))
    assert (bout.refusal(CLAW), difficulty(bout, SHOT)) == ("", 4)


def test_cover_is_taken_within_a_run_and_left_by_moving():
    bout = on_ground(Ground(cover=(10, 90)), garou(), foe("Rifle", at=150))
    assert [bout.refusal(TakeCover(at)) for at in (11, 90)] == ["no_cover_there", "beyond_a_run"]
    bout.play(TakeCover(10, Cover.HEAD_ONLY))
    assert (bout.fighter().at, bout.roll(ATTACK, 1)[1]) == (10, 9)
    assert bout.play(CloseIn(1)).fighter().cover is None


def test_a_shot_after_a_run_is_harder():
    bout = opened(garou("Rifle", form="homid"), foe(at=100))
    assert difficulty(with_fighter(bout, 0, ran=True), SHOT) == 7


def test_darkness_takes_away_defences_until_a_garou_goes_by_scent():
    bout, dodge = on_ground(DARK, garou()), Defend(Defence.DODGE)
    assert (difficulty(bout, CLAW), bout.refusal(dodge)) == (8, "no_defence_unseeing")
    assert bout.refusal(replace(CLAW, spot=Spot.HEAD)) == "no_called_shot_unseeing"
    bout.play(UseOtherSenses())
    assert (difficulty(bout, CLAW), bout.refusal(dodge)) == (7, "")


def test_a_vampire_sees_in_the_dark():
    bout = on_ground(DARK, garou(), foe(creature="vampire"))
    assert difficulty(bout, Strike(0, "punch"), 1) == 6


@pytest.mark.parametrize(("sneaking", "dice", "dodges"), [(4, 6, 0), (2, 4, 1)])
def test_an_ambusher_who_wins_adds_the_margin_and_one_who_ties_can_be_dodged(sneaking, dice, dodges):
    rolls = {Purpose.SNEAKING: sneaking, Purpose.NOTICING: 2} | blow(1, 1)
    bout = on_ground(Ground(ambush=Side.FOES), garou(perception=3), foe(stealth=3), rolls=rolls)
    assert (bout.rolls(ATTACK, 1)[0].dice, len(bout.rolls(Purpose.DEFENCE))) == (dice, dodges)
    assert (bout.state.table.turn, bout.phase, bout.fighter(1).edge) == (2, Phase.INTENT, 0)


def test_an_ambusher_who_is_noticed_has_ordinary_initiative():
    rolls = {Purpose.SNEAKING: 1, Purpose.NOTICING: 2}
    bout = on_ground(Ground(ambush=Side.FOES), garou(perception=3), foe(), rolls=rolls)
    assert (bout.rolls(ATTACK, 1), bout.state.table.turn, "is_noticed" in bout.notes) == ([], 1, True)


def test_the_player_who_lies_in_wait_chooses_one_free_action():
    bout = on_ground(Ground(ambush=Side.PACK), garou(), foe(), rolls={Purpose.SNEAKING: 2})
    assert (bout.phase, bout.refusal(BuyRageAction())) == (Phase.SURPRISE, "intent_only")
    assert (bout.play(CLAW).roll(ATTACK), bout.phase) == ((8, 6), Phase.INTENT)


def test_a_called_shot_is_two_harder_and_does_what_its_spot_does():
    def called(spot, levels):
        return opened(garou(), foe("Sword")).play(replace(CLAW, spot=spot), blow(0, 1, levels))

    plain, head = opened(garou()).play(CLAW, HIT), called(Spot.HEAD, 0)
    assert (head.roll(ATTACK)[1], head.roll(DAMAGE)[0]) == (8, plain.roll(DAMAGE)[0] + 2)
    assert [called(Spot.LEG, levels).fighter(1).hamstrung for levels in (1, 2)] == [False, True]
    assert ["drops" in called(Spot.HAND, levels).notes for levels in (0, 1)] == [False, True]
    assert opened(garou()).refusal(replace(CLAW, spot=Spot.HAND)) == "no_such_spot"


def test_dirty_fighting_takes_brawl_three():
    low = Manoeuvre(1, "low_blow")
    assert [opened(garou(brawl=dots)).refusal(low) for dots in (2, 3)] == ["cannot_make_it", ""]


@pytest.mark.parametrize(("withstood", "stunned"), [(0, True), (1, False)])
def test_a_low_blow_stuns_for_a_turn_a_level_unless_withstood(withstood, stunned):
    rolls = blow(0, 1, 3) | {Purpose.WITHSTANDING: withstood}
    bout = opened(garou(brawl=3)).play(Manoeuvre(1, "low_blow"), rolls)
    assert (bout.roll(ATTACK)[1], bout.roll(Purpose.WITHSTANDING, 1), bout.status(1).lethal) == (7, (5, 8), 3)
    assert bout.status(1).stunned_turns == 2 * stunned


def test_blinding_takes_two_dice_for_a_turn_with_each_success():
    bout = opened(garou(brawl=3, subterfuge=2)).play(Manoeuvre(1, "blind"), blow(0, 2))
    bout.play(Wait()).play(Wait())
    assert (bout.roll(ATTACK), [roll.dice for roll in bout.rolls(ATTACK, 1)]) == ((6, 9), [2, 2, 4])


def test_a_pistol_whip_needs_a_gun_and_a_botch_stuns_for_longer():
    whip = Manoeuvre(1, "pistol_whip")
    assert opened(garou(form="homid", brawl=3)).refusal(whip) == "cannot_make_it"
    bout = opened(garou("Light pistol", form="homid", brawl=3))
    bout.play(whip, HIT | {Purpose.WITHSTANDING: (1,)})
    assert (bout.roll(ATTACK), bout.roll(DAMAGE)[0], bout.status(1).stunned_turns) == ((5, 7), 5, 1)


def test_a_slam_follows_a_grapple_and_a_stomp_follows_a_fall():
    slam, stomp = Manoeuvre(1, "body_slam"), Manoeuvre(1, "curb_stomp")
    bout = opened(garou(brawl=3))
    assert (bout.refusal(slam), bout.refusal(stomp)) == ("grapple_them_first", "needs_a_foe_off_balance")
    bout.play(Manoeuvre(1, "grapple"), HIT | {Purpose.HOLDING_ON: 1}).play(slam, HIT)
    assert (bout.roll(DAMAGE)[0], "knocked_down" in bout.notes, bout.fighter(1).held_by) == (9, True, -1)


def test_a_jaw_lock_needs_a_foe_off_balance_and_a_pinned_animal_yields():
    lock, dog = Manoeuvre(1, "jaw_lock"), foe(creature="beast")
    assert opened(garou(), dog).refusal(lock) == "needs_a_foe_off_balance"
    bout = with_fighter(opened(garou(), dog), 1, prone=True).play(lock, HIT | {Purpose.PINNING: 1})
    assert (bout.roll(ATTACK)[1], bout.fighter(1).out, bout.result) == (5 + 1 - 2, "cowering", "won")


def test_a_pool_splits_three_ways_and_between_targets():
    move = SplitPool(CLAW, Strike(2, "bite"), 3, Defend(Defence.DODGE), 1)
    bout = opened(garou(), foe(), foe()).play(move, blow(1, 1))
    assert [roll.dice for roll in (*bout.rolls(ATTACK), *bout.rolls(Purpose.DEFENCE))] == [3, 1, 2]
    assert opened(garou()).refusal(SplitPool(CLAW, CLAW, 3, CLAW, 3)) == "each_part_needs_a_die"


def test_a_split_fires_no_faster_than_the_guns_rate():
    bout = opened(garou("Heavy revolver", form="homid"))
    assert (bout.refusal(SplitPool(SHOT, SHOT)), bout.refusal(SplitPool(SHOT, SHOT, third=SHOT))) == (
        "",
        "rate_of_fire",
    )


def test_full_auto_needs_half_a_magazine_and_is_never_called():
    auto = replace(SHOT, fire=FireMode.FULL_AUTO)
    assert [with_gun("Assault rifle", fired).refusal(auto) for fired in (16, 17)] == ["", "needs_reloading"]
    bout = with_gun("Assault rifle", 16)
    assert bout.refusal(replace(auto, spot=Spot.HEAD)) == "no_called_shot_on_full_auto"
    assert bout.play(auto).fighter().fired == {"1": 31}


def test_a_magazine_is_changed_and_fired_in_one_turn_with_two_dice_fewer():
    bout, hurried = with_gun("Heavy pistol", 8), replace(SHOT, reloading=True)
    expected = forecast(blow_of(bout.actor(), hurried)).hit
    assert expected < forecast(blow_of(bout.actor(), SHOT)).hit
    assert bout.refusal(SplitPool(hurried, hurried)) == "no_reloading_in_a_split"
    assert (bout.play(hurried).roll(ATTACK)[0], bout.fighter().fired) == (3, {"1": 1})
    assert bout.play(SHOT).roll(ATTACK)[0] == 5


def test_a_revolver_takes_a_whole_turn_to_load_with_no_rage_actions():
    bout = with_gun("Light revolver", 6)
    assert bout.refusal(replace(SHOT, reloading=True)) == "too_slow_to_load"
    assert with_gun("Light revolver", 6).play(BuyRageAction()).refusal(Ready("1")) == (
        "no_rage_actions_while_loading"
    )
    assert bout.play(Ready("1")).fighter().fired == {}


@pytest.mark.parametrize(("bow", "actions"), [("Short bow", 1), ("Crossbow", 2)])
def test_a_bow_takes_one_action_to_load_and_a_crossbow_two(bow, actions):
    bout = with_gun(bow, 1)
    assert [bout.play(Ready("1")).fighter().fired == {} for _ in range(actions)].count(False) == actions - 1
