"""Edits one item. Each change goes straight to the journal, so Undo is the only way back that is needed."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.content.lists import id_named, name_for
from garou_desktop.core.items import CARRIED, Kind, Loading, RiteKind, Weapon
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.terms import Damage, Track
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import tracks
from garou_desktop.rules.dice.scoring import MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.sheet.possessions import EditItem
from garou_desktop.text import describing
from garou_desktop.text.describing import describe_item
from garou_desktop.text.names import trait_names
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import (
    Binding,
    CheckField,
    ChoiceField,
    LineField,
    NumberField,
    TextField,
    form,
)
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.binding.translated import by_name, by_wording
from garou_desktop.ui.items import kinds
from garou_desktop.ui.items.modifier_editor import ModifierEditor
from garou_desktop.ui.items.use_editor import UsesEditor
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.pages import Pages, Tab
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Cell,
    Label,
    column,
    holding,
    row,
    set_title,
    size_for_screen,
    tip,
)

_MOST = 9999
_SUMMARY_SHOWN = 260  # characters


def _page(*cells: Cell) -> QWidget:
    return holding(column(*cells, spacing=6, margins=(10, 8)))


def _sources_field(sources: Binding) -> LineField:
    def split(text: str) -> tuple[str, ...]:
        return tuple(map(id_named, filter(None, map(str.strip, text.split(",")))))

    names = by_name(sources, lambda ids: ", ".join(map(name_for, ids)), split)
    return LineField(names, tr("Breeds, auspices or tribes, with commas between"))


def _in_force(kind: Kind) -> tuple[str, str]:
    """The caption of the item's tick, and what that means for its modifiers."""
    if kind is Kind.ARMOUR:
        return tr_as("armour", "Worn"), tr("These apply all the time that it is worn.")
    if kind in CARRIED:
        return tr_as("an item", "Carried"), tr("These apply all the time that it is carried.")
    return tr_as("an item", "In force"), tr("These apply all the time that it is in force.")


class WeaponForm(QWidget):
    def __init__(self, weapon: Binding) -> None:
        super().__init__()
        armed = weapon.through(bool, lambda on: Weapon() if on else None)
        self.armed = CheckField(armed, tr("It can be attacked with"))
        self._weapon, field = weapon, weapon.through(lambda old: old or Weapon(), lambda new: new).field
        names = trait_names(weapon.session.actor.sheet)
        self.damage = NumberField(field("damage"), -MAX_DICE, MAX_DICE)
        self.loading = ChoiceField(field("loading"), {each: words(each) for each in Loading})
        numbers = form(
            (
                tr("Ability"),
                ChoiceField(field("ability"), {i: names[i] for i in names if i not in ATTRIBUTES}),
            ),
            (tr("Difficulty"), NumberField(field("difficulty"), MIN_DIFFICULTY, MAX_DIFFICULTY)),
            (tr("Damage dice"), self.damage),
            (tr("Wounds"), ChoiceField(field("kind"), {kind: words(kind) for kind in Damage})),
            (tr("Strength needed"), NumberField(field("least_strength"), 0, MAX_DICE)),
            (tr("Range in yards"), NumberField(field("range"), 0, _MOST)),
            (tr("Rate of fire"), NumberField(field("rate"), 0, _MOST)),
            (tr("Rounds held"), NumberField(field("rounds"), 0, _MOST)),
            (tr_as("of a weapon", "Loading"), self.loading),
        )
        ticks = {
            "adds_strength": tr("Strength adds to damage"),
            "adds_successes": tr("Extra successes add to damage"),
            "silver": tr("Silver"),
            "garou": tr("A Garou weapon, such as a klaive"),
            "automatic": tr("Automatic fire"),
        }
        boxes = column(*(CheckField(field(name), text) for name, text in ticks.items()), STRETCH)
        self._numbers = holding(row(numbers, boxes, spacing=18))
        self.setLayout(column(self.armed, self._numbers, spacing=8))
        weapon.session.watch(self.refresh)

    def refresh(self) -> None:
        self._numbers.setVisible(self._weapon.get() is not None)


class ItemEditor(QDialog):
    """Opens on the name and level. The mechanics wait behind tabs."""

    def __init__(self, parent: QWidget, session: Session, key: str) -> None:
        super().__init__(parent)
        self.session, self._key, self._journal = session, key, session.journal
        self._last = session.actor.sheet.items[key]
        self._item = Binding(
            session, lambda actor: actor.sheet.items.get(key, self._last), partial(EditItem, key)
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.pages = Pages(
            [
                Tab("basics", tr("Basics"), self._basics),
                Tab("modifiers", tr("Modifiers"), self._modifiers),
                Tab("uses", tr("Uses"), self._uses),
                Tab("weapon", tr("Weapon"), self._weapon),
            ]
        )
        self.summary = Label(role="muted", wrap=True)
        close = Button(tr("Done"), self.accept, "primary")
        close.setDefault(True)
        foot = row(self.summary, close)
        foot.setStretch(0, 1)
        self.setLayout(column(self.pages, foot, spacing=8, margins=(12, 10)))
        size_for_screen(self, 700, 480)
        QShortcut(QKeySequence.StandardKey.Undo, self, session.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, session.redo)
        session.refused.connect(self._warn)
        session.watch(self.refresh)
        self.name.setFocus()

    def _basics(self) -> QWidget:
        field, item = self._item.field, self._last
        self.name, self.text = LineField(by_wording(field("name"), item.wording)), TextField(field("text"))
        self.text.setMaximumHeight(theme.px(110))
        self.level = NumberField(field("level"), 0, kinds.MAX_LEVEL)
        self.sources = _sources_field(field("sources"))
        self.silver = NumberField(field("silver"), 0, tracks.MAX_PERMANENT)
        self.silver.setSuffix(" " + tr("off Gnosis pools while it is carried"))
        self.silver.setSpecialValueText(tr_as("silver", "None"))
        self.active = CheckField(field("active"), _in_force(item.kind)[0])
        self.rite = ChoiceField(
            field("rite"), {None: tr_as("kind of rite", "None")} | {kind: words(kind) for kind in RiteKind}
        )
        self.gnosis = NumberField(field("gnosis"), 0, MAX_DIFFICULTY)
        self.gnosis.setSpecialValueText(tr("None: it needs no activating"))
        self.count = NumberField(field("count"), 0, _MOST)
        fields = form(
            (tr("Name"), self.name),
            (kinds.level_name(item.kind), self.level),
            (tr("Taught by"), self.sources),
            (tr("Kind of rite"), self.rite),
            (words(Track.GNOSIS), self.gnosis),
            (tr("How many"), self.count),
            (tr("Silver"), self.silver),
            (tr("Notes"), self.text),
            ("", self.active),
        )
        told = [
            Label(text, "muted", wrap=True) for text in (describing.about(item), kinds.doubt(item)) if text
        ]
        page = _page(*told, fields, STRETCH)  # first, or a row with no parent would show as a window
        fields.setRowVisible(self.level, item.kind in kinds.LEVELS or bool(item.level))
        fields.setRowVisible(self.sources, item.kind is Kind.GIFT or bool(item.sources))
        fields.setRowVisible(self.silver, item.kind in CARRIED or bool(item.silver))
        fields.setRowVisible(self.rite, item.kind is Kind.RITE)
        fields.setRowVisible(self.gnosis, item.kind in (Kind.FETISH, Kind.TALEN) or bool(item.gnosis))
        fields.setRowVisible(self.count, item.kind is Kind.TALEN)
        return page

    def _modifiers(self) -> QWidget:
        self.modifiers = ModifierEditor(self._item.field("modifiers"))
        _, hint = _in_force(self._last.kind)
        return _page(Label(hint, "muted"), self.modifiers, STRETCH)

    def _uses(self) -> QWidget:
        self.uses = UsesEditor(self._item.field("uses"), self._last.wording)
        return _page(self.uses, STRETCH)

    def _weapon(self) -> QWidget:
        self.weapon = WeaponForm(self._item.field("weapon"))
        return _page(self.weapon, STRETCH)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        if self._key not in sheet.items or self.session.journal is not self._journal:
            super().done(QDialog.DialogCode.Rejected)
            return
        self._last = sheet.items[self._key]
        set_title(self, tr("Edit {name}", name=kinds.name_of(self._last)))
        mechanics = describe_item(sheet, self._last)
        self.summary.say(shorten(mechanics, _SUMMARY_SHOWN, placeholder="…"))
        self.summary.setToolTip(tip(mechanics))

    def _warn(self, reason: str) -> None:
        self.summary.say(reason, "warning")

    def done(self, result: int) -> None:
        self.session.flush_edits.emit()
        super().done(result)
