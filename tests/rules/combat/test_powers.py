"""The catalogue's Gifts, used on real targets."""

from msgspec.structs import replace

from garou_desktop.core.fight import Move
from garou_desktop.core.items import Aim, Change, Item, Kind, Modifier, Takes, Use
from tests.fights import Bout, foe, garou, opened

CLAW, WAIT, GIFT, GIFT_ON_FOE = (
    Move("attack", 1, "claw"),
    Move("wait"),
    Move("use", using="1"),
    Move("use", 1, "1"),
)
WOUND = {"Claw": 1, "Claw damage": 1}


def test_razor_claws_takes_a_whole_turn_and_lasts():
    bout = opened(garou("Razor Claws")).play(Move("extra_action")).play(WAIT)
    assert bout.refusal(GIFT) == "That takes a whole turn."
    bout.play(WAIT).play(GIFT).play(CLAW, WOUND)
    assert (bout.roll("Claw"), bout.roll("Claw damage")[0]) == ((6, 5), 10)


def test_channeling_joins_the_attack_with_its_bestial_failure():
    bout = opened(garou("Channeling")).play(GIFT, {"Rage spent": (1,)})
    assert bout.refusal(GIFT) == "Once a turn."
    bout.play(CLAW, WOUND)
    assert (bout.roll("Claw")[0], bout.roll("Claw damage")[0], bout.status().bashing) == (7, 9, 1)


def test_falling_touch_needs_a_touch():
    assert "Out of reach" in opened(garou("Falling Touch"), foe(at=30)).refusal(GIFT_ON_FOE)
    bout = opened(garou("Falling Touch")).play(Move("use", 1, "1", 1), {"Falling Touch": 1})
    assert not bout.fighter(1).prone
    assert bout.play(CLAW, WOUND).fighter(1).prone


def test_fatal_flaw_works_on_the_studied_foe_alone():
    bout = opened(garou("Fatal Flaw", perception=3), foe(), foe()).play(GIFT_ON_FOE, {"Fatal Flaw": 1})
    bout.play(CLAW, WOUND).play(Move("attack", 2, "claw"), WOUND)
    assert [len(roll.faces) for roll in bout.rolls("Claw damage")] == [9, 8]


def test_fangs_of_judgment_picks_out_the_fallen_in_a_mixed_group():
    bout = opened(garou("Fangs of Judgment"), foe(fighter={"fallen_to_the_wyrm": True}), foe()).play(GIFT)
    bout.play(CLAW, WOUND).play(Move("attack", 2, "claw"), WOUND)
    assert [len(roll.faces) for roll in bout.rolls("Claw damage")] == [10, 8]


def test_spur_claws_leave_their_barbs():
    bout = opened(garou("Spur Claws"), foe("Sword")).play(GIFT).play(CLAW, WOUND)
    assert (bout.roll("Sword")[1], bout.status().effects) == (8, ())


def test_barbs_take_a_turn_to_pull_out():
    bout = opened(garou("Spur Claws"), foe("Sword", fighter={"tactic": "balanced"}))
    assert "no barbs" in bout.refusal(Move("pull_out"))
    blows = len(bout.play(GIFT).play(CLAW, WOUND).rolls("Sword"))
    assert (len(bout.play(WAIT).rolls("Sword")), bout.status(1).effects) == (blows, ())
    assert bout.play(WAIT).roll("Sword")[1] == 6


def test_a_shifter_stared_down_stays_but_cannot_attack():
    bout = opened(garou("Staredown", charisma=3), foe("Sword", creature="garou", permanent_rage=3))
    bout.play(GIFT_ON_FOE, {"Staredown": 2}).play(WAIT)
    assert bout.fighter(1).at == 1
    assert not [roll for label in ("Sword", "Bite", "Claw", "Kick", "Punch") for roll in bout.rolls(label)]


def test_flame_dance_dodges_without_an_action():
    bout = opened(garou("Flame Dance"), foe("Sword")).play(GIFT).play(CLAW, {"Sword": 1})
    assert (bout.roll("Dodge"), len(bout.rolls("Claw"))) == ((6, 5), 1)


def test_a_foe_stared_down_runs_and_then_comes_back():
    bout = opened(garou("Staredown", charisma=3), foe()).play(GIFT_ON_FOE, {"Staredown": 2}).play(WAIT)
    assert (bout.fighter(1).at, bout.fighter(1).out, bout.fighter(1).plan[0].kind) == (53, "", "close_in")


def test_true_fear_and_jam_weapon_stop_the_blows():
    for name, move in (("True Fear", GIFT_ON_FOE), ("Jam Weapon", GIFT)):
        assert not opened(garou(name), foe("Sword")).play(move, {name: 1}).rolls("Sword")


def test_mothers_touch_heals_a_packmate():
    mate = garou(name="Mate", wits=9, breed="metis", permanent_rage=1)
    bout = opened(garou("Mother's Touch"), foe("Sword"), packmates=[mate])
    cast = list(bout.state.cast)
    cast[1] = replace(cast[1], status=replace(cast[1].status, aggravated=3))
    bout = Bout(replace(bout.state, cast=tuple(cast))).play(GIFT_ON_FOE, {"Mother's Touch": 1})
    assert bout.status(1).aggravated == 2


def test_each_victim_of_one_gift_gets_their_own_question():
    blast = Use(
        takes=Takes.AN_ACTION, modifiers=(Modifier(Change.GAIN, "aggravated_damage", 7, to=Aim.FOES),)
    )
    spiral = foe(creature="garou", permanent_rage=3)
    bout = opened(garou(Item(Kind.GIFT, "Blast", uses=(blast,))), spiral, spiral).play(GIFT)
    assert ([roll.who for roll in bout.rolls("Remaining active")], bout.result) == ([1, 2], "won")
