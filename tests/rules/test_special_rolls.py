import pytest

from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll, from_saved, saved
from garou_desktop.rules.play.special_rolls import (
    AbandonExtended,
    Initiative,
    Split,
    StepSideways,
    even_shares,
)
from garou_desktop.rules.play.turns import NextScene
from tests.rules.having import having, parts, refusal

FIVE, THREE = Roll(("dexterity", "brawl")), Roll(("wits", "alertness"))


def test_a_split_shares_out_the_smallest_pool():
    rolls = having().do(Split((FIVE, THREE), even_shares(3, 2)), 8, 8, 2).rolls
    assert [roll.faces for roll in rolls] == [(8, 8), (2,)]


@pytest.mark.parametrize(
    ("split", "values", "reason"),
    [
        (Split((FIVE, THREE), (2, 2)), {}, "only 3"),
        (Split((FIVE, THREE), (3, 0)), {}, "needs a die"),
        (Split((FIVE,), (1,)), {}, "two actions"),
        (Split((FIVE, Roll(("rage",))), (1, 1)), {}, "plain"),
        (Split((FIVE, THREE), (1, 1)), {"extra_actions": 1}, "Rage actions"),
        (Split((FIVE, THREE), (1, 1)), {"frenzy": "berserk"}, "frenzy"),
    ],
)
def test_splits_refused(split, values, reason):
    assert reason in refusal(having(**values), split)


def test_an_extended_roll_adds_up_and_a_botch_loses_it_all():
    play, roll, totals = having(), Roll(THREE.pool, goal=4), []
    for faces in ((8, 8, 2), (1, 2, 2), (8, 8, 8), (8, 2, 2), (8, 2, 2)):
        play.do(roll, *faces)
        totals.append(play.status.extended and play.status.extended.total)
    assert totals == [2, 0, 3, None, 1]
    play.do(AbandonExtended())
    assert play.status.extended is None


def test_a_resisted_roll_takes_off_the_other_sides_successes():
    assert having().do(Roll(THREE.pool, against=2), 8, 8, 8).rolls[0].verdict == "1 left against 2"


def test_willpower_is_refused_when_there_is_none():
    assert refusal(having(willpower=0), Roll(THREE.pool, willpower=True)) == "No Willpower left."


def test_exploding_tens():
    play = having(tens="always_explode", wits=2)
    assert play.do(THREE, 10, 3, 7).rolls[0].successes == 2


def test_spirit_of_the_fray_adds_ten_always_and_ten_more_once():
    play = having("Spirit of the Fray")
    play.do(UseItem("1"))
    assert [play.do(Initiative(), 4).rolls[0].verdict for _ in range(2)] == ["30", "20"]


def test_initiative_once_a_fight():
    play = having(initiative_once_a_fight=True)
    play.do(Initiative(), 4)
    assert "stays at 10" in refusal(play, Initiative())
    play.do(NextScene())
    assert not refusal(play, Initiative())


def test_stepping_sideways_rolls_gnosis_less_silver_and_bars_classic_rage():
    play = having("Klaive", "Razor Claws")
    (roll,) = play.do(StepSideways(7), 7, 6).rolls
    assert (parts(roll), roll.verdict) == ({"Gnosis": 3, "Silver": -1}, "through the Gauntlet")
    assert "Gnosis" in refusal(play, UseItem("2"))


def test_a_saved_roll_keeps_its_settings_but_spends_nothing():
    kept = Roll(FIVE.pool, 7, extra_dice=2, attack="punch")
    assert from_saved(saved(Roll(FIVE.pool, 7, extra_dice=2, attack="punch", willpower=True))) == kept
