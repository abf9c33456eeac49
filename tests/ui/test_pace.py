"""How a fight goes on: the paces, Enter, Rage actions that need no asking, undo and Rewind."""

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import Attacking, BuyRageAction
from garou_desktop.core.state import State
from garou_desktop.core.terms import Form, Purpose, RageSystem
from garou_desktop.text.advice import plan_name
from garou_desktop.text.wording import sentence
from tests.fights import foe, garou
from tests.ui.clicks import choose, click, keys, open_menu, press
from tests.ui.fighting import begin, enter_until, first_choice, next_choice, plans_made, practise, runa


@pytest.mark.parametrize("saved", ["slow", "Slow pace"], ids=["its id", "its name in an earlier release"])
def test_the_pace_is_remembered(window_for, saved):
    page = practise(window_for(state=runa()), pace=saved)
    assert begin(page, "bear").controls.pace.text() == "Slow pace"


def test_a_fight_plays_by_itself_and_stops_for_the_player(window_for, qtbot, monkeypatch):
    monkeypatch.setattr("garou_desktop.ui.practice.pace._GRACE_MS", 60_000)
    window = window_for(state=runa())
    page = practise(window, pace="")
    board = begin(page, "bear")
    qtbot.waitUntil(lambda: page.session.journal.cursor > 0, timeout=20_000)
    press(page, "Steady pace", "Fast pace")
    qtbot.waitUntil(lambda: board.decision.choice is not None, timeout=20_000)
    assert not [timer for timer in board.findChildren(QTimer) if timer.isActive()]
    cursor = page.session.journal.cursor
    keys(window, "Return")  # meant to hurry the last step
    click(board.choice.commit)
    assert page.session.journal.cursor == cursor


def test_an_enter_that_is_held_down_makes_no_choice(window_for):
    board = first_choice(window_for(), garou())
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(board, held)
    assert plans_made(board) == []


def test_enter_only_lands_dice_that_are_in_the_air(window_for):
    window = window_for(state=runa())
    page = practise(window)
    begin(page, "bear")
    page.session.animate = True
    keys(window, "Return")
    assert page.session.in_flight
    keys(window, "Return")
    assert (page.session.in_flight, page.session.journal.cursor) == (False, 1)


def test_the_pace_waits_for_the_stage_and_a_click_anywhere_skips_ahead(window_for):
    window = window_for()
    board = first_choice(window, garou(), coach="off", rolls={Purpose.ATTACK: 3, Purpose.DAMAGE: 2})
    keys(window, "Return")
    press(window, "Step by step", "Slow pace")
    board.session.animate = True
    keys(window, "Return")
    board.session.land()
    assert board.stage.busy and not board.pace.timer.isActive()
    click(board.vitals.tracks)
    assert board.pace.timer.isActive() and not board.stage.busy


def hunting(window, **options):
    """With a Rage action declared, under Classic."""
    board = first_choice(window, garou(rage_rules="classic"), foe(), coach="off", **options)
    keys(window, "E", "Return")
    return board


def test_a_rage_action_that_goes_on_with_the_plan_is_played_unasked(window_for):
    window = window_for()
    board = hunting(window)
    enter_until(window, lambda: board.decision.follow_up)
    name = plan_name(board.session.state, board.decision.follow_up)
    assert sentence("next_is_your_rage_action", plan=name) in board.choice.waiting.text()
    assert board.decision.choice is None
    keys(window, "Return")
    declared, followed = plans_made(board)
    assert (declared.first, followed.move) == ((BuyRageAction(),), declared.move)
    keys(window, "Ctrl+Z")
    assert board.decision.choice, "one that the player comes back to is theirs to choose"


def test_a_player_can_be_asked_at_every_rage_action(window_for):
    window = window_for()
    board = hunting(window)
    press(window, "Step by step", "Ask me at every Rage action")
    assert next_choice(window).session.prompt.step.phase is Phase.RAGE_ACTION
    assert board.decision.follow_up is None


def test_asking_takes_effect_on_a_rage_action_that_is_waiting(window_for):
    window = window_for()
    board = hunting(window)
    enter_until(window, lambda: board.decision.follow_up)
    press(window, "Step by step", "Ask me at every Rage action")
    assert board.decision.choice and board.decision.follow_up is None


@pytest.mark.parametrize("rules", RageSystem)
def test_a_turn_with_a_shift_rage_actions_and_an_attack_takes_two_keys(window_for, qtbot, rules):
    window = window_for()
    board = first_choice(window, garou(form="homid", rage_rules=rules, primal_instinct=3), foe())
    session, cards = board.session, board.decision.cards
    number, plan = next(
        (n, card)
        for n, card in enumerate(cards, 1)
        if BuyRageAction() in card.first and isinstance(card.move, Attacking)
    )
    press(window, "Step by step", "Fast pace")
    keys(window, str(number), "Return")
    qtbot.waitUntil(lambda: board.decision.choice is not None, timeout=30_000)
    assert session.state.table.turn == 2 and session.actor.status.form is not Form.HOMID
    assert len(plans_made(board)) == 1 + plan.first.count(BuyRageAction())


def test_after_an_undo_the_fight_waits_and_after_a_rewind_it_goes_on(window_for):
    window = window_for()
    board = first_choice(window, garou(), coach="off")
    keys(window, "Return", "Return", "Return")
    press(window, "Step by step", "Slow pace")
    assert board.pace.timer.isActive()
    keys(window, "Ctrl+Z")
    assert not board.pace.timer.isActive()
    keys(window, "R")
    choose("The very start")
    assert board.session.journal.cursor == 0 and board.pace.timer.isActive()


def test_a_choice_on_the_graph_can_be_tried_again_in_the_middle_of_a_fight(window_for):
    window = window_for()
    board = first_choice(window, garou(), coach="off")
    cursor = board.session.journal.cursor
    keys(window, "Return", "Return")
    board.graph.choice_activated.emit(cursor)
    assert board.session.journal.cursor == cursor and board.decision.choice


def test_a_fight_is_resumed_after_a_restart_and_rewound_to_any_choice(window_for, start_app):
    window = window_for(state=State((garou(),)))
    board = hunting(window)
    enter_until(window, lambda: board.session.state.table.turn == 2)
    state, path = board.session.state, window.document.path
    window.close()
    page = practise(start_app(path))
    assert page.board.isVisible() and page.session.state == state
    press(page, "Rewind…", sentence("turn", turn=1))
    declared, followed = open_menu().actions()
    followed.trigger()
    assert page.session.prompt.step.phase is Phase.RAGE_ACTION and page.board.decision.choice
    declared.trigger()
    assert page.session.prompt.step.phase is Phase.INTENT
    while popup := QApplication.activePopupWidget():
        popup.close()
