"""Tables, paragraphs and ruled lines, as blocks that can flow from page to page."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from garou_desktop.printing.block import Block
from garou_desktop.printing.flow import Topic
from garou_desktop.printing.text import (
    CENTRE,
    INK,
    LABEL,
    LEFT,
    PROSE,
    StyledText,
    TextLine,
    starting_side,
    wrap,
)

PENCIL = 17.0  # the height of a line to write on
_GAP = 8
_LINES_KEPT_TOGETHER = 8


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

    def head(self, *titles: StyledText) -> Block:
        block = Block(13)
        for title, left, width, align in zip(titles, self.lefts, self.widths, self.aligns, strict=True):
            block.text(LABEL(title) if isinstance(title, str) else title, left, 9, width, align)
        block.rule(0, self.width, block.height, INK, 0.6)
        return block

    def row(self, *cells: StyledText, closed: bool = True) -> list[Block]:
        """One block, or several if it is so tall that it may have to cross a page."""
        columns = [wrap(*cell) for cell in zip(cells, self.widths, self.aligns, strict=True)]
        blocks, baseline = [], self.pad / 2 + self.leading * 0.77
        for start in range(0, max(1, *map(len, columns)), _LINES_KEPT_TOGETHER):
            pieces = [lines[start : start + _LINES_KEPT_TOGETHER] for lines in columns]
            block = Block(self.leading * max(1, *map(len, pieces)))
            for lines, left in zip(pieces, self.lefts, strict=True):
                block.lines(lines, left, baseline, self.leading)
            blocks.append(block)
        last = blocks[-1]
        last.height += self.pad
        if closed:
            last.rule(0, self.width, last.height)
        return blocks

    def rows(self, rows: Iterable[Sequence[StyledText]]) -> list[Block]:
        return [block for cells in rows for block in self.row(*cells)]

    def ruled(self) -> Block:
        block = Block(PENCIL)
        for left, width in zip(self.lefts, self.widths, strict=True):
            block.rule(left, left + width, PENCIL)
        return block

    def part(
        self, title: str, head: Sequence[StyledText], rows: Iterable[Sequence[StyledText]], share: int = 1
    ) -> Topic:
        return Topic(title, self.rows(rows), [self.head(*head)], self.ruled(), share)


def ruled(width: float) -> Block:
    return Grid(width, 1).ruled()


def line_blocks(lines: Iterable[TextLine], leading: float) -> list[Block]:
    blocks = []
    for line in lines:
        blocks.append(Block(leading))
        blocks[-1].lines([line], 0, leading * 0.8)
    return blocks


def remark(words: StyledText, width: float) -> list[Block]:
    return [Block(2), *line_blocks(wrap(words, width, CENTRE), 11), Block(2)]


def prose(text: str, width: float) -> list[Block]:
    """A block for each line. However many blank lines part two paragraphs, they print as one gap."""
    blocks: list[Block] = []
    gap = False
    for paragraph in text.strip().splitlines():
        if not paragraph.strip():
            gap = True
            continue
        blocks += [Block(6)] * gap + line_blocks(
            wrap(PROSE(paragraph), width, starting_side(paragraph)), 13.5
        )
        gap = False
    return blocks
