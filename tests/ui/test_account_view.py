"""The account of a fight, as a list that is clicked and keyed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Struck
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import Strike, Wait
from garou_desktop.core.terms import Purpose
from garou_desktop.practice import fight
from garou_desktop.text import account as telling
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice import account_model
from garou_desktop.ui.practice.account_view import Account
from garou_desktop.ui.practice.session import FightSession
from tests.fights import Loaded, facing, foe, garou, suggestion
from tests.rules.combat.blows import blow
from tests.ui import audit
from tests.ui.clicks import activate, click, keys

CLAW = fight.Choose(Strike(1, "claw"))
MARKUP = "<b>Runa</b> & " + "W" * 40


def play(session, *choices):
    """Each choice, and the beats up to the next decision."""
    for choice in (None, *choices):
        assert choice is None or session.dispatch(choice)
        while not (session.prompt or session.state.table.question or session.fight.result):
            assert session.dispatch(fight.Proceed())


@pytest.fixture
def session():
    """Runa and the brute hit each other in every turn, and it is all soaked."""
    dice = Loaded(blow(0, 2, 1) | blow(1, 1, 1) | {Purpose.SOAK: 2})
    return FightSession(Journal(facing(garou(), foe("Sword"))), dice)


@pytest.fixture
def account(qtbot, session):
    panel = Account(session)
    qtbot.addWidget(panel)
    panel.resize(290, 200)
    panel.show()
    activate(panel)
    panel.view.clearFocus()
    panel.view.selectionModel().clear()
    return panel


def listed(account):
    return [account.model.row_at(n) for n in range(account.model.rowCount())]


def is_in_sight(account, number):
    view = account.view
    return view.viewport().rect().contains(view.visualRect(account.model.index(number)))


def last_blow(account):
    return max(n for n, row in enumerate(listed(account)) if row.entry and row.entry.all_of(Struck))


def click_row(account, number):
    click(account.view.viewport(), account.view.visualRect(account.model.index(number)).center())


def test_the_model_stays_sound_and_true_through_play_undo_and_another_fight(account, session, qtmodeltester):
    qtmodeltester.check(account.model)
    play(session, CLAW, CLAW)
    session.move_to(4)
    account.unfold.click()
    session.redo()
    play(session, fight.Choose(Wait()))
    journal = session.journal
    beats = zip(journal.entries, journal.states, journal.states[1:], strict=False)
    rows = [row for each in beats for row in telling.account(*each)]
    assert listed(account) == [telling.opening(journal.states[0]), *rows]
    session.replace(Journal(facing(garou(name="Ash"))))
    assert listed(account) == [telling.opening(session.state)]


def test_show_all_unfolds_what_came_to_nothing(account, session):
    play(session, CLAW)
    in_sight = [row for row in account.model.rows if not row.folded]
    assert listed(account) == in_sight != account.model.rows
    click(account.unfold)
    assert listed(account) == account.model.rows
    assert is_in_sight(account, len(account.model.rows) - 1)
    click(account.unfold)
    assert listed(account) == in_sight


def test_only_what_followed_the_last_choice_is_in_full_ink(account, session):
    play(session, CLAW)
    earlier = account.model.rowCount()
    play(session, CLAW)
    faded = [account.model.line(n).faded for n in range(account.model.rowCount())]
    assert faded == [True] * earlier + [False] * (len(faded) - earlier)
    assert not faded[-1]


def test_every_new_row_is_announced_once_and_an_undo_says_nothing(account, session, said):
    play(session, CLAW, CLAW)
    assert " ".join(said) == " ".join(row.telling for row in account.model.rows[1:])
    said.clear()
    session.undo()
    assert said == []


def test_dice_in_the_air_are_not_given_away(account, session):
    play(session)
    session.dispatch(CLAW)
    session.animate, rows = True, len(account.model.rows)
    session.dispatch(fight.Proceed())
    assert session.in_flight and len(account.model.rows) == rows
    session.land()
    assert account.model.rows[rows].entry.all_of(Struck)


def test_a_click_asks_for_the_rows_dice_and_opens_it_until_the_next_click(account, session, qtbot):
    play(session, CLAW)
    number = last_blow(account)
    closed, row = account.view.rowHeight(number), account.model.row_at(number)
    with qtbot.waitSignal(account.dice_wanted) as wanted:
        click_row(account, number)
    assert wanted.args == [row.entry] and len(row.entry.rolls) == 3
    assert account.model.line(number).under == tuple(telling.details(row))
    assert account.view.rowHeight(number) > 3 * closed
    assert not account.view.hasFocus()
    with qtbot.assertNotEmitted(account.dice_wanted):
        click_row(account, number)
    assert account.view.rowHeight(number) == closed


def test_the_keys_begin_at_the_latest_row_and_enter_asks_for_its_dice(account, session, qtbot):
    play(session, *[CLAW] * 5)
    account.unfold.setFocus()
    keys(account, "Tab")
    last = account.model.rowCount() - 1
    assert account.view.currentIndex().row() == last
    keys(account, *["Up"] * (last - last_blow(account)))
    with qtbot.waitSignal(account.dice_wanted) as wanted:
        keys(account, "Return")
    assert wanted.args == [account.model.row_at(last_blow(account)).entry]
    keys(account, "Home")
    assert is_in_sight(account, 0) and not is_in_sight(account, last)
    with qtbot.assertNotEmitted(account.dice_wanted):
        keys(account, "Return")


def test_a_reader_who_has_gone_back_by_keys_is_left_there(account, session):
    play(session, *[CLAW] * 5)
    account.view.setFocus()
    keys(account, "Home")
    play(session, CLAW)
    assert account.view.currentIndex().row() == 0 and is_in_sight(account, 0)
    keys(account, "End")
    play(session, CLAW)
    assert is_in_sight(account, account.model.rowCount() - 1)
    keys(account, "Up")
    assert account.view.currentIndex().row() == account.model.rowCount() - 1


def test_the_latest_row_stays_in_sight_as_the_list_grows_narrows_and_takes_larger_text(
    account, session, qapp
):
    play(session, *[CLAW] * 6)
    for change in (lambda: account.resize(170, 150), lambda: theme.apply(theme.Mode.LIGHT, 150)):
        change()
        qapp.processEvents()
        assert is_in_sight(account, account.model.rowCount() - 1)


def test_keys_that_the_list_does_not_use_go_on_to_the_board(account, session):
    play(session, CLAW)
    reached = []
    account.keyPressEvent = lambda event: reached.append(event.text())
    account.view.setFocus()
    QTest.keyClicks(account.view, "2r")
    assert reached == ["2", "r"]


def test_a_long_name_wraps_and_stays_text(account, session):
    session.replace(Journal(facing(garou(name=MARKUP), foe("Sword"))))
    play(session, CLAW)
    assert list(audit.look(account)) == []
    tooltip = account.model.index(last_blow(account)).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;Runa" in tooltip and "<b>" not in tooltip


def test_each_beat_of_a_crowded_fight_is_told_only_once(account, session, monkeypatch):
    told = []
    monkeypatch.setattr(account_model, "account", lambda *beat: told.append(beat) or telling.account(*beat))
    session.dice = RandomDice(1)
    session.replace(Journal(facing(garou(), *[foe()] * 15)))
    while session.shown < 60 and not session.fight.result:
        session.dispatch(suggestion(session.state))
    assert [entry for entry, *_ in told] == session.journal.entries
