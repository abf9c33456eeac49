"""A foe's gear, Gifts and powers: from the catalogue, or made up on the spot."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QSizePolicy, QStackedWidget, QWidget

from garou_desktop.content import catalogue, foe_file
from garou_desktop.content.foe_file import Foe, OwnArmour, OwnGift, OwnWeapon
from garou_desktop.content.translated import translated
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.messages import Words
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Damage
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.text.describing import describe_item
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, Spin
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row
from garou_desktop.ui.practice.foe_fields import Editor, Fields

Gear = str | OwnWeapon | OwnArmour | OwnGift
_MOST_YARDS = 9999


class GearList(QWidget):
    def __init__(self, foe: Foe) -> None:
        super().__init__()
        self._foe = foe
        self._held = [(kind, each) for kind, field in foe_file.GEAR.items() for each in getattr(foe, field)]
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Gear, Gifts and powers"))
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.adding = Combo(_on_offer())
        self.adding.setAccessibleName(tr("Add gear, a Gift or a power"))
        self.adding.activated.connect(self._add)
        self.remove = Button(tr("Remove"), self._remove)
        self.summary = Label(role="muted", wrap=True)
        self._details = QStackedWidget()
        self._details.addWidget(holding(column(self.summary, STRETCH)))
        self.editors: dict[type, Fields] = {}
        self._add_weapon_form()
        self._add_form(
            OwnArmour,
            name=(tr("Name"), QLineEdit()),
            dice=(tr("Soak dice"), Spin(0, MAX_DOTS)),
            hampers=(tr("Hampers Dexterity"), Spin(0, MAX_DOTS)),
        )
        buttons = row(self.adding, self.remove)
        buttons.setStretch(0, 1)
        layout = column(self.list, buttons, self._details, spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.list.addItems([self._line(*each) for each in self._held])
        self.list.currentRowChanged.connect(self._show)
        self.list.setCurrentRow(0)
        self._show()

    def _add_weapon_form(self) -> None:
        abilities = {id: trait_name(Sheet(), id) for id in ("brawl", "melee", "firearms", "athletics")}
        most = foe_file.MAX_WEAPON_DICE
        self._add_form(
            OwnWeapon,
            name=(tr("Name"), QLineEdit()),
            ability=(tr("Ability"), Combo(abilities)),
            difficulty=(tr("Difficulty"), Spin(MIN_DIFFICULTY, MAX_DIFFICULTY)),
            damage=(tr("Damage dice"), Spin(-most, most)),
            kind=(tr("Wounds"), Combo({kind: words(kind) for kind in Damage})),
            range=(tr("Range in yards"), Spin(0, _MOST_YARDS)),
            adds_strength=("", QCheckBox(tr("Strength adds to damage"))),
            natural=("", QCheckBox(tr("Part of the body"))),
            silver=("", QCheckBox(tr("Silver"))),
        )

    def _add_form(self, shape: type, **rows: tuple[str, Editor]) -> None:
        self.editors[shape] = Fields(self._foe)
        fields = self.editors[shape].form(**rows)
        fields.setContentsMargins(0, 0, 0, 0)
        self._details.addWidget(holding(fields))
        for editor in self.editors[shape].values():
            match editor:
                case QLineEdit():
                    editor.textEdited.connect(self._take)
                case Spin():
                    editor.valueChanged.connect(self._take)
                case Combo():
                    editor.activated.connect(self._take)
                case QCheckBox():
                    editor.clicked.connect(self._take)

    def _add(self) -> None:
        if chosen := self.adding.value():
            self._held.append(chosen)
            self.list.addItem(self._line(*chosen))
            self.list.setCurrentRow(len(self._held) - 1)
            self.adding.setCurrentIndex(0)

    def _remove(self) -> None:
        at = self.list.currentRow()
        self.list.takeItem(at)
        del self._held[at]
        self._show()

    def _show(self) -> None:
        at = self.list.currentRow()
        self.remove.setEnabled(at >= 0)
        self._details.setCurrentIndex(0)
        if at < 0:
            self.summary.setText(tr("Nothing but what its body has. A beast needs a weapon."))
            return
        kind, gear = self._held[at]
        if type(gear) in self.editors:
            self._details.setCurrentIndex(1 + list(self.editors).index(type(gear)))
            self.editors[type(gear)].show(gear)
        else:
            item = foe_file.item(kind, gear)
            about, text, doubt = (
                self._worded(gear, item, each) for each in (item.about, item.text, item.doubt)
            )
            lines = (about, text, describe_item(Sheet(), item), doubt)
            self.summary.setText("\n".join(filter(None, lines)))

    def _take(self) -> None:
        at = self.list.currentRow()
        kind, gear = self._held[at]
        self._held[at] = kind, replace(gear, **self.editors[type(gear)].read())
        self.list.item(at).setText(self._line(*self._held[at]))

    def _worded(self, gear: Gear, item: Item, text: str) -> str:
        return translated((item if isinstance(gear, str) else self._foe).wording(text))

    def _line(self, kind: Kind, gear: Gear) -> str:
        name = foe_file.item(kind, gear).title if isinstance(gear, str) else self._foe.wording(gear.name)
        return _titled(kind, name)

    def values(self) -> dict[str, Any]:
        """By the fields of a `Foe`."""
        return {
            field: tuple(gear for of, gear in self._held if of is kind)
            for kind, field in foe_file.GEAR.items()
        }


def _titled(kind: Kind, name: Words) -> str:
    return f"{words(name)} ({words(kind)})"


def _on_offer() -> dict[tuple[Kind, Gear] | None, str]:
    """The names of what is made up on the spot are only suggestions, and become the player's own words."""
    claws = OwnWeapon(name=tr("Claws"), ability="brawl", damage=1, natural=True)
    offered: dict[tuple[Kind, Gear] | None, str] = {
        None: tr("Add…"),
        (Kind.WEAPON, claws): tr("A weapon of its own"),
        (Kind.ARMOUR, OwnArmour(tr_as("an animal's skin", "Hide"), 1)): tr("Armour of its own"),
    }
    for kind in foe_file.GEAR:
        names = {id: _titled(kind, item.title) for id, item in catalogue.entries(kind).items()}
        offered |= {(kind, id): names[id] for id in sorted(names, key=lambda id: searchable(names[id]))}
    return offered
