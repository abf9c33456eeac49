"""One box that puts a thing of any kind on the sheet, by its name."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QSizePolicy, QWidget

from garou_desktop.content.typed_names import NameIndex, name_and_number
from garou_desktop.core.items import CARRIED, Item, Kind
from garou_desktop.core.terms import Breed
from garou_desktop.rules.making.creation import WriteIn
from garou_desktop.rules.sheet.possessions import already_on_the_sheet
from garou_desktop.text.wording import count, words
from garou_desktop.ui.binding.fields import SharedUndo
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.creation.dots import set_background
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, row

_KINDS = (
    Kind.GIFT, Kind.RITE, Kind.FETISH, Kind.TALEN, Kind.MERIT, Kind.FLAW, Kind.BACKGROUND, Kind.TOTEM,
    Kind.WEAPON, Kind.ARMOUR, Kind.GEAR, Kind.SCAR,
)  # fmt: skip
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_MOST_MATCHES = 30
_HINT = "A number after the name gives a Background’s dots or counts talens, as in Allies 2 or Moon Glow 3."
_UNKNOWN = "The catalogue has nothing of that name. Choose what kind of thing it is from the list."


def _numbered(item: Item, number: int) -> Item:
    if number and item.kind is Kind.TALEN:
        return replace(item, count=number)
    if number and (item.kind is Kind.BACKGROUND or (item.kind in kinds.LEVELS and not item.entry)):
        return replace(item, level=min(number, kinds.MAX_LEVEL))
    return item


def _own(kind: Kind, typed: str) -> Item:
    """Where a number can count nothing, it is part of the name."""
    name, number = name_and_number(typed) if kind in (*kinds.LEVELS, Kind.TALEN) else (typed.strip(), 0)
    return _numbered(replace(kinds.blank(kind), name=name), number)


def _caption(item: Item) -> str:
    """Such as "Shroud · Gift, level 1"."""
    size = f"{item.count} of them" if item.count > 1 else kinds.level_of(item).lower()
    if item.kind is Kind.BACKGROUND:
        size = count(item.level, "dot")
    kind = kinds.noun(item.kind) if item.entry else f"your own {kinds.noun(item.kind)}"
    return f"{item.name} · {', '.join(filter(None, (kind, size)))}"


class NameBox(QWidget):
    """Enter adds the highlighted match. Below the matches, the name is offered as the player's own."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        # Some Flaws and deformities share a name, and a metis more likely means the deformity.
        is_metis = session.actor.sheet.breed is Breed.METIS
        self._index = NameIndex((Kind.DEFORMITY, *_KINDS) if is_metis else (*_KINDS, Kind.DEFORMITY))
        self._offered: list[Item] = []
        self.name = QLineEdit(placeholderText="A name, then Enter", maxLength=200)
        self.name.setAccessibleName("Name of anything to add")
        self.name.installEventFilter(self)
        SharedUndo(self.name)
        self.setFocusProxy(self.name)
        self.list = QListWidget()
        self.list.setAccessibleName("Matches")
        self.list.setProperty("role", "versions")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.news = Label(_HINT, "muted", wrap=True)
        add = Button("Add", self._add)
        add.setAccessibleName("Add the highlighted match")
        layout = column(row(self.name, add), self.list, self.news, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.name.textChanged.connect(self._search)
        self.name.returnPressed.connect(self._add)
        self.list.currentRowChanged.connect(self._describe)
        self.list.itemActivated.connect(self._add)

    def _search(self, typed: str) -> None:
        name, number = name_and_number(typed)
        found = [_numbered(item, number) for item in self._index.matches(name, number)]
        own = [_own(kind, typed) for kind in (*_KINDS, Kind.DEFORMITY)] if name else []
        self.list.clear()
        self._offered = [*found[:_MOST_MATCHES], *own]
        self.list.addItems([_caption(item) for item in self._offered])
        if found:
            self.list.setCurrentRow(0)
        else:
            self.news.say(_UNKNOWN if name else _HINT)

    def _describe(self, number: int) -> None:
        if number >= 0:
            self.news.say(self._offered[number].about or "Edit can give it notes, costs and modifiers later.")

    def _tell(self, news: str, role: str) -> None:
        self.news.say(news, role)
        announce(self, news)

    def _is_held(self, item: Item) -> bool:
        return bool(item.entry) and any(
            (held.kind, held.entry, held.option) == (item.kind, item.entry, item.option)
            for held in self.session.actor.sheet.items.values()
        )

    def _add(self) -> None:
        self.name.setFocus()
        if (number := self.list.currentRow()) < 0:
            self._tell(*((_UNKNOWN, "warning") if self._offered else (_HINT, "muted")))
            return
        item = self._offered[number]
        dots = set_background(self.session, item.entry, item.level) if item.kind is Kind.BACKGROUND else None
        if not (dots or item.repeatable or item.kind in (*CARRIED, Kind.SCAR)) and self._is_held(item):
            self.name.selectAll()
            self._tell(words(already_on_the_sheet(item.title)), "warning")
        elif self.session.dispatch(dots or WriteIn(item)):
            self.name.clear()
            self._tell(f"Added {_caption(item)}.", "accent")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list while the box keeps the focus."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in _LIST_KEYS
        ):
            QApplication.sendEvent(self.list, event)
            return True
        return False
