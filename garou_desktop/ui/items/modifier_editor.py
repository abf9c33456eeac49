"""Edits a list of modifiers, whatever they are attached to."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.content.lists import id_named, name_for
from garou_desktop.core.modifiers import (
    HEALTH,
    OF_THE_ROLL,
    Aim,
    Change,
    Gain,
    Modifier,
    Moment,
    Quality,
    RollTag,
    Sky,
)
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, Track
from garou_desktop.text.names import trait_names
from garou_desktop.text.wording import capitalised, words
from garou_desktop.ui.binding.fields import Binding, CheckField, ChoiceField, LineField, NumberField, form
from garou_desktop.ui.kit.widgets import STRETCH, Button, column, holding, row

_CHANGES = {
    Change.DICE: "dice on",
    Change.DIFFICULTY: "difficulty on",
    Change.SUCCESSES: "successes on",
    Change.FAILS: "no successes on",
    Change.PERCENT: "per cent of",
    Change.BOXES: "boxes of",
    Change.DOTS: "dots of",
    Change.CAP: "as a limit on",
    Change.QUALITY: "a quality:",
}
_LARGEST, _LARGEST_AMOUNT, _DOUBLE = 20, 999, 200


def targets(sheet: Sheet, change: Change) -> dict[str, str]:
    """What a kind of modifier can be on."""
    if change is Change.QUALITY:
        return {quality.value: capitalised(quality) for quality in Quality}
    if change is Change.GAIN:
        return {gain.value: words(gain) for gain in Gain}
    if change is Change.BOXES:
        return {track.value: words(track) for track in Track} | {HEALTH: "Health"}
    if change in (Change.DOTS, Change.CAP):
        return trait_names(sheet)
    tags = {tag.value: capitalised(tag) for tag in RollTag}
    return tags | {RollTag.ANY.value: "Any Attribute or Ability roll"} | trait_names(sheet)


def form_ticks(forms: Binding, owner: str) -> QWidget:
    """A tick for each form."""

    def tick(form: Form) -> CheckField:
        ticked = forms.through(
            lambda chosen: form in chosen,
            lambda on: tuple(each for each in Form if (on if each is form else each in forms.get())),
        )
        box = CheckField(ticked, words(form))
        box.setAccessibleName(f"{owner} only in {words(form)}")
        return box

    return holding(row(*map(tick, Form), STRETCH))


class ChangingChoice(ChoiceField):
    """Its options follow the character."""

    def __init__(self, binding: Binding, options: Callable[[], Mapping[Any, str]]) -> None:
        self._options, self._shown = options, options()
        super().__init__(binding, self._shown)

    def refresh(self) -> None:
        if (options := self._options()) != self._shown:
            self._shown = options
            self.set_options(options)
        super().refresh()


class _ModifierRow(QWidget):
    def __init__(self, modifiers: Binding, number: int, of_use: bool) -> None:
        super().__init__()
        self._modifier = modifier = modifiers.element(number, ModifierEditor.NEW)
        self._name, self._of_use = f"Modifier {number + 1}", of_use
        self._targets: tuple[Sheet, Change, dict[str, str]] | None = None
        self.amount = NumberField(modifier.field("amount"), -_LARGEST, _LARGEST_AMOUNT)
        changes = _CHANGES | {Change.GAIN: "at once:" if of_use else "when due:"}
        self.change = ChoiceField(modifier.through(lambda old: old.change, self._changed_to), changes)
        self.on = ChangingChoice(modifier.field("on"), self._options)
        self.more = Button("More", role="flat")
        self.more.setCheckable(True)
        self.more.toggled.connect(self._show_details)
        self.remove = Button("Remove", lambda: modifiers.remove(number), "flat")
        names = ("amount", "kind", "target", "conditions", "remove")
        editors = (self.amount, self.change, self.on, self.more, self.remove)
        for editor, name in zip(editors, names, strict=True):
            editor.setAccessibleName(f"{self._name} {name}")
        line = row(*editors, spacing=4)
        line.setStretch(1, 2)
        line.setStretch(2, 3)
        self._details: QWidget | None = None
        self._layout = column(line)
        self.setLayout(self._layout)
        modifiers.session.watch(self.refresh)

    def _options(self) -> dict[str, str]:
        basis = (self._modifier.session.actor.sheet, self._modifier.get().change)
        if self._targets is None or self._targets[:2] != basis:
            self._targets = (*basis, targets(*basis))
        return self._targets[2]

    def _changed_to(self, change: Change) -> Modifier:
        old: Modifier = self._modifier.get()
        offered = targets(self._modifier.session.actor.sheet, change)
        new = replace(old, change=change, on=old.on if old.on in offered else next(iter(offered)))
        if Change.PERCENT in (change, old.change):
            new = replace(new, amount=_DOUBLE if change is Change.PERCENT else 1)
        if not self._of_use:  # a gain of an item's own needs a moment to wait for
            new = replace(new, at=Moment.EACH_TURN if change is Change.GAIN else Moment.SUCCESS)
        return new

    def _show_details(self, shown: bool) -> None:
        if self._details is None:
            self._details = self._make_details()
            self._layout.addWidget(self._details)
        self._details.setVisible(shown)

    def _make_details(self) -> QWidget:
        field = self._modifier.field
        self.when = LineField(
            field("when").through(name_for, id_named), "Always, or a situation such as “in the dark”"
        )
        self.per = NumberField(field("per"), 0, _LARGEST)
        self.per.setSuffix(" successes (or points paid, with no roll)")
        self.per.setSpecialValueText("Once, whatever the successes")
        self.to = ChoiceField(field("to"), {aim: capitalised(aim) for aim in Aim})
        self.at_least = NumberField(field("at_least"), 0, _LARGEST)
        self.at_least.setSuffix(" successes")
        self.at_least.setSpecialValueText("Any success")
        moments = {each: capitalised(each) for each in Moment if self._of_use or each not in OF_THE_ROLL}
        self.at = ChoiceField(field("at"), moments if self._of_use else {Moment.SUCCESS: "Always"} | moments)
        self.moon = ChoiceField(
            field("moon"), {None: "Under any moon"} | {sky: capitalised(sky) for sky in Sky}
        )
        fields = form(
            ("Only in", form_ticks(field("forms"), self._name)),
            ("Only when", self.when),
            ("Moon", self.moon),
            ("Comes", self.at),
            ("Needs", self.at_least),
            ("For every", self.per),
            ("Affects", self.to),
        )
        fields.setRowVisible(self.per, self._of_use)
        fields.setRowVisible(self.at_least, self._of_use)
        fields.setRowWrapPolicy(fields.RowWrapPolicy.WrapLongRows)
        fields.setContentsMargins(12, 0, 0, 6)
        return holding(fields)

    def refresh(self) -> None:
        modifier = self._modifier.get()
        self.amount.setVisible(modifier.change not in (Change.QUALITY, Change.FAILS))
        conditions = (modifier.forms, modifier.when, modifier.per, modifier.to is not Aim.SELF)
        count = sum(
            map(bool, (*conditions, modifier.moon, modifier.at_least, modifier.at is not Moment.SUCCESS))
        )
        self.more.set_text(f"More ({count})" if count else "More")


class ModifierEditor(QWidget):
    """Only the modifiers `of_use` can count successes."""

    NEW = Modifier(Change.DICE, "any", 1)

    def __init__(self, modifiers: Binding, *, of_use: bool = False) -> None:
        super().__init__()
        self._modifiers, self._of_use = modifiers, of_use
        self.rows: list[_ModifierRow] = []
        self.add = Button("Add a modifier", lambda: modifiers.set((*modifiers.get(), self.NEW)))
        self._list = column()
        self.setLayout(column(self._list, row(self.add, STRETCH)))
        modifiers.session.watch(self.refresh)

    def refresh(self) -> None:
        count = len(self._modifiers.get())
        while len(self.rows) < count:
            self.rows.append(_ModifierRow(self._modifiers, len(self.rows), self._of_use))
            self._list.addWidget(self.rows[-1])
        for number, editor in enumerate(self.rows):
            editor.setVisible(number < count)
