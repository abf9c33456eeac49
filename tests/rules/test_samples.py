from itertools import permutations

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.core.items import Kind
from garou_desktop.core.trait_ids import (
    ABILITIES,
    ABILITY_GROUPS,
    ATTRIBUTE_GROUPS,
    ATTRIBUTES,
    STANDARD_TRAITS,
)
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.character.samples import blank_character, samples

GNOSIS = {"homid": 1, "metis": 3, "lupus": 5}
RAGE = {"ragabash": 1, "theurge": 2, "philodox": 3, "galliard": 4, "ahroun": 5}
FREEBIES_ONLY_FOR_LUPUS = {
    "crafts", "drive", "etiquette", "firearms", "larceny",
    "academics", "computer", "law", "science", "technology",
}  # fmt: skip


@pytest.fixture(params=["homid", "metis", "lupus"])
def sheet(request):
    return samples()[request.param].hero.sheet


def dots(sheet, group):
    return {id: traits.trait(sheet, id).dots for id in traits.ids_in(sheet, group)}


def held(sheet, kind):
    return [item for item in sheet.items.values() if item.kind is kind]


def can_hold(room, budgets):
    return any(all(r >= b for r, b in zip(room, order, strict=True)) for order in permutations(budgets))


def test_every_starting_dot_is_placed(sheet):
    barred = FREEBIES_ONLY_FOR_LUPUS if sheet.breed == "lupus" else ()
    attributes = [sum(dots(sheet, group).values()) - 3 for group in ATTRIBUTE_GROUPS]
    abilities = [
        sum(min(3, n) for id, n in dots(sheet, group).items() if id not in barred) for group in ABILITY_GROUPS
    ]
    assert can_hold(attributes, (7, 5, 3))
    assert can_hold(abilities, (13, 9, 5))


def test_the_rest_costs_exactly_fifteen_freebies(sheet):
    bought = [
        (5, sum(traits.trait(sheet, id).dots - 1 for id in ATTRIBUTES) - 15),
        (2, sum(traits.trait(sheet, id).dots for id in ABILITIES) - 27),
        (1, sheet.permanent_rage - RAGE[sheet.auspice]),
        (2, sheet.permanent_gnosis - GNOSIS[sheet.breed]),
        (1, sheet.permanent_willpower - tribes()[sheet.tribe].willpower),
    ]
    assert all(count >= 0 for _, count in bought)
    assert sum(price * count for price, count in bought) == 15


def test_traits_are_real_and_have_a_specialty_from_four_dots(sheet):
    assert set(ATTRIBUTES) <= set(sheet.traits) <= set(STANDARD_TRAITS)
    for trait in sheet.traits.values():
        assert 1 <= trait.dots <= 5
        assert bool(trait.specialty) == (trait.dots >= 4)


def test_lineage(sheet):
    assert sheet.rank == 1
    assert sheet.primal_instinct == lineage.STARTING_PRIMAL_INSTINCT[sheet.breed]
    assert sheet.tribal_trait == tribes()[sheet.tribe].trait
    assert sheet.personal_triggers
    assert len(held(sheet, Kind.DEFORMITY)) == (sheet.breed == "metis")
    renown = (sheet.permanent_glory, sheet.permanent_honor, sheet.permanent_wisdom)
    assert renown == {"ahroun": (2, 1, 0), "galliard": (2, 0, 1), "theurge": (0, 0, 3)}[sheet.auspice]


def test_five_background_dots_and_a_gift_from_each_source(sheet):
    assert sum(item.level for item in held(sheet, Kind.BACKGROUND)) == 5
    sources = (sheet.breed, sheet.auspice, sheet.tribe)
    for gift, source in zip(held(sheet, Kind.GIFT), sources, strict=True):
        assert (gift.level, source in gift.sources) == (1, True)


def test_all_but_gear_is_from_the_catalogue(sheet):
    for item in sheet.items.values():
        if item.kind is not Kind.GEAR:
            entry = catalogue.find(item.kind, item.name)
            assert replace(entry, level=item.level, text=item.text, attuned=entry.gnosis > 0) == item


@pytest.mark.parametrize(("breed", "form"), [("homid", "homid"), ("metis", "crinos"), ("lupus", "lupus")])
def test_samples_start_full_and_in_breed_form(breed, form):
    hero = samples()[breed].hero
    assert (hero.sheet.breed, hero.status.form) == (breed, form)
    for track in ("rage", "willpower", "gnosis"):
        assert getattr(hero.status, track) == getattr(hero.sheet, f"permanent_{track}")


def test_the_blank_character_has_starting_values():
    hero = blank_character().hero
    assert (hero.sheet.name, hero.sheet.breed, hero.sheet.auspice) == ("", "homid", "ahroun")
    assert (hero.status.rage, hero.status.willpower, hero.status.gnosis) == (5, 3, 1)
