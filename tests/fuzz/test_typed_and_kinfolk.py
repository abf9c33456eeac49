"""Typed text and Kinfolk files, however damaged, end in a character, a foe or a clear error."""

import json
import os
import re
from random import Random

import pytest

from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.exchange import importing, plain_text
from garou_desktop.exchange.typed import foe as typed_foe
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.codec import Codec, Unreadable
from tests.exchange.test_kinfolk import FULL
from tests.exchange.test_typed_foes import BLOCKS
from tests.exchange.typed_sheets import SHEETS
from tests.fuzz import uses
from tests.fuzz.mutations import NUMBERS, TEXTS, damaged_bytes, damaged_values
from tests.fuzz.test_readers import states

ROUNDS, SEEDS = int(os.environ.get("GAROU_FUZZ", "1")), 40
SCRAPS = (
    *TEXTS,
    *map(str, NUMBERS),
    *'()[]":,;|/*-+\n\t●○x²٣',
    "Gifts",
    "Rites",
    "Totem",
    "Rank",
    "Level",
    "\n\n",
)


def jumbled(random, text):
    """With words and marks lost, moved or put in."""
    pieces = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(random.choice((1, 4, 30))):
        at = random.randrange(len(pieces))
        pieces[at : at + random.randrange(2)] = [random.choice(random.choice((pieces, SCRAPS, [""])))]
    return "".join(pieces)


def opened(random, text):
    if random.random() < 0.2:
        return importing.decode(damaged_bytes(random, text.encode())).journals[0]
    return importing.from_text(jumbled(random, text)).journals[0]


def typed_sheet(random):
    return opened(random, random.choice(SHEETS).text)


def text_export(random):
    return opened(random, plain_text.character(random.choice(states())))


def pasted_foe(random):
    foe, _ = typed_foe.read(jumbled(random, random.choice((*BLOCKS, random.choice(SHEETS).text))))
    return Journal(start_fight(samples()["homid"].hero, [foe_character(foe, 2)], moon=Moon.FULL))


def kinfolk_file(random):
    data = json.dumps(damaged_values(random, json.loads(json.dumps(FULL))))
    text = f"# Ash\n<!-- CHARACTER_DATA\n{data}\nEND_CHARACTER_DATA -->"
    return opened(random, text) if random.random() < 0.3 else importing.from_text(text).journals[0]


@pytest.mark.parametrize("round", range(ROUNDS))
@pytest.mark.parametrize("reader", [typed_sheet, text_export, pasted_foe, kinfolk_file])
def test_damage_ends_in_a_usable_character_or_a_clear_error(reader, round):
    for seed in range(round * SEEDS, (round + 1) * SEEDS):
        print("seed", seed)
        try:
            journal = reader(Random(seed))
        except Unreadable as error:
            assert 0 < len(str(error)) < 1000
            continue
        assert Codec().decode(Codec().encode(journal)).state == journal.state
        uses.without_a_window(journal)
