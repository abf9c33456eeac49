"""The panel of the Rage graph."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr, tr_as
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.history.plot_panel import PlotPanel
from garou_desktop.ui.history.series import SERIES, Series
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, ShortLabel, column, holding, is_restyle, row, tip

if TYPE_CHECKING:
    from garou_desktop.ui.history.plot import RagePlot

_SAMPLE, _GAP, _SPACE = 18, 5, 12  # a legend's line, the gap to its name, and the space after it


class Legend(QWidget):
    def __init__(self, series: Sequence[Series] = SERIES) -> None:
        super().__init__()
        self.setAccessibleName(tr_as("of a graph", "Legend"))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.show_series(series)

    def show_series(self, series: Sequence[Series]) -> None:
        self._series = series = [each._replace(name=tr(each.name), look=tr(each.look)) for each in series]
        self.setAccessibleDescription(", ".join(f"{each.name}: {each.look}" for each in series))
        self.setToolTip(tip(self.accessibleDescription()))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(theme.font(13))
        names = sum(metrics.horizontalAdvance(each.name) for each in self._series)
        return QSize(names + len(self._series) * theme.px(_SAMPLE + _GAP + _SPACE), metrics.height())

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(13))
            x, y = 0, self.height() // 2
            for each in self._series:
                width = painter.fontMetrics().horizontalAdvance(each.name)
                if x + theme.px(_SAMPLE + _GAP) + width > self.width():
                    break
                painter.setPen(each.pen())
                painter.drawLine(x, y, x + theme.px(_SAMPLE), y)
                x += theme.px(_SAMPLE + _GAP)
                painter.drawText(self.rect().adjusted(x, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, each.name)
                x += width + theme.px(_SPACE)


class RageGraph(PlotPanel):
    """Follows a session while it is in view. With none, it shows what `show_entries` gives it."""

    entry_chosen = Signal(int)  # its index in the journal

    def __init__(self, session: Session | None = None) -> None:
        super().__init__()
        self._session = session
        self._past: tuple[Journal, int, int] | None = None
        self.plot: RagePlot | None = None
        self.setAccessibleName(tr("Rage over turns"))
        self.all_button = Button(tr_as("turns", "All"), role="flat")
        self.now_button = Button(tr("Now"), role="flat")
        for button, text in (
            (self.all_button, tr("Show every turn")),
            (self.now_button, tr("Follow the latest turns")),
        ):
            button.setAccessibleDescription(text)
            button.setToolTip(tip(text))
        self._slot = column()
        body = holding(self._slot)
        body.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        title = ShortLabel(tr("Rage over turns") if session else tr("Rage"), "heading")
        head = row(4, title, Legend(), self.all_button, self.now_button, spacing=2)
        self.setLayout(column(head, body, spacing=0, margins=(6, 2)))
        self.now_button.setHidden(session is None)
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

    def build_plot(self) -> None:
        from garou_desktop.ui.history.plot import RagePlot

        plot = self.plot = RagePlot()
        plot.entry_chosen.connect(self.entry_chosen)
        self.all_button.clicked.connect(plot.show_all)
        self.now_button.clicked.connect(plot.show_now)
        self._slot.addWidget(plot)
        self._refresh()
        self.setTabOrder(self.now_button, plot)
