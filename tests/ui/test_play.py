from datetime import UTC, datetime

import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Form,
    Frenzy,
    Moon,
    Purpose,
    RageSystem,
)
from garou_desktop.rules.character import costs
from garou_desktop.rules.rage.moon import moon_at
from garou_desktop.text.wording import dice, sentence, successes, words
from garou_desktop.ui.play.question_bar import read_faces
from tests.ui import clicks
from tests.ui.clicks import Key, answer, bar_text, button, keys, load, menu, press, select, status, type_in

FOUR_SUCCESSES = (8, 8, 8, 8, 2)
HALT = say("answer_with_terms", answer=say("halt_it"), terms=say("halting_terms", cost=costs.HALT_FRENZY))


def test_moons_show_their_difficulties_and_move_the_risk(window_for):
    window = window_for()
    buttons = window.play_area.header.moons.buttons.values()
    assert [each.text() for each in buttons] == [
        f"{words(moon)} {at}" for moon, at in zip(Moon, (8, 7, 6, 5, 4), strict=True)
    ]
    risk = window.play_area.vitals.risk.text()
    clicks.moon(window, "full")
    assert [each.text() for each in buttons if each.isChecked()] == [f"{words(Moon.FULL)} 4"]
    assert window.play_area.vitals.risk.text() != risk


def test_tonight_takes_the_real_moon(window_for):
    real = moon_at(datetime.now(UTC))
    window = window_for(moon="new" if real == "full" else "full")
    press(window, "Tonight")
    assert window.play_area.header.moons.buttons[real].isChecked()


def test_moonrise_turns_and_scenes(window_for):
    window = window_for(rage=1)
    press(window, say("action.moonrise"))
    press(window, say("action.next_turn"))
    assert (status(window).rage, window.play_area.header.turn.text()) == (
        5,
        sentence("scene_and_turn", scene=1, turn=2),
    )
    press(window, say("action.next_scene"))
    assert window.play_area.header.turn.text() == sentence("scene_and_turn", scene=2, turn=1)


@pytest.mark.parametrize(
    ("choice", "willpower", "frenzy"),
    [(HALT, 4, "none"), (say("let_it_come"), 5, "berserk"), ("Dismiss", 5, "none")],
)
def test_each_answer_to_a_rage_roll_and_its_undo(window_for, choice, willpower, frenzy):
    window = window_for(*FOUR_SUCCESSES)
    press(window, Purpose.RAGE_ROLL)
    assert sentence("ask_halt_berserk", count=4) in bar_text(window)
    answer(window, choice)
    assert (status(window).willpower, status(window).frenzy) == (willpower, frenzy)
    keys(window, "Ctrl+Z")
    assert sentence("ask_halt_berserk", count=4) in bar_text(window)


def test_a_frenzy_by_keyboard_alone(window_for):
    window = window_for(*FOUR_SUCCESSES)
    keys(window, "Ctrl+G", "Ctrl+2", "Ctrl+2", "Ctrl+1")
    assert (status(window).form, status(window).picked_target) == ("hispo", True)


def test_a_disabled_button_says_why_and_does_nothing(window_for):
    window = window_for(7)
    press(window, say("on_the_hunt"))
    press(window, say("on_the_hunt"))
    assert sentence("once_a_turn") in bar_text(window)
    assert sentence("once_a_turn") in button(window, say("on_the_hunt")).toolTip()
    assert len(window.session.journal.entries) == 1


def test_spending_rage_throws_a_red_die_a_point(window_for):
    window = window_for(3, 4)
    press(window, "Spend Rage", say("spend_rage_on_gift", points=2))
    assert (status(window).rage, window.play_area.vitals.spent.text()) == (3, "Spent this turn: 2 of 2")
    assert not button(window, say("action.battle_frenzy")).isEnabled()
    press(window, say("action.next_turn"))
    load(window, 10)
    press(window, say("action.battle_frenzy"))
    assert (status(window).rage, status(window).form) == (4, "crinos")
    assert bar_text(window).startswith(words(Frenzy.BATTLE))


def test_a_roll_is_three_clicks_with_its_parts_and_odds_shown_first(window_for):
    window = window_for(6, 7, 8, 1, 2)
    builder = window.play_area.pool_builder
    assert not builder.roll.isEnabled()
    clicks.pick(window, "brawl", "strength", "dexterity")
    assert builder.parts.text() == clicks.parts((say("trait.dexterity"), 3), (say("trait.brawl"), 2))
    assert builder.dice.text() == dice(5)
    press(builder, "Roll")
    assert window.play_area.tray.groups[0].headline == successes(2)


def test_the_odds_follow_the_pool(window_for):
    window = window_for(wits=1)
    builder = window.play_area.pool_builder
    clicks.pick(window, "wits")
    assert (builder.success.text(), builder.botch.text()) == ("50% to succeed", "10% to botch")
    type_in(builder.difficulty, "8")
    assert builder.success.text() == "30% to succeed"
    press(builder, "Willpower")
    assert builder.success.text() == "100% to succeed"
    load(window, 1)
    press(builder, "Roll")
    assert (status(window).willpower, builder.willpower.isChecked()) == (4, False)


def test_a_difficulty_typed_just_before_roll_is_used(window_for):
    window = window_for(7, 7, 9)
    clicks.pick(window, "wits")
    type_in(window.play_area.pool_builder.difficulty, "8", then=None)
    press(window, "Roll")
    assert window.play_area.tray.groups[0].headline == successes(1)


def test_real_dice_are_typed_in(window_for):
    window = window_for()
    menu(window, "Play", "I roll real dice")
    press(window, Purpose.RAGE_ROLL)
    assert "roll 5 red dice" in bar_text(window)
    faces = window.play_area.question_bar.faces
    assert faces.hasFocus()
    type_in(faces, "8 8", Key.Key_Return)
    assert "That is 2 faces" in bar_text(window)
    assert not window.session.journal.entries
    type_in(faces, "8, 0, 2, 3, 4", Key.Key_Return)
    assert [die.face for die in window.play_area.tray.groups[0].dice] == [8, 10, 2, 3, 4]
    press(window, say("on_the_hunt"))
    answer(window, "Cancel")
    assert (len(window.session.journal.entries), faces.isVisible()) == (1, False)


@pytest.mark.parametrize("text", ["7 10 3", " 7,0;3 ", "7103", "703"])
def test_faces_as_players_type_them(text):
    assert read_faces(text, 3) == [7, 10, 3]


@pytest.mark.parametrize("text", ["7 11 3", "7 -1 3", "7 x 3"])
def test_faces_that_no_d10_has(text):
    with pytest.raises(ValueError, match="1 to 10"):
        read_faces(text, 3)


def test_the_rage_rules_change_the_controls(window_for):
    window = window_for()
    vitals = window.play_area.vitals
    menu(window, "Play", "Rage rules", RageSystem.CLASSIC)
    assert [each.isVisible() for each in (vitals.battle_frenzy, vitals.tokens, vitals.ignore_pain)] == [
        False,
        False,
        True,
    ]
    clicks.click(vitals.extra_action)
    assert (status(window).rage, window.play_area.tray.groups) == (4, ())
    select(clicks.page(window, "Character").rage_rules, RageSystem.RED_DICE)
    assert (vitals.extra_action.text(), vitals.tokens.isVisible()) == (sentence("on_the_hunt"), True)


def test_an_untouched_sample_offers_a_new_character(start_app):
    window = start_app()
    bar = window.play_area.question_bar
    assert clicks.button(bar, "Open").isVisible()
    clicks.press(bar, "New character")
    assert window.windows.characters[-1].play_area.creation.isVisible()
    clicks.activate(window)
    clicks.keys(window, "Ctrl+T")
    assert bar.title.text() == f"In control, in {words(Form.HOMID)}"


def test_low_permanent_rage_shows_the_risk_of_a_personal_trigger(window_for):
    risks = [window_for(permanent_rage=dots, rage=10).play_area.vitals.risk.text() for dots in (3, 5)]
    assert risks[0] == risks[1].replace("Frenzy", "Trigger") != "Trigger risk 0%"
