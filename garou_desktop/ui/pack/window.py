"""The Pack window: find, open, copy and delete characters, and set the moon for them all."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QItemSelectionModel
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow

from garou_desktop.core.terms import Moon
from garou_desktop.printing.options import Subject
from garou_desktop.storage import keeping
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause, read_bytes, write_atomically
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.files.workspace import Workspace
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.progress import each_with_progress, with_progress
from garou_desktop.ui.kit.widgets import (
    Button,
    Label,
    Panel,
    ShortLabel,
    column,
    holding,
    keep_room,
    row,
    size_for_screen,
    tip,
)
from garou_desktop.ui.pack.model import Listing, PackModel
from garou_desktop.ui.pack.roster import Member, Roster
from garou_desktop.ui.pack.view import PackView
from garou_desktop.ui.play.moons import MoonButton

_NOTHING_CHOSEN = "Select a character first."


class PackWindow(QMainWindow):
    def __init__(self, windows: Workspace) -> None:
        super().__init__()
        theme.dress(self)
        self._windows = windows
        self.roster = Roster(windows, self)
        self.listing = Listing(PackModel(self.roster))
        self.setWindowTitle("The pack – Garou Desktop")
        self._build()
        self._connect()
        if not self.restoreGeometry(windows.preferences.blob("pack_geometry")):
            size_for_screen(self, 1200, 600)
        self.search.setFocus()

    def selected(self) -> list[Member]:
        """In the order listed."""
        rows = sorted(self.view.selectionModel().selectedRows(), key=lambda index: index.row())
        return [index.data(Role.UserRole) for index in rows]

    def chosen(self) -> list[Member]:
        """Those selected or, with none selected, all listed."""
        return self.selected() or self.listing.members()

    def _build(self) -> None:
        self.count, self.report, self.notice = ShortLabel(role="muted"), ShortLabel(role="accent"), Notice()
        self.search = QLineEdit(placeholderText="Search names, tribes, packs…", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.setFixedWidth(theme.px(280))
        self.moons = {moon: MoonButton(moon, self._set_moon) for moon in Moon}
        for moon, button in self.moons.items():
            button.setToolTip(tip(f"Put every character listed under the {words(moon).lower()} moon"))
        self.view = PackView(self.listing)
        self.open, self.new = Button("Open", self._open, "primary"), Button("New", self._windows.new)
        self.duplicate, self.delete = Button("Duplicate", self._duplicate), Button("Delete", self._delete)
        self.restore, self.deleted = Button("Restore", self._restore, "primary"), Button("Deleted")
        self.print = Button("Print…", self._print)
        self.print.setToolTip(tip("Print or export those selected or, with none selected, all listed"))
        self.print_roster = Button("Roster…", lambda: self._print(as_roster=True))
        self.print_roster.setToolTip(tip("Print them on one page, for the Storyteller"))
        self.deleted.setCheckable(True)
        self.sky = holding(row(Label("Moon for all listed", "muted"), 8, *self.moons.values(), spacing=0))
        keep_room(self.sky)
        head = row(column(Label("The pack", "title"), self.count, spacing=0), self.search, 18, self.sky)
        head.setStretch(0, 1)
        panel = Panel()
        panel.setLayout(column(self.view, margins=(4, 4)))
        self.buttons = row(
            self.open,
            self.restore,
            self.new,
            self.duplicate,
            self.delete,
            self.print,
            self.print_roster,
            8,
            self.report,
            self.deleted,
        )
        layout = column(head, self.notice, panel, self.buttons, spacing=6, margins=(12, 8))
        layout.setStretchFactor(panel, 1)
        self.setCentralWidget(holding(layout))

    def _connect(self) -> None:
        self._windows.watch(self._rescan)
        self.roster.changed.connect(self._refresh)
        self.roster.failed.connect(self.notice.say)
        self.roster.backup_failed.connect(
            lambda message: self.notice.hold(message, ("Dismiss", self.notice.release))
        )
        self.roster.moon_set.connect(self._tell_of_moon)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._go_to_first)
        self.deleted.toggled.connect(self._narrow)
        self.view.selectionModel().selectionChanged.connect(self._refresh_buttons)
        self.view.entered_on.connect(self._enter)
        self.view.delete_pressed.connect(self._delete)
        for key, run in {
            "Ctrl+F": self.search.setFocus,
            "Ctrl+N": self._windows.new,
            "Ctrl+D": self._duplicate,
            "Ctrl+P": self._print,
            "Ctrl+W": self.close,
            "Ctrl+Q": self._windows.quit,
        }.items():
            QShortcut(QKeySequence(key), self).activated.connect(run)

    def _rescan(self) -> None:
        if self.isVisible():
            self.roster.rescan()

    def _narrow(self) -> None:
        self.listing.narrow(self.search.text(), deleted=self.deleted.isChecked())
        self._refresh()

    def _refresh(self) -> None:
        listed, in_bin = self.listing.members(), self.deleted.isChecked()
        deleted = sum(member.deleted for member in self.roster.members.values())
        total = deleted if in_bin else len(self.roster.members) - deleted
        count = wording.count(total, "deleted character" if in_bin else "character")
        self.count.setText(count if len(listed) == total else f"{len(listed)} of {count}")
        self.deleted.set_text(f"Deleted ({deleted})")
        nobody = "Nobody has been deleted." if in_bin else "The library is empty. New makes a character."
        self.view.when_empty = "Nobody matches the search." if total else nobody
        moons = {member.state.table.moon for member in listed if member.state}
        for moon, button in self.moons.items():
            button.setChecked(moons == {moon})
        for widget in (
            self.open,
            self.new,
            self.duplicate,
            self.delete,
            self.print,
            self.print_roster,
            self.sky,
        ):
            widget.setHidden(in_bin)
        self.restore.setHidden(not in_bin)
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        chosen = bool(self.selected())
        for button in (self.open, self.duplicate, self.delete, self.restore):
            button.setEnabled(chosen)
            button.setToolTip("" if chosen else tip(_NOTHING_CHOSEN))
            button.setAccessibleDescription("" if chosen else _NOTHING_CHOSEN)

    def _go_to_first(self) -> None:
        if self.listing.rowCount():
            self.view.selectRow(0)
            self.view.setFocus()

    def _enter(self) -> None:
        (self.restore if self.deleted.isChecked() else self.open).click()

    def _open(self) -> None:
        self.notice.clear()
        paths = [member.path for member in self.selected()]
        each_with_progress(
            "Opening the characters…", paths, lambda path: self._windows.open(path, self.notice)
        )

    def _print(self, *, as_roster: bool = False) -> None:
        from garou_desktop.ui.printing.dialog import PrintDialog, Purpose

        self.roster.rescan()
        with_progress("Reading the characters…", self.roster.finish)
        if self.roster.busy:
            return
        members = self.chosen()
        subjects = [Subject(each.state) for each in members if each.state]
        skipped = [each.title for each in members if not each.state]
        self._tell("", [f"{title} will not be printed: the file can't be opened." for title in skipped])
        if subjects:
            purpose = Purpose.ROSTER if as_roster else Purpose.PRINT
            PrintDialog(subjects, self._windows.preferences, self, purpose).open()
        elif not skipped:
            self.notice.say("There is nobody to print.")

    def _duplicate(self) -> None:
        self._for_each("duplicated", self._copy)

    def _delete(self) -> None:
        self._for_each("deleted", self._throw_out, " Deleted characters can be restored.")

    def _restore(self) -> None:
        self._for_each("restored", lambda member: keeping.restore(member.path), deleted=True)

    def _copy(self, member: Member) -> Path | str:
        window = self._windows.showing(member.path)
        if window and not window.document.autosave.flush():
            return "the latest changes are not saved"
        if member.problem:
            return "the file can't be opened"
        data = read_bytes(member.path)
        write_atomically(
            copy := self._windows.new_place(member.name if member.state else member.path.stem), data
        )
        return copy

    def _throw_out(self, member: Member) -> Path | str:
        if member.outside:
            return "the file is outside the library"
        window = self._windows.showing(member.path)
        if window and not (window.document.autosave.flush() and window.close()):
            return "the latest changes are not saved"
        renamed = window and not member.path.exists()  # closing gives an unnamed file its name
        return keeping.delete(window.document.path if window and renamed else member.path)

    def _for_each(
        self, done: str, work: Callable[[Member], Path | str], hint: str = "", *, deleted: bool = False
    ) -> None:
        """`work` returns the file that it made, or why it made none."""
        made, failures = {}, []

        def attempt(member: Member) -> None:
            try:
                result = work(member)
            except (OSError, Unreadable) as error:
                result = cause(error) if isinstance(error, OSError) else str(error)
            if isinstance(result, Path):
                made[result] = member.title
            else:
                failures.append(f"{member.title} was not {done}: {result}.")

        members = [each for each in self.selected() if each.deleted == deleted]
        each_with_progress("Working through the selected characters…", members, attempt)
        if made:
            self.view.clearSelection()  # or each row that goes would have the rest counted again
        self.roster.rescan()
        if made:
            self._select(set(made))
        self._tell(f"{done.capitalize()} {', '.join(made.values())}.{hint}" if made else "", failures)

    def _select(self, paths: set[Path]) -> None:
        flags, selection = QItemSelectionModel.SelectionFlag, self.view.selectionModel()
        selection.clearSelection()
        for number, member in enumerate(self.listing.members()):
            if member.path in paths:
                selection.setCurrentIndex(self.listing.index(number, 0), flags.Select | flags.Rows)

    def _set_moon(self, moon: Moon) -> None:
        self._tell(f"Setting the {words(moon).lower()} moon…", [])
        self.roster.set_moon(moon, [member.path for member in self.listing.members()])

    def _tell_of_moon(self, moon: Moon, count: int, skipped: list[str]) -> None:
        self._tell(
            f"{words(moon)} moon for {wording.count(count, 'character')}.",
            [f"Skipped {line}" for line in skipped],
        )

    def _tell(self, report: str, failures: list[str]) -> None:
        self.report.setText(report)
        if failures:
            self.notice.say(("\n" if len(failures) < 6 else " ").join(failures))
        else:
            self.notice.clear()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.roster.rescan()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._rescan()  # files may have come or gone meanwhile

    def closeEvent(self, event: QCloseEvent) -> None:
        with_progress("Setting the moon…", self.roster.finish_writing)
        self.roster.rest()
        self._windows.preferences.set("pack_geometry", self.saveGeometry())
