"""A titled list of items with Add, Edit and Remove, and the list of effects in force."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyGift, gift_price
from garou_desktop.rules.sheet.possessions import GLORY_TO_HEAL_A_SCAR, HealScar, RemoveItem
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ExplainedButton, add_action
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.editor import ItemEditor
from garou_desktop.ui.items.models import EffectsModel, ItemsModel
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.items.rows import RowsView
from garou_desktop.ui.items.ways import add_ways
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.widgets import Button, Label, ShortLabel, column, open_under, row
from garou_desktop.ui.sheet.pen import Pen
from garou_desktop.ui.sheet.view import RIGHT


class ItemList(QWidget):
    """With a `pen`, its lock guards the dots of Backgrounds."""

    def __init__(self, session: Session, kinds: tuple[Kind, ...], title: str, pen: Pen | None = None) -> None:
        super().__init__()
        self.session, self.kinds = session, kinds
        self.model = ItemsModel(session, kinds, pen)
        self.view = RowsView(title, self.model)
        self.empty = Label("None", "muted")
        self.empty.setIndent(4)
        self.edit = Button("Edit", self._edit, "flat")
        self.remove = Button("Remove", self._remove, "flat")
        self.add = Button("Add", self._add)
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

    def _menu(self) -> QMenu:
        """A new one, in place of the last."""
        for old in self.findChildren(QMenu):
            old.deleteLater()
        return QMenu(self)

    def _add(self) -> None:
        if len(self.kinds) == 1:
            self.pick(self.kinds[0])
            return
        menu = self._menu()
        for kind in self.kinds:
            menu.addAction(words(kind), partial(self.pick, kind))
        open_under(menu, self.add)

    def pick(self, kind: Kind) -> None:
        picker = CataloguePicker(self, self.session, kind)

        def add(item: Item) -> None:
            if picker.is_own and kind in (Kind.WEAPON, Kind.ARMOUR):
                picker.accept()
                self.view.setCurrentIndex(self.model.index(self.model.rowCount() - 1, 0))
                self._edit("weapon" if kind is Kind.WEAPON else "modifiers")  # for its numbers

        picker.taken.connect(add)
        if kind is Kind.GIFT and not self.session.actor.sheet.creation:
            self._offer_to_buy(picker)
        picker.open()

    def _offer_to_buy(self, picker: CataloguePicker) -> None:
        button, why_not = ExplainedButton(self.session, ""), ShortLabel(role="muted")
        why_not.setAlignment(RIGHT)

        def buy() -> None:
            if self._gain(BuyGift(picker.item)):
                picker.accept()

        def show_price() -> None:
            button.set_text(f"Buy for {gift_price(self.session.actor.sheet, picker.item)} XP")
            button.explain(self.session.why_not(BuyGift(picker.item)))
            why_not.setText(f"Can’t buy. {button.reason}" if button.reason else "")

        button.clicked.connect(buy)
        picker.previewed.connect(show_price)
        picker.add_button(button, why_not)
        show_price()

    def _gain(self, action: Action) -> bool:
        if done := self.session.dispatch(action):
            newest = list(self.session.actor.sheet.items)[-1]
            self.view.setCurrentIndex(
                self.model.index([each.key for each in self.model.rows].index(newest), 0)
            )
            QTimer.singleShot(50, self.view, self.view.reveal)  # once the page has grown
        return done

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
            menu = self._menu()
            if self.session.actor.sheet.creation is None:
                add_ways(menu, self.session, current.key)
            if self.session.actor.sheet.items[current.key].kind is Kind.SCAR:
                add_action(
                    menu, self.session, HealScar(current.key), ("Heal", f"costs {GLORY_TO_HEAL_A_SCAR} Glory")
                )
            menu.addAction("Edit\tF2", lambda: self._edit())
            add_action(menu, self.session, RemoveItem(current.key), ("Remove", keyboard.named("Del")))
            menu.popup(point)


class EffectList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.model = EffectsModel(session)
        self.view = RowsView("Effects in force", self.model)
        self.empty = Label(
            "What a Gift or fetish leaves behind shows here until it lapses.", "muted", wrap=True
        )
        self.setLayout(column(2, Label("In force", "group"), self.view, self.empty, spacing=2))
        session.watch(self.refresh)

    def refresh(self) -> None:
        self.view.setVisible(bool(self.model.rows))
        self.empty.setVisible(not self.model.rows)
