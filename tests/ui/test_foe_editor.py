import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.content import catalogue, foes
from garou_desktop.content.foe_file import OwnWeapon
from garou_desktop.core.fight import Look, Style
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import (
    Creature,
)
from garou_desktop.text.wording import words
from garou_desktop.ui.items.save_to_pack import SaveToPack
from garou_desktop.ui.practice.foe_editor import FoeEditor
from tests.ui.clicks import Key, activate, press, select, type_in


@pytest.fixture
def editor_for(qapp):
    parent = QWidget()

    def make(id=None):
        editor = FoeEditor(parent, id)
        editor.show()
        activate(editor)
        return editor

    yield make
    parent.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_opening_a_foe_changes_nothing_in_it(editor_for):
    for id, foe in foes.bundled().items():
        assert editor_for(id).foe() == foe


def test_gear_is_listed_by_name(editor_for):
    assert "kevlar_vest" in foes.bundled()["mercenary"].armour
    listing = editor_for("mercenary").gear.list
    assert f"Kevlar vest ({words(Kind.ARMOUR)})" in [listing.item(n).text() for n in range(listing.count())]


def test_a_new_foe_with_a_weapon_of_its_own(editor_for, qtbot):
    editor = editor_for()
    type_in(editor.editors["name"], "Wild boar")
    select(editor.editors["creature"], Creature.BEAST)
    type_in(editor.traits["stamina"], "5")
    select(editor.gear.adding, "A weapon of its own")
    type_in(editor.gear.editors[OwnWeapon]["name"], "Tusks")
    type_in(editor.gear.editors[OwnWeapon]["damage"], "3")
    select(editor.gear.adding, f"Thick hide ({words(Kind.ARMOUR)})")
    with qtbot.waitSignal(editor.saved) as saved:
        press(editor, "Save")
    boar = foes.all_foes()[saved.args[0]]
    assert (boar.name, boar.creature, boar.traits["stamina"]) == ("Wild boar", Creature.BEAST, 5)
    assert [(each.name, each.damage) for each in boar.weapons] == [("Tusks", 3)]
    assert boar.armour == ("thick_hide",)


def test_a_new_spirit_has_essence_and_charms_but_no_traits(editor_for, qtbot):
    editor = editor_for()
    assert not editor.editors["essence"].isVisible()
    type_in(editor.editors["name"], "Ember")
    select(editor.editors["creature"], Creature.SPIRIT)
    assert not editor.traits["strength"].isVisible() and not editor.editors["blood"].isVisible()
    type_in(editor.editors["essence"], "35")
    select(editor.editors["style"], Style.SKIRMISHER)
    select(editor.gear.adding, f"Blast ({words(Kind.POWER)})")
    with qtbot.waitSignal(editor.saved) as saved:
        press(editor, "Save")
    ember = foes.all_foes()[saved.args[0]]
    assert (ember.essence, ember.style, ember.powers) == (35, Style.SKIRMISHER, ("blast",))


def test_a_vampire_is_given_blood_a_fetish_and_a_talen(editor_for):
    editor = editor_for("vampire")
    type_in(editor.editors["blood"], "20")
    select(editor.gear.adding, f"Fang Dagger ({words(Kind.FETISH)})")
    select(editor.gear.adding, f"Death Dust ({words(Kind.TALEN)})")
    press(editor, "Save")
    vampire = foes.all_foes()["vampire"]
    assert (vampire.blood, vampire.fetishes, vampire.talens) == (20, ("fang_dagger",), ("death_dust",))


def test_every_power_is_described(editor_for):
    gear = editor_for().gear
    for item in catalogue.bundled(Kind.POWER).values():
        select(gear.adding, f"{item.name} ({words(Kind.POWER)})")
        assert item.about in gear.summary.text() and item.doubt in gear.summary.text()


def test_an_edit_of_a_bundled_foe_can_be_taken_back(editor_for):
    editor = editor_for("thug")
    press(editor, "Remove")
    press(editor, "Save")
    assert foes.all_foes()["thug"].weapons == ()
    press(editor_for("thug"), "Restore the original")
    assert foes.all_foes() == foes.bundled()


def test_a_foe_that_cannot_be_saved_stays_open_with_the_cause(editor_for, home):
    editor = editor_for()
    press(editor, "Save")
    assert editor.message.text() == "Not saved: the foe has no name."
    type_in(editor.editors["name"], "Rat")
    home.mkdir(exist_ok=True)
    foes.own_folder().touch()
    press(editor, "Save")
    assert editor.isVisible() and str(foes.own_folder()) in editor.message.text()


def test_a_foe_is_saved_to_a_pack_and_edited_there(editor_for, qtbot):
    editor = editor_for("thug")
    press(editor, "Save to a pack…")
    saver = editor.findChild(SaveToPack)
    with qtbot.waitSignal(editor.saved) as saved:
        type_in(saver.pack.lineEdit(), "Ours", Key.Key_Return)
    press(saver, "Done")
    editor = editor_for(id := saved.args[0])
    type_in(editor.editors["name"], "Bouncer")
    press(editor, "Save")
    assert [(each, found.value.name) for each, found in foes.own().entries.items()] == [(id, "Bouncer")]
    assert foes.all_foes()["thug"] == foes.bundled()["thug"] and not foes.own_folder().exists()


def test_a_figure_is_chosen_for_whoever_is_not_garou(editor_for):
    editor = editor_for("thug")
    select(editor.editors["look"], Look.SOLDIER)
    press(editor, "Save")
    assert foes.all_foes()["thug"].look is Look.SOLDIER
    assert not editor_for("spiral_dancer").editors["look"].isVisible()
