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
from garou_desktop.core.language import tr, tr_count, written_date
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import lineage, tracks
from garou_desktop.storage import backups
from garou_desktop.storage.backups import Backup
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, read_bytes
from garou_desktop.storage.library import deleted_folder
from garou_desktop.storage.salvage import salvage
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
    return written_date(time, tr("d MMM y, HH:mm"))


def _whereabouts(file: Path | None) -> str:
    if file is None:
        return tr("Its file is gone")
    if file.parent == deleted_folder():
        return tr("{file}, deleted", file=file.name)
    return file.name if os.path.exists(file) else tr("{file}, not found", file=file.name)  # noqa: PTH110 - never raises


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
            0,
            (
                tr("{name}\n{file} doesn't open", name=path.stem, file=path.name),
                folder,
                [path, *backups.backups_in(folder)],
            ),
        )
    return found


def _caption(version: Version) -> str:
    if isinstance(version, Path):
        return tr("What still reads\nFrom the damaged file")
    return "\n".join((_when(version.time), tr(version.reason.value)))


def _read(version: Version) -> tuple[Journal, str]:
    """The journal, and a line on how much it holds. Raises `Unreadable`."""
    if isinstance(version, Path):
        saved = salvage(read_bytes(version))
        return saved.journal, saved.account
    journal = CharacterFile(version.path).load()
    undone = len(journal.entries) - journal.cursor
    lines = [tr_count("The backup holds {count} step.", "The backup holds {count} steps.", journal.cursor)]
    if undone:
        lines.append(tr_count("Redo brings back {count:,} more.", "Redo brings back {count:,} more.", undone))
    return journal, " ".join(lines)


def _choices(name: str, width: int) -> QListWidget:
    choices = choice_list(name, "versions")
    choices.setFixedWidth(theme.px(width))
    return choices


class Preview(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.lineage = ShortLabel(role="title"), ShortLabel(role="muted")
        self.tracks, self.account = Label(wrap=True), Label(role="accent", wrap=True)
        self.heading = Label(tr("Last steps"), "group")
        self.entries = [ShortLabel() for _ in range(_LAST_ENTRIES)]
        top = (self.name, self.lineage, self.tracks, self.account)
        self.setLayout(column(*top, 6, self.heading, *self.entries, STRETCH, margins=(12, 8)))

    def show_journal(self, journal: Journal, account: str) -> None:
        actor = view(journal.state)
        self.show_words(name_of_character(actor.sheet), account)
        self.lineage.setText(words(lineage.describe(actor.sheet)))
        self.tracks.setText(
            " · ".join(
                tr(
                    "{track} {points} ({most} permanent)",
                    track=words(track),
                    points=tracks.current(actor, track),
                    most=tracks.permanent(actor, track),
                )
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
        self.setWindowTitle(tr("Restore from a backup"))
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
        self.characters, self.versions = _choices(tr("Characters"), 230), _choices(tr("Backups"), 250)
        self.preview = Preview()
        self.restore = Button(tr("Restore as a copy"), self._restore, "primary")
        self.restore.setDefault(True)
        body = row(
            column(Label(tr("Character"), "heading"), self.characters),
            column(Label(tr("Version"), "heading"), self.versions),
            column(Label(tr("Preview"), "heading"), self.preview),
            spacing=10,
        )
        body.setStretch(2, 1)
        self.preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        hint = ShortLabel(tr("The copy is a new character in the library. No file is changed."), "muted")
        bottom = row(hint, self.restore, Button(tr("Close"), self.close))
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
            self.preview.show_words(
                tr("No backups yet"), tr("One is made when you first change a character.")
            )
        else:
            try:
                self._chosen = with_progress(
                    tr("Reading this version…"), partial(_read, self._versions[number])
                )
                if self._chosen:
                    self.preview.show_journal(*self._chosen)
                else:
                    self.preview.show_words(tr("Not read"), tr("Reading it was cancelled."))
            except Unreadable as error:
                others = (
                    tr("Try another version.")
                    if len(self._versions) > 1
                    else tr("There is no other version.")
                )
                self.preview.show_words(
                    tr("Can't be read"),
                    " ".join((tr("Nothing can be restored: {cause}.", cause=error), others)),
                )
        self.restore.setEnabled(self._chosen is not None)

    def _restore(self) -> None:
        if self._chosen:
            journal, account = self._chosen
            if window := self._windows.add_copy(
                tr("{name} restored", name=journal.state.hero.sheet.name), journal
            ):
                self.close()
                window.notice.say(
                    " ".join((tr("Restored as {file}.", file=window.document.path.name), account))
                )
