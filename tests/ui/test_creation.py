from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from garou_desktop.rules.creation import new_character
from garou_desktop.ui.sheet.view import SheetView
from tests.ui import clicks
from tests.ui.clicks import click, keys, press, sheet, status, type_in


def named(window, name):
    step = window.table.creation.step
    return next(each for each in step.findChildren(QWidget) if each.accessibleName() == name)


def dot(window, id, number):
    for view in window.table.creation.step.findChildren(SheetView):
        for place, row in enumerate(view.model().rows):
            if getattr(row, "id", None) == id:
                cells = view.itemDelegate().dot_cells(
                    QRectF(view.visualRect(view.model().index(place, 0))), row
                )
                return click(view.viewport(), cells[number - 1].center().toPoint())
    raise AssertionError(f"no row {id}")


def test_a_lupus_theurge_with_a_flaw(window_for):
    window = window_for(state=new_character())
    page = window.table.creation
    type_in(named(window, "Name"), "Ash", then=None)
    click(named(window, "Lupus"))
    click(named(window, "Theurge"))
    press(page, "Next")
    click(named(window, "Bone Gnawers"))
    press(page, "Next")
    dot(window, "wits", 4)
    assert page.tally.left["Mental"].text() == "4 of 7"
    clicks.select(named(window, "Priority of Mental"), "Third priority: 3 dots")
    assert page.tally.left["Mental"].text() == "0 of 3"
    press(page, "Next")
    dot(window, "drive", 1)
    assert "A lupus grew up without Drive" in page.tally.remarks.text()
    press(page, "Next")
    dot(window, "Ancestors", 2)
    assert "Storyteller's leave" in page.tally.warnings.text()
    press(page, "Next")
    click(named(window, "Spirit Speech"))
    assert page.tally.left["Gifts"].text() == "2 of 3"
    press(page, "Next")
    type_in(named(window, "Name of a Flaw"), "Nightmares")
    press(page, "Add Flaw")
    dot(window, "willpower", 6)
    assert page.tally.left["Freebies"].text() == "12 of 16"
    press(page, "Next")
    press(page, "Start playing")
    assert window.table.creation is None
    assert window.table.sheet.isVisible()
    assert (sheet(window).name, status(window).form, status(window).willpower) == ("Ash", "lupus", 6)
    assert [item.name for item in sheet(window).items.values()] == [
        "Ancestors",
        "Spirit Speech",
        "Nightmares",
    ]
    keys(window, "Ctrl+Z")
    assert window.table.creation.isVisible()


def test_a_surprise_resumes_after_a_restart_and_can_be_undone(window_for, start_app):
    window = window_for(state=new_character())
    keys(window, "Ctrl+G")
    assert not window.session.journal.entries
    press(window.table.creation, "Surprise me")
    window.close()
    window = start_app(window.document.path)
    assert window.table.creation.step.to_do.text() == "Nothing."
    keys(window, "Ctrl+Z")
    assert sheet(window) == new_character().hero.sheet
