"""The character that the benchmarks open: a sample with some evenings of seeded play behind her."""

from random import Random

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Track
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from tests.play import NOW

TURNS = 200  # of three entries each


def played_file():
    journal, dice, chance = Journal(samples()["homid"]), RandomDice(1), Random(1)
    for turn in range(1, TURNS + 1):
        rage = chance.choice([level for level in range(2, 10) if level != journal.state.hero.status.rage])
        onward = NextTurn() if turn % 12 else NextScene()
        for action in (Set(Track.RAGE, rage), Roll(("dexterity", "brawl")), onward):
            journal.append(perform(journal.state, action, dice, NOW))
    path = data_folder() / "played.garou"
    CharacterFile(path).save(journal)
    return path
