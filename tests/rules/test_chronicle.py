from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import Track
from garou_desktop.rules.chronicle.played import played_in
from garou_desktop.rules.chronicle.writing import (
    CloseEvening,
    RemoveEvening,
    WriteEvening,
    WritePerson,
    deeds_of,
    experience_of,
    open_evening,
)
from garou_desktop.rules.growth.advancement import StrikeLedgerRow, totals
from garou_desktop.rules.growth.renown import AwardRenown, Disgrace
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.performing import perform, why_not
from garou_desktop.rules.sheet.possessions import AddItem
from tests.play import NOW, Play

DAY = NOW.date()


def test_a_deed_leaves_a_row_with_what_it_really_gave():
    play = Play()
    play.do(AddItem(Item(Kind.TOTEM, "Cuckoo", modifiers=(Modifier(Change.DICE, "honor_award", -2),))))
    play.do(AwardRenown(1, 3, -1, " Kept the oath "))
    play.do(Disgrace("Mocked"))
    assert list(play.sheet.deeds.values()) == [
        DeedRow(DAY, "Kept the oath", 1, 1, -1),
        DeedRow(DAY, "Mocked", -1, -1, 0, rank_lost=True),
    ]


def test_each_deed_belongs_to_the_evening_that_closed_next():
    play = Play()
    for key, deed in (("1", "First"), ("2", "Second")):
        assert open_evening(play.sheet) == key
        play.do(AwardRenown(1, deed=deed))
        play.do(CloseEvening(key, DAY))
    taken = [deeds_of(play.sheet, key, each).values() for key, each in play.sheet.evenings.items()]
    assert [[row.text for row in rows] for rows in taken] == [["First"], ["Second"]]
    assert play.sheet.ledger == {}


def test_an_evenings_xp_is_whatever_the_ledger_says():
    play = Play()
    play.do(CloseEvening("1", DAY, 4))
    assert experience_of(play.sheet, "1") == 4
    play.do(StrikeLedgerRow("1"))
    assert experience_of(play.sheet, "1") == 0


def test_a_removed_evening_leaves_its_xp_and_the_next_does_not_inherit_it():
    play = Play()
    play.do(CloseEvening("1", DAY, 4))
    play.do(RemoveEvening("1"))
    play.do(CloseEvening(open_evening(play.sheet), DAY, 1))
    assert (totals(play.sheet).left, experience_of(play.sheet, "1")) == (5, 1)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (CloseEvening("1", DAY, 1), "evening_already_closed"),
        (CloseEvening("2", DAY, 1000), "out_of_range"),
        (CloseEvening("2", DAY, 1, AwardRenown(deed="No amount")), "award_needs_an_amount"),
        (WriteEvening("2", Evening(DAY, notes="\ud83d")), "broken_character"),
        (WritePerson("1", Person(DAY, "\ud83d")), "broken_character"),
        (RemoveEvening("2"), "not_in_the_chronicle"),
    ],
)
def test_what_is_refused(action, reason):
    play = Play()
    play.do(CloseEvening("1", DAY))
    assert why_not(play.actor, action).id == reason


def test_the_dead_have_their_last_evening_closed():
    play = Play(dead=True)
    play.do(WriteEvening("1", Evening(DAY, notes="She held the gate.")))
    play.do(CloseEvening("1", DAY, 0, AwardRenown(5)))
    assert (play.sheet.evenings["1"].closed, play.status.glory) == (True, 5)


def played_at(*hours):
    """A change of Rage at each of these hours after eight on the evening of `DAY`."""
    journal = Play().journal
    for rage, hour in enumerate(hours):
        time = NOW + timedelta(hours=hour)
        journal.append(perform(journal.state, Set(Track.RAGE, rage), GivenDice(), time))
    return journal


@pytest.mark.parametrize(
    ("day", "entries"),
    [(DAY, [1, 2]), (DAY - timedelta(7), [0]), (date(1994, 3, 9), [3]), (DAY + timedelta(30), [3])],
    ids=["past midnight", "a week before", "a date in the story", "closed late"],
)
def test_an_evening_has_the_play_of_its_date_or_else_the_latest(day, entries):
    journal = played_at(-7 * 24, 0, 5, 7 * 24)
    assert list(played_in(journal, journal.cursor, "1", Evening(day))) == entries


def test_an_evening_imported_without_its_history_has_no_play():
    play = Play()
    play.do(CloseEvening("1", DAY))
    play.journal = Journal(play.journal.state)
    play.do(Set(Track.RAGE, 9))
    evening = play.sheet.evenings["1"]
    assert not played_in(play.journal, 1, "1", evening)
    assert played_in(play.journal, 1, "2", replace(evening, closed=False)) == range(1)


def test_an_evening_closed_days_later_with_no_notes_still_takes_its_deeds():
    play = Play()
    play.do(AwardRenown(1, deed="Stood watch"))
    play.do(CloseEvening("1", DAY + timedelta(days=2), 0))
    assert (play.sheet.evenings["1"].day, [row.evening for row in play.sheet.deeds.values()]) == (DAY, ["1"])
