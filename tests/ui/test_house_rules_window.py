from PySide6.QtWidgets import QComboBox

from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.core.messages import say
from garou_desktop.rules.sheet.house_rules import SWITCHES, TableRules
from garou_desktop.ui.house_rules.window import HouseRulesWindow
from tests.ui.clicks import Key, activate, click, keys, menu, pick, press, select, sheet, type_in


def opened(window):
    menu(window, "Play", "House rules")
    (rules,) = window.findChildren(HouseRulesWindow)
    activate(rules)
    return rules


def test_every_switch_has_a_control_that_sets_it_and_marks_it(window_for):
    window = window_for()
    rules = opened(window)
    assert {"rage_rules", *rules.rows} == set(SWITCHES)
    for key, row in rules.rows.items():
        editor = row.editors[-1]
        if key == "frenzy_successes":
            assert not row.isVisible()
            select(rules.rows["frenzy_difficulty"].editors[0], say("house_rule.frenzy_difficulty.successes"))
        assert (row.isVisible(), row.reset.isHidden()) == (True, True), key
        editor.setFocus()
        at_top = isinstance(editor, QComboBox) and editor.currentIndex() == 0
        keys(rules, "Down" if at_top else "Up")
        assert SWITCHES[key].get(TableRules.of(sheet(window))) != SWITCHES[key].standard, key
        assert not row.reset.isHidden()
    press(rules, "Reset all")
    assert TableRules.of(sheet(window)) == TableRules()


def test_the_odds_follow_at_once_and_one_rule_is_reset(window_for):
    window = window_for(wits=1)
    pick(window, "wits")
    row = opened(window).rows["botch"]
    select(row.editors[0], say("house_rule.botch.never"))
    assert window.play_area.pool_builder.botch.text() == "0% to botch"
    click(row.reset)
    assert window.play_area.pool_builder.botch.text() == "10% to botch"


def test_rows_of_the_rage_table_are_added_changed_and_removed(window_for):
    window = window_for()
    table = opened(window).triggers
    press(table, "Add a trigger")
    type_in(table.rows[8].name, "Mocked", then=Key.Key_Return)
    type_in(table.rows[8].dice, "4")
    click(table.rows[0].remove)
    rows = sheet(window).house_rules.triggers
    assert (len(rows), rows[0].id, rows[-1]) == (8, "botched", Trigger("own_1", "Mocked", 4, 1))
    assert (table.rows[7].name.text(), table.rows[8].isVisible()) == ("Mocked", False)
    click(table.reset)
    assert sheet(window).house_rules == HouseRules()


def test_rules_pass_to_another_character_as_one_step_of_undo(window_for, tmp_path):
    path = tmp_path / "ours.toml"
    opened(window_for(rage_rules="classic", claw_damage=2)).export_to(path)
    window = window_for()
    rules = opened(window)
    rules.import_from(path)
    assert (sheet(window).rage_rules, sheet(window).house_rules.claw_damage) == ("classic", 2)
    assert rules.message.text() == "Imported ours.toml: 2 rules changed."
    keys(rules, "Ctrl+Z")
    assert TableRules.of(sheet(window)) == TableRules()
    path.write_text("claw_damage = 2\nbotsh = 1")
    rules.import_from(path)
    assert '"botsh" is not a house rule' in rules.message.text()
    assert TableRules.of(sheet(window)) == TableRules()
