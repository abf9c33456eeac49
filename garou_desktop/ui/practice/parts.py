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
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, Panel, column, row
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, write

# The parts of a turn, each by the phase that stands for it, with its name.
_STAGES = {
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


def stage(fight: Fight) -> Phase | None:
    """The part of the turn that the next steps belong to."""
    coming = (_PART_OF.get(step.phase, step.phase) for step in reversed(fight.agenda))
    return next((phase for phase in coming if phase in _STAGES), None)


class Stages(QWidget):
    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.turn = Label(role="title")
        self.names = {phase: Label(name, "muted") for phase, name in _STAGES.items()}
        self.setLayout(row(self.turn, 4, *self.names.values(), spacing=10, margins=(5, 0)))
        self.setAccessibleName("Turn and phase")
        session.watch(self.refresh)

    def refresh(self) -> None:
        self._now = stage(self._session.fight)
        self.turn.setText(f"Turn {self._session.state.table.turn}")
        self.setAccessibleDescription(f"{self.turn.text()} {_STAGES[self._now] if self._now else ''}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._now:
            label = self.names[self._now]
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
            ", ".join(f"{words(each)} {tracks.current(actor, each)}" for each in Track)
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
                write(painter, line, words(track), track.value, theme.font(bold=True))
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
            self.title.setText(words(past.title))
            self.observations.setText("\n".join(map(words, past.observations)))
