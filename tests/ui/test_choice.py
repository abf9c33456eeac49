"""Making a plan, by clicks and keys: the cards, the menus, the toggles, the form and the target."""

import pytest
from PySide6.QtTest import QTest

from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    Abort,
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Defend,
    EasePain,
    Manoeuvre,
    Strike,
    TakeTheBlow,
    UsePower,
)
from garou_desktop.core.terms import Ask, Defence, Form, Frenzy, Purpose, ShiftBy
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.menus import MENUS
from tests.fights import foe, garou
from tests.ui.clicks import choose, click, keys, press
from tests.ui.fighting import click_on, first_choice, next_choice, offer_named, pick, plans_made

CLAW, KICK = say("attack.claw"), say("attack.kick")


@pytest.fixture
def window(window_for):
    return window_for()


def plain_claw(window, *foes, **values):
    """With no coach, the plan is a claw at the first foe and nothing else."""
    board = first_choice(window, garou(**values), *foes, coach="off")
    pick(board, "Attack…", CLAW)
    assert board.decision.plan == Choose(Strike(1, "claw"))
    return board


def test_a_number_selects_a_card_which_sets_everything_else_and_enter_commits_it(window):
    board = first_choice(window, garou(form="homid"), foe(), foe(name="Other", at=2))
    cards, toggles = board.decision.cards, board.choice.toggles
    assert len(cards) > 1
    for number, plan in enumerate(cards, 1):
        keys(window, str(number))
        assert [each.isChecked() for each in board.choice.cards.buttons].index(True) == number - 1
        assert toggles["E"].isChecked() == (BuyRageAction() in plan.first)
        assert toggles["W"].isChecked() == getattr(plans.rolled(plan), "willpower", False)
        assert board.vitals.forms.buttons[plans.form_of(board.session.prompt, plan)].isChecked()
    keys(window, "1", "Right", "Return")
    assert plans_made(board) == [cards[1]]


@pytest.mark.parametrize("number", [0, 1], ids=["the one selected to begin with", "another"])
def test_a_card_takes_two_clicks(window, number):
    board = first_choice(window, garou())
    card, plan = board.choice.cards.buttons[number], board.decision.cards[number]
    click(card)
    assert (board.decision.choice, plans_made(board)) == (plan, [])
    click(card)
    assert plans_made(board) == [plan]


def test_a_move_from_a_menu_makes_a_card_of_its_own_beside_the_others(window):
    board = first_choice(window, garou())
    cards = list(board.decision.cards)
    pick(board, "Move…", say("move.back_off"))
    faces = board.choice.cards.faces
    assert [face.choice for face in faces] == [*cards, board.decision.own]
    assert (faces[-1].name, faces[-1].why) == (sentence("move.back_off"), sentence("your_own_plan"))
    keys(window, "1", str(len(faces)), "Return")
    assert plans_made(board) == [faces[-1].choice]


def test_a_change_that_is_taken_back_selects_the_card_again(window):
    board = first_choice(window, garou())
    keys(window, "W")
    assert board.decision.choice != board.decision.cards[0]
    keys(window, "W")
    assert board.decision.choice is board.decision.cards[0]


def test_pointing_at_a_card_or_a_move_previews_it_until_the_pointer_leaves(window):
    board, previewed = first_choice(window, garou()), []
    board.choice.previewed.connect(previewed.append)
    QTest.mouseMove(window.windowHandle(), board.stage.mapTo(window, board.stage.rect().center()))

    def point_at(widget, point):
        QTest.mouseMove(window.windowHandle(), widget.mapTo(window, point))
        return previewed[-1]

    card, moves = board.choice.cards.buttons[1], board.choice.menus.list
    assert point_at(card, card.rect().center()) == board.decision.cards[1]
    assert point_at(board.stage, board.stage.rect().center()) == board.decision.plan
    keys(window, "D")
    assert (
        point_at(moves.viewport(), moves.visualRect(moves.model().index(0, 0)).center())
        == moves.offers[0].plan
    )


def test_every_legal_move_is_in_a_menu_and_every_refused_one_says_why(window):
    board = first_choice(window, garou("Razor Claws", "Resist Pain", "Axe"), coach="off")
    prompt, listed = board.session.prompt, []
    for _, key in MENUS.values():
        keys(window, key)
        listed += board.choice.menus.list.offers
    assert {offer.move for offer in listed} == set(choosing.offers(prompt.actor, prompt.step))
    for offer in listed:
        reason = why_not_plan(prompt, offer.plan)
        assert offer.refused == bool(reason)
        assert offer.figures == words(reason) if reason else offer.takes


def test_a_menu_goes_by_arrows_and_numbers_and_closes_with_escape(window):
    board = first_choice(window, garou())
    menus = board.choice.menus
    keys(window, "D", "Down")
    assert menus.list.isVisible() and plans.bare(board.decision.plan.move) == menus.list.current.move
    keys(window, "Right")
    third = menus.list.offers[2].move
    keys(window, "3")
    assert isinstance(third, Manoeuvre) and plans.bare(board.decision.plan.move) == third
    assert not menus.list.isVisible()
    keys(window, "A", "Escape")
    assert not menus.list.isVisible() and plans_made(board) == []


def test_a_refused_move_says_why_and_enter_on_it_commits_nothing(window, said):
    board = plain_claw(window)
    pick(board, "Manoeuvre…", say("manoeuvre.wishbone"))
    reason = sentence("needs_a_shifted_packmate")
    assert reason in board.choice.notes.text() and reason in said
    keys(window, "Return")
    assert plans_made(board) == []


def test_a_clicked_target_and_the_toggles_go_into_the_plan(window):
    board = plain_claw(window, foe(), foe(name="Other", at=2))
    click_on(board, 2)
    press(board, "Willpower")
    press(board, "Focus 0", "Focus 1")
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
    choose(sentence("shares_of_dice", first=5, second=1))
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


@pytest.mark.parametrize("coach", ["on", "off"])
def test_an_attack_is_answered_by_taking_it_or_by_aborting(window, coach):
    quick = {(1, Purpose.INITIATIVE): (10,)}
    board = first_choice(window, garou(), foe(), coach="off", rolls=quick)
    keys(window, "Return")
    window.preferences.set("practice_coach", coach)
    assert next_choice(window).session.prompt.step.phase is Phase.DEFENCE
    assert Choose(TakeTheBlow()) in board.decision.choices
    assert not any(button.isEnabled() for button in board.vitals.forms.buttons.values())
    keys(window, "D", "2", "Return")
    assert isinstance(plans_made(board)[-1].move, Abort)


def test_a_question_is_answered_by_a_card_and_a_frenzy_says_what_it_leaves(window):
    rolls = {Purpose.ATTACK: 3, (1, Purpose.DAMAGE): 2, (0, Purpose.RAGE_ROLL): 4}
    board = first_choice(window, garou(), foe(), coach="off", rolls=rolls)
    while not board.decision.question:
        keys(window, "Return")
    assert board.decision.question.ask is Ask.HALT_FRENZY and board.choice.property("role") == "alarm"
    assert [face.name for face in board.choice.cards.faces] == [sentence("halt_it"), sentence("let_it_come")]
    keys(window, "2", "Return")
    while not board.decision.prompt:
        keys(window, "Return")
    actor = board.session.actor
    assert actor.status.frenzy is Frenzy.BERSERK and board.choice.heading.text() == words(Frenzy.BERSERK)
    assert words(frenzy.what_is_left(actor)) in board.choice.notes.text()
    keys(window, "D")
    assert offer_named(board, Defence.DODGE.message).figures == sentence("barred_by_the_frenzy")
