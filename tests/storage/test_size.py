"""Memory and files grow in step with what is played and typed."""

import tracemalloc
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.core import limits
from garou_desktop.core.events import (
    Entry,
    EveningSet,
    ItemSet,
    LedgerSet,
    PersonSet,
    Prose,
    Retyped,
    SheetSet,
    StatusSet,
)
from garou_desktop.core.fold import fold
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import LedgerRow, TribalTrait
from garou_desktop.core.splices import Splice, spliced, splices_between
from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.storage.codec import Codec, Unreadable
from tests.play import NOW, given

ROPE, ROW = Item(Kind.GEAR, "Rope"), LedgerRow(NOW.date(), "Play", 1)


def entry(event):
    return Entry(NOW, "Edit", (event,))


def with_sheet(**values):
    return fold(given(), [SheetSet(values)])


def prose(length, chance):
    return "".join(chance.choices("abcdefgh 狼🐺\n", k=length))


@pytest.mark.parametrize(
    ("sheet", "edit"),
    [
        ({"items": {str(n): ROPE for n in range(1000)}}, lambda n: ItemSet(str(n % 1000), ROPE)),
        ({"ledger": {str(n): ROW for n in range(1000)}}, lambda n: LedgerSet(str(n % 1000), ROW)),
        ({"notes": "x" * 50_000}, lambda n: Retyped(Prose.NOTES, (Splice(n, 1, "y"),))),
    ],
    ids=["items", "ledger", "notes"],
)
def test_memory_is_in_step_with_the_file(sheet, edit):
    data = Codec().encode(Journal(with_sheet(**sheet), (entry(edit(n)) for n in range(8000))))
    tracemalloc.start()
    journal = Codec().decode(data)
    RageHistory().follow(journal, journal.cursor)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50 * len(data)  # a copy for each entry would be over 200 times


@pytest.mark.parametrize(
    "write",
    [
        lambda text: SheetSet({"notes": text}),
        lambda text: SheetSet({"history": text}),
        lambda text: SheetSet({"description": text}),
        lambda text: SheetSet({"tribal_trait": TribalTrait("Fury", text)}),
        lambda text: ItemSet("1", replace(ROPE, text=text)),
        lambda text: EveningSet("1", {"day": NOW.date(), "notes": text}),
        lambda text: PersonSet("1", {"day": NOW.date(), "notes": text}),
    ],
    ids=list(Prose),
)
def test_a_file_grows_by_what_was_typed_and_every_version_comes_back(write):
    chance = Random(1)
    texts = [prose(50_000, chance)]
    journal = Journal(fold(given(), [write(texts[0])]))
    before = len(Codec().encode(journal))
    for _ in range(200):
        places = [Splice(chance.randrange(50_000), chance.randrange(9), prose(9, chance)) for _ in range(2)]
        texts.append(spliced(texts[-1], places))
        journal.record(entry(write(texts[-1])))
    data = Codec().encode(journal)
    assert len(data) - before < 200 * 250
    assert Codec().decode(data).states == [fold(given(), [write(text)]) for text in texts]


def test_the_splices_between_any_two_texts_turn_one_into_the_other():
    chance = Random(1)
    for _ in range(500):
        pieces = [prose(chance.randrange(150), chance) * chance.randint(1, 3) for _ in range(4)]
        old, new = ("".join(chance.choices(pieces, k=chance.randrange(6))) for _ in range(2))
        assert spliced(old, splices_between(old, new)) == new


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [(b'"of":"item","id":"9"', "entry 1"), (b'"of":"notes"', "limit of 500,000 characters")],
)
def test_a_retyping_of_no_item_or_past_the_limit_is_refused(spoilt, cause):
    journal = Journal(
        with_sheet(notes="x" * limits.MAX_TEXT), [entry(Retyped(Prose.HISTORY, (Splice(0, 0, "y"),)))]
    )
    with pytest.raises(Unreadable, match=cause):
        Codec().decode(Codec().encode(journal).replace(b'"of":"history"', spoilt))


def test_states_that_are_folded_again_are_those_that_were_played():
    chance, journal = Random(1), Journal(given())
    played, held = [journal.state], []
    for number in range(3000):
        if chance.random() < 0.02:
            held.append((journal.copy(), played.copy()))
            journal.move_to(chance.randint(max(0, journal.cursor - 60), journal.cursor))
            del played[journal.cursor + 1 :]
        journal.append(step := entry(StatusSet({chance.choice(("rage", "gnosis")): number})))
        played.append(fold(played[-1], step.events))
        assert journal.states[at := chance.randrange(len(played))] == played[at]
    assert journal.cursor > 500
    assert all(copy.states == states for copy, states in held)
