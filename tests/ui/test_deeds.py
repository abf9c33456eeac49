from PySide6.QtTest import QTest

from garou_desktop.content.deeds import DeedGroup, deeds
from garou_desktop.core.messages import named
from garou_desktop.core.terms import Renown
from garou_desktop.text.chronicle import Section
from garou_desktop.text.deeds import remarks
from tests.ui.chronicle import section
from tests.ui.clicks import Key, click, keys, press, sheet, status, type_in


def award_form(window):
    return section(window, Section.RENOWN).award


def amounts(form):
    return [spin.value() for spin in form.amounts.values()]


def logged(window):
    return window.session.journal.entries[-1].label.args["deed"]


def test_a_typed_deed_starts_at_its_mildest_and_is_logged_by_id(window_for):
    window, deed = window_for(honor=9, wisdom=9), deeds()["broke_litany"]
    form = award_form(window)
    type_in(form.field, "litany", then=None)
    for key in (Key.Key_Down, Key.Key_Return):
        QTest.keyClick(form.field.suggestions.list, key)
    assert (form.field.text(), amounts(form), status(window).honor) == (deed.label, [0, -5, -2], 9)
    assert (form.remarks.isVisible(), form.remarks.text()) == (True, remarks(deed))
    type_in(form.amounts[Renown.HONOR], "-7")
    press(form, "Award Renown")
    assert (status(window).honor, status(window).wisdom) == (2, 7)
    assert logged(window) == named("deed", deed.id, deed.label)
    (row,) = sheet(window).deeds.values()
    assert (row.text, row.honor, row.wisdom) == (logged(window), -7, -2)
    assert (form.field.text(), amounts(form), form.remarks.isVisible()) == ("", [0, 0, 0], False)


def test_a_clicked_deed_that_is_reworded_keeps_its_amounts(window_for):
    window = window_for()
    form = award_form(window)
    type_in(form.field, "nexus", then=None)
    found = form.field.suggestions.list
    click(found.viewport(), found.visualRect(found.model().index(0, 0)).center())
    type_in(form.field, "Slew the thing in the mine", then=Key.Key_Return)
    assert (status(window).glory, logged(window)) == (7, "Slew the thing in the mine")


def test_escape_keeps_own_words_that_match_a_deed(window_for):
    window = window_for()
    form = award_form(window)
    type_in(form.amounts[Renown.HONOR], "1")
    type_in(form.field, "Stood guard", then=None)
    QTest.keyClick(form.field.suggestions.list, Key.Key_Escape)
    QTest.keyClick(form.field, Key.Key_Return)
    assert (status(window).honor, logged(window)) == (1, "Stood guard")


def test_a_disgrace_is_browsed_for_awarded_and_undone(window_for):
    window = window_for(rank=2, glory=4)
    form = award_form(window)
    press(form, "Browse deeds", DeedGroup.RITES, deeds()["satirised"].label)
    assert not form.amounts[Renown.GLORY].isEnabled()
    keys(window, "Return")
    assert (sheet(window).rank, status(window).glory, form.amounts[Renown.GLORY].isEnabled()) == (1, 0, True)
    keys(window, "Ctrl+Z")
    assert (sheet(window).rank, status(window).glory) == (2, 4)


def test_the_deeds_are_not_read_until_one_is_looked_for(window_for):
    deeds.cache_clear()
    form = award_form(window_for())
    assert deeds.cache_info().currsize == 0
    type_in(form.field, "Nothing listed", then=None)
    assert deeds.cache_info().currsize == 1
