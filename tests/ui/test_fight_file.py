"""Whose fight is whose."""

import pytest

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.journal import Journal
from garou_desktop.storage import keeping
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from tests.disks import room_for
from tests.play import given
from tests.ui.fighting import begin, practise, runa


@pytest.fixture
def fought(window_for):
    """The file of a Runa who has been closed in the middle of a fight, and how that stood."""
    window = window_for(state=runa())
    begin(page := practise(window), "thugs")
    window.close()
    return window.document.path, page.session.state


def test_a_fight_follows_a_renamed_file_but_not_a_copy(fought, start_app):
    path, state = fought
    copy = path.with_stem("Copy")
    copy.write_bytes(path.read_bytes())
    assert practise(start_app(copy)).board is None
    assert practise(start_app(path.rename(path.with_stem("Renamed")))).session.state == state


def test_a_deleted_character_takes_her_fight_with_her_and_brings_it_back(fought, window_for, start_app):
    path, state = fought
    deleted = keeping.delete(path)
    twin = window_for(state=runa())
    assert (twin.document.path, practise(twin).board) == (path, None)
    assert practise(start_app(keeping.restore(deleted))).session.state == state


def test_a_namesake_does_not_resume_the_fight_of_a_file_deleted_by_hand(fought, window_for):
    fought[0].unlink()
    assert practise(window_for(state=runa())).board is None


def test_nor_does_another_character_who_is_copied_over_the_file(fought, start_app):
    path, state = fought
    CharacterFile(path).save(Journal(given(name=state.hero.sheet.name, auspice="theurge")))
    assert practise(start_app(path)).board is None


def test_a_fight_follows_a_file_that_is_renamed_while_it_is_open(fought, start_app):
    path, _ = fought
    page = practise(window := start_app(path))
    renamed = path.rename(path.with_stem("Renamed"))
    assert window.document.autosave.flush()
    page.session.dispatch(page.session.suggestion())
    state = page.session.journal.state
    window.close()
    assert practise(start_app(renamed)).session.state == state


def test_an_unreadable_fight_is_named_and_left_alone(window_for, start_app):
    window = window_for(state=runa())
    path = window.document.path
    broken = data_folder() / "fights" / f"{path.stem}.fight"
    broken.parent.mkdir()
    broken.write_text("not a fight")
    page = practise(window)
    assert broken.name in page.notice.message.text()
    begin(page, "thugs")
    window.close()
    assert broken.read_text() == "not a fight"
    assert practise(start_app(path)).session.fight.name == ready_encounters()["thugs"].title


def test_closing_warns_once_of_a_fight_that_cannot_be_saved(window_for):
    window = window_for(state=runa())
    with room_for(0):
        begin(practise(window), "thugs")
        assert not window.close()
        assert "The practice fight could not be saved" in window.notice.message.text()
        assert window.close()


def test_two_apps_do_not_take_turns_to_write_one_fight(fought, start_app):
    first, second = (practise(start_app(fought[0])) for _ in range(2))
    second.begin(second.session.journal.states[0])
    assert second.autosave.flush() and first.autosave.flush()
    assert first.autosave.file.path.read_bytes() == second.autosave.file.data
