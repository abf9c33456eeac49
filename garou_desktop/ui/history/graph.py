"""The panel of the Rage graph. The plot in it is slow to import, so it arrives after the first paint."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.history.series import SERIES
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.background import in_background
from garou_desktop.ui.kit.widgets import Button, Panel, ShortLabel, column, holding, is_restyle, row, tip

if TYPE_CHECKING:
    from garou_desktop.ui.history.plot import RagePlot

_SAMPLE, _GAP, _SPACE = 18, 5, 12  # a legend's line, the gap to its name, and the space after it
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


class _Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legend")
        self.setAccessibleDescription(", ".join(f"{each.name}: {each.look}" for each in SERIES))
        self.setToolTip(tip(self.accessibleDescription()))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(theme.font(13))
        names = sum(metrics.horizontalAdvance(each.name) for each in SERIES)
        return QSize(names + len(SERIES) * theme.px(_SAMPLE + _GAP + _SPACE), metrics.height())

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(13))
            x, y = 0, self.height() // 2
            for each in SERIES:
                width = painter.fontMetrics().horizontalAdvance(each.name)
                if x + theme.px(_SAMPLE + _GAP) + width > self.width():
                    break
                painter.setPen(each.pen())
                painter.drawLine(x, y, x + theme.px(_SAMPLE), y)
                x += theme.px(_SAMPLE + _GAP)
                painter.drawText(self.rect().adjusted(x, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, each.name)
                x += width + theme.px(_SPACE)


class RageGraph(Panel):
    """Follows a session while it is in view. With none, it shows what `show_entries` gives it."""

    entry_chosen = Signal(int)  # its index in the journal
    loaded = Signal()

    def __init__(self, session: Session | None = None) -> None:
        super().__init__()
        self._session = session
        self._past: tuple[Journal, int, int] | None = None
        self.plot: RagePlot | None = None
        self.setAccessibleName("Rage over turns")
        self.all_button = Button("All", role="flat")
        self.now_button = Button("Now", role="flat")
        for button, text in (
            (self.all_button, "Show every turn"),
            (self.now_button, "Follow the latest turns"),
        ):
            button.setAccessibleDescription(text)
            button.setToolTip(tip(text))
        self._slot = column()
        body = holding(self._slot)
        body.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        title = ShortLabel("Rage over turns" if session else "Rage", "heading")
        head = row(4, title, _Legend(), self.all_button, self.now_button, spacing=2)
        self.setLayout(column(head, body, spacing=0, margins=(6, 2)))
        self.now_button.setHidden(session is None)
        self._painted = False
        self._waiting = QTimer(self, interval=15)
        self._waiting.timeout.connect(self._build_when_imported)
        if session:
            session.changed.connect(self._refresh)

    def show_entries(self, journal: Journal, start: int, end: int) -> None:
        """The Rage of `journal.entries[start:end]`."""
        self._past = (journal.up_to(end), start, end)
        self._refresh()

    def _refresh(self) -> None:
        if self._session and self.plot and self.isVisible():
            self.plot.follow(self._session.journal, self._session.shown)
        elif self._past and self.plot:
            self.plot.show_entries(*self._past)
            self._past = None

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), theme.px(92))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(640), theme.px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._waiting.start()

    def _build_when_imported(self) -> None:
        if next(_libraries(), False):
            return
        self._waiting.stop()
        from garou_desktop.ui.history.plot import RagePlot

        plot = self.plot = RagePlot()
        plot.entry_chosen.connect(self.entry_chosen)
        self.all_button.clicked.connect(plot.show_all)
        self.now_button.clicked.connect(plot.show_now)
        self._slot.addWidget(plot)
        self._refresh()
        self.setTabOrder(self.now_button, plot)
        self.loaded.emit()
