"""The Combat page. It reads the character only while it can be seen."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import ceil

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.terms import Damage, Defence, Form
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.character import attacks, shooting
from garou_desktop.rules.character.manoeuvres import CRUSH
from garou_desktop.rules.combat import pins
from garou_desktop.rules.play import ready_rolls
from garou_desktop.rules.play.special_rolls import Reload, RollDamage
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import MenuButton, MenuItem, add_action, add_tick
from garou_desktop.ui.binding.fields import Combo
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.combat import faces
from garou_desktop.ui.combat.offers import Offers
from garou_desktop.ui.combat.shelf import GAP, Offer, Shelf, columns_in
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, is_restyle, literal, open_under, tip
from garou_desktop.ui.play import card
from garou_desktop.ui.play.damage_form import DamageForm
from garou_desktop.ui.play.roll_forms import ask_to_save, why_nothing_to_keep
from garou_desktop.ui.sheet.forms_bar import FormCards

_MARGIN, _FEW = 8, 3
_TALLEST_FORMS, _FORMS_AND_HEADINGS = 84, 176  # heights


class CombatPage(QWidget):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self._next_roll = next_roll
        self.session = session = next_roll.session
        self.forms = FormCards(session)
        self.reach = self._choice(
            tr_as("of a shot", "Range"), Combo({reach: words(reach) for reach in Reach})
        )
        self.reach.set_value(Reach.IN_RANGE)
        self.fire = self._choice(tr("Rate of fire"), Combo({fire: words(fire) for fire in FireMode}))
        self.reload = MenuButton(session, tr("Reload…"), self._reloads, role="flat")
        self.more = self._menu_button(tr("Manoeuvres…"), self._fill_manoeuvres)
        self.pin = self._menu_button(tr("Pin…"), self._fill_pins)
        self.attacks = Shelf(session, tr_as("verb", "Attack"), self.reach, self.fire, self.reload, self.more)
        self.manoeuvres = Shelf(session, tr("Manoeuvres"))
        self.defences = Shelf(session, tr("Defend"))
        self.pinned = Shelf(session, tr_as("cards", "Pinned"), self.pin)
        self._offers = Offers(next_roll, self.pinned)
        self.nothing_pinned = Label(
            tr("Pin a Gift, a talen or a roll, and use it here in one click."), "muted", wrap=True
        )
        shelves = (self.attacks, self.defences, self.pinned, self.nothing_pinned, self.manoeuvres)
        layout = column(self.forms, *shelves, STRETCH, spacing=3, margins=(_MARGIN, 5))
        layout.setStretch(0, 4)
        layout.setSizeConstraints(
            QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize
        )
        self.setLayout(layout)
        session.state_changed.connect(self.refresh)
        next_roll.changed.connect(self.refresh)

    def _choice(self, name: str, combo: Combo) -> Combo:
        combo.setAccessibleName(name)
        combo.setProperty("role", "slim")
        combo.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
        combo.activated.connect(self.refresh)
        return combo

    def _menu_button(self, text: str, fill: Callable[[QMenu], None]) -> Button:
        menu = QMenu(self)
        menu.setToolTipsVisible(True)

        def open_it() -> None:
            menu.clear()
            fill(menu)
            open_under(menu, button)

        button = Button(text, open_it, "flat")
        return button

    def _reloads(self) -> list[MenuItem]:
        return [("", Reload(each.id)) for each in attacks.attacks(self.session.actor) if each.weapon.rounds]

    def _main_and_spare_attacks(self, columns: int) -> tuple[list[attacks.Attack], list[attacks.Attack]]:
        """Where one row can't hold them all, the kick and then the punch go among the manoeuvres."""
        every = list(attacks.attacks(self.session.actor))
        spare = [each for id in ("kick", "punch") for each in every if each.id == id][
            : max(0, len(every) - columns)
        ]
        return [each for each in every if each not in spare], spare

    def _manoeuvre_offers(self) -> Iterator[Offer]:
        offers, spare = self._offers, self._main_and_spare_attacks(self._columns())[1]
        yield from map(offers.roll, map(ready_rolls.attack_roll, spare))
        yield from map(offers.roll, ready_rolls.manoeuvre_rolls(self.session.actor))
        yield offers.roll(ready_rolls.defence_roll(Defence.EVASIVE))
        yield from (offers.roll(roll, words(name)) for name, roll in ready_rolls.other_rolls())

    def _fill_manoeuvres(self, menu: QMenu) -> None:
        for offer in self._manoeuvre_offers():
            face = offer.face
            item = menu.addAction(f"{literal(face.title)}\t{face.line} · {face.corner}", offer.run)
            item.setEnabled(offer.reason is None)
            item.setToolTip(tip(offer.reason or f"{face.footer}\n{face.working}"))
        add_action(menu, self.session, RollDamage(CRUSH.id), tr("Crush someone held"))

    def _fill_pins(self, menu: QMenu) -> None:
        for key, item in self.session.actor.sheet.items.items():
            if pins.can_be_pinned(item):
                add_tick(
                    menu, self.session, words(item.title), pins.toggle(key, item), ticked=pins.is_pinned(item)
                )
        menu.addSeparator()
        save = menu.addAction(tr("The next roll…"), lambda: ask_to_save(self._next_roll, self.pin))
        reason = why_nothing_to_keep(self._next_roll)
        save.setEnabled(reason is None)
        save.setToolTip(tip(reason))

    def _soak(self) -> Offer:
        session = self.session
        return Offer(
            "soak",
            faces.of_soak(session.actor),
            session.why_not(TakeDamage(1, Damage.BASHING)),
            lambda: DamageForm(session, self.defences.cards["soak"]).drop(),
        )

    def _columns(self) -> int:
        """One under each form, or more where there are attacks and room for them."""
        return min(
            columns_in(self.width() - 2 * _MARGIN), max(len(Form), len(attacks.attacks(self.session.actor)))
        )

    def _spare_rows(self, columns: int) -> int:
        """Of cards, that a tall page has room for under the others."""
        shelves = (self.attacks, self.defences, self.pinned)
        rows = sum(ceil(max(1, len(shelf.cards)) / columns) for shelf in shelves)
        room = (self.parentWidget() or self).height() - theme.px(_FORMS_AND_HEADINGS)
        return room // (theme.px(card.HEIGHT) + GAP) - rows

    def refresh(self) -> None:
        if not self.isVisible():
            return
        offers, columns = self._offers, self._columns()
        self.forms.setMaximumHeight(theme.px(_TALLEST_FORMS))
        main = self._main_and_spare_attacks(columns)[0]
        shots = [each for each in main if each.ranged]
        self.reach.setVisible(bool(shots))
        self.fire.setVisible(any(len(shooting.fire_modes_of(each)) > 1 for each in shots))
        self.reload.setVisible(any(each.weapon.rounds for each in shots))
        self.attacks.show_offers(
            [offers.attack(a, self.reach.value(), self.fire.value()) for a in main], columns
        )
        self.defences.show_offers([*map(offers.roll, ready_rolls.defence_rolls()), self._soak()], columns)
        pinned = offers.pinned()  # a few are wider, as they have more to say
        self.pinned.show_offers(pinned, min(columns, max(_FEW, len(pinned))))
        self.nothing_pinned.setVisible(not self.pinned.cards)
        room = self._spare_rows(columns) * columns
        self.manoeuvres.setVisible(room > 0)
        if room > 0:
            self.manoeuvres.show_offers(list(islice(self._manoeuvre_offers(), room)), columns)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.forms.minimumSizeHint().width() + 2 * _MARGIN, super().minimumSizeHint().height())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.refresh()
        super().changeEvent(event)
