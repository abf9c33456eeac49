"""What the readers need from a PDF: its attachments, its form fields and the words that say what it is."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.storage.codec import Unreadable

MAX_FIELDS = 30_000
_UNTICKED = ("", "Off")


class FormField(NamedTuple):
    """One place on a page where a form is filled in. Several places may share a name."""

    name: str
    value: str  # of a checkbox, empty unless it is ticked
    original: str  # what the form was made with
    label: str  # its tooltip
    is_checkbox: bool
    page: int  # from 0
    left: float  # in points, from the bottom left of the page
    bottom: float
    right: float
    top: float


def is_pdf(data: bytes) -> bool:
    return data.lstrip().startswith(b"%PDF-")


@contextmanager
def _reading() -> Iterator[None]:
    from pypdf.errors import DependencyError, FileNotDecryptedError

    try:
        yield
    except Unreadable:
        raise
    except (FileNotDecryptedError, DependencyError) as error:  # AES needs a library that we don't ship
        raise Unreadable(tr("this PDF is encrypted; use a copy without a password")) from error
    except Exception as error:  # pypdf meets damage with many kinds of exception besides its own
        raise Unreadable(tr("this PDF is damaged or cut short ({error})", error=error)) from error


class PdfFile:
    """Each part is read when it is first asked for, and any may raise `Unreadable`."""

    def __init__(self, data: bytes) -> None:
        from pypdf import PdfReader

        logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates each repair on standard error
        with _reading():
            self._reader = PdfReader(io.BytesIO(data))

    def attached(self, endings: tuple[str, ...], most: int) -> dict[str, bytes] | None:
        """The files whose names end so, by name. None if there are more than `most`."""
        with _reading():
            files = [each for each in self._reader.attachment_list if each.name.endswith(endings)]
            return {each.name: each.content for each in files} if len(files) <= most else None

    @cached_property
    def properties(self) -> dict[str, str]:
        """Such as "Title" and "Author"."""
        with _reading():
            found: Any = self._reader.metadata or {}
            return {str(key).removeprefix("/"): _text(found[key]) for key in found}

    @cached_property
    def front_text(self) -> str:
        """What is printed on page 1."""
        with _reading():
            return self._reader.pages[0].extract_text()

    @cached_property
    def fields(self) -> list[FormField]:
        """In the order of the pages."""
        with _reading():
            if "/AcroForm" not in self._reader.root_object:
                return []
            pages: list[Any] = [page.annotations or () for page in self._reader.pages]
        if sum(map(len, pages)) > MAX_FIELDS:
            raise Unreadable(
                tr("this PDF has more than the limit of {limit:,} form fields", limit=MAX_FIELDS)
            )
        found = []
        for number, annotations in enumerate(counted(pages)):
            with _reading():
                marks = (each.get_object() for each in annotations)
                found += [
                    _field(each, number) for each in marks if each and each.get("/Subtype") == "/Widget"
                ]
        return found


def _text(value: Any) -> str:
    """A value may be a string, a name such as `/Yes`, a stream or a list of choices."""
    from pypdf.generic import NameObject, StreamObject, create_string_object

    if isinstance(value, NameObject):
        return value.removeprefix("/")
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, list):
        return ", ".join(_text(each.get_object()) for each in value if not isinstance(each, list))
    return re.sub(r"\r\n?", "\n", value) if isinstance(value, str) else ""


def _field(widget: Any, page: int) -> FormField:
    line = [widget]  # the widget, and the fields above it that it inherits from
    while "/Parent" in line[-1] and len(line) < 8:
        line.append(line[-1]["/Parent"])

    def inherited(key: str) -> str:
        return next((_text(each[key]) for each in line if key in each), "")

    name = ".".join(_text(each["/T"]) for each in reversed(line) if "/T" in each)
    value, original, is_checkbox = inherited("/V"), inherited("/DV"), inherited("/FT") == "Btn"
    if is_checkbox:
        value = value or inherited("/AS")
        value, original = ("" if each in _UNTICKED else each for each in (value, original))
    x1, y1, x2, y2 = (float(each.get_object()) for each in widget["/Rect"])
    place = min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
    return FormField(name, value, original, inherited("/TU"), is_checkbox, page, *place)
