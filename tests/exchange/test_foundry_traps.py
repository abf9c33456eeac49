"""Where the plain reading of a Foundry actor is the wrong one."""

import json
from pathlib import Path

import pytest

from garou_desktop.content import catalogue
from garou_desktop.core import formulas
from garou_desktop.core.draft import view
from garou_desktop.core.items import Kind
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import Auspice, Breed, Form
from garou_desktop.exchange import importing
from garou_desktop.exchange.summary import summarise
from garou_desktop.rules.character import checks, health
from garou_desktop.storage.codec import Unreadable
from tests.exchange.actors import LAYOUTS, actor, item

CASES = Path(__file__).with_name("cases")


def read(document):
    (journal,), report = importing.decode(json.dumps(document).encode())
    return journal.state, report


def case(name):
    return json.loads((CASES / f"foundry-{name}.json").read_text())


def only_item(*given, **changes):
    state, report = read(actor(*given, **changes))
    (found,) = state.hero.sheet.items.values()
    return found, report


def bonus(kind, target, value, *, on=True):
    return {"type": kind, "settingtype": target, "value": value, "isactive": on}


@pytest.mark.parametrize(("layout", "forms"), [("C", (Form.HOMID,)), ("D", ())])
def test_armour_on_a_pc_protects_in_every_form(layout, forms):
    soak = {"bashing": 2, "lethal": 2, "aggravated": 2}
    coat = item("Coat", "Armor", soak=soak, forms={"hashomid": True, "hascrinos": False}, isequipped=True)
    found, report = only_item(coat, layout=layout)
    assert found.modifiers == (Modifier(Change.DICE, "armour", 2, forms),)
    assert not report.by_heading()


@pytest.mark.parametrize(
    "kind", [("Feature", "merit"), ("Power", "gift"), ("Melee Weapon", ""), ("Armor", "")]
)
@pytest.mark.parametrize("item_is_on", [True, False])
def test_a_bonus_counts_only_by_its_own_switch(kind, item_is_on):
    rows = [bonus("attribute_buff", "wits", 1), bonus("attribute_buff", "strength", 2, on=False)]
    found, report = only_item(item("Odd", *kind, isactive=item_is_on, bonuslist=rows))
    assert found.all_modifiers == (Modifier(Change.DOTS, "wits", 1),)
    assert report.left_out == ["A bonus of Odd that is switched off (Strength +2)"]


def test_the_bonuses_of_an_idle_gift_wait_for_its_use():
    found, report = only_item(item("Odd", "Power", "gift", bonuslist=[bonus("soak_buff", "", 2, on=False)]))
    assert (found.modifiers, found.uses[0].modifiers) == ((), (Modifier(Change.DICE, "soak", 2),))
    assert not report.by_heading()


def test_a_health_bonus_adds_boxes():
    state, report = read(case("health-bonus"))
    assert health.boxes_at_each_level(view(state)) == (3, 1, 1, 1, 1, 1, 1)
    assert state.hero.status.lethal == 8
    assert not health.is_incapacitated(view(state))
    assert checks.warnings(view(state)) == report.left_out == []


@pytest.mark.parametrize(
    ("name", "rows", "boxes", "lines"),
    [
        ("Tough", [bonus("health_buff", "wounded", 2)], (1, 1, 1, 3, 1, 1, 1), 1),
        ("Tough", [bonus("health_buff", "hurt", 2, on=False)], (1, 1, 1, 1, 1, 1, 1), 1),
        ("Huge Size", [bonus("health_buff", "bruised", 1)], (2, 1, 1, 1, 1, 1, 1), 1),
        ("Huge Size", [], (2, 1, 1, 1, 1, 1, 1), 1),
        ("Tough", [], (1, 1, 1, 1, 1, 1, 1), 0),
    ],
)
def test_boxes_come_from_value_and_bonuses_and_count_once(name, rows, boxes, lines):
    stale = {"bruised": {"value": 1, "total": 5}}
    state, report = read(actor(item(name, "Feature", "merit", level=4, bonuslist=rows), health=stale))
    assert health.boxes_at_each_level(view(state)) == boxes
    assert len(report.left_out + report.adjusted) == lines


@pytest.mark.parametrize("layout", LAYOUTS)
def test_custom_means_the_secondary_ability(layout):
    kite = item("Kite Flying", "Trait", "skillsecondability", value=3) | {"_id": "k1"}
    spear = item("Harpoon", "Melee Weapon", attack={"ability": "custom", "secondaryabilityid": "k1"})
    gift = item("Gust", "Power", "gift", dice1="wits", dice2="custom", secondaryabilityid="k1")
    state, report = read(actor(kite, spear, gift, layout=layout))
    gust, harpoon = state.hero.sheet.items.values()
    assert (harpoon.weapon.ability, gust.uses[0].pool) == ("kite_flying", ("wits", "kite_flying"))
    assert not report.by_heading()


def test_a_custom_ability_that_is_gone_is_listed():
    found, report = only_item(
        item("Gust", "Power", "gift", dice1="wits", dice2="custom", secondaryabilityid="x")
    )
    assert not found.uses
    assert report.left_out[0].startswith("The roll of Gust")


def test_money_goes_into_the_notes_and_frenzy_dice_are_listed():
    state, report = read(case("money"))
    assert state.hero.sheet.notes == "Money carried: 37\n\nMoney in the bank: 1250"
    assert (report.left_out, len(report.adjusted)) == (["Extra dice on frenzy rolls: 2"], 2)
    state, _ = read(actor(layout="D", gear={"money": {"carried": 5, "bank": 0}}))
    assert state.hero.sheet.notes == "Money carried: 5"


def test_armour_piercing_is_listed():
    assert only_item(item("Pick", "Melee Weapon", piercing=2))[1].left_out == ["Armour piercing (Pick): 2"]


def test_a_deformity_among_the_other_traits():
    state, report = read(case("deformity"))
    (found,) = state.hero.sheet.items.values()
    assert (found.kind, found.entry, found.text) == (Kind.DEFORMITY, "hairless", "Cold in winter.")
    assert not report.by_heading()


@pytest.mark.parametrize(
    ("name", "kind", "entry"),
    [
        ("Metis deformity: Hunchback", Kind.DEFORMITY, "hunchback"),
        ("hunchback (metis)", Kind.DEFORMITY, "hunchback"),
        ("Deformity (third ear)", Kind.DEFORMITY, ""),
        ("Missing eye", Kind.SCAR, "missing_eye"),
    ],
)
def test_deformities_and_scars_as_players_name_them(name, kind, entry):
    found, _ = only_item(item(name, "Trait", "othertraits"))
    assert (found.kind, found.entry) == (kind, entry)
    assert found.modifiers == (catalogue.entries(kind)[entry].modifiers if entry else ())


def test_any_other_trait_is_listed_with_its_dots():
    state, report = read(actor(item("Horns", "Trait", "othertraits", value=2), breed="Homid"))
    assert not state.hero.sheet.items
    assert report.left_out == ["Horns 2 (Trait othertraits), which has no place on this sheet"]


def test_a_difficulty_of_minus_one_is_the_targets_and_unset_costs_are_the_catalogues():
    known = catalogue.find(Kind.GIFT, "Mother's Touch")
    roll = dict(zip(("dice1", "dice2"), known.uses[0].pool, strict=True)) | {"difficulty": "-1"}
    found, report = only_item(item(known.name, "Power", "gift", level=1, spendgnosis=False, **roll))
    assert (found.uses, found.uses[0].gnosis, report.by_heading()) == (known.uses, 1, {})
    state, _ = read(actor(item("Odd Stare", "Power", "gift", **roll)))
    (use,) = state.hero.sheet.items["1"].uses
    assert use.difficulty == formulas.ASKED
    assert use.asks
    assert not checks.warnings(view(state))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"dice1": "charisma", "dice2": "subterfuge", "difficulty": 5}, "without Foundry's roll"),
        ({"dice1": "wits", "dice2": "subterfuge", "difficulty": 7}, "without Foundry's roll"),
        ({"spendrage": True}, "in Foundry, but not in the catalogue"),
    ],
)
def test_where_the_catalogue_overrules_what_was_typed_it_is_said(typed, told):
    (line,) = only_item(item("Persuasion", "Power", "gift", level=1, **typed))[1].adjusted
    assert told in line


def test_a_savage_age_garou_is_told_by_the_five_forms():
    document = case("savage-age")
    sheet = read(document)[0].hero.sheet
    assert (sheet.breed, sheet.auspice) == (Breed.LUPUS, Auspice.THEURGE)
    document["items"][-1] = item("Cave bear", "Trait", "shapeform", label="Cave bear")
    with pytest.raises(Unreadable, match="bilai"):
        read(document)


def test_a_lost_tribe_and_a_big_totem():
    state, _ = read(case("tribe"))
    assert (state.hero.sheet.tribe, summarise(state)["tribe"]) == ("white_howlers", "White Howlers")
    (totem,) = read(case("totem-14"))[0].hero.sheet.items.values()
    assert (totem.entry, totem.level) == ("totem", 14)


def test_a_form_bonus_is_listed_only_if_the_rules_lack_it():
    rows = [bonus("attribute_buff", "strength", 4), bonus("attribute_buff", "dexterity", 3)]
    _, report = read(actor(item("Crinos", "Trait", "shapeform", bonuslist=rows), layout="D"))
    assert report.left_out == ["A bonus of Crinos that the form doesn't have here (Dexterity +3)"]
