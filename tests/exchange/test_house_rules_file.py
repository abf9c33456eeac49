import pytest

from garou_desktop.core.house_rules import Budgets, HouseRules, Trigger
from garou_desktop.exchange.house_rules import decode, encode
from garou_desktop.rules.sheet.house_rules import SWITCHES, TableRules, with_triggers
from garou_desktop.storage.codec import Unreadable


def all_changed():
    rules = with_triggers(TableRules(), (Trigger("own_1", 'Þóra\'s "jibe" \\ # 🐺\x7f', 4, 2),))
    for switch in SWITCHES.values():
        other = next((each for each in switch.options or () if each != switch.standard), switch.high)
        rules = switch.put(rules, (other,) * len(switch.parts) if switch.parts else other)
    return rules


@pytest.mark.parametrize("rules", [TableRules(), all_changed(), with_triggers(TableRules(), ())])
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_rules_come_back_as_they_went(rules, encoding, newline):
    assert decode(encode(rules).replace("\n", newline).encode(encoding)) == rules


def test_what_a_typed_file_leaves_out_is_standard():
    rules = decode(b'botch = "Never"\n[budgets]\nfreebies = 21')
    assert rules == TableRules(house=HouseRules(botch="never", budgets=Budgets(freebies=21)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"claw_damge = 2", '"claw_damge" is not a house rule .*"claw_damage"'),
        (b"[budgets]\nfrebies = 2", '"budgets.frebies" .*"budgets.freebies"'),
        (b'botch = "sometimes"', 'botch is "sometimes", and must be .* or "never"'),
        (b"claw_damage = true", "claw_damage is true, and must be a whole number"),
        (b"claw_damage = 50", "from 0 to 9"),
        (b"ones_cancel_soak = 1", "must be false or true"),
        (b"health_boxes = [1, 1]", "a list of 7"),
        (b'triggers = [{id = "a", name = "A", dices = 1, rage = 1}]', '"dices" .*"dice"'),
        (b'triggers = [{id = "a", name = "A", dice = "x", rage = 1}]', r"triggers\[0\].dice"),
        (b"tens = \n", "line 1"),
        (b"# nothing", "no house rules"),
        (b"# caf\xe9 rules", "UTF-8"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(Unreadable, match=message):
        decode(text)
