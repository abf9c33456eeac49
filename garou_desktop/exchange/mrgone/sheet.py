"""A whole sheet. Its field names come from other people's reports, and some are guesses."""

import re

from garou_desktop.core.language import tr
from garou_desktop.exchange.imported import Imported
from garou_desktop.exchange.mrgone import games, lists, ratings
from garou_desktop.exchange.mrgone.fields import Fields
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.exchange.transcript import PROFILE, Transcript
from garou_desktop.storage.codec import Unreadable

MAX_FIELDS = 5_000
_TICKED_IN_THE_BLANK = {f"dot{number}" for number in range(1, 66, 8)}  # each Attribute's first
_EXPERIENCE = re.compile(r"([0-9]{1,4})(\.0)?\s*(xp|exp)?", re.IGNORECASE)


def _read_words(fields: Fields, sheet: Transcript) -> None:
    for key in (*PROFILE, "breed", "auspice", "tribe", "rank"):
        sheet.write(key, fields.line(key))
    sheet.write("pack", fields.line("packname"))
    for key in ("history", "description"):
        sheet.tell(key, "\n".join(map(fields.take, fields.numbered(key))))
    experience = fields.get("experience")
    if experience and (points := _EXPERIENCE.fullmatch(experience.value.strip())):
        sheet.number("experience_left", int(points[1]))
        fields.take(experience)


def _list_unread(fields: Fields, sheet: Transcript) -> None:
    unread = fields.unread()
    texts = (field for field in unread if not field.is_checkbox)
    sheet.report.unread += [f"{field.name}: {' '.join(field.value.split())}" for field in texts]
    if boxes := [field.name for field in unread if field.is_checkbox]:
        sheet.report.unread.append(tr("Ticked boxes: {names}", names=", ".join(boxes)))


def read(pdf: PdfFile) -> Imported:
    """Of a PDF for which `games.is_his` holds. Raises `Unreadable`."""
    if len(pdf.fields) > MAX_FIELDS:
        raise Unreadable(tr("this sheet has more than the limit of {limit:,} form fields", limit=MAX_FIELDS))
    if reason := games.why_not_w20(pdf):
        raise Unreadable(reason)
    fields, sheet = Fields(pdf.fields), Transcript()
    if {field.name.casefold() for field in fields.unread()} <= _TICKED_IN_THE_BLANK:
        raise Unreadable(
            tr("this is MrGone's W20 sheet, but it is blank (was it saved after it was filled in?)")
        )
    sheet.adjust(
        tr("This reader has not been tried on MrGone's own file. Compare the preview with your sheet.")
    )
    _read_words(fields, sheet)
    ratings.read(fields, sheet)
    lists.read(fields, sheet)
    _list_unread(fields, sheet)
    return sheet.imported()
