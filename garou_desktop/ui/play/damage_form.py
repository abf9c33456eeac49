"""The small form that Take damage drops down: a number, and a click on the kind of damage."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.core.terms import Damage
from garou_desktop.rules.body.damage import MAX_LEVELS, TakeDamage
from garou_desktop.rules.body.soak import FEET_A_DIE, Fall, Fire, Harm, SoakHit, TouchSilver, soak_pool
from garou_desktop.rules.engine.action import Action
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.fields import Combo, Spin
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, row
from garou_desktop.ui.play.card import WIDTH, Card, Face
from garou_desktop.ui.play.roll_forms import Dropdown

_MOST_FEET = 9990
_LETHAL, _SILVER = Harm(Damage.LETHAL), Harm(Damage.LETHAL, silver=True)


class DamageForm(Dropdown):
    """It is made afresh for each hit, so nothing carries over to the next."""

    def __init__(self, session: Session, under: QWidget) -> None:
        super().__init__(under)
        self.session = session
        self.levels, self.soaked = Spin(1, MAX_LEVELS, tr("Levels") + " "), QCheckBox(tr("Already soaked"))
        self.levels.setAccessibleName(tr("Levels of damage"))
        self.cards = {harm: self._card(harm) for harm in (*map(Harm, Damage), _SILVER)}
        grid = QGridLayout()
        grid.setSpacing(4)
        for number, card in enumerate(self.cards.values()):
            grid.addWidget(card, *divmod(number, 2))
            grid.setColumnMinimumWidth(number % 2, theme.px(WIDTH + 20))
        self.fire = Combo({fire: sentence("kind_of_fire", fire=fire) for fire in Fire})
        self.fire.set_value(Fire.TORCH)
        self.fire.setAccessibleName(tr("Kind of fire"))
        self.feet = Spin(FEET_A_DIE, _MOST_FEET)
        self.feet.setSingleStep(FEET_A_DIE)
        self.feet.setSuffix(" " + tr_as("after a height", "feet"))
        self.feet.setAccessibleName(tr("Height of the fall"))
        burn = Button(
            tr_as("take fire damage", "Burn"),
            lambda: self._take(Harm(Damage.AGGRAVATED, fire=self.fire.value())),
        )
        fall = Button(tr_as("take falling damage", "Fall"), lambda: self._do(Fall(self.feet.value())))
        touch = ExplainedButton(session, tr("Touch silver"))
        touch.clicked.connect(lambda: self._do(TouchSilver()))
        touch.explain(session.why_not(TouchSilver()))
        others = QGridLayout()
        others.setSpacing(4)
        others.setColumnStretch(0, 1)
        for number, widget in enumerate((self.fire, burn, self.feet, fall)):
            others.addWidget(widget, *divmod(number, 2))
        others.addWidget(touch, 2, 0, 1, 2)
        self.fill(tr("Take damage"), self.cards[_LETHAL], row(self.levels, self.soaked), grid, others)

    def _card(self, harm: Harm) -> Card:
        actor, card = self.session.actor, Card(self.session)
        dice, lands = soak_pool(actor, harm).dice, harm.as_it_lands(actor).kind
        card.show_face(
            Face(
                tr("Silver") if harm.silver else words(harm.kind),
                tr_as("key", "Enter") if harm == _LETHAL else "",
                tr_count("Soak with {count} die", "Soak with {count} dice", dice)
                if dice > 0
                else tr("No soak"),
                "" if lands is harm.kind and not harm.silver else sentence("lands_as", kind=lands),
                "rage",
            )
        )
        card.clicked.connect(partial(self._take, harm))
        return card

    def drop(self) -> None:
        super().drop()
        self.levels.selectAll()

    def _take(self, harm: Harm, _checked: bool = False) -> None:
        levels, landing = self.levels.value(), harm.as_it_lands(self.session.actor)
        soaked = self.soaked.isChecked()
        self._do(TakeDamage(levels, landing.kind, landing.silver) if soaked else SoakHit(levels, harm))

    def _do(self, action: Action) -> None:
        self.close()
        self.session.dispatch(action)
