import json
from random import Random

import pytest

from garou_desktop.core.events import Entry, StatusSet
from garou_desktop.core.journal import Journal
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.storage.salvage import salvage
from tests.play import NOW, given

ENTRIES = [Entry(NOW, f'Step {n} {{"time": é', (StatusSet({"rage": n % 10}),)) for n in range(20)]
GOOD = Codec().encode(Journal(given(name="Ash"), ENTRIES))


def at(number):
    return GOOD.index(b"Step %d " % number)


@pytest.mark.parametrize(
    ("data", "numbers", "words"),
    [
        (GOOD[: at(12)], range(12), "12 of at least 20 steps. The end of the file is lost."),
        (GOOD[: at(12)].ljust(len(GOOD), b"\0"), range(12), "12 of at least 20 steps. The end"),
        (
            GOOD.replace(b"Step 5 ", b'"\xff'),
            [*range(5), *range(6, 20)],
            "19 of at least 20 steps. Steps are",
        ),
        (GOOD[: at(3)] + bytes(at(8) - at(3)) + GOOD[at(8) :], [0, 1, 2, *range(9, 20)], "in one place"),
        (GOOD.replace(b'"rage":7}', b'"rage":"x"}'), [n for n in range(20) if n % 10 != 7], "in 2 places"),
        (bytes(20) + GOOD[20:], range(20), "and 20 steps."),
        (json.dumps(json.loads(GOOD), indent=2).encode()[:-30], range(19), "19 of at least 20"),
    ],
    ids=["cut", "zeroed end", "bad line", "zeroed middle", "bad values", "zeroed head", "indented"],
)
def test_every_whole_entry_is_recovered_and_the_loss_is_told(data, numbers, words):
    with pytest.raises(Unreadable):
        Codec().decode(data)
    saved = salvage(data)
    assert saved.journal.entries == [ENTRIES[n] for n in numbers]
    assert (saved.journal.cursor, saved.journal.state.hero.sheet.name) == (len(numbers), "Ash")
    assert words in saved.account


def test_undone_steps_stay_undone():
    saved = salvage(GOOD.replace(b'"cursor":20', b'"cursor":10').replace(b"Step 5 ", b'"'))
    assert (saved.journal.cursor, saved.journal.state.hero.status.rage) == (9, 9)


@pytest.mark.parametrize("data", [b"", bytes(len(GOOD)), GOOD[:200], GOOD.replace(b'ion":', b'ion":9', 1)])
def test_nothing_is_made_up_without_a_start_or_from_a_newer_format(data):
    with pytest.raises(Unreadable):
        salvage(data)


def test_any_damage_ends_in_a_journal_that_saves_or_in_a_refusal():
    chance, recovered = Random(1), 0
    for _ in range(300):
        start, length = chance.randrange(len(GOOD)), chance.randrange(1, 200)
        try:
            journal = salvage(GOOD[:start] + chance.randbytes(length // 4) + GOOD[start + length :]).journal
        except Unreadable:
            continue
        recovered += 1
        assert Codec().decode(Codec().encode(journal)).state == journal.state
    assert recovered > 50
