import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QToolTip

from garou_desktop.core.events import Entry, StatusSet, TableSet
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import (
    Track,
)
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.text.wording import sentence
from garou_desktop.ui.history.graph import RageGraph
from garou_desktop.ui.kit import theme
from tests.play import NOW, given

LEFT = Qt.MouseButton.LeftButton
RAISED = sentence("change", what=Track.RAGE, before=5, after=8)


@pytest.fixture
def session(session_for):
    return session_for()


@pytest.fixture
def graph(qtbot, session):
    panel = RageGraph(session)
    qtbot.addWidget(panel)
    panel.resize(640, 130)
    assert panel.plot is None
    with qtbot.waitSignal(panel.loaded, timeout=30_000):
        panel.show()
    qtbot.waitUntil(lambda: panel.plot.isVisible() and 500 < panel.plot.overlay().area.width() < 640)
    return panel


def turns(number, peak_at=None):
    return Journal(
        given(),
        [
            Entry(NOW, "Turn", (TableSet({"turn": n}), StatusSet({"rage": 9 if n == peak_at else 4})))
            for n in range(2, number + 1)
        ],
    )


def point(plot, x):
    return QPoint(round(plot.overlay().x(x)), round(plot.overlay().y(2)))


def test_importing_the_panel_leaves_the_slow_libraries_alone():
    code = "import sys, garou_desktop.ui.history.graph; print({'numpy', 'pyqtgraph'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_steps_follow_play_and_undo(graph, session):
    session.dispatch(Set(Track.RAGE, 8))
    assert [list(each) for each in graph.plot.curves[0].getData()] == [[0, 0.5, 0.5, 1], [5, 5, 8, 8]]
    assert RAISED in graph.plot.accessibleDescription()
    session.undo()
    assert [list(each) for each in graph.plot.curves[0].getData()] == [[0, 1], [5, 5]]


def test_hovering_names_the_cause_and_a_click_chooses_it(graph, session, qtbot):
    session.dispatch(NextTurn())
    session.dispatch(Set(Track.RAGE, 8))
    qtbot.mouseMove(graph.plot.viewport(), point(graph.plot, 1.75))
    qtbot.waitUntil(lambda: RAISED in QToolTip.text())
    with qtbot.waitSignal(graph.entry_chosen) as chosen:
        qtbot.mouseClick(graph.plot.viewport(), LEFT, pos=point(graph.plot, 1.75))
    assert chosen.args == [1]
    with qtbot.assertNotEmitted(graph.entry_chosen):
        qtbot.mouseClick(graph.plot.viewport(), LEFT, pos=point(graph.plot, 9))


def test_follows_the_latest_turns_unless_dragged_away(graph, session, qtbot):
    plot = graph.plot
    session.replace(turns(40))
    session.dispatch(NextTurn())
    assert plot.span == (26, 41)
    with qtbot.assertNotEmitted(graph.entry_chosen):
        end = point(plot, 35)
        qtbot.mousePress(plot.viewport(), LEFT, pos=point(plot, 30))
        qtbot.mouseMove(plot.viewport(), end)
        qtbot.mouseRelease(plot.viewport(), LEFT, pos=end)
    session.dispatch(NextTurn())
    assert plot.span == pytest.approx((21, 36), abs=0.1)
    qtbot.mouseClick(graph.all_button, LEFT)
    session.dispatch(NextTurn())
    assert plot.span == (0, 43)
    qtbot.mouseClick(graph.now_button, LEFT)
    assert plot.span == (28, 43)


def test_the_wheel_zooms_about_the_mouse(graph, session, qapp):
    session.replace(turns(40))
    at = QPointF(point(graph.plot, 30))
    keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    qapp.sendEvent(graph.plot.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 120), *keys, False))
    assert graph.plot.span == pytest.approx((26, 38), abs=0.1)


def test_keys_walk_the_steps_and_choose_one(graph, session, qtbot):
    session.replace(turns(40))
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        qtbot.keyClick(graph.plot, key)
    assert graph.plot.span == (0, 15)
    with qtbot.waitSignal(graph.entry_chosen) as chosen:
        qtbot.keyClick(graph.plot, Qt.Key.Key_Return)
    assert chosen.args == [1]
    qtbot.keyClick(graph.plot, Qt.Key.Key_End)
    assert graph.plot.span == (25, 40)


def test_a_crowded_plot_draws_few_points_and_keeps_its_peak(graph, session):
    session.replace(turns(9000, peak_at=4321))
    graph.plot.show_all()
    _, levels = graph.plot.curves[0].getData()
    assert len(levels) < 2000
    assert max(levels) == 9


def test_follows_the_theme(graph, qapp):
    theme.apply(theme.Mode.LIGHT, 130)
    assert graph.plot.grab().toImage().pixelColor(2, 40).name() == theme.LIGHT.panel
    assert graph.plot.curves[0].opts["pen"].color().name() == theme.LIGHT.rage


def rows_of(plot, ink, x):
    image = plot.viewport().grab().toImage()
    return [y for y in range(image.height()) if image.pixelColor(x, y) == theme.colour(ink)]


@pytest.mark.parametrize("level", [1, 5, 10])
def test_lines_at_one_level_lie_side_by_side(graph, session, level):
    values = dict.fromkeys(("rage", "permanent_rage", "willpower", "permanent_willpower"), level)
    session.replace(Journal(given(**values)))
    x = point(graph.plot, 0.5).x()
    rage, willpower = rows_of(graph.plot, "rage", x), rows_of(graph.plot, "willpower", x)
    dashes = {y for near in range(x, x + 6) for y in rows_of(graph.plot, "text", near)}
    assert (len(dashes), len(rage), len(willpower)) == (1, 3, 2)
    assert max(dashes) < min(rage) < max(rage) < min(willpower)


@pytest.mark.parametrize("rage", [0, 7, 10])
def test_a_scene_is_named_above_every_line(graph, session, rage):
    session.dispatch(Set(Track.RAGE, rage))
    overlay, image = graph.plot.overlay(), graph.plot.viewport().grab().toImage()
    columns = range(int(overlay.area.left()), int(overlay.area.left()) + 50)
    strip = [image.pixelColor(x, y) for x in columns for y in range(int(overlay.area.top()))]
    assert sum(pixel.lightness() > 100 for pixel in strip) > 30
    assert theme.colour("rage") not in strip
