"""Reads and renders a PDF with a library that didn't write it."""

from contextlib import closing

import numpy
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


def overprinted(pdf):
    """The page and the box of each letter that another lies on."""
    found = []
    for page, boxes in enumerate(map(numpy.array, text_boxes(pdf)), 1):
        lefts, _, rights, _ = boxes.T.copy()
        for number, box in enumerate(boxes):
            start = number + 2  # the very next letter may be kerned into this one
            later = boxes[start:][(lefts[start:] < box[2]) & (rights[start:] > box[0])]
            shared = numpy.minimum(later[:, 2:], box[2:]) - numpy.maximum(later[:, :2], box[:2])
            if (shared > 1).all(1).any():
                found.append((page, box))
    return found


def ink_near_the_edge(pdf, points):
    """The numbers of the pages that have any."""
    pages = greys(pdf)
    for grey in pages:
        grey[points:-points, points:-points] = 255
    return [number for number, grey in enumerate(pages, 1) if grey.min() < 255]
