"""A table of either kind chooses its Rage rules once, and is at home."""

import pytest

from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.terms import RageSystem
from garou_desktop.rules.character.samples import is_sample
from garou_desktop.rules.rage import RAGE_RULES
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.wording import words
from garou_desktop.ui.house_rules.rage_choice import RageChoice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import Label
from tests.ui.clicks import click, keys, menu, press, sheet, sit_down, track_box
from tests.ui.test_house_rules_window import opened


def choice_in(parent):
    (choice,) = [each for each in parent.findChildren(RageChoice) if each.isVisible()]
    explained = {each.text() for each in choice.findChildren(Label)}
    assert explained >= {words(rules.summary) for rules in RAGE_RULES.values()}
    return choice


@pytest.mark.parametrize("system", RageSystem)
def test_a_first_start_offers_both_and_asks_only_once(start_app, system):
    window = start_app()
    assert sheet(window).rage_rules is RageSystem.RED_DICE
    click(choice_in(window.notice).buttons[system])
    assert (sheet(window).rage_rules, Preferences().rage_rules) == (system, system)
    assert (window.notice.isVisible(), is_sample(window.session.state)) == (False, True)
    path = window.document.path
    window.close()
    assert CharacterFile(path).load().state.hero.sheet.rage_rules is system
    assert not start_app().notice.isVisible()


def test_the_offer_leaves_when_play_begins(start_app):
    window = start_app()
    choice_in(window.notice)
    track_box(window, "rage", 1)
    assert not window.notice.isVisible()


def test_the_offer_and_a_message_share_the_notice(start_app, tmp_path):
    window = start_app(tmp_path / "gone.garou")
    click(choice_in(window.notice).buttons[RageSystem.CLASSIC])
    assert window.notice.isVisible()
    assert "gone.garou" in window.notice.message.text()


@pytest.mark.parametrize("begin", ["new", "enter"])
def test_creation_offers_both_and_the_next_character_follows(window_for, begin):
    windows = window_for().windows
    window = sit_down(getattr(windows, begin)())
    button = choice_in(window).buttons[RageSystem.CLASSIC]
    button.setFocus()
    keys(window, "Space")
    assert (sheet(window).rage_rules, button.isChecked()) == (RageSystem.CLASSIC, True)
    assert {sheet(each).rage_rules for each in (windows.new(), windows.enter())} == {RageSystem.CLASSIC}
    window.session.undo()
    assert (button.isChecked(), Preferences().rage_rules) == (False, RageSystem.RED_DICE)


def test_a_change_in_play_is_remembered_and_opening_a_character_is_not(window_for):
    window = window_for(rage_rules="classic")
    track_box(window, "rage", 1)
    assert not Preferences().has_chosen_rage_rules
    menu(window_for(), "Play", "Rage rules", RageSystem.CLASSIC)
    assert Preferences().rage_rules is RageSystem.CLASSIC


def test_a_later_sample_takes_the_rules_chosen(start_app):
    Preferences().remember_rage_rules(RageSystem.CLASSIC)
    window = start_app()
    assert (sheet(window).rage_rules, window.notice.isVisible()) == (RageSystem.CLASSIC, False)


def test_a_setting_that_means_nothing_gives_red_dice():
    Preferences().set("rage_rules", "green")
    assert (Preferences().rage_rules, Preferences().has_chosen_rage_rules) == (RageSystem.RED_DICE, False)


def test_classic_is_no_house_rule(window_for, tmp_path):
    window = window_for()
    rules = opened(window)
    click(choice_in(rules).buttons[RageSystem.CLASSIC])
    assert (rules.message.text().startswith("Every rule is standard"), rules.reset.isEnabled()) == (
        True,
        False,
    )
    red_only = (rules.rows["crinos_tokens"], rules.rows["frenzy_difficulty"], rules.triggers.rows[0].dice)
    assert not any(each.isVisible() for each in (*red_only, *(row.reset for row in rules.rows.values())))
    path = tmp_path / "ours.toml"
    rules.export_to(path)
    assert "standard is" not in path.read_text("utf-8")
    path.write_text("claw_damage = 2")
    rules.import_from(path)
    assert (sheet(window).rage_rules, sheet(window).house_rules.claw_damage) == (RageSystem.CLASSIC, 2)
    press(rules, "Reset all")
    assert (sheet(window).rage_rules, sheet(window).house_rules) == (RageSystem.CLASSIC, HouseRules())
