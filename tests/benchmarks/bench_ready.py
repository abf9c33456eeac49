"""From launching the process until what is built after the first paint has been painted too."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import medians


def measure():
    app, bare = medians("ready", pairs=5)
    yield Figure("Whole window ready", app, "ms", "bare QMainWindow", bare, limit=5, relative=True)
    app, bare = medians("plotted", pairs=5)
    yield Figure("Graph drawn too", app, "ms", "bare window with a plot", bare, limit=3, relative=True)
