"""A poker card: its border, its title and its owner's name. Sizes are in points."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.printing.cards.contents import line_to_write_on
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, height_of, stack
from garou_desktop.printing.layout.tables import line_blocks
from garou_desktop.printing.layout.text import BOLD, CENTRE, INK, RIGHT, Style, shortened, width_of, wrap
from garou_desktop.printing.printout import name_of
from garou_desktop.rules.character.traits import USUAL_DOTS
from garou_desktop.text.wording import sentence, words

MM = 72 / 25.4
CARD_WIDTH, CARD_HEIGHT = 63 * MM, 88 * MM
_BORDER = 6.0  # it stands in from the cut, so a slip of the scissors spares it
_EDGE, _FOOT = 12.0, 23.0
TEXT_WIDTH = CARD_WIDTH - 2 * _EDGE
_CAPTION, _COUNT = Style(7, capitals=True), Style(7.5, italic=True, soft=True)
_LONG_OWNER = Style(7)
_DOT, _SPACE = 5.5, 4
_LONGEST_TITLE = 3  # lines


def _paint_border(painter: QPainter) -> None:
    painter.setPen(QPen(INK, 0.8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    whole = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
    painter.drawRoundedRect(whole.adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER), 5, 5)


def _flourish() -> Block:
    block, middle = Block(13), TEXT_WIDTH / 2
    ornament.claws(block, middle, 6, 8)
    for side in (-1, 1):
        ornament.taper(block, middle + side * 9, middle + side * middle, 6, 1)
    return block


def _kind_and_level(kind: str, level: int | None) -> Block:
    """With a level of None, the dots are left for a pencil. They alone give it if the kind needs the room."""
    block, room = Block(12), TEXT_WIDTH
    has_dots = level is None or 0 < level <= USUAL_DOTS
    if has_dots:
        for number in range(USUAL_DOTS):
            x = TEXT_WIDTH - _DOT / 2 - (USUAL_DOTS - 1 - number) * (_DOT + 1.5)
            block.dot(x, 4.2, _DOT, filled=number < (level or 0))
        room -= USUAL_DOTS * (_DOT + 1.5) + 2
    figure = _CAPTION(tr("Level {level}", level=level))
    if level and not (has_dots and width_of(_CAPTION(kind)) + width_of(figure) + _SPACE > room):
        room -= block.text(figure, 0, 6.5, room, RIGHT) + _SPACE
    block.text(_CAPTION(kind), 0, 6.5, room)
    return block


def name_in_full(item: Item) -> list[Block]:
    """For the top of the text, if the name is too long to be a title."""
    lines = wrap(BOLD(name_of(item)), TEXT_WIDTH)
    return line_blocks(lines, 11) if len(lines) > _LONGEST_TITLE else []


def title(item: Item) -> Block:
    for size, most_lines in ((12.5, 1), (11.5, 2), (9.5, 3), (7.5, 0)):
        name = Style(size, capitals=True)(name_of(item))
        if len(lines := wrap(name, TEXT_WIDTH, CENTRE)) <= most_lines:
            break
    if name_in_full(item):
        lines = wrap(shortened(name, TEXT_WIDTH), TEXT_WIDTH, CENTRE)
    kind = sentence("rite_of_kind", kind=item.rite) if item.rite else words(item.kind)
    level = item.level if item.level or item.kind is not Kind.GIFT else None
    return stack([_kind_and_level(kind, level), *line_blocks(lines, size * 1.15), _flourish()])


def title_to_write_in() -> Block:
    kind = tr("Kind")
    top = _kind_and_level(kind, None)
    top.rule(width_of(_CAPTION(kind)) + _SPACE, TEXT_WIDTH / 2, 7.5)
    return stack([top, Block(4), line_to_write_on(TEXT_WIDTH, "name"), Block(2), _flourish()])


def room_under(heading: Block) -> float:
    return CARD_HEIGHT - _EDGE - _FOOT - heading.height


def card(heading: Block, blocks: Sequence[Block], owner: str, number: int = 1, count: int = 1) -> Block:
    """Spare room is ruled. The cards of an item that has several are numbered."""
    whole, line = Block(CARD_HEIGHT), line_to_write_on(TEXT_WIDTH)
    spare = int((room_under(heading) - height_of(blocks) - 3) // line.height)
    whole.draw(_paint_border)
    whole.place(stack([heading, *blocks, *[line] * spare]), _EDGE, _EDGE)
    baseline = CARD_HEIGHT - _EDGE
    which = tr_as("card", "{number} of {count}", number=number, count=count) if count > 1 else ""
    room = TEXT_WIDTH - whole.text(_COUNT(which), _EDGE, baseline, TEXT_WIDTH, RIGHT) - 2
    if owner.strip():
        style = _CAPTION if len(wrap(_CAPTION(owner), room - _CAPTION.size)) == 1 else _LONG_OWNER
        whole.text(shortened(style(owner), room), _EDGE, baseline, room)
    else:
        used = whole.text(_CAPTION(tr("Owner")), _EDGE, baseline, room)
        whole.rule(_EDGE + used + 4, _EDGE + room, baseline + 1)
    return whole
