"""Kills the app 200 times as it plays and saves, each time on the file that the last kill left."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median

from garou_desktop.storage.keeping import new_place
from tests.benchmarks.character import played_file
from tests.benchmarks.figures import Figure
from tests.kills import seconds_lost

FILES, KILLS_EACH = 2, 100


def kill_often(path):
    chance = Random(path.name)
    return [1000 * seconds_lost(path, chance) for _ in range(KILLS_EACH)]


def measure():
    """A file that isn't whole ends the benchmark with its error."""
    played = played_file()
    paths = [Path(shutil.copy(played, new_place("Killed"))) for _ in range(FILES)]
    with ThreadPoolExecutor(FILES) as pool:
        lost = [each for losses in pool.map(kill_often, paths) for each in losses]
    yield Figure(
        f"Most play lost in {len(lost)} kills", max(lost), "ms", "the median kill", median(lost), 1000
    )
