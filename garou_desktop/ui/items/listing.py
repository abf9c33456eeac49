"""A titled list of items with Add, Edit and Remove."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.sheet.possessions import GLORY_TO_HEAL_A_SCAR, HealScar, RemoveItem, copies_of
from garou_desktop.ui.binding.commands import add_action
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds, save_to_pack
from garou_desktop.ui.items.editor import ItemEditor
from garou_desktop.ui.items.models import ItemsModel
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.items.rows import RowsView
from garou_desktop.ui.items.ways import add_ways
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.widgets import Button, Label, column, fresh_menu, row
from garou_desktop.ui.sheet.pen import Pen


class ItemList(QWidget):
    """With a `pen`, its lock guards the dots of Backgrounds."""

    def __init__(self, session: Session, kind: Kind, title: str = "", pen: Pen | None = None) -> None:
        super().__init__()
        self.session, self.kind, title = session, kind, title or kinds.title(kind)
        self.model = ItemsModel(session, kind, pen)
        self.view = RowsView(title, self.model)
        self.empty = Label(tr_as("an empty list", "None"), "muted")
        self.empty.setIndent(4)
        self.edit = Button(tr("Edit"), self._edit, "flat")
        self.remove = Button(tr("Remove"), self._remove, "flat")
        self.add = Button(tr("Add"), self.pick)
        for button in (self.edit, self.remove, self.add):
            button.setAccessibleName(f"{button.text()}: {title}")
        head = row(Label(title, "group"), self.edit, self.remove, self.add, spacing=4)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.view, self.empty, spacing=2))
        self.view.edit_wanted.connect(self._edit)
        self.view.removal_wanted.connect(self._remove)
        self.view.menu_wanted.connect(self._open_menu)
        self.view.current_moved.connect(self.refresh)
        session.watch(self.refresh)

    def refresh(self) -> None:
        self.view.setVisible(bool(self.model.rows))
        self.empty.setVisible(not self.model.rows)
        for button in (self.edit, self.remove):
            button.setVisible(self.view.currentIndex().isValid())

    def picker_for(self) -> CataloguePicker:
        return CataloguePicker(self, self.session, self.kind)

    def pick(self) -> None:
        picker, kind = self.picker_for(), self.kind

        def show(item: Item) -> None:
            keys = [each.key for each in self.model.rows]
            newest = copies_of(self.session.actor.sheet, item)[-1]
            self.view.setCurrentIndex(self.model.index(keys.index(newest), 0))
            QTimer.singleShot(50, self.view, self.view.reveal)  # once the page has grown
            if kind in (Kind.WEAPON, Kind.ARMOUR) and item == replace(kinds.blank(kind), name=item.name):
                picker.accept()
                self._edit("weapon" if kind is Kind.WEAPON else "modifiers")  # for its numbers

        picker.taken.connect(show)
        picker.open()

    def _edit(self, page: str = "") -> None:
        if current := self.view.row:
            editor = ItemEditor(self, self.session, current.key)
            editor.pages.turn_to(page)
            editor.open()

    def _remove(self) -> None:
        if current := self.view.row:
            self.session.dispatch(RemoveItem(current.key))

    def _open_menu(self, point: QPoint) -> None:
        if current := self.view.row:
            self.session.land()
            menu = fresh_menu(self)
            if self.session.actor.sheet.creation is None:
                add_ways(menu, self.session, current.key)
            if self.session.actor.sheet.items[current.key].kind is Kind.SCAR:
                add_action(
                    menu,
                    self.session,
                    HealScar(current.key),
                    (tr_as("a scar", "Heal"), tr("costs {points} Glory", points=GLORY_TO_HEAL_A_SCAR)),
                )
            menu.addAction(tr("Edit") + "\tF2", lambda: self._edit())
            menu.addAction(
                tr("Save to a pack…"), lambda: save_to_pack.for_item(self, self.session, current.key).open()
            )
            add_action(menu, self.session, RemoveItem(current.key), (tr("Remove"), keyboard.named("Del")))
            menu.popup(point)
