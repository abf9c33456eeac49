"""The review of a fight that is over: its result, luck apart from skill, the graph and the choices."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.state import State
from garou_desktop.practice import hard_night
from garou_desktop.practice.coach.judging import Reckoning
from garou_desktop.practice.review import review
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text.encounters import night_so_far
from garou_desktop.text.review import luck_and_skill, progress, totals
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    Panel,
    ShortLabel,
    announce,
    column,
    row,
    set_role,
    tip,
)
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.review.choices import Choices
from garou_desktop.ui.practice.review.graph import OddsGraph
from garou_desktop.ui.practice.session import FightSession


class ReviewPanel(Panel):
    retry_wanted = Signal(int)  # the cursor to go back to; 0 is the start
    another_wanted = Signal()
    next_wanted = Signal()  # of a hard night

    def __init__(self, session: FightSession, coaching: Coaching) -> None:
        super().__init__()
        self._session, self._coaching = session, coaching
        self._ending: State | None = None  # the one on show
        self._was_done = False
        self.title, self.totals = Label(role="title"), ShortLabel(role="muted")
        self.again = Button(tr("Fight it again"), partial(self.retry_wanted.emit, 0))
        self.another = Button(tr("Another fight"), self.another_wanted.emit)
        self.next = Button(tr("Next fight"), self.next_wanted.emit, "next")
        self.upshot = Label(role="accent", wrap=True)
        self.upshot.setContentsMargins(9, 0, 9, 0)
        self.graph = OddsGraph(session, coaching)
        self.shares, self.observations = Label(wrap=True), Label(role="muted", wrap=True)
        self.shares.setToolTip(
            tip(
                tr(
                    "A point is one chance in a hundred of winning. The coach plays each of your choices out "
                    "many times, beside the best plan that it knows. Whatever your choices don't explain is "
                    "put down to the dice."
                )
            )
        )
        self.working, self.choices = ShortLabel(role="accent"), Choices()
        self._lay_out()
        self.graph.choice_picked.connect(self.choices.pick)
        self.graph.choice_activated.connect(self.retry_wanted)
        self.choices.picked_changed.connect(self._mark_the_picked)
        self.choices.retry_wanted.connect(self.retry_wanted)
        self.setAccessibleName(tr_as("of a fight", "Review"))
        session.state_changed.connect(self._refresh)
        coaching.changed.connect(self._refresh)
        coaching.failed.connect(self.working.setText)

    def _lay_out(self) -> None:
        set_role(self.graph, "")
        words_below = row(spacing=12, margins=(9, 0))
        for heading, text in ((tr("Luck and skill"), self.shares), (tr("What stood out"), self.observations)):
            words_below.addLayout(column(Label(heading, "heading"), text, STRETCH, spacing=0), 1)
        left = column(self.graph, words_below, spacing=0)
        left.setStretch(0, 1)
        body = row(left, self.choices, 9, spacing=8)
        body.setStretch(0, 11)
        body.setStretch(1, 9)
        head = row(self.title, 8, self.totals, self.again, self.another, self.next, margins=(9, 0))
        layout = column(head, self.upshot, body, spacing=4, margins=(3, 6))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.graph.add_to_legend(self.working)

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
        past, state = review(self._session.journal), self._session.state
        verdict = [words(past.verdict)] if past.verdict else []
        self.upshot.setText(" ".join([*verdict, *night_so_far(state)]))
        self.upshot.setVisible(bool(self.upshot.text()))
        self.next.setVisible(hard_night.coming(state) is not None)
        self.title.setText(words(past.title))
        self.totals.setText(totals(past, red_dice=has(self._session.actor, Feature.RED_DIE)))
        self.observations.setText("\n".join(map(words, past.observations)))
        self.choices.forget()

    def _show_reckoning(self, reckoning: Reckoning) -> None:
        self.choices.show_reckoning(reckoning)
        self.shares.setText("\n".join(luck_and_skill(reckoning)))
        self.working.setText(progress(reckoning))
        labels = (self.title, self.upshot, self.shares, self.working, self.totals, self.observations)
        self.setAccessibleDescription("\n".join(label.text() for label in labels if label.text()))
        if reckoning.done and not self._was_done:
            announce(self, self.accessibleDescription())
        self._was_done = reckoning.done

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hasHeightForWidth(self) -> bool:
        """A board in a scrolling area would give it all the height that it likes, not the least."""
        return False

    def _keep_room_for_the_words(self) -> None:
        if layout := self.layout():
            self.setMinimumHeight(
                layout.minimumHeightForWidth(self.contentsRect().width()) + 2 * self.frameWidth()
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_room_for_the_words()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a text, or its size, has changed
            self._keep_room_for_the_words()
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(970), theme.px(230))
