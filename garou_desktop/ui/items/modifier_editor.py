"""Edits a list of modifiers, whatever they are attached to."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.content.lists import id_named, name_for
from garou_desktop.core.language import marked, tr, tr_as, tr_count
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
from garou_desktop.ui.binding.translated import by_name
from garou_desktop.ui.kit.widgets import STRETCH, Button, column, holding, row

# Each stands between a field for an amount and one for a target, as in "2", "dice on", "Brawl".
_CHANGES = {
    Change.DICE: marked("dice on"),
    Change.DIFFICULTY: marked("difficulty on"),
    Change.SUCCESSES: marked("successes on"),
    Change.FAILS: marked("no successes on"),
    Change.PERCENT: marked("per cent of"),
    Change.BOXES: marked("boxes of"),
    Change.DOTS: marked("dots of"),
    Change.CAP: marked("as a limit on"),
    Change.QUALITY: marked("a quality:"),
}
_LARGEST, _LARGEST_AMOUNT, _DOUBLE = 20, 999, 200


def targets(sheet: Sheet, change: Change) -> dict[str, str]:
    """What a kind of modifier can be on."""
    if change is Change.QUALITY:
        return {quality.value: capitalised(quality) for quality in Quality}
    if change is Change.GAIN:
        return {gain.value: words(gain) for gain in Gain}
    if change is Change.BOXES:
        return {track.value: words(track) for track in Track} | {HEALTH: tr("Health")}
    if change in (Change.DOTS, Change.CAP):
        return trait_names(sheet)
    tags = {tag.value: capitalised(tag) for tag in RollTag}
    return tags | {RollTag.ANY.value: tr("Any Attribute or Ability roll")} | trait_names(sheet)


def form_ticks(forms: Binding, name_of_tick: Callable[[str], str]) -> QWidget:
    """A tick for each form, whose accessible name is made from the form's."""

    def tick(form: Form) -> CheckField:
        ticked = forms.through(
            lambda chosen: form in chosen,
            lambda on: tuple(each for each in Form if (on if each is form else each in forms.get())),
        )
        box = CheckField(ticked, words(form))
        box.setAccessibleName(name_of_tick(words(form)))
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
        self._number, self._of_use = number + 1, of_use
        self._targets: tuple[Sheet, Change, dict[str, str]] | None = None
        self.amount = NumberField(modifier.field("amount"), -_LARGEST, _LARGEST_AMOUNT)
        changes = {change: tr(text) for change, text in _CHANGES.items()}
        changes[Change.GAIN] = tr("at once:") if of_use else tr("when due:")
        self.change = ChoiceField(modifier.through(lambda old: old.change, self._changed_to), changes)
        self.on = ChangingChoice(modifier.field("on"), self._options)
        self.more = Button(tr("More"), role="flat")
        self.more.setCheckable(True)
        self.more.toggled.connect(self._show_details)
        self.remove = Button(tr("Remove"), lambda: modifiers.remove(number), "flat")
        names = (
            tr("Modifier {number} amount", number=self._number),
            tr("Modifier {number} kind", number=self._number),
            tr("Modifier {number} target", number=self._number),
            tr("Modifier {number} conditions", number=self._number),
            tr("Modifier {number} remove", number=self._number),
        )
        editors = (self.amount, self.change, self.on, self.more, self.remove)
        for editor, name in zip(editors, names, strict=True):
            editor.setAccessibleName(name)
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
        self.refresh()

    def _name_of_tick(self, form: str) -> str:
        return tr("Modifier {number} only in {form}", number=self._number, form=form)

    def _make_details(self) -> QWidget:
        field = self._modifier.field
        self.when = LineField(
            by_name(field("when"), name_for, id_named), tr("Always, or a situation such as “in the dark”")
        )
        self.per = NumberField(field("per"), 0, _LARGEST)
        self.per.setSpecialValueText(tr("Once, whatever the successes"))
        self.to = ChoiceField(field("to"), {aim: capitalised(aim) for aim in Aim})
        self.at_least = NumberField(field("at_least"), 0, _LARGEST)
        self.at_least.setSpecialValueText(tr("Any success"))
        moments = {each: capitalised(each) for each in Moment if self._of_use or each not in OF_THE_ROLL}
        self.at = ChoiceField(
            field("at"), moments if self._of_use else {Moment.SUCCESS: tr("Always")} | moments
        )
        self.moon = ChoiceField(
            field("moon"), {None: tr("Under any moon")} | {sky: capitalised(sky) for sky in Sky}
        )
        fields = form(
            (tr("Only in"), form_ticks(field("forms"), self._name_of_tick)),
            (tr("Only when"), self.when),
            (tr("Moon"), self.moon),
            (tr_as("a modifier", "Comes"), self.at),
            (tr_as("a modifier", "Needs"), self.at_least),
            (tr("For every"), self.per),
            (tr("Affects"), self.to),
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
        self.more.set_text(tr("More ({count})", count=count) if count else tr("More"))
        if self._details:
            # Translators: these follow a number in its field.
            per = tr_count(
                "success (or point paid, with no roll)",
                "successes (or points paid, with no roll)",
                modifier.per,
            )
            self.per.setSuffix(f" {per}")
            self.at_least.setSuffix(" " + tr_count("success", "successes", modifier.at_least))


class ModifierEditor(QWidget):
    """Only the modifiers `of_use` can count successes."""

    NEW = Modifier(Change.DICE, "any", 1)

    def __init__(self, modifiers: Binding, *, of_use: bool = False) -> None:
        super().__init__()
        self._modifiers, self._of_use = modifiers, of_use
        self.rows: list[_ModifierRow] = []
        self.add = Button(tr("Add a modifier"), lambda: modifiers.set((*modifiers.get(), self.NEW)))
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
