"""A timed save runs beside play."""

from pathlib import Path
from threading import Event

from garou_desktop.rules.editing import Write
from garou_desktop.ui.autosave import Autosave


class SlowDisk:
    path = Path("slow.garou")

    def __init__(self):
        self.busy, self.may_finish, self.names = Event(), Event(), []

    def save(self, journal):
        self.busy.set()
        assert self.may_finish.wait(5)
        self.names.append(journal.state.hero.sheet.name)


def test_an_edit_made_during_a_slow_save_is_taken_at_once_and_saved_next(qtbot, session_for):
    session, disk = session_for(), SlowDisk()
    autosave = Autosave(session, disk)
    session.dispatch(Write("name", "First"))
    qtbot.waitUntil(disk.busy.is_set)
    assert session.dispatch(Write("name", "Second"))
    assert not disk.names
    disk.may_finish.set()
    qtbot.waitUntil(lambda: not autosave.unsaved)
    assert disk.names == ["First", "Second"]


def test_closing_waits_for_the_save_under_way(qtbot, session_for):
    session, disk = session_for(), SlowDisk()
    autosave = Autosave(session, disk)
    session.dispatch(Write("name", "First"))
    qtbot.waitUntil(disk.busy.is_set)
    session.dispatch(Write("name", "Second"))
    disk.may_finish.set()
    assert autosave.flush()
    assert disk.names == ["First", "Second"]
