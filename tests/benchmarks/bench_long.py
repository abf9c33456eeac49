"""Chronicles of 10,000 and 100,000 entries of random play: opening, memory, a click and the graph."""

import gc
from itertools import cycle, islice
from statistics import median
from time import sleep

from PySide6.QtWidgets import QApplication

from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from tests.benchmarks.bench_click import button, click
from tests.benchmarks.figures import Figure, milliseconds, percentile_95
from tests.benchmarks.starts import start
from tests.benchmarks.windows import app_window, until_painted, wait
from tests.random_play import RandomPlayer

LONG, LONGEST, CLICKS, RUNS = 10_000, 100_000, 100, 3


def played_files():
    """The longest is the same play ten times over."""
    player = RandomPlayer(1)
    while len(player.journal.entries) < LONG or player.question or player.status.dead:
        player.attempt(player.pick())
    start, entries = player.journal.states[0], player.journal.entries
    paths = [data_folder() / f"{count}.garou" for count in (LONG, LONGEST)]
    for path, times in zip(paths, (1, LONGEST // LONG), strict=True):
        CharacterFile(path).save(Journal(start, entries * times))
    return paths


def opening(windows, path):
    """In a running app, until the new window is whole and its graph is drawn."""

    def work():
        windows.open_any(path)
        while not windows.showing(path).play_area.graph.plot:
            QApplication.processEvents()
        QApplication.processEvents()

    gc.collect()  # or freeing the last chronicle would count against this one
    taken = milliseconds(work)
    windows.showing(path).close()
    wait(100)
    return taken


def clicks(window):
    """Each click, with the longest that the window was busy since the one before: a save falls there."""
    moons = [button(window.play_area.header.moons.buttons[moon]) for moon in Moon]
    times = []
    for target in islice(cycle(moons), CLICKS):
        stall = 0
        for _ in range(10):
            sleep(0.003)
            stall = max(stall, milliseconds(QApplication.processEvents))
        times.append(stall + until_painted(window, click, *target))
    return percentile_95(times)


def redraws(window):
    plot = window.play_area.graph.plot
    return percentile_95([until_painted(window, show) for show in (plot.show_all, plot.show_now) * 20])


def in_window(path):
    window = app_window(path)
    gc.collect()
    figures = clicks(window), redraws(window)
    window.close()
    wait(100)
    return figures


def measure():
    paths = played_files()
    memory, most_memory = (start("memory", "app", path) for path in paths)
    yield Figure("Memory at 100,000 entries", most_memory, "MB", "10,000", memory, 10, relative=True)
    QApplication([])
    first = app_window()
    runs = [[opening(first.windows, path) for path in paths] for _ in range(RUNS)]
    long, longest = map(median, zip(*runs, strict=True))
    gc.collect()
    reading = milliseconds(CharacterFile(paths[0]).load)
    first.close()
    yield Figure("Opening 10,000 entries", long, "ms", "reading alone", reading, limit=500)
    yield Figure("Opening 100,000 entries", longest, "ms", "10,000", long, 10, relative=True)
    short, ten, hundred = map(in_window, (None, *paths))
    yield Figure("Click and save at 10,000", ten[0], "ms", "600 entries", short[0], limit=16, aim=8)
    yield Figure("Click and save at 100,000", hundred[0], "ms", "10,000", ten[0], 10, relative=True)
    yield Figure("Graph redrawn at 100,000", hundred[1], "ms", "600 entries", short[1], limit=33)
