"""Taking the reins of a fight, in the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.content import foes
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.events import Chose, Rolled, Struck
from garou_desktop.core.fight import Phase, Result
from garou_desktop.core.ground import Goal, Ground, Side, Stakes
from garou_desktop.core.terms import Creature, Form, Fuel, Purpose, Track
from garou_desktop.practice import fight
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.overruling import Matter, Presence
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from tests.fights import Loaded, facing, foe, garou
from tests.ui import audit
from tests.ui.clicks import activate, choose, click, keys, open_menu, press, select, type_in
from tests.ui.fighting import click_row, enter_until, first_choice, next_choice, plain_claw, practise


@pytest.fixture
def window(window_for):
    return window_for()


def take(board, *items):
    press(board.controls, "Reins…", *items)


def opened(board, item):
    take(board, item)
    (dialog,) = (each for each in board.window().findChildren(RulingDialog) if each.isVisible())
    activate(dialog)
    return dialog


def confirm(dialog, window):
    keys(dialog, "Return")
    activate(window)


def events(board, kind):
    journal = board.session.journal
    return [each for entry in journal.entries[: journal.cursor] for each in entry.all_of(kind)]


def told(board):
    return [row.text for row in board.account.model.rows]


def wanted(board):
    request = board.session.typed_roll.wanted.request
    return request.who, request.purpose


def read_out(window, text):
    """Types wherever the focus is."""
    QApplication.processEvents()
    QTest.keyClicks(window.focusWidget(), text)
    keys(window, "Return")


def begun(window, state):
    page = practise(window)
    page.session.dice = Loaded({})
    page.begin(state)
    return page.board


def test_a_foe_is_played_by_hand_and_the_board_says_whose_move_it_is(window):
    board = first_choice(window, garou(), foe())
    assert (board.vitals.whose.isVisible(), board.vitals.forms.isVisible()) == (False, True)
    take(board, "Play by hand", "Brute")
    assert sentence("ruled.by_hand", name="Brute") in told(board)
    enter_until(window, lambda: board.decision.prompt and board.decision.prompt.actor.who == 1)
    assert (board.vitals.whose.text(), board.vitals.whose.isVisible()) == ("Brute", True)
    assert not board.vitals.forms.isVisible()
    assert words(Track.RAGE) not in board.vitals.tracks.accessibleDescription()
    keys(window, "Return")
    assert events(board, Chose)[-1].who == 1
    take(board, "Play by hand", sentence("only_this_one", name="Runa"))
    assert (fight.played_by_hand(board.session.state), board.session.actor.who) == ((0,), 0)


@pytest.mark.parametrize("coach", ["on", "off"])
def test_every_kind_of_body_can_be_played_to_the_end_with_enter(window, coach):
    kinds = {each.creature: each for each in foes.bundled().values()}
    board = first_choice(window, garou(form="homid"), *map(foe_character, kinds.values()), coach=coach)
    board.session.dice = Loaded({Purpose.ATTACK: 2})
    take(board, "Play by hand", "Everyone")
    shown = {}

    def all_have_chosen():
        shown[board.session.actor.sheet.creature] = board.vitals.tracks.accessibleDescription()
        return len({each.who for each in events(board, Chose)}) > len(kinds)

    enter_until(window, all_have_chosen)
    assert words(Fuel.ESSENCE) in shown[Creature.SPIRIT]
    assert words(Fuel.BLOOD) in shown[Creature.VAMPIRE]
    board.session.dice = Loaded({Purpose.ATTACK: 5, Purpose.DAMAGE: 9})
    enter_until(window, lambda: board.session.fight.result)
    assert (board.session.fight.result, board.session.actor.who) == (Result.LOST, 0)


def test_a_foe_is_added_by_keyboard_saved_and_undone(window):
    board = first_choice(window, garou(), foe())
    keys(window, "N")
    QTest.keyClick(open_menu(), "a")
    dialog = window.findChild(RulingDialog)
    activate(dialog)
    keys(dialog, "Down")
    name = dialog.known.currentItem().text()
    type_in(dialog.distance, "25")
    confirm(dialog, window)
    newcomer = board.session.state.cast[2]
    assert (newcomer.sheet.name, newcomer.status.fighter.at, board.hasFocus()) == (name, 25, True)
    assert sentence("ruled.joins_foes", name=name, yards=sentence("yards", count=25)) in told(board)
    assert board.stage.place_of(2).width() > 0
    autosave = window.menus.practice.autosave
    autosave.flush()
    assert autosave.file.load().state == board.session.state
    keys(window, "Ctrl+Z")
    assert (len(board.session.state.cast), board.session.fight.refereed) == (2, False)
    assert not board.stage.grab().isNull()


def test_a_ready_packmate_joins_to_be_played_by_hand(window):
    board = first_choice(window, garou(), foe())
    dialog = opened(board, "Add a foe or an ally…")
    click_row(dialog.known, dialog.known.count() - 1)
    dialog.by_hand.setFocus()
    keys(dialog, "Space")
    press(dialog, "Add to the fight")
    mate = board.session.state.cast[2]
    assert (mate.sheet.name, mate.status.fighter.side) == (ready_packmates(1)[-1].sheet.name, Side.PACK)
    assert fight.played_by_hand(board.session.state) == (0, 2)


def test_several_matters_are_overruled_in_one_step_and_a_refusal_keeps_the_dialog(window):
    board = first_choice(window, garou(), foe())
    cursor, dialog = board.session.journal.cursor, opened(board, "Overrule…")
    assert (dialog.who.currentText(), dialog.fields[Matter.FORM].editor.isVisible()) == ("Brute", False)
    select(dialog.who, "Runa")
    select(dialog.fields[Matter.FORM].editor, Form.HISPO)
    type_in(dialog.fields[Matter.LETHAL].editor, "5")
    type_in(dialog.fields[Matter.BASHING].editor, "5")
    keys(dialog, "Return")
    assert (dialog.isVisible(), dialog.remark.text()) == (
        True,
        sentence("too_many_wounds", who="Runa", count=7),
    )
    type_in(dialog.fields[Matter.BASHING].editor, "1", then=None)
    confirm(dialog, window)
    status = board.session.actor.status
    assert (status.form, status.lethal, status.bashing) == (Form.HISPO, 5, 1)
    assert board.session.journal.cursor == cursor + 1


def test_a_fight_that_was_ruled_over_is_reopened_from_its_review(window):
    board = first_choice(window, garou(), foe())
    for presence, result in ((Presence.FLED, Result.WON), (Presence.FIGHTING, None)):
        dialog = opened(board, "Overrule…")
        select(dialog.who, "Brute")
        select(dialog.fields[Matter.PRESENCE].editor, presence)
        click(dialog.confirm)
        activate(window)
        assert (board.session.fight.result, board.review.isVisible()) == (result, result is not None)
    assert next_choice(window).session.state.table.turn == 2


def test_real_dice_are_asked_only_for_those_played_by_hand(window):
    board = plain_claw(window, foe())
    take(board, "Real dice", "I roll real dice for those I play")
    board.session.dice = Loaded({Purpose.SOAK: 1})
    enter_until(window, lambda: board.session.typed_roll)
    assert (wanted(board), board.real_dice.isVisible(), board.choice.isVisible()) == (
        (0, "attack"),
        True,
        False,
    )
    assert board.real_dice.whose.text() == sentence("whose_dice", name="Runa")
    read_out(window, "eleventy")
    assert (wanted(board), board.real_dice.remark.text()) == ((0, "attack"), sentence("no_such_face"))
    read_out(window, "2")
    assert wanted(board) == (0, Purpose.DAMAGE)
    cursor = board.session.journal.cursor
    read_out(window, "4")
    assert (events(board, Struck)[-1].landed, board.session.journal.cursor) == (4, cursor + 1)
    assert (board.choice.isVisible(), board.hasFocus(), board.session.fight.refereed) == (True, True, False)


def test_real_dice_for_everyone_can_be_left_to_the_app_or_cancelled(window):
    board = begun(window, facing(garou(), foe()))
    enter_until(window, lambda: board.session.fight.agenda[-1].phase is not Phase.GAIN_RAGE)
    take(board, "Real dice", "I roll real dice for everyone")
    enter_until(window, lambda: board.session.typed_roll)
    before = board.session.state
    read_out(window, "9")
    assert wanted(board) == (1, Purpose.INITIATIVE)
    keys(window, "Escape")
    assert (board.session.state, board.real_dice.isVisible()) == (before, False)
    keys(window, "Return")
    read_out(window, "3")
    board.session.dice = GivenDice([8])
    keys(window, "Ctrl+Return")
    assert [roll.faces for roll in events(board, Rolled) if roll.purpose is Purpose.INITIATIVE] == [
        (3,),
        (8,),
    ]


def test_the_pace_waits_for_real_dice_and_after_they_are_cancelled(window, qtbot):
    window.preferences.set("practice_real_dice", "everyone")
    page = practise(window, pace="fast")
    page.begin(facing(garou(), foe()))
    board = page.board
    qtbot.waitUntil(lambda: board.session.typed_roll is not None)
    assert not board.pace.timer.isActive()
    keys(window, "Ctrl+Z")
    assert (board.session.typed_roll, board.pace.timer.isActive()) == (None, False)


def test_the_last_dice_are_given_again_keeping_some_and_escape_loses_nothing(window):
    board = plain_claw(window, foe())
    board.session.dice = Loaded({Purpose.ATTACK: 2, Purpose.DAMAGE: 1})
    enter_until(window, lambda: events(board, Struck))
    ended, attack = board.session.state, next(r for r in events(board, Rolled) if r.purpose is Purpose.ATTACK)
    take(board, "Give the last dice yourself")
    assert (wanted(board), events(board, Struck)) == ((0, Purpose.ATTACK), [])
    keys(window, "Escape")
    assert board.session.state == ended
    take(board, "Give the last dice yourself")
    read_out(window, "")
    read_out(window, "4")
    assert [blow.landed for blow in events(board, Struck)] == [4]
    assert attack in events(board, Rolled)
    assert sentence("ruled.dice", name="Runa") in told(board)


def test_a_drill_has_no_reins_and_no_real_dice(window):
    window.preferences.set("practice_real_dice", "everyone")
    board = begun(window, with_fight(facing(garou()), drill="unknown"))
    keys(window, "N")
    assert (board.controls.reins.isVisible(), QApplication.activePopupWidget()) == (False, None)
    assert next_choice(window).session.typed_roll is None


def test_the_pace_rests_while_a_dialog_is_open(window):
    page = practise(window, pace="slow")
    page.begin(facing(garou(), foe()))
    board = page.board
    click(board.controls.reins)
    choose("Overrule…")
    assert not board.pace.timer.isActive()
    press(window.findChild(RulingDialog), "Cancel")
    assert board.pace.timer.isActive()


def test_the_header_shows_an_ambush_and_counts_down_a_goal(window):
    state = with_fight(facing(garou()), ground=Ground(ambush=Side.PACK), stakes=Stakes(Goal.HOLD_OUT, 3))
    board = begun(window, state)
    board.session.dice, line = Loaded({Purpose.SNEAKING: 3}), board.controls.turn
    assert (line.now, line.goal) == (Phase.AMBUSH, sentence("to_hold_out", count=3))
    next_choice(window)
    assert line.now is Phase.SURPRISE
    enter_until(window, lambda: board.session.state.table.turn == 2)
    assert sentence("to_hold_out", count=2) in line.accessibleDescription()
    window.menus.practice.begin(facing(garou()))
    assert (line.now, line.goal) == (Phase.INITIATIVE, "")


@pytest.mark.parametrize("item", ["Overrule…", "Add a foe or an ally…", "Give the last dice yourself"])
def test_what_the_reins_open_is_named_legible_and_works_by_keyboard(window, item):
    board = first_choice(window, garou(), foe())
    take(board, item)
    root = window.findChild(RulingDialog) or window
    activate(root)
    checks = (audit.unnamed, audit.unworded, audit.look, audit.beyond_the_keyboard)
    assert [fault for check in checks for fault in check(root)] == []
