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
from garou_desktop.content import catalogue, entry_file, foe_file, foes, own_packs, pack_file, pack_saving
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.ground import Side
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.terms import Moon
from garou_desktop.exchange import house_rules, importing
from garou_desktop.exchange.summary import summarise
from garou_desktop.practice import reins, resuming
from garou_desktop.practice.fight import Proceed
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.overruling import Matter
from garou_desktop.practice.reins import Join, Overrule
from garou_desktop.practice.setup import start_fight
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
from tests.fights import facing, garou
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
from tests.play import NOW, given
from tests.rules.having import holding

ROUNDS, SEEDS = int(os.environ.get("GAROU_FUZZ", "1")), 30
TESTS = Path(__file__).parents[1]
SAVES = [path.read_bytes() for path in sorted((TESTS / "saves").glob("*.garou"))]
FOES = [path.read_bytes() for path in sorted((RESOURCES / "content" / "foes").glob("*.toml"))]
FORMAT_3 = [save for save in SAVES if format_of(save) == 3]
FORMAT_4 = [save for save in SAVES if format_of(save) == 4]
IN_PACKS = (Kind.GIFT, Kind.RITE, Kind.MERIT, Kind.FLAW, Kind.FETISH, Kind.TALEN, Kind.WEAPON, Kind.ARMOUR)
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


@cache
def refereed_fight():
    """With two newcomers, several played by hand, and a ruling."""
    journal, ready = Journal(facing(garou())), reins.ready_to_join(1)
    rulings = (Join(ready[0], by_hand=True), Join(ready[-1], Side.PACK), Overrule(2, {Matter.AT: 3}))
    for action in (*rulings, Proceed(), Proceed()):
        journal.append(reins.perform(journal.state, action, RandomDice(1), NOW))
    return Codec().encode(journal)


def refereed_file(random):
    journal = Codec().decode(damaged_json(random, refereed_fight()))
    resuming.check(journal)
    return journal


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


def some_rows(random, kind):
    rows = [row for path in entry_file.bundled_files(kind) for row in entry_file.bundled_rows(path).values()]
    rows = [row for row in rows if row.keys() & {"uses", "modifiers", "weapon", "options"}]
    return random.sample(rows, min(3, len(rows)))


def all_that_loads(path, data, kinds):
    """A character who has every item that the player's file holds. Each mistake must name the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    items = [item for kind in kinds for found in catalogue.own(kind).entries.values() for item in found.value]
    problems = catalogue.problems(*kinds) + foes.problems()
    assert all(str(path) in problem and len(problem) < 1000 for problem in problems)
    assert all(catalogue.entries(kind).keys() >= catalogue.bundled(kind).keys() for kind in kinds)
    if problems and not items:
        raise Unreadable(problems[0])
    return holding(given(), *items)


def own_catalogue(random):
    kind = random.choice((Kind.GIFT, *IN_PACKS))
    path = data_folder() / "catalogue" / f"{kind}.toml"
    data = damaged_toml(random, msgspec.toml.encode({"entry": some_rows(random, kind)}))
    try:
        return Journal(all_that_loads(path, data, [kind]))
    finally:
        path.unlink()


def pack(random):
    """It is read, its foe is made ready to fight, and saving to it must cost none of its entries."""
    document = {kind.value: some_rows(random, kind) for kind in random.sample(IN_PACKS, 2)}
    document["foe"] = [{"id": "stray"} | tomllib.loads(random.choice(FOES).decode())]
    path, data = own_packs.folder() / "Ours.toml", damaged_toml(random, msgspec.toml.encode(document))
    try:
        state = all_that_loads(path, data, Kind)
        for id in foes.own().entries:
            start_fight(samples()["homid"].hero, [foe_character(foes.all_foes()[id], 2)], moon=Moon.FULL)
        before = pack_file.read(path).rows
        try:
            pack_saving.save_item(path, Item(Kind.GIFT, "Moth Song"))
        except Unreadable:
            assert path.read_bytes() == data
        after = pack_file.read(path).rows
        assert all(after[table][id] == row for table, rows in before.items() for id, row in rows.items())
        return Journal(state)
    finally:
        path.unlink()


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
    refereed_file,
    senseless_file,
    shown_json,
    pdf,
    house_rules_file,
    foe,
    own_catalogue,
    pack,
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
