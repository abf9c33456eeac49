"""The graph of the odds and the review, fed with real play-outs a choice at a time."""

from functools import cache

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtTest import QTest

from garou_desktop.core.events import Chose
from garou_desktop.core.moves import Flee, Strike
from garou_desktop.practice import fight
from garou_desktop.practice.coach.judging import choice_made, reckon
from garou_desktop.practice.coach.weighing import FEWEST_PLAYS, weigh
from garou_desktop.practice.review import review
from garou_desktop.text import review as told
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.review.graph import OddsGraph
from garou_desktop.ui.practice.review.panel import ReviewPanel
from garou_desktop.ui.practice.session import FightSession
from tests.fights import foe, garou, opened, suggestion
from tests.ui import audit
from tests.ui.clicks import activate, click, keys


@cache
def thrown_away():
    """A fight that can hardly be lost, from which the player runs, and a weighing of each choice."""
    bout = opened(garou(), foe(dexterity=1)).play(Strike(1, "claw")).play(Strike(1, "bite"))
    while not bout.result:
        bout.play(Flee())
    journal, weighings = bout.journal, {}
    for cursor, (state, entry) in enumerate(zip(journal.states, journal.entries, strict=False)):
        if entry.all_of(Chose):
            weighings[cursor] = weigh(state, [suggestion(state), choice_made(state, entry)], FEWEST_PLAYS)
    return journal, weighings


class SlowCoach(QObject):
    """Stands in for the worker processes, and hands over the weighings only when a test says so."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, session):
        super().__init__()
        self._session, self._known, self._done = session, {}, False
        self.cursors = list(thrown_away()[1])

    def hand_over(self, cursors, *, done=False):
        self._known, self._done = {cursor: thrown_away()[1][cursor] for cursor in cursors}, done
        self.changed.emit()

    def finish(self):
        self.hand_over(self.cursors, done=True)

    def reckoning(self):
        journal = self._session.journal
        cursors = [cursor for cursor in self.cursors if cursor <= journal.cursor]
        return replace(reckon(journal, cursors, self._known.get), done=self._done)


@pytest.fixture
def session():
    return FightSession(thrown_away()[0].copy())


@pytest.fixture
def coach(session):
    return SlowCoach(session)


def show(qtbot, widget, graph, size):
    qtbot.addWidget(widget)
    widget.resize(*size)
    with qtbot.waitSignal(graph.loaded, timeout=30_000):
        widget.show()
    qtbot.waitUntil(lambda: graph.plot.isVisible() and graph.plot.width() > size[0] // 3)
    activate(widget)
    return widget


@pytest.fixture
def panel(qtbot, session, coach):
    panel = ReviewPanel(session, coach)
    return show(qtbot, panel, panel.graph, (1060, 330))


@pytest.fixture
def graph(qtbot, session, coach):
    graph = OddsGraph(session, coach)
    return show(qtbot, graph, graph, (290, 210))


def cursors(choices):
    return [each.cursor for each in choices.listed.choices]


def selected(choices):
    return [cursors(choices)[index.row()] for index in choices.selectedIndexes()]


def click_choice(choices, cursor):
    click(
        choices.viewport(), choices.visualRect(choices.listed.index(choices.listed.row_of(cursor))).center()
    )


def point_of(plot, cursor):
    spot = next(spot for spot in plot.picture.spots if spot.judged.cursor == cursor)
    return plot.overlay().point(spot).toPoint()


def test_it_says_that_it_is_working_and_fills_in(panel, coach, session, said):
    past = review(session.journal)
    assert panel.title.text() == words(past.title)
    assert panel.observations.text().splitlines() == [words(each) for each in past.observations]
    assert panel.working.text() == sentence("still_weighing", count=len(coach.cursors))
    assert (cursors(panel.choices.every), cursors(panel.choices.costliest)) == (coach.cursors, [])
    coach.hand_over(coach.cursors[:-1])
    assert panel.working.text() == sentence("still_weighing", count=1)
    assert panel.shares.text().endswith(sentence("luck_to_come"))
    coach.hand_over(coach.cursors)
    assert (panel.working.text(), said) == (sentence("still_sharpening"), [])
    coach.finish()
    coach.finish()
    assert panel.working.text() == ""
    assert panel.shares.text().splitlines() == told.luck_and_skill(coach.reckoning())
    assert len(said) == 1 and panel.shares.text() in said[0]


def test_the_costliest_choice_is_named_with_the_better_plan_and_is_ready_to_retry(panel, coach, qtbot):
    coach.finish()
    worst = coach.reckoning().costliest[0]
    assert worst.made == fight.Choose(Flee()) and worst.cost > 0.5
    line = panel.choices.costliest.listed.line(0)
    assert (line.text, line.under) == (told.choice_made(worst), (told.what_was_better(worst),))
    assert line.result == f"−{told.points_lost(worst)}"
    with qtbot.waitSignal(panel.retry_wanted) as wanted:
        click(panel.choices.retry)
    assert wanted.args == [worst.cursor]


def test_any_choice_can_be_tried_again_before_it_is_weighed(panel, coach, session, qtbot):
    click_choice(panel.choices.every, coach.cursors[1])
    panel.retry_wanted.connect(session.move_to)
    click(panel.choices.retry)
    assert session.shown == coach.cursors[1] and session.prompt


def test_play_outs_that_come_in_leave_the_selection_alone(panel, coach):
    click_choice(panel.choices.every, coach.cursors[0])
    coach.finish()
    assert selected(panel.choices.every) == [coach.cursors[0]] and selected(panel.choices.costliest) == []
    worst = coach.reckoning().costliest[0].cursor
    click_choice(panel.choices.costliest, worst)
    coach.hand_over(coach.cursors[:1])
    assert selected(panel.choices.costliest) == selected(panel.choices.every) == [worst]


def test_the_keys_go_through_the_choices_and_enter_retries(panel, coach, qtbot):
    coach.finish()
    panel.choices.every.setFocus()
    keys(panel, "Home", "Down")
    assert panel.graph.plot.picked == coach.cursors[1]
    with qtbot.waitSignal(panel.retry_wanted) as wanted:
        keys(panel, "Return")
    assert wanted.args == [coach.cursors[1]]


def test_a_click_on_a_point_selects_its_choice_and_a_double_click_retries(panel, coach, qtbot):
    coach.finish()
    plot, cursor = panel.graph.plot, coach.cursors[1]
    click(plot.viewport(), point_of(plot, cursor))
    assert selected(panel.choices.every) == [cursor]
    with qtbot.waitSignal(panel.retry_wanted) as wanted:
        QTest.mouseDClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=point_of(plot, cursor))
    assert wanted.args == [cursor]


def test_the_graph_goes_by_keys_and_reads_each_choice_out(panel, coach, qtbot, said):
    coach.finish()
    panel.graph.plot.setFocus()
    keys(panel, "Home", "Right")
    assert said[-1] == told.choice_in_full(coach.reckoning().choices[1])
    with qtbot.waitSignal(panel.retry_wanted) as wanted:
        keys(panel, "Return")
    assert wanted.args == [coach.cursors[1]]


def test_the_buttons_ask_for_the_start_and_for_another_fight(panel, qtbot):
    with qtbot.waitSignal(panel.retry_wanted) as wanted:
        click(panel.again)
    assert wanted.args == [0]
    with qtbot.waitSignal(panel.another_wanted):
        click(panel.another)


def test_a_coach_that_fails_is_not_said_to_be_working(panel, coach):
    coach.failed.emit("No processes")
    assert panel.working.text() == "No processes"


def test_both_lists_are_sound_models(panel, coach, qtmodeltester):
    for each in (panel.choices.costliest, panel.choices.every):
        qtmodeltester.check(each.listed)
    coach.finish()
    panel.choices.forget()
    assert cursors(panel.choices.every) == []


@pytest.mark.parametrize("mode", [theme.Mode.DARK, theme.Mode.LIGHT])
def test_it_is_named_legible_and_reached_by_tab_at_its_smallest(panel, coach, mode, qapp):
    coach.finish()
    theme.apply(mode)
    panel.resize(970, 230)
    qapp.processEvents()
    panel.again.setFocus()
    assert panel.size().toTuple() == (970, 230)
    assert [*audit.unnamed(panel), *audit.look(panel), *audit.beyond_the_keyboard(panel)] == []


def test_the_graph_draws_the_chances_down_to_the_result_and_names_the_mistake(graph, coach, session):
    coach.finish()
    reckoning, worst = coach.reckoning(), coach.reckoning().costliest[0]
    turns, chances = graph.plot.chance_curve.getData()
    assert (turns[0], chances[0]) == (0, reckoning.start)
    assert (turns[-1], chances[-1]) == (session.state.table.turn, 0)
    assert list(turns) == sorted(turns) and {worst.chance, worst.after} <= set(chances)
    assert set(graph.plot.rage_curve.getData()[1]) == {
        s.hero.status.rage / 10 for s in session.journal.states
    }
    assert sentence("your_mistake", points=-told.points_lost(worst)) in [
        run.text for _, run in audit.written(graph)
    ]
    assert told.choice_in_full(worst) in graph.accessibleDescription()


def test_the_line_does_not_reach_past_choices_that_are_still_to_be_weighed(graph, coach, session):
    coach.hand_over(coach.cursors[1:-1])
    turns = graph.plot.chance_curve.getData()[0]
    assert 1 < turns[0] < turns[-1] < session.state.table.turn


def test_with_the_odds_hidden_nothing_gives_them_away(graph, coach):
    coach.finish()
    graph.set_odds_shown(False)
    assert len(graph.plot.chance_curve.getData()[0]) == 0 < len(graph.plot.rage_curve.getData()[0])
    assert not [text for _, text in audit.readable(graph) if "%" in text]


def test_the_graph_goes_back_with_an_undo(graph, coach, session):
    coach.finish()
    session.move_to(coach.cursors[1])
    assert [spot.judged.cursor for spot in graph.plot.picture.spots] == coach.cursors[:2]
    assert graph.plot.rage_curve.getData()[0][-1] == session.state.table.turn
