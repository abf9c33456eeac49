"""The board's part of the page's header: the turn and its phase, the coach, the pace, Rewind, the reins."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.events import Chose
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr
from garou_desktop.practice import fight
from garou_desktop.rules.play.questions import Answer
from garou_desktop.text.advice import plan_name
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, row, set_role, tip
from garou_desktop.ui.practice.choice.decision import CoachMode, Decision
from garou_desktop.ui.practice.pace import PACES, Pace
from garou_desktop.ui.practice.reins.button import ReinsButton
from garou_desktop.ui.practice.ticks import add_tick
from garou_desktop.ui.practice.turn_line import TurnLine

_COACH = {
    CoachMode.ON: marked("Coach: on"),
    CoachMode.AFTER: marked("Coach: after I commit"),
    CoachMode.OFF: marked("Coach: off"),
}


def _choices_by_turn(journal: Journal) -> dict[int, list[tuple[int, str]]]:
    """The cursor at which each choice was open, undone ones included, and what was chosen there."""
    turns = defaultdict(list)
    for cursor, entry in enumerate(journal.entries):
        state = journal.states[cursor]
        question = state.table.question
        if chose := next(iter(entry.all_of(Chose)), None):
            number = question.number if question else 0
            made = fight.Choose(chose.move, chose.first) if chose.move else Answer(number, chose.answer)
            name = plan_name(state, made)
            if chose.who != state.player:
                name = sentence("deed", who=short_names(state)[chose.who], what=name)
            turns[state.table.turn].append((cursor, name))
        elif not fight.is_a_ruling(entry) and fight.to_decide(state) is not None:  # in an older file
            turns[state.table.turn].append((cursor, sentence("your_choice")))
    return turns


class Controls(QWidget):
    another_wanted = Signal()
    rewind_wanted = Signal(int)  # to this cursor

    def __init__(self, decision: Decision, pace: Pace, preferences: Preferences) -> None:
        super().__init__()
        self._decision, self._pace = decision, pace
        self.turn = TurnLine(decision.session)
        self.coach, self.pace = Button("", self._offer_modes), Button("", self._offer_paces)
        self.rewind = Button(tr("Rewind…"), self._offer_choices)
        self.reins = ReinsButton(decision, pace, preferences)
        self.coach.setToolTip(
            tip(tr("Whether the coach speaks before you choose, afterwards, or not at all (C)"))
        )
        self.pace.setToolTip(tip(tr("How the Storyteller's steps go by")))
        self.rewind.setToolTip(tip(tr("Go back to any choice, and try something else (R)")))
        another = Button(tr("New fight"), self.another_wanted.emit)
        self.setLayout(row(self.turn, 10, self.coach, self.pace, self.rewind, self.reins, another))
        decision.opened.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.coach.set_text(tr(_COACH[self._decision.mode]))
        set_role(self.coach, "" if self._decision.mode is CoachMode.OFF else "next")
        self.pace.set_text(tr(PACES[self._pace.chosen][0]))
        self.reins.refresh()

    def _open(self, menu: QMenu, button: Button) -> None:
        self._pace.wait_for(menu)
        open_under(menu, button)

    def _offer_modes(self) -> None:
        menu = fresh_menu(self)
        for mode, caption in _COACH.items():
            add_tick(
                menu, tr(caption), partial(self._decision.set_mode, mode), ticked=mode is self._decision.mode
            )
        self._open(menu, self.coach)

    def _offer_paces(self) -> None:
        menu = fresh_menu(self)
        for id, (caption, _) in PACES.items():
            add_tick(menu, tr(caption), partial(self._set_pace, id), ticked=id == self._pace.chosen)
        menu.addSeparator()
        asks = self._decision.asks_at_rage_actions
        add_tick(menu, tr("Ask me at every Rage action"), self._decision.toggle_asking, ticked=asks)
        self._open(menu, self.pace)

    def _set_pace(self, id: str) -> None:
        self._pace.choose(id)
        self._refresh()

    def _offer_choices(self) -> None:
        """A turn with several choices has a menu of its own."""
        menu = fresh_menu(self)
        menu.addAction(tr("The very start"), partial(self.rewind_wanted.emit, 0))
        for turn, choices in _choices_by_turn(self._decision.session.journal).items():
            title = literal(sentence("turn_and_choice", turn=turn, plan=choices[0][1]))
            if len(choices) == 1:
                menu.addAction(title, partial(self.rewind_wanted.emit, choices[0][0]))
                continue
            submenu = menu.addMenu(title)
            for cursor, name in choices:
                submenu.addAction(literal(name), partial(self.rewind_wanted.emit, cursor))
        self._open(menu, self.rewind)
