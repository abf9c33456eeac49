import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.terms import Group
from garou_desktop.rules.body.healing import Rest
from garou_desktop.rules.character import attacks, silver, traits
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.sheet.editing import SetDots
from garou_desktop.rules.sheet.possessions import (
    AddAbility,
    AddItem,
    EditItem,
    EndEffect,
    HealScar,
    RemoveAbility,
    RemoveItem,
)
from tests.rules.having import having, in_effect, named, refusal


def test_an_entry_is_a_copy_that_can_be_edited_and_undone():
    play = having()
    play.do(AddItem(named("Sword")))
    play.do(EditItem("1", replace(named("Sword"), name="Gram")))
    assert (play.sheet.items["1"].name, named("Sword").name) == ("Gram", "Sword")
    play.journal.move_to(0)
    assert play.sheet.items == {}


def test_a_new_item_never_takes_the_place_of_another():
    play = having("Sword", "Axe")
    play.do(RemoveItem("1"))
    play.do(AddItem(named("Knife")))
    assert [item.name for item in play.sheet.items.values()] == ["Axe", "Knife"]


@pytest.mark.parametrize("action", [RemoveItem("1"), EndEffect("gift/resist_pain")])
def test_an_effect_ends_by_hand_or_with_its_gift(action):
    play = having("Resist Pain")
    play.do(UseItem("1"))
    play.do(action)
    assert in_effect(play) == []
    assert refusal(play, action)


def test_a_scar_earns_glory_and_healing_it_costs_one():
    play = having("Sword")
    play.do(AddItem(named("Missing eye")))
    assert (play.status.glory, refusal(play, HealScar("1"))) == (2, "no_such_scar")
    play.do(HealScar("2"))
    assert (play.status.glory, list(play.sheet.items)) == (1, ["1"])


def test_a_totem_grants_its_renown():
    play = having("Stag")
    play.do(UseItem("1"))
    assert (play.status.honor, play.status.acted) == (3, False)


def test_silver_lingers_for_a_day_after_it_is_put_away():
    play = having("Grand klaive")
    play.do(EditItem("1", replace(named("Grand klaive"), active=False)))
    assert (silver.penalty(play.actor), attacks.find(play.actor, "1")) == (2, None)
    assert refusal(play, UseItem("1")) == "item_put_away"
    play.do(Rest())
    assert silver.penalty(play.actor) == 0


@pytest.mark.parametrize(
    "item", [Item(Kind.GEAR, "\ud83d"), Item(Kind.GEAR, level=10**6)], ids=["text", "level"]
)
def test_what_would_not_read_back_is_refused(item):
    assert refusal(having(), AddItem(item)) == "unwritable"


def test_a_marked_health_box_cannot_be_taken_away():
    assert refusal(having(bashing=7), AddItem(named("Weak Immune System"))) == "too_few_health_boxes"


def test_an_ability_of_ones_own_is_rolled_like_any_other():
    play = having("Long bow")
    play.do(AddAbility("  Archery ", Group.SKILLS))
    play.do(SetDots("archery", 2))
    bow = attacks.find(play.actor, "1")
    assert (bow.pool, bow.difficulty, traits.rating(play.actor, "archery")) == (
        ("dexterity", "archery"),
        6,
        2,
    )
    play.do(RemoveAbility("archery"))
    assert "archery" not in play.sheet.traits
    assert refusal(play, RemoveAbility("brawl"))


@pytest.mark.parametrize("name", ["", " - ", "BRAWL", "Primal Urge", "Rage"])
def test_an_ability_needs_a_name_of_its_own(name):
    assert refusal(having(), AddAbility(name, Group.TALENTS))
