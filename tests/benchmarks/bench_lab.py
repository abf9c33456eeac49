"""A one-on-one fight: the whole of `garou simulate`, and the duels that one core plays in a second.

Where GAROU_BASELINE names a checkout of another release, its duels are timed too, turn and turn about.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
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
MS_A_DUEL = 10  # so that two cores play FIGHTS_A_SECOND
SPEED_UP, SPEED_UP_AIMED_AT = 2, 4
# Any release can run this. It prints the milliseconds of processor time that a duel takes, from a cold start.
ONE_CORE = f"""
from time import process_time
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.terms import Breed, Moon
from garou_desktop.practice import encounters, lab
from garou_desktop.rules.character.samples import sample

duel = encounters.begin(sample(Breed.HOMID).hero, ready_encounters()["spiral_dancer"], moon=Moon.HALF)
start = process_time()
lab.simulate(duel, {FIGHTS}, 1, 1)
print(1000 * (process_time() - start) / {FIGHTS})
"""


def command(path):
    arguments = ["simulate", path, "spiral_dancer", f"--fights={FIGHTS}", "--seed=1", "--json"]
    printed = subprocess.check_output([sys.executable, "-m", "garou_desktop", *arguments])
    assert json.loads(printed)["fights"] == FIGHTS


def a_duel_in(checkout):
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return float(subprocess.check_output([sys.executable, "-c", ONE_CORE], cwd=checkout, env=environment))


def one_core():
    here, other = Path(__file__).parents[2], os.environ.get("GAROU_BASELINE")
    checkouts = [here, Path(other).resolve()] if other else [here]
    runs = [[a_duel_in(checkout) for checkout in checkouts] for _ in range(RUNS)]
    taken, *before = map(median, zip(*runs, strict=True))
    work = f"A duel, one core: {1000 / taken:.0f} a second"
    if not before:
        return Figure(work, taken, "ms", "the quickest run", min(min(runs)), MS_A_DUEL)
    baseline = f"{1000 / before[0]:.0f} a second; {before[0] / taken:.2f}× faster"
    return Figure(work, taken, "ms", baseline, before[0], 1 / SPEED_UP, True, 1 / SPEED_UP_AIMED_AT)


def measure():
    path, ahroun = data_folder() / "ahroun.garou", sample(Breed.HOMID)
    CharacterFile(path).save(Journal(ahroun))
    duel = encounters.begin(ahroun.hero, ready_encounters()["spiral_dancer"], moon=Moon.HALF)
    alone = milliseconds(lab.simulate, duel, FIGHTS, 1, 1) / 1000
    taken = median(milliseconds(command, path) for _ in range(RUNS)) / 1000
    limit = FIGHTS / FIGHTS_A_SECOND
    yield Figure(f"garou simulate, {FIGHTS} duels", taken, "s", "the fights alone, on one core", alone, limit)
    yield one_core()
