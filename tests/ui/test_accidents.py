"""Whatever befalls an open file or its folder, the play reaches some file, and the player is told where."""

import shutil
from pathlib import Path

import pytest

from garou_desktop.core.journal import Journal
from garou_desktop.storage import backups
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder, library_folder
from garou_desktop.ui.kit.preferences import Preferences
from tests.disks import denied, room_for
from tests.play import given
from tests.ui.clicks import keys, press, status
from tests.ui.test_safety import play, rage_in


def told(window):
    return window.notice.accessibleDescription()


def swap(path, older):
    path.with_suffix(".sync").write_bytes(older)
    path.with_suffix(".sync").replace(path)


def folder_in_its_place(path, older):
    path.unlink()
    path.mkdir()


def file_in_the_folders_place(path, older):
    shutil.rmtree(path.parent)
    path.parent.touch()


ACCIDENTS = {
    "copied over": lambda path, older: path.write_bytes(older),
    "swapped": swap,
    "emptied": lambda path, older: path.write_bytes(b""),
    "cut short": lambda path, older: path.write_bytes(path.read_bytes()[:-4]),
    "deleted": lambda path, older: path.unlink(),
    "renamed": lambda path, older: path.rename(path.with_stem("Elm")),
    "moved": lambda path, older: path.rename(Path.home() / path.name),
    "made a folder": folder_in_its_place,
    "folder removed": lambda path, older: shutil.rmtree(path.parent),
    "folder made a file": file_in_the_folders_place,
}


@pytest.fixture(params=["library", "elsewhere"])
def evening(request, start_app, tmp_path):
    """A window played to Rage 8 and saved, its file, and what that held before."""
    folder = library_folder() if request.param == "library" else tmp_path / "synced"
    folder.mkdir(parents=True)
    (file := CharacterFile(folder / "Ash.garou")).save(Journal(given(name="Ash")))
    window = start_app(file.path)
    play(window, 8)
    return window, file.path, file.data


def file_named_in_the_notice(window, folder):
    places = (folder, library_folder(), Path.home())
    files = [each for place in places for each in place.glob("*.garou") if each.is_file()]
    return next(
        each for each in files if each.name in told(window) and each.read_bytes().endswith(b"8}}]}\n]}\n")
    )


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_quitting_finds_the_accident_says_where_the_play_is_and_the_next_start_has_it(
    evening, start_app, accident
):
    window, path, older = evening
    ACCIDENTS[accident](path, older)
    assert not window.windows.quit()
    assert rage_in(file_named_in_the_notice(window, path.parent)) == 8
    assert window.windows.quit()
    assert status(start_app()).rage == 8


@pytest.mark.parametrize("accident", ["swapped", "deleted"])
def test_save_now_looks_at_the_disk(evening, accident):
    window, path, older = evening
    ACCIDENTS[accident](path, older)
    keys(window, "Ctrl+S")
    assert rage_in(window.document.path) == 8
    assert window.document.path.name in told(window)


@pytest.mark.parametrize("accident", ["copied over", "swapped", "deleted"])
def test_the_play_is_kept_without_waiting_to_be_asked(qtbot, evening, accident):
    window, path, older = evening
    ACCIDENTS[accident](path, older)
    qtbot.waitUntil(window.notice.isVisible, timeout=20_000)
    assert rage_in(window.document.path) == 8


def test_later_play_from_another_computer_is_no_accident(evening):
    window, path, _ = evening
    file = CharacterFile(path)
    journal = file.load()
    journal.append(journal.entries[-1])
    file.save(journal)
    assert window.close()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (file.data, [path])


def test_a_renamed_file_is_followed_with_its_backups(evening):
    window, path, _ = evening
    renamed = path.rename(path.with_stem("Elm"))
    play(window, 3)
    assert "Ash.garou was renamed, so this window now saves to Elm.garou" in told(window)
    assert (list(path.parent.iterdir()), rage_in(renamed)) == ([renamed], 3)
    assert backups.backups_in(backups.folder_of(renamed))
    assert Preferences().open_files == Preferences().recent_files == [renamed]


def test_a_read_only_file_is_left_alone_and_play_can_go_on_in_the_rescued_one(evening):
    window, path, _ = evening
    path.chmod(0o444)
    play(window, 3)
    rescued = library_folder() / "Ash rescued.garou"
    assert "it is read-only" in told(window) and str(rescued) in told(window)
    assert (rage_in(path), rage_in(rescued)) == (8, 3)
    press(window.notice, "Continue on a copy")
    play(window, 2)
    assert (window.notice.isVisible(), rage_in(path), rage_in(rescued)) == (False, 8, 2)


def test_a_read_only_data_folder_is_blamed_and_saved_to_once_it_can_be(start_app):
    with denied(data_folder(), "mkdir", "open"):
        window = start_app()
        play(window, 8)
        assert "could not be saved: permission denied" in told(window)
        assert [rage_in(each) for each in Path.home().iterdir()] == [8]
    keys(window, "Ctrl+S")
    assert (window.notice.isVisible(), rage_in(window.document.path)) == (False, 8)
    assert not list(Path.home().iterdir())


def test_two_new_characters_on_a_full_disk_are_each_saved_once_there_is_room(window_for):
    windows = window_for(name="Ash").windows
    with room_for(0):
        twins = [windows.create(given(name="Elm", rage=rage)) for rage in (1, 2)]
        assert all("no space left" in told(each) for each in twins)
    assert windows.quit()
    assert [rage_in(library_folder() / name) for name in ("Elm.garou", "Elm 2.garou")] == [1, 2]


@pytest.mark.parametrize("listed", ["open_files", "recent_files"])
def test_a_remembered_file_in_a_folder_that_cannot_be_entered_is_named(start_app, tmp_path, listed):
    Preferences().set(listed, [str(tmp_path / "locked" / "Ash.garou")])
    with denied(tmp_path / "locked", "stat", "lstat", "open"):
        assert "Ash.garou can't be opened: permission denied" in told(start_app())


def test_a_remembered_file_on_an_unplugged_stick_is_named_but_not_one_that_was_deleted(start_app, tmp_path):
    Preferences().set("open_files", [str(tmp_path / "stick" / "Ash.garou"), str(tmp_path / "Elm.garou")])
    notice = told(start_app())
    assert ("Ash.garou" in notice, "Elm.garou" in notice) == (True, False)


def test_a_backup_opens_as_a_copy(window_for, start_app):
    first = window_for(name="Ash")
    play(first, 8)
    (backup,) = backups.backups_in(backups.folder_of(first.document.path))
    window = start_app(backup.path)
    play(window, 2)
    assert (window.document.path, rage_in(backup.path)) == (library_folder() / "Ash restored.garou", 5)
    assert "opened as a copy: Ash restored.garou" in told(window)


def test_an_older_file_that_only_lacks_some_undoing_is_noticed(evening):
    window, path, _ = evening
    play(window, *[2, 8] * 6)
    older = path.read_bytes()
    keys(window, *["Ctrl+Z"] * 5, "Ctrl+S")
    swap(path, older)
    keys(window, "Ctrl+S")
    assert (rage_in(window.document.path), rage_in(path)) == (2, 8)


def test_rescued_play_that_no_setting_remembers_is_offered_until_it_is_opened(start_app):
    CharacterFile(Path.home() / "Ash rescued.garou").save(Journal(given(name="Ash", rage=3)))
    window = start_app()
    assert str(Path.home() / "Ash rescued.garou") in told(window)
    press(window.notice, "Open it")
    assert status(window.windows.characters[1]).rage == 3
    assert window.windows.quit()
    assert not start_app().notice.isVisible()


def test_a_rescued_file_has_one_window_and_is_not_forgotten_when_the_disk_fills(evening, start_app):
    window, path, _ = evening
    path.chmod(0o444)
    play(window, 3)
    window.open_file(rescued := library_folder() / "Ash rescued.garou")
    assert window.windows.characters == [window]
    with room_for(0):
        play(window, 2)
        assert f"Some of your play is in {rescued}" in told(window)
        assert (window.close(), window.close()) == (False, True)
    assert status(start_app()).rage == 3
