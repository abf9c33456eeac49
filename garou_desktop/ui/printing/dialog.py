"""The one dialog for printing, previewing and exporting."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.printing.export import exported
from garou_desktop.printing.job import has_pages, printable, typeset
from garou_desktop.printing.layout.page import Page
from garou_desktop.printing.options import Handout, Subject, Unprintable
from garou_desktop.storage.files import SUFFIX, cause, write_atomically
from garou_desktop.storage.library import safe_stem
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.files.choosing import ask_where_to_save
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.progress import with_progress
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    Button,
    Label,
    ShortLabel,
    announce,
    column,
    row,
    set_role,
    size_for_screen,
)
from garou_desktop.ui.printing import printer
from garou_desktop.ui.printing.choices import Choices
from garou_desktop.ui.printing.preview import Preview

_PREVIEWED = 5  # characters, so that the dialog opens at once on a large pack
_PREVIEWED_ON_A_ROSTER = 30
_NAMED = 8  # of those who are left out


class Purpose(Enum):
    """How the dialog starts. Everything can be done from each."""

    PRINT = auto()
    PREVIEW = auto()
    EXPORT = auto()
    BLANK = auto()
    ROSTER = auto()
    CHRONICLE = auto()


_STARTS_ON = {Purpose.ROSTER: Handout.ROSTER, Purpose.CHRONICLE: Handout.CHRONICLE}


class PrintDialog(QDialog):
    def __init__(
        self, subjects: Sequence[Subject], preferences: Preferences, parent: QWidget, purpose: Purpose
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Print or export"))
        self._subjects, self._title = subjects, ""  # as they stand after the latest choice
        handout = _STARTS_ON.get(purpose, Handout.SHEET)
        self.choices = Choices(subjects, preferences, handout, blank=purpose is Purpose.BLANK)
        self.preview, self.notice = Preview(), Notice()
        self.heading, self.place, self.report = ShortLabel(role="title"), Label(), ShortLabel(role="accent")
        self.previous = Button(tr_as("page", "Previous"), lambda: self.preview.turn(-1))
        self.next = Button(tr_as("page", "Next"), lambda: self.preview.turn(1))
        self.zoom = Button(tr("Zoom in"))
        self.zoom.setCheckable(True)
        self.export, self.print = (
            Button(tr("Export PDF…"), self._choose_file),
            Button(tr("Print…"), self._print),
        )
        self._arrange()
        self.choices.changed.connect(self._typeset)
        self.choices.handout.currentIndexChanged.connect(lambda: self.preview.turn(-len(self.preview.pages)))
        self.preview.moved.connect(self._show_place)
        self.zoom.toggled.connect(self.preview.zoom)
        self.zoom.setChecked(purpose is Purpose.PREVIEW)
        QShortcut(QKeySequence.StandardKey.Print, self, self.print.click)
        QShortcut(QKeySequence("Ctrl+Shift+P"), self, self.export.click)
        self._typeset()
        main = self.export if purpose is Purpose.EXPORT else self.print
        set_role(main, "primary")
        main.setDefault(True)
        (self.preview if purpose is Purpose.PREVIEW else main).setFocus()

    def _arrange(self) -> None:
        side = scrolling(self.choices)
        side.setFixedWidth(
            max(theme.px(250), self.choices.least_width + side.verticalScrollBar().sizeHint().width())
        )
        head = row(self.heading, self.place, 6, self.previous, self.next, 6, self.zoom)
        body = row(side, self.preview, spacing=14)
        foot = row(self.report, self.export, self.print, Button(tr("Close"), self.reject))
        layout = column(head, body, self.choices.backup_row, self.notice, foot, spacing=8, margins=(12, 8))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        size_for_screen(self, 1000, 820)

    def _typeset(self) -> None:
        options, asked = self.choices.options(), self.choices.subjects()
        try:
            self._subjects = printable(asked, options.handout)
        except Unprintable as error:
            self._show([], asked, tr("Nothing to print."))
            self._tell("")
            self.notice.say(str(error))
            return
        subjects = self._subjects
        most = _PREVIEWED_ON_A_ROSTER if options.handout is Handout.ROSTER else _PREVIEWED
        pages = with_progress(tr("Laying out the pages…"), lambda: list(typeset(subjects[:most], options)))
        self._show(pages, subjects, tr("Nothing to print. Tick another page."))
        everyone = tr_count(
            "{count} character will be printed. The preview shows the first {shown}.",
            "All {count} characters will be printed. The preview shows the first {shown}.",
            len(subjects),
            shown=most,
        )
        self._tell(everyone if len(subjects) > most else "")
        if left_out := [each.state.hero.sheet for each in asked if not has_pages(each, options.handout)]:
            names = [*map(name_of_character, left_out[:_NAMED]), *["…"] * (len(left_out) > _NAMED)]
            self.notice.tell(
                tr("Left out, with nothing of this kind to print: {names}", names=", ".join(names))
            )

    def _show(self, pages: Sequence[Page] | None, subjects: Sequence[Subject], when_empty: str) -> None:
        """`pages` is None if laying them out was cancelled."""
        self._title = self.choices.title(subjects)
        self.heading.setText(self._title)
        self.preview.show_pages(
            pages or (), tr("The preview was cancelled.") if pages is None else when_empty
        )
        self.export.setEnabled(pages != [])
        self.print.setEnabled(pages != [])

    def _show_place(self) -> None:
        number, count = self.preview.number + 1, len(self.preview.pages)
        self.place.setText(
            tr("Page {number} of {count}", number=number, count=count) if count else tr("No pages")
        )
        self.previous.setEnabled(number > 1)
        self.next.setEnabled(number < count)

    def _tell(self, report: str) -> None:
        self.notice.hide()
        self.report.setText(report)
        announce(self, report)

    def _print(self) -> None:
        self._tell("")
        try:
            if printer.send(self._subjects, self.choices.options(), self._title, self):
                self.accept()
        except printer.NotPrinted as error:
            self.notice.say(str(error))

    def _choose_file(self) -> None:
        folder = Path(self._preferences.text("pdf_folder") or Path.home())
        suggested = folder / f"{safe_stem(self._title)}.pdf"
        if path := ask_where_to_save(self, tr("Export PDF"), tr("PDF files (*.pdf)"), suggested):
            self._write(path)

    def _write(self, path: Path) -> None:
        self._tell("")
        if path.suffix.lower() == SUFFIX:
            self.notice.say(
                tr("{name} is the name of a character's file. Choose one that ends in .pdf.", name=path.name)
            )
            return
        options, with_backup = self.choices.options(), self.choices.backup.isChecked()
        export = partial(exported, self._subjects, options, with_backup=with_backup)
        try:
            data = with_progress(tr("Writing {name}…", name=path.name), export)
        except Unprintable as error:
            self.notice.say(str(error))
            return
        if not data:
            return
        try:
            write_atomically(path, data)
        except OSError as error:
            self.notice.say(
                tr(
                    "{name} could not be saved in {folder}: {reason}.",
                    name=path.name,
                    folder=path.parent,
                    reason=cause(error),
                )
            )
        else:
            self._preferences.set("pdf_folder", str(path.parent))
            self._tell(tr("Exported to {path}.", path=path))
