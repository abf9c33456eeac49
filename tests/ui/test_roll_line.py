"""The line that any roll or action is typed into. tests/text/test_typed_line.py has what its words mean."""

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind, SavedRoll
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Form, Purpose
from garou_desktop.text.wording import capitalised, dice, sentence, words
from garou_desktop.ui.play.typed_line import NOT_UNDERSTOOD
from tests.ui import clicks
from tests.ui.clicks import Key, bar_text, keys, last_rolls, load, status, type_roll

DEXTERITY, BRAWL = words(say("trait.dexterity")), words(say("trait.brawl"))


def test_a_pool_shows_its_parts_and_odds_as_it_is_typed_and_enter_throws_it(window_for):
    window = window_for(7, 7, 6, 2, 2)
    builder = window.play_area.pool_builder
    type_roll(window, f"{DEXTERITY[:4]} {BRAWL[:4]} 7", then=None)
    assert (builder.dice.text(), builder.difficulty.value()) == (dice(5), 7)
    assert builder.line.list.isVisible()
    assert builder.line.list.item(0).text() == capitalised(f"{DEXTERITY} + {BRAWL}")
    keys(window, "Return")
    assert last_rolls(window)[0][1:] == (5, 2)
    assert (builder.line.text(), builder.line.list.isVisible(), builder.line.hasFocus()) == ("", False, True)


def test_what_is_clicked_in_the_panel_goes_with_what_is_typed(window_for):
    window = window_for(8, 7, 7)
    type_roll(window, "3", then=None)
    clicks.difficulty(window, 8)
    keys(window, "Return")
    assert last_rolls(window) == [(say("dice", count=3), 3, 1)]


def test_the_arrows_and_a_click_choose_another_meaning(window_for):
    window = window_for(2)
    type_roll(window, words(Form.CRINOS), then=Key.Key_Down)
    keys(window, "Return")
    assert (status(window).form, status(window).rage) == ("crinos", 4)
    type_roll(window, words(Form.HISPO), then=None)
    listed = window.play_area.pool_builder.line.list
    clicks.click(listed.viewport(), listed.visualItemRect(listed.item(2)).center())
    assert (status(window).form, status(window).rage) == ("hispo", 4)


def test_a_gift_that_needs_a_number_asks_for_it(holding):
    window = holding(catalogue.find(Kind.GIFT, "Mother's Touch"), empathy=2)
    type_roll(window, "mothers")
    assert window.play_area.question_bar.asking_form.isVisible()


def test_a_question_is_answered_by_typing(window_for):
    window = window_for(8, 8, 8, 8, 2)
    type_roll(window, words(Purpose.RAGE_ROLL))
    type_roll(window, words(say("typed.no")))
    type_roll(window, words(Form.HISPO))
    assert (status(window).frenzy, status(window).form) == ("berserk", "hispo")


def test_a_refusal_or_an_unknown_name_says_why_and_keeps_the_text(window_for):
    window = window_for(stunned_turns=1)
    line = window.play_area.pool_builder.line
    too_hard = sentence("out_of_range", what=say("difficulty"), low=2, high=10)
    for text, reason in (
        ("qqq", NOT_UNDERSTOOD),
        (f"{DEXTERITY} 3000000000", too_hard),
        (DEXTERITY, sentence("no_actions_while_stunned")),
    ):
        type_roll(window, text)
        assert reason in bar_text(window) and line.text() == text
        keys(window, "Esc")
    assert not window.session.journal.entries


def test_a_second_enter_throws_nothing_and_the_windows_keys_work_in_the_line(holding):
    window = holding(Item(Kind.ROLL, "<b>Lauschen über", roll=SavedRoll(("wits",))), faces=(2, 2, 2))
    type_roll(window, "uber")
    load(window, 9, 9, 9)
    keys(window, "Return", "Ctrl+R")
    assert last_rolls(window)[0][1:] == (3, 3)
    keys(window, "Ctrl+Z")
    assert window.session.journal.cursor == 1


def test_a_perception_roll_is_no_action_so_rage_can_still_buy_one(window_for):
    window = window_for(7, 6)
    type_roll(window, words(say("trait.perception")))
    keys(window, "Ctrl+E")
    assert (status(window).actions_used, status(window).extra_actions) == (0, 1)


def test_the_panel_shows_any_typed_action_and_nothing_for_an_unknown_one(window_for):
    window = window_for()
    builder = window.play_area.pool_builder
    type_roll(window, f"{words(Purpose.RAGE_ROLL)} 7", then=None)
    assert builder.success.text().endswith("to frenzy")
    type_roll(window, f"{DEXTERITY}qqqqqqqqq", then=None)
    assert not builder.roll.isEnabled()
    type_roll(window, words(Form.GLABRO), then=None)
    assert builder.dice.text() == dice(5)
    load(window, 7, 2, 2, 2, 2)
    clicks.click(builder.roll)
    assert status(window).form == "glabro"
