"""What the player waits for among the Gifts: opening the picker, and from a key to the painted list."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from garou_desktop.core.items import Kind
from garou_desktop.ui.items.picker import CataloguePicker
from tests.benchmarks.figures import Figure, milliseconds, percentile_95
from tests.benchmarks.windows import app_window, bare_window, until_painted, wait

# Names, effects and a slip of the fingers. Each is typed, and then rubbed out key by key.
SEARCHES = (
    "sense wyrm",
    "mothers touch",
    "soak",
    "spirit",
    "frenzy",
    "uktena",
    "exorcsim",
    "call of the wyld",
)


def time_keys(window, editor):
    times = []
    for search in SEARCHES:
        for key in (*search, *[Qt.Key.Key_Backspace] * len(search)):
            times.append(until_painted(window, QTest.keyClick, editor, key))
            wait(5)
    return times


def time_opening(window):
    def work():
        picker = CataloguePicker(window, window.session, Kind.GIFT)
        picker.open()
        assert QTest.qWaitForWindowExposed(picker)
        QApplication.processEvents()

    return milliseconds(work)


def measure():
    QApplication([])
    bare = bare_window(QLineEdit())
    bare.centralWidget().setFixedSize(300, 30)
    baseline = percentile_95(time_keys(bare, bare.centralWidget()))
    bare.close()
    window = app_window()
    first = time_opening(window)
    picker = window.findChild(CataloguePicker)
    wait(300)
    times = time_keys(picker, picker.search)
    picker.close()
    wait(300)
    again = time_opening(window)
    yield Figure(
        "Open the picker, the first time", first, "ms", "opening it again", again, limit=500, aim=250
    )
    yield Figure(
        "A key in the picker's search", percentile_95(times), "ms", "bare text field", baseline, 16, aim=8
    )
    window.findChild(CataloguePicker).close()
    window.close()
