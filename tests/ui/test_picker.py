"""The picker, worked with the mouse and keyboard."""

from PySide6.QtWidgets import QLabel

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.terms import (
    Auspice,
)
from garou_desktop.rules.growth.advancement import AwardExperience, totals
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role
from tests.ui import audit, clicks
from tests.ui.clicks import Key, keys, page, press, sheet, type_in
from tests.ui.test_items import AWKWARD, dialog, edit, only_item

OWN_GIFT = """
[[entry]]
id = "moth_song"
name = "Moth Song"
level = 1
sources = ["theurge", "Bone Gnawers"]
"""


def test_gifts_of_ones_own_come_first_and_one_is_bought(window_for):
    window = window_for(breed="lupus", auspice="theurge")
    listing = page(window, "Gifts").lists[Kind.GIFT]
    press(listing, "Add")
    assert not clicks.button(dialog(window), "Buy for 3 XP").isEnabled()
    press(dialog(window), "Cancel")
    window.session.dispatch(AwardExperience(5))
    press(listing, "Add")
    press(dialog(window), "Buy for 3 XP")
    assert only_item(window).level == 1
    assert {"lupus", "theurge"} & set(only_item(window).sources)
    assert totals(sheet(window)).spent == 3


def write_own_gifts(home, text):
    path = home / "catalogue" / "gift.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def warnings_in(picker):
    labels = (label for label in picker.findChildren(QLabel) if label.isVisible())
    return [label.text() for label in labels if label.property("role") == "warning" and label.text()]


def test_a_mistake_in_the_players_catalogue_is_named_in_the_picker_until_it_is_mended(window_for, home):
    window = window_for()
    listing = page(window, "Gifts").lists[Kind.GIFT]
    path = write_own_gifts(home, OWN_GIFT.replace("level", "levle"))
    press(listing, "Add")
    picker = dialog(window)
    (warning,) = [text for text in warnings_in(picker) if str(path) in text]
    assert "moth_song" in warning and '"levle"' in warning
    assert [*audit.look(picker), *audit.out_of_reach(picker)] == []
    assert {item.entry for item in picker.model.entries[:-1]} == set(catalogue.bundled(Kind.GIFT))
    press(picker, "Cancel")
    write_own_gifts(home, OWN_GIFT)
    press(listing, "Add")
    assert not [text for text in warnings_in(dialog(window)) if str(path) in text]


def test_an_entry_of_the_players_catalogue_is_found_and_added(window_for, home):
    window = window_for()
    write_own_gifts(home, OWN_GIFT)
    listing = page(window, "Gifts").lists[Kind.GIFT]
    press(listing, "Add")
    picker = dialog(window)
    type_in(picker.search, "moth song", then=None)
    assert f"{words(Auspice.THEURGE)}, Bone Gnawers" in picker.facts.text()
    keys(picker, "Return")
    sources = ("theurge", "bone_gnawers")
    assert only_item(window) == Item(Kind.GIFT, "Moth Song", 1, sources=sources, entry="moth_song")
    press(listing, "Add")
    picker = dialog(window)
    type_in(picker.search, "moth song", then=None)
    assert picker.model.index(0).data(Role.AccessibleDescriptionRole) == "On the sheet"


def test_a_flaw_of_ones_own_needs_only_a_name_which_stays_text(window_for):
    window = window_for()
    listing = page(window, "Advantages").lists[Kind.FLAW]
    press(listing, "Add")
    picker = dialog(window)
    press(picker, "Add your own")
    type_in(picker.name, AWKWARD)
    type_in(picker.level, "3", Key.Key_Return)
    assert only_item(window) == Item(Kind.FLAW, AWKWARD, 3)
    assert listing.model.index(0, 0).data() == AWKWARD
    assert "&lt;b&gt;&amp;amp;" in listing.model.index(0, 0).data(Role.ToolTipRole)
    editor = edit(window, listing)
    assert editor.name.text() == AWKWARD
    assert {label.textFormat().name for label in editor.findChildren(QLabel)} == {"PlainText"}


def test_a_weapon_of_ones_own_opens_on_its_numbers(window_for):
    window = window_for()
    press(page(window, "Gear").lists[Kind.WEAPON], "Add")
    type_in(dialog(window).search, "Grandfather's oar", Key.Key_Return)
    type_in(dialog(window).weapon.damage, "3", Key.Key_Return)
    assert (only_item(window).name, only_item(window).weapon.damage) == ("Grandfather's oar", 3)
