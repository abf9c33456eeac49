"""Chooses an entry of the catalogue, or names something of the player's own."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.rules.character import lineage
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyGift
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.text.describing import describe_item, describe_teacher
from garou_desktop.ui.binding.cells import ROOT, Index, Role
from garou_desktop.ui.binding.fields import Spin, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row, size_for_screen
from garou_desktop.ui.sheet import view

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_NOTE = Role.AccessibleDescriptionRole


def _own_sources(sheet: Sheet, item: Item) -> list[str]:
    return [source for source in item.sources if source in lineage.teachers(sheet)]


def matches(kind: Kind, sheet: Sheet, query: str) -> list[Item]:
    """Matches by name come first, and among Gifts those that the character can learn from their own."""

    def place(item: Item) -> tuple[bool, bool, int, str]:
        return (not _own_sources(sheet, item), item.level > sheet.rank, item.level, item.name)

    found = catalogue.search(kind, query)
    found = sorted(found, key=place) if kind is Kind.GIFT else found
    return sorted(found, key=lambda item: plain(query) not in plain(item.name))


class EntriesModel(QAbstractListModel):
    """The last row, whose entry is None, stands for something of the player's own."""

    def __init__(self, parent: QObject, note: Callable[[Item], str]) -> None:
        super().__init__(parent)
        self._note = note
        self.entries: list[Item | None] = [None]

    def show(self, entries: list[Item]) -> None:
        self.beginResetModel()
        self.entries = [*entries, None]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, _NOTE):
            return None
        item = self.entries[index.row()]
        if role == _NOTE:
            return self._note(item) if item else ""
        return item.name if item else "Your own…"


class _EntryDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, theme.px(24))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen:
            view.highlight(painter, QRectF(option.rect))
        rect = QRectF(option.rect).adjusted(6, 0, -6, 0)
        width = view.write(painter, rect, index.data(), "text", theme.font(bold=chosen))
        rest = rect.adjusted(width + 10, 0, 0, 0)
        view.write(painter, rest, index.data(_NOTE), "muted", theme.font(13), view.RIGHT)
        painter.restore()


class CataloguePicker(QDialog):
    """Puts entries of one kind on the sheet, until it is closed. Open it with `open`.

    `take` makes the action that is dispatched for a chosen item. Its `why_not` is shown to the player.
    `price` gives the text of an item's price, in place of the usual one.
    `only` says which entries are listed. It is asked again whenever the sheet changes.
    With `once`, the picker closes after the first item. It is deleted once it has closed.
    """

    taken = Signal(object)  # the Item that has just been put on the sheet
    previewed = Signal()  # `item` has changed

    def __init__(
        self,
        parent: QWidget | None,
        session: Session,
        kind: Kind,
        *,
        take: Callable[[Item], Action] = AddItem,
        price: Callable[[Item], str] | None = None,
        only: Callable[[Item], bool] | None = None,
        once: bool = False,
    ) -> None:
        super().__init__(parent)
        sheet = session.actor.sheet
        self.session, self.kind, self._sheet, self._price = session, kind, sheet, price
        self._take, self._only, self._once = take, only, once
        self._known = {item.entry for item in sheet.items.values() if item.kind is kind}
        verb = "Buy" if take is BuyGift else "Add"
        self.setWindowTitle(f"{verb} {kinds.noun(kind)}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search = QLineEdit(placeholderText="Search, or type a name of your own")
        self.search.setAccessibleName("Search the catalogue")
        self.search.installEventFilter(self)
        self.model = EntriesModel(self, self._note)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Catalogue")
        self.list.setProperty("role", "ringed")
        self.list.setItemDelegate(_EntryDelegate(self))
        self.list.setModel(self.model)
        self.own = Button("Name your own" if price else "Add your own", self._name_own)
        self.add = Button(verb, self._choose, "primary")
        self.add.setDefault(True)
        self._buttons = row(self.own, STRETCH, Button("Cancel", self.reject), self.add)
        left = column(self.search, self.list)
        for problem in catalogue.problems(kind):
            left.addWidget(Label(f"Your own entries are left out: {problem}.", "warning", wrap=True))
        body = row(left, self._preview_pane(), spacing=14)
        body.setStretch(0, 6)
        body.setStretch(1, 5)
        self.setLayout(column(body, self._buttons, spacing=8, margins=(12, 10)))
        size_for_screen(self, 720, 420)
        self.search.textChanged.connect(self._search)
        self.list.selectionModel().currentChanged.connect(self._preview)
        self.list.doubleClicked.connect(lambda: self._name_own() if self.is_own else self._choose())
        self.name.textChanged.connect(self._describe)
        self.level.valueChanged.connect(self._describe)
        self._search()
        self.search.setFocus()

    def add_button(self, button: QWidget, remark: QWidget) -> None:
        """Another way to take the entry, beside Add."""
        self._buttons.insertWidget(2, remark, 99)
        self._buttons.insertWidget(self._buttons.count() - 1, button)

    def _preview_pane(self) -> QWidget:
        self.title, self.facts = Label(role="heading", wrap=True), Label(role="muted", wrap=True)
        self.mechanics, self.text = Label(wrap=True), Label(role="muted", wrap=True)
        self.name, self.level = QLineEdit(), Spin(0, kinds.MAX_LEVEL)
        self.level.show_value(kinds.blank(self.kind).level)
        self._fields = form(("Name", self.name), (kinds.LEVELS.get(self.kind, "Level"), self.level))
        cells = (self.title, self.facts, self._fields, self.mechanics, self.text, STRETCH)
        return scrolling(holding(column(*cells, spacing=6)))

    @property
    def _entry(self) -> Item | None:
        return self.model.entries[self.list.currentIndex().row()]

    @property
    def is_own(self) -> bool:
        return self._entry is None

    @property
    def item(self) -> Item:
        if (entry := self._entry) is None:
            return replace(kinds.blank(self.kind), name=self.name.text().strip(), level=self.level.value())
        return replace(entry, level=self.level.value()) if self.kind is Kind.BACKGROUND else entry

    def _note(self, item: Item) -> str:
        if item.entry in self._known:
            return "On the sheet"
        source = map(describe_teacher, (_own_sources(self._sheet, item) or item.sources)[:1])
        level = kinds.level_of(item) if self.kind is not Kind.BACKGROUND else ""
        return " · ".join(filter(None, (*source, level, self._price(item) if self._price else "")))

    def _search(self) -> None:
        self.model.show(list(filter(self._only, matches(self.kind, self._sheet, self.search.text()))))
        self.name.setText(self.search.text())
        self.list.setCurrentIndex(self.model.index(0))

    def _preview(self) -> None:
        has_level = self.kind is Kind.BACKGROUND or (self.is_own and self.kind in kinds.LEVELS)
        self._fields.setRowVisible(self.name, self.is_own)
        self._fields.setRowVisible(self.level, has_level)
        self._describe()

    def _describe(self) -> None:
        item, own = self.item, self.is_own
        level = "" if own or self.kind is Kind.BACKGROUND else kinds.level_of(item)
        facts = (
            level,
            ", ".join(map(describe_teacher, item.sources)),
            self._price(item) if self._price else "",
        )
        mechanics = "" if own else describe_item(self._sheet, item)
        bare = "The catalogue has no mechanics for this. Edit adds your own." if not mechanics else ""
        for label, text in (
            (self.title, f"Your own {kinds.noun(self.kind)}" if own else item.name),
            (self.facts, " · ".join(filter(None, facts))),
            (self.mechanics, mechanics),
            (
                self.text,
                "A name is enough. Edit adds notes, costs and modifiers." if own else item.text or bare,
            ),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self.previewed.emit()

    def _name_own(self) -> None:
        if self.is_own and self.item.name:
            self._choose()
        else:
            self.list.setCurrentIndex(self.model.index(self.model.rowCount() - 1))
            self.name.setFocus()

    def _choose(self) -> None:
        if self.item.name:
            if self.session.dispatch(self._take(item := self.item)):
                self.taken.emit(item)
                if self._once:
                    self.accept()
        else:
            self.name.setPlaceholderText("It needs a name")
            self.name.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list while the search field keeps the focus."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.key() in _LIST_KEYS
        ):
            QApplication.sendEvent(self.list, event)
            return True
        return False
