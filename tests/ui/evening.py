"""An evening of play, by clicks. As a program it plays one from a first start, then awaits a kill."""

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.app import open_windows
from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Form,
    Frenzy,
)
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.open_windows import OpenWindows
from tests.ui.clicks import answer, bar_text, button, keys, load, moon, press, sit_down, status, trait_row

_SAVED_WITHIN_MS = 1000
_GIVE_UP_MS = 60_000


def watch_the_dice(window):
    assert window.session.in_flight
    while window.session.in_flight:
        QTest.qWait(20)


def play(window):
    """Starts from the homid sample. The dice tumble, and the next key lands those that aren't watched."""
    moon(window, "full")

    load(window, 7, 8)
    press(window, "Gain Rage", "A fight begins")
    keys(window, "Shift")
    assert status(window).rage == 8

    load(window, 1)
    press(window, say("on_the_hunt"))
    assert status(window).rage == 8, "the track waits for the dice"
    watch_the_dice(window)
    assert [(die.red, die.result) for die in window.play_area.tray.groups[0].dice] == [
        (True, RedResult.BESTIAL)
    ]
    assert (status(window).rage, status(window).extra_actions) == (7, 1)

    load(window, 6, 9, 2)
    press(window, "Gain Rage", "Packmate killed")
    keys(window, "Shift")
    assert status(window).rage == 10
    assert "Rage is at its height" in bar_text(window)

    load(window, 7, 7, 5, 3, 2)  # the full moon makes this test difficulty 8
    keys(window, "Ctrl+T")
    keys(window, "Shift")
    assert sentence("ask_frenzy_form", title=Frenzy.BERSERK) in bar_text(window)
    answer(window, Form.CRINOS)
    assert (status(window).frenzy, trait_row(window, "strength").rating) == ("berserk", 8)
    assert not button(window, "Come out").isEnabled()

    press(window, say("action.next_turn"))
    load(window, 9, 8, 4, 3, 2)
    answer(window, "Come out")
    keys(window, "Shift")
    assert (status(window).frenzy, status(window).form) == ("none", "crinos")
    load(window)


def main():
    app = QApplication([])
    window = sit_down(open_windows([], OpenWindows(Preferences()))[0])
    play(window)
    keys(window, "Ctrl+Z")
    QTimer.singleShot(_SAVED_WITHIN_MS, lambda: print("played", flush=True))
    QTimer.singleShot(_GIVE_UP_MS, app.quit)
    app.exec()


if __name__ == "__main__":
    main()
