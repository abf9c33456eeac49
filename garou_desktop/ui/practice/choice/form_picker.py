"""The five forms as figures. Picking one puts the shift into the plan."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.fight import Phase
from garou_desktop.core.language import tr
from garou_desktop.core.moves import ChangeForm
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.drawing.figures import draw_figure, silhouette
from garou_desktop.practice.coach.outlook import advise
from garou_desktop.practice.fight import Choose, why_not_plan
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.text.advice import risk_text
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, row, tip
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.decision import Decision

_AIR = 1.6  # feet beside each figure


def _width_in_feet(form: Form) -> float:
    return silhouette(form).bounds.width() + _AIR


class _FormButton(Button):
    def __init__(self, picker: "FormPicker", form: Form) -> None:
        super().__init__("", lambda: picker.pick(form))
        self.form, self.is_present = form, False
        self.setCheckable(True)
        self.setAccessibleName(tr("{form} form", form=words(form)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def nextCheckState(self) -> None:
        """The selected plan says which is picked."""

    def paintEvent(self, event: QPaintEvent) -> None:
        picked, pointed_at = self.isChecked(), self.underMouse() and self.isEnabled()
        room = self.height() - theme.px(9)
        scale = min(self.width() / _width_in_feet(self.form), room / silhouette(Form.CRINOS).bounds.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if picked or pointed_at or self.hasFocus():
                painter.setPen(theme.colour("text" if self.hasFocus() else "gold" if picked else "outline"))
                painter.setBrush(theme.colour("chosen" if picked else "control"))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            ink = theme.colour("gold" if picked else "text" if self.is_present else "outline")
            draw_figure(
                painter, self.form, QPointF(self.width() / 2, self.height() - theme.px(5)), scale, ink
            )


class FormPicker(QWidget):
    """The plan's form is gold. If that is a new one, the present form is in full ink."""

    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.buttons = {form: _FormButton(self, form) for form in Form}
        layout = row(*self.buttons.values(), spacing=0)
        for number, form in enumerate(Form):
            layout.setStretch(number, round(10 * _width_in_feet(form)))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        decision.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(44))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(66))

    @property
    def _can_shift(self) -> bool:
        prompt = self._decision.prompt
        return prompt is not None and anatomy(prompt.actor).shifts and prompt.step.phase is not Phase.DEFENCE

    def planned(self) -> Form:
        prompt, plan = self._decision.prompt, self._decision.plan
        return plans.form_of(prompt, plan) if prompt and plan else self._decision.actor.status.form

    def _refresh(self) -> None:
        present, planned = self._decision.actor.status.form, self.planned()
        for form, button in self.buttons.items():
            terms = sentence("present_form") if form is present else self._terms(form)
            button.is_present = form is present
            button.setChecked(form is planned)
            button.setEnabled(self._can_shift)
            button.setAccessibleDescription(terms)
            keyed = tr("{form} (Up, Down)", form=words(form))
            button.setToolTip(tip(f"{keyed}\n{terms}" if self._can_shift else words(form)))
            button.update()

    def _shift(self, form: Form) -> ChangeForm:
        """By Rage if that is allowed, or else by a roll, as the action."""
        prompt, by_rage, by_roll = (
            self._decision.prompt,
            *(ChangeForm(form, by) for by in (ShiftBy.RAGE, ShiftBy.ROLL)),
        )
        only_rolled = (
            prompt and why_not_plan(prompt, Choose(by_rage)) and not why_not_plan(prompt, Choose(by_roll))
        )
        return by_roll if only_rolled else by_rage

    def _terms(self, form: Form) -> str:
        prompt, shift = self._decision.prompt, self._shift(form)
        if not (prompt and self._can_shift):
            return ""
        if reason := why_not_plan(prompt, Choose(shift)):
            return words(reason)
        advice = advise(prompt.actor, prompt.step, shift)
        return " · ".join(
            filter(None, (words(advice.remark or ""), risk_text(advice.risk) if advice.risk else ""))
        )

    def pick(self, form: Form) -> None:
        decision = self._decision
        if not self._can_shift or form is self.planned():
            return
        shift = self._shift(form)
        plan = Choose(shift) if shift.by is ShiftBy.ROLL else decision.in_form(form)
        if plan:
            decision.make_own(plan)

    def step(self, by: int) -> None:
        forms = list(Form)
        self.pick(forms[(forms.index(self.planned()) + by) % len(forms)])
