"""The Pack menu, the ground, and deciding for someone other than the player's own character."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.ground import Cover, Ground, Side
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Command, Manoeuvre, Order, TakeCover, UseOtherSenses, target_of
from garou_desktop.core.terms import Purpose
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.combat.ground import set_down
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.rule import MoveGroup
from garou_desktop.text.wording import sentence, words
from tests.fights import Loaded, facing, foe, garou
from tests.ui import audit
from tests.ui.clicks import keys, press
from tests.ui.fighting import click_row, next_choice, pick, plans_made, practise

PACK = [garou(name="Ash", gnosis=3), garou(name="Birch", gnosis=3)]


@pytest.fixture
def window(window_for):
    return window_for()


def board_at(window, state, rolls=None, **fight):
    window.preferences.set("practice_coach", "off")
    page = practise(window)
    page.session.dice = Loaded(rolls or {})
    ground = fight.get("ground", Ground())
    page.begin(with_fight(replace(state, cast=tuple(set_down(each, ground) for each in state.cast)), **fight))
    return next_choice(window)


@pytest.fixture
def board(window):
    """Runa, Ash and Birch face Brute (3) and Other (4)."""
    return board_at(window, facing(garou(), foe(), foe(name="Other", at=2), packmates=PACK))


def take(board, move):
    moves = board.choice.menus.list
    click_row(moves, [offer.move for offer in moves.offers].index(move))


def test_the_pack_menu_has_tactics_and_orders_at_the_target_only_and_says_why_not(window, board):
    keys(window, "K", "T")
    listed = board.choice.menus.list.offers
    assert {target_of(offer.move) for offer in listed} == {4, -1}
    assert {Manoeuvre(4, "savage"), Order(Command.SAVAGE, 4), Order(Command.RUN)} <= {
        offer.move for offer in listed if not offer.refused
    }
    harrying = next(offer for offer in listed if offer.move == Order(Command.HARRY, 4))
    assert harrying.refused and harrying.figures == words(why_not_plan(board.session.prompt, harrying.plan))
    pick(board, "Pack…", say("manoeuvre.fur_gnarl"))
    keys(window, "Return")
    assert plans_made(board)[0].move == Manoeuvre(4, "fur_gnarl")


def test_an_order_joins_the_plan_replaces_another_and_can_be_taken_out(window, board):
    attack = board.decision.plan.move
    keys(window, "K")
    take(board, Order(Command.RUN))
    take(board, Order(Command.ATTACK, 3))
    assert (board.decision.plan.move, board.decision.plan.first) == (attack, (Order(Command.ATTACK, 3),))
    named = words(choosing.name_of(board.decision.actor, Order(Command.ATTACK, 3)))
    assert named in board.choice.cards.faces[0].extras
    take(board, Order(Command.ATTACK, 3))
    assert board.decision.plan.first == () and not board.choice.toggles["O"].isVisible()


def test_an_order_can_go_to_one_packmate_and_stays_at_its_foe_when_the_plan_turns_on_another(window, board):
    keys(window, "K")
    take(board, Order(Command.RUN))
    press(board, "Tell all", sentence("tell_one", name="Ash"))
    take(board, Order(Command.ATTACK, 3, to=1))
    keys(window, "O", "T")
    told = say("order_to_one", command=Command.ATTACK, packmate="Birch")
    assert sentence("move_at", move=told, target="Brute") in board.choice.cards.faces[0].extras
    assert list(audit.look(board.choice)) == []
    keys(window, "A", "Return")
    assert target_of(plans_made(board)[0].move) == 4
    orders = [each.status.fighter.order for each in board.session.state.cast[1:3]]
    assert orders == [None, Order(Command.ATTACK, 3, to=2)]


def test_the_end_of_a_long_menu_is_reached_by_the_keys(window, board):
    moves = board.choice.menus.list
    keys(window, "K", "Down", "End")
    assert len(moves.offers) > 10 and moves.current is moves.offers[-1]
    assert moves.viewport().rect().contains(moves.visualRect(moves.currentIndex()).center())


def test_walking_past_the_tactics_to_an_order_keeps_the_action(window, board):
    attack = board.decision.plan.move
    keys(window, "K", "Down")
    assert board.decision.plan.move != attack
    while board.choice.menus.list.current.move != Order(Command.ATTACK, 3):
        keys(window, "Down")
    keys(window, "Return", "Return")
    assert plans_made(board) == [Choose(attack, (Order(Command.ATTACK, 3),))]


def test_cover_and_going_by_scent_are_in_the_move_menu(window):
    board = board_at(window, facing(garou(), foe(at=30)), ground=Ground(cover=(4,), dark=True))
    keys(window, "V")
    take(board, UseOtherSenses())
    take(board, TakeCover(4, Cover.HEAD_ONLY))
    keys(window, "Return")
    assert next_choice(window).decision.actor.status.fighter.cover is Cover.HEAD_ONLY


def test_an_ambusher_has_one_action_with_no_rage_actions_or_split(window):
    board = board_at(window, facing(garou()), {Purpose.SNEAKING: 2}, ground=Ground(ambush=Side.PACK))
    assert board.decision.prompt.step.phase is Phase.SURPRISE
    assert board.choice.title.text() == sentence("your_decision.surprise")
    assert not (board.choice.toggles["E"].isVisible() or board.choice.split.isVisible())
    plan = board.decision.plan
    keys(window, "E", "X", "Return")
    assert plans_made(board) == [plan]


@pytest.mark.parametrize("creature", ["human", "beast", "spirit", "vampire"])
def test_a_foe_played_by_hand_is_named_and_offered_only_what_its_body_has(window, creature):
    state = facing(garou(form="homid"), foe(creature=creature, fuel=10, willpower=3))
    board = board_at(window, state, by_hand=(1,))
    panel, plan = board.choice, board.decision.plan
    assert panel.heading.text() == sentence("their_move", name="Brute") and target_of(plan.move) == 0
    assert {key for key, toggle in panel.toggles.items() if toggle.isVisible()} <= {"W", "I"}
    assert panel.toggles["W"].isVisible() == (creature != "spirit")
    for group in (MoveGroup.SHIFT, MoveGroup.RAGE, MoveGroup.PACK):
        assert not panel.menus.buttons[group].isVisible()
    board.vitals.forms.step(1)
    keys(window, "E", "F", "Return")
    assert plans_made(board) == [plan]
