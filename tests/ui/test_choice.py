"""Making a plan, by clicks and keys: the cards and the menus, at each kind of decision."""

import pytest
from PySide6.QtTest import QTest

from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    Abort,
    BuyRageAction,
    Manoeuvre,
    TakeTheBlow,
    UsePower,
)
from garou_desktop.core.terms import Ask, Defence, Frenzy, Purpose
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.menus import MENU_KEYS
from tests.fights import foe, garou
from tests.ui.clicks import LEFT, click, keys
from tests.ui.fighting import first_choice, next_choice, offer_named, pick, plain_claw, plans_made


@pytest.fixture
def window(window_for):
    return window_for()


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


def test_a_double_click_in_a_menu_does_not_select_the_card_that_comes_back_under_it(window):
    board = first_choice(window, garou())
    pick(board, "Move…", say("move.back_off"))
    QTest.mouseDClick(board.choice.cards.buttons[0], LEFT)
    QTest.mouseRelease(board.choice.cards.buttons[0], LEFT)
    assert board.decision.choice is board.decision.own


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
    for key in MENU_KEYS.values():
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
    board = plain_claw(window, brawl=3)
    pick(board, "Manoeuvre…", say("manoeuvre.body_slam"))
    reason = sentence("grapple_them_first")
    assert reason in board.choice.notes.text() and reason in said
    keys(window, "Return")
    assert plans_made(board) == []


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


def test_a_gift_that_answers_an_attack_is_named_and_joins_the_answer(window):
    rolls = {(1, Purpose.INITIATIVE): (10,), Purpose.ATTACK: 1}
    first_choice(window, garou("Flame Dance"), foe(), coach="off", rolls=rolls)
    keys(window, "Return")
    board = next_choice(window)
    gift = choosing.name_of(board.decision.actor, UsePower("1"))
    assert board.decision.prompt.step.phase is Phase.DEFENCE and words(gift) in board.choice.notes.text()
    keys(window, "G", "1", "Return")
    assert UsePower("1") in (plans_made(board)[-1].move, *plans_made(board)[-1].first)
    rolled = [roll for entry in next_choice(window).session.journal.entries for roll in entry.rolls]
    assert any((roll.purpose, roll.who) == (Purpose.DEFENCE, 0) for roll in rolled)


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
