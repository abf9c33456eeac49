"""Splitting a pool, by clicks and keys: each part's move, target and dice."""

import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.moves import BuyRageAction, Defend, SplitPool, Strike
from garou_desktop.core.terms import Defence
from garou_desktop.practice.fight import Choose
from garou_desktop.rules.combat.moves.splitting import shares_of
from garou_desktop.text.wording import sentence
from tests.fights import foe, garou
from tests.ui import audit
from tests.ui.clicks import choose, click, keys, press
from tests.ui.fighting import click_on, first_choice, pick, plain_claw

CLAW = Strike(1, "claw")


@pytest.fixture
def window(window_for):
    return window_for()


def shares(board):
    return shares_of(board.decision.actor, board.decision.plan.move)


def test_a_split_can_be_uneven_and_takes_the_place_of_a_rage_action(window):
    board = plain_claw(window)
    keys(window, "E")
    press(board, "Split…")
    assert board.decision.plan == Choose(SplitPool(CLAW, CLAW)) and not board.choice.toggles["F"].isVisible()
    first, second, _ = board.choice.menus.split.rows
    click(second.what)
    choose(Defence.DODGE.message)
    click(first.more)
    click(second.fewer)
    assert not first.more.isEnabled() and not second.whom.isVisible()
    keys(window, "Return")
    strike, guard = board.session.actor.status.fighter.plan
    assert (strike.share, guard) == (5, Defend(Defence.DODGE, share=1))


def test_the_keys_give_each_of_three_parts_its_own_move_target_and_dice(window):
    board = plain_claw(window, foe(), foe(name="Other", at=2))
    keys(window, "X", "T", "2")
    choose(say("attack.bite"))
    keys(window, "3")
    choose(Defence.DODGE.message)
    assert shares(board) == (2, 2, 2)
    keys(window, "Up", "Right", "W")
    assert sentence("shares_of_dice", shares=(2, 3, 1)) in board.choice.cards.faces[0].extras
    assert list(audit.look(board.choice)) == []
    keys(window, "Return")
    assert board.session.actor.status.fighter.plan == (
        Strike(1, "claw", willpower=True, share=2),
        Strike(2, "bite", share=3),
        Defend(Defence.DODGE, share=1),
    )


def test_a_part_at_its_own_target_stays_there_when_the_attack_or_the_first_target_changes(window):
    board = plain_claw(window, foe(), foe(name="Other", at=2), foe(name="Third", at=2))
    keys(window, "X")
    click(board.choice.menus.split.rows[1].whom)
    choose("Other")
    pick(board, "Attack…", say("attack.bite"))
    click_on(board, 3)
    assert board.decision.plan.move == SplitPool(Strike(3, "bite"), Strike(2, "bite"))


def test_a_target_out_of_reach_is_refused_for_a_part(window):
    board = plain_claw(window, foe(), foe(name="Far", at=90))
    keys(window, "X", "T")
    assert board.decision.plan.move == SplitPool(CLAW, CLAW)
    assert sentence("out_of_reach") in board.choice.notes.text()


@pytest.mark.parametrize("coach", ["on", "off"])
def test_escape_keeps_a_split_and_the_key_or_a_rage_action_undoes_it(window, coach):
    board = first_choice(window, garou(), coach=coach)
    parts = board.choice.menus.split
    keys(window, "X", "Escape")
    assert board.choice.split.isChecked() and not parts.isVisible()
    assert board.choice.menus.list.isVisible() == (coach == "off")
    keys(window, "X")
    assert parts.isVisible()
    keys(window, "X")
    assert not (board.choice.split.isChecked() or parts.isVisible())
    keys(window, "X", "E")
    assert BuyRageAction() in board.decision.plan.first and not parts.isVisible()


def test_removing_a_part_leaves_the_others(window):
    board = plain_claw(window)
    keys(window, "X", "3")
    choose(Defence.DODGE.message)
    keys(window, "2")
    choose("Remove this part")
    assert board.decision.plan.move == SplitPool(CLAW, Defend(Defence.DODGE))
    keys(window, "1")
    choose("Remove this part")
    assert board.decision.plan.move == Defend(Defence.DODGE) and board.choice.menus.list.isVisible()


def test_a_move_with_no_roll_says_why_it_cannot_be_split(window):
    board = plain_claw(window)
    pick(board, "Move…", say("move.back_off"))
    keys(window, "X")
    assert not board.choice.split.isEnabled() and sentence("only_for_a_roll") in board.choice.notes.text()
