import pytest

from garou_desktop.core.entry_kinds import is_answer, is_edit
from garou_desktop.core.events import Entry, ItemSet, Note, StatusSet
from garou_desktop.core.terms import Moon, Track
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.growth.advancement import AwardExperience, BuyDot
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.turns import SetMoon
from garou_desktop.rules.sheet.editing import Write
from tests.play import NOW, Play


def test_writing_and_buying_are_edits_and_pencil_marks_are_play():
    play = Play()
    actions = (
        Write("name", "Runa"),
        AwardExperience(20),
        BuyDot("wits"),
        Set(Track.RAGE, 2),
        SetMoon(Moon.NEW),
    )
    assert [is_edit(play.do(action)) for action in actions] == [True, True, True, False, False]


@pytest.mark.parametrize("result", [Note("It burns."), StatusSet({"lethal": 0})])
def test_using_an_item_up_is_play(result):
    assert is_edit(Entry(NOW, "", (ItemSet("1", None),)))
    assert not is_edit(Entry(NOW, "", (ItemSet("1", None), result)))


def test_only_closing_a_question_is_an_answer():
    play = Play()
    asked = play.do(RageRoll(), 8, 8, 8, 8, 2)
    assert (is_answer(asked), is_answer(play.answer("yes"))) == (False, True)
