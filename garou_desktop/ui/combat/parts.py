"""What the blocks of the Combat page are built from."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text import wording
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, column, tip

RowT = TypeVar("RowT", bound=QWidget)


def chance(pool: Pool, needed: int = 1) -> str:
    return wording.percent(pool.odds.at_least(needed) if pool.dice > 0 else 0)


def in_brief(pool: Pool, needed: int = 1) -> str:
    return f"{wording.dice(max(0, pool.dice))} at {pool.scoring.difficulty} · {chance(pool, needed)}"


class ThrowButton(ExplainedButton):
    """Runs an action. Unlike an ActionButton it follows the session only when told, so it can lie hidden."""

    def __init__(self, next_roll: NextRoll, width: int, after: Callable[[], object] | None = None) -> None:
        super().__init__(next_roll.session, "")
        self._next_roll, self._width, self._after = next_roll, width, after
        self.action: Action = Roll(())
        self.clicked.connect(self._throw)

    def offer(self, action: Action, name: str, hint: str) -> None:
        self.action, self.hint = action, f"{name}: {hint}"
        self.setFixedWidth(theme.px(self._width))
        room = theme.px(self._width - 18)
        self.set_text(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))
        self.setAccessibleName(name)
        self.explain(self.session.why_not(action))

    def _throw(self) -> None:
        if self._next_roll.send(self.action) and self._after:
            self._after()


class AdjustButton(Button):
    """Loads the roll of another button into the pool builder."""

    def __init__(self, next_roll: NextRoll, source: ThrowButton) -> None:
        super().__init__("Adjust", self._load, "flat")
        self._next_roll, self._source = next_roll, source
        self.setToolTip(tip("Put it in Next roll, for Willpower, Focus, a specialty or another difficulty"))

    def _load(self) -> None:
        if isinstance(roll := self._source.action, Roll):
            self._next_roll.load(roll)


class ReusedRows(QWidget, Generic[RowT]):
    """A list of rows that are kept and used again, so that the focus stays where it is."""

    def __init__(self, make: Callable[[], RowT], spacing: int) -> None:
        super().__init__()
        self._make, self._column = make, column(spacing=spacing)
        self._lines: list[RowT] = []
        self.setLayout(self._column)

    def showing(self, count: int, after: QWidget) -> Sequence[RowT]:
        """`after` comes just before the first row in the order of Tab."""
        while len(self._lines) < count:
            last = self._lines[-1].findChildren(Button)[-1] if self._lines else after
            self._lines.append(self._make())
            self._column.addWidget(self._lines[-1])
            for button in self._lines[-1].findChildren(Button):
                QWidget.setTabOrder(last, button)
                last = button
        for number, line in enumerate(self._lines):
            line.setVisible(number < count)
        return self._lines[:count]
