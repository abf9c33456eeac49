"""The small form that Take damage drops down."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from garou_desktop.core.terms import Damage
from garou_desktop.rules.body.damage import MAX_LEVELS, TakeDamage
from garou_desktop.rules.body.soak import FEET_A_DIE, Fall, Fire, Harm, SoakHit, soak_pool
from garou_desktop.rules.engine.action import Action
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, Spin, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Button, Label, column, row

_MOST_FEET = 9990


class DamageForm(QFrame):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.session = session
        self.setProperty("role", "popup")
        self.setAccessibleName("Take damage")
        self.levels, self.feet = Spin(1, MAX_LEVELS), Spin(FEET_A_DIE, _MOST_FEET)
        self.feet.setSingleStep(FEET_A_DIE)
        self.feet.setSuffix(" feet")
        self.feet.setAccessibleName("Height of the fall")
        self.kind = Combo({kind: words(kind) for kind in Damage})
        self.fire = Combo({None: "None"} | {fire: words(fire) for fire in Fire})
        self.silver = QCheckBox("Silver")
        self.summary = Label(role="muted")
        self.soak = Button("Soak it", lambda: self._do(SoakHit(self.levels.value(), self._harm())), "primary")
        self.take = Button("Already soaked", self._take)
        self.fall = Button("Fall", lambda: self._do(Fall(self.feet.value())))
        fields = form(("Levels", self.levels), ("Kind", self.kind), ("Fire", self.fire), ("", self.silver))
        self.setLayout(
            column(
                Label("Take damage", "heading"),
                fields,
                self.summary,
                row(self.soak, self.take),
                6,
                row(self.feet, self.fall),
                margins=(10, 8),
            )
        )
        self.fire.activated.connect(self._fire_is_aggravated)
        for changed in (self.kind.currentIndexChanged, self.fire.currentIndexChanged, self.silver.toggled):
            changed.connect(self._describe)

    def open_above(self, button: QWidget) -> None:
        self._describe()
        self.adjustSize()
        corner = button.mapToGlobal(button.rect().topLeft())
        self.move(corner.x(), max(self.screen().availableGeometry().top(), corner.y() - self.height() - 2))
        self.show()
        self.levels.setFocus()
        self.levels.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.soak.click()
        else:
            super().keyPressEvent(event)

    def _fire_is_aggravated(self) -> None:
        if self.fire.value():
            self.kind.set_value(Damage.AGGRAVATED)

    def _harm(self) -> Harm:
        return Harm(self.kind.value(), self.silver.isChecked(), self.fire.value())

    def _describe(self) -> None:
        actor, harm = self.session.actor, self._harm()
        pool = soak_pool(actor, harm)
        soak = f"soaked with {wording.dice(pool.dice)}" if pool.dice > 0 else "with no soak"
        self.summary.setText(f"Lands as {words(harm.as_it_lands(actor).kind).lower()}, {soak}.")

    def _take(self) -> None:
        harm = self._harm().as_it_lands(self.session.actor)
        self._do(TakeDamage(self.levels.value(), harm.kind, harm.silver))

    def _do(self, action: Action) -> None:
        self.close()
        self.session.dispatch(action)
