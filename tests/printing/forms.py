"""Fills in a form, and draws it, as other programs do."""

import ctypes
import io
import re
import subprocess
from contextlib import closing

import numpy as np
import pypdfium2
from msgspec.structs import replace
from pypdf import PdfWriter
from pypdfium2 import raw

from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.printing.export import exported
from garou_desktop.printing.options import Options, Subject


def form_of(*states, blank=False, with_backup=True, **options):
    subjects = [Subject(state, blank=blank) for state in states]
    return exported(subjects, Options(fillable=True, **options), with_backup=with_backup)


def wounded(state):
    status = replace(state.hero.status, bashing=1, lethal=1, aggravated=1)
    return replace(state, cast=(replace(state.hero, status=status),))


def values(pdf):
    return {field.name: field.value for field in PdfFile(pdf).fields}


def _opened(pdf):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        raw.FPDF_RemoveFormFieldHighlight(document.formenv)
    return closing(document)


def filled_in_pdfium(pdf, entries):
    """Clicks each field as in Chrome. A text is typed over what is there, and True is only a click."""
    fields = {field.name: field for field in reversed(PdfFile(pdf).fields)}
    with _opened(pdf) as document:
        form, pages = document.formenv, list(document)
        for name, text in entries.items():
            field = fields[name]
            page, middle = pages[field.page], ((field.left + field.right) / 2, (field.top + field.bottom) / 2)
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(form, page, 0, *middle)
            if text is not True:
                raw.FORM_SelectAllText(form, page)
                typed = ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le"))
                raw.FORM_ReplaceSelection(form, page, ctypes.cast(typed, raw.FPDF_WIDESTRING))
            raw.FORM_ForceToKillFocus(form)
        document.save(saved := io.BytesIO())
    return saved.getvalue()


def filled_in_pypdf(pdf, entries):
    """Sets each field as a script would. True and False tick a box and clear it."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    assert entries.keys() <= values(pdf).keys()
    marks = {True: "/Yes", False: "/Off"}
    writer.update_page_form_field_values(None, {name: marks.get(v, v) for name, v in entries.items()})
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def drawn_by_pdfium(pdf):
    with _opened(pdf) as document:
        return [page.render(scale=2, grayscale=True).to_numpy().squeeze().copy() for page in document]


def drawn_by_poppler(pdf):
    done = subprocess.run(["pdftoppm", "-gray", "-r", "144", "-"], input=pdf, capture_output=True, check=True)
    assert [line for line in done.stderr.lower().splitlines() if b"font" not in line] == []
    pages, rest = [], done.stdout
    while head := re.match(rb"P5\n(\d+) (\d+)\n255\n", rest):
        width, height = int(head[1]), int(head[2])
        pages.append(np.frombuffer(rest, np.uint8, width * height, head.end()).reshape(height, width))
        rest = rest[head.end() + width * height :]
    return pages


def ink_without_a_match(page, other):
    """How many dark pixels of one page have no ink within a pixel of them on the other."""
    inked = other < 235
    near = sum(np.roll(inked, (down, across), (0, 1)) for down in (-1, 0, 1) for across in (-1, 0, 1))
    return int(((page < 128) & (near == 0)).sum())
