import pytest
from PySide6.QtCore import Qt

from garou_desktop.core.events import Entry, Note
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import (
    Track,
)
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.text.log import lines
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.history.log import LogPanel
from garou_desktop.ui.kit import theme
from tests.play import NOW, given


@pytest.fixture
def session(session_for):
    return session_for(3)


@pytest.fixture
def log(qtbot, session):
    panel = LogPanel(session)
    qtbot.addWidget(panel)
    panel.resize(310, 170)
    with qtbot.waitExposed(panel):
        panel.show()
    return panel


def rows(log):
    return [log.model.index(row).data() for row in range(log.model.rowCount())]


def headings(log):
    return [log.model.passage(log.model.index(row)).heading for row in range(log.model.rowCount())]


def turn(number):
    return sentence("scene_and_turn", scene=1, turn=number)


def rage_set(before, after, heading):
    change = sentence("change", what=Track.RAGE, before=before, after=after)
    return "\n".join((sentence("set_by_hand"), change, heading))


def long_journal(length):
    return Journal(given(), [Entry(NOW, f"Entry {n}", (Note("word " * (n % 30)),)) for n in range(length)])


def test_follows_play_undo_and_typing_with_one_heading_a_turn(log, session, qtmodeltester):
    qtmodeltester.check(log.model)
    session.dispatch(Set(Track.RAGE, 6))
    session.dispatch(NextTurn())
    session.dispatch(Set(Track.RAGE, 7))
    earlier = [f"{sentence('action.next_turn')}\n{turn(2)}", rage_set(5, 6, turn(1))]
    assert rows(log) == [rage_set(6, 7, turn(2)), *earlier]
    assert headings(log) == [turn(2), "", turn(1)]
    session.undo()
    assert rows(log) == earlier
    assert headings(log) == [turn(2), turn(1)]
    session.dispatch(Set(Track.RAGE, 2), typing="rage")
    session.dispatch(Set(Track.RAGE, 3), typing="rage")
    assert rows(log) == [rage_set(6, 3, turn(2)), *earlier]
    assert headings(log) == [turn(2), "", turn(1)]
    session.replace(Journal(given()))
    assert rows(log) == []


def test_waits_for_the_dice_to_land(log, session):
    session.animate = True
    session.dispatch(SpendRage())
    assert rows(log) == []
    session.land()
    assert f"{words(RedResult.BLANK)} (3)" in rows(log)[0]


def test_a_long_journal_is_put_into_words_only_where_it_is_seen(log, session, monkeypatch):
    told = []
    monkeypatch.setattr(
        "garou_desktop.text.log.lines", lambda entry, before: told.append(entry) or lines(entry, before)
    )
    session.replace(long_journal(5000))
    log.grab()
    assert 0 < len(told) < 30


@pytest.mark.parametrize("entry", [0, 1, 250, 499])
def test_reveal_selects_the_entry_and_brings_it_into_sight(log, session, entry):
    session.replace(long_journal(500))
    log.reveal(entry)
    (index,) = log.view.selectedIndexes()
    assert f"Entry {entry}" in index.data().splitlines()
    assert log.view.viewport().rect().contains(log.view.visualRect(index).center())


def test_keys_reach_both_ends(log, session, qtbot):
    session.replace(long_journal(500))
    qtbot.keyClick(log.view, Qt.Key.Key_End)
    assert log.view.currentIndex().data().startswith("Entry 0\n")
    qtbot.keyClick(log.view, Qt.Key.Key_Home)
    qtbot.keyClick(log.view, Qt.Key.Key_Down)
    assert log.view.currentIndex().data().startswith("Entry 498")


def test_rows_grow_with_the_text_size(log, session, qapp):
    session.replace(long_journal(30))
    height = log.view.rowHeight(0)
    theme.apply(theme.Mode.LIGHT, 150)
    assert log.view.rowHeight(0) > height * 1.4
