"""Pours parts onto pages, and rules whatever room is left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from garou_desktop.core.language import tr
from garou_desktop.core.progress import still_working
from garou_desktop.printing.layout.block import Block, height_of, stack
from garou_desktop.printing.layout.ornament import heading

_AIR = 4  # between parts


class Topic(NamedTuple):
    """A heading and the blocks under it, which may run on to another page."""

    title: str
    blocks: Sequence[Block]
    head: Sequence[Block] = ()  # under the title, on each page that the topic reaches
    ruled: Block | None = None  # a line to write on, repeated after the blocks
    share: int = 1  # its claim on spare room


class _Paginator:
    """Lays topics onto pages. It holds the pages finished so far, and the one being filled."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.pages: list[Block] = []
        self.pieces: list[tuple[Topic, list[Block]]] = []
        self.left = height

    def add(self, topic: Topic) -> None:
        blocks = topic.blocks or ([topic.ruled] if topic.ruled else [])
        for number, block in enumerate(blocks):
            if number and block.height <= self.left:
                self.pieces[-1][1].append(block)
                self.left -= block.height
                continue
            title = tr("{title}, continued", title=topic.title) if number else topic.title
            opening = [*([heading(title, self.width)] if topic.title else []), *topic.head, block]
            if self.pieces and not number and topic.title:
                opening.insert(0, Block(_AIR))
            if self.pieces and not topic.blocks and height_of(opening) > self.left:
                return  # lines to write on aren't worth another page
            if number:
                self.pieces[-1] = (topic._replace(ruled=None), self.pieces[-1][1])
            # A heading doesn't sit at the foot of a page with one line of a longer topic.
            if number or height_of([*opening, *blocks[1:2]]) > self.left:
                self.turn()
            self.pieces.append((topic, opening))
            self.left -= height_of(opening)

    def turn(self) -> None:
        still_working()
        if self.pieces:
            self._rule()
            self.pages.append(stack(block for _, blocks in self.pieces for block in blocks))
        self.pieces, self.left = [], self.height

    def _rule(self) -> None:
        takers = [(topic.ruled, topic.share, blocks) for topic, blocks in self.pieces if topic.ruled]
        given = [0] * len(takers)
        while fitting := [n for n, (line, _, _) in enumerate(takers) if line.height <= self.left]:
            next_up = min(fitting, key=lambda n: given[n] / takers[n][1])
            line, _, blocks = takers[next_up]
            blocks.append(line)
            given[next_up] += 1
            self.left -= line.height


def flow(leaves: Iterable[Sequence[Topic]], width: float, height: float) -> list[Block]:
    """Each leaf starts a page, unless the one before ran over and left most of a page free."""
    paginator = _Paginator(width, height)
    for leaf in leaves:
        before = len(paginator.pages)
        for topic in leaf:
            paginator.add(topic)
        if len(paginator.pages) == before or paginator.left < height / 2:
            paginator.turn()
    paginator.turn()
    return paginator.pages
