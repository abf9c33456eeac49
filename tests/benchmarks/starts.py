"""Compares fresh starts of the app and of a bare window."""

import os
import subprocess
import sys
import time
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.character import played_file


def start(*arguments, **variables):
    command = [sys.executable, "-m", "tests.benchmarks.probe", *arguments]
    environment = {**os.environ, **variables, "PROBE_STARTED": str(time.time())}
    return float(subprocess.check_output(command, env=environment, timeout=60))


def first_start(quantity):
    with TemporaryDirectory() as home:
        return start(quantity, "app", GAROU_HOME=home)


def medians(quantity, pairs, new_player=False):
    """The app's and the bare window's. They take turns, so that other load falls on both alike."""
    app = partial(first_start, quantity) if new_player else partial(start, quantity, "app", played_file())
    _warm_up, *runs = [(app(), start(quantity, "bare")) for _ in range(pairs + 1)]
    return [median(each) for each in zip(*runs, strict=True)]
