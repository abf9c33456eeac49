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
from garou_desktop.content import catalogue, foe_file, packs
from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.terms import Moon
from garou_desktop.exchange import house_rules, importing
from garou_desktop.exchange.summary import summarise
from garou_desktop.practice.setup import foe_character, start_fight
from garou_desktop.printing.export import exported
from garou_desktop.printing.options import Options, Subject
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.sheet.house_rules import TableRules
from garou_desktop.storage.codec import VERSION, Codec, Unreadable
from garou_desktop.storage.keeping import format_of
from garou_desktop.storage.library import data_folder
from garou_desktop.storage.salvage import salvage
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.wording import words
from tests.exchange.actors import LAYOUTS, actor, item
from tests.fuzz import uses
from tests.fuzz.mutations import (
    ARGUMENTS,
    HUGE,
    damaged_bytes,
    damaged_messages,
    damaged_values,
    gaps_of,
    odd_state,
    places,
)
from tests.play import given
from tests.rules.having import holding

ROUNDS, SEEDS = int(os.environ.get("GAROU_FUZZ", "1")), 30
TESTS = Path(__file__).parents[1]
SAVES = [path.read_bytes() for path in sorted((TESTS / "saves").glob("*.garou"))]
FOES = [path.read_bytes() for path in sorted((RESOURCES / "content" / "foes").glob("*.toml"))]
FORMAT_3 = [save for save in SAVES if format_of(save) == 3]
FORMAT_4 = [save for save in SAVES if format_of(save) == 4]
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


def format_3_file(random):
    return Codec().decode(damaged_json(random, random.choice(FORMAT_3)))


def format_4_file(random):
    return Codec().decode(damaged_json(random, random.choice(FORMAT_4)))


def file_of_damaged_messages(random):
    document = damaged_messages(random, json.loads(random.choice(FORMAT_4)))
    return Codec().decode(json.dumps(document).encode())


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
    character = foe_character(foe_file.decode(damaged_toml(random, random.choice(FOES))), 2)
    return Journal(start_fight(samples()["homid"].hero, [character], moon=Moon.FULL))


def own_catalogue(random):
    """A character who has all that the player's file holds."""
    kind = random.choice((Kind.GIFT, Kind.GIFT, Kind.WEAPON, Kind.ARMOUR, Kind.FETISH))
    place = Path("catalogue", f"{kind}.toml")
    rows = tomllib.loads((packs.BUNDLED / place).read_text(encoding="utf-8"))["entry"]
    rows = [row for row in rows if row.keys() & {"uses", "modifiers", "weapon"}]
    rows = random.sample(rows, min(3, len(rows)))
    path = data_folder() / place
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(damaged_toml(random, msgspec.toml.encode({"entry": rows})))
    entries, problems = catalogue.entries(kind), catalogue.problems(kind)
    path.unlink()
    bundled = catalogue.bundled(kind)
    if problems:
        assert entries == bundled
        raise Unreadable(*problems)
    return Journal(holding(given(), *(item for id, item in entries.items() if item is not bundled.get(id))))


def foundry_actor(random):
    data = json.dumps(actor(*FOUNDRY_ITEMS, layout=random.choice(LAYOUTS))).encode()
    return importing.decode(damaged_json(random, data)).journals[0]


def salvaged(random):
    return salvage(damaged_json(random, random.choice(SAVES))).journal


READERS = (
    garou_file,
    format_3_file,
    format_4_file,
    file_of_damaged_messages,
    senseless_file,
    shown_json,
    pdf,
    house_rules_file,
    foe,
    own_catalogue,
    foundry_actor,
    salvaged,
)


@pytest.mark.qt_log_ignore("JPEG datastream", extend=True)  # Qt remarks on a damaged portrait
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


def test_every_template_is_worded_whatever_a_file_gives_for_its_gaps():
    for id in TEMPLATES:
        assert words(Message(id))
        for value in (*ARGUMENTS, *HUGE):
            saved = json.dumps({"id": id, "args": dict.fromkeys(gaps_of(id), value)})
            try:
                message = msgspec.json.decode(saved, type=Message)
            except msgspec.ValidationError:
                assert value in HUGE
            else:
                assert isinstance(words(message), str)
