"""The turn and its phase, in the header, over the fight's goal if it has one."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.fight import Fight, Phase
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.combat import goals
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import write

_PART_OF = {
    Phase.OPEN_TURN: Phase.INITIATIVE,
    Phase.TEST: Phase.INITIATIVE,
    Phase.HELD_ACTION: Phase.ACTION,
    Phase.RAGE_ROUND: Phase.RAGE_ACTION,
}
_TURN, _PADDING, _HEIGHT, _PILL, _GOAL = 96, 7, 36, 24, 16


def _of_a_turn() -> dict[Phase, str]:
    """Its parts, each by the phase that stands for it."""
    return {
        Phase.INITIATIVE: tr("Initiative"),
        Phase.INTENT: tr("Intent"),
        Phase.ACTION: tr("Actions"),
        Phase.RAGE_ACTION: tr_as("a phase of the turn", "Rage actions"),
        Phase.REGENERATION: tr("Regeneration"),
    }


def _parts(now: Fight) -> dict[Phase, str]:
    if now.ground.ambush and any(step.phase in (Phase.AMBUSH, Phase.SURPRISE) for step in now.agenda):
        return {
            Phase.AMBUSH: tr("Ambush"),
            Phase.SURPRISE: tr("Surprise"),
            Phase.INITIATIVE: tr("Initiative"),
        }
    return _of_a_turn()


def _part(now: Fight) -> Phase | None:
    """The part that the next steps belong to."""
    parts, coming = _parts(now), (_PART_OF.get(step.phase, step.phase) for step in reversed(now.agenda))
    return next((phase for phase in coming if phase in parts), None)


def _width_of(name: str) -> int:
    return QFontMetrics(theme.font()).horizontalAdvance(name) + 2 * theme.px(_PADDING)


def _turn_width() -> int:
    """It holds two digits, so that the phases don't move as the turns go by."""
    widest = QFontMetrics(theme.heading(22)).horizontalAdvance(sentence("turn", turn=20))
    return max(theme.px(_TURN), widest + theme.px(2))


def _widths() -> list[int]:
    return [_width_of(name) for name in _of_a_turn().values()]


class TurnLine(QWidget):
    """Where there is no room for every phase, it shows only the present one."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session, self._roomy = session, True
        self.goal = ""
        self.setAccessibleName(tr("Turn and phase"))
        session.watch(self._refresh)

    def set_roomy(self, roomy: bool) -> None:
        self._roomy = roomy
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        phases = sum(_widths())
        goal = QFontMetrics(theme.font(14, bold=True)).horizontalAdvance(self.goal) + theme.px(_PADDING)
        wanted = QSize(_turn_width() + (phases if self._roomy else min(goal, phases * 2 // 3)), 0)
        return wanted.expandedTo(self.minimumSizeHint())

    def minimumSizeHint(self) -> QSize:
        return QSize(_turn_width() + max(_widths()), theme.px(_HEIGHT))

    def _refresh(self) -> None:
        state, fight = self._session.state, self._session.fight
        self._parts, self.now = _parts(fight), _part(fight)
        self._turn = sentence("turn", turn=state.table.turn)
        goal = words((goals.verdict(state) if fight.result else goals.describe(state)) or "")
        if goal != self.goal:
            self.goal = goal
            self.setToolTip(tip(goal))
            self.updateGeometry()
        told = (self._turn, self._parts[self.now] if self.now else "", goal)
        self.setAccessibleDescription(" ".join(filter(None, told)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, below = _turn_width(), theme.px(_GOAL) if self.goal else 0
        roomy = self._roomy and self.width() >= self.sizeHint().width()
        height = min(theme.px(_PILL), self.height() - below)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, QRectF(0, 0, left, self.height()), self._turn, "text", theme.heading(22))
            line = QRectF(left, self.height() - below, self.width() - left, below)
            write(
                painter,
                line.adjusted(theme.px(_PADDING), 0, 0, 0),
                self.goal,
                "gold",
                theme.font(14, bold=True),
            )
            for phase, name in self._parts.items():
                pill = QRectF(left, (self.height() - below - height) // 2, _width_of(name), height)
                if phase is self.now:
                    painter.setPen(theme.colour("gold"))
                    painter.setBrush(theme.colour("chosen"))
                    painter.drawRoundedRect(pill.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                if roomy or phase is self.now:
                    ink = "gold" if phase is self.now else "muted"
                    write(painter, pill, name, ink, theme.font(), Qt.AlignmentFlag.AlignCenter)
                    left += _width_of(name)
