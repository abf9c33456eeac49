"""Turns characters into pages, and pages into ink. Needs a `QGuiApplication`, which may be offscreen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter

from garou_desktop.core.language import marked, tr
from garou_desktop.core.progress import counted, still_working
from garou_desktop.printing.cards.deck import CARD_KINDS, card_pages
from garou_desktop.printing.chronicle import chronicle
from garou_desktop.printing.fight.sheet import fight_sheet
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.flow import Topic, flow
from garou_desktop.printing.layout.page import Leaf, Page, page_size
from garou_desktop.printing.options import Handout, Options, Paper, Section, Subject, Unprintable
from garou_desktop.printing.printout import Printout
from garou_desktop.printing.roster import roster, roster_title
from garou_desktop.printing.searchable import searchable
from garou_desktop.printing.sheet import lists, story
from garou_desktop.printing.sheet.combat import combat
from garou_desktop.printing.sheet.front import front
from garou_desktop.printing.sheet.rage_card import rage_card
from garou_desktop.printing.sheet.scene import scene

# The sections that share a page while they are short.
_LEAVES = (
    {Section.COMBAT: combat},
    {Section.GIFTS: lists.gifts, Section.GEAR: lists.gear},
    {Section.STORY: story.story, Section.LEDGER: story.ledger},
)
_NOTHING_TO_PRINT = {
    Handout.CARDS: marked(
        "There are no Gifts, rites, fetishes or talens to put on cards. Add some, or print blank cards."
    ),
    Handout.CHRONICLE: marked(
        "The chronicle has no evenings, people or deeds yet. Write in it, or print a blank one."
    ),
}


def _sheet(subject: Subject, printout: Printout) -> list[Block]:
    options, chosen = printout.options, printout.options.sections
    first, overflow = front(printout) if Section.FRONT in chosen else ([], [])
    leaves: list[list[Topic]] = [
        [part for section, parts in leaf.items() if section in chosen for part in parts(printout)]
        for leaf in _LEAVES
    ]
    leaves[1][:0] = overflow
    # Each group begins a page, whatever came before.
    groups = [[first, *leaves]]
    if Section.RAGE_CARD in chosen:
        groups.append([rage_card(printout)])
    if options.scene is not None and subject.journal and not subject.blank:
        groups.append([scene(subject.journal, options.scene, printout.width)])
    return [body for group in groups for body in flow(group, printout.width, printout.height)]


def _bodies(subject: Subject, printout: Printout) -> list[Block]:
    match printout.options.handout:
        case Handout.CARDS:
            return card_pages(printout)
        case Handout.FIGHT:
            return [fight_sheet(printout)]
        case Handout.CHRONICLE:
            return flow([chronicle(printout)], printout.width, printout.height)
    return _sheet(subject, printout)


def _spare_back(printout: Printout) -> list[Block]:
    notes = story.written("notes", "", printout.width)._replace(title=tr("More Notes"))
    return flow([[notes]], printout.width, printout.height)


def _numbered(bodies: Sequence[Block], name: str, options: Options) -> Iterator[Page]:
    for number, body in enumerate(bodies, 1):
        yield Page(options.paper, body, name, number, len(bodies), bare=options.handout is Handout.CARDS)


def has_pages(subject: Subject, handout: Handout) -> bool:
    sheet = subject.state.hero.sheet
    if handout is Handout.CARDS:
        return subject.blank or any(item.kind in CARD_KINDS for item in sheet.items.values())
    if handout is Handout.CHRONICLE:
        return subject.blank or bool(sheet.evenings or sheet.people or sheet.deeds)
    return True


def printable(subjects: Sequence[Subject], handout: Handout) -> list[Subject]:
    """Those who have something to print. Raises `Unprintable` if nobody has."""
    if found := [each for each in subjects if has_pages(each, handout)]:
        return found
    why = _NOTHING_TO_PRINT.get(handout)
    raise Unprintable(tr(why) if why else tr("There is nobody to print."))


def typeset(subjects: Sequence[Subject], options: Options) -> Iterator[Page]:
    """A character at a time, as a large pack's pages would fill the memory. Each is numbered from 1.

    Raises `Unprintable`.
    """
    subjects = printable(subjects, options.handout)
    if options.handout is Handout.ROSTER:
        printouts = [Printout.of(each, options) for each in subjects]
        yield from _numbered(roster(printouts), roster_title(printouts), options)
        return
    evens_up = options.spare_backs and options.handout.gets_spare_backs and len(subjects) > 1
    for subject in counted(subjects):
        printout = Printout.of(subject, options)
        bodies = _bodies(subject, printout)
        if evens_up and len(bodies) % 2:
            bodies += _spare_back(printout)
        yield from _numbered(bodies, printout.sheet.name, options)


def page_layout(paper: Paper) -> QPageLayout:
    """The whole sheet of paper: pages bring their own margins."""
    return QPageLayout(page_size(paper), QPageLayout.Orientation.Portrait, QMarginsF())


def paint_page(page: Leaf, painter: QPainter) -> None:
    """Draws in points, from (0, 0) to `page.size`. Scale the painter to suit."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    page.paint(painter)
    painter.restore()


def paint(pages: Iterable[Leaf], painter: QPainter, device: QPagedPaintDevice) -> None:
    """Gives each page a sheet, scaled if the device holds other paper. `painter` is active on `device`."""
    for number, page in enumerate(pages):
        still_working()
        if number:
            device.newPage()
        layout, dots = device.pageLayout(), device.logicalDpiX() / 72
        sheet = layout.fullRect(QPageLayout.Unit.Point)
        scale = min(sheet.width() / page.size.width(), sheet.height() / page.size.height())
        painter.save()
        painter.scale(dots, dots)
        painter.translate(-layout.paintRect(QPageLayout.Unit.Point).topLeft())
        spare = sheet.size() - page.size * scale
        painter.translate(spare.width() / 2, spare.height() / 2)
        painter.scale(scale, scale)
        paint_page(page, painter)
        painter.restore()


def pdf_bytes(
    subjects: Sequence[Subject], options: Options, attachments: Mapping[str, bytes] = MappingProxyType({})
) -> bytes:
    return pdf_of(typeset(subjects, options), subjects, options.paper, attachments)


def pdf_of(
    pages: Iterable[Leaf],
    subjects: Sequence[Subject],
    paper: Paper,
    attachments: Mapping[str, bytes] = MappingProxyType({}),
) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(page_layout(paper))
    writer.setCreator("Garou Desktop")
    writer.setTitle(", ".join(each.state.hero.sheet.name for each in subjects if not each.blank))
    for name, data in attachments.items():
        writer.addFileAttachment(name, data)
    with QPainter(writer) as painter:
        paint(pages, painter, writer)
    return searchable(bytes(buffer.data().data()))
