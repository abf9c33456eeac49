"""Adding to a plan, by clicks and keys: the target, the toggles, the form and free Gifts."""

import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    CloseIn,
    EasePain,
    Spot,
    Strike,
    UsePower,
)
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence, words
from tests.fights import foe, garou
from tests.ui.clicks import choose, click, keys, open_menu, press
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


def test_a_called_shot_lists_its_figures_and_stays_with_another_attack(window):
    board = plain_claw(window)
    plain = advise_plan(board.session.prompt, board.decision.plan)
    called = advise_plan(board.session.prompt, Choose(Strike(1, "claw", spot=Spot.HEAD)))
    assert called.hit < plain.hit
    press(board, "Called shot")
    listed = [item.text() for item in open_menu().actions()]
    assert sentence("chance_to_hit", chance=plain.hit) in listed[0]
    assert sentence("chance_to_hit", chance=called.hit) in listed[1]
    choose(sentence("shot_called_at.head"))
    assert sentence("chance_to_hit", chance=called.hit) in board.choice.cards.faces[0].figures
    pick(board, "Attack…", say("called_at.head", attack=say("attack.bite")))
    keys(window, "I", "Return")
    assert plans_made(board) == [Choose(Strike(1, "bite", spot=Spot.LEG))]


def test_a_called_shot_is_given_up_at_a_target_with_no_such_spot(window):
    board = plain_claw(window, foe("Sword"), foe(name="Other", at=2))
    press(board, "Called shot", sentence("shot_called_at.hand"))
    keys(window, "T")
    assert board.decision.plan == Choose(Strike(2, "claw"))
    keys(window, "D", "1")
    assert not board.choice.toggles["I"].isVisible()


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
