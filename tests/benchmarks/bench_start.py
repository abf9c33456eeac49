"""From launching the process until the whole window has painted and takes input, then until the graph has."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import medians


def measure():
    for work, new_player in (("Usable window", False), ("Usable window, on a first start", True)):
        app, bare = medians("usable", pairs=11, new_player=new_player)
        yield Figure(work, app, "ms", "bare QMainWindow", bare, limit=2.5, relative=True, aim=2)
    app, bare = medians("plotted", pairs=5)
    yield Figure("Graph drawn too", app, "ms", "bare window with a plot", bare, limit=3, relative=True)
