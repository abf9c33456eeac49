import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.terms import Track, Verdict
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.play.ready_rolls import from_saved, saved
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import (
    AbandonExtended,
    Split,
    StepSideways,
    even_shares,
)
from garou_desktop.rules.play.turns import Initiative, NextScene
from tests.rules.having import having, parts, refusal

FIVE, THREE = Roll(("dexterity", "brawl")), Roll(("wits", "alertness"))


def test_a_split_shares_out_the_smallest_pool():
    rolls = having().do(Split((FIVE, THREE), even_shares(3, 2)), 8, 8, 2).rolls
    assert [roll.faces for roll in rolls] == [(8, 8), (2,)]


@pytest.mark.parametrize(
    ("split", "values", "reason"),
    [
        (Split((FIVE, THREE), (2, 2)), {}, say("too_few_dice_to_share", dice=3)),
        (Split((FIVE, THREE), (3, 0)), {}, say("each_action_needs_a_die")),
        (Split((FIVE,), (1,)), {}, say("split_needs_two")),
        (Split((FIVE, Roll(("rage",))), (1, 1)), {}, say("split_must_be_plain")),
        (Split((FIVE, THREE), (1, 1)), {"extra_actions": 1}, say("no_split_with_rage_actions")),
        (Split((FIVE, THREE), (1, 1)), {"frenzy": "berserk"}, say("barred.split_pools")),
    ],
)
def test_splits_refused(split, values, reason):
    assert why_not(having(**values).actor, split) == reason


def test_an_extended_roll_adds_up_and_a_botch_loses_it_all():
    play, roll, totals = having(), Roll(THREE.pool, goal=4), []
    for faces in ((8, 8, 2), (1, 2, 2), (8, 8, 8), (8, 2, 2), (8, 2, 2)):
        play.do(roll, *faces)
        totals.append(play.status.extended and play.status.extended.total)
    assert totals == [2, 0, 3, None, 1]
    play.do(AbandonExtended())
    assert play.status.extended is None


def test_a_resisted_roll_takes_off_the_other_sides_successes():
    (roll,) = having().do(Roll(THREE.pool, against=2), 8, 8, 8).rolls
    assert (roll.verdict, roll.amount, roll.detail) == (Verdict.LEFT, 1, say("against", against=2))


def test_willpower_is_refused_when_there_is_none():
    reason = why_not(having(willpower=0).actor, Roll(THREE.pool, willpower=True))
    assert reason == say("none_left", track=Track.WILLPOWER)


def test_exploding_tens():
    play = having(tens="always_explode", wits=2)
    assert play.do(THREE, 10, 3, 7).rolls[0].successes == 2


def test_spirit_of_the_fray_adds_ten_always_and_ten_more_once():
    play = having("Spirit of the Fray")
    play.do(UseItem("1"))
    rolls = [play.do(Initiative(), 4).rolls[0] for _ in range(2)]
    assert [(roll.verdict, roll.amount) for roll in rolls] == [(Verdict.TOTAL, 30), (Verdict.TOTAL, 20)]


def test_initiative_once_a_fight():
    play = having(initiative_once_a_fight=True)
    play.do(Initiative(), 4)
    assert why_not(play.actor, Initiative()) == say("initiative_stays", initiative=10)
    play.do(NextScene())
    assert not refusal(play, Initiative())


def test_stepping_sideways_rolls_gnosis_less_silver_and_bars_classic_rage():
    play = having("Klaive", "Razor Claws")
    (roll,) = play.do(StepSideways(7), 7, 6).rolls
    assert (parts(roll), roll.verdict) == ({"track.gnosis": 3, "silver": -1}, Verdict.THROUGH_THE_GAUNTLET)
    assert refusal(play, UseItem("2")) == "rage_or_gnosis"


def test_a_saved_roll_keeps_its_settings_but_spends_nothing():
    kept = Roll(FIVE.pool, 7, extra_dice=2, attack="punch")
    assert from_saved(saved(Roll(FIVE.pool, 7, extra_dice=2, attack="punch", willpower=True))) == kept
