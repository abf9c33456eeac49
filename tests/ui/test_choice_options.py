"""Adding to a plan, by clicks and keys: the target, the toggles, the form and free Gifts."""

import pytest

from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Defend,
    EasePain,
    Strike,
    UsePower,
)
from garou_desktop.core.terms import Defence, Form, ShiftBy
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence, words
from tests.fights import foe, garou
from tests.ui.clicks import choose, click, keys, press
from tests.ui.fighting import click_on, first_choice, pick, plain_claw, plans_made


@pytest.fixture
def window(window_for):
    return window_for()


def test_a_clicked_target_and_the_toggles_go_into_the_plan(window):
    board = plain_claw(window, foe(), foe(name="Other", at=2))
    click_on(board, 2)
    press(board, "Willpower")
    press(board, sentence("focus_count", number=0), sentence("focus_count", number=1))
    keys(window, "E")
    plan = Choose(Strike(2, "claw", focus=1, willpower=True), (BuyRageAction(),))
    assert board.decision.plan == plan
    advice = advise_plan(board.session.prompt, plan)
    assert sentence("chance_to_hit", chance=advice.hit) in board.choice.cards.faces[0].figures
    keys(window, "T")
    assert board.decision.target == 1
    press(board, "Target…", "Other")
    keys(window, "Return")
    assert plans_made(board) == [plan]


def test_a_target_out_of_reach_is_closed_with_and_one_in_reach_is_struck(window):
    board = plain_claw(window, foe(), foe(name="Far", at=60))
    click_on(board, 2)
    assert board.decision.plan.move == CloseIn(2)
    click_on(board, 1)
    assert isinstance(board.decision.plan.move, Strike)


def test_a_split_can_be_uneven_and_takes_the_place_of_a_rage_action(window):
    board = plain_claw(window)
    keys(window, "E")
    press(board, "No split", "With a dodge")
    assert board.decision.plan.first == () and not board.choice.toggles["F"].isVisible()
    click(board.choice.toggles["Z"])
    choose(sentence("shares_of_dice", shares=(5, 1)))
    keys(window, "Return")
    strike, guard = board.session.actor.status.fighter.plan
    assert (strike.share, guard) == (5, Defend(Defence.DODGE, share=1))


def test_a_split_can_strike_at_two_foes_and_keeps_both_when_willpower_is_added(window):
    board = plain_claw(window, foe(), foe(name="Other", at=2))
    press(board, "No split", sentence("second_blow_at", name="Other"))
    keys(window, "W")
    assert board.choice.toggles["X"].isChecked()
    keys(window, "Return")
    halves = board.session.actor.status.fighter.plan
    assert [(half.target, half.willpower) for half in halves] == [(1, True), (2, False)]


def test_under_classic_rage_actions_are_counted_and_pain_can_be_ignored(window):
    board = plain_claw(window, rage_rules="classic", lethal=2, rage=6, permanent_rage=6)
    assert not board.choice.toggles["F"].isVisible()
    rage = board.session.actor.status.rage
    keys(window, "E", "E", "P", "Return")
    assert plans_made(board)[0].first == (BuyRageAction(), BuyRageAction(), EasePain())
    assert board.session.actor.status.rage == rage - 3


def test_a_toggle_that_is_refused_says_why(window):
    board = plain_claw(window, willpower=0)
    toggle, reason = (
        board.choice.toggles["W"],
        words(why_not_plan(board.session.prompt, Choose(Strike(1, "claw", willpower=True)))),
    )
    assert (toggle.isEnabled(), toggle.accessibleDescription()) == (False, reason)
    keys(window, "W")
    assert reason in board.choice.notes.text()


def test_another_form_is_paid_in_rage_and_changes_an_attack_that_it_cannot_make(window):
    board = plain_claw(window, breed="metis")
    click(board.vitals.forms.buttons[Form.HOMID])
    plan = board.decision.plan
    assert plan.first == (ChangeForm(Form.HOMID, ShiftBy.RAGE),)
    assert isinstance(plan.move, Strike) and plan.move.attack != "claw"
    keys(window, "Escape")
    window.preferences.set("practice_coach", "on")
    before = board.vitals.forms.planned()
    keys(window, "Down")
    assert list(Form).index(board.vitals.forms.planned()) == list(Form).index(before) + 1


def test_a_shift_by_a_roll_is_the_action(window):
    board, rolled = plain_claw(window), ChangeForm(Form.HISPO, ShiftBy.ROLL)
    pick(board, "Shift…", choosing.name_of(board.session.actor, rolled))
    assert board.decision.plan == Choose(rolled)
    assert board.vitals.forms.buttons[Form.HISPO].isChecked()


def test_a_free_gift_joins_the_action_and_can_be_taken_out_again(window):
    board = first_choice(window, garou("Spirit of the Fray"), coach="off")
    attack = board.decision.plan.move
    keys(window, "G", "1")
    assert board.decision.plan == Choose(attack, (UsePower("1"),))
    keys(window, "1")
    assert board.decision.plan == Choose(attack)
