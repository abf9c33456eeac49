"""The controls of the house rules: a row for each switch, and the Rage-gain table."""

from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.content.lists import standard_triggers
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.rage import MAX_RAGE, Feature, has, rage_rules
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.sheet.house_rules import RuleGroup, Switch, new_trigger, with_triggers
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Binding, ChoiceField, LineField, NumberField
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, keep_room, row, set_role, tip

_ABSENT = Trigger("", "", 1, 1)


class ResetButton(Button):
    """Shows only beside a value that isn't standard, and so marks it."""

    def __init__(self, binding: Binding, standard: Any, label: Label, hint: str) -> None:
        super().__init__(tr_as("a rule", "Reset"), lambda: binding.set(standard), "chip")
        self._binding, self._standard, self._label = binding, standard, label
        self._role = label.property("role")
        self.setToolTip(tip(hint))
        self.setAccessibleName(tr("Reset {rule}", rule=label.text()))
        self.setAccessibleDescription(hint)
        keep_room(self)
        binding.session.changed.connect(self.refresh)

    def refresh(self) -> None:
        changed = self._binding.get() != self._standard
        self.setVisible(changed)
        set_role(self._label, self._role or ("strong" if changed else ""))


class SwitchRow(QWidget):
    def __init__(self, rules: Binding, switch: Switch, group: RuleGroup) -> None:
        super().__init__()
        binding = rules.through(switch.get, lambda value: switch.put(rules.get(), value))
        label, name = Label(words(switch.label)), f"{words(group)}: {words(switch.label)}"
        parts = tuple(map(words, switch.parts))
        self.editors: list[QWidget] = []
        if switch.options:
            self.editors.append(
                ChoiceField(binding, {each: words(switch.name_of(each)) for each in switch.options})
            )
        else:
            for each in [binding.element(n) for n in range(len(switch.parts))] or [binding]:
                self.editors.append(NumberField(each, switch.low, switch.high))
                self.editors[-1].setFixedWidth(theme.px(56))
        for editor, part in zip(self.editors, parts or ("",), strict=True):
            editor.setAccessibleName(f"{name}, {part}" if part else name)
            editor.setToolTip(tip(part))
        hint = tr("Changed. The standard is: {value}", value=words(switch.name_of(switch.standard)))
        self.reset = ResetButton(binding, switch.standard, label, hint)
        if len(switch.parts) > 3:
            self.setLayout(column(row(label, STRETCH, self.reset), self._grid(parts), spacing=0))
        else:
            self.setLayout(row(label, STRETCH, *self.editors, self.reset, spacing=4))
        self.reset.refresh()

    def _grid(self, parts: tuple[str, ...]) -> QGridLayout:
        grid = QGridLayout()
        for place, (part, editor) in enumerate(zip(parts, self.editors, strict=True)):
            grid.addWidget(Label(part, "muted"), 0, place)
            grid.addWidget(editor, 1, place)
        return grid


def _renamed(trigger: Trigger, text: str) -> Trigger:
    """A standard name is saved in English, so that it reads right in every language."""
    same = (each.name for each in standard_triggers() if each.id == trigger.id and words(each.title) == text)
    return replace(trigger, name=next(same, text))


class TriggerRow(QWidget):
    def __init__(self, table: Binding, index: int) -> None:
        super().__init__()
        trigger = table.element(index, _ABSENT)
        self.name = LineField(
            trigger.through(lambda each: words(each.title), lambda text: _renamed(trigger.get(), text)),
            tr("What provokes it"),
        )
        self.dice = NumberField(trigger.field("dice"), 1, MAX_RAGE, tr("Dice") + " ")
        self.rage = NumberField(trigger.field("rage"), 1, MAX_RAGE, tr("Rage each") + " ")
        self.remove = Button(tr("Remove"), partial(table.remove, index), "flat")
        names = {
            self.name: tr("Trigger {number}: name", number=index + 1),
            self.dice: tr("Trigger {number}: dice", number=index + 1),
            self.rage: tr("Trigger {number}: Rage a success", number=index + 1),
            self.remove: tr("Trigger {number}: remove", number=index + 1),
        }
        for widget, name in names.items():
            widget.setAccessibleName(name)
        self.setLayout(row(*names, spacing=4))


class TriggerTable(QWidget):
    def __init__(self, rules: Binding) -> None:
        super().__init__()
        self._table = rules.through(
            lambda now: triggers(now.house), lambda rows: with_triggers(rules.get(), rows)
        )
        self.rows: list[TriggerRow] = []
        self._list, heading = column(spacing=2), Label(tr("Gaining Rage"), "group")
        self.reset = ResetButton(
            self._table, standard_triggers(), heading, tr("Changed from the standard table")
        )
        self.add = Button(tr("Add a trigger"), self._add)
        self._note = Label(role="muted")
        top = row(heading, self.reset)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._list, row(self._note, STRETCH, self.add), spacing=2))
        self.reset.refresh()
        rules.session.watch(self.refresh)

    def _add(self) -> None:
        self._table.session.flush_edits.emit()
        rows = self._table.get()
        if self._table.set((*rows, new_trigger(rows, tr("New trigger")))):
            self.rows[len(rows)].name.setFocus()
            self.rows[len(rows)].name.selectAll()

    def refresh(self) -> None:
        actor, count = self._table.session.actor, len(self._table.get())
        is_rolled, gain = has(actor, Feature.RED_DIE), rage_rules(actor).describe_gain(_ABSENT)
        self._note.setText("" if is_rolled else tr("Each gives {rage}.", rage=words(gain)))
        while len(self.rows) < count:
            last, line = (
                self.rows[-1].remove if self.rows else self.reset,
                TriggerRow(self._table, len(self.rows)),
            )
            self.rows.append(line)
            self._list.addWidget(line)
            order = (last, line.name, line.dice, line.rage, line.remove)
            for first, second in pairwise(order):
                QWidget.setTabOrder(first, second)
        for number, line in enumerate(self.rows):
            line.setVisible(number < count)
            line.dice.setVisible(is_rolled)
            line.rage.setVisible(is_rolled)
