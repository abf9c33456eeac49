"""One box that puts a thing of any kind on the sheet, by its name."""

import re

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QSizePolicy, QWidget

from garou_desktop.core.items import CARRIED, Item, Kind
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.terms import Breed
from garou_desktop.rules.making.creation import WriteIn
from garou_desktop.rules.sheet.possessions import already_on_the_sheet, copies_of
from garou_desktop.text import describing
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import SharedUndo
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.creation.dots import set_background
from garou_desktop.ui.items import finding, kinds
from garou_desktop.ui.items.finding import Fit, Hit
from garou_desktop.ui.items.picker import LIST_KEYS
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, row

_KINDS = (
    Kind.GIFT, Kind.RITE, Kind.FETISH, Kind.TALEN, Kind.MERIT, Kind.FLAW, Kind.BACKGROUND, Kind.TOTEM,
    Kind.WEAPON, Kind.ARMOUR, Kind.GEAR, Kind.SCAR,
)  # fmt: skip
_MOST_MATCHES = 30
_NUMBERED = re.compile(r"(.*\S)\s+[x×]?([0-9]{1,2})")
_HINT = marked(
    "A number after the name gives a Background’s dots or counts talens, as in Allies 2 or Moon Glow 3."
)
_UNKNOWN = marked("The catalogue has nothing of just that name. Choose from the list with the arrow keys.")


def _name_and_number(typed: str) -> tuple[str, int]:
    """Reads "Allies 2" or "Moon Glow x3". The number is 0 where there is none."""
    found = _NUMBERED.fullmatch(typed.strip())
    return (found[1], int(found[2])) if found else (typed.strip(), 0)


def _versions(hit: Hit, level: int) -> list[Item]:
    """The one that was named or else all, with any of that level first."""
    versions = hit.entry.versions
    if hit.version is not None:
        return [versions[hit.version]]
    return sorted(versions, key=lambda item: item.level != level)


def _numbered(item: Item, number: int) -> Item:
    if number and item.kind is Kind.TALEN:
        return replace(item, count=number)
    if number and (item.kind is Kind.BACKGROUND or (item.kind in kinds.LEVELS and not item.entry)):
        return replace(item, level=min(number, kinds.MAX_LEVEL))
    return item


def _own(kind: Kind, typed: str) -> Item:
    """Where a number can count nothing, it is part of the name."""
    name, number = _name_and_number(typed) if kind in (*kinds.LEVELS, Kind.TALEN) else (typed.strip(), 0)
    return _numbered(replace(kinds.blank(kind), name=name), number)


def _caption(item: Item) -> str:
    """Such as "Shroud · Gift · Level 1"."""
    size = tr("{count} of them", count=item.count) if item.count > 1 else kinds.level_of(item)
    if item.kind is Kind.BACKGROUND:
        size = tr_count("{count} dot", "{count} dots", item.level)
    name = kinds.name_of(item)
    parts = (name, words(item.kind), size) if item.entry else (kinds.your_own(item.kind), size, name)
    return " · ".join(filter(None, parts))


class NameBox(QWidget):
    """Enter adds the highlighted match. Below the matches, the name is offered as the player's own."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._listed: list[finding.Entry] = []
        self._offered: list[Item] = []
        self.name = QLineEdit(placeholderText=tr("A name, then Enter"), maxLength=200)
        self.name.setAccessibleName(tr("Name of anything to add"))
        self.name.installEventFilter(self)
        SharedUndo(self.name)
        self.setFocusProxy(self.name)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Matches"))
        self.list.setProperty("role", "versions")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.news = Label(tr(_HINT), "muted", wrap=True)
        add = Button(tr("Add"), self._add)
        add.setAccessibleName(tr("Add the highlighted match"))
        layout = column(row(self.name, add), self.list, self.news, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.name.textChanged.connect(self._search)
        self.name.returnPressed.connect(self._add)
        self.list.currentRowChanged.connect(self._describe)
        self.list.itemActivated.connect(self._add)
        QTimer.singleShot(100, self, self._entries)  # once the page has shown, and before the first key

    def _entries(self) -> list[finding.Entry]:
        """Some Flaws and deformities share a name, and a metis more likely means the deformity."""
        if not self._listed:
            is_metis = self.session.actor.sheet.breed is Breed.METIS
            order = (Kind.DEFORMITY, *_KINDS) if is_metis else (*_KINDS, Kind.DEFORMITY)
            self._listed = [entry for kind in order for entry in finding.entries(kind)]
        return self._listed

    def _search(self, typed: str) -> None:
        name, number = _name_and_number(typed)
        hits = [hit for hit in finding.search(self._entries(), name) if hit.fit is not Fit.EFFECT]
        found = [_numbered(item, number) for hit in hits for item in _versions(hit, number)]
        own = [_own(kind, typed) for kind in (*_KINDS, Kind.DEFORMITY)] if name else []
        self.list.clear()
        self._offered = [*found[:_MOST_MATCHES], *own]
        self.list.addItems([_caption(item) for item in self._offered])
        if hits and hits[0].fit < Fit.LOOSE:
            self.list.setCurrentRow(0)
        else:
            self.news.say(tr(_UNKNOWN if name else _HINT))

    def _describe(self, number: int) -> None:
        if number >= 0:
            self.news.say(
                describing.about(self._offered[number])
                or tr("Edit can give it notes, costs and modifiers later.")
            )

    def _tell(self, news: str, role: str) -> None:
        self.news.say(news, role)
        announce(self, news)

    def _is_held(self, item: Item) -> bool:
        sheet = self.session.actor.sheet
        return any(sheet.items[key].option == item.option for key in copies_of(sheet, item))

    def _add(self) -> None:
        self.name.setFocus()
        if (number := self.list.currentRow()) < 0:
            self._tell(*((tr(_UNKNOWN), "warning") if self._offered else (tr(_HINT), "muted")))
            return
        item = self._offered[number]
        dots = set_background(self.session, item.entry, item.level) if item.kind is Kind.BACKGROUND else None
        if not (dots or item.repeatable or item.kind in (*CARRIED, Kind.SCAR)) and self._is_held(item):
            self.name.selectAll()
            self._tell(words(already_on_the_sheet(item.title)), "warning")
        elif self.session.dispatch(dots or WriteIn(item)):
            self.name.clear()
            self._tell(
                tr("Added {name} to {list}.", name=kinds.name_of(item), list=kinds.title(item.kind)), "accent"
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list while the box keeps the focus."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in LIST_KEYS:
            QApplication.sendEvent(self.list, event)
            return True
        return False
