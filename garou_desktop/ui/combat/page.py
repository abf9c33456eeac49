"""The Combat page. It reads the character only while it can be seen."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.terms import Damage
from garou_desktop.rules.body.soak import Fire, Harm, soak_pool
from garou_desktop.rules.character import attacks
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.play.rolls import defence_rolls
from garou_desktop.rules.play.special_rolls import Initiative, StepSideways, initiative_parts
from garou_desktop.text import wording
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Spin
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.combat.attack_list import AttackList
from garou_desktop.ui.combat.parts import AdjustButton, ThrowButton, in_brief
from garou_desktop.ui.combat.saved_rolls import SavedRolls
from garou_desktop.ui.kit.scrolling import Folding
from garou_desktop.ui.kit.widgets import STRETCH, Label, ShortLabel, column, is_restyle, row, tip
from garou_desktop.ui.sheet.forms_bar import FormsBar

_HARMS = {
    **{words(kind): Harm(kind) for kind in Damage},
    "Silver": Harm(Damage.LETHAL, silver=True),
    "Fire": Harm(Damage.AGGRAVATED, fire=Fire.TORCH),
}


class InitiativeLine(QWidget):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.session = next_roll.session
        self.throw, self.order = ThrowButton(next_roll, 84), ShortLabel(role="muted")
        self.setLayout(row(self.throw, self.order))

    def refresh(self) -> None:
        actor = self.session.actor
        parts, rolled = f"1 die + {wording.sum_of(initiative_parts(actor))}", actor.status.initiative
        self.throw.offer(Initiative(), "Initiative", parts)
        self.order.setText(parts if rolled is None else f"Now {rolled} · {parts}")


class Manoeuvres(Folding):
    """Defences, and stepping sideways."""

    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.session = next_roll.session
        defences = row(spacing=12)
        self.defences = {}
        for roll in defence_rolls():
            button, brief = ThrowButton(next_roll, 72), ShortLabel(role="muted")
            adjust = AdjustButton(next_roll, button)
            adjust.setAccessibleName(f"Adjust {roll.purpose}")
            defences.addLayout(column(row(button, adjust, STRETCH, spacing=2), brief, spacing=0), 1)
            self.defences[roll] = button, brief
        self.step, self.crossing = ThrowButton(next_roll, 112), ShortLabel(role="muted")
        self.gauntlet = Spin(MIN_DIFFICULTY, MAX_DIFFICULTY, "Gauntlet ")
        self.gauntlet.setValue(DEFAULT_DIFFICULTY)
        self.gauntlet.setAccessibleName("The Gauntlet")
        self.gauntlet.valueChanged.connect(self.refresh)
        stepping = column(row(self.step, self.gauntlet, STRETCH, spacing=4), self.crossing, spacing=0)
        layout = row(defences, stepping, spacing=12)
        layout.setStretch(0, 1)
        self.set_row(layout)

    def refresh(self) -> None:
        actor = self.session.actor
        for roll, (button, brief) in self.defences.items():
            pool = roll.build(actor)
            button.offer(roll, words(pool.label), working(pool))
            unarmed = roll.purpose == "parry" and attacks.why_no_parry(actor)
            brief.setText("No weapon in hand" if unarmed else in_brief(pool))
        step = StepSideways(self.gauntlet.value())
        pool = step.build(actor)
        self.step.offer(step, words(pool.label), working(pool))
        self.crossing.setText(in_brief(pool))


class SoakList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.setToolTip(tip("Take damage… rolls these dice against a hit"))
        layout = row(column(Label("Soak", "heading"), STRETCH), spacing=8)
        self.lines = {name: (Label(), Label(role="muted", wrap=True)) for name in _HARMS}
        for dice, parts in self.lines.values():
            layout.addLayout(column(dice, parts, STRETCH, spacing=0), 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        for name, (dice, parts) in self.lines.items():
            pool = soak_pool(self.session.actor, _HARMS[name])
            dice.setText(f"{name} {max(0, pool.dice)}")
            parts.setText(wording.sum_of(pool.parts) or "Can't be soaked")


class CombatPage(QWidget):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.initiative = InitiativeLine(next_roll)
        self.attacks, self.manoeuvres = AttackList(next_roll, self.initiative), Manoeuvres(next_roll)
        self.soak, self.saved = SoakList(next_roll.session), SavedRolls(next_roll)
        self.forms = FormsBar(next_roll.session)
        blocks = (self.forms, self.attacks, self.manoeuvres, self.soak, self.saved)
        self.setLayout(column(*blocks, STRETCH, spacing=4, margins=(8, 4)))
        next_roll.session.changed.connect(self.refresh)

    def refresh(self) -> None:
        if self.isVisible():
            for block in (self.initiative, self.attacks, self.manoeuvres, self.soak, self.saved):
                block.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.refresh()
        super().changeEvent(event)
