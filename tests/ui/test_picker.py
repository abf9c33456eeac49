"""The picker, worked with the mouse and keyboard."""

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from garou_desktop.content import catalogue, own_packs
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.terms import (
    Auspice,
)
from garou_desktop.rules.character.learning import why_not_learn
from garou_desktop.rules.growth.advancement import AwardExperience, totals
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.items import finding, models, picker_list
from garou_desktop.ui.items.picker import CataloguePicker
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


def picking(window, title, kind):
    press(page(window, title).lists[kind], "Add")
    return dialog(window)


def enter(picker, *names):
    """Types each, as the focus and the selection were left, and presses Enter."""
    for name in names:
        QTest.keyClicks(picker.focusWidget(), name)
        keys(picker, "Return")


def held(window):
    return [item.entry or item.name for item in sheet(window).items.values()]


def listed(picker):
    return [hit.entry.versions[0] for hit in picker.model.hits if hit]


def test_several_gifts_are_entered_with_one_entry_each(window_for):
    window = window_for()
    picker = picking(window, "Gifts", Kind.GIFT)
    enter(picker, "mothers t", "SENSE WYRM", "razor c", "fall touch")
    assert held(window) == ["mothers_touch", "sense_wyrm", "razor_claws", "falling_touch"]
    assert picker.isVisible() and picker.model.line(0).held


@pytest.mark.parametrize("kind", [Kind.GIFT, Kind.RITE, Kind.MERIT, Kind.FLAW, Kind.FETISH, Kind.WEAPON])
def test_every_whole_name_finds_its_own_entry_first(kind):
    entries = finding.entries(kind)
    for entry in entries:
        for number, version in enumerate(entry.versions):
            first = finding.search(entries, version.name)[0]
            assert (first.entry, first.fit, first.version or 0) == (entry, finding.Fit.EXACT, number)


def test_a_search_finds_effects_and_teachers_by_the_starts_of_words():
    entries = finding.entries(Kind.GIFT)
    found = [hit.entry.versions[0].entry for hit in finding.search(entries, "fenris claw damage")]
    assert "razor_claws" in found and len(found) < 10
    brave = finding.Entry((Item(Kind.GEAR, "Café flask", about="It gives courage."),))
    assert [bool(finding.search([brave], query)) for query in ("cafe", "cour", "rage")] == [True, True, False]


@pytest.mark.parametrize("typed", ["", "  ", "rzor claws", "Moth Song", "Moth Waltz", "soak"])
def test_one_enter_adds_nothing_that_was_not_named(window_for, typed):
    window = window_for()
    picker = picking(window, "Gifts", Kind.GIFT)
    enter(picker, typed)
    assert (held(window), picker.news.property("role")) == ([], "warning")


@pytest.mark.parametrize(("typed", "added"), [("rzor claws", "razor_claws"), ("Moth Waltz", "Moth Waltz")])
def test_a_second_enter_takes_what_the_first_asked_about_and_never_a_copy(window_for, typed, added):
    window = window_for()
    enter(picking(window, "Gifts", Kind.GIFT), typed, "", "")
    assert held(window) == [added]


def test_a_gift_is_never_added_twice_and_gear_only_when_asked_twice(window_for):
    window = window_for()
    enter(picking(window, "Gifts", Kind.GIFT), "razor claws", "", "", "")
    press(dialog(window), "Done")
    picker = picking(window, "Gear", Kind.WEAPON)
    enter(picker, "axe", "")
    assert held(window) == ["razor_claws", "axe"]
    enter(picker, "")
    assert held(window) == ["razor_claws", "axe", "axe"]


def test_enter_stops_before_an_entry_whose_name_the_player_has_typed_on_the_sheet(holding):
    window = holding(Item(Kind.GIFT, "razor claws"))
    enter(picking(window, "Gifts", Kind.GIFT), "razor c")
    assert held(window) == ["razor claws"]


def test_what_is_on_the_sheet_is_taken_off_from_the_picker(holding):
    window = holding(catalogue.find(Kind.GIFT, "Razor Claws"), Item(Kind.GIFT, "Moth Song"))
    picker = picking(window, "Gifts", Kind.GIFT)
    for name in ("moth song", "razor claws"):
        type_in(picker.search, name, then=None)
        press(picker, "Take off the sheet")
    assert not (held(window) or picker.model.line(0).held or picker.remove.isVisible())


def test_the_filters_narrow_the_list_but_never_hide_a_name(window_for):
    window = window_for(breed="lupus", auspice="theurge")
    picker = picking(window, "Gifts", Kind.GIFT)
    press(picker, "Can learn now")
    gifts = catalogue.entries(Kind.GIFT).values()
    assert set(listed(picker)) == {gift for gift in gifts if not why_not_learn(sheet(window), gift)}
    press(picker, "My breed")
    assert listed(picker) and all(
        {"lupus", "theurge", sheet(window).tribe} & set(g.sources) for g in listed(picker)
    )
    type_in(picker.search, "spirit of the fr", then=None)
    assert picker.preview.why_not.text() == words(why_not_learn(sheet(window), picker.item))
    keys(picker, "Return")
    assert held(window) == ["spirit_of_the_fray"]


def test_a_line_has_the_odds_that_the_sheet_will_show_and_only_lines_in_view_are_worked_out(
    window_for, monkeypatch
):
    window, asked = window_for(), []
    monkeypatch.setattr(picker_list, "odds_of", lambda *what: asked.append(what) or models.odds_of(*what))
    picker = picking(window, "Gifts", Kind.GIFT)
    picker.grab()
    assert 0 < len(asked) < 30
    type_in(picker.search, "persuasion", then=None)
    line = picker.model.line(0)
    keys(picker, "Return")
    shown = page(window, "Gifts").lists[Kind.GIFT].model.index(0, 0).data(models.OFFER).odds
    assert shown and (line.odds, line.level, line.price) == (shown, "Level 1", "3 XP")


def test_typing_reads_no_file(window_for, monkeypatch):
    picker = picking(window_for(), "Gifts", Kind.GIFT)
    monkeypatch.setattr(own_packs, "read_all", lambda: pytest.fail("the packs were read again"))
    type_in(picker.search, "razor claws", then=None)
    assert picker.item.entry == "razor_claws"


def test_a_version_is_asked_for_unless_the_search_names_it(window_for):
    window = window_for()
    picker = picking(window, "Advantages", Kind.FLAW)
    first, second = [each for each in catalogue.every_version(Kind.FLAW).values() if len(each) > 1][:2]
    enter(picker, first[0].name.partition(" (")[0])
    assert not held(window)
    keys(picker, "Down", "Return")
    enter(picker, second[-1].name)
    assert list(sheet(window).items.values()) == [first[1], second[-1]]


def test_a_background_takes_its_dots(window_for):
    window = window_for()
    picker = picking(window, "Advantages", Kind.BACKGROUND)
    type_in(picker.search, "ancestors", then=None)
    type_in(picker.preview.level, "3", Key.Key_Return)
    assert (only_item(window).entry, only_item(window).level) == ("ancestors", 3)


def test_a_talen_that_is_held_adds_to_its_count(window_for):
    window = window_for()
    picker = picking(window, "Gear", Kind.TALEN)
    type_in(picker.search, "bane arrow", then=None)
    type_in(picker.preview.count, "3", Key.Key_Return)
    enter(picker, "bane arrow")
    assert only_item(window).count == 4


def test_a_fetish_arrives_attuned_unless_its_box_is_unticked(window_for):
    window = window_for()
    picker = picking(window, "Gear", Kind.FETISH)
    press(picker, "Add")
    keys(picker, "Down")
    press(picker, "Already attuned")
    press(picker, "Add")
    assert [item.attuned for item in sheet(window).items.values()] == [True, False]


def test_a_caller_gives_the_action_the_price_and_the_filter(window_for, qtbot):
    window = window_for()
    picker = CataloguePicker(
        window,
        window.session,
        Kind.GIFT,
        take=lambda gift: AddItem(replace(gift, text="Taught")),
        price=lambda gift: "7 freebies",
        only=lambda gift: gift.level == 2,
        once=True,
    )
    picker.open()
    assert {gift.level for gift in listed(dialog(window))} == {2} and picker.model.line(
        0
    ).price == "7 freebies"
    with qtbot.waitSignal(picker.accepted):
        enter(picker, "spirit of the fray")
    assert only_item(window).text == "Taught"


def test_the_list_keeps_qts_rules(window_for, qtmodeltester):
    picker = picking(window_for(), "Gifts", Kind.RITE)
    qtmodeltester.check(picker.model)
    type_in(picker.search, "cleansing", Key.Key_Return)
    assert picker.model.line(0).held


def test_gifts_of_ones_own_come_first_and_one_is_bought(window_for):
    window = window_for(breed="lupus", auspice="theurge")
    listing = page(window, "Gifts").lists[Kind.GIFT]
    press(listing, "Add")
    assert not clicks.button(dialog(window), "Buy for 3 XP").isEnabled()
    press(dialog(window), "Done")
    window.session.dispatch(AwardExperience(5))
    press(listing, "Add")
    press(dialog(window), "Buy for 3 XP")
    assert only_item(window).level == 1
    assert {"lupus", "theurge"} & set(only_item(window).sources)
    assert totals(sheet(window)).spent == 3
    press(dialog(window), "Take off the sheet")
    assert (held(window), totals(sheet(window)).left) == ([], 5)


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
    assert {item.entry for item in listed(picker)} == set(catalogue.bundled(Kind.GIFT))
    press(picker, "Done")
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
    assert f"{words(Auspice.THEURGE)}, Bone Gnawers" in picker.preview.facts.text()
    keys(picker, "Return")
    sources = ("theurge", "bone_gnawers")
    assert (only_item(window).sources, only_item(window).entry) == (sources, "moth_song")
    assert picker.model.index(0).data(Role.AccessibleDescriptionRole).startswith("On the sheet")


def test_a_flaw_of_ones_own_needs_only_a_name_which_stays_text(window_for):
    window = window_for()
    listing = page(window, "Advantages").lists[Kind.FLAW]
    press(listing, "Add")
    picker = dialog(window)
    press(picker, "Your own…")
    type_in(picker.preview.name, AWKWARD)
    type_in(picker.preview.level, "3", Key.Key_Return)
    press(picker, "Done")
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
    keys(dialog(window), "Return")
    type_in(dialog(window).weapon.damage, "3", Key.Key_Return)
    assert (only_item(window).name, only_item(window).weapon.damage) == ("Grandfather's oar", 3)
