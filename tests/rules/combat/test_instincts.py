"""Frenzy, the Delirium, and how a fight ends."""

import pytest

from garou_desktop.core.events import Rolled, Stirred
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    BuyRageAction,
    CloseIn,
    ComeOut,
    Defend,
    EnterBattleFrenzy,
    Flee,
    Manoeuvre,
    PickTargets,
    Strike,
    Wait,
)
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.practice import fight
from garou_desktop.rules.combat.moves.splitting import split
from tests.fights import foe, garou, opened
from tests.rules.combat.blows import attacks_by, blow

CLAW, WAIT, CALM = Strike(1, "claw"), Wait(), ComeOut()
MATE = garou(name="Mate", breed="metis", wits=1, permanent_rage=1)
KILL, WOUND = blow(0, 1, 7), blow(1, 1, 1)
GAIN, FRENZY, CALMED = {Purpose.RAGE_GAINED: 1}, {Purpose.RAGE_ROLL: 4}, {Purpose.COMING_OUT: 1}


@pytest.mark.parametrize(
    ("willpower", "plan", "out"),
    [(1, None, "collapsed"), (2, Flee, None), (3, None, "cowering"), (4, Strike, None), (5, Flee, None),
     (6, None, "pleading"), (10, Strike, None)],
)  # fmt: skip
def test_the_delirium_goes_by_willpower(willpower, plan, out):
    fighter = opened(garou(), foe(creature="human", permanent_willpower=willpower)).fighter(1)
    assert (type(fighter.plan[0]) if fighter.plan else None, fighter.out) == (plan, out)


def test_no_delirium_for_kinfolk_or_outside_crinos():
    assert not opened(garou(), foe(creature="kinfolk", permanent_willpower=1)).fighter(1).delirium
    assert not opened(garou(form="hispo"), foe(creature="human", permanent_willpower=1)).fighter(1).delirium


def test_wounds_raise_rage_each_time_but_call_for_one_roll_a_turn():
    bout = opened(garou(), foe("Sword"), foe("Sword")).play(WAIT, WOUND | blow(2, 1, 1) | GAIN)
    assert (bout.status().rage, len(bout.rolls(Purpose.RAGE_ROLL))) == (7, 1)


def test_a_botched_defence_and_its_wound_both_raise_rage():
    bout = opened(garou(), foe("Sword")).play(Defend(Defence.DODGE), WOUND | GAIN | {Purpose.DEFENCE: (1,)})
    assert sorted(each.trigger for each in bout.events(Stirred)) == ["botched", "fight_begins", "wounded"]
    assert bout.status().rage == 7


def test_a_fallen_packmate_calls_for_a_rage_roll():
    bout = opened(
        garou(), foe("Sword", strength=9), packmates=[garou(name="Mate", health_boxes=(0,) * 6 + (1,))]
    )
    bout.play(WAIT, blow(2, 1, 9))
    assert [each.who for each in bout.events(Stirred) if each.trigger == "packmate_hurt"] == [0]
    assert [roll.who for roll in bout.events(Rolled) if roll.purpose is Purpose.RAGE_ROLL] == [0]


def test_a_frenzy_turns_a_declared_dodge_into_an_attack():
    bout = opened(garou(), foe("Sword", wits=9)).play(
        split(Defend(Defence.EVASIVE), Defence.DODGE), WOUND | FRENZY
    )
    bout.play("no").play("crinos")
    assert (bout.phase, bool(bout.refusal(WAIT)), bool(bout.refusal(Manoeuvre(1, "sweep")))) == (
        "action",
        True,
        True,
    )
    assert bout.play(CLAW).roll(Purpose.ATTACK) == (6, 6)


def test_a_berserker_turns_on_a_packmate_unless_willpower_picks():
    bout = opened(garou(frenzy="berserk"), foe(at=60), packmates=[MATE])
    assert fight.why_not(bout.state, fight.Choose(CloseIn(2))) == say("frenzy_has_picked", quarry="Mate")
    assert not bout.refusal(CLAW)
    assert not bout.play(PickTargets()).refusal(CloseIn(2))


def test_packmates_are_safe_with_enough_gnosis():
    bout = opened(garou(frenzy="berserk", permanent_gnosis=5), foe(at=60), packmates=[MATE])
    assert (bool(bout.refusal(CLAW)), bout.refusal(CloseIn(2))) == (True, "")


def test_a_berserker_fights_on_after_the_last_foe_until_calm():
    bout = opened(garou(frenzy="berserk", wits=5), packmates=[MATE], rolls={Purpose.PICKING_A_QUARRY: 1})
    assert bout.refusal(CALM) == "cause_not_over"
    bout.play(Strike(2, "claw"), KILL).play(CALM)
    assert (bout.result, bout.fighter().quarry, bout.refusal(CALM)) == (None, 1, "one_try_a_turn")
    assert bout.play(CLAW).play(CALM, CALMED).result == "won"


def test_a_wound_near_the_end_of_the_track_brings_the_fox_who_runs_and_hides():
    bout = opened(garou(aggravated=4), foe("Sword")).play(WAIT, WOUND | FRENZY).play("no")
    assert (bout.status().frenzy, bout.status().form, bool(bout.refusal(CLAW))) == ("fox", "lupus", True)
    bout.play(Flee()).play(Flee())
    assert (bout.fighter().out, bout.result) == ("fled", None)
    assert bout.play(CALM, CALMED).result == "fled"


def test_thrall_cannot_be_steered_and_feeds_on_a_botch():
    bout = opened(garou(frenzy="thrall"), foe(), foe("Rifle", at=90))
    assert bout.refusal(PickTargets())
    bout.play(CLAW, KILL | {Purpose.OVER_THE_KILL: (1,)})
    assert "held_over_the_kill.homid" in bout.notes
    assert (bout.state.table.turn, bout.fighter().at) == (3, 0)


def test_battle_frenzy_leaves_the_player_one_action():
    bout = opened(garou()).play(EnterBattleFrenzy()).play(BuyRageAction()).play(CLAW)
    assert (bout.state.table.turn, sorted(attacks_by(bout, 0))) == (3, ["attack.bite", "attack.claw"])
    assert not bout.refusal(Defend(Defence.DODGE)) + bout.refusal(CALM)


def test_rage_10_is_tested_as_the_turn_opens():
    assert opened(garou(rage=10)).state.table.question.ask == "frenzy_form"


def test_whoever_defied_death_falls_when_the_fight_ends():
    bout = opened(garou(aggravated=7, standing=True)).play(CLAW, blow(0, 1, 3))
    bout.play(CLAW, KILL).play(CLAW, KILL)
    assert (bout.status(1).dead, bout.result, bout.state.table.question.ask) == (True, None, "remain_active")
    assert (bout.play("no").status().dead, bout.result) == (True, "lost")


@pytest.mark.parametrize("down", [{"dead": True}, {"lethal": 7}, {"bashing": 6, "fallen_to": "bashing"}])
def test_a_hero_who_starts_down_loses_at_once(down):
    bout = opened(garou(**down))
    assert (bout.result, len(bout.journal.entries)) == ("lost", 1)
