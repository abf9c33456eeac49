"""A timed save runs beside play."""

import gc
from pathlib import Path
from threading import Event, current_thread, main_thread

from garou_desktop.rules.sheet.editing import Write
from garou_desktop.ui.files.autosave import Autosave
from garou_desktop.ui.kit.background import in_background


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


def test_an_undo_during_a_save_is_saved_next(qtbot, session_for):
    session, disk = session_for(), SlowDisk()
    autosave, before = Autosave(session, disk), session.actor.sheet.name
    session.dispatch(Write("name", "First"))
    qtbot.waitUntil(disk.busy.is_set)
    session.undo()
    disk.may_finish.set()
    qtbot.waitUntil(lambda: not autosave.unsaved)
    assert disk.names == ["First", before]


def test_a_save_does_not_wait_for_other_work(qtbot, session_for):
    session, disk, may_end = session_for(), SlowDisk(), Event()
    autosave, other = Autosave(session, disk), in_background(lambda: may_end.wait(10))
    disk.may_finish.set()
    session.dispatch(Write("name", "First"))
    qtbot.waitUntil(lambda: not autosave.unsaved)
    assert (disk.names, other.done()) == (["First"], False)
    may_end.set()


def test_garbage_is_never_collected_on_a_worker(qtbot, request):
    threads = set()
    gc.callbacks.append(lambda *_: threads.add(current_thread()))
    request.addfinalizer(gc.callbacks.pop)
    for _ in range(5):
        in_background(lambda: [[] for _ in range(5000)]).result()
        qtbot.waitUntil(gc.isenabled)
    gc.collect()
    assert threads == {main_thread()}
