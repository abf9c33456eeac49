"""What the player types stays as typed, wherever it is shown and whatever interrupts it."""

from PySide6.QtWidgets import QApplication, QLineEdit

from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.character import traits
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.ui.items.editor import ItemEditor
from tests.ui import chronicle
from tests.ui.clicks import Key, keys, menu, open_menu, page, pick, press, sheet, type_in
from tests.ui.test_house_rules_window import opened


def test_a_bar_in_a_name_starts_no_column_of_a_menu(window_for):
    window = window_for()
    type_in(page(window, "Character").triggers, "Fire | smoke & ash")
    press(window, "Fear, trigger")
    name, aside = open_menu().actions()[-1].text().split("\t")
    open_menu().close()
    assert name == "Fire | smoke && ash"
    assert aside.endswith("%")


def test_a_title_keeps_qts_mark_for_unsaved_work(window_for):
    window = window_for()
    type_in(page(window, "Character").name, "Ash [*] Runner")
    window.session.dispatch(AddItem(Item(Kind.GEAR, "Rope [*] 50 feet")))
    editor = ItemEditor(window, window.session, list(sheet(window).items)[-1])
    editor.show()
    assert editor.windowHandle().title() == "Edit Rope [*] 50 feet"
    editor.close()
    assert opened(window).windowHandle().title() == "House rules for Ash [*] Runner"


def test_a_roll_of_real_dice_keeps_the_notes_that_it_interrupts(window_for):
    window = window_for()
    menu(window, "Play", "I roll real dice")
    type_in(chronicle.story(window).notes, "The caern burns", then=None)
    keys(window, "Ctrl+G")
    QApplication.processEvents()
    assert window.play_area.question_bar.real_dice.typed.hasFocus()
    assert sheet(window).notes == "The caern burns"


def test_a_roll_of_real_dice_keeps_the_specialty_that_it_interrupts(window_for):
    window = window_for()
    menu(window, "Play", "I roll real dice")
    pick(window, "strength")
    keys(window, "F2")
    editor = window.focusWidget()
    assert isinstance(editor, QLineEdit)
    type_in(editor, "Iron grip", then=None)
    keys(window, "Ctrl+G")
    assert window.play_area.question_bar.real_dice.typed.hasFocus()
    assert traits.trait(sheet(window), "strength").specialty == "Iron grip"


def test_a_row_can_be_reset_away_while_it_is_typed_in(window_for):
    window = window_for()
    standard, rules = sheet(window).house_rules, opened(window)
    press(rules.triggers, "Add a trigger")
    type_in(rules.triggers.rows[-1].name, "Mocked", then=Key.Key_X)
    press(rules, "Reset all")
    QApplication.processEvents()
    assert sheet(window).house_rules == standard
