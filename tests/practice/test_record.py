"""The record of practice: what counts, and its file."""

import json
from random import Random

import pytest

from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Entry, StatusSet, TableSet
from garou_desktop.core.fight import Result
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import Flee
from garou_desktop.core.terms import Auspice, Breed, Moon
from garou_desktop.practice import drills, encounters, fight, puzzles, record
from garou_desktop.practice.record import Owner, Record, Score, Solving, Win, noting
from garou_desktop.rules.character.samples import sample
from garou_desktop.storage.codec import FromNewerVersion, Unreadable
from tests.fights import suggestion
from tests.play import NOW
from tests.practice.test_drills import follow

RUNA = sample(Breed.HOMID).hero
EMPTY = Record(Owner("Runa", Breed.HOMID, Auspice.AHROUN, "get_of_fenris"))
# As the first release with a record wrote it. It must always open.
VERSION_1 = {
    "format": "garou-record",
    "version": 1,
    "of": {"name": "Runa", "breed": "homid", "auspice": "ahroun", "tribe": "get_of_fenris"},
    "encounters": {
        "bear": {
            "fights": 3,
            "wins": 1,
            "wins_on_retry": 1,
            "best": {"packmates": 0, "turns": 2, "wounds": 4},
        },
        "one_that_is_gone": {"fights": 1},
    },
    "drills": ["silver"],
    "puzzles": {"the_fox": "solved_on_retry"},
    "last": {"fight": "2026-01-31T20:00:00+00:00/0badd1ce", "won": True},
}


def under_way(seed, encounter=None, packmates=()):
    """At the player's first decision."""
    start = encounters.begin(
        RUNA, encounter or ready_encounters()["bear"], moon=Moon.NEW, packmates=packmates
    )
    journal, dice = Journal(start), RandomDice(seed)
    while not fight.prompt(journal.state):
        journal.append(fight.perform(journal.state, suggestion(journal.state), dice, NOW))
    return journal


def ended(journal, result, turn=3, wounds=0):
    over = encounters.with_fight(journal.state, result=result, agenda=()).table.fight
    journal.append(Entry(NOW, "", (TableSet({"fight": over, "turn": turn}), StatusSet({"lethal": wounds}))))
    return journal


def noted(*journals):
    kept = EMPTY
    for journal in journals:
        kept = noting(kept, journal)
    return kept


def test_every_ending_is_a_fight_and_only_a_win_is_a_win():
    kept = noted(*(ended(under_way(seed), result) for seed, result in enumerate(Result)))
    assert kept.encounters == {"bear": Score(fights=4, wins=1, best=Win(0, 3, 0))}


def test_the_best_win_has_the_fewest_packmates_then_turns_then_wounds():
    wins = [(1, 1, 0), (0, 4, 0), (0, 2, 3), (0, 2, 1), (0, 2, 2), (1, 1, 0)]
    journals = (
        ended(under_way(seed, packmates=[RUNA] * mates), Result.WON, turn, wounds)
        for seed, (mates, turn, wounds) in enumerate(wins)
    )
    assert noted(*journals).encounters["bear"] == Score(fights=6, wins=6, best=Win(0, 2, 1))


def test_a_fight_counts_once_by_its_first_ending():
    journal, kept = under_way(1), EMPTY
    choice = journal.cursor
    for result in (Result.LOST, Result.LOST, Result.WON, Result.WON, Result.LOST, Result.WON):
        journal.move_to(choice)
        kept = noting(kept, ended(journal, result))
    assert kept.encounters["bear"] == Score(fights=1, wins=0, wins_on_retry=1)


def test_going_back_in_a_won_fight_neither_loses_it_nor_betters_it():
    journal = ended(under_way(1), Result.WON, turn=5)
    kept = noted(journal)
    for result in (Result.LOST, Result.WON):
        journal.move_to(journal.cursor - 1)
        assert noting(kept, ended(journal, result, turn=1)) == kept


def test_a_fight_under_way_and_ones_own_mix_leave_no_record():
    assert noted(under_way(1), ended(under_way(1, Encounter(foes=("thug",))), Result.WON)) == EMPTY


def test_a_fight_whose_reins_were_taken_leaves_no_record():
    start = encounters.with_fight(under_way(1).state, refereed=True)
    assert noted(ended(Journal(start), Result.WON)) == EMPTY


def test_kin_are_not_counted_as_packmates():
    kept = noted(ended(under_way(1, ready_encounters()["farm"], [RUNA]), Result.WON))
    assert kept.encounters["farm"].best.packmates == 1


def test_a_drill_is_done_at_its_lesson():
    drill = drills.drills()["halting"]
    assert noted(follow(drill, RUNA, until=3)) == EMPTY
    assert noted(follow(drill, RUNA), follow(drill, RUNA)).drills == ("halting",)


def answered(how):
    puzzle = puzzles.puzzles()["the_charge"]
    start = puzzles.begin(puzzle)
    listed = {option.right: puzzles.choice_of(option, start) for option in puzzle.options}
    choice = {"right": listed[True], "wrong": listed[False], "own": fight.Choose(Flee())}[how]
    return Journal(start, [fight.perform(start, choice, RandomDice(1), NOW)])


@pytest.mark.parametrize(
    ("answers", "solving"),
    [
        ("own", None),
        ("own right wrong", Solving.SOLVED),
        ("wrong wrong", Solving.MISSED),
        ("wrong right wrong right", Solving.SOLVED_ON_RETRY),
    ],
)
def test_a_puzzle_is_solved_outright_only_at_the_first_try(answers, solving):
    assert noted(*map(answered, answers.split())).puzzles.get("the_charge") is solving


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_and_written_back_with_nothing_lost(tmp_path, encoding):
    (path := tmp_path / "a.record").write_text(json.dumps(VERSION_1), encoding)
    kept = record.read(path)
    assert kept.encounters["bear"] == Score(3, 1, 1, Win(0, 2, 4))
    record.write(path, kept)
    assert json.loads(path.read_bytes()) == VERSION_1


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("}}", "", "damaged"),
        ("garou-record", "garou", "not a practice record"),
        ('"version": 1, ', "", "version"),
        ('"fights": 3', '"fights": -3', "fights"),
        ('"fights": 3', '"fights": "3"', "fights"),
        ('"fights": 3', '"fights": 1', "more wins than fights"),
        ('"fights": 3', '"fights": 3, "fights": 4', "given twice"),
        ('"wins":', '"wons":', "wons"),
        ("solved_on_retry", "nearly", "nearly"),
        ("Runa", "\\ud800", "damaged"),
        ('["silver"]', "[" * 100_000, "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, old, new, told):
    (path := tmp_path / "a.record").write_text(json.dumps(VERSION_1).replace(old, new))
    with pytest.raises(Unreadable, match=told):
        record.read(path)


def test_a_newer_version_is_told_from_damage(tmp_path):
    (path := tmp_path / "a.record").write_text(json.dumps(VERSION_1 | {"version": 3, "medals": 3}))
    with pytest.raises(FromNewerVersion):
        record.read(path)


def test_seeded_damage_is_refused_or_leaves_a_record_that_can_be_written(tmp_path):
    chance, sound, path, refused = Random(1), json.dumps(VERSION_1).encode(), tmp_path / "a.record", 0
    for _ in range(300):
        at = chance.randrange(len(sound))
        path.write_bytes(
            sound[:at] + chance.randbytes(chance.randrange(3)) + sound[at + chance.randrange(4) :]
        )
        try:
            kept = record.read(path)
        except Unreadable:
            refused += 1
        else:
            record.write(path, kept)
            assert record.read(path) == kept
    assert 0 < refused < 300
