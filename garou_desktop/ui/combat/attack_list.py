"""The attacks of the present form, each with its pools spelt out."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.dice.scoring import MAX_DICE
from garou_desktop.rules.play.rolls import attack_roll
from garou_desktop.rules.play.special_rolls import RollDamage
from garou_desktop.text import wording
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import MenuItem, fill_menu
from garou_desktop.ui.binding.fields import Spin
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.combat.parts import AdjustButton, ReusedRows, ThrowButton, in_brief
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import Folding
from garou_desktop.ui.kit.widgets import Button, Label, column, open_under, row, tip

_MOST_SUCCESSES = 12


class AttackRow(QWidget):
    def __init__(self, next_roll: NextRoll, after_throw: Callable[[], object]) -> None:
        super().__init__()
        self.session = next_roll.session
        self.throw = ThrowButton(next_roll, 88, after_throw)
        self.adjust = AdjustButton(next_roll, self.throw)
        self.damage_alone = Button("Damage…", self._offer_damage, "flat")
        self.damage_alone.setToolTip(tip("Roll the damage alone, for a hit that is already settled"))
        self.popup = QMenu(self)
        self.hit, self.hit_parts = Label(), Label(role="muted", wrap=True)
        self.damage, self.damage_parts = Label(role="accent"), Label(role="muted", wrap=True)
        grid = self._grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(2, 1)
        grid.addWidget(self.throw, 0, 0, 2, 1)
        lines = (self.hit, self.hit_parts, self.adjust), (self.damage, self.damage_parts, self.damage_alone)
        for line, widgets in enumerate(lines):
            for place, widget in enumerate(widgets, 1):
                grid.addWidget(widget, line, place)

    def show_attack(self, attack: Attack, against: int) -> None:
        actor, roll = self.session.actor, replace(attack_roll(attack), against=against)
        pool, damage = roll.build(actor), attacks.damage_after(actor, attack)
        self._attack = attack
        self._grid.setColumnMinimumWidth(1, theme.px(136))
        self.hit.setText(f"{in_brief(pool, roll.needed)} to hit")
        self.hit_parts.setText(working(pool))
        self.damage.setText(
            f"{wording.dice(max(0, damage.dice))}, {words(attacks.harm_name(attack)).lower()}"
        )
        self.damage_parts.setText(working(damage))
        self.throw.offer(roll, words(attack.name), f"{self.hit.text()}, then damage of {self.damage.text()}")
        self.adjust.setAccessibleName(f"Adjust {words(attack.name)}")
        self.damage_alone.setAccessibleName(f"{words(attack.name)} damage alone")

    def _offer_damage(self) -> None:
        attack = self._attack
        items: list[MenuItem] = []
        for net in range(1, _MOST_SUCCESSES + 1 if attack.weapon.adds_successes else 2):
            dice = wording.dice(max(0, attacks.damage_after(self.session.actor, attack, net).dice))
            items.append(((f"Hit with {wording.successes(net)}", dice), RollDamage(attack.id, net)))
        fill_menu(self.popup, self.session, items)
        open_under(self.popup, self.damage_alone)


class AttackList(QWidget):
    def __init__(self, next_roll: NextRoll, beside_heading: QWidget) -> None:
        super().__init__()
        self.session = next_roll.session
        self.heading = Label(role="heading")
        self.against = Spin(0, MAX_DICE, "Defender rolled ")
        self.against.setAccessibleName("The defender's successes, for the next attack")
        self.against.valueChanged.connect(self.refresh)
        self._lines = ReusedRows(lambda: AttackRow(next_roll, lambda: self.against.setValue(0)), spacing=1)
        title = row(self.heading, beside_heading, spacing=10)
        title.setStretch(1, 1)
        top = row(title, self.against, spacing=10)
        top.setStretch(0, 1)
        head = Folding()
        head.set_row(top)
        self.setLayout(column(head, self._lines, spacing=2))

    def refresh(self) -> None:
        actor = self.session.actor
        found = attacks.attacks(actor)
        self.heading.setText(f"Attacks in {words(actor.status.form)}")
        lines = self._lines.showing(len(found), self.against)
        for line, attack in zip(lines, found, strict=True):
            line.show_attack(attack, self.against.value())
        self.rows = {attack.id: line for line, attack in zip(lines, found, strict=True)}
