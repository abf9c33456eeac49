"""The five forms, as buttons that shift."""

from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.rules.body import shifting
from garou_desktop.rules.body.shifting import Shift
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.text import wording
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import MenuItem, fill_menu
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Button, open_under, row, tip


def _summary(form: Form) -> str:
    bonuses = [
        f"{trait_name(Sheet(), id)} {wording.signed(bonus) if bonus > -MAX_DOTS else 0}"
        for id, bonus in SHAPES[form].bonuses.items()
    ]
    return "\n".join(filter(None, (", ".join(bonuses), words(SHAPES[form].remark)))) or "The dots as written"


class FormButton(Button):
    def __init__(self, session: Session, form: Form) -> None:
        super().__init__(words(form), self._shift, "form")
        self.session, self.form = session, form
        self.popup = QMenu(self)
        self.setCheckable(True)
        self.setAccessibleName(f"{words(form)} form")
        self.setToolTip(tip(_summary(form)))
        session.watch(self.refresh)

    def refresh(self) -> None:
        self.setChecked(self.session.actor.status.form is self.form)

    def nextCheckState(self) -> None:
        """Only the rules change the form."""

    def _shift(self) -> None:
        actor, rolled = self.session.actor, Shift(self.form, ShiftBy.ROLL)
        if actor.status.form is self.form:
            return
        if rolled.is_free(actor) and not self.session.why_not(rolled):
            self.session.dispatch(rolled)
        else:
            fill_menu(self.popup, self.session, self._ways())
            open_under(self.popup, self)

    def _ways(self) -> list[MenuItem]:
        actor, by_rage = self.session.actor, Shift(self.form, ShiftBy.RAGE)
        pool, steps = shifting.shift_pool(actor), abs(shifting.steps_to(actor, self.form))
        chance = wording.percent(pool.odds.at_least(steps))
        return [
            (
                ("Roll to shift", f"{wording.dice(max(0, pool.dice))}, {chance} to get there"),
                Shift(self.form, ShiftBy.ROLL),
            ),
            (("Shift at once", "free" if by_rage.is_free(actor) else words(costs.SHIFT)), by_rage),
            None,
            ("Set by hand", SetForm(self.form)),
        ]


class FormsBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.buttons = {form: FormButton(session, form) for form in Form}
        self.setLayout(row(*self.buttons.values(), spacing=4))
