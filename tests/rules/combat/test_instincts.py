"""Frenzy, the Delirium, and how a fight ends."""

import pytest

from garou_desktop.core.fight import Move
from tests.fights import foe, garou, opened

CLAW, WAIT, CALM = Move("attack", 1, "claw"), Move("wait"), Move("calm_down")
MATE = garou(name="Mate", breed="metis", wits=1, permanent_rage=1)
KILL = {"Claw": 1, "Claw damage": 7}
WOUND = {"Sword": 1, "Sword damage": 1}


@pytest.mark.parametrize(
    ("willpower", "plan", "out"),
    [(1, None, "collapsed"), (2, "flee", ""), (3, None, "cowering"), (4, "attack", ""), (5, "flee", ""),
     (6, None, "pleading"), (10, "attack", "")],
)  # fmt: skip
def test_the_delirium_goes_by_willpower(willpower, plan, out):
    fighter = opened(garou(), foe(creature="human", permanent_willpower=willpower)).fighter(1)
    assert (fighter.plan[0].kind if fighter.plan else None, fighter.out) == (plan, out)


def test_no_delirium_for_kinfolk_or_outside_crinos():
    assert not opened(garou(), foe(creature="kinfolk", permanent_willpower=1)).fighter(1).delirium
    assert not opened(garou(form="hispo"), foe(creature="human", permanent_willpower=1)).fighter(1).delirium


def test_wounds_raise_rage_each_time_but_call_for_one_roll_a_turn():
    bout = opened(garou(), foe("Sword"), foe("Sword")).play(WAIT, WOUND | {"Wounded": 1})
    assert (bout.status().rage, len(bout.rolls("Rage roll"))) == (7, 1)


def test_a_botched_defence_and_its_wound_both_raise_rage():
    bout = opened(garou(), foe("Sword")).play(
        Move("dodge"), WOUND | {"Dodge": (1,), "Botched": 1, "Wounded": 1}
    )
    assert bout.status().rage == 7


def test_a_fallen_packmate_calls_for_a_rage_roll():
    bout = opened(
        garou(), foe("Sword", strength=9), packmates=[garou(name="Mate", health_boxes=(0,) * 6 + (1,))]
    )
    bout.play(WAIT, {"Sword": 1, "Sword damage": 9})
    assert [roll.who for roll in bout.rolls("Packmate hurt") + bout.rolls("Rage roll")] == [0, 0]


def test_a_frenzy_turns_a_declared_dodge_into_an_attack():
    bout = opened(garou(), foe("Sword", wits=9)).play(Move("evasive", also="dodge"), WOUND | {"Rage roll": 4})
    bout.play("no").play("crinos")
    assert (bout.phase, bool(bout.refusal(WAIT)), bool(bout.refusal(Move("sweep", 1)))) == (
        "action",
        True,
        True,
    )
    assert bout.play(CLAW).roll("Claw") == (6, 6)


def test_a_berserker_turns_on_a_packmate_unless_willpower_picks():
    bout = opened(garou(frenzy="berserk"), foe(at=60), packmates=[MATE])
    assert "picked Mate" in bout.refusal(Move("close_in", 2))
    assert not bout.refusal(CLAW)
    assert not bout.play(Move("pick_target")).refusal(Move("close_in", 2))


def test_packmates_are_safe_with_enough_gnosis():
    bout = opened(garou(frenzy="berserk", permanent_gnosis=5), foe(at=60), packmates=[MATE])
    assert (bool(bout.refusal(CLAW)), bout.refusal(Move("close_in", 2))) == (True, "")


def test_a_berserker_fights_on_after_the_last_foe_until_calm():
    bout = opened(garou(frenzy="berserk", wits=5), packmates=[MATE], rolls={"The frenzy's target": 1})
    assert "Not until" in bout.refusal(CALM)
    bout.play(Move("attack", 2, "claw"), KILL).play(CALM)
    assert (bout.result, bout.fighter().quarry, bout.refusal(CALM)) == (None, 1, "One try a turn.")
    assert bout.play(CLAW).play(CALM, {"Coming out": 1}).result == "won"


def test_a_wound_near_the_end_of_the_track_brings_the_fox_who_runs_and_hides():
    bout = opened(garou(aggravated=4), foe("Sword")).play(WAIT, WOUND | {"Rage roll": 4}).play("no")
    assert (bout.status().frenzy, bout.status().form, bool(bout.refusal(CLAW))) == ("fox", "lupus", True)
    bout.play(Move("flee")).play(Move("flee"))
    assert (bout.fighter().out, bout.result) == ("fled", None)
    assert bout.play(CALM, {"Coming out": 1}).result == "fled"


def test_thrall_cannot_be_steered_and_feeds_on_a_botch():
    bout = opened(garou(frenzy="thrall"), foe(), foe("Rifle", at=90))
    assert bout.refusal(Move("pick_target"))
    bout.play(CLAW, KILL | {"Wits over the kill": (1,)})
    assert any("feeds on the kill" in note for note in bout.notes)
    assert (bout.state.table.turn, bout.fighter().at) == (3, 0)


def test_battle_frenzy_leaves_the_player_one_action():
    bout = opened(garou()).play(Move("battle_frenzy")).play(Move("extra_action")).play(CLAW)
    assert (bout.state.table.turn, len(bout.rolls("Claw")), len(bout.rolls("Bite"))) == (3, 1, 1)
    assert not bout.refusal(Move("dodge")) + bout.refusal(CALM)


def test_rage_10_is_tested_as_the_turn_opens():
    assert opened(garou(rage=10)).state.table.question.ask == "frenzy_form"


def test_whoever_defied_death_falls_when_the_fight_ends():
    bout = opened(garou(aggravated=7, standing=True)).play(CLAW, KILL | {"Claw damage": 3})
    bout.play(CLAW, KILL).play(CLAW, KILL)
    assert (bout.status(1).dead, bout.result, bout.state.table.question.ask) == (True, None, "remain_active")
    assert (bout.play("no").status().dead, bout.result) == (True, "lost")


@pytest.mark.parametrize("down", [{"dead": True}, {"lethal": 7}, {"bashing": 6, "fallen_to": "bashing"}])
def test_a_hero_who_starts_down_loses_at_once(down):
    bout = opened(garou(**down))
    assert (bout.result, len(bout.journal.entries)) == ("lost", 1)
