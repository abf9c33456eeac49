from datetime import date

import pytest
from PySide6.QtTest import QTest

from garou_desktop.core.chronicle import Evening, Person
from garou_desktop.core.terms import Renown
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.chronicle.writing import CloseEvening, WriteEvening, WritePerson
from garou_desktop.rules.growth.advancement import totals
from garou_desktop.rules.growth.renown import AwardRenown
from garou_desktop.text.chronicle import Section
from garou_desktop.ui.growth.table import POINTS, TEXT
from garou_desktop.ui.kit.preferences import Preferences
from tests.ui import clicks
from tests.ui.chronicle import section
from tests.ui.clicks import Key, bar_text, click, keys, press, sheet, status, type_in

DAY = date(2024, 3, 9)


def evenings(window):
    return section(window, Section.EVENINGS)


def click_row(listing, number):
    click(listing.viewport(), listing.visualRect(listing.model().index(number, 0)).center())


def rage_drawn(qtbot, graph):
    qtbot.waitUntil(lambda: graph.plot is not None, timeout=30_000)
    assert graph.isVisible()
    return [step.rage for step in graph.plot.history.steps]


def test_notes_are_typed_while_a_question_is_open_and_are_there_next_time(window_for, start_app):
    window = window_for(*[9] * 5)
    window.session.dispatch(RageRoll())
    type_in(evenings(window).notes, "<b>Hale</b> had silver", then=None)
    assert window.session.state.table.question
    keys(window, "Ctrl+Q")
    again = start_app()
    assert again.session.state.table.question
    assert evenings(again).notes.toPlainText() == "<b>Hale</b> had silver"


def test_an_evening_closes_in_one_step_with_its_xp_and_the_deed_left_in_the_form(window_for):
    window = window_for()
    page = evenings(window)
    type_in(page.title, "The quarry")
    press(page, "Close the evening…")
    type_in(page.awards.award.amounts[Renown.HONOR], "2")
    press(page, "Award Renown")
    type_in(page.awards.points, "4")
    type_in(page.awards.award.amounts[Renown.GLORY], "1")
    assert len(page.awards.deeds.passages) == 1
    press(page, "Close the evening")
    (row,) = sheet(window).ledger.values()
    assert (row.text, row.points, status(window).glory, status(window).honor) == ("The quarry", 4, 1, 2)
    assert [deed.evening for deed in sheet(window).deeds.values()] == ["1", "1"]
    assert (page.awards.isVisible(), page.outcome.isVisible(), len(page.list.passages)) == (False, True, 2)
    keys(window, "Ctrl+Z")
    assert (totals(sheet(window)).left, status(window).glory, status(window).honor) == (0, 0, 2)
    assert (sheet(window).evenings["1"].closed, page.begin_closing.isVisible()) == (False, True)


def test_each_evening_has_the_graph_of_its_own_play(window_for, qtbot):
    window = window_for()
    page = clicks.page(window, "Chronicle")
    for boxes, drawn in (((7, 8), [5, 7, 8]), ((2,), [8, 2])):
        for box in boxes:
            clicks.track_box(window, "rage", box)
        page.close_evening()
        assert rage_drawn(qtbot, page.evenings.graph) == drawn
        press(page, "Close the evening")
    click_row(page.evenings.list, 2)
    assert rage_drawn(qtbot, page.evenings.graph) == [5, 7, 8]
    click_row(page.evenings.list, 0)
    assert not page.evenings.graph.isVisible()


def test_not_yet_goes_back_to_the_notes_and_changes_nothing(window_for):
    window = window_for()
    page = evenings(window)
    press(page, "Close the evening…")
    press(page, "Not yet")
    assert (window.focusWidget(), window.session.journal.entries) == (page.notes, [])


def test_what_was_just_typed_stays_with_its_own_evening_and_is_undone_alone(window_for):
    window = window_for()
    window.session.dispatch(CloseEvening("1", DAY))
    page = evenings(window)
    type_in(page.notes, "Tonight", then=None)
    click_row(page.list, 1)
    assert (page.notes.toPlainText(), page.day.text()) == ("", "2024-03-09")
    type_in(page.notes, "Last spring", then=None)
    click_row(page.list, 0)
    assert [each.notes for each in sheet(window).evenings.values()] == ["Last spring", "Tonight"]
    keys(window, "Ctrl+Z")
    assert [each.notes for each in sheet(window).evenings.values()] == ["", "Tonight"]


@pytest.mark.parametrize("wrong", ["3/9/2024", "2024-02-30", ""])
def test_a_date_is_corrected_and_a_doubtful_one_is_refused(window_for, wrong):
    window = window_for()
    page = evenings(window)
    type_in(page.day, "2024/3/9")
    type_in(page.day, wrong, Key.Key_Return)
    assert "year, month and day" in bar_text(window)
    assert (sheet(window).evenings["1"].day, page.day.text()) == (DAY, "2024-03-09")


def test_a_date_that_is_still_being_typed_is_taken_by_the_closing(window_for):
    window = window_for()
    page = evenings(window)
    press(page, "Close the evening…")
    type_in(page.day, "2024-03-09", then=None)
    press(page, "Close the evening")
    assert sheet(window).evenings == {"1": Evening(DAY, closed=True)}


def test_a_removed_evening_comes_back_with_undo(window_for):
    window = window_for()
    page = evenings(window)
    type_in(page.notes, "Too soon", then=None)
    keys(window, "Tab")
    press(page, "Remove")
    assert (sheet(window).evenings, page.notes.toPlainText()) == ({}, "")
    keys(window, "Ctrl+Z")
    assert page.notes.toPlainText() == "Too soon"


def test_people_are_added_listed_by_name_and_removed(window_for, qtmodeltester):
    window = window_for()
    people = section(window, Section.PEOPLE)
    type_in(people.name, "Marrow")
    type_in(people.notes, "Owes us", then=None)
    press(people, "Add someone")
    type_in(window.focusWidget(), "Hale")
    type_in(people.day, "2024-03-09")
    assert [each.title for each in people.list.passages] == ["Hale", "Marrow"]
    assert sheet(window).people["2"] == Person(DAY, "Hale")
    qtmodeltester.check(people.list.model())
    press(people, "Remove")
    assert (list(sheet(window).people), people.notes.toPlainText()) == (["1"], "Owes us")


def test_a_row_of_the_ledger_of_deeds_is_corrected_and_struck_out(window_for, qtmodeltester):
    window = window_for()
    window.session.dispatch(AwardRenown(2, deed="Held the bridge"))
    page = section(window, Section.RENOWN)
    for column, text in ((TEXT, "Held the ford"), (POINTS + 1, "-1")):
        click(page.ledger.viewport(), page.ledger.visualRect(page.ledger.rows.index(0, column)).center())
        keys(window, "F2")
        type_in(window.focusWidget(), text, Key.Key_Return)
    (row,) = sheet(window).deeds.values()
    assert (row.text, row.glory, row.honor) == ("Held the ford", 2, -1)
    qtmodeltester.check(page.ledger.rows)
    press(page, "Strike out")
    assert (sheet(window).deeds, status(window).glory) == ({}, 2)


@pytest.fixture
def searched(window_for):
    window = window_for(history="Raised by Marrow.")
    window.session.dispatch(WriteEvening("1", Evening(DAY, "The mill", "We found old Marrow at the weir.")))
    window.session.dispatch(WritePerson("1", Person(DAY, "Hale")))
    window.session.dispatch(WritePerson("2", Person(DAY, "Marrow")))
    window.session.dispatch(AwardRenown(1, deed="Saved Marrow"))
    page = clicks.page(window, "Chronicle")
    type_in(page.search, "marrow", then=None)
    return page


def test_one_search_finds_across_the_sections_and_a_click_goes_there(searched):
    page, window = searched, searched.window()
    assert [each.section for each in page.found.passages] == [
        Section.PEOPLE, Section.EVENINGS, Section.RENOWN, Section.STORY,
    ]  # fmt: skip
    click_row(page.found, 0)
    assert (page.sections[Section.PEOPLE].name.text(), page.found.isVisible()) == ("Marrow", False)
    type_in(page.search, "marrow", then=None)
    click_row(page.found, 2)
    assert window.focusWidget().chosen == "1"
    type_in(page.search, "marrow", then=None)
    click_row(page.found, 3)
    assert window.focusWidget() is page.sections[Section.STORY].history


def test_the_search_works_by_keys_alone(searched):
    page, window = searched, searched.window()
    keys(window, "Down", "Return")
    assert (window.focusWidget(), page.evenings.notes.textCursor().selectedText()) == (
        page.evenings.notes,
        "Marrow",
    )
    type_in(page.search, "nobody", then=Key.Key_Return)
    assert (page.found.isVisible(), page.found.passages) == (True, ())
    QTest.keyClick(page.search, Key.Key_Escape)
    assert (page.search.text(), page.evenings.isVisible()) == ("", True)


def test_a_remembered_story_page_opens_the_chronicle(start_app):
    Preferences().set("page", "story")
    pages = start_app().play_area.pages
    assert pages.page(pages.current).evenings.isVisible()


def test_every_section_and_the_closing_page_fit_the_smallest_page(window_for):
    window = window_for()
    clicks.track_box(window, "rage", 7)
    page, sizes = clicks.page(window, "Chronicle"), []
    for show in (*(button.click for button in page.buttons.values()), page.close_evening):
        show()
        QTest.qWait(1)
        sizes.append(page.minimumSizeHint())
    assert [size for size in sizes if size.width() > 660 or size.height() > 335] == []
