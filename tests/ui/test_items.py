"""The Gifts, Gear and Advantages pages, worked with the mouse and keyboard."""

from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind, Loading, Weapon
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Change, Lasts, Modifier, RollTag
from garou_desktop.core.terms import (
    Form,
    Group,
    Throw,
    Track,
)
from garou_desktop.core.uses import Answers, Use
from garou_desktop.rules.character import traits
from garou_desktop.rules.sheet.possessions import AddAbility, AddItem, RemoveItem
from garou_desktop.text.wording import capitalised, dice, sentence, words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.items import models
from garou_desktop.ui.items.rows import places
from tests.ui import clicks
from tests.ui.clicks import Key, choose, click, keys, page, press, select, sheet, status, type_in

AWKWARD = "<b>&amp;"


def click_on(listing, number, part):
    QApplication.processEvents()
    rect = QRectF(listing.view.visualRect(listing.model.index(number, 0)))
    place = getattr(places(rect, listing.model.rows[number]), part)
    click(listing.view.viewport(), place.center().toPoint())


def dialog(window):
    (found,) = [each for each in window.findChildren(QDialog) if each.isVisible()]
    clicks.activate(found)
    return found


def edit(window, listing, tab=0):
    click_on(listing, 0, "title")
    press(listing, "Edit")
    editor = dialog(window)
    click(editor.pages.tabBar(), editor.pages.tabBar().tabRect(tab).center())
    return editor


def only_item(window):
    (item,) = sheet(window).items.values()
    return item


def last_rolls(window):
    journal = window.session.journal
    return journal.entries[journal.cursor - 1].rolls


def test_razor_claws_is_found_added_and_used_with_one_click_that_throws_a_red_die(window_for):
    window = window_for(5, form="crinos")
    gifts = page(window, "Gifts")
    listing = gifts.lists[Kind.GIFT]
    press(listing, "Add")
    type_in(dialog(window).search, "razor claws", Key.Key_Return)
    keys(dialog(window), "Escape")
    assert only_item(window) == catalogue.find(Kind.GIFT, "Razor Claws")
    click_on(listing, 0, "button")
    assert [(roll.throw, roll.faces) for roll in last_rolls(window)] == [(Throw.RAGE_SPENT, (5,))]
    chip = window.play_area.states.chips[-1]
    assert chip.state.name == "Razor Claws"
    assert words(RollTag.CLAW_DAMAGE) in chip.hint and sentence("duration.the_scene") in chip.hint
    press(window.play_area.states, "Razor Claws")
    assert not status(window).effects


def test_a_refused_use_says_why_and_does_nothing(holding, qtbot):
    window = holding(Item(Kind.GIFT, "Hide", uses=(Use(forms=(Form.LUPUS,)),)))
    listing = page(window, "Gifts").lists[Kind.GIFT]
    reason = sentence("only_in_forms", forms=[Form.LUPUS])
    assert reason in listing.model.index(0, 0).data(Role.AccessibleTextRole)
    with qtbot.waitSignal(window.session.refused) as refusal:
        click_on(listing, 0, "button")
    assert (refusal.args, window.session.journal.cursor) == ([reason], 0)


def test_a_row_shows_its_odds_and_its_menu_takes_the_storytellers_difficulty(holding):
    use = Use(pool=("wits",), difficulty="target.willpower")
    window = holding(Item(Kind.GIFT, "Stare", uses=(use,)), wits=1, faces=(9,))
    listing = page(window, "Gifts").lists[Kind.GIFT]
    assert listing.model.index(0, 0).data(models.OFFER).odds == f"{dice(1)} · 50% if at 6"
    click_on(listing, 0, "menu")
    choose("At another difficulty", "Difficulty 9")
    assert last_rolls(window)[0].difficulty == 9


def test_the_menu_offers_a_second_use_and_a_larger_payment(holding):
    might = Use(name="Might", rage=1, rage_up_to=3, modifiers=(Modifier(Change.DOTS, "strength", 1, per=1),))
    window = holding(Item(Kind.FETISH, "Fang", uses=(Use(), might)), rage_rules="classic")
    click_on(page(window, "Gear").lists[Kind.FETISH], 0, "menu")
    choose("Might")
    type_in(window.play_area.question_bar.asking_form.numbers["paid"], "2", Key.Key_Return)
    assert (status(window).rage, traits.rating(window.session.actor, "strength")) == (3, 5)


def test_background_dots_obey_the_lock(holding):
    window = holding(Item(Kind.BACKGROUND, "Allies", 1))
    listing = page(window, "Advantages").lists[Kind.BACKGROUND]
    click_on(listing, 0, "dots")
    assert only_item(window).level == 1
    keys(window, "Ctrl+L")
    click_on(listing, 0, "dots")
    assert only_item(window).level == 3
    keys(window, "Right")
    assert only_item(window).level == 4


def test_armour_is_taken_off_removed_and_brought_back(holding):
    window = holding(Item(Kind.ARMOUR, "Vest"))
    click_on(page(window, "Gear").lists[Kind.ARMOUR], 0, "tick")
    assert not only_item(window).active
    keys(window, "Space", "Delete")
    assert not sheet(window).items
    keys(window, "Ctrl+Z")
    assert only_item(window).active


def test_healing_a_scar_costs_glory(holding):
    window = holding(Item(Kind.SCAR, "Torn ear", 1), glory=2)
    click_on(page(window, "Advantages").lists[Kind.SCAR], 0, "button")
    assert (sheet(window).items, status(window).glory) == ({}, 1)


def test_the_editor_keeps_what_was_just_typed_and_undoes(holding):
    window = holding(Item(Kind.GIFT, "Old"))
    listing = page(window, "Gifts").lists[Kind.GIFT]
    editor = edit(window, listing)
    type_in(editor.level, "4")
    keys(editor, "Ctrl+Z")
    type_in(editor.sources, "Lupus, Get of Fenris,")
    type_in(editor.name, "New", Key.Key_Escape)
    assert only_item(window) == Item(Kind.GIFT, "New", sources=("lupus", "get_of_fenris"))
    assert edit(window, listing).sources.text() == "Lupus, Get of Fenris"


def test_the_editor_closes_when_its_item_goes(holding):
    window = holding(Item(Kind.GEAR, "Rope"))
    editor = edit(window, page(window, "Gear").lists[Kind.GEAR])
    window.session.dispatch(RemoveItem("1"))
    assert not editor.isVisible()


def test_a_use_is_written_in_the_editor(holding):
    window = holding(Item(Kind.RITE, "Vigil"))
    window.session.dispatch(AddAbility("Falconry", Group.SKILLS))
    editor = edit(window, page(window, "Gifts").lists[Kind.RITE], tab=2)
    press(editor, "Add a use")
    use = editor.uses.forms[0]
    type_in(use.gnosis, "1")
    for combo, text in (
        (use.first, say("trait.wits")),
        (use.second, f"+ {sentence('trait.rituals')}"),
        (use.lasts, Lasts.A_DAY),
    ):
        select(combo, text)
    press(use, "Add a modifier")
    modifier = use.modifiers.rows[0]
    select(modifier.on, "Falconry")
    press(modifier, "More")
    press(modifier, Form.HISPO)
    clicks.activate(editor)
    type_in(modifier.when, "at night")
    type_in(modifier.per, "2")
    select(modifier.to, capitalised(Aim.ALLY))
    effect = Modifier(Change.DICE, "falconry", 1, (Form.HISPO,), "at_night", 2, Aim.ALLY)
    assert only_item(window).uses == (
        Use(gnosis=1, pool=("wits", "rituals"), lasts=Lasts.A_DAY, modifiers=(effect,)),
    )
    select(modifier.change, "a quality:")
    assert only_item(window).uses[0].modifiers[0].on == "no_pain"
    press(editor, "Remove this use")
    assert not only_item(window).uses


def test_looking_at_an_entry_in_the_editor_changes_nothing(holding):
    window = holding()
    listing = page(window, "Gifts").lists[Kind.GIFT]
    busiest = max(catalogue.entries(Kind.GIFT).values(), key=lambda gift: len(repr(gift.uses)))
    window.session.dispatch(AddItem(busiest))
    editor = edit(window, listing, tab=2)
    keys(editor, "Escape")
    assert (only_item(window), window.session.journal.cursor) == (busiest, 1)


def test_a_long_list_works_out_only_the_rows_in_view_and_scrolls_to_the_last(holding, monkeypatch):
    window = holding(*list(catalogue.entries(Kind.GIFT).values())[:70])
    listing = page(window, "Gifts").lists[Kind.GIFT]
    click_on(listing, 0, "title")
    asked = []
    monkeypatch.setattr(models, "offer", lambda session, action: asked.append(action) or models.Offer())
    listing.model.refresh()
    window.grab()
    assert 0 < len(asked) < 20
    QTest.keyClick(listing.view, Key.Key_End, clicks.Qt.KeyboardModifier.ControlModifier)
    assert (
        listing.view.viewport().visibleRegion().contains(listing.view.visualRect(listing.model.index(69, 0)))
    )


def test_the_models_keep_qts_rules(holding, qtmodeltester):
    gift = Item(Kind.GIFT, "Might", uses=(Use(modifiers=(Modifier(Change.DOTS, "strength", 1),)),))
    window = holding(gift, gift)
    gifts = page(window, "Gifts")
    listing = gifts.lists[Kind.GIFT]
    click_on(listing, 0, "button")
    press(listing, "Add")
    for model in (dialog(window).model, listing.model):
        qtmodeltester.check(model)
    window.session.dispatch(RemoveItem("1"))
    assert (listing.model.rowCount(), status(window).effects) == (1, ())


def test_wrapped_rows_are_never_cut_off(holding, qtbot):
    window = holding(*[Item(Kind.FETISH, "Drum", text="Long notes. " * 12)] * 4, Item(Kind.GEAR, "Rope"))
    listing = page(window, "Gear").lists[Kind.FETISH]
    view = listing.view
    qtbot.waitUntil(lambda: listing.rect().contains(view.geometry()), timeout=1000)
    assert view.rect().contains(view.visualRect(listing.model.index(3, 0)))


def test_a_rows_offer_follows_the_character(holding, qtbot):
    window = holding(Item(Kind.GIFT, "Steel", uses=(Use(willpower=1),)), willpower=1)
    listing = page(window, "Gifts").lists[Kind.GIFT]
    window.grab()
    with qtbot.waitSignal(listing.model.dataChanged, timeout=100):
        clicks.track_box(window, "willpower", 1)
    assert listing.model.index(0, 0).data(models.OFFER).reason == sentence("none_left", track=Track.WILLPOWER)


def test_the_editor_makes_a_use_an_answer_and_gives_it_a_range(holding):
    window = holding(Item(Kind.GIFT, "Ward", uses=(Use(),)))
    use = edit(window, page(window, "Gifts").lists[Kind.GIFT], tab=2).uses.forms[0]
    select(use.answers, f"In answer to {words(Answers.RANGED)}")
    select(use.range, "within 20 yards")
    assert only_item(window).uses == (Use(answers=Answers.RANGED, range=20),)


def test_the_editor_says_how_a_weapon_is_loaded(holding):
    window = holding(Item(Kind.WEAPON, "Arbalest", weapon=Weapon(range=30, rounds=1)))
    editor = edit(window, page(window, "Gear").lists[Kind.WEAPON], tab=3)
    select(editor.weapon.loading, words(Loading.CRANKING))
    assert only_item(window).weapon.loading is Loading.CRANKING
