"""Windows for the benchmarks that run inside one process."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from garou_desktop.app import open_windows
from garou_desktop.core.dice import RandomDice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.open_windows import OpenWindows
from tests.benchmarks.character import played_file
from tests.benchmarks.figures import milliseconds
from tests.benchmarks.probe import SIZE


class Counter(QObject):
    """Counts the events of one type that reach an object, inside a `with`."""

    def __init__(self, watched, kind):
        super().__init__()
        self._watched, self._kind, self.count = watched, kind, 0

    def __enter__(self):
        self._watched.installEventFilter(self)
        return self

    def __exit__(self, *_):
        self._watched.removeEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == self._kind
        return False


def wait(ms):
    """Runs the event loop, which sleeps as the app's does. `QTest.qWait` would poll."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def bare_window(widget=None):

    window = QMainWindow()
    window.setCentralWidget(widget)
    window.resize(*SIZE)
    window.show()
    wait(300)
    return window


def app_window(path=None):
    (window,) = open_windows([path or played_file()], OpenWindows(Preferences()))
    window.showNormal()
    window.resize(*SIZE)
    window.session.dice = RandomDice(1)
    while not window.play_area.graph.plot:
        wait(50)
    wait(300)
    return window


def until_painted(window, change, *arguments):
    """Milliseconds from a change until the window has painted and has nothing more to paint."""

    def work():
        change(*arguments)
        quiet = 0
        while quiet < 2:  # a layout or a graphics scene asks for its paint one pass later
            before = paints.count
            QApplication.processEvents()
            quiet = quiet + 1 if paints.count == before else 0

    with Counter(window, QEvent.Type.UpdateRequest) as paints:
        taken = milliseconds(work)
    assert paints.count, "nothing was painted"
    return taken
