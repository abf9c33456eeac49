"""Compares fresh starts of the app and of a bare window."""

import os
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.character import played_file


def start(*arguments):
    command = [sys.executable, "-m", "tests.benchmarks.probe", *arguments]
    environment = {**os.environ, "PROBE_STARTED": str(time.time())}
    return float(subprocess.check_output(command, env=environment, timeout=60))


def medians(quantity, pairs):
    """The app's and the bare window's. They take turns, so that other load falls on both alike."""
    file = played_file()
    _warm_up, *runs = [(start(quantity, "app", file), start(quantity, "bare")) for _ in range(pairs + 1)]
    return [median(each) for each in zip(*runs, strict=True)]
