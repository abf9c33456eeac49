"""The strip across the top: who this is, the moon, and the turn."""

from datetime import UTC, datetime

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from garou_desktop.core.language import tr
from garou_desktop.rules.beast.rage_actions import Moonrise
from garou_desktop.rules.character import lineage
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.turns import EndFight, Initiative, NextScene, NextTurn, SetMoon, are_strict
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.moon import moon_at
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.commands import ActionButton, SteadyButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, Label, ShortLabel, column, row, set_role, tip
from garou_desktop.ui.play.moons import MoonSelector

_NARROW = 1040  # below this width the turn goes on a line of its own


def _turn(number: int, *, in_fight: bool) -> str:
    return tr("Fight · Turn {turn}", turn=number) if in_fight else tr("Frenzy · Turn {turn}", turn=number)


class Header(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.name, self.lineage = ShortLabel(role="title"), ShortLabel(role="muted")
        self.moons = MoonSelector(session)
        self.tonight = Button(tr("Tonight"), lambda: session.dispatch(SetMoon(moon_at(datetime.now(UTC)))))
        self.tonight.setToolTip(tip(tr("Take the real moon from today's date")))
        self.moonrise = ActionButton(
            session, Moonrise(), hint=tr("The first sight of the moon each night brings Rage back")
        )
        self.turn, self.phase = Label(role="strong"), Label(role="muted")
        self.go_on, self.wind_up = SteadyButton(session, Initiative()), SteadyButton(session, NextScene())
        self.practice = Button(tr("Practice"))
        self.practice.setToolTip(
            tip(
                tr(
                    "Fight the app, with a copy of this character ({keys})",
                    keys=keyboard.named("Ctrl+Shift+F"),
                )
            )
        )
        for label in (self.turn, self.phase):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        night = row(column(self.name, self.lineage, spacing=0), self.moons, self.tonight, self.moonrise)
        night.setStretch(0, 1)
        turns = row(
            8,
            column(None, self.turn, self.phase, None, spacing=0),
            self.go_on,
            self.wind_up,
            8,
            self.practice,
        )
        self._lines = row(night, turns, margins=(12, 2))
        self._lines.setStretch(0, 1)
        self.setLayout(self._lines)
        session.watch_state(self.refresh)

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
        initiative, strict = actor.status.initiative, are_strict(actor)
        scene = sentence("scene_alone", scene=table.scene)
        self.turn.setText(_turn(table.turn, in_fight=table.in_fight) if strict else scene)
        if table.in_fight and initiative is not None:
            self.phase.setText(tr("Initiative {initiative}", initiative=initiative))
        else:
            self.phase.setText(scene if strict else tr("Free play"))
        widest = (_turn(99, in_fight=each) for each in (True, False))
        self.turn.setMinimumWidth(max(map(self.turn.fontMetrics().horizontalAdvance, widest)))
        self._offer_what_follows(strict=strict, in_fight=table.in_fight)

    def _offer_what_follows(self, *, strict: bool, in_fight: bool) -> None:
        start = (
            Initiative(),
            tr("Start fight"),
            tr("Roll initiative, and count turns ({keys})", keys=keyboard.named("Ctrl+I")),
        )
        upkeep = tr(
            "Regenerate, open the next turn and roll initiative ({keys})", keys=keyboard.named("Ctrl+T")
        )
        offers: tuple[tuple[Action, str, str], ...]
        if strict:
            end = (EndFight(), "", tr("Let time pass by itself again"))
            offers = (NextTurn(upkeep=True), "", upkeep), end if in_fight else start
        else:
            offers = start, (NextScene(), "", tr("End this scene and open the next"))
        for button, (action, text, hint) in zip((self.go_on, self.wind_up), offers, strict=True):
            if action != button.action or not button.hint:
                button.hint = hint
                button.set_action(action, text)
            button.setMinimumWidth(theme.px(82))
        set_role(self.go_on, "next" if strict else "")
