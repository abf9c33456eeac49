"""The Restore page: every backup by character and time, and what still reads of a damaged file."""

import os
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QSizePolicy, QWidget

from garou_desktop.core.draft import view
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import lineage, tracks
from garou_desktop.storage import backups
from garou_desktop.storage.backups import Backup
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, read_bytes
from garou_desktop.storage.library import deleted_folder
from garou_desktop.storage.salvage import salvage
from garou_desktop.text import wording
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import words
from garou_desktop.ui.files.workspace import Workspace
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.progress import with_progress
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    Panel,
    ShortLabel,
    column,
    row,
    size_for_screen,
)

_LAST_ENTRIES = 8
Version = Backup | Path  # a path is a damaged file


def _when(time: datetime) -> str:
    try:
        time = time.astimezone()
    except (OverflowError, OSError, ValueError):  # a year that the system's clock can't tell
        return time.isoformat()
    return f"{time.day} {time:%b %Y, %H:%M}"


def _whereabouts(file: Path | None) -> str:
    if file is None:
        return "Its file is gone"
    if file.parent == deleted_folder():
        return f"{file.name}, deleted"
    return file.name if os.path.exists(file) else f"{file.name}, not found"  # noqa: PTH110 - never raises


def _characters(damaged: Sequence[Path]) -> list[tuple[str, Path, list[Version]]]:
    """The caption, the folder and the versions of each. Damaged files come first."""
    first = {backups.folder_of(path): path for path in damaged}
    found: list[tuple[str, Path, list[Version]]] = []
    for folder in backups.folders():
        if folder not in first and (kept := backups.backups_in(folder)):
            found.append((f"{kept[0].name}\n{_whereabouts(backups.origin(folder))}", folder, [*kept]))
    found.sort(key=lambda each: each[0].casefold())
    for folder, path in reversed(first.items()):
        found.insert(
            0, (f"{path.stem}\n{path.name} doesn't open", folder, [path, *backups.backups_in(folder)])
        )
    return found


def _caption(version: Version) -> str:
    if isinstance(version, Path):
        return "What still reads\nFrom the damaged file"
    return f"{_when(version.time)}\n{version.reason.value}"


def _read(version: Version) -> tuple[Journal, str]:
    """The journal, and a line on how much it holds. Raises `Unreadable`."""
    if isinstance(version, Path):
        saved = salvage(read_bytes(version))
        return saved.journal, saved.account
    journal = CharacterFile(version.path).load()
    undone = len(journal.entries) - journal.cursor
    more = f", and {undone:,} undone that Redo brings back" if undone else ""
    return journal, f"The backup holds {wording.count(journal.cursor, 'step')}{more}."


def _choices(name: str, width: int) -> QListWidget:
    choices = choice_list(name, "versions")
    choices.setFixedWidth(theme.px(width))
    return choices


class Preview(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.lineage = ShortLabel(role="title"), ShortLabel(role="muted")
        self.tracks, self.account = Label(wrap=True), Label(role="accent", wrap=True)
        self.heading = Label("Last steps", "group")
        self.entries = [ShortLabel() for _ in range(_LAST_ENTRIES)]
        top = (self.name, self.lineage, self.tracks, self.account)
        self.setLayout(column(*top, 6, self.heading, *self.entries, STRETCH, margins=(12, 8)))

    def show_journal(self, journal: Journal, account: str) -> None:
        actor = view(journal.state)
        self.show_words(name_of_character(actor.sheet), account)
        self.lineage.setText(words(lineage.describe(actor.sheet)))
        self.tracks.setText(
            " · ".join(
                f"{words(track)} {tracks.current(actor, track)} ({tracks.permanent(actor, track)} permanent)"
                for track in Track
            )
        )
        last = journal.entries[max(0, journal.cursor - _LAST_ENTRIES) : journal.cursor]
        for label, entry in zip(self.entries, reversed(last), strict=False):
            label.setText(f"{_when(entry.time)}   {words(entry.label)}")
        for part in (self.lineage, self.tracks):
            part.show()
        self.heading.setVisible(bool(last))

    def show_words(self, title: str, words: str) -> None:
        self.name.setText(title)
        self.account.setText(words)
        for part in (self.lineage, self.tracks, self.heading):
            part.hide()
        for label in self.entries:
            label.setText("")


class RestorePage(QDialog):
    def __init__(self, windows: Workspace, parent: QWidget, damaged: Sequence[Path] = ()) -> None:
        super().__init__(parent)
        self._windows, self._characters = windows, _characters(damaged)
        self._chosen: tuple[Journal, str] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Restore from a backup")
        self._lay_out()
        self.characters.addItems([caption for caption, _, _ in self._characters])
        self.characters.currentRowChanged.connect(self._list_versions)
        self.versions.currentRowChanged.connect(self._preview)
        self._preview(-1)
        own = [
            backups.folder_of(each.document.path)
            for each in windows.characters
            if each.document.parent() is parent
        ]
        rows = [n for n, (_, folder, _) in enumerate(self._characters) if folder in own and not damaged]
        self.characters.setCurrentRow(rows[0] if rows else 0)
        self.versions.setFocus()

    def _lay_out(self) -> None:
        self.characters, self.versions = _choices("Characters", 230), _choices("Backups", 250)
        self.preview = Preview()
        self.restore = Button("Restore as a copy", self._restore, "primary")
        self.restore.setDefault(True)
        body = row(
            column(Label("Character", "heading"), self.characters),
            column(Label("Version", "heading"), self.versions),
            column(Label("Preview", "heading"), self.preview),
            spacing=10,
        )
        body.setStretch(2, 1)
        self.preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        hint = ShortLabel("The copy is a new character in the library. No file is changed.", "muted")
        bottom = row(hint, self.restore, Button("Close", self.close))
        self.setLayout(column(body, bottom, spacing=8, margins=(12, 10)))
        size_for_screen(self, 1060, 480)

    @property
    def _versions(self) -> list[Version]:
        return self._characters[self.characters.currentRow()][2]

    def _list_versions(self) -> None:
        self.versions.clear()
        self.versions.addItems([_caption(version) for version in self._versions])
        self.versions.setCurrentRow(0)

    def _preview(self, number: int) -> None:
        self._chosen = None
        if number < 0:
            self.preview.show_words("No backups yet", "One is made when you first change a character.")
        else:
            try:
                self._chosen = with_progress("Reading this version…", partial(_read, self._versions[number]))
                if self._chosen:
                    self.preview.show_journal(*self._chosen)
                else:
                    self.preview.show_words("Not read", "Reading it was cancelled.")
            except Unreadable as error:
                others = "Try another version." if len(self._versions) > 1 else "There is no other version."
                self.preview.show_words("Can't be read", f"Nothing can be restored: {error}. {others}")
        self.restore.setEnabled(self._chosen is not None)

    def _restore(self) -> None:
        if self._chosen:
            journal, account = self._chosen
            if window := self._windows.add_copy(f"{journal.state.hero.sheet.name} restored", journal):
                self.close()
                window.notice.say(f"Restored as {window.document.path.name}. {account}")
