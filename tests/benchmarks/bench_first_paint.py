"""From launching the process until the window has painted."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import medians


def measure():
    app, bare = medians("first_paint", pairs=11)
    yield Figure("First paint", app, "ms", "bare QMainWindow", bare, limit=2, relative=True, aim=1.5)
    app, bare = medians("first_paint", pairs=11, new_player=True)
    yield Figure(
        "First paint of a first start", app, "ms", "bare QMainWindow", bare, limit=2, relative=True, aim=1.5
    )
