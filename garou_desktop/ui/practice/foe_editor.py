"""Edits a foe, or makes a new one. Saving writes the player's own file or pack, never a bundled one."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QLayout, QLineEdit, QWidget

from garou_desktop.content import foes, pack_saving
from garou_desktop.content.foe_file import MAX_BOXES, MAX_FUEL, MAX_WOUNDS, Foe
from garou_desktop.core.fight import Look, Style, Tactic
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed, Creature, Form, Fuel, Track
from garou_desktop.core.trait_ids import ATTRIBUTES, STANDARD_TRAITS
from garou_desktop.rules.character import checks, health, traits
from garou_desktop.rules.character.anatomy import anatomy_of
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, Spin, form
from garou_desktop.ui.items.save_to_pack import SaveToPack
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    column,
    holding,
    row,
    set_title,
    size_for_screen,
)
from garou_desktop.ui.practice.foe_fields import Fields
from garou_desktop.ui.practice.foe_gear import GearList

_FIGHTING_ABILITIES = (
    "alertness", "athletics", "brawl", "empathy", "expression", "intimidation", "primal_urge", "subterfuge",
    "firearms", "melee", "stealth", "medicine", "occult",
)  # fmt: skip
_NEW = Foe(
    name="", willpower=7, traits=dict.fromkeys(("strength", "dexterity", "stamina", "wits", "brawl"), 2)
)


class FoeEditor(QDialog):
    saved = Signal(str)  # the foe's id
    removed = Signal(str)

    def __init__(self, parent: QWidget | None, foe_id: str | None = None) -> None:
        super().__init__(parent)
        self._foe = foe = foes.all_foes().get(foe_id or "", _NEW)
        self._own = foes.own().entries.get(foe.id)
        self._pack = self._own.pack if self._own else None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self._pack:
            set_title(self, tr("Edit foe in {pack}", pack=self._pack.name))
        else:
            set_title(self, tr("Edit foe") if foe.id else tr("New foe"))
        self.editors = Fields(foe)
        shown = {*ATTRIBUTES, *_FIGHTING_ABILITIES, *foe.traits}
        self.traits = {id: Spin(0, MAX_DOTS) for id in STANDARD_TRAITS if id in shown}
        self.boxes = [Spin(0, MAX_BOXES) for _ in health.LEVELS]
        self.gear, self.message = GearList(foe), Label(role="warning", wrap=True)
        naming = self.editors.form(
            name=(tr("Name"), QLineEdit()), text=(tr_as("a description", "About"), QLineEdit())
        )
        self._dots = holding(self._traits())
        self._health_heading = Label(role="group")
        body = row(self._nature(), self._dots, self._health(), self._gear(), spacing=18)
        body.setStretch(3, 1)
        page = holding(column(naming, body, spacing=10))
        self.setLayout(column(scrolling(page), self._buttons(), spacing=8, margins=(12, 10)))
        self.editors.show(foe)
        self._show_creature()
        size_for_screen(self, 1180, 590)
        self.editors["name"].setFocus()

    def _nature(self) -> QLayout:
        creature, flees = Combo({each: words(each) for each in Creature}), Spin(0, MAX_WOUNDS)
        creature.activated.connect(self._show_creature)
        flees.setSpecialValueText(tr("Never"))
        essence = Spin(0, MAX_FUEL)
        essence.setSpecialValueText(tr("Their sum"))
        essence.setToolTip(tr("Left at 0, it is the sum of Willpower, Gnosis and Rage."))
        style, most = Combo({each: words(each) for each in Style}), MAX_DOTS
        style.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
        style.setMinimumContentsLength(0)  # its longest line sets the width of the column
        self._nature_form = self.editors.form(
            creature=(tr("Creature"), creature),
            look=(
                tr("Figure"),
                Combo({None: tr_as("a figure", "Automatic"), **{each: words(each) for each in Look}}),
            ),
            willpower=(tr_as("a tight caption", "Willpower"), Spin(1, most)),
            gnosis=(words(Track.GNOSIS), Spin(0, most)),
            rage=(words(Track.RAGE), Spin(0, most)),
            essence=(words(Fuel.ESSENCE), essence),
            blood=(words(Fuel.BLOOD), Spin(0, MAX_FUEL)),
            tactic=(tr("Tactic"), Combo({each: words(each) for each in Tactic})),
            style=(tr("Style"), style),
            flees_at=(tr("Wounds to flee"), flees),
            fallen_to_the_wyrm=("", QCheckBox(tr("Fallen to the Wyrm"))),
            breed=(tr("Breed"), Combo({each: words(each) for each in Breed})),
            auspice=(tr("Auspice"), Combo({each: words(each) for each in Auspice})),
            form=(tr("Starts in"), Combo({None: tr("Breed form"), **{each: words(each) for each in Form}})),
            rank=(tr("Rank"), Spin(*checks.RANGES["rank"])),
            primal_instinct=(tr("Primal Instinct"), Spin(*checks.RANGES["primal_instinct"])),
        )
        return column(Label(tr("Nature"), "group"), self._nature_form, STRETCH)

    def _show_creature(self) -> None:
        """Only what this kind of body has."""
        body = anatomy_of(self.editors.value("creature"))
        shown = dict.fromkeys(("breed", "auspice", "form", "rank", "primal_instinct"), body.shifts)
        shown |= {"look": not body.shifts, **{fuel.value: body.burns is fuel for fuel in Fuel}}
        for field, is_shown in shown.items():
            self._nature_form.setRowVisible(self.editors[field], is_shown)
        self._dots.setVisible(body.has_traits)
        self._health_heading.setText(
            tr("Health if materialized") if body.burns is Fuel.ESSENCE else tr("Health boxes")
        )

    def _traits(self) -> QLayout:
        for id, spin in self.traits.items():
            spin.setValue(self._foe.traits.get(id, traits.trait(Sheet(), id).dots))
        abilities = [id for id in self.traits if id not in ATTRIBUTES]
        columns = (
            column(
                Label(heading, "group"),
                form(*((trait_name(Sheet(), id), self.traits[id]) for id in ids)),
                STRETCH,
            )
            for heading, ids in ((tr("Attributes"), ATTRIBUTES), (tr("Abilities"), abilities))
        )
        return row(*columns, spacing=18)

    def _health(self) -> QLayout:
        for spin, count in zip(self.boxes, self._foe.health, strict=True):
            spin.setValue(count)
        rows = form(
            *((words(level.name), spin) for level, spin in zip(health.LEVELS, self.boxes, strict=True))
        )
        return column(self._health_heading, rows, STRETCH)

    def _gear(self) -> QLayout:
        layout = column(Label(tr("Gear, Gifts and powers"), "group"), self.gear)
        layout.setStretch(1, 1)
        return layout

    def _buttons(self) -> QLayout:
        id, save = self._foe.id, Button(tr("Save"), lambda: self._save(self._foe.id), "primary")
        save.setDefault(True)
        others = [Button(tr("Save as a new foe"), lambda: self._save(""))] if id else []
        others.append(Button(tr("Save to a pack…"), self._offer_packs))
        if self._own and not self._pack:
            others.append(
                Button(tr("Restore the original") if id in foes.bundled() else tr("Remove foe"), self._remove)
            )
        layout = row(*others, 8, self.message, Button(tr("Cancel"), self.reject), save)
        layout.setStretchFactor(self.message, 1)
        return layout

    def foe(self) -> Foe:
        """As it stands in the editors."""
        dots = {id: spin.value() for id, spin in self.traits.items()}
        values = self.editors.read()
        values["health"] = tuple(spin.value() for spin in self.boxes)
        values["traits"] = {
            id: n for id, n in dots.items() if id in self._foe.traits or n != traits.trait(Sheet(), id).dots
        }
        return replace(self._foe, **values, **self.gear.values())

    def _save(self, id: str) -> None:
        foe, pack = replace(self.foe(), id=id), self._pack if id else None
        try:
            id = pack_saving.save_foe(pack.path, foe) if pack else foes.save(foe)
        except Unreadable as error:
            self.message.setText(tr("Not saved: {error}.", error=error))
        except OSError as error:
            path = pack.path if pack else foes.own_folder()
            self.message.setText(tr("Not saved in {path}: {error}.", path=path, error=cause(error)))
        else:
            self.saved.emit(id)
            self.accept()

    def _offer_packs(self) -> None:
        def save(path: Path) -> None:
            self.saved.emit(pack_saving.save_foe(path, foe))
            dialog.finished.connect(self.accept)

        foe = self.foe()
        name = words(foe.title) if foe.name else tr("Unnamed foe")
        dialog = SaveToPack(self, name, save, partial(pack_saving.foe_replaced, foe=foe))
        dialog.open()

    def _remove(self) -> None:
        id = self._foe.id
        try:
            foes.set_aside(id)
        except OSError as error:
            self.message.setText(tr("Not removed: {error}.", error=cause(error)))
        else:
            (self.saved if id in foes.bundled() else self.removed).emit(id)
            self.accept()
