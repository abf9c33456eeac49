"""The corner of the board for whoever is being played: their tracks, the threat to them, and their form."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.terms import Track
from garou_desktop.drawing.marks import draw_box, square
from garou_desktop.practice.coach.threat import Threat, threat
from garou_desktop.rules.character import tracks
from garou_desktop.rules.character.anatomy import anatomy, gauges, rages
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs, height_of
from garou_desktop.ui.kit.widgets import Panel, ShortLabel, announce, column, tip
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.form_picker import FormPicker
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, write

_ONE_LINE, _TWO_LINES, _ROOMY = 19, 33, 46  # heights of a track
_GRAVE = 0.25  # a chance from which a danger is shown in red


class _Line(NamedTuple):
    name: str
    ink: str
    held: int
    most: int  # 0 for a rating, which is only a number


def _lines(actor: Actor) -> list[_Line]:
    """Essence or Blood, and then the tracks that this kind of body has."""
    lines = [_Line(words(each.name), "gold", each.current, each.most) for each in gauges(actor)]
    for track in Track:
        name = tr_as("a tight caption", "Willpower") if track is Track.WILLPOWER else words(track)
        held = tracks.current(actor, track)
        if not anatomy(actor).has_points:
            lines.append(_Line(name, track.value, tracks.permanent(actor, track), 0))
        elif rages(actor) if track is Track.RAGE else anatomy(actor).shifts or tracks.highest(actor, track):
            lines.append(_Line(name, track.value, held, tracks.highest(actor, track)))
    return lines


def _draw_boxes(painter: QPainter, room: QRectF, line: _Line) -> None:
    """More than ten would be too small to count, and are drawn as a bar."""
    pitch = room.width() / tracks.MAX_PERMANENT
    side = min(pitch * 0.84, room.height())
    if line.most > tracks.MAX_PERMANENT:
        bar = QRectF(room.left() + 1, room.center().y() - side / 2, room.width() - 2, side)
        painter.setPen(theme.colour("outline"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(bar, side / 7, side / 7)
        bar.setWidth(bar.width() * min(1, line.held / line.most))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(line.ink))
        painter.drawRoundedRect(bar, side / 7, side / 7)
        return
    for n in range(line.most):
        box = square(QPointF(room.left() + pitch * n + side / 2 + 1, room.center().y()), side)
        draw_box(painter, box, theme.colour(line.ink if n < line.held else "outline"), filled=n < line.held)


class Tracks(QWidget):
    """Each has its boxes under its name, or beside it where warnings need the room."""

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._lines: list[_Line] = []
        self.setAccessibleName(tr("Your Rage, Willpower and Gnosis"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        session.watch(self._refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(_ONE_LINE) * len(self._lines))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_TWO_LINES + 8) * len(self._lines))

    def _refresh(self) -> None:
        before, self._lines = len(self._lines), _lines(self._session.actor)
        self.setAccessibleDescription(", ".join(f"{line.name} {line.held}" for line in self._lines))
        if len(self._lines) != before:
            self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() / max(1, len(self._lines)), theme.px(_ROOMY))
        stacked, top = height >= theme.px(_TWO_LINES), 0.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line in self._lines:
                room = QRectF(0, top, self.width(), height if line.most else min(height, theme.px(24)))
                name = QRectF(0, top, room.width() if stacked else theme.px(102), theme.px(17))
                if not stacked:
                    name.moveCenter(QPointF(name.center().x(), room.center().y()))
                boxes = (
                    room.adjusted(0, name.height(), 0, -height / 8)
                    if stacked
                    else room.adjusted(name.width() + 4, 0, 0, 0)
                )
                write(painter, name, line.name, line.ink, theme.heading(14 if stacked else 12))
                write(painter, name, str(line.held), line.ink, theme.font(15, bold=True), RIGHT)
                _draw_boxes(painter, boxes, line)
                top = room.bottom()


class Dangers(QWidget):
    """Figures for the selected plan. They are dashes while there is no plan to judge."""

    def __init__(self) -> None:
        super().__init__()
        self.threat: Threat | None = None
        self._has_rage = True
        self.setAccessibleName(tr("The threat"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(38))

    def show_threat(self, now: Threat | None, *, has_rage: bool) -> None:
        """Without Rage, the only danger is to fall."""
        self.threat, self._has_rage, told = now, has_rage, ""
        if now and has_rage:
            told = sentence("the_threat", falls=now.falls, frenzy=now.frenzy, rage=now.rage_to_spend)
        elif now:
            told = sentence("the_threat_of_falling", falls=now.falls)
        self.setAccessibleDescription(told)
        self.setToolTip(tip(told))
        self.update()

    def _captions(self) -> list[str]:
        if not self._has_rage:
            return [tr("to fall this turn")]
        # Translators: each is under its figure, as in "12% to fall". The three share a narrow line.
        return [tr("to fall"), tr("to frenzy"), tr("Rage to spend")]

    def paintEvent(self, event: QPaintEvent) -> None:
        now, left = self.threat, 0.0
        figures = [("–", "muted")] * 3
        if now:
            figures = [
                (_rounded(each), "rage" if each >= _GRAVE else "text") for each in (now.falls, now.frenzy)
            ]
            figures.append((str(now.rage_to_spend), "text" if now.rage_to_spend else "rage"))
        centred, captions = Qt.AlignmentFlag.AlignCenter, self._captions()
        widths = [QFontMetrics(theme.font(13)).horizontalAdvance(each) for each in captions]
        spare = (self.width() - sum(widths)) / len(widths)
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, theme.colour("line"))
            for (figure, ink), caption, width in zip(figures, captions, widths, strict=False):
                cell = QRectF(left, theme.px(3), width + spare, theme.px(20))
                write(painter, cell, figure, ink, theme.font(18, bold=True), centred)
                cell.adjust(0, theme.px(18), 0, theme.px(14))
                write(painter, cell, caption, "muted", theme.font(13), centred)
                left = cell.right()


def _rounded(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


class Warnings(Paragraphs):
    """They take what they need from the tracks and the forms before their type shrinks."""

    def __init__(self) -> None:
        super().__init__(tr("Warnings"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, max(theme.px(32), height_of(self.paragraphs, self.width())))


class Vitals(Panel):
    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.tracks, self.dangers = Tracks(decision.session), Dangers()
        self.warnings, self.forms = Warnings(), FormPicker(decision)
        self.whose = ShortLabel(role="strong")
        parts = (self.whose, self.tracks, self.dangers, self.warnings, self.forms)
        self.setLayout(column(*parts, spacing=2, margins=(9, 7)))
        decision.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        """The choice beside it sets the height."""
        return self.minimumSizeHint()

    def _refresh(self) -> None:
        decision, before = self._decision, self.warnings.text()
        prompt = None if decision.session.is_puzzling else decision.prompt
        now = threat(prompt, decision.plan) if prompt else None
        actor = decision.session.actor
        self.whose.setText(short_names(decision.session.state)[actor.who])
        self.whose.setVisible(decision.session.fight.by_hand is not None)
        self.forms.setVisible(anatomy(actor).shifts)
        self.dangers.show_threat(now, has_rage=rages(actor))
        warnings = [words(each) for each in now.warnings] if now else []
        self.warnings.centred = not warnings
        self.warnings.show_text(*[Paragraph(each, "gold", 13) for each in warnings] or [self._form()])
        if warnings and self.warnings.text() != before:
            announce(self, self.warnings.text())

    def _form(self) -> Paragraph:
        """The picker's caption, where there is no warning to take its place."""
        actor = self._decision.session.actor
        if not anatomy(actor).shifts:
            return Paragraph(words(actor.sheet.creature), "muted")
        present, planned = actor.status.form, self.forms.planned()
        if present is planned:
            return Paragraph(sentence("in_this_form", form=present), "muted")
        return Paragraph(sentence("shifting_between", present=present, planned=planned), "muted")
