import json

import pytest

from garou_desktop.content.deeds import deeds
from garou_desktop.core.chronicle import Evening, Person
from garou_desktop.exchange import importing, plain_text
from garou_desktop.exchange.summary import summarise
from garou_desktop.rules.chronicle.writing import CloseEvening, WriteEvening, WritePerson
from garou_desktop.rules.growth.renown import award_for, mildest
from garou_desktop.text.chronicle import search
from tests.play import NOW, Play

DAY, DEED = NOW.date(), deeds()["broke_litany"]


@pytest.fixture
def play():
    play = Play()
    play.do(WriteEvening("1", Evening(DAY, "The mill", "We waited. " * 30 + "Then Þóra (a Theurge)\nsang.")))
    play.do(WritePerson("1", Person(DAY, "Marrow", "Owes us.")))
    play.do(CloseEvening("1", DAY, 3, award_for(DEED, mildest(DEED))))
    return play


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("þÓra MILL", ["The mill"]),
        ("(a", ["The mill"]),
        ("litany honor", [DEED.label]),
        ("2026-01", ["Marrow", "The mill", DEED.label]),
        ("marrow mill", []),
        ("  ", []),
    ],
)
def test_a_search_finds_what_holds_every_word(play, typed, titles):
    assert [each.title for each in search(play.sheet, typed)] == titles


def test_a_word_deep_in_the_notes_is_shown_where_it_stands(play):
    (found,) = search(play.sheet, "sang")
    assert found.text == "…Then Þóra (a Theurge) sang."


def test_the_text_export_has_the_chronicle_and_so_has_a_copy_made_from_json(play):
    text = plain_text.character(play.journal.state)
    deed = f"{DEED.label} (−5 Honor, −2 Wisdom)"
    assert "EVENINGS\n2026-01-01  The mill\nWe waited." in text
    assert f"sang.\n3 XP; {deed}\n\nPEOPLE MET\nMarrow (met 2026-01-01): Owes us.\n" in text
    assert text.endswith(f"DEEDS OF RENOWN\n2026-01-01  {deed}\n")
    (copy,), report = importing.decode(json.dumps(summarise(play.journal.state)).encode())
    assert (plain_text.character(copy.state), report.left_out) == (text, [])
