"""House rules, high ratings and the totem on paper."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.printing.options import Section
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.text.wording import sentence
from tests.play import given
from tests.printing.reading import printed, texts

pytestmark = pytest.mark.usefixtures("qapp")


def only(section, *items, **values):
    state = given(**values)
    hero = replace(state.hero, sheet=with_items(state.hero.sheet, *items))
    return " ".join(texts(printed(replace(state, cast=(hero,)), sections={section})))


def test_the_card_lists_the_dice_switches():
    changed = {
        "ones_cancel": False,
        "willpower_as_dice": True,
        "willpower_dice": 3,
        "specialty_dots": 1,
        "several_specialties": True,
    }
    card = only(Section.RAGE_CARD, **changed)
    assert [key for key in changed if sentence(f"house_rule.{key}") not in card] == []


def test_a_classic_card_has_no_house_rules_that_only_red_dice_use():
    assert "House rules" in only(Section.RAGE_CARD, crinos_tokens=5)
    assert "House rules" not in only(Section.RAGE_CARD, crinos_tokens=5, rage_rules="classic")


def test_ratings_above_ten_are_printed_as_numbers():
    allies = Item(Kind.BACKGROUND, "Allies", 15)
    front = only(Section.FRONT, allies, strength=11, brawl=12, permanent_gnosis=13, permanent_glory=14)
    assert {"11", "12", "13", "14", "15"} <= set(front.split())


@pytest.mark.parametrize("field", ["", "Stag"])
def test_a_listed_totem_is_printed_once_on_each_page(field):
    for section in (Section.FRONT, Section.GEAR):
        assert only(section, Item(Kind.TOTEM, "Stag"), totem=field).count("Stag") == 1


def test_a_typed_totem_is_printed():
    assert "Old Antlers" in only(Section.FRONT, totem="Old Antlers")
