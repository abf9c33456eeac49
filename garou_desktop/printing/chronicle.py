"""The chronicle: its evenings with their awards, the people met and the deeds done."""

from collections.abc import Iterator

from garou_desktop.core.chronicle import DeedRow, Evening
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Renown
from garou_desktop.printing.layout.block import Block, stack
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Grid, line_blocks, prose, remark, ruled
from garou_desktop.printing.layout.text import (
    ASIDE,
    BOLD,
    FIGURE,
    LABEL,
    RIGHT,
    SMALL,
    SUBHEAD,
    StyledText,
    wrap,
)
from garou_desktop.printing.printout import Printout
from garou_desktop.printing.sheet.header import masthead
from garou_desktop.rules.chronicle.writing import deeds_of
from garou_desktop.text import chronicle as told
from garou_desktop.text import wording
from garou_desktop.text.wording import sentence, words

_DATE_WIDTH = 70
_KEPT_TOGETHER = 5  # blocks, so that a title never ends a page


def _evening(sheet: Sheet, key: str, evening: Evening, width: float) -> list[Block]:
    title = line_blocks(wrap(FIGURE(told.evening_title(evening)), width - _DATE_WIDTH), 14)
    title[0].text(SMALL(evening.day.isoformat()), 0, 11.2, width, RIGHT)
    title[-1].rule(0, width, 14.5)
    deeds = map(told.deed_line, deeds_of(sheet, key, evening).values())
    body = prose(evening.notes, width)
    if awards := told.awards(sheet, key) if evening.closed else [*deeds]:
        first, *rest = line_blocks(
            wrap([LABEL(tr("Awards") + "   "), SMALL(" · ".join(awards))], width), 11.5
        )
        body[-1:] = [stack([*body[-1:], Block(2), first]), *rest]  # so that they never begin a page alone
    blocks = [Block(8), *title, Block(3), *body]
    return [stack(blocks[:_KEPT_TOGETHER]), *blocks[_KEPT_TOGETHER:]]


def _people(sheet: Sheet) -> Iterator[list[StyledText]]:
    for person in counted(told.by_name(sheet.people).values()):
        yield [BOLD(told.person_name(person)), SMALL(person.day.isoformat()), person.notes.strip()]


def _deed(row: DeedRow) -> list[StyledText]:
    name = told.deed_name(row)
    if row.rank_lost:
        name = sentence("deed_and_worth", deed=name, worth=sentence("a_rank_lost"))
    amounts = (getattr(row, kind) for kind in Renown)
    return [SMALL(row.day.isoformat()), name, *(wording.signed(each) if each else "" for each in amounts)]


def chronicle(printout: Printout) -> list[Topic]:
    """The oldest evening and deed come first."""
    sheet, width = printout.sheet, printout.width
    subtitle = [SUBHEAD(tr("Chronicle")), ASIDE(f"   {words(sheet.chronicle)}" if sheet.chronicle else "")]
    evenings = told.by_date(sheet.evenings).items()
    people, deeds = Grid(width, 23, 17, 60, leading=12), Grid(width, 12, 58, 10, 10, 10, centred=(2, 3, 4))
    return [
        Topic("", [*masthead(sheet.name.strip() or "Garou", width), *remark(subtitle, width)]),
        Topic(
            tr("Evenings"),
            [block for key, evening in counted(evenings) for block in _evening(sheet, key, evening, width)],
            ruled=ruled(width),
            share=3,
        ),
        people.part(tr("People"), [tr("Name"), tr("First met"), tr("Notes")], _people(sheet)),
        deeds.part(
            tr("Deeds"),
            [tr("Date"), tr("Deed"), *map(words, Renown)],
            map(_deed, told.by_date(sheet.deeds).values()),
        ),
    ]
