"""The Pack window: find, open, copy and delete characters, and set the moon for them all."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QItemSelectionModel
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow

from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.terms import Moon
from garou_desktop.printing.options import Subject
from garou_desktop.storage import keeping
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause, read_bytes, write_atomically
from garou_desktop.text.wording import listed, words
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


class _Job(NamedTuple):
    """What is said of work on the selected characters."""

    done: str
    failed: str


_DUPLICATING = _Job(marked("Duplicated {names}."), marked("{name} was not duplicated: {cause}."))
_DELETING = _Job(
    marked("Deleted {names}. Deleted characters can be restored."), marked("{name} was not deleted: {cause}.")
)
_RESTORING = _Job(marked("Restored {names}."), marked("{name} was not restored: {cause}."))


def _how_many(shown: int, total: int, *, deleted: bool) -> str:
    if shown < total:
        return tr_count("{shown} of {count} character", "{shown} of {count} characters", total, shown=shown)
    if deleted:
        return tr_count("{count} deleted character", "{count} deleted characters", total)
    return tr_count("{count} character", "{count} characters", total)


class PackWindow(QMainWindow):
    def __init__(self, windows: Workspace) -> None:
        super().__init__()
        theme.dress(self)
        self._windows = windows
        self.roster = Roster(windows, self)
        self.listing = Listing(PackModel(self.roster))
        self.setWindowTitle(tr("The pack – Garou Desktop"))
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
        self.search = QLineEdit(placeholderText=tr("Search names, tribes, packs…"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.setFixedWidth(theme.px(280))
        self.moons = {moon: MoonButton(moon, self._set_moon) for moon in Moon}
        for moon, button in self.moons.items():
            button.setToolTip(tip(tr("Set the moon for every character listed: {moon}", moon=words(moon))))
        self.view = PackView(self.listing)
        self.open, self.new = (
            Button(tr_as("verb", "Open"), self._open, "primary"),
            Button(tr("New"), self._windows.new),
        )
        self.paste = Button(tr("Paste"), lambda: self._windows.paste(self.notice))
        self.paste.setToolTip(tip(tr("Bring in a character whose sheet you have copied as text")))
        self.duplicate, self.delete = (
            Button(tr("Duplicate"), self._duplicate),
            Button(tr("Delete"), self._delete),
        )
        self.restore, self.deleted = Button(tr("Restore"), self._restore, "primary"), Button("")
        self.print = Button(tr("Print…"), self._print)
        self.print.setToolTip(tip(tr("Print or export those selected or, with none selected, all listed")))
        self.print_roster = Button(tr("Roster…"), lambda: self._print(as_roster=True))
        self.print_roster.setToolTip(tip(tr("Print them on one page, for the Storyteller")))
        self.deleted.setCheckable(True)
        self.sky = holding(row(Label(tr("Moon for all listed"), "muted"), 8, *self.moons.values(), spacing=0))
        keep_room(self.sky)
        head = row(column(Label(tr("The pack"), "title"), self.count, spacing=0), self.search, 18, self.sky)
        head.setStretch(0, 1)
        panel = Panel()
        panel.setLayout(column(self.view, margins=(4, 4)))
        self.buttons = row(
            self.open,
            self.restore,
            self.new,
            self.paste,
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
        self._windows.watch(self.rescan)
        self.roster.changed.connect(self._refresh)
        self.roster.failed.connect(self.notice.say)
        self.roster.backup_failed.connect(
            lambda message: self.notice.hold(message, (tr("Dismiss"), self.notice.release))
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

    def rescan(self) -> None:
        if self.isVisible():
            self.roster.rescan()

    def _narrow(self) -> None:
        self.listing.narrow(self.search.text(), deleted=self.deleted.isChecked())
        self._refresh()

    def _refresh(self) -> None:
        shown, in_bin = self.listing.members(), self.deleted.isChecked()
        deleted = sum(member.deleted for member in self.roster.members.values())
        total = deleted if in_bin else len(self.roster.members) - deleted
        self.count.setText(_how_many(len(shown), total, deleted=in_bin))
        self.deleted.set_text(tr("Deleted ({deleted})", deleted=deleted))
        nobody = (
            tr("Nobody has been deleted.") if in_bin else tr("The library is empty. New makes a character.")
        )
        self.view.when_empty = tr("Nobody matches the search.") if total else nobody
        moons = {member.state.table.moon for member in shown if member.state}
        for moon, button in self.moons.items():
            button.setChecked(moons == {moon})
        for widget in (
            self.open,
            self.new,
            self.paste,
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
        why_not = "" if chosen else tr("Select a character first.")
        for button in (self.open, self.duplicate, self.delete, self.restore):
            button.setEnabled(chosen)
            button.setToolTip(tip(why_not))
            button.setAccessibleDescription(why_not)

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
            tr("Opening the characters…"), paths, lambda path: self._windows.open(path, self.notice)
        )

    def _print(self, *, as_roster: bool = False) -> None:
        from garou_desktop.ui.printing.dialog import PrintDialog, Purpose

        self.roster.rescan()
        with_progress(tr("Reading the characters…"), self.roster.finish)
        if self.roster.busy:
            return
        members = self.chosen()
        subjects = [Subject(each.state) for each in members if each.state]
        skipped = [each.title for each in members if not each.state]
        self._tell(
            "",
            [tr("{title} will not be printed: the file can't be opened.", title=title) for title in skipped],
        )
        if subjects:
            purpose = Purpose.ROSTER if as_roster else Purpose.PRINT
            PrintDialog(subjects, self._windows.preferences, self, purpose).open()
        elif not skipped:
            self.notice.say(tr("There is nobody to print."))

    def _duplicate(self) -> None:
        self._for_each(_DUPLICATING, self._copy)

    def _delete(self) -> None:
        self._for_each(_DELETING, self._throw_out)

    def _restore(self) -> None:
        self._for_each(_RESTORING, lambda member: keeping.restore(member.path), deleted=True)

    def _copy(self, member: Member) -> Path | str:
        window = self._windows.showing(member.path)
        if window and not window.document.autosave.flush():
            return tr("the latest changes are not saved")
        if member.problem:
            return tr("the file can't be opened")
        data = read_bytes(member.path)
        write_atomically(
            copy := self._windows.new_place(member.name if member.state else member.path.stem), data
        )
        return copy

    def _throw_out(self, member: Member) -> Path | str:
        if member.outside:
            return tr("the file is outside the library")
        window = self._windows.showing(member.path)
        if window and not (window.document.autosave.flush() and window.close()):
            return tr("the latest changes are not saved")
        renamed = window and not member.path.exists()  # closing gives an unnamed file its name
        return keeping.delete(window.document.path if window and renamed else member.path)

    def _for_each(self, job: _Job, work: Callable[[Member], Path | str], *, deleted: bool = False) -> None:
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
                failures.append(tr(job.failed, name=member.title, cause=result))

        members = [each for each in self.selected() if each.deleted == deleted]
        each_with_progress(tr("Working through the selected characters…"), members, attempt)
        if made:
            self.view.clearSelection()  # or each row that goes would have the rest counted again
        self.roster.rescan()
        if made:
            self._select(set(made))
        self._tell(tr(job.done, names=listed(list(made.values()))) if made else "", failures)

    def _select(self, paths: set[Path]) -> None:
        flags, selection = QItemSelectionModel.SelectionFlag, self.view.selectionModel()
        selection.clearSelection()
        for number, member in enumerate(self.listing.members()):
            if member.path in paths:
                selection.setCurrentIndex(self.listing.index(number, 0), flags.Select | flags.Rows)

    def _set_moon(self, moon: Moon) -> None:
        self._tell(tr("Setting the moon…"), [])
        self.roster.set_moon(moon, [member.path for member in self.listing.members()])

    def _tell_of_moon(self, moon: Moon, count: int, skipped: list[str]) -> None:
        self._tell(
            tr_count(
                "{moon} moon for {count} character.",
                "{moon} moon for {count} characters.",
                count,
                moon=words(moon),
            ),
            [tr("Skipped {line}", line=line) for line in skipped],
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
            self.rescan()  # files may have come or gone meanwhile

    def closeEvent(self, event: QCloseEvent) -> None:
        with_progress(tr("Setting the moon…"), self.roster.finish_writing)
        self.roster.rest()
        self._windows.preferences.set("pack_geometry", self.saveGeometry())
