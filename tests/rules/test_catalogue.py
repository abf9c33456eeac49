import tomllib
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.content.packs import BUNDLED
from garou_desktop.core.events import Entry
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Change, Gain, Quality, RollTag
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Auspice, Breed, RageSystem, Track
from garou_desktop.core.trait_ids import ABILITIES, STANDARD_TRAITS
from garou_desktop.rules.character import attacks
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import attack_roll
from garou_desktop.rules.sheet.possessions import AddItem
from tests.play import given
from tests.random_play import RandomPlayer

EVERYTHING = [item for kind in Kind for item in catalogue.bundled(kind).values()]
GIFTS = list(catalogue.bundled(Kind.GIFT).values())
TARGETS = {
    **dict.fromkeys(
        (Change.DICE, Change.DIFFICULTY, Change.SUCCESSES), frozenset({*RollTag, *STANDARD_TRAITS})
    ),
    **dict.fromkeys((Change.DOTS, Change.CAP), frozenset(STANDARD_TRAITS)),
    Change.QUALITY: set(Quality),
    Change.GAIN: set(Gain),
}


def unknown_keys(written, read):
    """Keys of the file that reading it passed over."""
    if isinstance(written, list):
        return [key for pair in zip(written, read, strict=True) for key in unknown_keys(*pair)]
    if not isinstance(written, dict):
        return []
    return [
        key
        for name, value in written.items()
        for key in (unknown_keys(value, getattr(read, name)) if name in read.__struct_fields__ else [name])
    ]


@pytest.mark.parametrize("path", sorted((BUNDLED / "catalogue").iterdir()), ids=lambda path: path.stem)
def test_no_key_is_unknown_and_no_name_comes_twice(path):
    entries, rows = catalogue.entries(Kind(path.stem)), tomllib.loads(path.read_text("utf-8"))["entry"]
    items = list(entries.values())
    assert [row.pop("id") for row in rows] == list(entries) == [item.entry for item in items]
    assert unknown_keys(rows, items) == []
    assert len({plain(item.name) for item in items}) == len(items) > 0


def test_every_tag_trait_quality_and_gain_is_known():
    for item in EVERYTHING:
        for modifier in (*item.modifiers, *(m for use in item.uses for m in use.modifiers)):
            assert modifier.on in TARGETS[modifier.change], item.name
        assert {id for use in item.uses for id in use.pool} <= {*STANDARD_TRAITS, *Track}, item.name
        assert not item.weapon or item.weapon.ability in (*ABILITIES, "archery"), item.name
        assert all(modifier.change is not Change.GAIN for modifier in item.modifiers), item.name


def test_each_breed_auspice_and_tribe_teaches_five_first_gifts():
    sources = [*Breed, *Auspice, *tribes()]
    assert Counter(s for gift in GIFTS if gift.level == 1 for s in gift.sources) == dict.fromkeys(sources, 5)
    assert all(gift.sources and set(gift.sources) <= set(sources) for gift in GIFTS)


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_entry_can_be_added_and_used_in_every_way(rules):
    able = given(rage_rules=rules, form="crinos", **dict.fromkeys(STANDARD_TRAITS, 4))
    for item in EVERYTHING:
        for way in range(max(1, len(item.uses))):
            player = RandomPlayer(item.name, able)
            assert isinstance(player.attempt(AddItem(item)), Entry), item.name
            assert player.sheet.items == {"1": item}
            result = player.attempt(UseItem("1", way))
            assert isinstance(result, Entry), (item.name, result)
            if item.weapon:
                armed = RandomPlayer(item.name, player.journal.state)
                assert armed.attempt(attack_roll(attacks.find(armed.actor, "1"))).rolls, item.name


def test_an_entry_is_found_by_its_whole_name_or_its_id_within_its_kind():
    assert [catalogue.find(item.kind, item.name) for item in EVERYTHING] == EVERYTHING
    assert [catalogue.find(item.kind, item.entry) for item in EVERYTHING] == EVERYTHING
    assert catalogue.find(Kind.GIFT, "Razor") is catalogue.find(Kind.MERIT, "Razor Claws") is None


def test_a_klaive_is_the_same_as_weapon_and_as_fetish():
    fetishes = [replace(item, kind=Kind.WEAPON) for item in catalogue.entries(Kind.FETISH).values()]
    assert fetishes == [catalogue.find(Kind.WEAPON, name) for name in ("Klaive", "Grand klaive")]


def test_entries_survive_a_file():
    assert msgspec.json.decode(msgspec.json.encode(EVERYTHING), type=list[Item]) == EVERYTHING


def test_finding_ignores_case_and_punctuation_and_search_takes_every_word():
    assert catalogue.find(Kind.GIFT, "MOTHER\u2019S  touch").name == "Mother's Touch"
    assert [gift.name for gift in catalogue.search(Kind.GIFT, "fenris claws")] == ["Razor Claws"]
    assert catalogue.search(Kind.GIFT, " ") == GIFTS
