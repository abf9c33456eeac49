"""A typeset page, with its margins, running head and number. Sizes are in points."""

from PySide6.QtGui import QPageSize

from garou_desktop.core.language import tr
from garou_desktop.core.spelling import one_line
from garou_desktop.exchange.form.captions import caption
from garou_desktop.exchange.form.places import Place
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.field import Field
from garou_desktop.printing.layout.text import ASIDE, LABEL, RIGHT, shortened, wrap
from garou_desktop.printing.options import Paper

_SIDE, _TOP, _FOOT, _FOLIO = 38, 31, 51, 35


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)


def room_on(paper: Paper) -> tuple[float, float]:
    """The width and height inside the margins."""
    size = page_size(paper).sizePoints()
    return size.width() - 2 * _SIDE, size.height() - _TOP - _FOOT


class Leaf(Block):
    """A side of paper, with nothing on it yet."""

    def __init__(self, paper: Paper) -> None:
        self.size = page_size(paper).sizePoints().toSizeF()
        super().__init__(self.size.height())


class Page(Leaf):
    def __init__(
        self, paper: Paper, body: Block, name: str, number: int, pages: int, *, bare: bool = False
    ) -> None:
        """The body of a `bare` page covers the whole paper, with no margins and no foot."""
        super().__init__(paper)
        self.number = number
        if bare:
            self.place(body, 0, 0)
            return
        self.place(body, _SIDE, _TOP)
        width, baseline = room_on(paper)[0], self.height - _FOLIO
        half = width / 2 - 16
        field = Field(Place("name"), caption("name"), one_line(name))
        if name.strip():
            self.text_field(field, wrap(shortened(LABEL(name), half), half), _SIDE, baseline, half, size=8)
        else:
            used = self.text(LABEL(field.label), _SIDE, baseline, half)
            self.rule(_SIDE + used + 4, _SIDE + half * 0.7, baseline + 1)
            self.text_field(field, [], _SIDE + used + 5, baseline - 1, half * 0.7 - used - 5, size=8)
        ornament.claws(self, _SIDE + width / 2, baseline - 3, 9)
        self.text(
            ASIDE(tr("Page {number} of {count}", number=number, count=pages)), _SIDE, baseline, width, RIGHT
        )
