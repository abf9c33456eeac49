"""The player's own corner of the board: their tracks, the threat to them, and their form."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.terms import Track
from garou_desktop.drawing.marks import draw_box, square
from garou_desktop.practice.coach.threat import Threat, threat
from garou_desktop.rules.character import tracks
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs, height_of
from garou_desktop.ui.kit.widgets import Panel, announce, column, tip
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.form_picker import FormPicker
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, write

_ONE_LINE, _TWO_LINES, _ROOMY = 19, 33, 46  # heights of a track
_DANGERS = {"to fall": 0.25, "to frenzy": 0.32, "Rage to spend": 0.43}  # each with its share of the width
_GRAVE = 0.25  # a chance from which a danger is shown in red


class Tracks(QWidget):
    """Each has its boxes under its name, or beside it where warnings need the room."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName("Your Rage, Willpower and Gnosis")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        session.watch(self._refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(_ONE_LINE) * len(Track))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_TWO_LINES + 8) * len(Track))

    def _refresh(self) -> None:
        actor = self._session.actor
        self.setAccessibleDescription(
            ", ".join(f"{words(each)} {tracks.current(actor, each)}" for each in Track)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        actor, height = self._session.actor, min(self.height() / len(Track), theme.px(_ROOMY))
        stacked = height >= theme.px(_TWO_LINES)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, track in enumerate(Track):
                line = QRectF(0, height * number, self.width(), height)
                name = QRectF(0, line.top(), line.width() if stacked else theme.px(102), theme.px(17))
                if not stacked:
                    name.moveCenter(QPointF(name.center().x(), line.center().y()))
                boxes = (
                    line.adjusted(0, name.height(), 0, -height / 8)
                    if stacked
                    else line.adjusted(name.width() + 4, 0, 0, 0)
                )
                held = tracks.current(actor, track)
                write(painter, name, words(track), track.value, theme.heading(14 if stacked else 12))
                write(painter, name, str(held), track.value, theme.font(15, bold=True), RIGHT)
                pitch = boxes.width() / tracks.MAX_PERMANENT
                side = min(pitch * 0.84, boxes.height())
                for n in range(tracks.highest(actor, track)):
                    box = square(QPointF(boxes.left() + pitch * n + side / 2 + 1, boxes.center().y()), side)
                    draw_box(
                        painter, box, theme.colour(track.value if n < held else "outline"), filled=n < held
                    )


class Dangers(QWidget):
    """Three figures for the selected plan. They are dashes while there is no plan to judge."""

    def __init__(self) -> None:
        super().__init__()
        self.threat: Threat | None = None
        self.setAccessibleName("The threat")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(38))

    def show_threat(self, now: Threat | None) -> None:
        self.threat = now
        told = (
            sentence("the_threat", falls=now.falls, frenzy=now.frenzy, rage=now.rage_to_spend) if now else ""
        )
        self.setAccessibleDescription(told)
        self.setToolTip(tip(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, left = self.threat, 0.0
        figures = [("–", "muted")] * 3
        if now:
            figures = [
                (_rounded(each), "rage" if each >= _GRAVE else "text") for each in (now.falls, now.frenzy)
            ]
            figures.append((str(now.rage_to_spend), "text" if now.rage_to_spend else "rage"))
        centred = Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, theme.colour("line"))
            for (figure, ink), (caption, share) in zip(figures, _DANGERS.items(), strict=True):
                cell = QRectF(left, theme.px(3), self.width() * share, theme.px(20))
                write(painter, cell, figure, ink, theme.font(18, bold=True), centred)
                cell.adjust(0, theme.px(18), 0, theme.px(14))
                write(painter, cell, caption, "muted", theme.font(13), centred)
                left = cell.right()


def _rounded(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


class Warnings(Paragraphs):
    """They take what they need from the tracks and the forms before their type shrinks."""

    def __init__(self) -> None:
        super().__init__("Warnings")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, max(theme.px(32), height_of(self.paragraphs, self.width())))


class Vitals(Panel):
    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.tracks, self.dangers = Tracks(decision.session), Dangers()
        self.warnings, self.forms = Warnings(), FormPicker(decision)
        layout = column(self.tracks, self.dangers, self.warnings, self.forms, spacing=2, margins=(9, 7))
        self.setLayout(layout)
        decision.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        """The choice beside it sets the height."""
        return self.minimumSizeHint()

    def _refresh(self) -> None:
        decision, before = self._decision, self.warnings.text()
        prompt = None if decision.session.is_puzzling else decision.prompt
        now = threat(prompt, decision.plan) if prompt else None
        self.dangers.show_threat(now)
        warnings = [words(each) for each in now.warnings] if now else []
        self.warnings.centred = not warnings
        self.warnings.show_text(*[Paragraph(each, "gold", 13) for each in warnings] or [self._form()])
        if warnings and self.warnings.text() != before:
            announce(self, self.warnings.text())

    def _form(self) -> Paragraph:
        """The picker's caption, where there is no warning to take its place."""
        present, planned = self._decision.session.actor.status.form, self.forms.planned()
        if present is planned:
            return Paragraph(sentence("in_this_form", form=present), "muted")
        return Paragraph(sentence("shifting_between", present=present, planned=planned), "muted")
