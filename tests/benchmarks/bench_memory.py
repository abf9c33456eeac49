"""Resident memory once the graph shows."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import medians


def measure():
    app, bare = medians("memory", pairs=3)
    yield Figure("Memory", app, "MB", "bare window with a plot", bare, limit=1.5, relative=True, aim=1.25)
