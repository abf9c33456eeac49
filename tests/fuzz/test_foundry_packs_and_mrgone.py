"""Seeded damage to Foundry's packs and MrGone's sheet, as `test_readers` does for the other formats."""

import json
from functools import cache
from random import Random

import pytest

from garou_desktop.exchange import importing
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.storage.codec import Unreadable
from tests.exchange.actors import LAYOUTS, actor
from tests.exchange.mrgone_forms import MAREN, form
from tests.exchange.test_foundry_leftovers import ITEMS
from tests.fuzz import uses
from tests.fuzz.mutations import NUMBERS, TEXTS, damaged_bytes, damaged_values
from tests.fuzz.test_readers import ROUNDS

SEEDS = 15


def foundry_pack(random):
    wolves = [actor(*ITEMS, layout=random.choice(LAYOUTS)) | {"_id": id} for id in "aba"]
    documents = damaged_values(random, [*wolves, ITEMS[0], {"$$deleted": True, "_id": "b"}])
    text = json.dumps(documents) if random.random() < 0.3 else "\n".join(map(json.dumps, documents))
    return damaged_bytes(random, text.encode()) if random.random() < 0.4 else text.encode()


@cache
def filled_sheet():
    return form(MAREN)


@cache
def sheets_fields():
    return PdfFile(filled_sheet()).fields


def mrgone_file(random):
    return damaged_bytes(random, filled_sheet())


def mrgone_values(random):
    texts = (*TEXTS, *map(str, NUMBERS), *(each for each in MAREN.values() if each is not True), "Totem 99")
    values = {
        field.name: random.random() < 0.7 if field.is_checkbox else random.choice(texts)
        for field in random.sample(sheets_fields(), random.choice((5, 60, 400)))
    }
    return form(MAREN | values)


@pytest.mark.parametrize("round", range(ROUNDS))
@pytest.mark.parametrize("damaged", [foundry_pack, mrgone_file, mrgone_values])
def test_damage_ends_in_a_usable_character_or_a_clear_error(qtbot, damaged, round):
    """The first character to load in each round is printed and opened too."""
    loaded = 0
    for seed in range(round * SEEDS, (round + 1) * SEEDS):
        print("seed", seed)
        try:
            journal = importing.decode(damaged(Random(seed))).journals[0]
        except Unreadable as error:
            assert 0 < len(str(error)) < 1000
            continue
        uses.without_a_window(journal)
        if not loaded:
            uses.on_paper(journal)
            uses.in_the_window(journal)
        loaded += 1
    assert loaded or damaged is mrgone_file
