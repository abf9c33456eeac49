"""A panel for a plot. pyqtgraph is slow to import, so the plot arrives after the first paint."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from time import monotonic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent

from garou_desktop.ui.kit.background import in_background
from garou_desktop.ui.kit.widgets import Panel

_STEP_SECONDS = 0.012
_QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "Test", "OpenGLWidgets")
# What pyqtgraph imports that has no Qt in it.
_PLAIN_MODULES = (
    "numpy",
    "numpy.typing",
    "cProfile",
    "multiprocessing.connection",
    "pydoc",
    "xml.etree.ElementTree",
)


@cache
def _libraries() -> Iterator[bool]:
    """Loads what the plot needs in short steps, each of which yields True.

    Only the plain modules may go on a thread. PySide builds a Qt class when it is first named,
    pyqtgraph names them all, and two threads doing so at once crash the process.
    """
    plain = in_background(lambda: [import_module(name) for name in _PLAIN_MODULES])
    pause = monotonic() + _STEP_SECONDS
    for module in (import_module(f"PySide6.Qt{name}") for name in _QT_MODULES):
        for name in dir(module):
            getattr(module, name)
            if monotonic() > pause:
                yield True
                pause = monotonic() + _STEP_SECONDS
    while not plain.done():
        yield True
    import_module("pyqtgraph")
    yield True


class PlotPanel(Panel):
    loaded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._painted = False
        self._waiting = QTimer(self, interval=15)
        self._waiting.timeout.connect(self._build_when_imported)

    def build_plot(self) -> None:
        """Called once, when the libraries are in. It imports the plot's own module."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._waiting.start()

    def _build_when_imported(self) -> None:
        if not next(_libraries(), False):
            self._waiting.stop()
            self.build_plot()
            self.loaded.emit()
