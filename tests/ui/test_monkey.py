"""A seeded monkey clicks and types through the whole app.

GAROU_MONKEY=20 lets twenty monkeys loose, each for longer. Timers run by the clock, so a seed need not repeat
a failure exactly. The report lists the last gestures.
"""

import json
import os
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent, qWarning
from PySide6.QtGui import QColor, QDesktopServices, QImage
from PySide6.QtPrintSupport import QPrinterInfo

from garou_desktop.storage.library import data_folder
from garou_desktop.ui.kit import progress
from garou_desktop.ui.practice.board import Board
from garou_desktop.ui.shell.main_window import MainWindow
from tests.exchange.actors import actor
from tests.ui.monkey.monkey import Monkey
from tests.ui.screens import window_classes

LONG = int(os.environ.get("GAROU_MONKEY", "0"))
LEAST_STEPS, MOST_STEPS = 5000 if LONG else 0, 20_000


@pytest.fixture
def files(tmp_path):
    """What the monkey may choose in a file dialog."""
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "actor.json").write_text(json.dumps(actor()))
    (folder / "old.garou").write_bytes(
        saved := (Path(__file__).parents[1] / "saves" / "v2.garou").read_bytes()
    )
    (folder / "cut.garou").write_bytes(saved[:-99])
    picture = QImage(40, 30, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    picture.save(str(folder / "picture.png"))
    return sorted(folder.iterdir())


@pytest.fixture
def monkey_for(qapp, qtlog, files, tmp_path, monkeypatch):
    """It can reach no printer, no other program and no folder but the test's."""
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setattr(progress, "PATIENCE", 0.02)
    monkeypatch.setattr("garou_desktop.ui.practice.pace._GRACE_MS", 0)

    def warnings():
        return [each.message for each in qtlog.records if not each.ignored]

    def make(seed):
        dice = Random(seed)
        monkeypatch.setattr("garou_desktop.core.dice.Random", lambda given: Random(given) if given else dice)
        return Monkey(seed, files, warnings)

    yield make
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("seed", range(LONG or 1))
def test_the_monkey_goes_everywhere_and_breaks_nothing(monkey_for, seed):
    monkey, everywhere = monkey_for(seed), {*window_classes(), Board}
    monkey.play(until=lambda m: m.steps >= MOST_STEPS or (m.steps >= LEAST_STEPS and everywhere <= m.seen))
    print(monkey.steps, "steps. The last:", *monkey.trail, sep="\n")
    assert not monkey.faults, "\n".join(monkey.faults)
    assert everywhere - monkey.seen == set()


def raising(*_):
    raise ValueError("a planted fault")


def refusing(window, event, close=MainWindow.closeEvent):
    """It lets go of its file all the same."""
    window.session.land()
    close(window, event)
    event.ignore()


def spoiling(*_):
    (data_folder() / "spoilt.garou").write_text("{")


@pytest.mark.qt_log_level_fail("NO")
@pytest.mark.parametrize(
    ("place", "planted", "fault"),
    [
        ("garou_desktop.ui.shell.main_window.MainWindow._show_graph", raising, "a planted fault"),
        (
            "garou_desktop.ui.shell.main_window.MainWindow._show_graph",
            lambda *_: qWarning("planted"),
            "planted",
        ),
        ("garou_desktop.ui.shell.main_window.MainWindow._show_graph", spoiling, "no longer opens"),
        ("garou_desktop.ui.shell.main_window.MainWindow.closeEvent", refusing, "dead end"),
    ],
    ids=["exception", "warning", "file", "dead end"],
)
def test_the_monkey_finds_a_planted_fault(monkey_for, monkeypatch, place, planted, fault):
    monkeypatch.setattr(place, planted)
    monkey = monkey_for(0)
    monkey.play(until=lambda m: m.steps >= 3)
    assert fault in "\n".join(monkey.faults)
