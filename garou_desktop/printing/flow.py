"""Pours parts onto pages, and rules whatever room is left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from garou_desktop.printing.block import Block, height_of, stack
from garou_desktop.printing.ornament import heading

_AIR = 4  # between parts


class Part(NamedTuple):
    title: str
    blocks: Sequence[Block]
    head: Sequence[Block] = ()  # under the title, on each page that the part reaches
    ruled: Block | None = None  # a line to write on, repeated after the blocks
    share: int = 1  # its claim on spare room


class _Sheaf:
    """The pages poured so far, and the one being filled."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.pages: list[Block] = []
        self.pieces: list[tuple[Part, list[Block]]] = []
        self.left = height

    def pour(self, part: Part) -> None:
        blocks = part.blocks or ([part.ruled] if part.ruled else [])
        for number, block in enumerate(blocks):
            if number and block.height <= self.left:
                self.pieces[-1][1].append(block)
                self.left -= block.height
                continue
            title = f"{part.title}, continued" if number else part.title
            opening = [*([heading(title, self.width)] if part.title else []), *part.head, block]
            if self.pieces and not number and part.title:
                opening.insert(0, Block(_AIR))
            if self.pieces and not part.blocks and height_of(opening) > self.left:
                return  # lines to write on aren't worth another page
            if number:
                self.pieces[-1] = (part._replace(ruled=None), self.pieces[-1][1])
            # A heading doesn't sit at the foot of a page with one line of a longer part.
            if number or height_of([*opening, *blocks[1:2]]) > self.left:
                self.turn()
            self.pieces.append((part, opening))
            self.left -= height_of(opening)

    def turn(self) -> None:
        if self.pieces:
            self._rule()
            self.pages.append(stack(block for _, blocks in self.pieces for block in blocks))
        self.pieces, self.left = [], self.height

    def _rule(self) -> None:
        takers = [(part.ruled, part.share, blocks) for part, blocks in self.pieces if part.ruled]
        given = [0] * len(takers)
        while fitting := [n for n, (line, _, _) in enumerate(takers) if line.height <= self.left]:
            next_up = min(fitting, key=lambda n: given[n] / takers[n][1])
            line, _, blocks = takers[next_up]
            blocks.append(line)
            given[next_up] += 1
            self.left -= line.height


def flow(leaves: Iterable[Sequence[Part]], width: float, height: float) -> list[Block]:
    """Each leaf starts a page, unless the one before ran over and left most of a page free."""
    sheaf = _Sheaf(width, height)
    for leaf in leaves:
        before = len(sheaf.pages)
        for part in leaf:
            sheaf.pour(part)
        if len(sheaf.pages) == before or sheaf.left < height / 2:
            sheaf.turn()
    sheaf.turn()
    return sheaf.pages
