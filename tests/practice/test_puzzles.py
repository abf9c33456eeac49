"""Each puzzle is the position that it describes, and play-outs confirm its answer."""

from collections import Counter

import pytest

from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import RageSystem
from garou_desktop.practice import fight, puzzles
from garou_desktop.practice.coach.weighing import weigh
from garou_desktop.storage.codec import Codec

PUZZLES = puzzles.puzzles()
PLAYS = 120


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
class TestEachPuzzle:
    def test_its_answer_beats_every_other_option_by_more_than_the_margin(self, puzzle):
        start = puzzles.begin(puzzle)
        choices = [card.choice for card in puzzles.cards(puzzle, start)]
        assert [fight.why_not(start, choice) for choice in choices] == [None] * len(set(choices))
        weighing = weigh(start, choices, PLAYS)
        for option, choice in zip(puzzle.options, choices, strict=True):
            assert weighing.is_as_good(choice) == option.right, option.name

    def test_it_is_always_the_same_and_can_be_saved(self, puzzle):
        start = puzzles.begin(puzzle)
        assert Codec().decode(Codec().encode(Journal(start))).state == start == puzzles.begin(puzzle)
        assert (start.table.fight.puzzle, start.hero.sheet.rage_rules) == (puzzle.id, puzzle.rules)

    def test_foes_who_declare_before_the_player_do_as_the_puzzle_says(self, puzzle):
        start = puzzles.begin(puzzle)
        if not start.table.question:
            for foe, placed in zip(start.cast[1:], puzzle.foes, strict=True):
                coming = [step.move for step in start.table.fight.agenda if step.move]
                assert placed.declares[-1] in (*foe.status.fighter.plan, *coming)


def test_a_dozen_cover_both_rules_and_no_place_among_the_cards_is_a_safe_guess():
    assert len(PUZZLES) >= 12
    assert {puzzle.rules for puzzle in PUZZLES.values()} == set(RageSystem)
    places = Counter([option.right for option in puzzle.options].index(True) for puzzle in PUZZLES.values())
    assert max(places.values()) <= len(PUZZLES) / 3


def test_each_leads_to_the_next_but_the_last():
    every = list(PUZZLES.values())
    assert [puzzles.following(puzzle) for puzzle in every] == [*every[1:], None]
