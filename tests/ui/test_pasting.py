"""Pasting a character or a foe, and opening a typed sheet."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication

from garou_desktop.content import foes
from garou_desktop.core.terms import Creature
from garou_desktop.storage.library import character_files, library_folder
from garou_desktop.ui.practice.foe_editor import FoeEditor
from garou_desktop.ui.practice.picking.own_mix import OwnMix
from tests.exchange.test_typed_foes import SPIRIT
from tests.ui import clicks
from tests.ui.clicks import keys, menu, sheet
from tests.ui.previews import previewed
from tests.ui.test_documents import through_file_dialog

CASES = Path(__file__).parents[1] / "exchange" / "cases"
TYPED = "Name: Ash\nStrength 3, Dexterity 2, Stamina 4\nGifts: Razr Claws\n\nI <b>owe</b> Jo a pizza."


@pytest.fixture(autouse=True)
def clipboard(qapp):
    yield QApplication.clipboard()
    QApplication.clipboard().clear()


@pytest.fixture
def mix(qtbot):
    qtbot.addWidget(picker := OwnMix())
    picker.show()
    return picker


def test_a_pasted_character_is_previewed_and_keeps_what_was_not_understood(window_for, clipboard):
    window = window_for()
    clipboard.setText(TYPED)
    with previewed("Import") as seen:
        menu(window, "File", "Paste a character…")
    for text in ("Not understood, and kept in the notes (1)", "a pizza.", "is read as Razor Claws"):
        assert text in seen[0]
    new = sheet(window.windows.characters[1])
    assert (new.name, new.traits["stamina"].dots) == ("Ash", 4)
    assert new.notes.endswith("I <b>owe</b> Jo a pizza.")


def test_cancelling_a_paste_writes_nothing(window_for, clipboard):
    window = window_for()
    clipboard.setText(TYPED)
    with previewed("Cancel") as seen:
        keys(window, "Ctrl+Shift+V")
    assert len(seen) == len(character_files(library_folder())) == 1


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no text on the clipboard"), ("2 eggs", "nor a typed sheet")]
)
def test_text_that_is_no_character_is_explained(window_for, clipboard, text, cause):
    window = window_for()
    clipboard.setText(text)
    menu(window, "File", "Paste a character…")
    assert cause in window.notice.message.text()


def test_a_copied_file_is_pasted_as_that_file(window_for, clipboard):
    window, data = window_for(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(CASES / "kinfolk.w20")])
    clipboard.setMimeData(data)
    with previewed("Import"):
        menu(window, "File", "Paste a character…")
    assert sheet(window.windows.characters[1]).tribe == "uktena"


def test_a_typed_file_opens(window_for):
    window = window_for()
    with previewed("Import"):
        through_file_dialog(window, "Open…", CASES / "typed-dots.txt")
    assert sheet(window.windows.characters[1]).tribe == "red_talons"


def test_a_pasted_foe_is_previewed_then_fielded_and_edited(mix, clipboard):
    clipboard.setText(SPIRIT + "It smells of wet tyres, and follows buses about.")
    with previewed("Import") as seen:
        clicks.press(mix, "Paste a foe…")
    assert "kept under About (1)" in seen[0]
    clicks.press(mix, "Add to the fight")
    assert [each.foe for each in mix.chosen().line_up] == ["smog_gaffling"]
    pasted = foes.all_foes()["smog_gaffling"]
    clicks.press(mix, "Edit foe…")
    assert mix.findChild(FoeEditor).foe() == pasted
    assert (pasted.creature, pasted.essence) == (Creature.SPIRIT, 16)


def test_a_foe_that_is_cancelled_or_refused_is_not_kept(mix, clipboard):
    clipboard.setText(SPIRIT)
    with previewed("Cancel"):
        clicks.press(mix, "Paste a foe…")
    clipboard.setText("2 eggs")
    clicks.press(mix, "Paste a foe…")
    assert "not a stat block" in mix.about.text()
    assert foes.own().entries == {}
