"""A form with anything at all in its fields ends in a character or a clear error."""

import os
from functools import cache
from random import Random

import pytest

from garou_desktop.core.journal import Journal
from garou_desktop.exchange import importing
from garou_desktop.exchange.form import reading
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.storage.codec import Unreadable
from tests.fuzz import uses
from tests.fuzz.mutations import NUMBERS, TEXTS, damaged_bytes
from tests.fuzz.test_readers import states
from tests.printing.forms import form_of

ROUNDS = int(os.environ.get("GAROU_FUZZ", "1"))
TYPED = (*TEXTS, *map(str, NUMBERS), "", "", "X", "*", "Lupus", "Razor Claws", "Huge Size", "Klaive", "Brawl")


@cache
def form(number):
    pdf = form_of(states()[number])
    return pdf, PdfFile(pdf).fields


def scribbled_on(random):
    number, share = random.randrange(len(states())), random.choice((0.02, 0.3))
    typed = [text.encode(errors="ignore").decode() for text in TYPED]
    fields = [
        each._replace(value=random.choice(("", "Yes") if each.is_checkbox else typed))
        if random.random() < share
        else each
        for each in form(number)[1]
    ]
    backup = [Journal(states()[number])] * (random.random() < 0.7)
    return reading.read(fields, Imported(backup, Report()))


def damaged(random):
    return importing.decode(damaged_bytes(random, form(0)[0]))


@pytest.mark.parametrize("round", range(ROUNDS))
@pytest.mark.parametrize(("reader", "seeds"), [(scribbled_on, 20), (damaged, 10)])
def test_a_form_ends_in_a_usable_character_or_a_clear_error(qapp, reader, seeds, round):
    for seed in range(round * seeds, (round + 1) * seeds):
        print("seed", seed)
        try:
            imported = reader(Random(seed))
        except Unreadable as error:
            assert 0 < len(str(error)) < 1000
        else:
            uses.without_a_window(imported.journals[0])
