import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from garou_desktop.core.events import Entry, Note, Rolled, SheetSet, StatusSet, TableSet
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Track,
)
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.log import lines
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.history.log import EDITS, PLAY, LogPanel
from garou_desktop.ui.kit import theme
from tests.play import NOW, given
from tests.ui import audit
from tests.ui.clicks import click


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
    return [log.model.heading(row) for row in range(log.model.rowCount())]


def turn(number):
    return sentence("scene_and_turn", scene=1, turn=number)


def rage_set(before, after, heading):
    change = sentence("change", what=Track.RAGE, before=before, after=after)
    return "\n".join((sentence("set_by_hand"), change, heading))


def in_a_fight(fighting):
    state = given()
    return replace(state, table=replace(state.table, in_fight=fighting))


def record(session, *events, label="Deed"):
    session.journal.append(Entry(NOW, label, events))
    session.move_to(session.journal.cursor)


def painted(log):
    return [run.text for _, run in audit.written(log.view)]


def click_row(log, row):
    click(log.view.viewport(), log.view.visualRect(log.model.index(row)).center())


def long_journal(length):
    return Journal(given(), [Entry(NOW, f"Entry {n}", (Note("word " * (n % 30)),)) for n in range(length)])


def test_follows_play_undo_and_typing_with_a_heading_for_each_earlier_turn(log, session, qtmodeltester):
    session.replace(Journal(in_a_fight(True)))
    qtmodeltester.check(log.model)
    session.dispatch(Set(Track.RAGE, 6))
    record(session, TableSet({"turn": 2}), label=say("action.next_turn"))
    session.dispatch(Set(Track.RAGE, 7))
    earlier = [f"{sentence('action.next_turn')}\n{turn(2)}", rage_set(5, 6, turn(1))]
    assert rows(log) == [rage_set(6, 7, turn(2)), *earlier]
    assert headings(log) == ["", "", turn(1)]
    session.undo()
    assert rows(log) == earlier
    assert headings(log) == ["", turn(1)]
    session.dispatch(Set(Track.RAGE, 2), typing="rage")
    session.dispatch(Set(Track.RAGE, 3), typing="rage")
    assert rows(log) == [rage_set(6, 3, turn(2)), *earlier]
    assert headings(log) == ["", "", turn(1)]
    session.replace(Journal(given()))
    assert rows(log) == []


def test_outside_a_fight_only_scenes_have_headings(log, session):
    session.replace(Journal(in_a_fight(False)))
    for values in ({"turn": 2}, {"turn": 3}, {"scene": 2, "turn": 1}):
        record(session, TableSet(values))
    assert headings(log) == ["", sentence("scene_alone", scene=1), ""]


def test_edits_are_on_a_tab_of_their_own_which_gives_way_to_play(log, session, qtmodeltester):
    qtmodeltester.check(log.model)
    record(session, StatusSet({"rage": 6}), label="Played")
    record(session, SheetSet({"name": "Runa"}), label="Edited")
    assert painted(log)[0] == "Played" and log.model.rowCount() == 1
    click(log.tabs, log.tabs.tabRect(EDITS).center())
    assert painted(log) == ["Edited"]
    session.dispatch(Write("name", "Signe"))
    assert (log.tabs.currentIndex(), log.model.rowCount()) == (EDITS, 2)
    session.undo()
    assert painted(log) == ["Edited"]
    session.dispatch(Set(Track.RAGE, 2))
    assert (log.tabs.currentIndex(), log.model.rowCount()) == (PLAY, 2)


def test_reveal_turns_to_the_tab_that_has_the_entry(log, session):
    record(session, StatusSet({"rage": 6}), label="Played")
    record(session, SheetSet({"permanent_rage": 6}), label="Edited")
    for entry, label in ((1, "Edited"), (0, "Played")):
        log.reveal(entry)
        assert [index.data().splitlines()[0] for index in log.view.selectedIndexes()] == [label]


def test_the_latest_entry_shows_its_notes_and_a_click_unfolds_any(log, session):
    log.resize(310, 400)
    record(session, Rolled("Deed", (7, 3), difficulty=6, successes=1), Note("Read me"))
    assert "Read me" in painted(log) and "7, 3" not in "".join(painted(log))
    record(session, StatusSet({"rage": 6}))
    folded = log.view.rowHeight(1)
    assert "Read me" not in painted(log) and folded == log.view.rowHeight(0)
    click_row(log, 1)
    assert "Read me" in painted(log) and "7, 3" in "".join(painted(log))
    assert log.view.rowHeight(1) > 2 * folded
    click_row(log, 1)
    assert "Read me" not in painted(log) and log.view.rowHeight(1) == folded


def test_an_entry_that_is_replaced_is_told_afresh(log, session):
    record(session, Rolled("Damage", (7, 8, 9), difficulty=6, successes=3))
    assert "7, 8, 9" in rows(log)[0]
    session.journal.move_to(0)
    record(session, Rolled("Damage", (6, 2), difficulty=6, successes=1))
    assert ["6, 2" in row for row in rows(log)] == [True]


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
