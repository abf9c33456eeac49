from datetime import date, datetime

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from garou_desktop.content.deeds import DeedGroup, deeds
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Group,
    Renown,
    Track,
)
from garou_desktop.rules.growth.advancement import StrikeLedgerRow, totals
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.chronicle import Section
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.growth.table import DAY, POINTS, TEXT
from garou_desktop.ui.sheet.tracks import Strip
from tests.ui import clicks
from tests.ui.chronicle import section
from tests.ui.clicks import Key, bar_text, click, keys, press, sheet, status, trait_row, type_in
from tests.ui.test_window import assert_fits


def award(window, points, reason=""):
    panel = clicks.page(window, "Growth").experience
    type_in(panel.points, str(points))
    type_in(panel.reason, reason)
    press(panel, "Award XP")
    return panel


def test_a_dot_is_bought_at_the_price_shown_and_undo_restores_both(window_for):
    window = window_for(strength=2)
    before = datetime.now().astimezone().date()
    press(award(window, 10, "The caern"), "Spend XP")
    assert (window.play_area.pages.current, window.play_area.lock.text()) == ("sheet", "Buying: 10 XP")
    assert trait_row(window, "strength").price.points == 8
    clicks.trait_dot(window, "strength", 3)
    _, row = sheet(window).ledger.values()
    assert (row.text, row.points, trait_row(window, "strength").dots) == (
        say("rating", what=say("trait.strength"), dots=3),
        -8,
        3,
    )
    assert row.day >= before
    assert window.play_area.lock.text() == "Buying: 2 XP"
    keys(window, "Ctrl+Z")
    assert (trait_row(window, "strength").dots, window.play_area.lock.text()) == (2, "Buying: 10 XP")


def test_only_a_next_dot_that_can_be_paid_for_is_bought(window_for):
    window = window_for()
    press(award(window, 6), "Spend XP")
    too_dear = sentence(
        "too_little_experience", what=say("rating", what=say("trait.wits"), dots=4), price=12, left=6
    )
    for dot, reason in ((4, too_dear), (5, "one at a time"), (3, "one at a time")):
        clicks.trait_dot(window, "wits", dot)
        assert reason in bar_text(window)
    dots = window.play_area.vitals.tracks[Track.GNOSIS].model().index(Strip.DOTS, 0)
    assert "costs 6 XP" in dots.data(Role.AccessibleTextRole)
    clicks.track_dot(window, "gnosis", 4)
    assert (sheet(window).permanent_gnosis, trait_row(window, "wits").dots) == (4, 3)
    keys(window, "Ctrl+L")
    assert (window.play_area.lock.text(), trait_row(window, "wits").price) == ("Dots locked", None)


def test_the_ledger_is_edited_in_place_and_the_totals_follow(window_for, qtmodeltester):
    window = window_for()
    award(window, 4)
    panel = award(window, 3)
    press(panel, "Totem or Fate", say("buy", what=say("rating", what="Fate", dots=1)))
    ledger = panel.ledger
    for column, text in ((POINTS, "9"), (TEXT, "<b>Moot"), (DAY, "2024/3/9"), (DAY, "1/2/2023")):
        click(ledger.viewport(), ledger.visualRect(ledger.rows.index(0, column)).center())
        keys(window, "F2")
        type_in(window.focusWidget(), text, Key.Key_Return)
    assert "year, month and day" in bar_text(window)
    first = sheet(window).ledger["1"]
    assert (first.day, first.text, first.points) == (date(2024, 3, 9), "<b>Moot", 9)
    assert (panel.left.text(), panel.totals.text()) == ("10 XP left", "12 earned, 2 spent")
    qtmodeltester.check(ledger.rows)
    press(panel, "Strike out")
    assert (panel.left.text(), ledger.rows.rowCount(), panel.strike.isEnabled()) == ("1 XP left", 2, False)
    keys(window, "Ctrl+Z")
    assert ledger.rows.rowCount() == 3
    qtmodeltester.check(ledger.rows)


def half_edited(window, text):
    """The ledger, with this typed into the last of its two rows and not yet entered."""
    award(window, 4, "Hunt")
    ledger = award(window, 3, "Rite").ledger
    click(ledger.viewport(), ledger.visualRect(ledger.rows.index(1, TEXT)).center())
    keys(window, "F2")
    QTest.keyClicks(window.focusWidget(), text)
    return ledger


def ledger_rows(window):
    return [(row.text, row.points) for row in sheet(window).ledger.values()]


def test_undo_closes_a_cell_that_was_opened_and_takes_back_its_row(window_for):
    window = window_for()
    ledger = half_edited(window, "")
    clicks.menu(window, "Edit", "Undo")
    assert (ledger_rows(window), ledger.state()) == ([("Hunt", 4)], ledger.State.NoState)
    keys(window, "Ctrl+Y")
    assert ledger_rows(window) == [("Hunt", 4), ("Rite", 3)]


def test_undo_takes_back_a_cell_that_is_being_typed_in_and_redo_returns_it(window_for):
    window = window_for()
    half_edited(window, "Moot")
    clicks.menu(window, "Edit", "Undo")
    assert ledger_rows(window) == [("Hunt", 4), ("Rite", 3)]
    keys(window, "Ctrl+Y")
    assert ledger_rows(window) == [("Hunt", 4), ("Moot", 3)]


def test_a_cell_that_is_being_typed_in_is_saved_when_the_window_closes(window_for):
    window = window_for()
    half_edited(window, "Moot")
    assert window.close()
    assert CharacterFile(window.document.path).load().state.hero.sheet.ledger["2"].text == "Moot"


def test_a_row_may_go_from_under_its_open_cell(window_for):
    window = window_for()
    half_edited(window, "Moot")
    window.session.dispatch(StrikeLedgerRow("2"))
    QApplication.processEvents()
    assert ledger_rows(window) == [("Hunt", 4)]


def test_a_gift_is_bought_from_the_catalogue(window_for):
    window = window_for()
    press(award(window, 4), "Buy a Gift")
    picker = open_picker(window)
    type_in(picker.search, "razor claws", then=None)
    assert "3 XP" in picker.preview.facts.text()
    assert picker.windowTitle() == f"Buy {words(Kind.GIFT)}"
    press(picker, "Buy for")
    assert [item.name for item in sheet(window).items.values()] == ["Razor Claws"]
    assert totals(sheet(window)).left == 1


@pytest.mark.parametrize("minus", ["-", "−"])
def test_an_award_with_a_minus_sign_takes_xp_away(window_for, minus):
    window = window_for()
    panel = award(window, 85)
    type_in(panel.points, "", then=None)
    QTest.sendKeyEvent(
        QTest.KeyAction.Click, panel.points, Key.Key_Minus, minus, Qt.KeyboardModifier.NoModifier
    )
    QTest.keyClicks(panel.points, "78")
    press(panel, "Award XP")
    assert (panel.left.text(), panel.totals.text()) == ("7 XP left", "85 earned, 78 spent")


def tick(box):
    click(box, QPoint(6, box.height() // 2))


def open_picker(window):
    return next(each for each in window.findChildren(QDialog) if each.isVisible())


@pytest.mark.parametrize(
    ("gift", "switched", "price"),
    [
        ("Zzyx call", False, 3),
        ("Zzyx call", True, 5),
        ("Mother's Touch", True, 3),
        ("Mother's Touch", False, 5),
    ],
)
def test_a_gift_is_bought_at_the_price_chosen(window_for, gift, switched, price):
    window = window_for()
    press(award(window, 5), "Buy a Gift")
    picker = open_picker(window)
    type_in(picker.search, gift, then=None)
    if switched:
        tick(picker.preview.foreign)
    press(picker, f"Buy for {price} XP")
    assert ([item.name for item in sheet(window).items.values()], totals(sheet(window)).spent) == (
        [gift],
        price,
    )


@pytest.mark.parametrize("scar", ["Missing eye", "Zzyx burn"])
@pytest.mark.parametrize("old", [False, True])
def test_an_old_scar_is_copied_without_its_glory(window_for, scar, old):
    window = window_for()
    page = clicks.page(window, "Advantages")
    press(page.lists[Kind.SCAR], "Add")
    picker = open_picker(window)
    type_in(picker.search, scar, then=None)
    if old:
        tick(picker.preview.old_scar)
    press(picker, "Add")
    (item,) = sheet(window).items.values()
    assert item.level > 0
    assert status(window).glory == (0 if old else item.level)


def renown_mark(panel, kind, line, number):
    view = panel.views[kind]
    cells = view.itemDelegate().cells(QRectF(view.visualRect(view.model().index(line, 0))))
    click(view.viewport(), cells[number - 1].center().toPoint())


def test_renown_is_won_made_permanent_and_leads_to_a_rank(window_for, qtmodeltester):
    window = window_for(permanent_glory=4)
    panel = clicks.page(window, "Growth").renown
    fostern, lacking = (
        say("rank.2"),
        [say("amount_of", amount=1, what=kind) for kind in (Renown.HONOR, Renown.WISDOM)],
    )
    assert panel.outlook.text() == sentence("rank_still_needs", rank=fostern, amounts=lacking)
    renown_mark(panel, Renown.WISDOM, 1, 8)
    form = section(window, Section.RENOWN).award
    type_in(form.amounts[Renown.WISDOM], "4")
    press(form, "Award Renown")
    press(form, "Browse deeds", DeedGroup.FRENZY, deeds()["berserk_frenzy"].label)
    press(form, "Award Renown")
    clicks.page(window, "Growth")
    click(panel.make_dot[Renown.WISDOM])
    assert (status(window).wisdom, sheet(window).permanent_wisdom) == (1, 1)
    renown_mark(panel, Renown.HONOR, 0, 1)
    assert "locked" in bar_text(window)
    press(window, "Dots locked", "Edit dots")
    renown_mark(panel, Renown.HONOR, 0, 1)
    press(panel, say("rise_to", rank=fostern))
    assert panel.rank.text() == f"Rank 2: {words(fostern)}"
    for view in panel.views.values():
        qtmodeltester.check(view.model())


def test_an_ability_of_ones_own_is_added_rolled_and_removed(window_for, qtmodeltester):
    window = window_for(8, 8, 8, 2, 2)
    window.play_area.graph.hide()  # it gives up its room to the new row
    new, view = window.play_area.sheet.new_abilities[Group.SKILLS], window.play_area.sheet.views[Group.SKILLS]
    click(new.button)
    type_in(new, "brawl", Key.Key_Return)
    assert sentence("already_on_the_sheet", what="brawl") in bar_text(window)
    type_in(new, "Sailing", Key.Key_Return)
    assert new.isHidden()
    QApplication.processEvents()
    assert_fits(window)
    qtmodeltester.check(view.model())
    keys(window, "Ctrl+L")
    clicks.trait_dot(window, "sailing", 2)
    clicks.pick(window, "wits", "sailing")
    assert window.play_area.pool_builder.parts.text() == clicks.parts((say("trait.wits"), 3), ("Sailing", 2))
    keys(window, "Ctrl+R")
    assert window.session.journal.entries[-1].rolls[0].successes == 3
    view.customContextMenuRequested.emit(view.rect().center())
    QApplication.processEvents()
    clicks.choose(say("remove", what="Sailing"))
    assert ("sailing" in sheet(window).traits, view.model().rowCount()) == (False, 10)
    assert window.play_area.next_roll.roll.pool == ("wits",)
    qtmodeltester.check(view.model())


def test_every_tab_shows_beside_the_pen_and_every_page_has_the_graph(window_for):
    window = window_for()
    press(award(window, 999), "Spend XP")
    tabs = window.play_area.pages.tabBar()
    assert tabs.width() >= tabs.sizeHint().width()
    assert tabs.mapToGlobal(tabs.rect().topRight()).x() < window.play_area.lock.mapToGlobal(QPoint()).x()
    for title in map(tabs.tabText, range(tabs.count())):
        clicks.page(window, title)
        assert window.play_area.graph.isVisible()
