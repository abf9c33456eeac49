"""Tables, paragraphs and ruled lines, as blocks that can flow from page to page."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from garou_desktop.exchange.form.places import OTHER, Part, Place
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.field import Field, Input
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.text import (
    ASIDE,
    CENTRE,
    INK,
    LABEL,
    LEFT,
    PROSE,
    Run,
    StyledText,
    TextLine,
    starting_side,
    unstyled,
    wrap,
)

PENCIL = 17.0  # the height of a line to write on
_GAP = 8
_LINES_KEPT_TOGETHER = 8
_UNDERLINE, _UNDERLINE_WIDTH = ASIDE("___"), 14


class Gap(NamedTuple):
    """A cell that is left for a pencil: all of it, or else a short line before some words."""

    before: Sequence[Run] | None = None


Cell = StyledText | Field | Gap


def _words(cell: Cell) -> StyledText:
    if isinstance(cell, Gap):
        return "" if cell.before is None else [_UNDERLINE, *cell.before]
    return cell.value if isinstance(cell, Field) else cell


class Grid:
    def __init__(
        self, width: float, *shares: float, centred: Iterable[int] = (), leading: float = 11, pad: float = 5
    ) -> None:
        self.width, self.leading, self.pad = width, leading, pad
        pitches = [(width + _GAP) * share / sum(shares) for share in shares]
        self.lefts = [0, *accumulate(pitches[:-1])]
        self.widths = [pitch - _GAP for pitch in pitches]
        middle = set(centred)
        self.aligns = [CENTRE if column in middle else LEFT for column in range(len(shares))]

    def head(self, *titles: str | Run) -> Block:
        block = Block(13)
        for title, left, width, align in zip(titles, self.lefts, self.widths, self.aligns, strict=True):
            spill = (_GAP - 2) * (align == CENTRE)  # a narrow column's title may reach into the gaps
            run = LABEL(title) if isinstance(title, str) else title
            block.text(run, left - spill / 2, 9, width + spill, align)
        block.rule(0, self.width, block.height, INK, 0.6)
        return block

    def row(self, *cells: Cell, closed: bool = True) -> list[Block]:
        """One block, or several if it is so tall that it may have to cross a page."""
        columns = [wrap(*cell) for cell in zip(map(_words, cells), self.widths, self.aligns, strict=True)]
        blocks, baseline = [], self.pad / 2 + self.leading * 0.77
        for start in range(0, max(1, *map(len, columns)), _LINES_KEPT_TOGETHER):
            pieces = [lines[start : start + _LINES_KEPT_TOGETHER] for lines in columns]
            block = Block(self.leading * max(1, *map(len, pieces)))
            for cell, lines, left, width in zip(cells, pieces, self.lefts, self.widths, strict=True):
                if not isinstance(cell, Field):
                    block.lines(lines, left, baseline, self.leading)
                elif lines or not start:
                    block.text_field(cell, lines, left, baseline, width, self.leading)
            blocks.append(block)
        for column, cell in enumerate(cells):
            if isinstance(cell, Gap):
                place = Place(OTHER, Part.REMARK, number=column + 1)
                field = Field(place, unstyled(_words(cells[0])), align=self.aligns[column])
                left, width = self.lefts[column], self.widths[column]
                if lines := columns[column]:
                    left, width = left + lines[0].left - 1, _UNDERLINE_WIDTH
                blocks[0].text_field(field, [], left, baseline, width)
        last = blocks[-1]
        last.height += self.pad
        if closed:
            last.rule(0, self.width, last.height)
        return blocks

    def rows(self, rows: Iterable[Sequence[Cell]]) -> list[Block]:
        return [block for cells in rows for block in self.row(*cells)]

    def ruled(self, label: str = "", key: str = OTHER, parts: Sequence[Part] = ()) -> Block:
        """A line to write on. On a form its first columns are `parts` of a new row of `key`."""
        block = Block(PENCIL)
        for column, (left, width, align) in enumerate(zip(self.lefts, self.widths, self.aligns, strict=True)):
            named = column < len(parts)
            place = Place(key, parts[column]) if named else Place(key, Part.REMARK, number=column + 1)
            block.text_field(Field(place, label, align=align), [], left, PENCIL - 3, width)
            block.rule(left, left + width, PENCIL)
        return block

    def part(
        self,
        title: str,
        head: Sequence[str | Run],
        rows: Iterable[Sequence[Cell]],
        share: int = 1,
        key: str = OTHER,
        parts: Sequence[Part] = (),
    ) -> Topic:
        return Topic(title, self.rows(rows), [self.head(*head)], self.ruled(title, key, parts), share)


def ruled(width: float, label: str = "", key: str = "notes") -> Block:
    """A line to write on, which on a form adds to the text that has that `key`."""
    return Grid(width, 1).ruled(label, key, [Part.NEW])


def line_blocks(lines: Iterable[TextLine], leading: float) -> list[Block]:
    blocks = []
    for line in lines:
        blocks.append(Block(leading))
        blocks[-1].lines([line], 0, leading * 0.8)
    return blocks


def field_blocks(
    field: Field, lines: Iterable[TextLine], width: float, leading: float, size: float
) -> list[Block]:
    """As `line_blocks`, for the lines of a field."""
    blocks = []
    for line in lines:
        blocks.append(Block(leading))
        blocks[-1].text_field(field, [line], 0, leading * 0.8, width, size=size)
    return blocks


def remark(words: StyledText, width: float) -> list[Block]:
    return [Block(2), *line_blocks(wrap(words, width, CENTRE), 11), Block(2)]


def prose(text: str, width: float, label: str = "", key: str = OTHER) -> list[Block]:
    """A block for each line. However many blank lines part two paragraphs, they print as one gap."""
    blocks: list[Block] = []
    field, gap = Field(Place(key), label, text, Input.PARAGRAPHS), False
    for paragraph in text.strip().splitlines():
        if not paragraph.strip():
            gap = True
            continue
        lines = wrap(PROSE(paragraph), width, starting_side(paragraph))
        blocks += [Block(6)] * gap + field_blocks(field, lines, width, 13.5, PROSE.size)
        gap = False
    return blocks
