"""The one way in for a character in any format. The content chooses the reader, never the file's name."""

import re
from pathlib import Path
from typing import Any

import msgspec

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.exchange import json_text, kinfolk, pdf_backup, summary
from garou_desktop.exchange.faults import fault
from garou_desktop.exchange.form import reading as our_form
from garou_desktop.exchange.foundry import actor, compendium
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.mrgone import games as mrgone_games
from garou_desktop.exchange.mrgone import sheet as mrgone_sheet
from garou_desktop.exchange.pdf_file import PdfFile, is_pdf
from garou_desktop.exchange.typed import character as typed
from garou_desktop.exchange.typed.reading import MAX_CHARACTERS
from garou_desktop.storage.codec import FORMAT, Codec, Unreadable, checked
from garou_desktop.storage.files import read_bytes, text_of

# Not as a forum's "[b]" or a wiki's "{|" and "{{" begin.
_BEGINS_AS_JSON = re.compile(r'\s*+(?:\{(?![|{])|\[[\s\[]*+(?:[-{"\]0-9]|\Z))')
# What is left of JSON that has lost its beginning, or of a file that is no text at all.
_NOT_TYPED = re.compile(r'": ?[{\[]\s*+"|\x00')


def read(path: Path) -> Imported:
    """Raises `Unreadable`."""
    return decode(read_bytes(path))


def decode(data: bytes) -> Imported:
    """Raises `Unreadable`."""
    if is_pdf(data):
        return _from_pdf(PdfFile(data))
    return from_text(_text(data))


def from_text(text: str) -> Imported:
    """Of a file or of the clipboard. Raises `Unreadable`."""
    if not _BEGINS_AS_JSON.match(text):
        if kinfolk.is_kinfolk(text):
            return kinfolk.read(text)
        if text.strip() and not _NOT_TYPED.search(text, endpos=MAX_CHARACTERS):
            return typed.read(text)
    if compendium.is_pack(text):
        return compendium.read(text)
    document = _document(text)
    if document.get("format") == FORMAT:
        return Imported([Codec().decode(text.encode())], Report())
    if actor.is_actor(document):
        return actor.read(document)
    return _from_summary(document)


def _from_pdf(pdf: PdfFile) -> Imported:
    backup = pdf_backup.read(pdf)
    if backup.journals or our_form.is_our_form(pdf.fields):
        return our_form.read(pdf.fields, backup) if pdf.fields else backup
    if mrgone_games.is_his(pdf):
        return mrgone_sheet.read(pdf)
    raise Unreadable(
        tr(
            "this PDF carries no character. It has no backup from Garou Desktop, and no fields of our "
            "form or of MrGone's. If its text can be copied, paste that instead"
        )
    )


def _text(data: bytes) -> str:
    try:
        return text_of(data)
    except UnicodeError as error:
        raise Unreadable(
            tr("it is neither a PDF nor Unicode text (save it again as plain text in UTF-8)")
        ) from error


def _document(text: str) -> dict[str, Any]:
    if not text.strip():
        raise Unreadable(tr("it is empty"))
    if not text.lstrip().startswith(("{", "[")):
        if "\0" in text:
            raise Unreadable(
                tr("it is not a Garou Desktop character, and it has zero bytes, which no text does")
            )
        raise Unreadable(
            tr(
                "it is not a Garou Desktop character, a PDF, JSON (which starts with {brace}) or plain text",
                brace="{",
            )
        )
    document = json_text.decoded(text)
    return document if isinstance(document, dict) else {}


def _from_summary(document: dict[str, Any]) -> Imported:
    if missing := summary.missing_keys(document):
        raise Unreadable(tr("it is JSON, but not a character (it lacks {names})", names=", ".join(missing)))
    try:
        state = summary.restore(document)
    except msgspec.ValidationError as error:
        raise Unreadable(fault(document, error)) from error
    return Imported([Journal(checked(state))], Report(left_out=summary.left_out(document, state)))
