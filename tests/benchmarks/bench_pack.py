"""The longest stall while the Pack window lists 50 characters, five of them with long histories."""

from itertools import cycle, islice
from time import perf_counter

from PySide6.QtWidgets import QApplication

from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.storage.files import CharacterFile
from tests.benchmarks.figures import Figure, milliseconds
from tests.benchmarks.windows import app_window
from tests.play import new_file

CHARACTERS, LONG, LONG_ENTRIES = 50, 5, 10_000


def fill_library(played):
    long = Journal(played.states[0], islice(cycle(played.entries), LONG_ENTRIES))
    files = []
    for number in range(CHARACTERS):
        files.append(new_file(f"Packmate {number}"))
        files[-1].save(long if number < LONG else played)
    return [file.path for file in files]


def longest_stall(roster):
    longest = 0.0
    while roster.busy:
        longest = max(longest, milliseconds(QApplication.processEvents))
    return longest


def measure():
    QApplication([])
    window = app_window()
    paths = fill_library(window.session.journal)
    start = perf_counter()
    for path in paths:
        CharacterFile(path).load()
    baseline = ("reading all at once", 1000 * (perf_counter() - start))
    opening = milliseconds(window.windows.show_pack)
    pack = window.windows.pack
    yield Figure("Stall listing the pack", max(opening, longest_stall(pack.roster)), "ms", *baseline, 150)
    pack.moons[Moon.FULL].click()
    yield Figure("Stall setting the pack's moon", longest_stall(pack.roster), "ms", *baseline, 150)
    window.windows.quit()
