"""Nothing that a player can set in Foundry changes or vanishes unlisted."""

import json
import re

import pytest

from garou_desktop.exchange import importing
from garou_desktop.storage.codec import Unreadable
from tests.exchange.actors import LAYOUTS, actor, item

COMMON = {"description": "", "details": "", "reference": "", "worldanvil": "", "value": 0}
THING = COMMON | {"ismagical": False, "iscontainer": False, "container": {"value": 0, "max": 0}}
WEAPON = THING | {
    "attack": {"attribute": "dexterity", "ability": "melee", "accuracy": 0},
    "damage": {"attribute": "strength", "bonus": 2, "type": "lethal"},
    **{"difficulty": 6, "minstrength": 0, "piercing": 0, "conceal": "J", "istwohanded": False},
    "isequipped": True,
}
GUN = WEAPON | {"range": 20, "rate": 2, "clip": {"value": 6, "max": 6}}
GUN["mode"] = dict.fromkeys(("hasreload", "hasburst", "hasfullauto", "hasspray"), False)
POWER = COMMON | {
    "level": "1",
    "dice1": "charisma",
    "dice2": "subterfuge",
    "difficulty": "7",
    "bonus": 0,
    "isactive": False,
}
POWER |= dict.fromkeys(("spendrage", "spendgnosis", "spendwillpower", "spendblood"), False)
FETISH = THING | {"level": "1", "gnosis": 5, "difficulty": 6, "isequipped": True}
ARMOUR = THING | {"isequipped": True, "dexpenalty": -1, "soak": {"bashing": 1, "lethal": 1, "aggravated": 1}}
BONUS = {"type": "attribute_diff", "settingtype": "wits", "value": -1, "isactive": True}
ITEMS = (
    item("Boathook", "Melee Weapon", isnatural=False, **WEAPON),
    item("Axe", "Melee Weapon", **WEAPON),
    item("Flare gun", "Ranged Weapon", **GUN),
    item("Oilskin", "Armor", **ARMOUR),
    item("Persuasion", "Power", "gift", **POWER),
    item("Tide Sense", "Power", "gift", **POWER),
    item("Harmony Flute", "Fetish", "fetish", **FETISH),
    item("Odd Bone", "Fetish", "fetish", **FETISH),
    item("Lamp", "Item", "trinket", isequipped=True, **THING),
    item("Alert", "Feature", "merit", bonuslist=[BONUS], **COMMON),
    item("Contacts", "Feature", "background", **COMMON),
    item("Hairless", "Trait", "othertraits", **COMMON),
    item("Moot", "Experience", "expspent", amount=3, isspent=True, description="Brawl"),
)
MORE = {
    "money": {"carried": 0, "bank": 0},
    "initiative": {"bonus": 0},
    "conditions": {"isignoringpain": False, "isstunned": False},
    "changingbreed": "",
}
KNOWN_BY_ID = "rage|gnosis|willpower|glory|honor|wisdom|rank|craft|primalurge|technology|Hispo"
# All that may change with no word said, by the end of its path.
SILENT = (
    r"\._id",
    r"\.(total|roll)",  # worked out by Foundry
    r"\.resolve\.value",  # a hidden trait of another game
    r"\.skill\.technology\.isvisible",  # a twin with no dots
    r"^C\.system\.abilities\.talent\..*",  # stale copies
    rf"\.({KNOWN_BY_ID}|Sailing)\.system\.(id|label)",  # the name still tells what it is
    rf"\.({KNOWN_BY_ID})\.(name|type|system\.type)",  # and the id tells the name and the group
    r"\.(Boathook|Axe|Flare gun|Oilskin|Lamp|Harmony Flute|Odd Bone)\.system\.type",  # the outer type tells
    r"\.Strength\.name",  # the caption of a form's bonus
)


def full(layout):
    return json.loads(json.dumps(actor(*ITEMS, layout=layout, **MORE)))


def outcome(document):
    try:
        (journal,), report = importing.decode(json.dumps(document).encode())
    except Unreadable as error:
        return str(error)
    return journal.state, report


def slots(value, path):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        inner = f"{path}.{each.get('name', key) if isinstance(value, list) else key}"
        yield value, key, inner
        if isinstance(each, dict | list):
            yield from slots(each, inner)


def another(value):
    if isinstance(value, bool):
        return not value
    return int(value) + 1 if re.fullmatch(r"-?\d+", str(value)) else "Zebra"


@pytest.mark.parametrize("layout", LAYOUTS[1:])
def test_changing_any_value_changes_the_sheet_or_the_report(layout):
    document = full(layout)
    before, unnoticed, tried = outcome(document), [], 0
    for holder, key, path in list(slots(document, layout)):
        value = holder[key]
        if not isinstance(value, dict | list) and not any(re.search(f"{each}$", path) for each in SILENT):
            holder[key], tried = another(value), tried + 1
            unnoticed += [path] if outcome(document) == before else []
            holder[key] = value
    assert (unnoticed, tried > 200) == ([], True)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_field_that_nobody_has_heard_of_is_listed_wherever_it_stands(layout):
    document, unnoticed = full(layout), []
    for holder, key, path in list(slots(document, layout)):
        if isinstance(part := holder[key], dict) and not re.search(r"resolve|^C.*abilities\.talent", path):
            part["omen"] = "Two crows"
            if not any("Two crows" in line for line in outcome(document)[1].left_out):
                unnoticed.append(path)
            del part["omen"]
    assert unnoticed == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_empty_and_usual_values_are_not_listed(layout):
    assert outcome(full(layout))[1].left_out == []


@pytest.mark.parametrize(
    ("document", "line"),
    [
        (actor(omens={"birds": ["<p>crow</p>"]}), 'The field "omens.birds": crow'),
        (actor(item("Wand", "Item", ismagical=True)), "Being magical (Wand): yes"),
        (actor(settings={"soak": {"lethal": {"bonus": 1}}}), "A bonus to lethal soak: 1"),
        (actor(item("Wand", "Item") | {"effects": [{"name": "Glow"}]}), 'The active effect "Glow" on Wand'),
        (
            actor() | {"flags": {"diary": {"a": 1}, "core": {"b": 1}}},
            'What the add-on "diary" keeps in the file',
        ),
        (
            actor(bloodpool={"temporary": 4}, settings={"hasbloodpool": True}),
            "The temporary points (Bloodpool): 4",
        ),
    ],
)
def test_how_a_leftover_is_worded(document, line):
    assert outcome(document)[1].left_out == [line]


def test_hidden_traits_of_other_games_are_passed_over():
    assert outcome(actor(glamour={"permanent": 1}, virtues={"courage": {"permanent": 1}}))[1].left_out == []


def test_the_list_of_leftovers_has_an_end():
    lines = outcome(actor(**{f"field{n}": n for n in range(1, 5000)}))[1].left_out
    assert (len(lines), lines[-1]) == (101, "More fields besides these 100")
