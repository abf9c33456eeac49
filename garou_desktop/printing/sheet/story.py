"""The portrait, the story and the ledger of experience."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from garou_desktop.core.language import tr, tr_as
from garou_desktop.exchange.form.captions import caption
from garou_desktop.exchange.form.places import Part
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, height_of, stack
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Grid, prose, remark, ruled
from garou_desktop.printing.layout.text import ASIDE, CENTRE, INK, RULE, SMALL, StyledText
from garou_desktop.printing.picture import image_or_null
from garou_desktop.printing.printout import Printout
from garou_desktop.rules.growth import advancement, renown
from garou_desktop.text.wording import words

_FRAME, _MOUNT, _GUTTER = QSizeF(140, 172), 3, 16


def _paint_frame(painter: QPainter, frame: QRectF, image: QImage) -> None:
    inner = frame.adjusted(_MOUNT, _MOUNT, -_MOUNT, -_MOUNT)
    if not image.isNull():
        painter.drawImage(inner, image)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for rect, pen in ((frame, QPen(INK, 0.8)), (inner, QPen(RULE, 0.4))):
        painter.setPen(pen)
        painter.drawRect(rect)


def _portrait(data: bytes) -> Block:
    block, image, size = Block(_FRAME.height() + 4), image_or_null(data), _FRAME
    if image.isNull():
        ornament.claws(block, size.width() / 2, size.height() - 26, 10)
        block.text(ASIDE(tr("Portrait")), 0, size.height() - 8, size.width(), CENTRE)
    else:
        mount = QSizeF(2 * _MOUNT, 2 * _MOUNT)
        size = image.size().toSizeF().scaled(_FRAME - mount, Qt.AspectRatioMode.KeepAspectRatio) + mount
    block.draw(_paint_frame, QRectF(QPointF((_FRAME.width() - size.width()) / 2, 4), size), image)
    return block


def _likeness(printout: Printout) -> Topic:
    """The description runs beside the portrait, and on down if it is longer."""
    block, left = _portrait(printout.sheet.portrait), _FRAME.width() + _GUTTER
    title, width = caption("description"), printout.width - left
    lines = prose(printout.sheet.description, width, title, "description")
    line = ruled(width, title, "description")
    fitting = sum(depth <= block.height for depth in accumulate(each.height for each in lines))
    spare = int((block.height - height_of(lines)) // line.height)
    block.place(stack([*lines[:fitting], *[line] * spare]), left, 0)
    if rest := lines[fitting:]:
        block.height = height_of(lines[:fitting])
    indented = [Block(each.height) for each in rest]
    for outer, inner in zip(indented, rest, strict=True):
        outer.place(inner, left, 0)
    opening = stack([block, *indented[:2]])
    opening.height = max(opening.height, _FRAME.height() + 4)
    return Topic(title, [opening, *indented[2:]])


def written(key: str, text: str, width: float, share: int = 1) -> Topic:
    """One of the sheet's long texts, and lines to carry it on."""
    title = caption(key)
    return Topic(title, prose(text, width, title, key), ruled=ruled(width, title, key), share=share)


def story(printout: Printout) -> list[Topic]:
    sheet, width = printout.sheet, printout.width
    return [
        _likeness(printout),
        written("history", sheet.history, width, share=3),
        written("notes", sheet.notes, width, share=2),
    ]


def ledger(printout: Printout) -> list[Topic]:
    entries, totals = printout.sheet.ledger.values(), advancement.totals(printout.sheet)
    rows: list[list[StyledText]] = [
        [
            SMALL(row.day.isoformat()),
            words(row.text),
            str(row.points) if row.points > 0 else "",
            str(-row.points) if row.points < 0 else "",
            str(left).replace("-", "−"),
        ]
        for row, left in zip(entries, accumulate(row.points for row in entries), strict=True)
    ]
    table = Grid(printout.width, 12, 58, 10, 10, 10, centred=(2, 3, 4))
    columns = (Part.DAY, Part.NEW, Part.EARNED, Part.SPENT)
    head = [
        tr("Date"),
        tr_as("ledger", "For"),
        tr_as("ledger", "Earned"),
        tr_as("ledger", "Spent"),
        tr_as("ledger", "Left"),
    ]
    part = table.part(caption("experience"), head, rows, 3, "ledger", columns)
    if printout.blank:
        return [part]
    outlook = words(renown.outlook(printout.sheet))
    summary = tr(
        "{earned} earned, {spent} spent, {left} left.",
        earned=totals.earned,
        spent=totals.spent,
        left=totals.left,
    )
    return [part._replace(head=[*remark(ASIDE(f"{summary} {outlook}"), printout.width), *part.head])]
