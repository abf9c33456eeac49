"""The PDF that the window and the command write: the pages, and the backup that goes with them."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from garou_desktop.exchange import pdf_backup
from garou_desktop.printing.job import pdf_bytes
from garou_desktop.printing.options import Handout, Options, Paper, Section, Subject
from garou_desktop.printing.withholding import as_printed

_LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE")
)


def local_paper() -> Paper:
    country = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4


def exported(subjects: Sequence[Subject], options: Options, *, with_backup: bool = True) -> bytes:
    if options.handout is not Handout.SHEET:
        return pdf_bytes(subjects, options)
    states = [as_printed(each.state, options.sections) for each in subjects if with_backup and not each.blank]
    left_out = [section.label for section in Section if section not in options.sections]
    attachments = pdf_backup.attachments(states, left_out)
    if options.fillable:
        from garou_desktop.printing.form.writing import form_bytes  # only a form needs pypdf

        return form_bytes(subjects, options, attachments)
    return pdf_bytes(subjects, options, attachments)
