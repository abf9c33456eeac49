"""Chooses entries of the catalogue for the sheet, or names something of the player's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLayout, QLineEdit, QListView, QWidget

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.spelling import searchable
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.learning import why_not_learn
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyGift, gift_price, totals
from garou_desktop.rules.sheet.possessions import (
    AddItem,
    RemoveItem,
    already_on_the_sheet,
    copies_of,
    items_of,
)
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import finding, kinds
from garou_desktop.ui.items.finding import Entry, Fit, Hit
from garou_desktop.ui.items.pack_files import PacksButton, tell_problems
from garou_desktop.ui.items.picker_list import EntriesModel, EntryDelegate
from garou_desktop.ui.items.picker_preview import Preview
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, announce, column, row, size_for_screen

Take = Callable[[Item], Action]
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PRICED_BY_LEVEL = (Kind.MERIT, Kind.FLAW, Kind.TOTEM)
_LEARNT = (Kind.GIFT, Kind.RITE)


class CataloguePicker(QDialog):
    """Puts entries of one kind on the sheet, until it is closed. Open it with `open`.

    `take` makes the action that is dispatched for a chosen item. Its `why_not` is shown to the player.
    `price` gives the text of an item's price, in place of the usual one.
    `only` says which entries are listed. It is asked again whenever the sheet changes.
    With `once`, the picker closes after the first item. It is deleted once it has closed.
    """

    taken = Signal(object)  # the Item that has just been put on the sheet

    def __init__(
        self,
        parent: QWidget | None,
        session: Session,
        kind: Kind,
        *,
        take: Take = AddItem,
        price: Callable[[Item], str] | None = None,
        only: Callable[[Item], bool] | None = None,
        once: bool = False,
    ) -> None:
        super().__init__(parent)
        self.session, self.kind, self._take, self._only, self._once = session, kind, take, only, once
        in_play = session.actor.sheet.creation is None
        self._for_sale = kind is Kind.GIFT and in_play and take in (AddItem, BuyGift)
        self._listed: list[Entry] = []
        self._offered: list[Entry] = []  # those of them that `only` allows, and the sheet's own
        self._passing: set[Entry] = set()  # those of these that the filters let through
        self._sure = False  # the player has chosen the current line, or has been asked about it
        self._warned_of_a_copy = False
        self._bought: dict[str, int] = {}  # the journal's cursor after each purchase, by the Gift's key
        # Translators: {kind} is a noun of any gender, such as "Gift" or "weapon".
        title = tr("Buy Gift") if take is BuyGift else tr("Add {kind}", kind=kinds.noun(kind))
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.model = EntriesModel(self, session, price or self._usual_price)
        self.preview = Preview(session, kind, price or self._usual_price, for_sale=self._for_sale)
        self.news, self.problems = Label(role="muted", wrap=True), Label(role="warning", wrap=True)
        priced = bool(price) or self._for_sale or kind in _PRICED_BY_LEVEL
        body = row(self._browser(priced=priced), scrolling(self.preview), spacing=14)
        body.setStretch(0, 10)
        body.setStretch(1, 5)
        self._cells = column(body, self.problems, self.news, self._buttons(), spacing=6, margins=(12, 10))
        self.setLayout(self._cells)
        size_for_screen(self, 1100, 560)
        self.search.textChanged.connect(self._search)
        self.list.selectionModel().currentChanged.connect(self._show_chosen)
        self.list.clicked.connect(self._make_sure)
        self.list.doubleClicked.connect(self._enter)
        self.preview.changed.connect(self._offer)
        session.changed.connect(self._refresh)
        session.refused.connect(self._warn)
        self._load()
        self._say(
            tr("Type part of a name and press Enter. This stays open for the next.") if not once else ""
        )
        self.search.setFocus()

    def put_on_top(self, widget: QWidget) -> None:
        """Something of the caller's, such as what is left of a budget."""
        self._cells.insertWidget(0, widget)

    def _browser(self, *, priced: bool) -> QLayout:
        self.search = QLineEdit(placeholderText=tr("Search by name or effect"), maxLength=MAX_LINE)
        self.search.setAccessibleName(tr("Search the catalogue"))
        self.search.installEventFilter(self)
        self.learnable = QCheckBox(tr("Can learn now") if self.kind in _LEARNT else tr("Can take now"))
        self.learnable.setChecked(self._take is BuyGift)
        self.native = QCheckBox(tr("My breed, auspice and tribe"))
        self.tally = Label(role="muted")
        self.list = QListView(uniformItemSizes=True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setAccessibleName(tr("Catalogue"))
        self.list.setProperty("role", "ringed")
        self.list.setItemDelegate(EntryDelegate(self, self.kind, priced=priced))
        self.list.setModel(self.model)
        self.list.installEventFilter(self)
        for box in (self.learnable, self.native):
            box.toggled.connect(self._refresh)
        return column(
            self.search, row(self.learnable, self.native, STRETCH, self.tally, spacing=14), self.list
        )

    def _buttons(self) -> QLayout:
        self.packs = PacksButton()
        self.packs.told.connect(self._say)
        self.packs.added.connect(self._load)
        self.remove = Button(tr("Take off the sheet"), self._remove)
        others = [way for way in (AddItem, BuyGift) if self._for_sale and way is not self._take]
        self.ways: dict[Take, ExplainedButton] = {}
        for way in (*others, self._take):
            self.ways[way] = ExplainedButton(self.session, "", "primary" if way is self._take else "")
            self.ways[way].clicked.connect(partial(self._press, way))
        own, done = (
            Button(tr("Your own…"), self._name_own),
            Button(tr("Cancel") if self._once else tr("Done"), self.reject),
        )
        return row(own, self.packs, STRETCH, self.remove, *self.ways.values(), done)

    def _usual_price(self, item: Item) -> str:
        if self._for_sale:
            return tr("{points} XP", points=gift_price(self.session.actor.sheet, item))
        return kinds.level_of(item) if item.kind in _PRICED_BY_LEVEL else ""

    @property
    def is_own(self) -> bool:
        return self.preview.hit is None

    @property
    def item(self) -> Item:
        return self.preview.item

    # What is listed.

    def _load(self) -> None:
        """The only time that files are read."""
        sheet, self._listed = self.session.actor.sheet, finding.entries(self.kind)

        def place(entry: Entry) -> tuple[bool, bool]:
            item = entry.versions[0]
            return lineage.is_foreign(sheet, item), item.kind is Kind.GIFT and item.level > sheet.rank

        if self.kind in _LEARNT:
            self._listed.sort(key=place)
        has_needs = any(item.needs for entry in self._listed for item in entry.versions)
        self.learnable.setVisible(self.kind in _LEARNT or has_needs)
        self.native.setVisible(self.kind is Kind.GIFT)
        tell_problems(self.problems, catalogue.problems(self.kind))
        self._refresh()

    def _passes_filters(self, item: Item) -> bool:
        sheet = self.session.actor.sheet
        return not (
            (self.native.isChecked() and lineage.is_foreign(sheet, item))
            or (self.learnable.isChecked() and why_not_learn(sheet, item))
        )

    def _refresh(self) -> None:
        """Follows the sheet and the filters, and keeps the player's place in the list."""
        sheet = self.session.actor.sheet
        entries = [*self._listed, *finding.unlisted(sheet, self.kind, self._listed)]
        ids = {item.entry for item in sheet.items.values() if item.kind is self.kind}
        held = {entry for entry in entries if entry.versions[0].entry in ids}
        self._offered = [
            entry
            for entry in entries
            if entry in held or not self._only or any(map(self._only, entry.versions))
        ]
        self._passing = held | {
            each for each in self._offered if any(map(self._passes_filters, each.versions))
        }
        self.model.forget_lines()
        scrolled = self.list.verticalScrollBar().value()
        if self._list_hits(self.preview.hit):
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)

    def _hits(self) -> list[Hit]:
        """The filters never hide an exact name, nor the only names that fit: the Storyteller may allow it."""
        found = finding.search(self._offered, self.search.text())
        has_a_name = any(hit.fit < Fit.LOOSE and hit.entry in self._passing for hit in found)
        return [
            hit
            for hit in found
            if hit.entry in self._passing or hit.fit is Fit.EXACT or not (has_a_name or hit.fit is Fit.EFFECT)
        ]

    def _list_hits(self, keep: Hit | None = None) -> bool:
        """Returns whether the line to `keep` as the current one is still there."""
        hits = self._hits()
        self.model.show(hits)
        self.list.setCurrentIndex(self.model.index(hits.index(keep) if keep in hits else 0))
        self._sure = False
        left = totals(self.session.actor.sheet).left
        tally = [tr("{shown} of {total}", shown=len(hits), total=len(self._offered))]
        if self._for_sale:
            tally.append(tr_count("{count} XP left", "{count} XP left", left))
        self.tally.setText(" · ".join(tally))
        return keep in hits

    def _search(self) -> None:
        if self.news.property("role") == "warning":
            self._say("")
        self._list_hits()

    def _show_chosen(self) -> None:
        self._sure, self._warned_of_a_copy = True, False
        self.preview.show_hit(self.model.hits[self.list.currentIndex().row()], self.search.text())

    def _make_sure(self) -> None:
        self._sure = True

    def _name_own(self) -> None:
        self.list.setCurrentIndex(self.model.index(self.model.rowCount() - 1))
        self._sure = True
        self.preview.name.setFocus()

    # Taking it.

    def _held(self) -> list[str]:
        """The keys of the sheet's copies of the chosen item, with those of its version last."""
        sheet, item = self.session.actor.sheet, self.item
        return sorted(copies_of(sheet, item), key=lambda key: sheet.items[key].option == item.option)

    def _action(self, way: Take) -> Action:
        """With the choices made in the preview."""
        if way is BuyGift:
            return BuyGift(self.item, self.preview.foreign.isChecked())
        if way is AddItem:
            return AddItem(self.item, earns_glory=not self.preview.old_scar.isChecked())
        return way(self.item)

    def _why_not(self, way: Take) -> str | None:
        item = self.item
        if not item.name:
            return tr("It needs a name.")
        if (reason := why_not_learn(self.session.actor.sheet, item)) == already_on_the_sheet(item.title):
            return words(reason)
        if self._only and not self.is_own and not self._only(item):
            return tr("{name} can’t be chosen here.", name=kinds.name_of(item))
        return self.session.why_not(self._action(way))

    def _offer(self) -> None:
        held = self._held()
        self.remove.setVisible(bool(held))
        for way, button in self.ways.items():
            button.explain(self._why_not(way))
            if way is BuyGift:
                button.set_text(tr("Buy for {price}", price=self.preview.price))
            elif held and not button.reason:
                button.set_text(tr("Add more") if self.kind is Kind.TALEN else tr("Add another"))
            else:
                button.set_text(tr("Add without paying") if self._take is BuyGift else tr("Add"))

    def _say(self, text: str, role: str = "muted") -> None:
        self.news.say(text, role)
        announce(self, text)

    def _warn(self, text: str) -> None:
        self._say(text, "warning")

    def _needs_a_second_look(self) -> bool:
        """Enter stops once before anything that the player may not have meant, and says why."""
        hit, item, sheet = self.preview.hit, self.item, self.session.actor.sheet
        sure, self._sure = self._sure, True
        in_preview = self.preview.isAncestorOf(self.focusWidget())
        name, held = kinds.name_of(item), items_of(sheet, item.kind).values()
        twins = any(sheet.items[key].option == item.option for key in self._held()) or any(
            searchable(kinds.name_of(each)) == searchable(name) for each in held
        )
        if not sure and hit is None:
            self._warn(tr("Nothing is called “{name}”. Press Enter again to make it your own.", name=name))
        elif not sure and hit and hit.fit >= Fit.LOOSE:
            self._warn(
                tr(
                    "No name is quite like that. Press Enter again for {name}, or choose “Your own…”.",
                    name=name,
                )
            )
        elif hit and hit.version is None and len(hit.entry.versions) > 1 and not in_preview:
            self._say(
                tr("Choose a version of {name} with the arrow keys, and press Enter.", name=hit.entry.name),
                "accent",
            )
            self.preview.version.setFocus()
        elif twins and item.kind is not Kind.TALEN and not self._warned_of_a_copy:
            self._warned_of_a_copy = True
            self._warn(tr("{name} is on the sheet. Press Enter again to add another.", name=name))
        else:
            return False
        return True

    def _enter(self) -> None:
        if not self.item.name:
            self._name_own()
        if reason := self._why_not(self._take):
            self._warn(reason)
        elif not self._needs_a_second_look():
            self._press(self._take)

    def _press(self, way: Take) -> None:
        item, before = self.item, self.session.actor.sheet.items
        if not self.session.dispatch(self._action(way)):
            return
        sheet, name = self.session.actor.sheet, kinds.name_of(item)
        changed = [key for key in copies_of(sheet, item) if sheet.items[key] != before.get(key)]
        if way is BuyGift:
            self._bought |= dict.fromkeys(changed, self.session.journal.cursor)
            news = tr("Bought {name}, with {points} XP left.", name=name, points=totals(sheet).left)
        elif item.kind is Kind.TALEN and changed:
            news = tr("Added {name}. You have {count}.", name=name, count=sheet.items[changed[0]].count)
        else:
            news = tr("Added {name}.", name=name)
        self._say(news, "accent")
        self.search.setFocus()
        self.search.selectAll()
        self.taken.emit(item)
        if self._once:
            self.accept()

    def _remove(self) -> None:
        key = self._held()[-1]
        name, bought = kinds.name_of(self.session.actor.sheet.items[key]), self._bought.pop(key, None)
        self.search.setFocus()
        if bought == self.session.journal.cursor:
            self.session.undo()
            self._say(tr("Took {name} off the sheet, and gave back its XP.", name=name), "accent")
        elif self.session.dispatch(RemoveItem(key)):
            news = tr("Took {name} off the sheet.", name=name)
            if bought:
                news += " " + tr("To get its XP back, strike it out of the ledger under Growth.")
            self._say(news, "accent")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._enter()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list from the search field, and typing in the list searches."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if watched is self.search and event.key() in LIST_KEYS:
            QApplication.sendEvent(self.list, event)
            return True
        if watched is self.list and event.text().isalnum():
            self.search.setFocus()
            self.search.setText(event.text())
            return True
        return False
