"""The review of a fight that is over: its result, luck apart from skill, the graph and the choices."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.core.state import State
from garou_desktop.practice.coach.judging import Reckoning
from garou_desktop.practice.review import review
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text.review import luck_and_skill, totals
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    Panel,
    ShortLabel,
    announce,
    column,
    holding,
    is_restyle,
    row,
    set_role,
    tip,
)
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.review.choices import Choices
from garou_desktop.ui.practice.review.graph import OddsGraph
from garou_desktop.ui.practice.session import FightSession

_WIDTH_FOR_A_GRAPH = 900
_POINTS = (
    "A point is one chance in a hundred of winning. The coach plays each of your choices out many times, "
    "beside the best plan that it knows. Whatever your choices don't explain is put down to the dice."
)


class ReviewPanel(Panel):
    retry_wanted = Signal(int)  # the cursor to go back to; 0 is the start
    another_wanted = Signal()

    def __init__(self, session: FightSession, coaching: Coaching) -> None:
        super().__init__()
        self._session, self._coaching = session, coaching
        self._ending: State | None = None  # the one on show
        self._was_done = False
        self.title, self.totals = Label(role="title"), ShortLabel(role="muted")
        self.again = Button("Fight it again", partial(self.retry_wanted.emit, 0))
        self.another = Button("Another fight", self.another_wanted.emit)
        self.shares = Label(wrap=True)
        self.shares.setToolTip(tip(_POINTS))
        self.working, self.observations = Label(role="accent", wrap=True), Label(role="muted", wrap=True)
        summary = scrolling(
            holding(
                column(
                    Label("Luck and skill", "heading"),
                    self.shares,
                    self.working,
                    self.observations,
                    STRETCH,
                    margins=(0, 4),
                )
            )
        )
        self.graph, self.choices = OddsGraph(session, coaching), Choices()
        set_role(self.graph, "")
        self.graph.choice_picked.connect(self.pick)
        self.graph.choice_activated.connect(self.retry_wanted)
        self.choices.picked_changed.connect(self._mark_the_picked)
        self.choices.retry_wanted.connect(self.retry_wanted)
        body = row(spacing=10)
        for part, share in ((summary, 25), (self.graph, 35), (self.choices, 40)):
            body.addWidget(part, share)
        for part in (summary, self.graph):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(
            row(self.title, 8, self.totals, self.again, self.another), body, spacing=4, margins=(12, 6)
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName("Review")
        self.setFocusProxy(self.choices.view)
        session.state_changed.connect(self._refresh)
        coaching.changed.connect(self._refresh)
        coaching.failed.connect(self.working.setText)

    def pick(self, cursor: int) -> None:
        """Selects the choice that was open at a cursor."""
        self.choices.pick(cursor)

    def _mark_the_picked(self) -> None:
        self.graph.mark(self.choices.picked)

    def _refresh(self) -> None:
        session = self._session
        if not self.isVisible() or not session.fight.result:
            return
        if session.state is not self._ending:
            self._ending, self._was_done = session.state, False
            self._show_the_ending()
        self._show_reckoning(self._coaching.reckoning())

    def _show_the_ending(self) -> None:
        past = review(self._session.journal)
        self.title.setText(words(past.title))
        self.totals.setText(totals(past, red_dice=has(self._session.actor, Feature.RED_DIE)))
        self.observations.setText("\n".join(map(words, past.observations)))
        self.choices.forget()

    def _show_reckoning(self, reckoning: Reckoning) -> None:
        self.choices.show_reckoning(reckoning)
        self.shares.setText("\n".join(each.text for each in luck_and_skill(reckoning)))
        self.shares.setVisible(bool(self.shares.text()))
        weighed = sum(each.chance is not None for each in reckoning.choices)
        still = sentence("still_weighing", weighed=weighed, count=len(reckoning.choices))
        self.working.setText("" if reckoning.done else still)
        self.working.setVisible(not reckoning.done)
        labels = (self.title, self.shares, self.working, self.totals, self.observations)
        self.setAccessibleDescription("\n".join(label.text() for label in labels if label.text()))
        if reckoning.done and not self._was_done:
            announce(self, self.accessibleDescription())
        self._was_done = reckoning.done

    def _make_room(self) -> None:
        self.graph.setVisible(self.width() >= theme.px(_WIDTH_FOR_A_GRAPH))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if is_restyle(event) and self.layout():
            self._make_room()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(970), theme.px(230))
