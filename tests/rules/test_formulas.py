import pytest

from garou_desktop.content.validating import checked_uses
from garou_desktop.core import formulas
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.uses import Use
from garou_desktop.rules.character import checks
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.storage.codec import Unreadable
from tests.play import id_of
from tests.rules.having import having

NUMBERS = {"wits": 3, "rage": 5, "target.rage": 0, "target.wits": 4}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        (7, 7),
        ("7", 7),
        (" Target.Wits + 3", 7),
        ("9 - wits * 2", 3),
        ("rage / 2", 2),
        ("rage / target.rage", 0),
        ("target.rage or 5", 5),
        ("min(rage, (wits + 1))", 4),
        ("max(rage, wits)", 5),
        ("9999 * 9999", 9999),
    ],
)
def test_a_formula_is_worked_out(formula, value):
    assert formulas.value(formula, NUMBERS.get) == value


@pytest.mark.parametrize(
    "text",
    ["", "wits +", "9 ** 9", "1.5", "open(wits)", "min(1)", "wits.real", "1or 2", "'a'", "1 + " * 50 + "1"],
)
def test_anything_else_is_refused_in_a_file_and_counts_as_nothing_on_a_sheet(text):
    assert formulas.value(text, NUMBERS.get) == 0
    with pytest.raises(Unreadable, match="in Stare"):
        checked_uses([Use(difficulty=text)], "Stare")


def test_a_misspelt_name_is_told_with_the_nearest():
    with pytest.raises(Unreadable, match=r'nearest is "target\.willpower"'):
        checked_uses([Use(difficulty="target.wilpower + 3")], "Stare")


def test_a_sheet_with_a_bad_formula_warns_and_still_rolls():
    play = having(Item(Kind.GIFT, "Stare", uses=(Use(pool=("wits",), difficulty="wilpower + 4"),)))
    assert [id_of(each) for each in checks.warnings(play.actor)] == ["bad_formula"]
    assert play.do(UseItem("1"), 4, 4, 2).rolls[0].successes == 2
