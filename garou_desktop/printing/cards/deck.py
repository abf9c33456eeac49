"""A character's cards, nine to a page, with the marks to cut them by."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPen

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.progress import counted
from garou_desktop.core.terms import Form
from garou_desktop.printing.cards import frame
from garou_desktop.printing.cards.contents import Contents, facts_to_write_in
from garou_desktop.printing.cards.frame import CARD_HEIGHT, CARD_WIDTH, MM, TEXT_WIDTH
from garou_desktop.printing.layout.block import HAIR, Block
from garou_desktop.printing.layout.page import page_size
from garou_desktop.printing.layout.text import INK, RULE
from garou_desktop.printing.options import Paper
from garou_desktop.printing.powers import in_each_form
from garou_desktop.printing.printout import Printout
from garou_desktop.rules.sheet.possessions import in_order

CARD_KINDS = (Kind.GIFT, Kind.RITE, Kind.FETISH, Kind.TALEN)
_ACROSS = _DOWN = 3
_SIZES = (9.5, 8.5, 8.0)  # of the type; a smaller one is used only if it saves a card
_UNPRINTABLE = 6.35 * MM  # at the edge of the paper, for most printers
_MARK, _CROSS = 4 * MM, 1.3 * MM


def _dealt(blocks: Sequence[Block], room: float) -> list[list[Block]]:
    """The blocks that go on each card."""
    hands: list[list[Block]] = [[]]
    left = room
    for block in blocks:
        if block.height > left and hands[-1]:
            hands.append([])
            left = room
        hands[-1].append(block)
        left -= block.height
    return hands


def _cards(shapes: dict[Form, Actor], key: str) -> list[Block]:
    sheet = shapes[Form.HOMID].sheet
    heading, name = frame.title(sheet.items[key]), frame.name_in_full(sheet.items[key])
    settings = []
    for size in _SIZES:
        blocks = [*name, *Contents(shapes, key, TEXT_WIDTH, size).blocks()]
        settings.append(_dealt(blocks, frame.room_under(heading)))
        if len(settings[-1]) == 1:
            break
    hands = min(settings, key=len)
    return [
        frame.card(heading, blocks, sheet.name, number, len(hands)) for number, blocks in enumerate(hands, 1)
    ]


def _cut_marks(page: Block, left: float, top: float) -> None:
    """A faint line along each cut for scissors, and a black mark at each corner for a ruler."""
    xs = [left + number * CARD_WIDTH for number in range(_ACROSS + 1)]
    ys = [top + number * CARD_HEIGHT for number in range(_DOWN + 1)]
    faint, black = QPen(RULE, HAIR, Qt.PenStyle.DotLine), QPen(INK, HAIR)
    aside, above = min(_MARK, left - _UNPRINTABLE - 1), min(_MARK, top - _UNPRINTABLE - 1)
    for x in xs:
        page.segment(QLineF(x, ys[0], x, ys[-1]), faint)
    for y in ys:
        page.segment(QLineF(xs[0], y, xs[-1], y), faint)
    for x in xs:
        for y in ys:
            before, after = (aside if x == edge else _CROSS for edge in (xs[0], xs[-1]))
            over, under = (above if y == edge else _CROSS for edge in (ys[0], ys[-1]))
            page.segment(QLineF(x - before, y, x + after, y), black)
            page.segment(QLineF(x, y - over, x, y + under), black)


def _page(cards: Sequence[Block], paper: Paper) -> Block:
    size = page_size(paper).sizePoints()
    left, top = (size.width() - _ACROSS * CARD_WIDTH) / 2, (size.height() - _DOWN * CARD_HEIGHT) / 2
    page = Block(size.height())
    for number, card in enumerate(cards):
        page.place(card, left + number % _ACROSS * CARD_WIDTH, top + number // _ACROSS * CARD_HEIGHT)
    _cut_marks(page, left, top)
    return page


def card_pages(printout: Printout) -> list[Block]:
    """Each covers the whole paper. The last is made up with cards to write on."""
    sheet, shapes, per_page = printout.sheet, in_each_form(printout), _ACROSS * _DOWN
    keys = [key for kind in CARD_KINDS for key in in_order(sheet, kind)]
    cards = [card for key in counted(keys) for card in _cards(shapes, key)]
    blank = frame.card(frame.title_to_write_in(), facts_to_write_in(TEXT_WIDTH), sheet.name)
    cards += [blank] * (-len(cards) % per_page if cards else per_page)
    paper = printout.options.paper
    return [_page(cards[start : start + per_page], paper) for start in range(0, len(cards), per_page)]
