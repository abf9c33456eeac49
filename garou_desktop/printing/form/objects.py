"""Plain Python values as the objects of a PDF."""

from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)


def name(word: str) -> NameObject:
    return NameObject(f"/{word}")


def _converted(value: Any) -> PdfObject:
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, str):
        return TextStringObject(value)
    if isinstance(value, list):
        return ArrayObject(map(_converted, value))
    return NumberObject(value) if isinstance(value, int) else FloatObject(round(value, 3))


def dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({name(key): _converted(value) for key, value in entries.items()})


def added(pdf: PdfWriter, value: PdfObject) -> IndirectObject:
    return pdf._add_object(value)  # pypdf's own documentation does this, and has no public way


def stream(pdf: PdfWriter, data: bytes, **entries: Any) -> IndirectObject:
    plain = StreamObject()
    plain.set_data(data)
    plain.update(dictionary(**entries))
    return added(pdf, plain.flate_encode())
