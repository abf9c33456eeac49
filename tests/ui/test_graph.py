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
from tests.ui import audit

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


@pytest.mark.parametrize("height", [92, 280])
@pytest.mark.parametrize("level", [1, 5, 10])
def test_lines_at_one_level_lie_on_it_and_all_show(graph, session, qapp, level, height):
    graph.resize(640, height)
    qapp.processEvents()
    values = dict.fromkeys(("rage", "permanent_rage", "willpower", "permanent_willpower"), level)
    session.replace(Journal(given(**values)))
    x, y = point(graph.plot, 0.5).x(), graph.plot.overlay().y(level)
    assert graph.height() == height
    for ink in ("rage", "willpower", "text"):
        near = range(x, x + 6)
        rows = {row for each in near for row in rows_of(graph.plot, ink, each) if abs(row - y) < 4}
        assert (min(rows) + max(rows) + 1) / 2 == pytest.approx(y, abs=1)


@pytest.mark.parametrize("rage", [0, 7, 10])
def test_a_scene_is_named_under_every_line(graph, session, rage):
    session.dispatch(Set(Track.RAGE, rage))
    (name,) = [run for _, run in audit.written(graph) if run.text == sentence("scene_alone", scene=1)]
    assert name.rect.top() > graph.plot.overlay().y(0) + 1


def test_the_scale_grows_to_hold_a_value_above_ten(graph, session):
    session.replace(Journal(given(willpower=13)))
    overlay = graph.plot.overlay()
    assert overlay.y(13) == pytest.approx(overlay.area.top())


def test_a_hidden_graph_catches_up_when_it_is_shown(graph, session):
    graph.hide()
    session.dispatch(Set(Track.RAGE, 8))
    assert [step.rage for step in graph.plot.history.steps] == [5]
    graph.show()
    assert [step.rage for step in graph.plot.history.steps] == [5, 8]


def test_follows_an_entry_that_is_replaced(graph, session):
    for rage in (9, 7):
        session.journal.move_to(0)
        session.journal.append(Entry(NOW, "Claw", (StatusSet({"rage": rage}),)))
        session.move_to(1)
        assert list(graph.plot.curves[0].getData()[1]) == [5, 5, rage, rage]


def test_a_stretch_of_the_past_needs_no_session(qtbot):
    graph, journal = RageGraph(), turns(40, peak_at=12)
    qtbot.addWidget(graph)
    graph.show_entries(journal, 9, 12)
    with qtbot.waitSignal(graph.loaded, timeout=30_000):
        graph.show()
    assert [(step.turn, step.rage) for step in graph.plot.history.steps] == [
        (10, 4),
        (11, 4),
        (12, 9),
        (13, 4),
    ]
    assert graph.plot.span == (0, 4)
    with qtbot.waitSignal(graph.entry_chosen) as chosen:
        qtbot.keyClick(graph.plot, Qt.Key.Key_Return)
    assert chosen.args == [11]
    graph.show_entries(journal, 39, 39)
    assert ([step.turn for step in graph.plot.history.steps], graph.plot.span) == ([40], (0, 1))
