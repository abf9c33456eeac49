"""Attacks, manoeuvres, defences, splits, guns and distance."""

import pytest

from garou_desktop.core.fight import Move
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import attacks
from garou_desktop.rules.combat import board_pools
from tests.fights import foe, garou, opened

CLAW, WAIT = Move("attack", 1, "claw"), Move("wait")
QUICK = {"wits": 9}
COWED = {"change": "quality", "on": "cannot_attack"}


def test_five_successes_against_a_dodge_of_four_show_and_roll_seven_damage_dice():
    hero = garou("Sword", form="homid", strength=5, dexterity=5)
    dodger = foe("Sword", dexterity=4, athletics=4, effects=[{"name": "Fear", "modifiers": [COWED]}])
    bout, swing = opened(hero, dodger), Move("attack", 1, "1")
    shown = board_pools.damage_pool(bout.actor(), swing, attacks.find(bout.actor(), "1"), 5 - 4)
    bout.play(swing, {"Sword": 5, "Dodge": 4})
    assert (bout.rolls("Dodge")[0].successes, shown.dice, bout.roll("Sword damage")[0]) == (4, 7, 7)


@pytest.mark.parametrize(
    ("move", "label", "dice", "difficulty", "damage_dice"),
    [
        (Move("attack", 1, "bite"), "Bite", 6, 5, 8),
        (Move("attack", 1, "punch"), "Punch", 6, 6, 7),
        (Move("attack", 1, "kick"), "Kick", 6, 7, 8),
        (Move("grapple", 1), "Grapple", 9, 6, None),
        (Move("tackle", 1), "Tackle", 6, 7, 7),
        (Move("sweep", 1), "Sweep", 6, 8, None),
        (Move("disarm", 1), "Disarm", 5, 8, 7),
        (Move("disarm", 1, "1"), "Disarm with Knife", 6, 5, 8),
        (Move("hamstring", 1), "Hamstring", 6, 8, 7),
        (Move("hamstring", 1, "1"), "Hamstring with Knife", 6, 9, 7),
        (Move("jaw_lock", 1), "Jaw lock", 6, 6, 8),
        (Move("leaping_rake", 1), "Leaping rake", 3, 8, 8),
    ],
)
def test_pool_difficulty_and_damage(move, label, dice, difficulty, damage_dice):
    bout = opened(garou("Knife"), foe("Sword")).play(move, {label: 1, "Leap": 1})
    damage = [len(roll.faces) for roll in bout.rolls(f"{label} damage")]
    assert (bout.roll(label), damage) == ((dice, difficulty), [damage_dice] if damage_dice else [])


def test_a_grapple_holds_for_a_crush_until_it_is_broken():
    bout = opened(garou()).play(Move("grapple", 1), {"Grapple": 1})
    assert bout.fighter(1).held_by == 0
    bout.play(Move("crush", 1), {"Crush damage": 2, "Breaking free": 1})
    assert (bout.status(1).bashing, bout.fighter(1).held_by) == (2, -1)


def test_winning_a_struggle_by_two_reverses_the_hold():
    bout = opened(garou()).play(Move("grapple", 1), {"Grapple": 1}).play(WAIT, {"Breaking free": 2})
    assert (bout.fighter().held_by, bout.refusal(Move("flee"))) == (1, "Not while held.")


def test_tearing_out_of_a_jaw_lock_on_a_tie_does_the_holders_successes():
    bout = opened(garou()).play(Move("jaw_lock", 1), {"Jaw lock": 1, "Pinning": 1, "Holding on": 1})
    assert bout.fighter(1).in_jaws
    bout.play(WAIT, {"Breaking free": 2, "Holding on": 2})
    assert (bout.fighter(1).held_by, bout.status(1).aggravated) == (-1, 2)


def test_a_tackle_tests_the_footing_of_both():
    bout = opened(garou()).play(Move("tackle", 1), {"Tackle": 2})
    assert [roll.difficulty for roll in bout.rolls("Footing")] == [6, 8]
    assert bout.fighter().prone


def test_a_swept_foe_is_easier_to_hit():
    bout = opened(garou()).play(Move("sweep", 1), {"Sweep": 1}).play(CLAW)
    assert (bout.roll("Claw"), bout.fighter(1).prone) == ((6, 4), False)


def test_a_disarm_needs_more_successes_than_strength():
    def drops(successes):
        return (
            "Drops the Sword."
            in opened(garou(), foe("Sword")).play(Move("disarm", 1), {"Disarm": successes}).notes
        )

    assert (drops(3), drops(4)) == (False, True)


def test_a_hamstrung_biped_falls():
    bout = opened(garou()).play(Move("hamstring", 1), {"Hamstring": 1, "Hamstring damage": 1})
    assert (bout.fighter(1).hamstrung, bout.fighter(1).prone) == (True, True)


def test_a_rage_action_gives_a_leaping_rake_its_whole_pool():
    bout = opened(garou()).play(Move("extra_action")).play(Move("leaping_rake", 1), {"Leap": 1})
    assert (bout.roll("Leaping rake"), bout.state.table.turn, bout.fighter().at) == ((6, 8), 2, -10)


def test_a_wishbone_takes_a_packmate_who_adds_their_strength():
    assert "packmate" in opened(garou()).refusal(Move("wishbone", 1))
    bout = opened(garou(wits=5), packmates=[garou(name="Mate", breed="metis")])
    bout.play(Move("wishbone", 2), {"Wishbone": 1})
    assert (bout.roll("Wishbone"), bout.roll("Wishbone damage")[0]) == ((3, 5), 14)


def test_a_taunt_costs_a_die_for_two_successes_and_calls_for_a_rage_roll():
    spiral = foe(creature="garou", breed="metis", form="crinos", permanent_rage=5, rage=1)
    bout = opened(garou(manipulation=3, expression=2), spiral).play(Move("taunt", 1), {"Taunt": 2})
    assert (bout.roll("Taunt"), bout.roll("Bite")[0], len(bout.rolls("Rage roll"))) == ((5, 5), 4, 1)


def test_evasive_action_that_beats_the_attacker_eases_the_next_blow():
    bout = opened(garou(), foe("Sword")).play(Move("evasive"), {"Sword": 1, "Evasive action": 2}).play(CLAW)
    assert (bout.roll("Evasive action"), bout.roll("Claw")) == ((5, 6), (6, 5))


@pytest.mark.parametrize(("kind", "difficulty"), [("dodge", 5), ("block", 8), ("parry", 8)])
def test_an_abort_costs_willpower_and_the_action(kind, difficulty):
    bout = opened(garou("Knife"), foe("Sword", **QUICK)).play(CLAW)
    bout.play(Move(kind, by="willpower"), {"Sword": 2, kind.capitalize(): 2})
    assert (bout.roll(kind.capitalize()), bout.status().willpower) == ((6, difficulty), 4)
    assert not bout.rolls("Claw") + bout.rolls("Sword damage")


def test_a_failed_abort_keeps_the_action():
    bout = opened(garou(), foe("Sword", **QUICK)).play(CLAW).play(Move("dodge", by="roll"), {"Sword": 1})
    assert (len(bout.rolls("Claw")), bout.rolls("Dodge"), bout.status().willpower) == (1, [], 5)


def test_half_a_split_aborts_with_half_the_dice():
    bout = opened(garou(), foe("Sword", **QUICK), foe("Sword", **QUICK))
    bout.play(Move("attack", 1, "claw", also="dodge", dice=2), {"Sword": 1})
    bout.play(Move("dodge", by="willpower"), {"Sword": 1})
    assert [len(roll.faces) for roll in bout.rolls("Dodge")] == [4, 2]


def test_a_split_keeps_its_second_half_when_the_first_is_changed():
    runner = foe(fighter={"flees_at": 1}, bashing=1, dexterity=9)
    bout = opened(garou(), runner, foe()).play(Move("attack", 1, "claw", also="again"))
    bout.play(Move("attack", 2, "claw")).play(Move("attack", 2, "claw"))
    assert [len(roll.faces) for roll in bout.rolls("Claw")] == [3, 3]


def test_no_split_in_a_turn_with_a_rage_action():
    bout = opened(garou()).play(Move("extra_action"))
    assert "No splitting" in bout.refusal(Move("attack", 1, "claw", also="dodge"))


def test_a_changed_action_is_harder_and_nothing_after_it_is():
    bout = opened(garou(), foe(at=9, fighter={"flees_at": 1}, bashing=1, dexterity=9), foe())
    bout.play(Move("extra_action")).play(CLAW)
    assert bout.phase == "action"
    bout.play(Move("shift", using="glabro", by="rage")).play(Move("attack", 2, "claw"))
    bout.play(Move("attack", 2, "claw"))
    assert [roll.difficulty for roll in bout.rolls("Claw")] == [7, 6]


def test_closing_in_on_a_foe_who_came_first_becomes_an_attack_at_no_cost():
    bout = opened(garou(), foe(at=30, **QUICK)).play(Move("close_in", 1))
    assert (bout.phase, bout.fighter(1).at) == ("action", 4)
    assert bout.play(CLAW).roll("Claw") == (6, 6)


def test_a_held_action_comes_after_slower_combatants():
    bout = opened(garou(), foe("Sword")).play(Move("hold")).play(Move("take_it"))
    assert (bout.phase, len(bout.rolls("Sword"))) == ("held_action", 1)
    assert (bout.play(CLAW).roll("Claw"), bout.state.table.turn) == ((6, 6), 2)


def test_a_fleeing_foe_is_run_down_or_gets_away():
    runner = foe(fighter={"flees_at": 1}, bashing=1)
    assert opened(garou(), runner).play(WAIT).play(CLAW).roll("Claw") == (6, 4)
    bout = opened(garou(), runner).play(WAIT).play(WAIT)
    assert (bout.fighter(1).out, bout.result) == ("fled", "won")


@pytest.mark.parametrize(("yards", "difficulty"), [(2, 4), (12, 6), (24, 8)])
def test_a_shot_by_range(yards, difficulty):
    bout = opened(garou("Light revolver"), foe(at=yards)).play(Move("attack", 1, "1"), {"Light revolver": 2})
    assert (bout.roll("Light revolver"), bout.roll("Light revolver damage")[0]) == ((6, difficulty), 5)


def test_aim_a_burst_full_auto_and_reloading():
    bout = opened(garou("Assault rifle"), foe("Rifle", at=40, wits=0))
    for move in (Move("aim"), Move("burst", 1, "1"), Move("full_auto", 1, "1")):
        bout.play(move)
    assert [(len(roll.faces), roll.difficulty) for roll in bout.rolls("Assault rifle")] == [(10, 7), (16, 8)]
    assert bout.refusal(Move("attack", 1, "1")) == "It needs reloading."
    assert not bout.play(Move("ready", using="1")).refusal(Move("attack", 1, "1"))


def test_a_silver_bullet_can_only_be_dodged_and_always_wounds():
    bout = opened(garou(soak_tokens=3), foe("Heavy pistol with silver bullets", at=20, **QUICK))
    bout.play(Move("close_in", 1))
    assert "Only a dodge" in bout.refusal(Move("block", by="roll"))
    bout.play(Move("dodge", by="willpower"), {"Heavy pistol with silver bullets": 1, "Silver wound": 1})
    status = bout.status()
    assert (bout.roll("Dodge"), status.aggravated, status.soak_tokens, status.rage) == ((6, 9), 1, 3, 7)


def test_foes_gang_up_and_take_the_flank_and_the_rear():
    bout = opened(garou(), *[foe("Sword")] * 3, packmates=[garou(name="Mate")])
    assert len({bout.fighter(who).plan[0].target for who in (2, 3, 4)}) == 1
    assert [roll.difficulty for roll in bout.play(WAIT).rolls("Sword")] == [6, 5, 4]


def test_a_foe_aborts_to_meet_a_dangerous_blow():
    wary = foe(dexterity=3, athletics=5, willpower=5, fighter={"tactic": "balanced"})
    bout = opened(garou(), wary).play(CLAW, {"Claw": 1})
    assert (bout.roll("Dodge"), bout.status(1).willpower) == ((8, 5), 4)


def test_a_shooter_keeps_away_from_someone_slower():
    lamed = opened(garou(lethal=5), foe("Heavy pistol"))
    assert (lamed.fighter(1).plan[0].kind, opened(garou(), foe("Heavy pistol")).fighter(1).plan[0].kind) == (
        "back_off",
        "attack",
    )


def test_a_bestial_failure_on_a_rage_action_touches_only_that_action():
    bout = opened(garou()).play(Move("extra_action"), {"Rage spent": (1,)})
    before = forecast(bout.actor(), CLAW, attacks.find(bout.actor(), "claw"))
    bout.play(CLAW, {"Claw": 1})
    assert forecast(bout.actor(), CLAW, attacks.find(bout.actor(), "claw")).damage > before.damage
    bout.play(CLAW, {"Claw": 1})
    assert ([len(roll.faces) for roll in bout.rolls("Claw damage")], bout.status().bashing) == ([8, 9], 1)


def test_a_bestial_failure_never_takes_the_last_box():
    bout = opened(garou("Resist Pain", aggravated=5)).play(
        Move("attack", 1, "claw", focus=2), {"Rage spent": (1, 1)}
    )
    assert bout.status().bashing == 1


def test_a_crush_waits_for_the_turn_after_the_hold():
    bout = opened(garou()).play(Move("extra_action")).play(Move("grapple", 1), {"Grapple": 1})
    assert bout.refusal(Move("crush", 1)) == "A crush begins in the turn after the hold."
    assert not bout.play(WAIT).refusal(Move("crush", 1))
