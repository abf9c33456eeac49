"""The ready encounters are as hard as they say, on seeded runs."""

from functools import cache

import pytest
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.terms import Auspice, Breed, Moon, RageSystem
from garou_desktop.practice import encounters, lab
from garou_desktop.practice.tally import Tally
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.making.surprise import random_character


@cache
def ahrouns(which):
    if which == "sample":
        return [sample(Breed.HOMID).hero]
    made = (random_character(seed).hero for seed in range(120))
    return [hero for hero in made if hero.sheet.auspice is Auspice.AHROUN]


def played(id, which, rules, fights):
    heroes, total = ahrouns(which), Tally()
    for seed, hero in enumerate(heroes):
        under = replace(hero, sheet=replace(hero.sheet, rage_rules=rules))
        state = encounters.begin(under, ready_encounters()[id], moon=Moon.HALF)
        total.add(lab.simulate(state, fights // len(heroes), seed, processes=1))
    return total


@pytest.mark.parametrize("rules", RageSystem)
@pytest.mark.parametrize("which", ["sample", "random"])
class TestAStartingAhroun:
    def test_nearly_always_beats_the_thugs_but_has_to_fight(self, which, rules):
        tally = played("thugs", which, rules, 60)
        assert tally.rates()["win"].value >= 0.9
        assert tally.mean_turns >= 2

    def test_has_a_real_fight_with_the_spiral_dancer(self, which, rules):
        win = played("spiral_dancer", which, rules, 100).rates()["win"]
        assert win.high > 0.4 and win.low < (0.6 if which == "sample" else 0.7)


@pytest.mark.parametrize("id", ["long_hunt", "hive"])
def test_those_that_call_for_a_pack_are_mostly_lost_alone(id):
    assert played(id, "sample", RageSystem.RED_DICE, 20).rates()["win"].value < 0.5


def test_a_fight_knows_its_encounter():
    state = encounters.begin(ahrouns("sample")[0], ready_encounters()["bear"], moon=Moon.HALF)
    assert state.table.fight.encounter == "bear"


def test_the_ready_encounters_use_every_bundled_foe_and_no_other():
    used = {posted.foe for each in ready_encounters().values() for posted in (*each.line_up, *each.allies)}
    assert used == foes.bundled().keys()
