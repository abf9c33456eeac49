import pytest
from msgspec.structs import replace
from PySide6 import QtGui
from PySide6.QtCore import QEvent

from garou_desktop.app import open_windows
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.journal import Journal
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import speech, theme
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.open_windows import OpenWindows
from tests.play import given
from tests.ui import clicks


@pytest.fixture(autouse=True)
def themed(qapp):
    if not qapp.styleSheet() or theme.colours() is not theme.DARK or theme.px(100) != 100:
        theme.apply(theme.Mode.DARK)


@pytest.fixture(autouse=True)
def qt_in_english(qapp):
    yield
    speech.speak("en")


@pytest.fixture(autouse=True)
def no_play_outs(monkeypatch):
    """A test about the coach's chances sets its own number of processes."""
    monkeypatch.setattr("garou_desktop.ui.practice.coaching.WORKERS", 0)


@pytest.fixture
def said(monkeypatch):
    """Everything announced to a screen reader."""
    texts, event = [], QtGui.QAccessibleAnnouncementEvent
    monkeypatch.setattr(
        QtGui, "QAccessibleAnnouncementEvent", lambda on, text: texts.append(text) or event(on, text)
    )
    return texts


@pytest.fixture
def session_for():
    """Makes a session whose dice show the given faces. Set `session.dice` to load more."""
    return lambda *faces, **values: Session(Journal(given(**values)), GivenDice(faces))


@pytest.fixture
def windows(qapp):
    """The windows of a test, which are closed and destroyed after it."""
    opened = []
    yield opened
    for holder in {window.windows for window in opened}:
        for window in list(holder.characters):
            window.close() or window.close()  # a failed save holds a window open once
        if holder.pack:
            holder.pack.close()
            holder.pack.deleteLater()
        holder.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window_for(windows):
    """Opens the main window at 1280x640 on a new file, with dice that show the given faces and don't tumble.

    Takes a `state`, or the values of `given`. `clicks.load` puts more faces in the dice.
    """

    def make(*faces, state=None, **values):
        state, preferences = state or given(**values), Preferences()
        preferences.set("animate", False)
        windows.append(OpenWindows(preferences).create(state))
        return clicks.sit_down(windows[-1], *faces)

    return make


@pytest.fixture
def holding(window_for):
    def make(*items, faces=(), **values):
        state = given(**values)
        hero = replace(state.hero, sheet=with_items(state.hero.sheet, *items))
        return window_for(*faces, state=replace(state, cast=(hero,)))

    return make


@pytest.fixture
def start_app(windows):
    """Starts as `garou FILES` does, with whatever earlier windows of the test left on disk."""

    def start(*files):
        opened = open_windows(files, OpenWindows(Preferences()))
        windows.extend(opened)
        return clicks.sit_down(opened[0])

    return start


@pytest.fixture
def one_worker(monkeypatch):
    monkeypatch.setattr("garou_desktop.ui.practice.coaching.WORKERS", 1)
    monkeypatch.setattr("garou_desktop.practice.measuring.PLAYS", 40)
