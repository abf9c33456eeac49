"""What the sheet shows of specialties, high ratings, the totem and silver."""

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.terms import Group, Track
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.sheet.editing import SetSpecialty
from garou_desktop.rules.sheet.possessions import AddItem, EditItem
from garou_desktop.ui.sheet import view
from tests.rules.having import named
from tests.ui.clicks import (
    LEFT,
    RIGHT,
    Key,
    activate,
    choose,
    click,
    keys,
    open_menu,
    page,
    sheet,
    trait_row,
    type_in,
)


@pytest.fixture
def painted(monkeypatch):
    """The texts that the rows of a widget draw."""

    def paint(widget):
        texts, write = [], view.write
        with monkeypatch.context() as patch:
            patch.setattr(
                view, "write", lambda p, r, text, *rest: texts.append(text) or write(p, r, text, *rest)
            )
            widget.grab()
        return texts

    return paint


def right_click_strength(window):
    physical = window.play_area.sheet.views[Group.PHYSICAL]
    point = physical.visualRect(physical.model().index(0, 0)).center()
    click(physical.viewport(), point, RIGHT)
    physical.customContextMenuRequested.emit(point)  # the system sends this, and QTest doesn't
    return physical


def click_item(text):
    """Runs no event loop, in which an editor would lose the focus that no window manager hands back."""
    popup = open_menu()
    (item,) = [each for each in popup.actions() if each.text() == text]
    QTest.mouseClick(popup, LEFT, pos=popup.actionGeometry(item).center())


def test_several_specialties_are_added_and_removed_one_by_one(window_for, qtbot):
    window = window_for(several_specialties=True)
    for specialty in ("Grip", "Lifting & hauling"):
        physical = right_click_strength(window)
        click_item("Add a specialty")
        editor = physical.indexWidget(physical.currentIndex())
        qtbot.keyClicks(editor, specialty)
        qtbot.keyClick(editor, Key.Key_Return)
        activate(window)
        qtbot.waitUntil(lambda last=specialty: last in trait_row(window, "strength").specialties)
    assert sheet(window).traits["strength"].specialty == "Grip, Lifting & hauling"
    right_click_strength(window)
    choose("Remove Grip")
    assert trait_row(window, "strength").specialties == ("Lifting & hauling",)


def test_specialties_that_have_no_room_are_counted(window_for, painted):
    window = window_for(several_specialties=True)
    window.session.dispatch(
        SetSpecialty("strength", "Grip,, Lifting and hauling of heavy things ,Grip, Doors")
    )
    assert {"Grip", "+2"} <= set(painted(window.play_area.sheet.views[Group.PHYSICAL]))


@pytest.mark.parametrize(
    ("values", "numbers"),
    [
        ({"strength": 12}, {"12"}),
        ({"strength": 8, "form": "crinos"}, {"12"}),
        ({"strength": 12, "form": "crinos"}, {"12", "16"}),
    ],
)
def test_a_trait_above_ten_shows_its_number(window_for, painted, values, numbers):
    assert numbers <= set(painted(window_for(**values).play_area.sheet.views[Group.PHYSICAL]))


def test_a_track_above_ten_shows_its_number(window_for, painted):
    assert "13" in painted(window_for(permanent_gnosis=13).play_area.vitals.tracks[Track.GNOSIS])


def test_a_totem_among_the_advantages_is_the_totem(window_for, holding):
    stag = catalogue.find(Kind.TOTEM, "Stag")
    added = window_for()
    added.session.dispatch(AddItem(stag))
    for window in (added, holding(stag)):  # the second is a file whose Totem field was left blank
        field = page(window, "Character").details["totem"]
        assert (field.text(), field.isReadOnly()) == ("Stag", True)


@pytest.mark.parametrize("listed", [(), (Item(Kind.TOTEM, "Stag"),)])
def test_a_totem_that_was_typed_is_kept(holding, listed):
    field = page(holding(*listed, totem="Old Antlers"), "Character").details["totem"]
    assert (field.text(), field.isReadOnly()) == ("Old Antlers", False)


def test_silver_carried_counts_a_klaive(holding):
    klaive = named("Klaive")
    window = holding(klaive)
    silver = page(window, "Character").silver
    assert silver.value() == 1
    silver.setFocus()
    keys(window, "Down")
    assert silver.value() == 1
    type_in(silver, "3")
    assert (silver.value(), trait_pool(window.session.actor, ["gnosis"]).dice) == (3, 0)
    window.session.dispatch(EditItem("1", replace(klaive, active=False)))
    assert silver.value() == 2
