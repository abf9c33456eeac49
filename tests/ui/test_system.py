"""What the system does to the app, and how systems differ."""

import ast
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import garou_desktop
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Track
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.scrolling import scrollers_of
from garou_desktop.ui.shell.system import before_shutting_down
from tests.disks import room_for
from tests.play import given, new_file
from tests.ui import chronicle, clicks
from tests.ui.clicks import keys, sheet, status
from tests.ui.test_safety import play, rage_in

PACKAGE = Path(garou_desktop.__file__).parent
# Runs the real command. Once its windows are up, it types in the first and then does as it is told.
APP = """
import signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from garou_desktop import app, cli

def begin(self, files, start=app.Application.start):
    window = start(self, files)
    window.play_area.pages.page("story").evenings.notes.insertPlainText("Unsaved")
    QTimer.singleShot(0, lambda: eval(ending, globals(), {"qapp": self}))

signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores Ctrl+C
app.Application.start, ending = begin, sys.argv[1]
sys.exit(cli.main(sys.argv[2:]))
"""


def run_app(ending, *files, flags=0, **environment):
    command = [sys.executable, "-c", APP, ending, *files]
    settings = {key: value for key, value in (os.environ | environment).items() if value}
    return subprocess.run(
        command,
        cwd=PACKAGE.parent,
        env=settings,
        capture_output=True,
        text=True,
        timeout=120,
        creationflags=flags,
    )


@pytest.mark.parametrize(
    "ending",
    [
        "qapp.quit()",
        "qapp.closeAllWindows()",
        *(f"signal.raise_signal({each:d})" for each in (signal.SIGINT, signal.SIGTERM)),
    ],
    ids=["the system's Quit", "close all windows", "Ctrl+C", "terminate"],
)
def test_however_it_is_ended_the_app_saves_and_every_character_comes_back(ending):
    files = [new_file(name) for name in ("Ash", "Birch", "Cedar")]
    for file in files:
        file.save(Journal(given(name=file.path.stem)))
    done = run_app(ending, *(file.path for file in files))
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    assert CharacterFile(files[0].path).load().state.hero.sheet.evenings["1"].notes == "Unsaved"
    assert sorted(each.name for each in Preferences().open_files) == [file.path.name for file in files]


def test_a_window_closed_earlier_does_not_come_back(qtbot, window_for):
    first = window_for(name="Ash")
    second = first.windows.create(given(name="Birch"))
    first.close()
    qtbot.waitUntil(lambda: Preferences().open_files == [second.document.path])


def test_a_display_that_does_not_answer_gets_one_line():
    """Only X11 has a DISPLAY. Elsewhere a platform that Qt lacks fails in the same way."""
    platform = "xcb" if sys.platform == "linux" else "missing"
    # With no console, Qt on Windows says it in a message box, and waits for a click.
    flags = subprocess.CREATE_NEW_CONSOLE if sys.platform == "win32" else 0
    done = run_app("qapp.quit()", flags=flags, DISPLAY=":987", WAYLAND_DISPLAY="", QT_QPA_PLATFORM=platform)
    assert done.returncode == 2
    assert re.fullmatch(r"garou: the window can't open: .+\n", done.stderr)


def test_lists_tables_and_menus_are_in_the_apps_font():
    """Windows has fonts of its own for them, which it gives only to real windows."""
    fonts = "{(f.family(), f.pixelSize()) for f in map(qapp.font, ('QMenu', 'QAbstractItemView', 'QLabel'))}"
    platform = "windows" if sys.platform == "win32" else "offscreen"
    Preferences().set("text_size", 100)
    done = run_app(f"print({fonts}), qapp.quit()", QT_QPA_PLATFORM=platform)
    assert done.stdout == "{('Alegreya', 15)}\n", done.stderr


def test_shutting_down_saves_or_else_warns_once_as_closing_does(window_for):
    window, cancelled = window_for(name="Ash"), []
    session = SimpleNamespace(allowsInteraction=lambda: True, cancel=lambda: cancelled.append(True))
    clicks.track_box(window, "rage", 8)
    before_shutting_down(window.windows, session)
    assert (cancelled, rage_in(window.document.path)) == ([], 8)
    with room_for(0):
        play(window, 2)
        for _ in range(2):
            before_shutting_down(window.windows, session)
    assert (cancelled, "Close again to lose" in window.notice.held) == ([True], True)


def touch(view, *points):
    finger, handle = QTest.createTouchDevice(), view.window().windowHandle()
    first, *rest = (view.viewport().mapTo(view.window(), point) for point in points)
    QTest.touchEvent(handle, finger, False).press(0, first).commit()
    for point in rest:
        QTest.touchEvent(handle, finger, False).move(0, point).commit()
    QTest.touchEvent(handle, finger, False).release(0, [first, *rest][-1]).commit()
    QApplication.processEvents()


def test_a_finger_scrolls_from_a_track_and_sets_it_only_by_a_tap(window_for):
    window = window_for()
    window.resize(1280, 480)
    QApplication.processEvents()
    view = window.play_area.vitals.tracks[Track.WILLPOWER]
    box = QPoint(view.width() * 15 // 100, view.height() - 12)
    touch(view, *(box - QPoint(0, up) for up in (0, 20, 40, 60)))
    assert (status(window).willpower, next(scrollers_of(view)).verticalScrollBar().value()) == (5, 60)
    touch(view, box, box + QPoint(2, 1))
    assert status(window).willpower == 2


def test_on_a_mac_option_and_a_digit_types_and_command_turns_the_page(window_for, monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="darwin"))
    window = window_for()
    notes = chronicle.story(window).notes
    notes.setFocus()
    QTest.sendKeyEvent(QTest.KeyAction.Click, notes, Qt.Key.Key_3, "#", Qt.KeyboardModifier.AltModifier)
    assert (window.play_area.pages.current, notes.toPlainText()) == ("story", "#")
    keys(window, "Ctrl+Alt+3")
    assert window.play_area.pages.current == "gifts"


def test_the_key_that_a_mac_calls_delete_removes(window_for):
    window = window_for()
    window.session.dispatch(AddItem(Item(Kind.GEAR, "Rope")))
    view = clicks.page(window, "Gear").lists[Kind.GEAR].view
    clicks.click(view.viewport())
    keys(window, "Backspace")
    assert not sheet(window).items


def test_no_sentence_names_a_key_as_one_system_does():
    """`keyboard.named` asks Qt. A string that is only a key, such as "Ctrl+R", is for Qt to read."""

    def sentences(path):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {each.value for each in nodes if isinstance(each, ast.Expr)}
        texts = (each.value for each in nodes if isinstance(each, ast.Constant) and each not in docstrings)
        return (each for each in texts if isinstance(each, str) and " " in each)

    found = [each for path in PACKAGE.rglob("*.py") for each in sentences(path)]
    assert len(found) > 1000
    assert [each for each in found if re.search(r"\b(Ctrl|Alt)\+", each)] == []


def test_a_warning_holds_every_window_open_when_the_system_quits():
    files = [new_file(name) for name in ("Ash", "Birch", "Cedar")]
    for file in files:
        file.save(Journal(given(name=file.path.stem)))
    files[0].path.chmod(0o444)
    done = run_app(
        "qapp.quit(), print(len(qapp.windows.characters)), qapp.quit()", *(each.path for each in files)
    )
    assert (done.returncode, done.stdout) == (0, "3\n")
    assert sorted(each.stem for each in Preferences().open_files) == ["Ash rescued", "Birch", "Cedar"]
