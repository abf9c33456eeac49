import json

import pytest
from msgspec.structs import replace

from garou_desktop.core import limits
from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.rules.chronicle.writing import CloseEvening, WriteEvening, WritePerson
from garou_desktop.rules.growth.renown import AwardRenown
from garou_desktop.rules.play.performing import perform
from garou_desktop.storage.bounds import OutOfBounds
from garou_desktop.storage.codec import Codec, Unreadable, admit
from tests.play import NOW, given

DAY, LONG = NOW.date(), "A long night by the river. " * 2000


def test_long_notes_grow_the_file_only_by_what_was_typed():
    evening, person = Evening(DAY, notes=LONG), Person(DAY, notes=LONG)
    journal = Journal(given(evenings={"1": evening}, people={"1": person}))
    before = len(Codec().encode(journal))
    evening, person = replace(evening, notes=f"{LONG}Dawn."), replace(person, notes=f"Kin. {LONG}")
    for action in (
        WriteEvening("1", evening),
        WriteEvening("1", replace(evening, title="The river")),
        WritePerson("1", replace(person, name="Marrow")),
        CloseEvening("1", DAY, 2),
    ):
        journal.record(perform(journal.state, action, GivenDice(), NOW))
    saved = Codec().encode(journal)
    sheet = Codec().decode(saved).state.hero.sheet
    assert len(saved) - before < 1500
    assert (sheet.evenings["1"].notes, sheet.people["1"].notes) == (evening.notes, person.notes)


@pytest.mark.parametrize(
    ("field", "record", "most", "action"),
    [
        ("evenings", Evening(DAY), limits.MAX_EVENINGS, WriteEvening("new", Evening(DAY))),
        ("people", Person(DAY), limits.MAX_PEOPLE, WritePerson("new", Person(DAY))),
        ("deeds", DeedRow(DAY, ""), limits.MAX_DEEDS, AwardRenown(1)),
    ],
)
def test_one_more_than_the_limit_is_refused_by_name(field, record, most, action):
    journal = Journal(given(**{field: {str(number): record for number in range(most)}}))
    with pytest.raises(OutOfBounds, match=f"limit of {most:,} {field}"):
        admit(journal, perform(journal.state, action, GivenDice(), NOW))


@pytest.mark.parametrize(
    "event",
    [
        {"is": "evening", "id": "1", "values": {"title": "No day"}},
        {"is": "person", "id": "1", "values": {"day": "2026-02-30"}},
        {"is": "retyped", "of": "evening", "id": "1", "splices": []},
    ],
)
def test_a_damaged_line_of_the_chronicle_is_named(event):
    document = json.loads(Codec().encode(Journal(State())))
    document["entries"] = [{"time": NOW.isoformat(), "label": "", "events": [event]}]
    with pytest.raises(Unreadable, match="entry 1"):
        Codec().decode(json.dumps(document).encode())
