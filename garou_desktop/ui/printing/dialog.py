"""The one dialog for printing, previewing and exporting."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.printing.export import exported
from garou_desktop.printing.job import typeset
from garou_desktop.printing.options import Subject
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


class Purpose(Enum):
    """How the dialog starts. Everything can be done from each."""

    PRINT = auto()
    PREVIEW = auto()
    EXPORT = auto()
    BLANK = auto()


class PrintDialog(QDialog):
    def __init__(
        self, subjects: Sequence[Subject], preferences: Preferences, parent: QWidget, purpose: Purpose
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Print or export")
        self.choices = Choices(subjects, preferences, blank=purpose is Purpose.BLANK)
        self.preview, self.notice = Preview(), Notice()
        self.heading, self.place, self.report = ShortLabel(role="title"), Label(), ShortLabel(role="accent")
        self.previous = Button("Previous", lambda: self.preview.turn(-1))
        self.next = Button("Next", lambda: self.preview.turn(1))
        self.zoom = Button("Zoom in")
        self.zoom.setCheckable(True)
        self.export, self.print = Button("Export PDF…", self._choose_file), Button("Print…", self._print)
        self._arrange()
        self.choices.changed.connect(self._typeset)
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
        side.setFixedWidth(theme.px(250))
        head = row(self.heading, self.place, 6, self.previous, self.next, 6, self.zoom)
        body = row(side, self.preview, spacing=14)
        foot = row(self.report, self.export, self.print, Button("Close", self.reject))
        layout = column(head, body, self.notice, foot, spacing=8, margins=(12, 8))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        size_for_screen(self, 1000, 820)

    def _title(self) -> str:
        first, *others = self.choices.subjects()
        if others:
            return f"The pack ({len(others) + 1} characters)"
        return "Blank sheet" if first.blank else name_of_character(first.state.hero.sheet)

    def _typeset(self) -> None:
        subjects, options = self.choices.subjects(), self.choices.options()
        pages = with_progress("Laying out the pages…", lambda: list(typeset(subjects[:_PREVIEWED], options)))
        self.heading.setText(self._title())
        self.preview.show_pages(pages)
        self.export.setEnabled(pages != [])
        self.print.setEnabled(pages != [])
        everyone = (
            f"All {len(subjects)} characters will be printed. The preview shows the first {_PREVIEWED}."
        )
        self._tell(everyone if len(subjects) > _PREVIEWED else "")

    def _show_place(self) -> None:
        number, count = self.preview.number + 1, len(self.preview.pages)
        self.place.setText(f"Page {number} of {count}" if count else "No pages")
        self.previous.setEnabled(number > 1)
        self.next.setEnabled(number < count)

    def _tell(self, report: str) -> None:
        self.notice.hide()
        self.report.setText(report)
        announce(self, report)

    def _print(self) -> None:
        self._tell("")
        try:
            if printer.send(self.choices.subjects(), self.choices.options(), self._title(), self):
                self.accept()
        except printer.NotPrinted as error:
            self.notice.say(str(error))

    def _choose_file(self) -> None:
        folder = Path(self._preferences.text("pdf_folder") or Path.home())
        suggested = folder / f"{safe_stem(self._title())}.pdf"
        if path := ask_where_to_save(self, "Export PDF", "PDF files (*.pdf)", suggested):
            self._write(path)

    def _write(self, path: Path) -> None:
        self._tell("")
        if path.suffix.lower() == SUFFIX:
            self.notice.say(f"{path.name} is the name of a character's file. Choose one that ends in .pdf.")
            return
        choices = self.choices
        export = partial(
            exported, choices.subjects(), choices.options(), with_backup=choices.backup.isChecked()
        )
        if not (data := with_progress(f"Writing {path.name}…", export)):
            return
        try:
            write_atomically(path, data)
        except OSError as error:
            self.notice.say(f"{path.name} could not be saved in {path.parent}: {cause(error)}.")
        else:
            self._preferences.set("pdf_folder", str(path.parent))
            self._tell(f"Exported to {path}.")
