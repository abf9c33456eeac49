import tomllib
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.events import Entry
from garou_desktop.core.items import Change, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed, RageSystem, Track
from garou_desktop.rules.character import attacks, catalogue, lineage, traits
from garou_desktop.rules.character.describing import describe_item
from garou_desktop.rules.character.modifiers import ROLL_TAGS, Gain, Quality
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import attack_roll
from garou_desktop.rules.sheet.possessions import AddItem
from tests.play import given
from tests.random_play import RandomPlayer

EVERYTHING = [item for kind in Kind for item in catalogue.entries(kind)]
GIFTS = catalogue.entries(Kind.GIFT)
TARGETS = {
    **dict.fromkeys(
        (Change.DICE, Change.DIFFICULTY, Change.SUCCESSES), frozenset({*ROLL_TAGS, *traits.NAMES})
    ),
    **dict.fromkeys((Change.DOTS, Change.CAP), frozenset(traits.NAMES)),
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


@pytest.mark.parametrize("path", sorted((RESOURCES / "catalogue").iterdir()), ids=lambda path: path.stem)
def test_no_key_is_unknown_and_no_name_comes_twice(path):
    items = catalogue.entries(Kind(path.stem))
    assert unknown_keys(tomllib.loads(path.read_text("utf-8"))["entry"], items) == []
    assert len({catalogue.plain(item.name) for item in items}) == len(items) > 0


def test_every_tag_trait_quality_and_gain_is_known():
    for item in EVERYTHING:
        for modifier in (*item.modifiers, *(m for use in item.uses for m in use.modifiers)):
            assert modifier.on in TARGETS[modifier.change], item.name
        assert {id for use in item.uses for id in use.pool} <= {*traits.NAMES, *Track}, item.name
        assert not item.weapon or item.weapon.ability in (*traits.ABILITIES, "archery"), item.name
        assert all(modifier.change is not Change.GAIN for modifier in item.modifiers), item.name


def test_each_breed_auspice_and_tribe_teaches_five_first_gifts():
    sources = [term.label for term in (*Breed, *Auspice)] + list(lineage.tribes())
    assert Counter(s for gift in GIFTS if gift.level == 1 for s in gift.sources) == dict.fromkeys(sources, 5)
    assert all(gift.sources and set(gift.sources) <= set(sources) for gift in GIFTS)


def test_whatever_has_mechanics_describes_them():
    for item in EVERYTHING:
        text = describe_item(Sheet(), item)
        assert bool(text) == bool(item.modifiers or item.uses or item.weapon), item.name
        assert "_" not in text, item.name


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_entry_can_be_added_and_used_in_every_way(rules):
    able = given(rage_rules=rules, form="crinos", **dict.fromkeys(traits.NAMES, 4))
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


def test_one_entry_is_read_the_same_as_among_the_rest():
    assert [catalogue.entry(item.kind, item.name) for item in EVERYTHING] == EVERYTHING
    assert catalogue.entry(Kind.GIFT, "Razor") is catalogue.entry(Kind.MERIT, "Razor Claws") is None


def test_a_klaive_is_the_same_as_weapon_and_as_fetish():
    fetishes = [replace(item, kind=Kind.WEAPON) for item in catalogue.entries(Kind.FETISH)]
    assert fetishes == [catalogue.find(Kind.WEAPON, name) for name in ("Klaive", "Grand klaive")]


def test_entries_survive_a_file():
    assert msgspec.json.decode(msgspec.json.encode(EVERYTHING), type=list[type(GIFTS[0])]) == EVERYTHING


def test_finding_ignores_case_and_punctuation_and_search_takes_every_word():
    assert catalogue.find(Kind.GIFT, "MOTHER\u2019S  touch").name == "Mother's Touch"
    assert [gift.name for gift in catalogue.search(Kind.GIFT, "fenris claws")] == ["Razor Claws"]
    assert catalogue.search(Kind.GIFT, " ") == list(GIFTS)
