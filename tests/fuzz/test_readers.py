"""Each reader ends in a character or a clear error. GAROU_FUZZ=50 runs fifty times as many seeds."""

import json
import os
import tomllib
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.exchange import house_rules, importing
from garou_desktop.exchange.summary import summarise
from garou_desktop.practice import foe_file, foes
from garou_desktop.practice.setup import start_fight
from garou_desktop.printing.export import exported
from garou_desktop.printing.options import Options, Subject
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.sheet.house_rules import TableRules
from garou_desktop.storage.codec import VERSION, Codec, Unreadable
from garou_desktop.storage.salvage import salvage
from tests.exchange.actors import LAYOUTS, actor, item
from tests.fuzz import uses
from tests.fuzz.mutations import damaged_bytes, damaged_values, odd_state, places
from tests.play import given

ROUNDS, SEEDS = int(os.environ.get("GAROU_FUZZ", "1")), 30
TESTS = Path(__file__).parents[1]
SAVES = [path.read_bytes() for path in sorted((TESTS / "saves").glob("*.garou"))]
FOES = [path.read_bytes() for path in sorted((RESOURCES / "practice" / "foes").glob("*.toml"))]
FOUNDRY_ITEMS = (
    item("Razor Claws", "Power", "gift", level="1", isactive=True, description="<p>Sharp</p>"),
    item("Allies", "Feature", "background", level=2),
    item("Axe", "Melee Weapon", attack={"ability": "melee"}, damage={"bonus": 2, "type": "lethal"}, diff=7),
    item("Coat", "Armor", soak={"bashing": 1, "lethal": 1, "aggravated": 1}, dexpenalty=-1, isequipped=True),
)


def damaged_json(random, data):
    if random.random() < 0.3:
        return damaged_bytes(random, data)
    return json.dumps(damaged_values(random, json.loads(data))).encode()


def damaged_toml(random, data):
    if random.random() < 0.3:
        return damaged_bytes(random, data)
    document = damaged_values(random, tomllib.loads(data.decode()))
    for holder, key in places(document):
        if holder[key] is None:  # TOML has no null
            holder[key] = "null"
    return msgspec.toml.encode(document)


@cache
def states():
    return [*samples().values(), *(Codec().decode(save).state for save in SAVES)]


@cache
def our_pdf():
    return exported([Subject(samples()["metis"])], Options())


def garou_file(random):
    return Codec().decode(damaged_json(random, random.choice(SAVES)))


def senseless_file(random):
    start = odd_state(random, random.choice(states()))
    document = {"format": "garou", "version": VERSION, "cursor": 0, "start": start, "entries": []}
    return Codec().decode(json.dumps(document).encode())


def shown_json(random):
    shown = json.dumps(summarise(random.choice(states()))).encode()
    return importing.decode(damaged_json(random, shown)).journals[0]


def pdf(random):
    return importing.decode(damaged_bytes(random, our_pdf())).journals[0]


def house_rules_file(random):
    rules = house_rules.decode(damaged_toml(random, house_rules.encode(TableRules()).encode()))
    return Journal(given(house_rules=rules.house, rage_rules=rules.rage_rules))


def foe(random):
    character = foes.character(foe_file.decode(damaged_toml(random, random.choice(FOES))), 2)
    return Journal(start_fight(samples()["homid"].hero, [character], moon=Moon.FULL))


def foundry_actor(random):
    data = json.dumps(actor(*FOUNDRY_ITEMS, layout=random.choice(LAYOUTS))).encode()
    return importing.decode(damaged_json(random, data)).journals[0]


def salvaged(random):
    return salvage(damaged_json(random, random.choice(SAVES))).journal


READERS = (garou_file, senseless_file, shown_json, pdf, house_rules_file, foe, foundry_actor, salvaged)


@pytest.mark.parametrize("round", range(ROUNDS))
@pytest.mark.parametrize("reader", READERS)
def test_damage_ends_in_a_usable_character_or_a_clear_error(qtbot, reader, round):
    """The first character to load in each round is printed and opened too."""
    loaded = 0
    for seed in range(round * SEEDS, (round + 1) * SEEDS):
        print("seed", seed)
        try:
            journal = reader(Random(seed))
        except Unreadable as error:
            assert 0 < len(str(error)) < 1000
            continue
        uses.without_a_window(journal)
        if loaded < (1 if ROUNDS == 1 or reader is not senseless_file else 6):
            uses.on_paper(journal)
            uses.in_the_window(journal)
        loaded += 1
