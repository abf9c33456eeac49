import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from garou_desktop import app
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import (
    Moon,
    Track,
)
from garou_desktop.storage import backups
from garou_desktop.storage.error_log import log_file
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.keeping import Lock
from garou_desktop.storage.library import library_folder
from garou_desktop.text.wording import words
from garou_desktop.ui.files.restore import RestorePage
from garou_desktop.ui.kit.preferences import Preferences
from tests.play import given, new_file
from tests.ui import clicks
from tests.ui.clicks import keys, menu, press, status


def rage_in(path):
    return CharacterFile(path).load().state.hero.status.rage


def play(window, *rages):
    clicks.activate(window)
    for rage in rages:
        clicks.track_box(window, "rage", rage)
        keys(window, "Ctrl+S")


def restore_page(window):
    page = window.findChild(RestorePage)
    clicks.activate(page)
    return page


@pytest.fixture
def played(window_for):
    """The file of a character who began at Rage 5, and went to 7, 8 and 9."""
    window = window_for(name="Ash")
    play(window, 7, 8, 9)
    path = window.document.path
    window.close()
    return path


def test_a_backup_is_previewed_and_restored_as_a_copy(played, start_app):
    window = start_app()
    play(window, 2)
    menu(window, "File", "Restore from a backup")
    page = restore_page(window)
    assert (page.preview.name.text(), page.versions.count()) == ("Ash", 2)
    assert f"{words(Track.RAGE)} 9 (5 permanent)" in page.preview.tracks.text()
    assert sum(bool(label.text()) for label in page.preview.entries) == 3
    keys(page, "Down")
    assert f"{words(Track.RAGE)} 5 (5 permanent)" in page.preview.tracks.text()
    keys(page, "Up", "Return")
    copy = window.windows.characters[1].document.path
    assert (copy.name, rage_in(copy), rage_in(played)) == ("Ash restored.garou", 9, 2)


def test_with_no_backups_the_page_says_so(window_for):
    window = window_for()
    menu(window, "File", "Restore from a backup")
    page = restore_page(window)
    assert (page.preview.name.text(), page.restore.isEnabled()) == ("No backups yet", False)


def test_a_file_cut_short_is_recovered_as_a_copy(played, start_app):
    played.write_bytes(cut := played.read_bytes()[:-30])
    window = start_app()
    press(window.play_area.notice, "Recover")
    press(restore_page(window), "Restore as a copy")
    copy = window.windows.characters[1]
    assert "2 of at least 3 steps" in copy.notice.message.text()
    assert (rage_in(copy.document.path), played.read_bytes()) == (8, cut)


@pytest.mark.parametrize("spoilt", [b"", bytes(4096)], ids=["empty", "zeroed"])
def test_a_wiped_file_in_the_library_and_the_recent_list_is_named_and_offered_its_backups(
    played, start_app, spoilt
):
    played.write_bytes(spoilt)
    assert played in Preferences().recent_files
    window = start_app()
    assert "Ash.garou can't be opened" in window.play_area.notice.message.text()
    press(window.play_area.notice, "Recover")
    page = restore_page(window)
    assert not page.restore.isEnabled()
    keys(page, "Down", "Return")
    assert (window.windows.characters[1].session.actor.sheet.name, played.read_bytes()) == ("Ash", spoilt)


def test_a_newer_file_is_refused_and_not_called_damaged(played, start_app):
    played.write_bytes(played.read_bytes().replace(b'"version":', b'"version":9', 1))
    notice = start_app().play_area.notice
    assert ("newer Garou Desktop" in notice.message.text(), notice.remedy.isVisible()) == (True, False)


@pytest.fixture
def on_a_stick(start_app, tmp_path):
    """A window on a file outside the library, and its folder."""
    (stick := tmp_path / "stick").mkdir()
    CharacterFile(stick / "Ash.garou").save(Journal(given(name="Ash")))
    return start_app(stick / "Ash.garou"), stick


def test_a_failed_save_outstays_other_notices_retries_and_warns_each_time(qtbot, on_a_stick, tmp_path):
    (window, stick), unplugged = on_a_stick, tmp_path / "unplugged"
    notice = window.play_area.notice
    stick.rename(unplugged)
    play(window, 8)
    window.windows.open(tmp_path / "missing.pdf", notice)
    press(notice, "Dismiss")
    assert notice.isVisible()
    assert not window.close()
    assert "Ash.garou could not be saved: its folder is gone" in notice.held
    assert "Close again" in notice.held
    unplugged.rename(stick)
    qtbot.waitUntil(notice.isHidden, timeout=10_000)
    assert (rage_in(stick / "Ash.garou"), list(library_folder().iterdir())) == (8, [])
    stick.rename(unplugged)
    play(window, 2)
    assert not window.close()


def test_a_failed_save_moves_to_another_place(on_a_stick, tmp_path):
    window, stick = on_a_stick
    stick.rename(tmp_path / "unplugged")
    play(window, 8)

    def fill_in():
        if dialog := QApplication.activeModalWidget():
            timer.stop()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "safe.garou"))
            dialog.accept()

    timer = QTimer(interval=10)
    timer.timeout.connect(fill_in)
    timer.start()
    press(window.play_area.notice, "Save elsewhere")
    play(window, 3)
    assert (window.play_area.notice.isVisible(), rage_in(tmp_path / "safe.garou")) == (False, 3)


def test_a_failed_backup_is_told_once(window_for):
    window = window_for(name="Ash")
    backups.backups_folder().touch()
    play(window, 8)
    assert "no backup could be made" in window.play_area.notice.message.text()
    press(window.play_area.notice, "Dismiss")
    play(window, 3)
    assert (window.play_area.notice.isVisible(), rage_in(window.document.path)) == (False, 3)


def test_a_second_app_on_one_file_says_so_and_goes_on_in_a_copy(window_for, start_app):
    first = window_for(name="Ash")
    second = start_app(first.document.path)
    assert "open in another Garou Desktop" in second.play_area.notice.held
    play(second, 2)
    assert rage_in(first.document.path) == 5
    press(second.play_area.notice, "Continue on a copy")
    play(first, 8)
    assert (rage_in(first.document.path), rage_in(second.document.path)) == (8, 2)
    assert not second.play_area.notice.isVisible()


def test_the_pack_leaves_a_file_that_another_app_has_open(window_for):
    windows, file = window_for(name="Birch").windows, new_file("Ash")
    file.save(Journal(given(name="Ash")))
    windows.show_pack()
    pack = windows.pack
    pack.roster.finish()
    with closing(Lock(file.path)) as lock:
        lock.take()
        clicks.click(pack.moons[Moon.FULL])
        pack.roster.finish()
        assert "Skipped Ash: Could not be saved: it is open in another window" in pack.notice.message.text()
        pack.view.selectRow(0)
        press(pack, "Delete")
        assert "Ash was not deleted: it is open in another window" in pack.notice.message.text()
    assert file.path.read_bytes() == file.data


@pytest.fixture
def in_conflict(window_for):
    """Rage is 8 in the window, and 1 in the file, which closing is the first to find."""
    window = window_for(name="Ash")
    theirs = window.document.path
    CharacterFile(theirs).save(Journal(given(name="Ash", rage=1)))
    window.document.autosave.schedule()
    assert not window.close()
    play(window, 8)
    assert "changed from outside" in window.play_area.notice.held
    assert (rage_in(theirs), rage_in(window.document.path)) == (1, 8)
    return window, theirs


def test_both_versions_of_a_file_changed_from_outside_can_be_kept(in_conflict):
    window, _ = in_conflict
    press(window.play_area.notice, "Open the other")
    press(window.play_area.notice, "Keep both")
    assert [status(each).rage for each in window.windows.characters] == [8, 1]
    assert not window.play_area.notice.isVisible()


def test_a_version_that_the_player_replaces_is_backed_up(in_conflict):
    window, theirs = in_conflict
    press(window.play_area.notice, "Replace it with mine")
    assert (window.document.path, list(library_folder().iterdir())) == (theirs, [theirs])
    assert rage_in(theirs) == 8
    replaced = [
        b for b in backups.backups_in(backups.folder_of(theirs)) if b.reason is backups.Reason.REPLACED
    ]
    assert [rage_in(each.path) for each in replaced] == [1]


@pytest.mark.qt_no_exception_capture
def test_an_exception_in_a_slot_is_logged_and_shown_and_play_goes_on(qtbot, window_for, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", app.report_exception)
    window = window_for(name="Ash")
    window.session.changed.connect(lambda: {}["<b>missing"])
    play(window, 8)
    qtbot.waitUntil(window.play_area.notice.isVisible)
    assert "KeyError: '<b>missing'" in window.play_area.notice.message.text()
    play(window, 3)
    assert (status(window).rage, rage_in(window.document.path)) == (3, 3)
    assert "Traceback" in log_file().read_text()


@pytest.mark.qt_no_exception_capture
def test_an_exception_in_a_save_holds_the_window_open(window_for, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", app.report_exception)
    window = window_for(name="Ash")
    with monkeypatch.context() as broken:
        broken.setattr(CharacterFile, "save", lambda *_: 1 / 0)
        play(window, 8)
        assert not window.close()
    assert "ZeroDivisionError" in log_file().read_text()
    keys(window, "Ctrl+S")
    assert rage_in(window.document.path) == 8
