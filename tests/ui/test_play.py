from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QApplication

from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Form,
    Frenzy,
    Moon,
    Purpose,
    RageSystem,
)
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.umbra import Place
from garou_desktop.rules.play.conditions import Condition
from garou_desktop.rules.rage.moon import moon_at
from garou_desktop.text.wording import dice, sentence, successes, words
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


def test_moonrise_a_fight_its_turns_and_the_next_scene(window_for):
    window = window_for(4, rage=1, in_fight=False, form="glabro", lethal=1)
    header = window.play_area.header

    def shown():
        return header.turn.text(), header.phase.text()

    press(window, say("action.moonrise"))
    assert (status(window).rage, shown()) == (5, ("Scene 1", "Free play"))
    press(window, "Start fight")
    assert shown() == ("Fight · Turn 1", "Initiative 10")
    load(window, 8, 2, 2, 2, 2, 9)
    press(window, say("action.next_turn"))
    assert (status(window).lethal, shown()) == (0, ("Fight · Turn 2", "Initiative 15"))
    press(window, say("action.end_fight"))
    press(window, say("action.next_scene"))
    assert shown() == ("Scene 2", "Free play")


def test_outside_a_fight_two_rolls_can_each_have_willpower(window_for):
    window = window_for(*[2] * 6, in_fight=False)
    builder = window.play_area.pool_builder
    clicks.pick(window, "wits")
    for _ in range(2):
        press(builder, "Willpower")
        press(builder, "Roll")
    assert status(window).willpower == 3


def test_plain_dice_by_mouse(window_for):
    window = window_for(9, 8)
    builder = window.play_area.pool_builder
    for _ in range(3):
        clicks.click(builder.extra)
    clicks.click(builder.fewer)
    press(builder, "Roll")
    assert clicks.last_rolls(window) == [(say("dice", count=2), 2, 2)]
    clicks.pick(window, "wits")
    assert builder.dice.text() == dice(3)


def test_the_umbra_is_entered_by_the_kind_of_place_and_left_by_its_chip(window_for):
    window = window_for(8, 2, 2)
    press(window, "Step sideways", Place.CITY_CENTRE)
    assert (window.session.journal.entries[-1].rolls[0].difficulty, clicks.in_force(window)) == (
        8,
        ["In the Umbra"],
    )
    press(window.play_area.states, "In the Umbra")
    assert clicks.in_force(window) == []


def test_states_that_do_not_fit_the_strip_are_counted_and_ended_from_its_menu(window_for):
    effects = [{"source": f"own/0/{n}", "name": f"A long-lasting blessing {n}"} for n in range(6)]
    window = window_for(effects=effects, stunned_turns=1)
    press(window.play_area.states, f"{7 - len(clicks.in_force(window))} more", "A long-lasting blessing 5")
    press(window.play_area.states, Condition.STUNNED)
    assert (len(status(window).effects), status(window).stunned_turns) == (5, 0)


def test_rest_and_meditation_stand_beside_their_tracks(window_for):
    window = window_for(9, 9, 9, 2, willpower=1, gnosis=0, enigmas=1)
    vitals = window.play_area.vitals
    for track, beside in (("willpower", vitals.rest), ("gnosis", vitals.meditate)):
        assert vitals.tracks[track].geometry().contains(beside.geometry())
    press(vitals, "Meditate", "For 2 hours")
    press(vitals, "Rest", "Rest for a day")
    assert (status(window).gnosis, status(window).willpower) == (2, 2)


def test_silver_is_one_click_and_is_not_carried_over_to_the_next_hit(window_for):
    window = window_for(form="crinos")
    press(window, "Take damage")
    press(QApplication.activePopupWidget(), "Silver")
    load(window, *[2] * 6)
    press(window, "Take damage")
    type_in(QApplication.activePopupWidget().levels, "2", Key.Key_Return)
    assert (status(window).aggravated, status(window).lethal) == (1, 2)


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
    load(window, 5, 10)
    press(window, say("action.next_turn"))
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
    assert [round(100 * builder.difficulty.chances[each]) for each in (2, 8, 10)] == [90, 30, 10]
    clicks.difficulty(window, 8)
    assert builder.success.text() == "30% to succeed"
    press(builder, "Willpower")
    assert builder.success.text() == "100% to succeed"
    load(window, 1)
    press(builder, "Roll")
    assert (status(window).willpower, builder.willpower.isChecked()) == (4, False)


def test_the_arrow_keys_choose_a_difficulty(window_for):
    window = window_for(7, 7, 9)
    clicks.pick(window, "wits")
    window.play_area.pool_builder.difficulty.setFocus()
    keys(window, "Right", "Right", "Ctrl+R")
    assert window.play_area.tray.groups[0].headline == successes(1)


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
