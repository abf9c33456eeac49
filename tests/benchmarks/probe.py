"""Starts one window in this fresh process and prints one number: `probe QUANTITY WINDOW [FILE]`.

It imports nothing that a bare window wouldn't, so that the baselines stay bare.
"""

import os
import sys
import time

if sys.argv[2:3] == ["app"]:
    import garou_desktop.cli  # noqa: F401 - before Qt, as the `garou` command has it

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

SIZE = (1366, 760)
_SETTLING_MS = 300


def report(number):
    print(number, flush=True)
    os._exit(0)


def since_launch():
    return 1000 * (time.time() - float(os.environ["PROBE_STARTED"]))


class Probe(QObject):
    def __init__(self, quantity, kind):
        super().__init__()
        self._quantity, self._kind = quantity, kind
        self._window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
        self._window.installEventFilter(self)
        self._ticks = []
        self._ticker = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(lambda: self._ticks.append(time.perf_counter()))

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._painted)  # once its children have painted too
        return False

    def _painted(self):
        if self._quantity == "usable":
            report(since_launch())
        self._ticks.append(time.perf_counter())
        self._ticker.start()
        if self._kind == "app":
            self._window.play_area.graph.loaded.connect(self._plotted)
        else:
            import pyqtgraph

            plot = pyqtgraph.PlotWidget()
            plot.plot([5, 6, 8, 7])
            self._window.setCentralWidget(plot)
            self._plotted()

    def _report_once_painted(self):
        for _ in range(3):  # show, lay out, paint
            QApplication.sendPostedEvents()
        report(since_launch())

    def _plotted(self):
        if self._quantity == "plotted":
            self._report_once_painted()
        QTimer.singleShot(_SETTLING_MS, lambda: report(getattr(self, self._quantity)()))

    def stall(self):
        ticks = [*self._ticks, time.perf_counter()]
        return 1000 * max(ticks[n] - ticks[n - 1] for n in range(1, len(ticks)))

    def memory(self):
        with os.popen(f"ps -o rss= -p {os.getpid()}") as ps:
            return int(ps.read()) / 1024


def main(quantity, kind, *files):
    run_loop = QApplication.exec

    def run_probed(_app):
        _probe = Probe(quantity, kind)
        return run_loop()

    QApplication.exec = run_probed  # so that the app can start through its own command
    if kind == "app":
        from garou_desktop import cli

        return cli.main(files)
    app = QApplication([])
    window = QMainWindow()
    window.resize(QSize(*SIZE).boundedTo(window.screen().availableSize()))
    window.show()
    return app.exec()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
