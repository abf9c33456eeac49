"""Reads and renders a PDF with a library that didn't write it."""

from contextlib import closing

import pypdfium2

from garou_desktop.printing.job import pdf_bytes
from garou_desktop.printing.options import Options, Subject


def printed(state, **options):
    return pdf_bytes([Subject(state)], Options(**options))


def texts(pdf):
    """Of each page, with single spaces for line breaks. PDFium marks a hyphen that ends a line."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(page.replace("\ufffe", "-").split()) for page in pages]


def greys(pdf, scale=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.render(scale=scale, grayscale=True).to_numpy().squeeze().copy() for page in document]


def text_boxes(pdf):
    """For each page, the left, bottom, right and top of every letter."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        runs = [pypdfium2.raw.FPDF_PAGEOBJ_TEXT]
        return [[run.get_bounds() for run in page.get_objects(runs)] for page in document]
