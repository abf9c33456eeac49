"""Kills the app at a random moment of play. Run as a module, it is the app that is killed."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from time import monotonic, sleep

from garou_desktop.storage.files import CharacterFile

_BETWEEN_ACTIONS_MS = 20


def seconds_lost(path, chance):
    """How much play the file lacks after a kill. Raises `Unreadable` if it isn't whole."""
    before = CharacterFile(path).load().entries
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.kills", str(path)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
    root = Path(__file__).parents[1]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root, env=environment) as app:
        try:
            assert app.stdout.readline() == "ready\n"
            sleep(chance.uniform(1.1, 1.8))
            assert app.poll() is None, f"the app ended by itself, with status {app.returncode}"
        finally:
            app.kill()
        played = [line.split() for line in app.stdout if line.endswith("\n")]
    journal = CharacterFile(path).load()
    assert journal.entries[: len(before)] == before
    assert played, "nothing was played"
    lost = [float(time) for length, time in played if int(length) > len(journal.entries)]
    return float(played[-1][1]) - lost[0] + _BETWEEN_ACTIONS_MS / 1000 if lost else 0.0


def _play(path):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from garou_desktop.app import open_windows
    from garou_desktop.core.terms import Track
    from garou_desktop.rules.play.bookkeeping import Set
    from garou_desktop.rules.play.rolls import Roll
    from garou_desktop.ui.kit.preferences import Preferences
    from garou_desktop.ui.shell.open_windows import OpenWindows

    app, steps = QApplication([]), count()
    window = open_windows([path], OpenWindows(Preferences()))[0]
    session = window.session
    assert not window.play_area.notice.held, "the last kill left the file locked"

    def act():
        step = next(steps)
        session.dispatch(Set(Track.RAGE, 2 + step % 7) if step % 3 else Roll(("dexterity", "brawl")))
        print(len(session.journal.entries), monotonic(), flush=True)

    timer = QTimer(interval=_BETWEEN_ACTIONS_MS)
    timer.timeout.connect(act)
    timer.start()
    print("ready", flush=True)
    app.exec()


if __name__ == "__main__":
    _play(Path(sys.argv[1]))
