import subprocess
import sys
from itertools import groupby
from pathlib import Path

from garou_desktop.core.terms import (
    Form,
    Frenzy,
    Moon,
)
from garou_desktop.text.wording import sentence, words
from tests.ui import evening
from tests.ui.clicks import bar_text, keys, status


def plotted(qtbot, window):
    graph = window.play_area.graph
    qtbot.waitUntil(lambda: graph.plot is not None, timeout=30_000)
    return graph.plot


def log_lines(window):
    model = window.play_area.log.model
    return [model.index(row).data() for row in range(model.rowCount())]


def test_the_graph_and_log_tell_the_evening(qtbot, start_app):
    window = start_app()
    evening.play(window)
    plot = plotted(qtbot, window)
    assert [rage for rage, _ in groupby(plot.curves[0].getData()[1])] == [6, 8, 7, 10]
    assert list(plot.history.frenzies(0, 3)) == [(1, 2.5, "berserk")]
    assert [plot.history.steps[step].rage for step in plot.history.bestial] == [7]
    log = "\n".join(log_lines(window))
    for told in (
        sentence("moon", moon=Moon.FULL),
        sentence("on_the_hunt"),
        sentence("bestial_when_spent", name="Runa"),
        sentence("enters_frenzy.berserk", name="Runa"),
        words(Form.CRINOS),
        sentence("blind_frenzy_ends", name="Runa"),
    ):
        assert told in log


def test_everything_is_as_it_was_after_the_process_is_killed(qtbot, start_app):
    command = [sys.executable, "-m", "tests.ui.evening"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "played\n"
            assert child.poll() is None
        finally:
            child.kill()

    reopened = start_app()
    assert reopened.play_area.header.moons.buttons["full"].isChecked()
    assert reopened.play_area.sheet.forms.buttons["crinos"].isChecked()
    assert bar_text(reopened).startswith(words(Frenzy.BERSERK))
    assert list(plotted(qtbot, reopened).history.frenzies(0, 3)) == [(1, 3, "berserk")]

    found, told = list(reopened.session.journal.states), log_lines(reopened)
    keys(reopened, "Ctrl+Y")
    assert status(reopened).frenzy == "none"
    keys(reopened, *["Ctrl+Z"] * len(found))
    evening.play(reopened)
    keys(reopened, "Ctrl+Z")
    assert (reopened.session.journal.states, log_lines(reopened)) == (found, told)
