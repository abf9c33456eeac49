"""What the lab found, as charts and as a table of the same numbers."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from garou_desktop.core.language import formatted, marked, tr
from garou_desktop.core.terms import Moon
from garou_desktop.practice.tally import BAND, Tally
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, holding, is_restyle, row
from garou_desktop.ui.practice.lab_plots import BandChart, RateChart

_RATES = {
    "win": (marked("Wins"), "gnosis"),
    "death": (marked("Dies"), "gold"),
    "frenzy": (marked("Frenzies"), "rage"),
}


def _columns() -> list[str]:
    rates = (tr("{rate} (95% interval)", rate=tr(title)) for title, _ in _RATES.values())
    return ["", tr("Fights"), *rates, tr("Mean turns")]


def _cells(name: str, tally: Tally) -> list[str]:
    if not tally.fights:
        return [name, *["–"] * (len(_columns()) - 1)]
    rates = (
        tr("{rate:.1%}  ({low:.1%} to {high:.1%})", rate=rate.value, low=rate.low, high=rate.high)
        for rate in tally.rates().values()
    )
    return [name, formatted(tally.fights, ","), *rates, formatted(tally.mean_turns, ".1f")]


class _Figures(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.rows = QStandardItemModel(self)
        self.rows.setHorizontalHeaderLabels(_columns())
        self.setModel(self.rows)
        self.setAccessibleName(tr("Results"))
        self.setProperty("role", "ledger")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for short in (0, 1, self.rows.columnCount() - 1):
            header.setSectionResizeMode(short, QHeaderView.ResizeMode.ResizeToContents)
        header.setMinimumSectionSize(theme.px(84))

    def draw(self, tallies: Mapping[str, Tally]) -> None:
        self.rows.setRowCount(len(tallies))
        for line, (name, tally) in enumerate(tallies.items()):
            for place, text in enumerate(_cells(name, tally)):
                self.rows.setItem(line, place, QStandardItem(text))
        self.verticalHeader().setDefaultSectionSize(theme.px(22))
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + theme.px(22) * len(tallies) + 4)


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tallies: Mapping[str, Tally] = {}
        self.rates = {key: RateChart(tr(title), ink) for key, (title, ink) in _RATES.items()}
        self.bands = [(Label(role="strong"), BandChart(tr("Rage by turn"))) for _ in Moon]
        self._frames = [holding(column(*band, spacing=0)) for band in self.bands]
        self.table = _Figures()
        bars = row(
            *(column(Label(tr(_RATES[key][0]), "group"), chart) for key, chart in self.rates.items()),
            spacing=14,
        )
        key = tr(
            "The line is the mean. The band is the middle {share:.0%} of the fights still going.",
            share=BAND[1] - BAND[0],
        )
        heading = row(Label(tr("Rage by turn"), "heading"), 8, Label(key, "muted"), STRETCH)
        bands = row(*self._frames, spacing=14)
        layout = column(bars, heading, bands, self.table, spacing=6)
        for part in (bars, bands):
            layout.setStretchFactor(part, 1)
            for place in range(part.count()):
                part.setStretch(place, 1)
        self.setLayout(layout)

    def draw(self, tallies: Mapping[str, Tally]) -> None:
        """By the name to show."""
        self._tallies = tallies
        for key, chart in self.rates.items():
            chart.draw({name: each.rates()[key] if each.fights else None for name, each in tallies.items()})
        series = {name: tally.rage_by_turn() for name, tally in tallies.items()}
        last_turn = max((rows[-1].turn for rows in series.values() if rows), default=5)
        for number, frame in enumerate(self._frames):
            frame.setVisible(number < len(series))
        for (label, band), (name, rows) in zip(self.bands, series.items(), strict=False):
            label.setText(name)
            band.setAccessibleName(tr("Rage by turn: {name}", name=name))
            band.draw(rows, last_turn)
        self.table.draw(tallies)

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self._tallies:
            self.draw(self._tallies)
