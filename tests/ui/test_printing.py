import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QLineEdit

from garou_desktop.core.journal import Journal
from garou_desktop.exchange import importing
from garou_desktop.printing.export import exported
from garou_desktop.printing.options import Options, Section, Subject
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import library_folder
from garou_desktop.ui.printing import printer
from garou_desktop.ui.printing.dialog import PrintDialog
from tests.play import given
from tests.printing.characters import runa
from tests.printing.forms import filled_in_pdfium
from tests.printing.reading import texts
from tests.ui import chronicle, clicks
from tests.ui.clicks import click, keys, menu, press, select, sheet, type_in
from tests.ui.previews import previewed
from tests.ui.test_documents import through_file_dialog
from tests.ui.test_pack import open_pack, saved


@pytest.fixture(autouse=True)
def printers(monkeypatch, tmp_path):
    """No test reaches the system's print service."""
    names = []
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-cups"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: names)
    return names


def shown(window):
    (dialog,) = (each for each in window.findChildren(PrintDialog) if each.isVisible())
    clicks.activate(dialog)
    return dialog


def opened(window, item="Print…"):
    clicks.activate(window)
    menu(window, "File", item)
    return shown(window)


def tick(box):
    click(box, QPoint(6, box.height() // 2))


def export(dialog, path, meanwhile=lambda: None):
    def fill_in():
        chooser = QApplication.activeModalWidget()
        if not isinstance(chooser, QFileDialog):
            return
        timer.stop()
        try:
            clicks.activate(chooser)
            chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))  # keys would open a completer
            click(chooser.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save))
            meanwhile()
        finally:
            if chooser.isVisible():
                chooser.reject()

    timer = QTimer(interval=10)
    timer.timeout.connect(fill_in)
    timer.start()
    press(dialog, "Export PDF…")


def test_an_exported_pdf_opens_as_a_new_character_in_the_library(window_for, tmp_path):
    window = window_for(name="Ash")
    type_in(chronicle.story(window).notes, "Still typing", then=None)
    dialog = opened(window, "Export PDF…")
    export(dialog, tmp_path / "sheet")
    assert len(PdfReader(tmp_path / "sheet.pdf").pages) == len(dialog.preview.pages)
    assert "Exported" in dialog.report.text()
    press(dialog, "Close")
    clicks.activate(window)
    with previewed("Import"):
        through_file_dialog(window, "Open…", tmp_path / "sheet.pdf")
    back = window.windows.characters[1]
    assert (back.document.path, sheet(back).notes) == (library_folder() / "Ash 2.garou", "Still typing")
    assert back.session.journal.state == window.session.journal.state


def test_the_choices_reach_the_pdf_and_the_paper_is_remembered(window_for, tmp_path):
    window = window_for()
    dialog = opened(window)
    select(dialog.choices.paper, "Letter (8½ × 11 in)")
    before = len(dialog.preview.pages)
    tick(dialog.choices.sections[Section.RAGE_CARD])
    tick(dialog.choices.backup)
    export(dialog, tmp_path / "sheet.pdf")
    pdf = PdfReader(tmp_path / "sheet.pdf")
    assert (pdf.pages[0].mediabox.width, list(pdf.attachments)) == (612, [])
    assert len(pdf.pages) < before
    press(dialog, "Close")
    assert opened(window).choices.options().paper == "letter"


def test_the_pages_that_the_backup_will_lack_are_named(window_for):
    choices = opened(window_for()).choices
    assert "lack" not in choices.backup_note.text()
    tick(choices.sections[Section.LEDGER])
    assert choices.backup_note.text().endswith("these pages: Experience ledger")
    tick(choices.backup)
    assert not choices.backup_note.text()


def test_the_backup_s_warning_and_every_choice_are_in_view_on_a_small_screen(window_for, qapp):
    dialog = opened(window_for())
    dialog.resize(1000, 600)
    for section in list(Section)[1:]:
        dialog.choices.sections[section].setChecked(False)
    qapp.processEvents()
    note = dialog.choices.backup_note
    assert dialog.height() == 600 and note.height() >= note.heightForWidth(note.width())
    for widget in (note, dialog.choices.backup, dialog.choices.boxes):
        assert widget.visibleRegion().boundingRect() == widget.rect()


def test_a_scene_and_empty_boxes_can_be_chosen(window_for):
    window = window_for()
    keys(window, "Ctrl+Shift+T", "Ctrl+P")
    choices = shown(window).choices
    select(choices.scene, "Graph and log of scene 1")
    select(choices.boxes, "Empty, for a pencil")
    assert (choices.options().scene, choices.options().empty_boxes) == (1, True)


def test_the_preview_turns_pages_and_needs_one_to_print(window_for):
    dialog = opened(window_for(), "Print preview…")
    press(dialog, "Next")
    assert dialog.place.text() == f"Page 2 of {len(dialog.preview.pages)}"
    for box in dialog.choices.sections.values():
        tick(box)
    assert (dialog.place.text(), dialog.print.isEnabled(), dialog.export.isEnabled()) == (
        "No pages",
        False,
        False,
    )


def test_a_blank_sheet_holds_nothing_of_the_character(window_for, tmp_path):
    export(opened(window_for(name="Ashling"), "Blank sheet…"), tmp_path / "blank.pdf")
    pdf = PdfReader(tmp_path / "blank.pdf")
    assert list(pdf.attachments) == []
    assert "ashling" not in "".join(page.extract_text() for page in pdf.pages).lower()


def test_no_printer_is_said(window_for):
    dialog = opened(window_for())
    press(dialog, "Print…")
    assert dialog.notice.isVisible()
    assert "No printer was found" in dialog.notice.message.text()


def test_the_chosen_printer_gets_every_page(window_for, printers, monkeypatch, tmp_path):
    printers.append("Den")
    monkeypatch.setattr(
        printer, "_chosen", lambda device, _: device.setOutputFileName(str(tmp_path / "job.pdf")) or True
    )
    dialog = opened(window_for())
    count = len(dialog.preview.pages)
    press(dialog, "Print…")
    assert len(PdfReader(tmp_path / "job.pdf").pages) == count


def test_a_folder_that_cannot_be_written_is_said(window_for, tmp_path):
    dialog, stick = opened(window_for()), tmp_path / "stick"
    stick.mkdir()
    export(dialog, stick / "sheet.pdf", meanwhile=stick.rmdir)
    assert "sheet.pdf could not be saved" in dialog.notice.message.text()


def test_the_pack_is_one_job(window_for, tmp_path):
    saved("Birch")
    pack = open_pack(window_for(name="Ash"))
    press(pack, "Print…")
    export(shown(pack), tmp_path / "pack.pdf")
    names = [each.state.hero.sheet.name for each in importing.read(tmp_path / "pack.pdf").journals]
    assert names == ["Ash", "Birch"]


def test_a_packs_pdf_restores_every_member(start_app, tmp_path):
    (tmp_path / "pack.pdf").write_bytes(exported([Subject(given(name=name)) for name in "ABB"], Options()))
    with previewed("Import"):
        window = start_app(tmp_path / "pack.pdf")
    assert sorted(path.stem for path in library_folder().iterdir()) == ["A", "B", "B 2"]
    assert "Brought 3 characters" in window.play_area.notice.message.text()


def test_json_that_is_no_character_opens_nothing(window_for, tmp_path):
    window = window_for()
    (tmp_path / "package.json").write_text('{"name": "left-pad"}')
    through_file_dialog(window, "Open…", tmp_path / "package.json")
    assert "not a character" in window.play_area.notice.message.text()
    assert len(list(library_folder().iterdir())) == len(window.windows.characters) == 1


@pytest.mark.parametrize(
    ("choice", "title", "words"),
    [
        ("Cards", "Runa Breaks-the-Ice - cards", "Level 1"),
        ("Fight sheet", "Runa Breaks-the-Ice - fight sheet", "What Rage Buys"),
        ("Roster of the pack", "Runa Breaks-the-Ice - roster", "Storyteller's roster"),
    ],
)
def test_each_thing_to_print_is_previewed_named_and_exported(start_app, tmp_path, choice, title, words):
    CharacterFile(tmp_path / "runa.garou").save(Journal(runa()))
    dialog = opened(start_app(tmp_path / "runa.garou"))
    tick(dialog.choices.fillable)
    select(dialog.choices.handout, choice)
    assert (dialog.heading.text(), len(dialog.preview.pages)) == (title, 1)
    of_the_sheet = (dialog.choices.fillable, dialog.choices.backup, dialog.choices.sections[Section.FRONT])
    assert not any(each.isVisible() for each in of_the_sheet)
    export(dialog, tmp_path / "out.pdf")
    (page,) = texts((tmp_path / "out.pdf").read_bytes())
    assert words in page and not PdfReader(tmp_path / "out.pdf").get_fields()


def test_no_cards_is_said_and_blank_ones_can_be_had(window_for):
    dialog = opened(window_for())
    select(dialog.choices.handout, "Cards")
    assert dialog.notice.isVisible() and "no Gifts" in dialog.notice.message.text()
    assert not (dialog.print.isEnabled() or dialog.export.isEnabled() or dialog.preview.pages)
    tick(dialog.choices.blank)
    assert (dialog.heading.text(), dialog.export.isEnabled()) == ("Blank cards", True)
    assert not dialog.notice.isVisible()


def test_the_fillable_tick_writes_a_form_or_says_why_not(window_for, tmp_path, monkeypatch):
    dialog = opened(window_for(), "Blank sheet…")
    tick(dialog.choices.fillable)
    export(dialog, tmp_path / "form.pdf")
    assert any("strength" in name for name in PdfReader(tmp_path / "form.pdf").get_fields())
    monkeypatch.setattr("garou_desktop.printing.form.writing.MAX_FIELDS", 10)
    clicks.activate(dialog)
    export(dialog, tmp_path / "large.pdf")
    assert "fields" in dialog.notice.message.text() and not (tmp_path / "large.pdf").exists()


def test_a_form_goes_out_is_marked_elsewhere_and_comes_back_as_a_new_character(window_for, tmp_path):
    window, path = window_for(name="Ash"), tmp_path / "form.pdf"
    dialog = opened(window)
    tick(dialog.choices.fillable)
    export(dialog, path)
    clicks.activate(dialog)
    press(dialog, "Close")
    path.write_bytes(filled_in_pdfium(path.read_bytes(), {"name": "<b>Birch</b>", "damage-box-1": "*"}))
    clicks.activate(window)
    with previewed("Import") as seen:
        through_file_dialog(window, "Open…", path)
    assert "Changed on the form (2)" in seen[0] and "Ash → <b>Birch</b>" in seen[0]
    old, new = (each.session.state.hero for each in window.windows.characters)
    assert (new.sheet, new.status) == (
        replace(old.sheet, name="<b>Birch</b>"),
        replace(old.status, aggravated=1),
    )
    assert old.sheet.name == "Ash"


def test_the_chronicle_page_prints_what_is_still_being_typed(window_for, tmp_path):
    window = window_for(name="Ash")
    keys(window, "Ctrl+Shift+N")
    type_in(QApplication.focusWidget(), "We found the ship", then=None)
    press(clicks.page(window, "Chronicle"), "Print…")
    export(shown(window), tmp_path / "out.pdf")
    assert "We found the ship" in texts((tmp_path / "out.pdf").read_bytes())[0]


def test_the_pack_window_prints_one_roster_of_everyone(window_for, tmp_path):
    names = [f"Wolf {letter}" for letter in "ABCDEFG"]
    for name in names:
        saved(name)
    pack = open_pack(window_for(name="Ash"))
    press(pack, "Roster…")
    dialog = shown(pack)
    assert (dialog.heading.text(), dialog.report.text()) == ("The pack - roster (8 characters)", "")
    export(dialog, tmp_path / "out.pdf")
    (page,) = texts((tmp_path / "out.pdf").read_bytes())
    assert all(name in page for name in ("Ash", *names))


@pytest.mark.parametrize(("both_sides", "second_begins"), [(True, 6), (False, 5)])
def test_on_a_printer_each_of_a_pack_starts_a_sheet(
    window_for, printers, monkeypatch, tmp_path, both_sides, second_begins
):
    printers.append("Den")
    monkeypatch.setattr(
        printer, "_chosen", lambda device, _: device.setOutputFileName(str(tmp_path / "job.pdf")) or True
    )
    saved("Birch")
    pack = open_pack(window_for(name="Ash"))
    press(pack, "Print…")
    dialog = shown(pack)
    if not both_sides:
        tick(dialog.choices.spare_backs)
    press(dialog, "Print…")
    assert texts((tmp_path / "job.pdf").read_bytes())[second_begins].startswith("Birch")
