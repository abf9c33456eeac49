"""Attacks, manoeuvres, defences, splits, guns and distance."""

import pytest

from garou_desktop.core.events import Note, Rolled, Stirred
from garou_desktop.core.fight import Tactic
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    Abort,
    AbortBy,
    BackOff,
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Crush,
    Defend,
    FireMode,
    Flee,
    HoldAction,
    Manoeuvre,
    Ready,
    Strike,
    TakeAim,
    TakeTheBlow,
    Taunt,
    Wait,
)
from garou_desktop.core.terms import Defence, Form, Purpose, ShiftBy
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves.splitting import split
from tests.fights import foe, garou, opened, with_fighter
from tests.play import id_of
from tests.rules.combat.blows import attacks_by, blow
from tests.rules.having import named

CLAW, WAIT = Strike(1, "claw"), Wait()
ATTACK, DAMAGE, DEFENCE = Purpose.ATTACK, Purpose.DAMAGE, Purpose.DEFENCE
HIT, FOE_HITS = blow(0, 1), blow(1, 1)
QUICK = {"wits": 9}
COWED = {"change": "quality", "on": "cannot_attack"}


def test_five_successes_against_a_dodge_of_four_show_and_roll_seven_damage_dice():
    hero = garou("Sword", form="homid", strength=5, dexterity=5)
    dodger = foe(
        "Sword", dexterity=4, athletics=4, effects=[{"source": "fear", "name": "Fear", "modifiers": [COWED]}]
    )
    bout, swing = opened(hero, dodger), Strike(1, "1")
    shown = blow_of(bout.actor(), swing).damage_pool(5 - 4)
    bout.play(swing, blow(0, 5) | {DEFENCE: 4})
    assert (bout.rolls(DEFENCE, 1)[0].successes, shown.dice, bout.roll(DAMAGE)[0]) == (4, 7, 7)


def with_knife(manoeuvre):
    return say("manoeuvre_with", manoeuvre=say(f"manoeuvre.{manoeuvre}"), weapon=named("Knife").title)


@pytest.mark.parametrize(
    ("move", "label", "dice", "difficulty", "damage_dice"),
    [
        (Strike(1, "bite"), say("attack.bite"), 6, 5, 8),
        (Strike(1, "punch"), say("attack.punch"), 6, 6, 7),
        (Strike(1, "kick"), say("attack.kick"), 6, 7, 8),
        (Manoeuvre(1, "grapple"), say("manoeuvre.grapple"), 9, 6, None),
        (Manoeuvre(1, "tackle"), say("manoeuvre.tackle"), 6, 7, 7),
        (Manoeuvre(1, "sweep"), say("manoeuvre.sweep"), 6, 8, None),
        (Manoeuvre(1, "disarm"), say("manoeuvre.disarm"), 5, 8, 7),
        (Manoeuvre(1, "disarm", "1"), with_knife("disarm"), 6, 5, 8),
        (Manoeuvre(1, "hamstring"), say("manoeuvre.hamstring"), 6, 8, 7),
        (Manoeuvre(1, "hamstring", "1"), with_knife("hamstring"), 6, 9, 7),
        (Manoeuvre(1, "leaping_rake"), say("manoeuvre.leaping_rake"), 3, 8, 8),
    ],
)
def test_pool_difficulty_and_damage(move, label, dice, difficulty, damage_dice):
    bout = opened(garou("Knife"), foe("Sword")).play(move, HIT | {Purpose.LEAP: 1})
    damage = [len(roll.faces) for roll in bout.rolls(DAMAGE)]
    assert [roll.label for roll in bout.rolls(ATTACK)] == [label]
    assert (bout.roll(ATTACK), damage) == ((dice, difficulty), [damage_dice] if damage_dice else [])


def test_a_grapple_holds_for_a_crush_until_it_is_broken():
    bout = opened(garou()).play(Manoeuvre(1, "grapple"), HIT)
    assert bout.fighter(1).held_by == 0
    bout.play(Crush(1), {DAMAGE: 2, Purpose.BREAKING_FREE: 1})
    assert (bout.status(1).bashing, bout.fighter(1).held_by) == (2, -1)


def test_winning_a_struggle_by_two_reverses_the_hold():
    bout = opened(garou()).play(Manoeuvre(1, "grapple"), HIT).play(WAIT, {Purpose.BREAKING_FREE: 2})
    assert (bout.fighter().held_by, bout.refusal(Flee())) == (1, "while_held")


def test_tearing_out_of_a_jaw_lock_on_a_tie_does_the_holders_successes():
    bout = with_fighter(opened(garou()), 1, prone=True)
    bout.play(Manoeuvre(1, "jaw_lock"), HIT | {Purpose.PINNING: 1, Purpose.HOLDING_ON: 1})
    assert bout.fighter(1).in_jaws
    bout.play(WAIT, {Purpose.BREAKING_FREE: 2, Purpose.HOLDING_ON: 2})
    assert (bout.fighter(1).held_by, bout.status(1).aggravated) == (-1, 2)


def test_a_jaw_lock_that_does_not_pin_is_a_bite():
    bout = with_fighter(opened(garou()), 1, prone=True).play(Manoeuvre(1, "jaw_lock"), HIT)
    assert (bout.roll(ATTACK), bout.roll(DAMAGE)[0]) == ((6, 6 - 2), 8)


def test_a_tackle_tests_the_footing_of_both():
    bout = opened(garou()).play(Manoeuvre(1, "tackle"), blow(0, 2))
    footing = [roll for roll in bout.events(Rolled) if roll.purpose is Purpose.FOOTING]
    assert [(roll.who, roll.difficulty) for roll in footing] == [(0, 6), (1, 8)]
    assert bout.fighter().prone


def test_a_swept_foe_is_easier_to_hit():
    bout = opened(garou()).play(Manoeuvre(1, "sweep"), HIT).play(CLAW)
    assert (bout.roll(ATTACK), bout.fighter(1).prone) == ((6, 4), False)


def test_a_disarm_needs_more_successes_than_strength():
    def drops(successes):
        bout = opened(garou(), foe("Sword")).play(Manoeuvre(1, "disarm"), blow(0, successes))
        return Note(say("drops", weapon=named("Sword").title), who=1) in bout.events(Note)

    assert (drops(3), drops(4)) == (False, True)


def test_a_hamstrung_biped_falls():
    bout = opened(garou()).play(Manoeuvre(1, "hamstring"), blow(0, 1, 1))
    assert (bout.fighter(1).hamstrung, bout.fighter(1).prone) == (True, True)


def test_a_rage_action_gives_a_leaping_rake_its_whole_pool():
    bout = opened(garou()).play(BuyRageAction()).play(Manoeuvre(1, "leaping_rake"), {Purpose.LEAP: 1})
    assert (bout.roll(ATTACK), bout.state.table.turn, bout.fighter().at) == ((6, 8), 2, -10)


def test_a_taunt_costs_a_die_for_two_successes_and_calls_for_a_rage_roll():
    spiral = foe(creature="garou", breed="metis", form="crinos", permanent_rage=5, rage=1)
    bout = opened(garou(manipulation=3, expression=2), spiral).play(Taunt(1), {Purpose.TAUNT: 2})
    assert (bout.roll(Purpose.TAUNT), attacks_by(bout, 1), bout.roll(ATTACK, 1)[0]) == (
        (5, 5),
        ["attack.bite"],
        4,
    )
    assert len(bout.rolls(Purpose.RAGE_ROLL, 1)) == 1


def test_evasive_action_that_beats_the_attacker_eases_the_next_blow():
    bout = opened(garou(), foe("Sword")).play(Defend(Defence.EVASIVE), FOE_HITS | {DEFENCE: 2}).play(CLAW)
    assert [roll.label for roll in bout.rolls(DEFENCE)] == [Defence.EVASIVE.message]
    assert (bout.roll(DEFENCE), bout.roll(ATTACK)) == ((5, 6), (6, 5))


@pytest.mark.parametrize(("kind", "difficulty"), [(Defence.DODGE, 5), (Defence.BLOCK, 8), (Defence.PARRY, 8)])
def test_an_abort_costs_willpower_and_the_action(kind, difficulty):
    bout = opened(garou("Knife"), foe("Sword", **QUICK)).play(CLAW)
    bout.play(Abort(kind, AbortBy.WILLPOWER), blow(1, 2) | {DEFENCE: 2})
    assert [roll.label for roll in bout.rolls(DEFENCE)] == [kind.message]
    assert (bout.roll(DEFENCE), bout.status().willpower) == ((6, difficulty), 4)
    assert not bout.rolls(ATTACK) + bout.rolls(DAMAGE, 1)


def test_a_failed_abort_keeps_the_action():
    bout = (
        opened(garou(), foe("Sword", **QUICK)).play(CLAW).play(Abort(Defence.DODGE, AbortBy.ROLL), FOE_HITS)
    )
    assert (len(bout.rolls(ATTACK)), bout.rolls(DEFENCE), bout.status().willpower) == (1, [], 5)


def test_half_a_split_aborts_with_half_the_dice():
    bout = opened(garou(), foe("Sword", **QUICK), foe("Sword", **QUICK))
    bout.play(split(CLAW, Defence.DODGE, first_share=2), FOE_HITS | blow(2, 1))
    bout.play(Abort(Defence.DODGE, AbortBy.WILLPOWER), FOE_HITS | blow(2, 1))
    assert [len(roll.faces) for roll in bout.rolls(DEFENCE)] == [4, 2]


def test_a_split_keeps_its_second_half_when_the_first_is_changed():
    runner = foe(fighter={"flees_at": 1}, bashing=1, dexterity=9)
    bout = opened(garou(), runner, foe()).play(split(CLAW))
    bout.play(Strike(2, "claw")).play(Strike(2, "claw"))
    assert [len(roll.faces) for roll in bout.rolls(ATTACK)] == [3, 3]


def test_no_split_in_a_turn_with_a_rage_action():
    bout = opened(garou()).play(BuyRageAction())
    assert bout.refusal(split(CLAW, Defence.DODGE)) == "no_split_with_rage_actions"


def test_a_changed_action_is_harder_and_nothing_after_it_is():
    bout = opened(garou(), foe(at=9, fighter={"flees_at": 1}, bashing=1, dexterity=9), foe())
    bout.play(BuyRageAction()).play(CLAW)
    assert bout.phase == "action"
    bout.play(ChangeForm(Form.GLABRO, ShiftBy.RAGE)).play(Strike(2, "claw"))
    bout.play(Strike(2, "claw"))
    assert [roll.difficulty for roll in bout.rolls(ATTACK)] == [7, 6]


def test_closing_in_on_a_foe_who_came_first_becomes_an_attack_at_no_cost():
    bout = opened(garou(), foe(at=30, **QUICK)).play(CloseIn(1))
    assert (bout.phase, bout.fighter(1).at) == ("action", 4)
    assert bout.play(CLAW).roll(ATTACK) == (6, 6)


def test_a_held_action_comes_after_slower_combatants():
    bout = opened(garou(), foe("Sword")).play(HoldAction()).play(TakeTheBlow())
    assert (bout.phase, len(bout.rolls(ATTACK, 1))) == ("held_action", 1)
    assert (bout.play(CLAW).roll(ATTACK), bout.state.table.turn) == ((6, 6), 2)


def test_a_fleeing_foe_is_run_down_or_gets_away():
    runner = foe(fighter={"flees_at": 1}, bashing=1)
    assert opened(garou(), runner).play(WAIT).play(CLAW).roll(ATTACK) == (6, 4)
    bout = opened(garou(), runner).play(WAIT).play(WAIT)
    assert (bout.fighter(1).out, bout.result) == ("fled", "won")


@pytest.mark.parametrize(("yards", "difficulty"), [(2, 4), (12, 6), (24, 8)])
def test_a_shot_by_range(yards, difficulty):
    bout = opened(garou("Light revolver"), foe(at=yards)).play(Strike(1, "1"), blow(0, 2))
    assert (bout.roll(ATTACK), bout.roll(DAMAGE)[0]) == ((6, difficulty), 5)


def test_aim_a_burst_full_auto_and_reloading():
    bout = opened(garou("Assault rifle"), foe("Rifle", at=40, wits=0))
    for move in (TakeAim(), Strike(1, "1", FireMode.BURST), Strike(1, "1", FireMode.FULL_AUTO)):
        bout.play(move)
    assert [(len(roll.faces), roll.difficulty) for roll in bout.rolls(ATTACK)] == [(10, 7), (16, 8)]
    assert bout.refusal(Strike(1, "1")) == "needs_reloading"
    assert not bout.play(Ready("1")).refusal(Strike(1, "1"))


def test_a_silver_bullet_can_only_be_dodged_and_always_wounds():
    bout = opened(garou(soak_tokens=3), foe("Heavy pistol with silver bullets", at=20, **QUICK))
    bout.play(CloseIn(1))
    assert bout.refusal(Abort(Defence.BLOCK, AbortBy.ROLL)) == "only_dodge_a_shot"
    bout.play(Abort(Defence.DODGE, AbortBy.WILLPOWER), FOE_HITS | {Purpose.RAGE_GAINED: 1})
    assert bout.events(Stirred)[-1].trigger == "silver_wound"
    status = bout.status()
    assert (bout.roll(DEFENCE), status.aggravated, status.soak_tokens, status.rage) == ((6, 9), 1, 3, 7)


def test_foes_gang_up_and_take_the_flank_and_the_rear():
    bout = opened(garou(), *[foe("Sword")] * 3, packmates=[garou(name="Mate")])
    assert len({bout.fighter(who).plan[0].target for who in (2, 3, 4)}) == 1
    swings = [roll for roll in bout.play(WAIT).events(Rolled) if id_of(roll.label) == "weapon/sword"]
    assert [roll.difficulty for roll in swings] == [6, 5, 4]


def test_a_foe_aborts_to_meet_a_dangerous_blow():
    wary = foe(dexterity=3, athletics=5, willpower=5, fighter={"tactic": Tactic.BALANCED})
    bout = opened(garou(), wary).play(CLAW, HIT)
    assert (bout.roll(DEFENCE, 1), bout.status(1).willpower) == ((8, 5), 4)


def test_a_shooter_keeps_away_from_someone_slower():
    plans = [opened(garou(lethal=wounds), foe("Heavy pistol")).fighter(1).plan[0] for wounds in (5, 0)]
    assert [type(move) for move in plans] == [BackOff, Strike]


def test_a_bestial_failure_on_a_rage_action_touches_only_that_action():
    bout = opened(garou()).play(BuyRageAction(), {Purpose.RAGE_SPENT: (1,)})
    before = forecast(blow_of(bout.actor(), CLAW))
    bout.play(CLAW, HIT)
    assert forecast(blow_of(bout.actor(), CLAW)).damage > before.damage
    bout.play(CLAW, HIT)
    assert ([len(roll.faces) for roll in bout.rolls(DAMAGE)], bout.status().bashing) == ([8, 9], 1)


def test_a_bestial_failure_never_takes_the_last_box():
    bout = opened(garou("Resist Pain", aggravated=5)).play(
        Strike(1, "claw", focus=2), {Purpose.RAGE_SPENT: (1, 1)}
    )
    assert bout.status().bashing == 1


def test_a_crush_waits_for_the_turn_after_the_hold():
    bout = opened(garou()).play(BuyRageAction()).play(Manoeuvre(1, "grapple"), HIT)
    assert bout.refusal(Crush(1)) == "too_soon_to_crush"
    assert not bout.play(WAIT).refusal(Crush(1))
