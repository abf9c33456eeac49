"""The parts of the board that only show: the phase, the player's tracks and the review."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.core.fight import Fight, Phase
from garou_desktop.core.terms import Track
from garou_desktop.drawing.marks import draw_box, square
from garou_desktop.practice.review import review
from garou_desktop.rules.character import tracks
from garou_desktop.rules.rage import Feature, has
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, Panel, column, row
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, write

_STAGES = {
    "Initiative": (Phase.TEST, Phase.INITIATIVE),
    "Intent": (Phase.INTENT,),
    "Actions": (Phase.ACTION, Phase.HELD_ACTION),
    "Rage actions": (Phase.RAGE_ROUND, Phase.RAGE_ACTION),
    "Regeneration": (Phase.REGENERATION,),
}


def stage(fight: Fight) -> str:
    """The part of the turn that the next steps belong to."""
    for step in reversed(fight.agenda):
        if step.phase is Phase.OPEN_TURN:
            return "Initiative"
        for name, phases in _STAGES.items():
            if step.phase in phases:
                return name
    return ""


class Stages(QWidget):
    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.turn = Label(role="title")
        self.names = {name: Label(name, "muted") for name in _STAGES}
        self.setLayout(row(self.turn, 4, *self.names.values(), spacing=10, margins=(5, 0)))
        self.setAccessibleName("Turn and phase")
        session.watch(self.refresh)

    def refresh(self) -> None:
        self._now = stage(self._session.fight)
        self.turn.setText(f"Turn {self._session.state.table.turn}")
        self.setAccessibleDescription(f"{self.turn.text()} {self._now}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if label := self.names.get(self._now):
            pill = QRectF(label.geometry().adjusted(-5, 0, 4, 0))
            pill.setHeight(theme.px(24))
            pill.moveCenter(QPointF(pill.center().x(), self.height() / 2))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(theme.colour("gold"))
                painter.setBrush(theme.colour("chosen"))
                painter.drawRoundedRect(pill.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


class Tracks(Panel):
    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName("Your Rage, Willpower and Gnosis")
        session.watch(self.refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(22) * len(Track) + 10)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def refresh(self) -> None:
        actor = self._session.actor
        self.setAccessibleDescription(
            ", ".join(f"{each.label} {tracks.current(actor, each)}" for each in Track)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        actor, left = self._session.actor, theme.px(112)
        pitch = (self.width() - left - 8) / tracks.MAX_PERMANENT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, track in enumerate(Track):
                line, held = (
                    QRectF(10, 5 + theme.px(22) * number, left - 18, theme.px(22)),
                    tracks.current(actor, track),
                )
                write(painter, line, track.label, track.value, theme.font(bold=True))
                write(painter, line, str(held), "text", theme.font(bold=True), RIGHT)
                for n in range(tracks.highest(actor, track)):
                    box = square(QPointF(left + pitch * (n + 0.5), line.center().y()), pitch * 0.76)
                    draw_box(
                        painter, box, theme.colour(track.value if n < held else "outline"), filled=n < held
                    )


class ReviewPanel(Panel):
    def __init__(self, session: FightSession, *buttons: Button) -> None:
        super().__init__()
        self._session = session
        self.title, self.observations = Label(role="title"), Label(wrap=True)
        names = ("Turns", "Dealt", "Taken", "Rage spent", "Rage kept", "Rage gained", "Frenzies")
        self.figures = {name: Label(role="title") for name in names}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for number, (name, figure) in enumerate(self.figures.items()):
            figure.setAccessibleName(name)
            grid.addWidget(figure, 0, number, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(Label(name, "muted"), 1, number, Qt.AlignmentFlag.AlignHCenter)
        parts = (self.title, grid, self.observations, STRETCH, row(*buttons, STRETCH))
        self.setLayout(column(*parts, spacing=10, margins=(14, 10)))
        self.setAccessibleName("Review")
        session.watch(self.refresh)

    def refresh(self) -> None:
        if self._session.fight.result:
            past = review(self._session.journal)
            kept = past.kept if has(self._session.actor, Feature.RED_DIE) else "–"
            values = (past.turns, past.dealt, past.taken, past.spent, kept, past.gained, past.frenzies)
            for figure, value in zip(self.figures.values(), values, strict=True):
                figure.setText(str(value))
                figure.setAccessibleDescription(str(value))
            self.title.setText(past.title)
            self.observations.setText("\n".join(past.observations))
