"""The odds shown, against icepool. The oracle reads the faces itself and shares no code with the rules."""

from itertools import product

import pytest
from icepool import Vector, d10

from garou_desktop.core.draft import view
from garou_desktop.core.house_rules import Botch, HouseRules, Tens
from garou_desktop.core.terms import Damage, Moon
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage
from garou_desktop.rules.body import damage, soak
from garou_desktop.rules.dice.odds import odds
from garou_desktop.rules.dice.scoring import MAX_DICE, house_scoring
from garou_desktop.rules.play.rolls import Roll
from tests.play import Play, given

RAGE_DIFFICULTY = {"new": 8, "crescent": 7, "half": 6, "gibbous": 5, "full": 4}
TURNED_OVER = {"new": 4, "crescent": 5, "half": 6, "gibbous": 7, "full": 8}


def exactly(value):
    return pytest.approx(float(value), abs=1e-9)


def counts(dice, difficulty):
    """The throws of a pool, as (10s, successful dice with the 10s, 1s)."""
    return dice @ d10.map(lambda face: Vector((int(face == 10), int(face >= difficulty), int(face == 1))))


def successes(dice, difficulty, ten=1, one=-1):
    die = d10.map(lambda face: ten if face == 10 else one if face == 1 else int(face >= difficulty))
    return (dice @ die).map(lambda net: max(0, net))


def red_successes(dice):
    return counts(dice, 6).map(lambda tens, hits, ones: hits - tens + 4 * (tens // 2) + tens % 2, star=True)


def oracle(dice, difficulty, house, specialty, bought):
    """The outcomes of an ordinary roll, as (successes, botch)."""
    special = specialty or house.tens in (Tens.ALWAYS_DOUBLE, Tens.ALWAYS_EXPLODE)

    def outcome(net, hit):
        botch = {
            Botch.NO_SUCCESS_AND_A_ONE: net < 0 and not hit,
            Botch.MORE_ONES_THAN_SUCCESSES: net < 0,
            Botch.NEVER: False,
        }[house.botch]
        return max(0, net) + bought, botch and not bought

    def read(tens, hits, ones):
        worths = [2 if special else 1] * tens + [1] * (hits - tens)
        if house.one_takes_whole_ten:
            return outcome(sum(worths[ones:]) - max(0, ones - hits), hits)
        return outcome(sum(worths) - ones, hits)

    if special and house.tens in (Tens.EXPLODE_WITH_SPECIALTY, Tens.ALWAYS_EXPLODE):

        def chain(total):
            tens, last = divmod(total, 10)
            return Vector((tens + (last >= difficulty) - (last == 1), int(tens > 0 or last >= difficulty)))

        return (dice @ d10.explode(depth=11).map(chain)).map(outcome, star=True)
    return counts(dice, difficulty).map(read, star=True)


def assert_same(ours, totals, botch=0):
    for total in range(max(len(ours.successes), totals.max_outcome() + 1) + 1):
        assert ours.at_least(total) == exactly(totals.probability(">=", total)), f"{total} or more"
    assert ours.mean == exactly(totals.mean())
    assert ours.botch == exactly(botch)


def assert_same_outcomes(ours, outcomes):
    assert_same(ours, outcomes.marginals[0], outcomes.marginals[1].probability(True))


def garou(**values):
    return view(given(**values))


@pytest.mark.parametrize(
    ("dice", "difficulty", "percents"),
    [
        (5, 8, (64.908, 9.031, 2.673, 0)),
        (5, 6, (84.400, 2.101, 15.625, 0)),
        (5, 4, (94.052, 0.211, 40.817, 0)),
        (8, 4, (98.082, 0.006, 76.690, 38.707)),
    ],
)
def test_known_figures(dice, difficulty, percents):
    ours = odds(dice, house_scoring(HouseRules(), difficulty))
    chances = (ours.at_least(1), ours.botch, ours.at_least(4), ours.at_least(6))
    assert tuple(round(100 * chance, 3) for chance in chances) == percents


@pytest.mark.parametrize("difficulty", range(2, 11))
def test_any_pool_with_specialty_and_willpower(difficulty):
    for dice, specialty, bought in product((1, 2, 3, 5, 8), (False, True), (0, 1)):
        ours = odds(dice, house_scoring(HouseRules(), difficulty, specialty=specialty, bought=bought))
        assert_same_outcomes(ours, oracle(dice, difficulty, HouseRules(), specialty, bought))


@pytest.mark.parametrize(("dice", "specialty"), [(20, False), (35, True), (MAX_DICE, True)])
def test_large_pools(dice, specialty):
    ours = odds(dice, house_scoring(HouseRules(botch=Botch.NEVER), 7, specialty=specialty))
    assert_same(ours, successes(dice, 7, ten=1 + specialty))


@pytest.mark.parametrize(("tens", "botch", "whole"), list(product(Tens, Botch, (False, True))))
def test_house_switches(tens, botch, whole):
    house = HouseRules(tens=tens, botch=botch, one_takes_whole_ten=whole)
    for dice, difficulty, specialty, bought in [
        (1, 2, True, 0),
        (3, 10, True, 1),
        (4, 6, False, 0),
        (5, 8, True, 0),
    ]:
        ours = odds(dice, house_scoring(house, difficulty, specialty=specialty, bought=bought))
        assert_same_outcomes(ours, oracle(dice, difficulty, house, specialty, bought))


@pytest.mark.parametrize(("botch", "whole", "cancel"), list(product(Botch, (False, True), (False, True))))
def test_the_odds_count_the_throws_as_they_are_scored(botch, whole, cancel):
    house = HouseRules(botch=botch, one_takes_whole_ten=whole, ones_cancel=cancel)
    scoring = house_scoring(house, 7, specialty=True)
    outcomes = [scoring.score(faces) for faces in product(range(1, 11), repeat=3)]
    ours = odds(3, scoring)
    assert ours.botch == exactly(sum(outcome.botch for outcome in outcomes) / 1000)
    for total in range(8):
        assert ours.at_least(total) == exactly(sum(outcome.successes >= total for outcome in outcomes) / 1000)


def test_a_characters_roll_follows_the_sheet_and_the_switches():
    fighter = garou(form="crinos", dexterity=4, lethal=2, tens="explode_with_specialty")
    house = fighter.sheet.house_rules
    for bought in (0, 1):
        pool = Roll(("dexterity", "brawl"), 7, specialty=True, willpower=bool(bought), focus=2).build(fighter)
        assert_same_outcomes(pool.odds, oracle(4 + 1 + 2 + 2 - 1, 7, house, True, bought))


@pytest.mark.parametrize("cancel", [False, True])
def test_soak_never_botches_and_its_ones_follow_the_switch(cancel):
    pool = soak.soak_pool(garou(form="crinos", ones_cancel_soak=cancel), soak.Harm(Damage.LETHAL))
    assert_same(pool.odds, successes(6, 6, one=-cancel))


@pytest.mark.parametrize("moon", list(Moon))
def test_frenzy_and_thrall_at_every_rage(moon):
    for rage in range(11):
        totals = successes(max(4, rage), RAGE_DIFFICULTY[moon])
        ours = rage_rolls.frenzy_odds(garou(moon=moon, permanent_rage=4, rage=rage, lethal=4))
        assert ours.frenzy == exactly(totals.probability(">=", 4))
        assert ours.thrall == exactly(totals.probability(">=", 6))


def test_low_permanent_rage_has_odds_of_frenzy_only_on_a_personal_trigger():
    calm = garou(permanent_rage=3, rage=7)
    assert rage_rolls.frenzy_odds(calm) == rage_rolls.FrenzyOdds(0, 0)
    assert rage_rolls.frenzy_odds(calm, personal=True).frenzy == exactly(successes(7, 6).probability(">=", 4))


@pytest.mark.parametrize(
    ("values", "difficulty", "needed"),
    [
        ({}, 6, 4),
        ({"form": "crinos"}, 5, 4),
        ({"auspice": "philodox"}, 5, 4),
        ({"auspice": "philodox", "form": "crinos"}, 5, 4),
        ({"rank": 3}, 7, 4),
        ({"rank": 4}, 8, 4),
        ({"rank": 5}, 8, 5),
        ({"rank": 6}, 8, 6),
        ({"rank": 6, "form": "crinos", "rage_roll_modifiers": False}, 6, 4),
        ({"rank": 5, "rage_rules": "red_dice"}, 6, 4),
        ({"rank": 5, "rage_rules": "red_dice", "rage_roll_modifiers": True}, 8, 5),
    ],
)
def test_frenzy_with_the_classic_modifiers(values, difficulty, needed):
    ours = rage_rolls.frenzy_odds(garou(**{"rage_rules": "classic", "rage": 8} | values))
    assert ours.frenzy == exactly(successes(8, difficulty).probability(">=", needed))
    assert ours.thrall == exactly(successes(8, difficulty).probability(">=", 6))


def test_remaining_active_ignores_the_moon_and_current_rage():
    pool = damage.remain_active_pool(garou(rage_rules="classic", moon="full", rage=9))
    assert_same(pool.odds, successes(5, 8))


def chance_to_fail(**values):
    return rage_rolls.chance_to_fail(rage_rolls.owed_test(garou(rage=10, permanent_willpower=10, **values)))


@pytest.mark.parametrize(("switch", "table"), [("moon", TURNED_OVER), ("moon_as_printed", RAGE_DIFFICULTY)])
def test_the_test_at_rage_10_by_the_moon(switch, table):
    for moon, willpower in product(Moon, (1, 3, 5, 10)):
        ours = chance_to_fail(frenzy_difficulty=switch, moon=moon, willpower=willpower)
        assert ours == exactly(successes(willpower, table[moon]).probability(0))


@pytest.mark.parametrize("willpower", range(1, 11))
def test_the_test_at_rage_10_by_successes(willpower):
    for needed in (1, 2, 3, 5):
        ours = chance_to_fail(frenzy_difficulty="successes", frenzy_successes=needed, willpower=willpower)
        assert ours == exactly(red_successes(willpower).probability("<", needed))


@pytest.mark.parametrize("switch", ["moon", "moon_as_printed", "successes"])
def test_the_test_at_rage_10_always_fails_with_no_willpower(switch):
    assert chance_to_fail(frenzy_difficulty=switch, willpower=0) == 1


@pytest.mark.parametrize(
    ("trigger", "dice", "each"), [("insulted", 1, 1), ("silver_wound", 2, 2), ("humiliated", 3, 1)]
)
def test_rage_gained_over_every_throw_of_the_red_dice(trigger, dice, each):
    start, gains = given(rage=1), []
    for faces in product(range(1, 11), repeat=dice):
        play = Play(start)
        play.do(GainRage(trigger), *faces)
        gains.append(play.status.rage - 1)
    expected = red_successes(dice) * each
    for gain in range(10):
        assert gains.count(gain) / len(gains) == exactly(expected.probability(gain))
