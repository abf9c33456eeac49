"""The buttons that add to a plan: Rage actions, Focus, Willpower and the rest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from garou_desktop.core.language import tr
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, tip
from garou_desktop.ui.practice.choice import faces, plans
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.options import Option, Settings
from garou_desktop.ui.practice.ticks import add_tick

_WIDEST, _NARROWEST, _PADDING = 170, 72, 16
_SHORT = 104  # a button no wider than this keeps its whole caption


class SnugButton(Button):
    """Its caption may be a name of any length, which is cut short where there is no room."""

    def __init__(
        self, on_click: Callable[[], object], cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight
    ) -> None:
        super().__init__("", on_click, "toggle")
        self.caption, self._cut = "", cut
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.updateGeometry()
        self._fit()

    def sizeHint(self) -> QSize:
        width = min(self.fontMetrics().horizontalAdvance(self.caption) + 1, theme.px(_WIDEST))
        return QSize(width + theme.px(_PADDING), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return whole if whole.width() <= theme.px(_SHORT) else QSize(theme.px(_NARROWEST), whole.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - theme.px(_PADDING)
        self.set_text(self.fontMetrics().elidedText(self.caption, self._cut, room))


def add_setting(
    menu: QMenu, caption: str, aside: str, choose: Callable[[], object], *, is_set: bool, refused: bool
) -> QAction:
    """`aside` has its figures, or else why it is refused."""
    text = f"{literal(caption)}\t{literal(aside)}" if aside else literal(caption)
    item = add_tick(menu, text, choose, ticked=is_set)
    item.setEnabled(not refused)
    return item


class Toggle(SnugButton):
    """A click turns it on or off, or lists its settings if it has more. Its key steps through them."""

    def __init__(self, decision: Decision, option: Option) -> None:
        super().__init__(self._click)
        self._decision, self.option = decision, option
        self._settings: Settings = []
        self._at = 0
        self.setCheckable(True)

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
        name, about = tr(option.name), tr(option.hint) if usable else self._why_stuck()
        self.set_caption(caption)
        self.setChecked(self._at > 0)
        self.setEnabled(usable)
        self.setAccessibleName(caption if name in caption else f"{name}: {caption}")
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
        reasons = ["" if n == self._at else self._why_not(plan) for n, (_, plan) in enumerate(self._settings)]
        figures = {
            n: faces.figures(self._decision, plan)
            for n, (_, plan) in enumerate(self._settings)
            if not reasons[n]
        }
        differ = len(set(figures.values())) > 1
        for n, (caption, plan) in enumerate(self._settings):
            name = caption if n else tr(self.option.off) or caption
            aside = reasons[n] or (figures[n] if differ else "")
            choose = partial(self._decision.make_own, plan)
            add_setting(menu, name, aside, choose, is_set=n == self._at, refused=bool(reasons[n]))
        open_under(menu, self)
