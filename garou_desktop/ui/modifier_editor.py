"""Edits a list of modifiers, whatever they are attached to."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Change, Modifier
from garou_desktop.rules import traits
from garou_desktop.rules.modifiers import ROLL_TAGS
from garou_desktop.ui.fields import Binding, ChoiceField, NumberField
from garou_desktop.ui.widgets import STRETCH, Button, column, row

_CHANGES = {Change.DICE: "dice on", Change.DIFFICULTY: "difficulty on", Change.DOTS: "dots of"}
_LARGEST = 20


class _ModifierRow(QWidget):
    def __init__(self, modifiers: Binding, number: int) -> None:
        super().__init__()
        self._modifiers, self._number = modifiers, number
        self.amount = NumberField(self._field("amount"), -_LARGEST, _LARGEST)
        self.change = ChoiceField(self._field("change"), _CHANGES)
        self.on = ChoiceField(self._field("on"), ROLL_TAGS | traits.NAMES)
        self.remove = Button("Remove", self._remove, "flat")
        for editor, name in ((self.amount, "amount"), (self.change, "kind"), (self.on, "target")):
            editor.setAccessibleName(f"Modifier {number + 1} {name}")
        layout = row(self.amount, self.change, self.on, self.remove, spacing=4)
        layout.setStretch(1, 2)
        layout.setStretch(2, 3)
        self.setLayout(layout)

    def _with(self, *instead: Modifier) -> tuple[Modifier, ...]:
        old = self._modifiers.get()
        return (*old[: self._number], *instead, *old[self._number + 1 :])

    def _modifier(self) -> Modifier:
        modifiers: tuple[Modifier, ...] = self._modifiers.get()
        return modifiers[self._number] if self._number < len(modifiers) else ModifierEditor.NEW

    def _field(self, field: str) -> Binding:
        def changed(value: Any) -> tuple[Modifier, ...]:
            return self._with(replace(self._modifier(), **{field: value}))

        return self._modifiers.through(lambda _: getattr(self._modifier(), field), changed)

    def _remove(self) -> None:
        self._modifiers.set(self._with())


class ModifierEditor(QWidget):
    NEW = Modifier(Change.DICE, "any", 1)

    def __init__(self, modifiers: Binding) -> None:
        super().__init__()
        self._modifiers = modifiers
        self.rows: list[_ModifierRow] = []
        self.add = Button("Add a modifier", lambda: modifiers.set((*modifiers.get(), self.NEW)))
        self._list = column()
        self.setLayout(column(self._list, row(self.add, STRETCH)))
        modifiers.session.watch(self.refresh)

    def refresh(self) -> None:
        count = len(self._modifiers.get())
        while len(self.rows) < count:
            self.rows.append(_ModifierRow(self._modifiers, len(self.rows)))
            self._list.addWidget(self.rows[-1])
        for number, editor in enumerate(self.rows):
            editor.setVisible(number < count)
