import pytest
from PySide6.QtCore import QAbstractItemModel
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import TribalTrait
from garou_desktop.core.terms import (
    Auspice,
    Breed,
    Cause,
    Damage,
    Form,
    RageSystem,
)
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.wording import dice, sentence, words
from garou_desktop.ui.binding.cells import RowsModel
from garou_desktop.ui.history.log import LogModel
from tests.ui import clicks
from tests.ui.clicks import Key, bar_text, keys, load, press, select, sheet, status, trait_row, type_in
from tests.ui.test_items import dialog


def test_every_model_passes_the_model_tester_through_play(window_for, qtmodeltester):
    window = window_for(7, 8, 2)
    views = window.findChildren(QAbstractItemView)
    models = [view.model() for view in views if isinstance(view.model(), RowsModel | LogModel)]
    own = [m for m in window.findChildren(QAbstractItemModel) if type(m).__module__.startswith("garou")]
    assert set(own) == set(models)
    assert len(models) >= 12
    clicks.health_box(window, 1)
    press(window, "Gain Rage", "Humiliated")
    press(window, Form.CRINOS, "Set by hand")
    for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y"):
        keys(window, key)
        for model in models:
            qtmodeltester.check(model)


@pytest.mark.parametrize("track", ["rage", "willpower", "gnosis"])
def test_a_box_sets_the_points_and_the_last_filled_one_clears(window_for, track):
    window = window_for()
    for box, points in ((2, 2), (2, 1), (1, 0), (3, 3)):
        clicks.track_box(window, track, box)
        assert getattr(status(window), track) == points
    keys(window, "Left")
    assert getattr(status(window), track) == 2


def test_only_rage_fills_past_its_dots(window_for):
    window = window_for()
    clicks.track_box(window, "rage", 9)
    clicks.track_box(window, "willpower", 9)
    assert (status(window).rage, status(window).willpower) == (9, 5)


def test_dots_change_only_while_unlocked(window_for):
    window = window_for()
    clicks.track_dot(window, "gnosis", 6)
    clicks.trait_dot(window, "brawl", 4)
    assert "locked" in bar_text(window)
    assert not window.session.journal.entries
    press(window, "Dots locked", "Edit dots")
    clicks.track_dot(window, "gnosis", 6)
    clicks.trait_dot(window, "brawl", 4)
    assert (sheet(window).permanent_gnosis, trait_row(window, "brawl").dots) == (6, 4)
    keys(window, "Up", "5")
    assert trait_row(window, "athletics").dots == 5


def test_a_health_box_goes_through_the_three_kinds_of_damage(window_for):
    window = window_for()
    first = window.play_area.vitals.health.model().index(0, 0)
    for kind in (Damage.BASHING, Damage.LETHAL, Damage.AGGRAVATED):
        clicks.health_box(window, 1)
        assert (first.data(), getattr(status(window), kind)) == (
            f"{sentence('health.bruised')}: {words(kind).lower()}",
            1,
        )
    clicks.health_box(window, 1, clicks.RIGHT)
    assert window.play_area.vitals.wounds.text() == "Unhurt"


def test_damage_is_soaked_by_dice_and_then_by_tokens(window_for):
    window = window_for(8, 2, 2, 3, 3, 4, form="crinos")
    clicks.token(window, 2)
    assert status(window).soak_tokens == 2
    press(window, "Take damage")
    form = QApplication.activePopupWidget()
    type_in(form.levels, "5")
    assert dice(6) in clicks.button(form, Damage.BASHING).face.line
    press(form, Damage.BASHING)
    assert (status(window).bashing, status(window).soak_tokens) == (2, 0)
    assert window.play_area.vitals.wounds.text() == f"{sentence('health.hurt')}, −{dice(1)}"


def test_each_form_changes_the_numbers_and_not_the_dots(window_for):
    window = window_for()
    for form, ratings in {
        Form.GLABRO: [5, 3, 5],
        Form.CRINOS: [7, 4, 6],
        Form.HISPO: [6, 5, 6],
        Form.LUPUS: [4, 5, 5],
    }.items():
        press(window, form, "Set by hand")
        rows = [trait_row(window, id) for id in ("strength", "dexterity", "stamina")]
        assert [(row.dots, row.rating) for row in rows] == [(3, rating) for rating in ratings]
    press(window, Form.HOMID)  # the way back to breed form is free, so nothing is asked
    assert trait_row(window, "strength").rating == 3


def test_a_rolled_shift_earns_soak_tokens(window_for):
    window = window_for(8, 8, 8, 8, 8)
    press(window, Form.CRINOS, "Roll to shift")
    assert (status(window).form, status(window).soak_tokens) == ("crinos", 3)
    load(window)


def test_a_specialty_is_typed_in_place(window_for):
    window = window_for(brawl=4)
    clicks.pick(window, "brawl")
    keys(window, "F2")
    type_in(window.play_area.sheet.views["talents"].findChild(QLineEdit), "Throws", Key.Key_Return)
    assert trait_row(window, "brawl").specialty == "Throws"


def test_a_specialty_that_is_being_typed_is_saved_when_the_window_closes(window_for):
    window = window_for(brawl=4)
    clicks.pick(window, "brawl")
    keys(window, "F2")
    type_in(window.focusWidget(), "Throws", then=None)
    assert window.close()
    assert CharacterFile(window.document.path).load().state.hero.sheet.traits["brawl"].specialty == "Throws"


def test_who_the_garou_is_can_be_edited(window_for):
    window = window_for()
    page = clicks.page(window, "Character")
    type_in(page.name, "Ash")
    select(page.breed, Breed.METIS)
    select(page.auspice, Auspice.THEURGE)
    select(page.tribe, "Fianna")
    select(page.rank, f"2, {sentence('rank.2')}")
    type_in(page.primal_instinct, "3")
    header = window.play_area.header
    assert (header.name.text(), window.windowTitle()) == ("Ash", "Ash – Garou Desktop")
    lineage = sentence(
        "lineage", breed=Breed.METIS, auspice=Auspice.THEURGE, tribe="Fianna", rank=say("rank.2")
    )
    assert header.lineage.text() == f"{lineage} · {words(RageSystem.RED_DICE)}"
    assert sheet(window).tribe == "fianna"
    assert window.play_area.vitals.spent.text().endswith("of 3")


def test_typed_triggers_are_offered_as_rage_rolls(window_for):
    window = window_for(8, 8, 8, 8, 8)
    type_in(clicks.page(window, "Character").triggers, "Fire\nCages")
    assert sheet(window).personal_triggers == ("Fire", "Cages")
    press(window, "Fear, trigger", f"Cages\t{words(Cause.FEAR).lower()}")
    clicks.answer(window, say("let_it_come"))
    assert (status(window).frenzy, status(window).form) == ("fox", "lupus")


def test_an_edited_tribal_trait_reaches_the_pool(window_for):
    window = window_for()
    press(clicks.page(window, "Advantages").tribal_trait, "Edit")
    page = dialog(window)
    type_in(page.name, "Reckless")
    type_in(page.text, "Never waits")
    press(page, "Add a modifier")
    type_in(page.modifiers.rows[0].amount, "2")
    page.always_on.setFocus()
    keys(page, "Space")
    press(page, "Done")
    modifier = Modifier(Change.DICE, "any", 2)
    assert sheet(window).tribal_trait == TribalTrait("Reckless", "Never waits", (modifier,), always_on=True)
    clicks.page(window, "Sheet")
    clicks.pick(window, "wits")
    assert window.play_area.pool_builder.parts.text() == clicks.parts((say("trait.wits"), 3), ("Reckless", 2))
    press(clicks.page(window, "Advantages").tribal_trait, "Edit")
    press(dialog(window), "Remove")
    assert window.play_area.pool_builder.parts.text() == clicks.parts((say("trait.wits"), 3))


def test_undo_takes_back_typing_even_with_the_cursor_in_the_field(window_for):
    window = window_for(name="Ash")
    name = clicks.page(window, "Character").name
    type_in(name, "Birch", Key.Key_Return)
    clicks.moon(window, "full")
    keys(window, "Ctrl+Z")
    assert (window.session.state.table.moon, name.text()) == ("half", "Birch")
    keys(window, "Ctrl+Z")
    assert (sheet(window).name, name.text()) == ("Ash", "Ash")
    keys(window, "Ctrl+Y", "Ctrl+Shift+Z")
    assert (window.session.state.table.moon, name.text()) == ("full", "Birch")
