"""The strip across the top: who this is, the moon, and the turn."""

from datetime import UTC, datetime

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from garou_desktop.rules.beast.rage_actions import Moonrise
from garou_desktop.rules.character import lineage
from garou_desktop.rules.play.turns import NextScene, NextTurn, SetMoon
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.moon import moon_at
from garou_desktop.text import log, wording
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ActionButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, Label, ShortLabel, column, row, tip
from garou_desktop.ui.play.moons import MoonSelector

_NARROW = 1040  # below this width the turn goes on a line of its own


class Header(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.name, self.lineage = ShortLabel(role="title"), ShortLabel(role="muted")
        self.moons = MoonSelector(session)
        self.tonight = Button("Tonight", lambda: session.dispatch(SetMoon(moon_at(datetime.now(UTC)))))
        self.tonight.setToolTip(tip("Take the real moon from today's date"))
        self.moonrise = ActionButton(
            session, Moonrise(), hint="The first sight of the moon each night brings Rage back"
        )
        self.turn, self.phase = Label(role="strong"), Label(role="muted")
        self.next_turn = ActionButton(
            session, NextTurn(), hint=f"Open the next turn ({keyboard.named('Ctrl+T')})"
        )
        self.next_scene = ActionButton(session, NextScene(), hint="End this scene and open the next")
        self.practice = Button("Practice")
        self.practice.setToolTip(
            tip(f"Fight the app, with a copy of this character ({keyboard.named('Ctrl+Shift+F')})")
        )
        for label in (self.turn, self.phase):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        night = row(column(self.name, self.lineage, spacing=0), self.moons, self.tonight, self.moonrise)
        night.setStretch(0, 1)
        turns = row(
            8,
            column(None, self.turn, self.phase, None, spacing=0),
            self.next_turn,
            self.next_scene,
            8,
            self.practice,
        )
        self._lines = row(night, turns, margins=(12, 2))
        self._lines.setStretch(0, 1)
        self.setLayout(self._lines)
        session.watch(self.refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = self.width() < theme.px(_NARROW), QBoxLayout.Direction
        self._lines.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        super().resizeEvent(event)

    def refresh(self) -> None:
        actor, table = self.session.actor, self.session.state.table
        self.name.setText(name_of_character(actor.sheet))
        self.lineage.setText(f"{words(lineage.describe(actor.sheet))} · {words(rage_rules(actor).name)}")
        self.turn.setText(log.heading(table))
        extra = actor.status.extra_actions
        phase = "Acting" if actor.status.acted else "Intent phase"
        self.phase.setText(f"{phase}, +{wording.count(extra, 'action')}" if extra else phase)
        self.turn.setMinimumWidth(self.phase.fontMetrics().horizontalAdvance("Intent phase, +9 actions"))
