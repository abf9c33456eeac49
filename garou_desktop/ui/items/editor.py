"""Edits one item. Each change goes straight to the journal, so Undo is the only way back that is needed."""

from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.content.lists import id_named, name_for
from garou_desktop.core.items import CARRIED, Kind, Loading, RiteKind, Weapon
from garou_desktop.core.terms import Damage
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import tracks
from garou_desktop.rules.dice.scoring import MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.sheet.possessions import EditItem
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


class _SourcesField(LineField):
    """Leaves commas and spaces as they are typed."""

    def __init__(self, sources: Binding) -> None:
        def split(text: str) -> tuple[str, ...]:
            return tuple(map(id_named, filter(None, map(str.strip, text.split(",")))))

        self._typed = ""

        def read(names: tuple[str, ...]) -> str:
            return self._typed if split(self._typed) == names else ", ".join(map(name_for, names))

        def write(text: str) -> tuple[str, ...]:
            self._typed = text
            return split(text)

        super().__init__(sources.through(read, write), "Breeds, auspices or tribes, with commas between")


class WeaponForm(QWidget):
    def __init__(self, weapon: Binding) -> None:
        super().__init__()
        armed = weapon.through(bool, lambda on: Weapon() if on else None)
        self.armed = CheckField(armed, "It can be attacked with")
        self._weapon, field = weapon, weapon.through(lambda old: old or Weapon(), lambda new: new).field
        names = trait_names(weapon.session.actor.sheet)
        self.damage = NumberField(field("damage"), -MAX_DICE, MAX_DICE)
        self.loading = ChoiceField(field("loading"), {each: words(each) for each in Loading})
        numbers = form(
            (
                "Ability",
                ChoiceField(field("ability"), {i: names[i] for i in names if i not in ATTRIBUTES}),
            ),
            ("Difficulty", NumberField(field("difficulty"), MIN_DIFFICULTY, MAX_DIFFICULTY)),
            ("Damage dice", self.damage),
            ("Wounds", ChoiceField(field("kind"), {kind: words(kind) for kind in Damage})),
            ("Strength needed", NumberField(field("least_strength"), 0, MAX_DICE)),
            ("Range in yards", NumberField(field("range"), 0, _MOST)),
            ("Rate of fire", NumberField(field("rate"), 0, _MOST)),
            ("Rounds held", NumberField(field("rounds"), 0, _MOST)),
            ("Loading", self.loading),
        )
        ticks = {
            "adds_strength": "Strength adds to damage",
            "adds_successes": "Extra successes add to damage",
            "silver": "Silver",
            "garou": "A Garou weapon, such as a klaive",
            "automatic": "Automatic fire",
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
                Tab("basics", "Basics", self._basics),
                Tab("modifiers", "Modifiers", self._modifiers),
                Tab("uses", "Uses", self._uses),
                Tab("weapon", "Weapon", self._weapon),
            ]
        )
        self.summary = Label(role="muted", wrap=True)
        close = Button("Done", self.accept, "primary")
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
        self.name, self.text = LineField(field("name")), TextField(field("text"))
        self.text.setMaximumHeight(theme.px(110))
        self.level = NumberField(field("level"), 0, kinds.MAX_LEVEL)
        self.sources = _SourcesField(field("sources"))
        self.silver = NumberField(field("silver"), 0, tracks.MAX_PERMANENT)
        self.silver.setSuffix(" off Gnosis pools while it is carried")
        self.silver.setSpecialValueText("None")
        self.active = CheckField(field("active"), kinds.in_force_word(item.kind))
        self.rite = ChoiceField(field("rite"), {None: "None"} | {kind: words(kind) for kind in RiteKind})
        self.gnosis = NumberField(field("gnosis"), 0, MAX_DIFFICULTY)
        self.gnosis.setSpecialValueText("None: it needs no activating")
        self.count = NumberField(field("count"), 0, _MOST)
        fields = form(
            ("Name", self.name),
            (kinds.LEVELS.get(item.kind, "Level"), self.level),
            ("Taught by", self.sources),
            ("Kind of rite", self.rite),
            ("Gnosis", self.gnosis),
            ("How many", self.count),
            ("Silver", self.silver),
            ("Notes", self.text),
            ("", self.active),
        )
        doubt = f"In doubt: {item.doubt}" if item.doubt else ""
        told = [Label(text, "muted", wrap=True) for text in (item.about, doubt) if text]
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
        hint = f"These apply all the time that it is {kinds.in_force_word(self._last.kind).lower()}."
        return _page(Label(hint, "muted"), self.modifiers, STRETCH)

    def _uses(self) -> QWidget:
        self.uses = UsesEditor(self._item.field("uses"))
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
        set_title(self, f"Edit {kinds.name_of(self._last)}")
        mechanics = describe_item(sheet, self._last)
        self.summary.say(shorten(mechanics, _SUMMARY_SHOWN, placeholder="…"))
        self.summary.setToolTip(tip(mechanics))

    def _warn(self, reason: str) -> None:
        self.summary.say(reason, "warning")

    def done(self, result: int) -> None:
        self.session.flush_edits.emit()
        super().done(result)
