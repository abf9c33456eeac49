"""Three fights in a row: what is drawn, what carries over, and what the record makes of it."""

from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.events import StatusSet
from garou_desktop.core.fight import Result
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Damage, Form, Frenzy, Moon
from garou_desktop.practice import encounters, hard_night, record
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.record import Score
from garou_desktop.storage.codec import Unreadable
from tests.practice.test_record import EMPTY, RUNA, ended, noted, under_way

NIGHT = ("guard_dogs", "thugs", "bear")


def leg(number, night=NIGHT):
    return replace(ready_encounters()[night[number]], night=night)


def after(result=Result.WON, number=0, hero=None, mate=None, night=NIGHT):
    state = encounters.begin(RUNA, leg(number, night), moon=Moon.FULL, packmates=ready_packmates(1)[:2])
    state = fold(state, [StatusSet(hero or {}, 0), StatusSet(mate or {}, 2)])
    return encounters.with_fight(state, result=result, agenda=())


@pytest.mark.parametrize(("rank", "size"), [(0, 1), (1, 1), (1, 2), (1, 3), (3, 3), (5, 4), (5, 12)])
def test_a_night_is_three_different_fights_that_suit_the_pack_and_grow_harder(rank, size):
    pack = (ready_packmates(rank) * 3)[:size]
    nights = [hard_night.draw(pack, Random(seed)) for seed in range(12)]
    for night in nights:
        demands = [encounters.demand(each) for each in night]
        assert len({each.id for each in night}) == 3
        assert demands == sorted(demands) and demands[-1] <= encounters.might(pack)
        assert size < 3 or demands[0] > 1
    assert len({night[0].night for night in nights}) > 1


def test_the_whole_pack_goes_on_as_the_breather_leaves_it():
    hurt = {"rage": 2, "willpower": 1, "gnosis": 0, "lethal": 4, "aggravated": 1, "form": Form.HISPO}
    start = hard_night.next_fight(after(hero=hurt, mate=hurt | {"frenzy": Frenzy.BERSERK}))
    for status in (start.cast[0].status, start.cast[2].status):
        assert (status.rage, status.willpower, status.gnosis) == (2, 1, 0)
        assert (status.lethal, status.aggravated) == (1, 1)
        assert (status.form, status.frenzy) == (Form.HOMID, Frenzy.NONE)
    fight = start.table.fight
    assert (fight.encounter, fight.night, fight.result, start.table.moon) == ("thugs", NIGHT, None, Moon.FULL)


@pytest.mark.parametrize("why", [{"rage": 0}, {"regeneration_stopped": True}])
def test_a_breather_heals_nobody_who_cannot_regenerate(why):
    assert hard_night.next_fight(after(hero={"lethal": 4} | why)).hero.status.lethal == 4


@pytest.mark.parametrize(
    ("status", "goes_on"),
    [
        ({"bashing": 7, "fallen_to": Damage.BASHING}, True),
        ({"lethal": 7, "fallen_to": Damage.LETHAL}, False),
        ({"aggravated": 7, "dead": True}, False),
    ],
)
def test_of_the_fallen_only_those_knocked_out_get_up(status, goes_on):
    names = [each.sheet.name for each in hard_night.next_fight(after(mate=status)).cast]
    assert (ready_packmates(1)[1].sheet.name in names) == goes_on
    assert (hard_night.next_fight(after(hero=status)) is not None) == goes_on


def test_kin_and_darkness_stay_where_they_were():
    for first in ("farm", "lights_out"):
        start = hard_night.next_fight(after(night=(first, "bear", "thugs")))
        assert len(start.cast) == 4 and not any(each.status.effects for each in start.cast)


@pytest.mark.parametrize("result", [None, Result.LOST, Result.FLED, Result.STANDOFF])
def test_only_a_win_leads_on(result):
    assert hard_night.next_fight(after(result)) is None


def test_a_night_ends_with_its_third_fight_or_at_one_that_is_unknown():
    assert hard_night.next_fight(after(number=2)) is None
    assert hard_night.next_fight(after(night=("bear", "dragons", "thugs"))) is None
    assert [hard_night.is_survived(after(number=number)) for number in range(3)] == [False, False, True]
    assert not hard_night.is_survived(after(number=2, hero={"dead": True}))


def test_a_night_is_survived_only_if_its_last_fight_is_won():
    def survivals(last):
        return hard_night.survivals(
            encounters.begin(RUNA, leg(0, ("guard_dogs", "thugs", last)), moon=Moon.NEW), range(4)
        )

    assert survivals("bear") > 0 == survivals("crypt")


class TestTheRecord:
    def won(self, seed, number):
        return ended(under_way(seed, leg(number)), Result.WON)

    def test_a_night_counts_once_and_not_for_its_encounters(self):
        fights = [self.won(number, number) for number in range(3)]
        kept = noted(*(each for fight in fights for each in (fight, fight)))
        assert (kept.nights, kept.encounters) == (Score(fights=1, wins=1), {})

    @pytest.mark.parametrize("lost", range(3))
    def test_going_back_in_any_fight_makes_it_a_retry(self, lost):
        fights = [self.won(number, number) for number in range(3)]
        fights.insert(lost, ended(under_way(lost, leg(lost)), Result.LOST))
        assert noted(*fights).nights == Score(fights=1, wins_on_retry=1)

    def test_a_night_left_unfinished_is_not_survived(self):
        assert noted(self.won(1, 0), self.won(2, 0), self.won(3, 1)).nights == Score(fights=2)

    def test_one_whose_start_was_not_recorded_counts_for_nothing(self):
        assert noted(self.won(1, 1), self.won(2, 2)).nights == Score()

    def test_taking_the_reins_ends_the_counting_for_the_rest_of_the_night(self):
        following = hard_night.next_fight(encounters.with_fight(after(number=1), refereed=True))
        kept = noted(self.won(1, 0), ended(Journal(following), Result.WON))
        assert kept.nights == Score(fights=1)

    def test_it_is_written_as_version_2_and_read_back(self, tmp_path):
        kept, path = noted(self.won(1, 0)), tmp_path / "a.record"
        record.write(path, kept)
        assert record.read(path) == kept and '"version": 2' in path.read_text()

    def test_a_night_both_survived_and_under_way_is_damage(self, tmp_path):
        path = tmp_path / "a.record"
        record.write(path, replace(EMPTY, nights=Score(1, 1), tonight=record.Tonight.UNBEATEN))
        with pytest.raises(Unreadable, match="nights"):
            record.read(path)
