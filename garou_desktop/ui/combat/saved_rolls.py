"""Rolls kept under a name, each thrown in one click."""

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.play.rolls import Roll, from_saved, in_present_form
from garou_desktop.rules.sheet.possessions import EditItem, RemoveItem, items_of
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.combat.parts import ReusedRows, ThrowButton, in_brief
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, ShortLabel, column, open_under, row
from garou_desktop.ui.play.roll_forms import NameForm, ask_to_save, why_nothing_to_keep


class SavedRow(QWidget):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.session = next_roll.session
        self.throw, self.brief = ThrowButton(next_roll, 150), ShortLabel(role="muted")
        self.edit = Button("Edit…", self._open, "flat")
        self.popup = QMenu(self)
        self.popup.addAction("Adjust in Next roll", lambda: next_roll.load(self._roll))
        self.popup.addAction("Rename…", self._rename)
        self.popup.addAction("Remove", lambda: self.session.dispatch(RemoveItem(self._id)))
        self.setLayout(row(self.throw, self.brief, self.edit))

    def show_roll(self, id: str, item: Item) -> None:
        self._id, self._item = id, item
        self._roll = in_present_form(self.session.actor, from_saved(item.roll)) if item.roll else Roll(())
        pool = self._roll.build(self.session.actor)
        self.throw.offer(self._roll, words(item.name or pool.label), working(pool))
        self.brief.setText(f"{in_brief(pool)} · {working(pool)}")
        self.edit.setAccessibleName(f"Edit {item.name}")

    def _open(self) -> None:
        open_under(self.popup, self.edit)

    def _rename(self) -> None:
        id, item = self._id, self._item
        NameForm(
            self.session, self.edit, "Rename", item.name, lambda name: EditItem(id, replace(item, name=name))
        ).drop()


class SavedRolls(QWidget):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self._next_roll, self.session = next_roll, next_roll.session
        self.add = ExplainedButton(self.session, "Save the next roll…", "flat")
        self.add.clicked.connect(lambda: ask_to_save(next_roll, self.add))
        self._lines = ReusedRows(lambda: SavedRow(next_roll), spacing=2)
        self.setLayout(
            column(row(Label("Saved rolls", "heading"), STRETCH, self.add), self._lines, spacing=2)
        )
        next_roll.changed.connect(self._explain)

    def _explain(self) -> None:
        self.add.explain(why_nothing_to_keep(self._next_roll.roll))

    def refresh(self) -> None:
        kept = items_of(self.session.actor.sheet, Kind.ROLL)
        self.rows = self._lines.showing(len(kept), self.add)
        for line, (id, item) in zip(self.rows, kept.items(), strict=True):
            line.show_roll(id, item)
        self._explain()
