"""What the window does when left alone, after a roll has landed and been saved."""

from time import perf_counter, process_time

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from garou_desktop.rules.play.rolls import Roll
from tests.benchmarks.figures import Figure
from tests.benchmarks.windows import Counter, app_window, bare_window, wait

SECONDS = 5


def at_rest(window):
    """Timers and percent of a core. Ticks are counted too, as Qt's own timers are not `QTimer`s."""
    wait(2500)
    with Counter(QApplication.instance(), QEvent.Type.Timer) as ticks:
        start, used = perf_counter(), process_time()
        wait(1000 * SECONDS)
        share = 100 * (process_time() - used) / (perf_counter() - start)
    running = sum(timer.isActive() for timer in window.findChildren(QTimer))
    window.close()
    return running + ticks.count - 1, share  # one tick ends the wait


def measure():
    QApplication([])
    bare_timers, bare_share = at_rest(bare_window())
    window = app_window()
    assert window.session.dispatch(Roll(("dexterity", "brawl")))
    timers, share = at_rest(window)
    yield Figure("Timers running or firing at rest", timers, "", "bare QMainWindow", bare_timers, limit=0)
    yield Figure("CPU at rest", share, "%", "bare QMainWindow", bare_share, limit=0.5, aim=0.1)
