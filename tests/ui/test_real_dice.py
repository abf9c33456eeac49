"""Playing with dice that lie on the table."""

import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.terms import Purpose, Verdict
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.text import rolls
from garou_desktop.text.wording import dice, sentence, successes, words
from tests.ui.clicks import (
    Key,
    answer,
    bar_text,
    difficulty,
    keys,
    last_rolls,
    menu,
    page,
    press,
    status,
    type_in,
    type_roll,
)

CLAW = say("attack.claw")


@pytest.fixture
def window(window_for):
    window = window_for(form="crinos")
    menu(window, "Play", "I roll real dice")
    return window


def read_out(window, text):
    line = window.play_area.question_bar.real_dice.typed
    assert line.hasFocus()
    type_in(line, text, Key.Key_Return)


def test_an_attack_is_two_numbers_and_shows_the_hit_before_it_asks_for_damage(window):
    press(page(window, "Combat"), CLAW)
    assert f"{words(CLAW)}: roll {rolls.at_difficulty(dice(6), 6)}" in bar_text(window)
    read_out(window, "4")
    assert rolls.at_difficulty(dice(11), 6) in bar_text(window)
    assert f"You hit with {successes(4)}" in bar_text(window)
    press(window.play_area.question_bar.defended, "2")
    assert rolls.at_difficulty(dice(9), 6) in bar_text(window)
    read_out(window, "5")
    assert last_rolls(window) == [(CLAW, 6, 4), (say("damage_of", attack=CLAW), 9, 5)]


def test_a_defence_that_takes_every_success_asks_for_no_damage(window):
    press(page(window, "Combat"), CLAW)
    read_out(window, "2")
    press(window.play_area.question_bar.defended, "2")
    assert [roll.verdict for roll in window.session.journal.entries[-1].rolls] == [Verdict.AVOIDED]


def test_a_botch_is_one_click_and_the_keys_go_back_to_the_line(window):
    type_roll(window, "3")
    answer(window, "Botch")
    assert window.session.journal.entries[-1].rolls[0].botch
    assert window.play_area.pool_builder.line.hasFocus()


def test_red_dice_are_a_click_each(window):
    press(window, "Spend Rage", say("spend_rage_on_gift", points=2))
    answer(window, RedResult.BESTIAL)
    assert not window.session.journal.entries
    answer(window, RedResult.SUCCESS)
    assert (status(window).rage, window.session.journal.entries[-1].rolls[0].unread) == (4, 2)


def test_faces_can_still_be_typed_and_a_slip_loses_nothing(window):
    press(window, Purpose.RAGE_ROLL)
    read_out(window, "8 8")
    assert sentence("wrong_number_of_faces", count=2, dice=dice(5)) in bar_text(window)
    assert not window.session.journal.entries
    read_out(window, "8, 0, 2, 3, 4")
    assert [die.face for die in window.play_area.tray.groups[0].dice] == [8, 10, 2, 3, 4]
    press(window, say("on_the_hunt"))
    keys(window, "Esc")
    assert (len(window.session.journal.entries), window.session.typed_roll) == (1, None)


def test_a_grapple_can_be_defended_though_it_rolls_no_damage(window):
    press(page(window, "Combat"), "Manoeuvres", say("manoeuvre.grapple"))
    read_out(window, "2")
    press(window.play_area.question_bar.defended, "2")
    assert [roll.verdict for entry in window.session.journal.entries for roll in entry.rolls] == [
        Verdict.AVOIDED
    ]


def test_a_cancelled_roll_keeps_its_terms_and_one_that_is_made_does_not(window):
    combat, builder = page(window, "Combat"), window.play_area.pool_builder
    difficulty(window, 8)
    press(combat, CLAW)
    answer(window, "Cancel")
    press(combat, CLAW)
    read_out(window, "0")
    assert (window.session.journal.entries[-1].rolls[0].difficulty, builder.difficulty.value()) == (8, 6)
