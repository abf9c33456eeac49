"""One frame of 20 tumbling dice on a screen scaled to 200%, at the 95th percentile."""

import os

from PySide6.QtWidgets import QApplication, QWidget

from garou_desktop.rules.play.rolls import Roll
from tests.benchmarks.figures import Figure, percentile_95
from tests.benchmarks.windows import app_window, bare_window, until_painted, wait

DICE, THROWS, FRAMES = 20, 6, 50


def measure():
    os.environ["QT_SCALE_FACTOR"] = "2"
    QApplication([])
    window = app_window()
    session, tray = window.session, window.play_area.tray
    session.animate = False  # the frames are stepped here, not by the tray's timer
    strength = Roll(("strength",)).build(session.actor).dice
    frames = []
    for _ in range(THROWS):
        session.dispatch(Roll(("strength",), extra_dice=DICE - strength))
        assert len(session.journal.entries[-1].rolls[0].faces) == DICE
        wait(400)  # past the autosave
        frames += [until_painted(window, tray.show_moment, frame / FRAMES) for frame in range(FRAMES)]
    size = tray.size()
    window.close()
    bare = bare_window(QWidget(autoFillBackground=True))
    blank = bare.centralWidget()
    blank.setFixedSize(size)
    baseline = percentile_95([until_painted(bare, blank.update) for _ in frames])
    yield Figure(
        "Frame of 20 dice at 200%", percentile_95(frames), "ms", "blank tray", baseline, limit=16, aim=8
    )
