"""Sends pages to a printer that the player picks in the system's dialog."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.printing.job import page_layout, paint, typeset
from garou_desktop.printing.options import Options, Subject
from garou_desktop.ui.kit.progress import with_progress


class NotPrinted(Exception):
    """The message says why, and what to do."""


def send(subjects: Sequence[Subject], options: Options, title: str, parent: QWidget) -> bool:
    """False if the player cancels. Raises `NotPrinted`."""
    if not QPrinterInfo.availablePrinterNames():
        raise NotPrinted(tr("No printer was found. Add one in your system's settings, or export a PDF."))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(page_layout(options.paper).pageSize())
    if options.handout.is_one_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    if not _chosen(printer, parent):
        return False
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    if not painter.begin(printer):
        raise NotPrinted(tr("The printer did not take the job. Check that it is connected, or export a PDF."))

    def print_all() -> bool:
        paint(chain.from_iterable(typeset(subjects, options) for _ in range(copies)), painter, printer)
        return True

    with painter:
        if not with_progress(tr("Printing…"), print_all):
            printer.abort()
            return False
    if printer.printerState() in (QPrinter.PrinterState.Error, QPrinter.PrinterState.Aborted):
        raise NotPrinted(tr("The printer stopped before the job was done. Check it, or export a PDF."))
    return True


def _chosen(printer: QPrinter, parent: QWidget) -> bool:
    dialog = QPrintDialog(printer, parent)
    # The pages are already picked, and Export PDF writes a file more safely.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted
