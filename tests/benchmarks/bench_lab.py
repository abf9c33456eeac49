"""The whole of `garou simulate` on a one-on-one fight, from the start of its process to its exit."""

import json
import subprocess
import sys
from statistics import median

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Breed, Moon
from garou_desktop.practice import encounters, lab
from garou_desktop.rules.character.samples import sample
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from tests.benchmarks.figures import Figure, milliseconds

FIGHTS, RUNS, FIGHTS_A_SECOND = 1000, 3, 200


def command(path):
    arguments = ["simulate", path, "spiral_dancer", f"--fights={FIGHTS}", "--seed=1", "--json"]
    printed = subprocess.check_output([sys.executable, "-m", "garou_desktop", *arguments])
    assert json.loads(printed)["fights"] == FIGHTS


def measure():
    path, ahroun = data_folder() / "ahroun.garou", sample(Breed.HOMID)
    CharacterFile(path).save(Journal(ahroun))
    duel = encounters.begin(ahroun.hero, ready_encounters()["spiral_dancer"], moon=Moon.HALF)
    alone = milliseconds(lab.simulate, duel, FIGHTS, 1, 1) / 1000
    taken = median(milliseconds(command, path) for _ in range(RUNS)) / 1000
    limit = FIGHTS / FIGHTS_A_SECOND
    yield Figure(f"garou simulate, {FIGHTS} duels", taken, "s", "the fights alone, on one core", alone, limit)
