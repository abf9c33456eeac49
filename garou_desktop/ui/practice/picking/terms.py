"""The terms of a fight that the player sets: its moon, how they begin, and their packmates."""

from pathlib import Path

from PySide6.QtCore import QAbstractItemModel, QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from garou_desktop.content.packmates import packmates
from garou_desktop.core.language import tr
from garou_desktop.core.messages import say
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Moon
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.storage.library import character_files, library_folder
from garou_desktop.text.wording import sentence
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.binding.fields import Combo
from garou_desktop.ui.files.documents import Document, unreadable_message
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import Label, column, row, tip
from garou_desktop.ui.play.moons import MoonButton
from garou_desktop.ui.practice.picking.own_mix import add_row

_Packmate = str | int  # the path of a file, or the number of a ready one
_RANKS = range(1, 6)
_MOST_IN_VIEW = 4  # packmates


class _Tickable(QStyledItemDelegate):
    """A click anywhere on the row ticks it."""

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if event.type() != QEvent.Type.MouseButtonRelease:
            return super().editorEvent(event, model, option, index)
        ticked = Qt.CheckState(index.data(Role.CheckStateRole)) is Qt.CheckState.Checked
        state = Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked
        return model.setData(index, state.value, Role.CheckStateRole)


def _tick(item: QListWidgetItem, *, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


class Terms(QWidget):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self.moon = document, document.session.state.table.moon
        self._read: dict[Path, tuple[object, Character]] = {}  # each with its file's time and size
        self.moons = {moon: MoonButton(moon, self._set_moon) for moon in Moon}
        self.condition = QComboBox()
        self.condition.setAccessibleName(tr("How you begin"))
        self.condition.addItems([tr("Rested and whole"), tr("As the sheet stands now")])
        self.condition.currentIndexChanged.connect(self.changed)
        self.rank = Combo(
            {0: tr("Ready ones of your Rank")}
            | {rank: sentence("ready_ones_of", rank=say(f"rank.{rank}")) for rank in _RANKS}
        )
        self.rank.setAccessibleName(tr("Rank of the ready packmates"))
        self.rank.currentIndexChanged.connect(self.changed)
        self.packmates = choice_list(tr("Packmates"), "choices")
        self.packmates.setItemDelegate(_Tickable(self.packmates))
        self.packmates.itemChanged.connect(self.changed)
        self.packmates.setToolTip(tip(tr("Tick any that fight beside you. The coach plays them.")))
        form = QGridLayout()
        form.setHorizontalSpacing(10)
        for line, (name, editor) in enumerate(
            ((tr("You begin"), self.condition), (tr("Packmates"), self.rank))
        ):
            form.addWidget(Label(name, "heading"), line, 0)
            form.addWidget(editor, line, 1)
        form.setColumnStretch(1, 1)
        moons = row(*self.moons.values(), spacing=0)
        self.setLayout(column(moons, 4, form, self.packmates))
        self._set_moon(self.moon)

    @property
    def fresh(self) -> bool:
        return not self.condition.currentIndex()

    def _set_moon(self, moon: Moon) -> None:
        self.moon = moon
        for each, button in self.moons.items():
            button.setChecked(each is moon)
        self.changed.emit()

    @property
    def hero(self) -> Character:
        return self._document.session.journal.state.hero

    def _items(self) -> list[QListWidgetItem]:
        return [self.packmates.item(number) for number in range(self.packmates.count())]

    def list_packmates(self) -> None:
        """Reads the library again. Its characters come before the ready packmates."""
        ticked, own = self.ticked(), real_path(self._document.path)
        try:
            paths = [path for path in character_files(library_folder()) if real_path(path) != own]
        except OSError:
            paths = []
        names: dict[_Packmate, str] = {str(path): path.stem for path in paths}
        for number, mate in enumerate(packmates().values()):
            names[number] = sentence("ready_packmate", name=mate.title, role=mate.wording(mate.role))
        if list(names) != [item.data(Role.UserRole) for item in self._items()]:
            with QSignalBlocker(self.packmates):
                self.packmates.clear()
                for mate_id, name in names.items():
                    _tick(add_row(self.packmates, name, mate_id), ticked=mate_id in ticked)
        self.packmates.setFixedHeight(max(0, self.packmates.sizeHintForRow(0)) * _MOST_IN_VIEW + 6)

    def ticked(self) -> list[_Packmate]:
        ticked = (item for item in self._items() if item.checkState() is Qt.CheckState.Checked)
        return [item.data(Role.UserRole) for item in ticked]

    def bring(self, count: int, rank: int) -> None:
        """Ticks so many: first those who are ticked now, and then ready ones, of at least that Rank."""
        coming = list(dict.fromkeys([*self.ticked(), *range(len(packmates()))]))[:count]
        with QSignalBlocker(self):
            self.rank.set_value(rank if rank > max(1, self.hero.sheet.rank) else 0)
            for item in self._items():
                _tick(item, ticked=item.data(Role.UserRole) in coming)
        self.changed.emit()

    def pack(self) -> list[Character]:
        """A packmate whose file doesn't read is named, and left out."""
        ticked = self.ticked()
        pack = [self._from_the_library(Path(each)) for each in ticked if isinstance(each, str)]
        if numbers := [each for each in ticked if isinstance(each, int)]:
            ready = ready_packmates(self.rank.value() or self.hero.sheet.rank)
            pack += [ready[number] for number in numbers]
        return [each for each in pack if each]

    def _from_the_library(self, path: Path) -> Character | None:
        stamp = _stamp(path)
        try:
            if path not in self._read or self._read[path][0] != stamp:
                self._read[path] = stamp, CharacterFile(path).load().state.hero
        except Unreadable as error:
            self.failed.emit(unreadable_message(path, error))
            return None
        return self._read[path][1]
