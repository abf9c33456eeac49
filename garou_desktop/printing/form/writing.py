"""Writes the fillable PDF.

Qt draws each page with its fields empty, and then what is in each field on a page of its own. Those extra
pages become the fields' appearances, so the form has the very glyphs of the plain sheet, in any script.
"""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pypdf import PdfReader, PdfWriter

from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.exchange.pdf_file import MAX_FIELDS
from garou_desktop.printing.form.annotations import add_fields, appearance, is_tick
from garou_desktop.printing.form.widgets import Widget, widgets_on
from garou_desktop.printing.job import pdf_of, typeset
from garou_desktop.printing.layout.page import Leaf, Page
from garou_desktop.printing.options import Options, Paper, Subject, Unprintable


def _sheets(pages: Iterable[Page]) -> Iterator[list[Page]]:
    """Each character's pages."""
    sheet: list[Page] = []
    for page in pages:
        if sheet and page.number == 1:
            yield sheet
            sheet = []
        sheet.append(page)
    yield sheet


def _laid_out(subjects: Sequence[Subject], options: Options) -> tuple[list[Page], list[Widget]]:
    pages: list[Page] = []
    widgets: list[Widget] = []
    for who, sheet in enumerate(_sheets(typeset(subjects, options))):
        widgets += [each._replace(page=len(pages) + each.page) for each in widgets_on(sheet, who)]
        pages += [page.unfilled() for page in sheet]
        if len(widgets) > MAX_FIELDS:
            raise Unprintable(
                tr(
                    "A fillable PDF holds up to {limit:,} fields, which is enough for about 25 characters. "
                    "Export fewer at a time.",
                    limit=MAX_FIELDS,
                )
            )
    return pages, widgets


def _stamp(widget: Widget, paper: Paper) -> Leaf:
    stamp = Leaf(paper)
    stamp.place(widget.ink, 0, 0)
    return stamp


def _look(widget: Widget) -> object:
    """Equal for widgets that share an appearance. Texts never do, as readers write over theirs."""
    return (widget.field.input, round(widget.rect.width(), 2)) if is_tick(widget.field) else id(widget)


def form_bytes(subjects: Sequence[Subject], options: Options, attachments: Mapping[str, bytes]) -> bytes:
    """Raises `Unprintable`."""
    pages, widgets = _laid_out(subjects, options)
    inked = {_look(each): each for each in widgets if each.field.value or is_tick(each.field)}
    stamps = [_stamp(each, options.paper) for each in inked.values()]
    drawn = PdfReader(io.BytesIO(pdf_of([*pages, *stamps], subjects, options.paper)))
    pdf = PdfWriter()
    pdf.pdf_header = "%PDF-1.7"
    pdf.add_metadata(dict(drawn.metadata or {}))
    for page in drawn.pages[: len(pages)]:
        pdf.add_page(page)
    looks = {
        look: appearance(pdf, inked[look], drawn.pages[number])
        for number, look in enumerate(counted(inked), len(pages))
    }
    add_fields(pdf, [(each, looks.get(_look(each))) for each in widgets])
    for name, data in attachments.items():
        pdf.add_attachment(name, data)
    pdf.write(written := io.BytesIO())
    return written.getvalue()
