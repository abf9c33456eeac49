"""The board's part of the page's header: the turn and its phase, the coach, the pace, and Rewind."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.events import Chose
from garou_desktop.core.fight import Fight, Phase
from garou_desktop.core.journal import Journal
from garou_desktop.practice import fight
from garou_desktop.rules.play.questions import Answer
from garou_desktop.text.advice import plan_name
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, row, set_role, tip
from garou_desktop.ui.practice.choice.decision import CoachMode, Decision
from garou_desktop.ui.practice.pace import PACES, Pace
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import write

# The parts of a turn, each by the phase that stands for it, with its name.
_PARTS = {
    Phase.INITIATIVE: "Initiative",
    Phase.INTENT: "Intent",
    Phase.ACTION: "Actions",
    Phase.RAGE_ACTION: "Rage actions",
    Phase.REGENERATION: "Regeneration",
}
_PART_OF = {
    Phase.OPEN_TURN: Phase.INITIATIVE,
    Phase.TEST: Phase.INITIATIVE,
    Phase.HELD_ACTION: Phase.ACTION,
    Phase.RAGE_ROUND: Phase.RAGE_ACTION,
}
_COACH = {CoachMode.ON: "Coach: on", CoachMode.AFTER: "Coach: after I commit", CoachMode.OFF: "Coach: off"}
_TURN, _PADDING = 96, 7


def _part(now: Fight) -> Phase | None:
    """The part of the turn that the next steps belong to."""
    coming = (_PART_OF.get(step.phase, step.phase) for step in reversed(now.agenda))
    return next((phase for phase in coming if phase in _PARTS), None)


def _width_of(phase: Phase) -> int:
    return QFontMetrics(theme.font()).horizontalAdvance(_PARTS[phase]) + 2 * theme.px(_PADDING)


class TurnLine(QWidget):
    """Where there is no room for every phase, it shows only the present one."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session, self._roomy = session, True
        self.setAccessibleName("Turn and phase")
        session.watch(self._refresh)

    def set_roomy(self, roomy: bool) -> None:
        self._roomy = roomy
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        if not self._roomy:
            return self.minimumSizeHint()
        return QSize(theme.px(_TURN) + sum(map(_width_of, _PARTS)), theme.px(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_TURN) + max(map(_width_of, _PARTS)), theme.px(30))

    def _refresh(self) -> None:
        self._now, self._turn = (
            _part(self._session.fight),
            sentence("turn", turn=self._session.state.table.turn),
        )
        self.setAccessibleDescription(f"{self._turn} {_PARTS[self._now] if self._now else ''}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        roomy, left = self._roomy and self.width() >= self.sizeHint().width(), theme.px(_TURN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, QRectF(0, 0, left, self.height()), self._turn, "text", theme.heading(22))
            for phase, name in _PARTS.items():
                pill = QRectF(left, self.height() // 2 - theme.px(12), _width_of(phase), theme.px(24))
                if phase is self._now:
                    painter.setPen(theme.colour("gold"))
                    painter.setBrush(theme.colour("chosen"))
                    painter.drawRoundedRect(pill.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                if roomy or phase is self._now:
                    ink = "gold" if phase is self._now else "muted"
                    write(painter, pill, name, ink, theme.font(), Qt.AlignmentFlag.AlignCenter)
                    left += _width_of(phase)


def _choices_by_turn(journal: Journal) -> dict[int, list[tuple[int, str]]]:
    """The cursor at which each choice was open, undone ones included, and what was chosen there."""
    turns = defaultdict(list)
    for cursor, entry in enumerate(journal.entries):
        state = journal.states[cursor]
        question = state.table.question
        if chose := next(iter(entry.all_of(Chose)), None):
            number = question.number if question else 0
            made = fight.Choose(chose.move, chose.first) if chose.move else Answer(number, chose.answer)
            turns[state.table.turn].append((cursor, plan_name(state, made)))
        elif question or fight.prompt(state):  # older files don't record what it was
            turns[state.table.turn].append((cursor, sentence("your_choice")))
    return turns


class Controls(QWidget):
    another_wanted = Signal()
    rewind_wanted = Signal(int)  # to this cursor

    def __init__(self, decision: Decision, pace: Pace) -> None:
        super().__init__()
        self._decision, self._pace = decision, pace
        self.turn = TurnLine(decision.session)
        self.coach, self.pace = Button("", self._offer_modes), Button("", self._offer_paces)
        self.rewind = Button("Rewind…", self._offer_choices)
        self.coach.setToolTip(
            tip("Whether the coach speaks before you choose, afterwards, or not at all (C)")
        )
        self.pace.setToolTip(tip("How the Storyteller's steps go by"))
        self.rewind.setToolTip(tip("Go back to any choice, and try something else (R)"))
        another = Button("New fight", self.another_wanted.emit)
        self.setLayout(row(self.turn, 10, self.coach, self.pace, self.rewind, another))
        decision.opened.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.coach.set_text(_COACH[self._decision.mode])
        set_role(self.coach, "" if self._decision.mode is CoachMode.OFF else "next")
        self.pace.set_text(PACES[self._pace.chosen][0])

    def _open(self, menu: QMenu, button: Button) -> None:
        self._pace.wait_for(menu)
        open_under(menu, button)

    def _offer_modes(self) -> None:
        menu = fresh_menu(self)
        for mode, caption in _COACH.items():
            item = menu.addAction(caption, partial(self._decision.set_mode, mode))
            item.setCheckable(True)
            item.setChecked(mode is self._decision.mode)
        self._open(menu, self.coach)

    def _offer_paces(self) -> None:
        menu = fresh_menu(self)
        for id, (caption, _) in PACES.items():
            item = menu.addAction(caption, partial(self._set_pace, id))
            item.setCheckable(True)
            item.setChecked(id == self._pace.chosen)
        menu.addSeparator()
        item = menu.addAction("Ask me at every Rage action", self._decision.toggle_asking)
        item.setCheckable(True)
        item.setChecked(self._decision.asks_at_rage_actions)
        self._open(menu, self.pace)

    def _set_pace(self, id: str) -> None:
        self._pace.choose(id)
        self._refresh()

    def _offer_choices(self) -> None:
        """A turn with several choices has a menu of its own."""
        menu = fresh_menu(self)
        menu.addAction("The very start", partial(self.rewind_wanted.emit, 0))
        for turn, choices in _choices_by_turn(self._decision.session.journal).items():
            title = literal(sentence("turn_and_choice", turn=turn, plan=choices[0][1]))
            if len(choices) == 1:
                menu.addAction(title, partial(self.rewind_wanted.emit, choices[0][0]))
                continue
            submenu = menu.addMenu(title)
            for cursor, name in choices:
                submenu.addAction(literal(name), partial(self.rewind_wanted.emit, cursor))
        self._open(menu, self.rewind)
