"""Saving to a pack, and adding one, from the window."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from garou_desktop.content import catalogue, own_packs
from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.character import item_uses
from tests.content.test_own_packs import BAD_GIFT, OURS, pack
from tests.content.test_packs import write
from tests.ui import clicks
from tests.ui.clicks import Key, choose, keys, page, press, type_in
from tests.ui.test_items import click_on, dialog, only_item
from tests.ui.test_picker import picking


def saving(window, title="Gifts", kind=Kind.GIFT):
    click_on(page(window, title).lists[kind], 0, "title")
    menu_key = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(window.focusWidget(), menu_key)
    choose("Save to a pack…")
    return dialog(window)


def save(window, *place):
    saver = saving(window, *place)
    type_in(saver.pack.lineEdit(), "Our table", Key.Key_Return)
    press(saver, "Done")
    clicks.activate(window)


def test_an_own_gift_is_saved_becomes_a_copy_and_is_listed_under_its_pack(holding):
    window = holding(Item(Kind.GIFT, "Moth Song", 2, text="Moths gather."))
    save(window)
    gift = only_item(window)
    assert gift == catalogue.find(Kind.GIFT, "Moth Song")
    assert (gift.about, gift.text, item_uses.can_be_used(gift)) == ("Moths gather.", "", True)
    again = saving(window)
    assert again.save.text() == "Replace"
    press(again, "Cancel")
    picker = picking(window, "Gifts", Kind.GIFT)
    type_in(picker.search, "moths gather", then=None)
    assert picker.model.line(0).pack == "Our table" and "Our table" in picker.preview.facts.text()


def test_an_edited_copy_gets_an_entry_of_its_own_and_keeps_the_players_notes(holding):
    claws = catalogue.find(Kind.GIFT, "Razor Claws")
    window = holding(replace(claws, level=3, text="From Bo"))
    save(window)
    assert (only_item(window).entry, only_item(window).text) == ("our_table_razor_claws", "From Bo")
    assert catalogue.entries(Kind.GIFT)["razor_claws"] == claws
    assert "From Bo" not in own_packs.path_for("Our table").read_text()


def test_a_background_that_the_rules_know_stays_what_it_is(holding):
    window = holding(
        ancestors := replace(catalogue.find(Kind.BACKGROUND, "Ancestors"), level=3, name="Elders")
    )
    save(window, "Advantages", Kind.BACKGROUND)
    assert only_item(window) == ancestors and catalogue.find(Kind.BACKGROUND, "Elders")


def test_a_save_that_fails_says_why_and_changes_nothing(holding):
    window, path = holding(gift := Item(Kind.GIFT, "Hum")), pack(text="[[gift")
    saver = saving(window)
    keys(saver, "Return")
    assert saver.message.property("role") == "warning"
    type_in(saver.pack.lineEdit(), "ours", Key.Key_Return)
    assert "not valid TOML" in saver.message.text()
    assert (only_item(window), path.read_text()) == (gift, "[[gift")


def test_a_friends_pack_is_added_from_the_picker_which_also_shows_the_folder(
    window_for, tmp_path, monkeypatch
):
    sent, shown = write(tmp_path / "From Bo.toml", OURS + BAD_GIFT), []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(sent), ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    picker = picking(window_for(), "Gifts", Kind.GIFT)
    type_in(picker.search, "moth song", then=None)
    press(picker, "Packs…", "Add a pack…")
    assert picker.model.line(0).pack == "From Bo" and '"levle"' in picker.problems.text()
    press(picker, "Packs…", "Show my packs")
    assert [url.fileName() for url in shown] == [own_packs.folder().name]


def test_a_pack_that_is_opened_or_dropped_is_added(window_for, tmp_path):
    window = window_for()
    window.open_file(write(tmp_path / "From Bo.toml", OURS))
    assert "From Bo" in window.notice.message.text() and catalogue.find(Kind.GIFT, "Moth Song")
    window.open_file(write(tmp_path / "Empty.toml", ""))
    assert "Empty.toml" in window.notice.message.text() and len(own_packs.read_all()[0]) == 1
