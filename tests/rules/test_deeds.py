import pytest

from garou_desktop.content.deeds import DeedGroup, deeds
from garou_desktop.core.messages import named, say
from garou_desktop.core.terms import Renown
from garou_desktop.rules.growth.renown import award_for, mildest, temporary
from tests.play import Play
from tests.rules.having import refusal


def awarding(id):
    return award_for(deeds()[id], mildest(deeds()[id]))


def boxes(play):
    return [temporary(play.actor, kind) for kind in Renown]


def test_every_deed_is_awarded_and_logged_by_its_id():
    assert {deed.group for deed in deeds().values()} == set(DeedGroup)
    assert len({deed.label for deed in deeds().values()}) == len(deeds())
    for id, deed in deeds().items():
        play = Play(glory=20, honor=20, wisdom=20)
        play.do(awarding(id))
        assert boxes(play) == [0 if deed.disgrace else 20 + amount for amount in mildest(deed).values()]
        assert play.journal.entries[-1].label == say("renown_for", deed=named("deed", id, deed.label))


def test_a_range_runs_away_from_nothing():
    spans = [deed.span(kind) for deed in deeds().values() for kind in Renown]
    assert all(low == high or 0 < low < high or high < low < 0 for low, high in spans)


def test_what_a_frenzy_costs():
    frenzies = [deed for deed in deeds().values() if deed.group is DeedGroup.FRENZY]
    assert {deed.id: tuple(mildest(deed).values()) for deed in frenzies} == {
        "berserk_frenzy": (0, 0, -1),
        "fox_frenzy": (-1, 0, -1),
        "deserted_pack_in_frenzy": (0, -1, -2),
        "hurt_garou_in_frenzy": (0, 0, -3),
        "thrall": (0, 0, -4),
        "atrocity_in_thrall": (0, -3, -1),
    }


def test_a_loss_stops_at_nothing():
    play = Play(honor=5, wisdom=1)
    play.do(awarding("deserted_pack_in_frenzy"))
    assert boxes(play) == [0, 4, 0]


@pytest.mark.parametrize("rank", [0, 1])
def test_satire_takes_a_rank_and_every_box_but_no_dot(rank):
    play = Play(rank=rank, glory=7, wisdom=12, permanent_glory=2)
    play.do(awarding("satirised"))
    assert (play.sheet.rank, boxes(play), play.sheet.permanent_glory) == (0, [0, 0, 0], 2)
    assert refusal(play, awarding("satirised")) == "nothing_left_to_lose"
