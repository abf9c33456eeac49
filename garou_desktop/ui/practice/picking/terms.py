"""The terms of a fight that the player sets: its moon, how they begin, and their packmates."""

from pathlib import Path

from PySide6.QtCore import QAbstractItemModel, QEvent, Qt, Signal
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from garou_desktop.core.state import Character
from garou_desktop.core.terms import Moon
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.storage.library import character_files, library_folder
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.files.documents import Document, unreadable_message
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import Label, column, row
from garou_desktop.ui.play.moons import MoonButton
from garou_desktop.ui.practice.own_mix import add_row

_NO_PACKMATES = "Other characters in your library will be listed here. File > New from a sample makes one."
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
        self.condition.setAccessibleName("How you begin")
        self.condition.addItems(["Rested and whole", "As the sheet stands now"])
        self.condition.currentIndexChanged.connect(self.changed)
        self.packmates = choice_list("Packmates", "choices")
        self.packmates.setItemDelegate(_Tickable(self.packmates))
        self.packmates.itemChanged.connect(self.changed)
        self._note = Label(role="muted", wrap=True)
        begin = row(Label("You begin", "heading"), self.condition, spacing=10)
        begin.setStretch(1, 1)
        moons = row(*self.moons.values(), spacing=0)
        self.setLayout(column(moons, 4, begin, 4, Label("Packmates", "heading"), self._note, self.packmates))
        self._set_moon(self.moon)

    @property
    def fresh(self) -> bool:
        return not self.condition.currentIndex()

    def _set_moon(self, moon: Moon) -> None:
        self.moon = moon
        for each, button in self.moons.items():
            button.setChecked(each is moon)
        self.changed.emit()

    def list_packmates(self) -> None:
        """Reads the library again."""
        ticked, own = self.ticked(), real_path(self._document.path)
        try:
            paths = [path for path in character_files(library_folder()) if real_path(path) != own]
        except OSError:
            paths = []
        self.packmates.blockSignals(True)
        self.packmates.clear()
        for path in paths:
            state = Qt.CheckState.Checked if path in ticked else Qt.CheckState.Unchecked
            add_row(self.packmates, path.stem, str(path)).setCheckState(state)
        self.packmates.blockSignals(False)
        self.packmates.setVisible(bool(paths))
        self.packmates.setFixedHeight(
            max(0, self.packmates.sizeHintForRow(0)) * min(len(paths), _MOST_IN_VIEW) + 6
        )
        self._note.setText(
            "Tick any that fight beside you. The coach plays them." if paths else _NO_PACKMATES
        )

    def ticked(self) -> list[Path]:
        items = map(self.packmates.item, range(self.packmates.count()))
        return [
            Path(item.data(Role.UserRole)) for item in items if item.checkState() is Qt.CheckState.Checked
        ]

    def pack(self) -> list[Character]:
        """A packmate whose file doesn't read is named, and left out."""
        pack = []
        for path in self.ticked():
            try:
                stamp = _stamp(path)
                if path not in self._read or self._read[path][0] != stamp:
                    self._read[path] = stamp, CharacterFile(path).load().state.hero
                pack.append(self._read[path][1])
            except Unreadable as error:
                self.failed.emit(unreadable_message(path, error))
        return pack
