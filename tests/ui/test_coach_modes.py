"""The coach on the board: chances as they come in, and the modes in which it holds its tongue."""

import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.state import State
from garou_desktop.practice import puzzles
from garou_desktop.practice.coach.weighing import Weighing
from garou_desktop.text.advice import plan_name
from garou_desktop.text.wording import percent, sentence, words
from tests.fights import foe, garou
from tests.ui import audit
from tests.ui.clicks import choose, keys
from tests.ui.fighting import begin, first_choice, next_choice, pick, plans_made, practise, runa

PLAYS = 400


def weighed(board, monkeypatch, *wins):
    """Has play-outs come in, with so many wins for each card."""
    weighing = Weighing(board.session.state, board.decision.cards)
    for choice, won in zip(weighing.choices, wins, strict=False):
        weighing.count(choice, PLAYS, won)
    monkeypatch.setattr(board.decision.coaching, "weighing", lambda: weighing)
    board.decision.coaching.changed.emit()


@pytest.fixture
def board(window_for):
    hero = garou(form="homid")
    board = first_choice(window_for(state=State((hero,))), hero, foe(), foe(name="Other", at=2))
    assert len(board.decision.cards) >= 3
    return board


def test_cards_keep_their_places_and_the_selection_leaves_one_that_is_clearly_worse(board, monkeypatch):
    cards = list(board.decision.cards)
    weighed(board, monkeypatch, 200, 296, 300)
    faces = board.choice.cards.faces
    assert [face.choice for face in faces] == cards
    assert [face.verdict for face in faces[:3]] == ["−25", sentence("as_good_a_plan"), sentence("best_plan")]
    assert {"50%", "74%", "75%", "±4"} <= {run.text for _, run in audit.written(board.choice.cards)}
    assert board.decision.choice == cards[2]


def test_the_selection_stays_on_a_card_that_is_as_good(board, monkeypatch):
    weighed(board, monkeypatch, 296, 300)
    assert board.decision.choice == board.decision.cards[0]


@pytest.mark.parametrize("key", ["1", "A"])
def test_the_selection_stays_once_the_player_has_touched_anything(board, monkeypatch, key):
    keys(board.window(), key)
    weighed(board, monkeypatch, 100, 300)
    assert board.decision.choice == board.decision.cards[0]


def test_with_the_coach_off_there_is_a_menu_and_no_reason_or_chance(board, monkeypatch, start_app):
    window, reasons = board.window(), list(board.decision.reasons)
    weighed(board, monkeypatch, 200, 300)
    keys(window, "C")
    choose("Coach: off")
    shown = " ".join(text for _, text in audit.readable(board.choice))
    assert board.decision.cards == [] and board.choice.menus.list.isVisible()
    assert not [each for each in (*reasons, sentence("best_plan"), "75%") if each.rstrip(".") in shown]
    assert "100%" not in {run.text for _, run in audit.written(board.graph)}
    window.close()
    assert practise(start_app(window.document.path)).board.controls.coach.text() == "Coach: off"


def test_with_the_coach_off_the_last_plan_is_offered_again(window_for):
    window = window_for()
    board = first_choice(window, garou(rage_rules="classic"), coach="off")
    pick(board, "Attack…", say("attack.kick"))
    keys(window, "E", "Return")
    assert next_choice(window).session.state.table.turn == 2
    assert board.decision.plan == plans_made(board)[0]


def test_an_open_puzzle_gives_nothing_away_and_its_verdict_waits_to_be_read(window_for, monkeypatch):
    window = window_for()
    page = practise(window, pace="slow")
    page.begin(puzzles.begin(next(iter(puzzles.puzzles().values()))))
    board, cards = page.board, page.session.cards()
    weighed(board, monkeypatch, 100, 300)
    faces = board.choice.cards.faces
    assert [face.choice for face in faces] == [card.choice for card in cards]
    assert [face.why for face in faces] == [words(card.why) for card in cards]
    assert not any(face.chance or face.verdict for face in faces)
    assert board.decision.choice == cards[0].choice and board.vitals.dangers.threat is None
    keys(window, "2", "Return")
    assert page.session.journal.cursor == 1 and not board.pace.timer.isActive()


@pytest.mark.timeout(300)
def test_real_play_outs_weigh_the_cards_the_players_own_plan_and_a_choice_once_made(
    window_for, qtbot, monkeypatch
):
    monkeypatch.setattr("garou_desktop.ui.practice.coaching.WORKERS", 1)
    window = window_for(state=runa())
    page = practise(window)
    begin(page, "guard_dogs")
    board = next_choice(window)
    pick(board, "Move…", say("move.wait"))
    qtbot.waitUntil(lambda: all(face.chance for face in board.choice.cards.faces), timeout=120_000)
    faces = board.choice.cards.faces
    assert faces[-1].choice == board.decision.own
    assert [face.verdict for face in faces].count(sentence("best_plan")) == 1

    keys(window, "C")
    choose("Coach: after I commit")
    assert not any(face.chance for face in board.choice.cards.faces)
    name = plan_name(page.session.state, board.decision.plan)
    keys(window, "Return")
    qtbot.waitUntil(lambda: not page.coaching.busy, timeout=120_000)
    judged = page.coaching.reckoning().choices[0]
    assert name in board.choice.notes.text() and percent(judged.after) in board.choice.notes.text()


def test_a_decision_first_weighed_under_tumbling_dice_still_has_its_cards(window_for):
    window = window_for(state=runa())
    first_choice(window, garou(), foe(), coach="after")
    page = window.menus.practice
    page.session.animate = True
    keys(window, "E", "Return")
    assert page.session.in_flight
    analysis = page.coaching._followed()
    assert len(analysis.weighing().choices) > 1
