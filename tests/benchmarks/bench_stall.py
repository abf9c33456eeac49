"""The longest that the window goes without handling events, from its first paint until the graph shows."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import medians


def measure():
    app, bare = medians("stall", pairs=5)
    yield Figure(
        "Longest stall after showing", app, "ms", "bare window loading a plot", bare, limit=150, aim=50
    )
