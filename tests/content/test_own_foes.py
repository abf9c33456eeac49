"""Foe files that a player wrote, with names where the bundled ones have ids."""

import pytest

from garou_desktop.content import catalogue, foe_file, foes
from garou_desktop.core.items import Kind
from garou_desktop.core.moves import Strike, UsePower
from garou_desktop.core.terms import Purpose
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.storage.codec import Unreadable
from tests.fights import foe, opened

INQUISITOR = """
name = "Inquisitor"
creature = "garou"
form = "crinos"
willpower = 6
rage = 3
weapons = ["Light revolver"]
armour = ["Kevlar vest"]

[[gifts]]
name = "Zeal"
[[gifts.uses]]
willpower = 1
modifiers = [{ change = "dice", on = "claw_damage", amount = 3, when = "against the Wyrm's fallen" }]

[traits]
wits = 5
brawl = 3
"""


def own(home, id, text):
    (home / "foes").mkdir(parents=True, exist_ok=True)
    (home / "foes" / f"{id}.toml").write_text(text, encoding="utf-8")
    return home / "foes" / f"{id}.toml"


def test_names_from_the_catalogue_give_its_entries(home):
    own(home, "inquisitor", INQUISITOR)
    revolver, vest, zeal = foe_character(foes.all_foes()["inquisitor"]).sheet.items.values()
    assert revolver == catalogue.entries(Kind.WEAPON)["light_revolver"]
    assert vest == catalogue.entries(Kind.ARMOUR)["kevlar_vest"]
    assert (zeal.entry, zeal.uses[0].modifiers[0].when) == ("inquisitor/1", "against_the_wyrms_fallen")


@pytest.mark.parametrize(("fallen", "dice"), [(True, [3]), (False, [])])
def test_a_situation_given_by_its_name_is_worked_out_in_a_fight(home, fallen, dice):
    own(home, "inquisitor", INQUISITOR)
    inquisitor = foe_character(foes.all_foes()["inquisitor"])
    bout = opened(inquisitor, foe(fighter={"fallen_to_the_wyrm": fallen}))
    for move in (UsePower("3"), Strike(1, "claw")):
        bout.play(move, {(0, Purpose.ATTACK): 1})
    (damage,) = bout.rolls(Purpose.DAMAGE)
    assert [part.amount for part in damage.parts if part.effect == "gift/inquisitor/1"] == dice


@pytest.mark.parametrize("in_a_use", [True, False])
def test_a_gift_that_is_on_nothing_known_is_refused_with_the_nearest_word(in_a_use):
    text = INQUISITOR.replace("claw_damage", "saok")
    text = text if in_a_use else text.replace("[[gifts.uses]]\nwillpower = 1\n", "")
    with pytest.raises(Unreadable, match=r'"saok" .*Zeal.*"soak"'):
        foe_file.decode(text.encode())


def test_an_own_file_replaces_a_bundled_foe_unless_it_has_a_mistake(home):
    own(home, "thug", INQUISITOR)
    bad = own(home, "hunter", INQUISITOR.replace("claw_damage", "saok"))
    found, (problem,) = foes.all_foes(), foes.problems()
    assert (found["thug"].name, found["hunter"]) == ("Inquisitor", foes.bundled()["hunter"])
    assert problem.startswith(f'can\'t read {bad}: "saok"')


def test_a_foe_can_carry_what_the_players_catalogue_adds(home):
    own(home, "inquisitor", INQUISITOR.replace("Kevlar vest", "Hair shirt"))
    assert '"Hair shirt" is not in the armour catalogue' in foes.problems()[0]
    (home / "catalogue").mkdir()
    (home / "catalogue" / "armour.toml").write_text('[[entry]]\nid = "cilice"\nname = "Hair shirt"')
    assert list(foe_file.items(foes.all_foes()["inquisitor"]))[1].entry == "cilice"
