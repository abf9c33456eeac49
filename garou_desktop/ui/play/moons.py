"""The moon-phase selector."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from garou_desktop.core.language import tr
from garou_desktop.core.terms import Moon
from garou_desktop.drawing.marks import draw_moon, square
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.play.turns import SetMoon
from garou_desktop.rules.rage.moon import under_moon
from garou_desktop.rules.rage.protocol import MAX_RAGE
from garou_desktop.text import wording
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import row, tip

MOONLIGHT, SHADOW = QColor("#f3e9cb"), QColor("#2b2823")


class MoonButton(QAbstractButton):
    def __init__(self, moon: Moon, choose: Callable[[Moon], object]) -> None:
        super().__init__()
        self.moon = moon
        self.setText(words(moon))
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(sentence("moon", moon=moon))
        self.clicked.connect(lambda: choose(moon))

    def nextCheckState(self) -> None:
        """Only the rules change the moon."""

    def sizeHint(self) -> QSize:
        needed = QFontMetrics(theme.font(14)).horizontalAdvance(f"{words(self.moon)} 10")
        return QSize(max(theme.px(72), needed), theme.px(50))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, chosen = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or self.hasFocus() or self.underMouse():
                painter.setPen(theme.colour("text" if self.hasFocus() else "gold" if chosen else "line"))
                painter.setBrush(theme.colour("chosen") if chosen else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(rect, 6, 6)
            disc = square(QPointF(rect.center().x(), theme.px(18)), theme.px(26))
            lit = MOONLIGHT if chosen else MOONLIGHT.darker(118)
            draw_moon(painter, disc, self.moon, lit=lit, dark=SHADOW, edge=theme.colour("outline"))
            painter.setFont(theme.font(14))
            painter.setPen(theme.colour("text" if chosen else "muted"))
            painter.drawText(rect, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, self.text())


class MoonSelector(QWidget):
    """Each moon shows the difficulty of this character's Rage rolls under it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.buttons = {moon: MoonButton(moon, lambda moon: session.dispatch(SetMoon(moon))) for moon in Moon}
        self.setLayout(row(*self.buttons.values(), spacing=0))
        session.watch_state(self.refresh)

    def refresh(self) -> None:
        state = self.session.state
        for moon, button in self.buttons.items():
            actor = under_moon(state, moon)
            difficulty, odds = rage_rolls.rage_pool(actor).scoring.difficulty, rage_rolls.frenzy_odds(actor)
            lines = [
                tr(
                    "Rage rolls at difficulty {difficulty}: frenzy {frenzy}, Thrall {thrall}",
                    difficulty=difficulty,
                    frenzy=wording.percent(odds.frenzy),
                    thrall=wording.percent(odds.thrall),
                )
            ]
            if test := rage_rolls.test_at_maximum(actor):
                at, fails = test.scoring.difficulty, wording.percent(rage_rolls.chance_to_fail(test))
                lines.append(
                    tr(
                        "The test at Rage {rage} at difficulty {difficulty}: {chance} to fail",
                        rage=MAX_RAGE,
                        difficulty=at,
                        chance=fails,
                    )
                )
            button.setText(f"{words(moon)} {difficulty}")
            button.setChecked(moon is state.table.moon)
            button.setToolTip(tip("\n".join(lines)))
            button.setAccessibleDescription(". ".join(lines))
