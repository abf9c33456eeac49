import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import (
    Auspice,
    Breed,
    Track,
)
from garou_desktop.exchange import importing
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import character_files, library_folder
from garou_desktop.text.wording import sentence, words
from tests.exchange.actors import actor, item
from tests.play import given
from tests.ui import chronicle, clicks
from tests.ui.clicks import keys, menu, sheet, status
from tests.ui.previews import previewed
from tests.ui.test_documents import through_file_dialog

# Newer Qt would have a QPointF here, which the oldest that we support does not take.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def maren(tmp_path):
    (tmp_path / "actor.json").write_text(json.dumps(actor(item("Auspex", "Power", "discipline"))))
    return tmp_path / "actor.json"


def drop(widget, *paths):
    data, window = QMimeData(), widget.window()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    point = widget.mapTo(window, widget.rect().center())
    rest = (Qt.CopyAction | Qt.MoveAction, data, Qt.LeftButton, Qt.ShiftModifier)
    for event in (QDragEnterEvent(point, *rest), QDropEvent(QPointF(point), *rest)):
        QApplication.sendEvent(window.windowHandle(), event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.CopyAction)


def export(window, item, path):
    def fill_in():
        if dialog := QApplication.activeModalWidget():
            timer.stop()
            dialog.setOption(dialog.Option.DontConfirmOverwrite)
            clicks.activate(dialog)
            clicks.type_in(dialog.findChild(QLineEdit, "fileNameEdit"), str(path), clicks.Key.Key_Return)

    timer = QTimer(interval=10)
    timer.timeout.connect(fill_in)
    timer.start()
    menu(window, "File", "Export", item)


def test_open_previews_and_cancel_writes_nothing(window_for, maren):
    window = window_for()
    with previewed("Cancel") as seen:
        through_file_dialog(window, "Open…", maren)
    lineage, crafts = (words(Breed.METIS), words(Auspice.PHILODOX)), f"{sentence('trait.crafts')} 4 (Boats)"
    for text in ("Maren Ødegård", *lineage, crafts, "Not carried over (1)", "Auspex"):
        assert text in seen[0].replace("\u00a0", " ")
    assert len(character_files(library_folder())) == len(window.windows.characters) == 1


def test_a_file_dropped_on_a_text_field_is_imported_and_can_be_played(qtbot, window_for, maren):
    window = window_for()
    with previewed("Import"):
        drop(chronicle.story(window).notes, maren)
        qtbot.waitUntil(lambda: len(window.windows.characters) == 2)
    new = clicks.sit_down(window.windows.characters[1])
    clicks.track_box(new, "rage", 8)
    assert (sheet(window).notes, status(new).rage, new.document.path.stem) == ("", 8, "Maren Ødegård")


def test_the_pack_window_opens_our_files_and_explains_others(qtbot, window_for, tmp_path):
    window = window_for()
    keys(window, "Ctrl+Shift+K")
    CharacterFile(tmp_path / "b.garou").save(Journal(given(name="Birch")))
    (tmp_path / "v.json").write_text(json.dumps(actor() | {"type": "Vampire"}))
    drop(window.windows.pack.view, tmp_path / "b.garou", tmp_path / "v.json")
    qtbot.waitUntil(lambda: "Vampire" in window.windows.pack.notice.message.text())
    assert window.windows.characters[1].document.path == tmp_path / "b.garou"


@pytest.mark.parametrize(("item", "name"), [("For sharing", "out.garou"), ("JSON", "out.json")])
def test_an_export_comes_back_without_history(window_for, tmp_path, item, name):
    window = window_for(name="Ash")
    clicks.track_box(window, "rage", 8)
    export(window, item, tmp_path / "out")
    (journal,) = importing.read(tmp_path / name).journals
    assert (journal.entries, journal.state.hero.status) == ([], status(window))
    assert window.play_area.notice.property("role") == "news"


def test_an_export_never_replaces_an_open_character(window_for):
    window = window_for(name="Ash")
    clicks.track_box(window, "rage", 8)
    keys(window, "Ctrl+S")
    export(window, "For sharing", window.document.path)
    assert "history would be lost" in window.play_area.notice.message.text()
    assert CharacterFile(window.document.path).load().entries


def test_the_sheet_and_the_log_as_text(window_for, tmp_path):
    window = window_for(name="Ash", notes="A secret")
    for box in (8, 2):
        clicks.track_box(window, "rage", box)
    keys(window, "Ctrl+Z")
    menu(window, "File", "Export", "Copy as plain text")
    export(window, "Plain text", tmp_path / "sheet")
    export(window, "The log", tmp_path / "log")
    text, log = ((tmp_path / name).read_text("utf-8") for name in ("sheet.txt", "log.txt"))
    assert text == QApplication.clipboard().text()
    assert (text.startswith("Ash\n"), f"{words(Track.RAGE)} 8/5" in text, "secret" in text) == (
        True,
        True,
        False,
    )
    done, undone = (sentence("change", what=Track.RAGE, before=a, after=b) for a, b in ((5, 8), (8, 2)))
    assert (done in log, undone in log) == (True, False)
