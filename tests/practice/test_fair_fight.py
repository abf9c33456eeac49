"""The search for a fair fight, with made-up chances and with real ones."""

from random import Random

import pytest

from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.terms import Moon
from garou_desktop.practice import encounters, fair_fight
from garou_desktop.practice.coach.weighing import wins
from garou_desktop.practice.fair_fight import Finding, Search
from garou_desktop.practice.measuring import Measure
from garou_desktop.practice.packmates import ready_packmates


def searched(pack, seed, wins_in):
    """`wins_in` is given an encounter and the numbers of ten fights."""
    search = Search(pack, Random(seed))
    while encounter := search.trying:
        measure = Measure()
        while search.trying is encounter:
            measure.won += wins_in(encounter, range(measure.played, measure.played + 10))
            measure.played = measure.begun = measure.played + 10
            search.weigh(measure)
    return search


def fair_at(count):
    return lambda encounter, _: 7 if len(encounter.foes) == count else 10 * (len(encounter.foes) < count)


@pytest.mark.parametrize("count", [1, 4, 7])
def test_it_adds_and_takes_away_foes_until_the_fight_is_fair(count):
    search = searched(ready_packmates(1)[:2], 1, fair_at(count))
    *unfair, last = search.trials
    assert search.best is last and last.finding is Finding.FAIR
    assert (len(last.encounter.foes), last.played) == (count, fair_fight.PLAYS_TO_BE_SURE)
    assert all(each.played == 10 for each in unfair)


def test_each_search_finds_another_and_none_counts_for_a_ready_encounter():
    found = [searched(ready_packmates(2)[:3], seed, fair_at(4)).best.encounter for seed in range(6)]
    assert len(set(found)) >= 5 and not any(each.id for each in found)


@pytest.mark.parametrize(("size", "won"), [(1, 0), (4, 10), (14, 10)])
def test_where_nothing_is_fair_it_ends_and_says_so(size, won):
    search = searched((ready_packmates(5) * 4)[:size], 1, lambda *_: won)
    assert search.best.finding is not Finding.FAIR
    assert len(search.trials) <= fair_fight.MOST_TRIALS
    assert all(0 < len(each.encounter.foes) <= MAX_COMBATANTS - size for each in search.trials)


def test_a_fight_found_by_playing_is_still_open_with_other_dice():
    hero = ready_packmates(1)[1]

    def played(encounter, numbers):
        return wins(encounters.begin(hero, encounter, moon=Moon.HALF), None, numbers)

    found = searched([hero], 1, played).best
    assert found.finding is Finding.FAIR
    assert 0.35 < played(found.encounter, range(1000, 1060)) / 60 < 0.95
