"""Picks or names a pack, and saves an item or a foe to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QWidget

from garou_desktop.content import catalogue, own_packs, pack_saving
from garou_desktop.content.foe_file import Foe
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.trait_ids import BACKGROUNDS
from garou_desktop.core.uses import Use
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.sheet.possessions import EditItem
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause
from garou_desktop.text import describing
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.items.pack_files import show_folder
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    announce,
    column,
    row,
    set_title,
    size_for_screen,
)


class SaveToPack(QDialog):
    """`save` raises `Unreadable` or `OSError`. `replaced` gives what it would replace in a pack."""

    def __init__(
        self,
        parent: QWidget,
        name: str,
        save: Callable[[Path], object],
        replaced: Callable[[Path], Item | Foe | None],
        *fields: tuple[str, QWidget],
    ) -> None:
        super().__init__(parent)
        self._save_to, self._replaced = save, replaced
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_title(self, tr("Save {name} to a pack", name=name))
        self.pack = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.pack.setCompleter(None)  # type: ignore[arg-type]  # or a new name could become an old one
        self.pack.setMinimumContentsLength(12)
        self.pack.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        known = [pack for pack in own_packs.read_all()[0] if not pack.refusal]
        self.pack.addItems([pack.name for pack in sorted(known, key=lambda pack: not replaced(pack.path))])
        self._editors = [self.pack, *(editor for _, editor in fields)]
        self.message = Label(role="muted", wrap=True)
        self.folder = Button(tr("Show the folder"), lambda: self._say(*show_folder()))
        self.leave, self.save = Button(tr("Cancel"), self.reject), Button(tr("Save"), self._save, "primary")
        self.save.setDefault(True)
        buttons = row(self.folder, STRETCH, self.leave, self.save)
        self.setLayout(
            column(
                form((tr_as("of content", "Pack"), self.pack), *fields),
                self.message,
                buttons,
                spacing=8,
                margins=(12, 10),
            )
        )
        size_for_screen(self, 520, 250 if fields else 150)
        self.pack.editTextChanged.connect(self._foretell)
        self._foretell()
        self.pack.setFocus()

    @property
    def _path(self) -> Path | None:
        return own_packs.path_for(name) if (name := self.pack.currentText().strip()) else None

    def _say(self, text: str, went_well: bool) -> None:
        self.message.say(text, "accent" if went_well else "warning")
        announce(self, text)

    def _foretell(self) -> None:
        path = self._path
        old = self._replaced(path) if path else None
        self.save.set_text(tr("Replace") if old else tr("Save"))
        if not path:
            self.message.say(tr("Name a new pack. It is one file, which you can hand to the other players."))
        elif old:
            self.message.say(tr("This replaces {name} in {file}.", name=old.name, file=path.name), "accent")
        else:
            self.message.say(tr("It goes in {file}. Type another name to begin a new pack.", file=path.name))

    def _save(self) -> None:
        if not (path := self._path):
            self._say(tr("The pack needs a name."), went_well=False)
            return
        try:
            self._save_to(path)
        except (Unreadable, OSError) as error:
            why = cause(error) if isinstance(error, OSError) else error
            self._say(
                tr("Not saved in {file}: {why}. Nothing has been changed.", file=path.name, why=why),
                went_well=False,
            )
            return
        self._say(tr("Saved. To share it, send the other players {file}.", file=path), went_well=True)
        self.leave.set_text(tr("Done"))
        self.leave.setFocus()
        self.save.hide()
        for editor in self._editors:
            editor.setEnabled(False)


def _described(item: Item, about: str) -> Item:
    """With words of its own, a Gift that has no use would count as always at work, and lose its button."""
    described = replace(item, about=about, text="" if item.text.strip() == about else item.text)
    if item_uses.can_be_used(item) and not item_uses.can_be_used(described):
        return replace(described, uses=(Use(),))
    return described


def _keeps_its_entry(item: Item) -> bool:
    """The rules know a Background by its entry, and an unchanged copy should still follow the catalogue."""
    if item.kind is Kind.BACKGROUND and item.entry in BACKGROUNDS:
        return True
    unchanged = any(
        (each.name, each.revision) == (item.name, item.fingerprint) for each in catalogue.versions(item)
    )
    return unchanged and item.entry not in catalogue.own(item.kind).entries


def for_item(parent: QWidget, session: Session, key: str) -> SaveToPack:
    """The sheet's item becomes a copy of the entry that is saved."""
    item = session.actor.sheet.items[key]
    shown = describing.about(item) or item.text
    about = QPlainTextEdit(shown, tabChangesFocus=True)

    def save(path: Path) -> None:
        typed = about.toPlainText().strip()
        described = _described(item, item.about if item.about and typed == shown else typed)
        entry = pack_saving.save_item(path, described)
        if not _keeps_its_entry(described):
            copy = replace(described, entry=entry.entry, option="", revision=entry.revision)
            session.dispatch(EditItem(key, copy))

    replaced = partial(pack_saving.item_replaced, item=item)
    return SaveToPack(parent, kinds.name_of(item), save, replaced, (tr("What it does"), about))
