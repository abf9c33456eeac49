"""What Spanish adds to a start, and how long a change of language takes."""

from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from tests.benchmarks.bench_freeze import freeze
from tests.benchmarks.character import played_file
from tests.benchmarks.figures import Figure
from tests.benchmarks.starts import start
from tests.benchmarks.windows import app_window, wait

PAIRS = 7


def start_in(code, home):
    settings = QSettings(f"{home}/settings.ini", QSettings.Format.IniFormat)
    settings.setValue("language", code)
    settings.sync()
    return start("usable", "app", played_file(), GAROU_HOME=home)


def measure():
    firsts, laters, english = [], [], []
    for _ in range(PAIRS):
        with TemporaryDirectory() as home:
            english.append(start_in("en", home))
            firsts.append(start_in("es", home))  # which compiles the translation
            laters.append(start_in("es", home))
    baseline = median(english)
    yield Figure("Usable window, in Spanish", median(laters), "ms", "in English", baseline, 1.25, True)
    yield Figure("The first time in Spanish", median(firsts), "ms", "in English", baseline, 2, True)

    QApplication([])
    windows = app_window().windows

    def change():
        windows.change_language("es")
        wait(1)

    yield freeze("changing to Spanish", change)
