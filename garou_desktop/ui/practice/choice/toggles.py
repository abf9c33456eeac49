"""The buttons that add to a plan: Rage actions, Focus, Willpower and the rest."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, tip
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.options import Option, Settings

_WIDEST, _NARROWEST, _PADDING = 170, 92, 16


class Toggle(Button):
    """A click turns it on or off, or lists its settings if it has more. Its key steps through them."""

    def __init__(self, decision: Decision, option: Option) -> None:
        super().__init__("", self._click, "toggle")
        self._decision, self.option = decision, option
        self._settings: Settings = []
        self._at, self._caption = 0, ""
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = min(self.fontMetrics().horizontalAdvance(self._caption) + 1, theme.px(_WIDEST))
        return QSize(width + theme.px(_PADDING), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.px(_NARROWEST), self.sizeHint().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A specialty's name can be of any length."""
        room = self.width() - theme.px(_PADDING)
        self.set_text(self.fontMetrics().elidedText(self._caption, Qt.TextElideMode.ElideRight, room))

    def nextCheckState(self) -> None:
        """The selected plan says whether it is on."""

    def refresh(self) -> None:
        prompt, plan, option = self._decision.prompt, self._decision.plan, self.option
        self._settings = option.settings(prompt, plan) if prompt and plan else []
        self.setVisible(bool(self._settings))
        if not self._settings:
            return
        self._at = next((n for n, (_, each) in enumerate(self._settings) if plans.is_same(each, plan)), 0)
        caption, usable = self._settings[self._at][0], self._next() is not None
        about = option.hint if usable else self._why_stuck()
        self._caption = caption
        self.updateGeometry()
        self._fit()
        self.setChecked(self._at > 0)
        self.setEnabled(usable)
        self.setAccessibleName(caption if option.name in caption else f"{option.name}: {caption}")
        self.setAccessibleDescription(about)
        self.setToolTip(tip(f"{self.accessibleName()} ({option.key})\n{about}"))

    def _why_not(self, plan: Choose) -> str:
        prompt = self._decision.prompt
        reason = why_not_plan(prompt, plan) if prompt else None
        if reason is None and plans.is_same(plan, self._decision.plan):
            return sentence("only_for_a_roll")
        return words(reason or "")

    def _others(self) -> list[Choose]:
        return [plan for _, plan in (*self._settings[self._at + 1 :], *self._settings[: self._at])]

    def _next(self) -> Choose | None:
        return next((plan for plan in self._others() if not self._why_not(plan)), None)

    def _why_stuck(self) -> str:
        return next(map(self._why_not, self._others()), "")

    def step(self) -> None:
        if plan := self._next():
            self._decision.make_own(plan)
        elif self._settings:
            self._decision.session.refused.emit(self._why_stuck())

    def _click(self) -> None:
        if len(self._settings) <= 2:
            self.step()
            return
        menu = fresh_menu(self)
        for number, (caption, plan) in enumerate(self._settings):
            reason = "" if number == self._at else self._why_not(plan)
            item = menu.addAction(f"{literal(caption)}\t{literal(reason)}" if reason else literal(caption))
            item.setCheckable(True)
            item.setChecked(number == self._at)
            item.setEnabled(not reason)
            item.triggered.connect(partial(self._decision.make_own, plan))
        open_under(menu, self)
