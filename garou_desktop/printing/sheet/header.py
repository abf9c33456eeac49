"""The top of page 1: the name in large letters, and who the character is."""

from collections.abc import Sequence

from garou_desktop.core.language import cache_by_language, tr
from garou_desktop.exchange.form.captions import caption, shown
from garou_desktop.exchange.form.places import Place
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.field import Field, Input
from garou_desktop.printing.layout.tables import field_blocks, line_blocks
from garou_desktop.printing.layout.text import BODY, CENTRE, LABEL, Style, width_of, wrap
from garou_desktop.printing.printout import Printout

GUTTER = 20
_LEAST_INDENT, _MOST_INDENT, _MOST_LINES = 52, 62, 2
_KEYS = (
    *("name", "breed", "pack"),
    *("player", "auspice", "totem"),
    *("chronicle", "tribe", "nature"),
    *("concept", "rank", "demeanor"),
)


def masthead(title: str, width: float, field: Field | None = None) -> list[Block]:
    for size in (25, 19, 14):
        lines = wrap(Style(size, capitals=True)(" ".join(title.split())), width, CENTRE)
        if len(lines) == 1:
            break
    moons = Block(17)
    ornament.month(moons, width, 8, 11)
    leading = size * 1.2
    return [
        *(field_blocks(field, lines, width, leading, size) if field else line_blocks(lines, leading)),
        moons,
    ]


@cache_by_language()
def _indent() -> float:
    return max(_LEAST_INDENT, min(_MOST_INDENT, max(width_of(LABEL(caption(key))) for key in _KEYS) + 4))


def _labelled(fields: Sequence[Field], width: float) -> list[Block]:
    """Side by side, each `width` wide, with a block for each line. One too long says where it is."""
    indent = _indent()
    room = width - indent
    values = [wrap(BODY(field.value), room) for field in fields]
    too_long = [len(fields) > 1 and len(lines) > _MOST_LINES for lines in values]
    depth = max(1 if long else len(lines) for lines, long in zip(values, too_long, strict=True))
    blocks = [Block(11 if number else 15.5) for number in range(max(1, depth))]
    for column, (field, lines, long) in enumerate(zip(fields, values, too_long, strict=True)):
        left = column * (width + GUTTER)
        blocks[0].text(LABEL(field.label), left, 13, indent - 2)
        if long:
            where = tr("See above") if field.place == Place("name") else tr("See below")
            blocks[0].text(BODY(where), left + indent, 13, room)
        else:
            for number, block in enumerate(blocks):
                block.text_field(field, lines[number : number + 1], left + indent, block.height - 2.5, room)
        blocks[-1].rule(left + indent - 1, left + width, blocks[-1].height)
    return blocks


def header(printout: Printout, column: float) -> list[Block]:
    """A value too long for its column gets the width of the page."""
    sheet = printout.sheet
    fields = [Field(Place(key), caption(key), "" if printout.blank else shown(sheet, key)) for key in _KEYS]
    name = fields[0]
    title = Field(name.place, name.label, name.value, Input.TITLE, CENTRE) if name.value.strip() else None
    blocks = masthead(sheet.name.strip() or "Garou", printout.width, title)
    for start in range(0, len(fields), 3):
        blocks += _labelled(fields[start : start + 3], column)
    for each in fields[1:]:
        if len(wrap(each.value, column - _indent())) > _MOST_LINES:
            blocks += _labelled([each], printout.width)
    return blocks
