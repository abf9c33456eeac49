import pytest

from garou_desktop.content.lists import archetype_named, archetypes
from garou_desktop.core.messages import named
from garou_desktop.rules.play.nature import LoseToNature, RegainFromNature
from tests.play import Play
from tests.rules.having import refusal


def noted_natures(play):
    events = play.journal.entries[-1].events
    return [event.text.args["nature"] for event in events if hasattr(event, "text")]


def test_every_archetype_is_found_however_its_name_is_typed():
    assert len(archetypes()) == 34
    assert all(archetype_named(f" {each.name.upper()}") is each for each in archetypes().values())
    assert archetype_named("thrill seeker").id == "thrill_seeker"
    assert archetype_named("") is None


@pytest.mark.parametrize(
    ("nature", "logged"), [("alpha", named("archetype", "alpha", "Alpha")), ("Hermit ", "Hermit")]
)
def test_a_nature_gives_a_point_until_willpower_is_full(nature, logged):
    play = Play(nature=nature, permanent_willpower=4, willpower=3)
    play.do(RegainFromNature())
    assert (play.status.willpower, noted_natures(play)) == (4, [logged])
    assert refusal(play, RegainFromNature()) == "willpower_full"


@pytest.mark.parametrize("nature", ["", "  "])
def test_a_demeanor_alone_gives_nothing(nature):
    assert refusal(Play(nature=nature, demeanor="Alpha", willpower=0), RegainFromNature()) == "no_nature"


def test_only_a_nature_that_can_be_denied_takes_a_point():
    play = Play(nature="Celebrant", willpower=1)
    play.do(LoseToNature())
    assert (play.status.willpower, refusal(play, LoseToNature())) == (0, "none_left")
    for nature in ("Alpha", "Hermit", ""):
        assert refusal(Play(nature=nature), LoseToNature()) == "nature_takes_nothing"
