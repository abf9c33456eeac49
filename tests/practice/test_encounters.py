"""The ready encounters are as hard as they say, on seeded runs."""

from functools import cache

import pytest
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.ground import Cover, Goal, Side
from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.terms import Auspice, Breed, Moon, RageSystem
from garou_desktop.drawing.scenery import places
from garou_desktop.practice import encounters, lab
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.tally import Tally
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.character.umbra import UMBRA
from garou_desktop.rules.engine.action import Refused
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


def test_they_run_from_cliath_to_elder_and_each_has_its_own_backdrop_and_lesson():
    every = list(ready_encounters().values())
    order = [(each.rank, each.pack) for each in every]
    assert order == sorted(order) and {each.rank for each in every} == {1, 2, 3, 4, 5}
    assert len({each.ground.backdrop for each in every} & places().keys()) == len(every)
    assert len({each.lesson for each in every} - {""}) == len(every)
    assert {each.stakes.goal for each in every} == set(Goal)
    assert {each.ground.ambush for each in every} == {None, *Side}


def begun(id):
    packmates = ready_packmates(1)[:2]
    return encounters.begin(ahrouns("sample")[0], ready_encounters()[id], moon=Moon.HALF, packmates=packmates)


def test_foes_begin_at_their_own_distances_and_behind_whatever_cover_is_there():
    placed = {(each.status.fighter.at, each.status.fighter.cover) for each in begun("ambush").cast}
    assert placed == {(0, None), (20, Cover.WALL), (35, Cover.WALL)}


def test_everyone_is_in_the_umbra_together():
    assert all(UMBRA in each.status.situations for each in begun("banes").cast)


@pytest.mark.parametrize(("id", "side"), [("farm", Side.PACK), ("courier", Side.FOES)])
def test_whoever_is_to_be_protected_or_caught_is_marked(id, side):
    assert [each.status.fighter.side for each in begun(id).cast if each.status.fighter.at_stake] == [side]


def test_an_ally_takes_a_place_in_the_fight_too():
    hero, farm = ahrouns("sample")[0], ready_encounters()["farm"]
    packmates = [hero] * (MAX_COMBATANTS - 1 - len(farm.foes))
    with pytest.raises(Refused):
        encounters.begin(hero, farm, moon=Moon.HALF, packmates=packmates)
