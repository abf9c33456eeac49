import pytest

from garou_desktop.core.sheet import TribalTrait
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.sheet.editing import SetSpecialty, Write
from tests.play import Play

EDITS = {
    "name": lambda text: Write("name", text),
    "notes": lambda text: Write("notes", text),
    "tribe": lambda text: Write("tribe", text),
    "triggers": lambda text: Write("personal_triggers", ("fire", text)),
    "tribal trait": lambda text: Write("tribal_trait", TribalTrait(text=text)),
    "specialty": lambda text: SetSpecialty("brawl", text),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_lone_surrogate_is_refused_and_a_whole_emoji_is_not(edit):
    play = Play()
    with pytest.raises(Refused) as raised:
        play.do(edit("Wolf \ud83d"))
    assert raised.value.reason.id == "broken_character"
    play.do(edit("Wolf 🐺"))
    assert "Wolf 🐺" in repr(play.sheet)
