"""The panel of the graph of Rage and the chance to win."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.core.language import tr
from garou_desktop.text import review
from garou_desktop.text.wording import sentence
from garou_desktop.ui.history.graph import Legend
from garou_desktop.ui.history.plot_panel import PlotPanel
from garou_desktop.ui.history.series import CHANCE, THIN_RAGE
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import ShortLabel, column, holding, row
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.review.course import Course
from garou_desktop.ui.practice.review.overlay import LEAST_TURNS, Picture
from garou_desktop.ui.practice.session import FightSession

if TYPE_CHECKING:
    from garou_desktop.ui.practice.review.plot import OddsPlot


class OddsGraph(PlotPanel):
    """Its signals name a choice by the cursor at which it was open."""

    choice_picked = Signal(int)  # by a click or an arrow key
    choice_activated = Signal(int)  # by a double click or Enter

    def __init__(self, session: FightSession, coaching: Coaching) -> None:
        super().__init__()
        self._session, self._coaching = session, coaching
        self._course, self._odds_shown = Course(), True
        self._marked: int | None = None
        self.plot: OddsPlot | None = None
        self.title, self.legend = ShortLabel(role="heading"), Legend()
        self._key, self._slot = row(4, self.legend, spacing=0), column()
        self._key.addStretch()
        body = holding(self._slot)
        body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(row(4, self.title, spacing=0), self._key, body, spacing=0, margins=(5, 4))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.set_odds_shown(True)
        session.state_changed.connect(self._refresh)
        coaching.changed.connect(self._refresh)

    def set_odds_shown(self, shown: bool) -> None:
        """Without them it is a graph of Rage alone, which gives away nothing of what the coach thinks."""
        self._odds_shown = shown
        self.title.setText(tr("Rage and the odds") if shown else tr("Rage"))
        self.setAccessibleName(self.title.text())
        self.legend.show_series((THIN_RAGE, CHANCE) if shown else (THIN_RAGE,))
        self._refresh()

    def add_to_legend(self, label: ShortLabel) -> None:
        """It takes the rest of the legend's line."""
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._key.addWidget(label, 1)

    def mark(self, cursor: int | None) -> None:
        """Rings the point of a choice."""
        self._marked = cursor
        if self.plot:
            self.plot.mark(cursor)

    def _refresh(self) -> None:
        if not self.isVisible() or self._session.in_flight:
            return
        course = self._course
        course.follow(self._session.journal, self._session.shown)
        turns = course.turns[-1] if course.result else max(LEAST_TURNS, course.turns[-1] + 1)
        picture = Picture(turns, course.rage_line(), course.frenzies())
        told = [sentence("rage_so_far", first=course.rage[0], last=course.rage[-1], turn=course.turns[-1])]
        if self._odds_shown:
            reckoning = self._coaching.reckoning()
            spots = course.spots(reckoning)
            mistakes = [
                spot for each in reckoning.costliest for spot in spots if spot.judged.cursor == each.cursor
            ]
            line = course.chance_line(spots)
            picture = picture._replace(has_odds=True, chance=line, spots=spots, mistakes=mistakes)
            if line:
                told.append(
                    sentence("odds_so_far", first=review.odds(line[0][1]), last=review.odds(line[-1][1]))
                )
            told += [review.choice_in_full(spot.judged) for spot in mistakes]
        self.setAccessibleDescription(" ".join(told))
        if self.plot:
            keys = [tr("Left and Right go through your choices.")] if picture.spots else []
            self.plot.setAccessibleDescription(" ".join(told + keys))
            self.plot.show_picture(picture)

    def build_plot(self) -> None:
        from garou_desktop.ui.practice.review.plot import OddsPlot

        plot = self.plot = OddsPlot()
        plot.choice_picked.connect(self.choice_picked)
        plot.choice_activated.connect(self.choice_activated)
        plot.mark(self._marked)
        self._slot.addWidget(plot)
        self.setTabOrder(self.legend, plot)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(96))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(290), theme.px(210))
