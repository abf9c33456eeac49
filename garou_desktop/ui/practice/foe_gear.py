"""A foe's gear, Gifts and powers: from the catalogue, or made up on the spot."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QSizePolicy, QStackedWidget, QWidget

from garou_desktop.content import catalogue, foe_file
from garou_desktop.content.foe_file import Foe, OwnArmour, OwnGift, OwnWeapon
from garou_desktop.core.items import Kind
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.text.describing import describe_item
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, Spin, form
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row

Gear = str | OwnWeapon | OwnArmour | OwnGift
Editor = QLineEdit | Spin | Combo | QCheckBox
_MOST_YARDS = 9999


def value_of(editor: Editor) -> Any:
    if isinstance(editor, QLineEdit):
        return editor.text().strip()
    return editor.isChecked() if isinstance(editor, QCheckBox) else editor.value()


def show_in(editor: Editor, value: Any) -> None:
    match editor:
        case QLineEdit():
            editor.setText(value)
            editor.setCursorPosition(0)
        case Spin():
            editor.show_value(value)
        case Combo():
            editor.set_value(value)
        case QCheckBox():
            editor.setChecked(value)


class GearList(QWidget):
    def __init__(self, foe: Foe) -> None:
        super().__init__()
        self._held = [(kind, each) for kind, field in foe_file.GEAR.items() for each in getattr(foe, field)]
        self.list = QListWidget()
        self.list.setAccessibleName("Gear, Gifts and powers")
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.adding = Combo(_on_offer())
        self.adding.setAccessibleName("Add gear, a Gift or a power")
        self.adding.activated.connect(self._add)
        self.remove = Button("Remove", self._remove)
        self.summary = Label(role="muted", wrap=True)
        self._details = QStackedWidget()
        self._details.addWidget(holding(column(self.summary, STRETCH)))
        self.editors: dict[type, dict[str, Editor]] = {}
        self._add_weapon_form()
        self._add_form(
            OwnArmour,
            name=("Name", QLineEdit()),
            dice=("Soak dice", Spin(0, MAX_DOTS)),
            hampers=("Hampers Dexterity", Spin(0, MAX_DOTS)),
        )
        buttons = row(self.adding, self.remove)
        buttons.setStretch(0, 1)
        layout = column(self.list, buttons, self._details, spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.list.addItems([_line(*each) for each in self._held])
        self.list.currentRowChanged.connect(self._show)
        self.list.setCurrentRow(0)
        self._show()

    def _add_weapon_form(self) -> None:
        abilities = {id: trait_name(Sheet(), id) for id in ("brawl", "melee", "firearms", "athletics")}
        most = foe_file.MAX_WEAPON_DICE
        self._add_form(
            OwnWeapon,
            name=("Name", QLineEdit()),
            ability=("Ability", Combo(abilities)),
            difficulty=("Difficulty", Spin(MIN_DIFFICULTY, MAX_DIFFICULTY)),
            damage=("Damage dice", Spin(-most, most)),
            kind=("Wounds", Combo({kind: words(kind) for kind in Damage})),
            range=("Range in yards", Spin(0, _MOST_YARDS)),
            adds_strength=("", QCheckBox("Strength adds to damage")),
            natural=("", QCheckBox("Part of the body")),
            silver=("", QCheckBox("Silver")),
        )

    def _add_form(self, shape: type, **rows: tuple[str, Editor]) -> None:
        self.editors[shape] = {field: editor for field, (_, editor) in rows.items()}
        fields = form(*rows.values())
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
            self.list.addItem(_line(*chosen))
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
            self.summary.setText("Nothing but what its body has. A beast needs a weapon.")
            return
        kind, gear = self._held[at]
        if type(gear) in self.editors:
            self._details.setCurrentIndex(1 + list(self.editors).index(type(gear)))
            for field, editor in self.editors[type(gear)].items():
                show_in(editor, getattr(gear, field))
        else:
            item = foe_file.item(kind, gear)
            lines = (item.about, item.text, describe_item(Sheet(), item), item.doubt)
            self.summary.setText("\n".join(filter(None, lines)))

    def _take(self) -> None:
        at = self.list.currentRow()
        kind, gear = self._held[at]
        values = {field: value_of(editor) for field, editor in self.editors[type(gear)].items()}
        self._held[at] = kind, replace(gear, **values)
        self.list.item(at).setText(_line(*self._held[at]))

    def values(self) -> dict[str, Any]:
        """By the fields of a `Foe`."""
        return {
            field: tuple(gear for of, gear in self._held if of is kind)
            for kind, field in foe_file.GEAR.items()
        }


def _titled(kind: Kind, name: str) -> str:
    return f"{name} ({words(kind)})"


def _line(kind: Kind, gear: Gear) -> str:
    return _titled(kind, foe_file.item(kind, gear).name if isinstance(gear, str) else gear.name)


def _on_offer() -> dict[tuple[Kind, Gear] | None, str]:
    own: dict[tuple[Kind, Gear] | None, str] = {
        None: "Add…",
        (
            Kind.WEAPON,
            OwnWeapon(name="Claws", ability="brawl", damage=1, natural=True),
        ): "A weapon of its own",
        (Kind.ARMOUR, OwnArmour("Hide", 1)): "Armour of its own",
    }
    return own | {
        (kind, id): _titled(kind, item.name)
        for kind in foe_file.GEAR
        for id, item in catalogue.entries(kind).items()
    }
