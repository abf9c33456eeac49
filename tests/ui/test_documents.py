import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import library_folder
from tests.ui import chronicle, clicks
from tests.ui.clicks import keys, menu, press, sheet, status, type_in


def on_disk(path):
    return CharacterFile(path).load().state.hero


def through_file_dialog(window, item, path):
    def fill_in():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            return
        timer.stop()
        try:
            clicks.activate(dialog)
            type_in(dialog.findChild(QLineEdit, "fileNameEdit"), str(path), clicks.Key.Key_Return)
        finally:
            if dialog.isVisible():
                dialog.reject()

    timer = QTimer(interval=10)
    timer.timeout.connect(fill_in)
    timer.start()
    menu(window, "File", item)


def test_the_first_start_opens_a_sample_and_keeps_it(start_app):
    window = start_app()
    assert window.document.path.parent == library_folder()
    assert on_disk(window.document.path).sheet.name == window.play_area.header.name.text()


def test_clicks_and_unfinished_typing_save_themselves(qtbot, window_for):
    window = window_for()
    clicks.track_box(window, "rage", 8)
    qtbot.waitUntil(lambda: on_disk(window.document.path).status.rage == 8)
    type_in(chronicle.story(window).notes, "Owes a favour", then=None)
    qtbot.waitUntil(lambda: on_disk(window.document.path).sheet.notes == "Owes a favour")


def test_undo_redo_and_the_page_survive_a_restart(window_for, start_app):
    window = window_for(name="Ash")
    for box in (7, 8, 9):
        clicks.track_box(window, "rage", box)
    keys(window, "Ctrl+Z")
    clicks.page(window, "Chronicle")
    keys(window, "Ctrl+Q")
    assert window.windows.characters == []
    window = start_app()
    assert (status(window).rage, window.play_area.pages.current) == (8, "story")
    menu(window, "Edit", "Redo")
    assert status(window).rage == 9
    keys(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert status(window).rage == 5


def test_new_opens_beside_the_old_character_and_closing_names_its_file(window_for):
    first = window_for(name="Ash")
    clicks.track_box(first, "rage", 8)
    keys(first, "Ctrl+N")
    window = first.windows.characters[1]
    clicks.activate(window)
    assert window.focusWidget() is window.play_area.creation.step.name
    type_in(window.focusWidget(), "Birch", then=None)
    keys(window, "Ctrl+W")
    assert (sheet(first).name, status(first).rage) == ("Ash", 8)
    assert sorted(path.name for path in library_folder().iterdir()) == ["Ash.garou", "Birch.garou"]
    menu(first, "File", "Open recent", "Birch")
    assert [sheet(each).name for each in first.windows.characters] == ["Ash", "Birch"]


def test_a_copy_is_left_behind_by_play_and_can_be_opened(window_for, tmp_path):
    window = window_for(name="Ash")
    clicks.track_box(window, "rage", 8)
    through_file_dialog(window, "Save a copy", tmp_path / "spare")
    clicks.track_box(window, "rage", 2)
    through_file_dialog(window, "Open…", tmp_path / "spare.garou")
    spare = window.windows.characters[1]
    assert (spare.document.path.name, status(spare).rage) == ("spare.garou", 8)
    window.close()
    assert on_disk(library_folder() / "Ash.garou").status.rage == 2


@pytest.mark.parametrize("spoil", [lambda good: b"", lambda good: good[:200], lambda good: b"\x89PNG\r\n"])
def test_an_unreadable_file_gets_a_message_and_is_never_overwritten(start_app, spoil):
    first = start_app()
    path = first.document.path
    first.close()
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    window = start_app()
    notice = window.play_area.notice
    assert notice.isVisible()
    assert f"{path.name} can't be opened" in notice.message.text()
    press(notice, "Dismiss")
    through_file_dialog(window, "Open…", path)
    assert notice.isVisible()
    clicks.track_box(window, "rage", 2)
    window.close()
    assert path.read_bytes() == spoilt
    assert on_disk(window.document.path).status.rage == 2


def test_a_failed_save_is_told_and_holds_the_window_open(qtbot, window_for, tmp_path):
    window = window_for(name="Ash")
    library_folder().rename(tmp_path / "unplugged")
    library_folder().touch()
    clicks.track_box(window, "rage", 8)
    qtbot.waitUntil(window.play_area.notice.isVisible)
    assert "Ash.garou could not be saved" in window.play_area.notice.held
    assert not window.close()
    library_folder().unlink()
    (tmp_path / "unplugged").rename(library_folder())
    keys(window, "Ctrl+S")
    assert not window.play_area.notice.isVisible()
    assert on_disk(window.document.path).status.rage == 8
