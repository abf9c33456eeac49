"""Page 1, which is enough to play from."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from garou_desktop.core.items import Kind
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.spelling import one_line
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITIES, ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.printing import ornament
from garou_desktop.printing.block import Block, beside, height_of, stack
from garou_desktop.printing.flow import Topic
from garou_desktop.printing.options import Section
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.tables import Grid, line_blocks
from garou_desktop.printing.text import ASIDE, BODY, BOLD, CENTRE, LABEL, RIGHT, Run, Style, shortened, wrap
from garou_desktop.printing.vitals import vitals
from garou_desktop.rules.character import lineage, totem, traits
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

_GUTTER, _INDENT, _LEADING = 20, 52, 10
_TIGHTEST, _LOOSEST = 12.0, 16.0  # the height of a row
_FEWEST_ADVANTAGES, _USUAL_ADVANTAGES = 3, 6
_TITLES = ornament.HEADING_HEIGHT + 12


class Entry(NamedTuple):
    name: str = ""
    note: str = ""
    dots: int | None = 0  # None where it has no dots

    @property
    def words(self) -> list[Run]:
        return [BODY(self.name), ASIDE(f"  {self.note}" if self.note else "")]


def masthead(title: str, width: float) -> list[Block]:
    for size in (25, 19, 14):
        lines = wrap(Style(size, capitals=True)(" ".join(title.split())), width, CENTRE)
        if len(lines) == 1:
            break
    moons = Block(17)
    ornament.month(moons, width, 8, 11)
    return [*line_blocks(lines, size * 1.2), moons]


def _fields(fields: dict[str, str], width: float) -> list[Block]:
    """Side by side, each `width` wide, with a block for each line."""
    values = [wrap(BODY(value), width - _INDENT) for value in fields.values()]
    blocks = [Block(11 if number else 15.5) for number in range(max(1, *map(len, values)))]
    for place, (label, lines) in enumerate(zip(fields, values, strict=True)):
        left = place * (width + _GUTTER)
        blocks[0].text(LABEL(label), left, 13, 60)
        for block, line in zip(blocks, lines, strict=False):
            block.lines([line], left + _INDENT, block.height - 2.5)
        blocks[-1].rule(left + _INDENT - 1, left + width, blocks[-1].height)
    return blocks


def _header(printout: Printout, column: float) -> list[Block]:
    """A value too long for its column gets the width of the page, underneath."""
    sheet = printout.sheet
    name = shortened(BODY(sheet.name), column - _INDENT).text  # the masthead has all of it
    rows = (
        {"Name": name, "Breed": words(sheet.breed), "Pack": sheet.pack},
        {"Player": sheet.player, "Auspice": words(sheet.auspice), "Totem": totem.name_of(sheet)},
        {
            "Chronicle": sheet.chronicle,
            "Tribe": words(lineage.tribe_name(sheet.tribe)),
            "Nature": sheet.nature,
        },
        {"Concept": sheet.concept, "Rank": words(traits.rank_name(sheet.rank)), "Demeanor": sheet.demeanor},
    )
    blocks, under = [], []
    for row in rows:
        for label in row:
            value = row[label] = one_line(row[label])
            if printout.blank:
                row[label] = ""
            elif len(wrap(value, column - _INDENT)) > 2:
                under += _fields({label: value}, printout.width)
                row[label] = "See below"
        blocks += _fields(row, column)
    return blocks + under


def _entry(entry: Entry, width: float, pitch: float) -> Block:
    count = traits.USUAL_DOTS if (entry.dots or 0) <= traits.USUAL_DOTS else MAX_DOTS
    step = 8.6 if count == traits.USUAL_DOTS else 7.0
    room = width if entry.dots is None else width - count * step - 3
    lines = wrap(entry.words, room)
    block = Block(pitch + _LEADING * max(0, len(lines) - 1))
    block.lines(lines, 0, pitch - 3, _LEADING)
    block.rule(lines[-1].width + 3 if lines else 0, room, block.height - 2.5)
    drawn = 0 if entry.dots is None else count
    if (entry.dots or 0) > count:
        drawn -= ceil((block.text(BOLD(str(entry.dots)), 0, block.height - 3, width, RIGHT) + 1) / step)
    for number in range(drawn):
        x = width - (count - number - 0.5) * step + 0.7
        block.dot(x, block.height - 5.8, step - 2, filled=number < (entry.dots or 0))
    return block


def _traits(printout: Printout, group: Group) -> list[Entry]:
    found = {id: traits.trait(printout.sheet, id) for id in traits.ids_in(printout.sheet, group)}
    return [
        Entry(trait_name(printout.sheet, id), one_line(each.specialty), each.dots)
        for id, each in found.items()
    ]


class _Columns:
    """Fills the three columns of the page, and keeps whatever has no room."""

    def __init__(self, printout: Printout) -> None:
        self.printout = printout
        self.width = (printout.width - 2 * _GUTTER) / 3
        self.pitch = _TIGHTEST
        self.over: dict[str, list[Entry]] = {}

    def rows_needed(self, lists: Sequence[list[Entry]]) -> float:
        return max(height_of(_entry(e, self.width, _TIGHTEST) for e in each) for each in lists) / _TIGHTEST

    def fill(self, entries: list[Entry], room: float, spare: Entry | None, title: str = "") -> Block:
        """With a `title`, the entries that don't fit are counted and kept. Without, they leave the list."""
        blocks: list[Block] = []
        for entry in entries:
            block = _entry(entry, self.width, self.pitch)
            if height_of(blocks) + block.height > room + 0.01:
                break
            blocks.append(block)
        if title and len(blocks) < len(entries):
            del blocks[-1:]
            self.over.setdefault(title, []).extend(entries[len(blocks) :])
            more = Entry(note=f"and {len(entries) - len(blocks)} more, on a later page", dots=None)
            blocks.append(_entry(more, self.width, self.pitch))
        del entries[: len(blocks)]
        while spare and height_of(blocks) + self.pitch <= room + 0.01:
            blocks.append(_entry(spare, self.width, self.pitch))
        return stack(blocks)

    def band(self, title: str, columns: Sequence[tuple[str, Block]]) -> Block:
        titled = (stack([ornament.subheading(name, self.width), block]) for name, block in columns)
        return stack([ornament.heading(title, self.printout.width), beside(titled, self.width + _GUTTER)])

    def trait_band(
        self, title: str, lists: dict[Group, list[Entry]], rows: float, spare: Entry | None
    ) -> Block:
        room = rows * self.pitch
        return self.band(
            title, [(words(g), self.fill(each, room, spare, title)) for g, each in lists.items()]
        )

    def advantages(self, room: float) -> Block:
        backgrounds = [Entry(name_of(item), dots=item.level) for item in self.printout.items(Kind.BACKGROUND)]
        gifts = [Entry(name_of(item), dots=None) for item in self.printout.items(Kind.GIFT)]
        line = Entry(dots=None)
        columns = [
            ("Backgrounds", self.fill(backgrounds, room, Entry(), "Backgrounds")),
            ("Gifts", self.fill(gifts, room, line)),
            ("Gifts", self.fill(gifts, room, line, "Gifts")),
        ]
        return self.band("Advantages", columns)

    def overflow(self) -> list[Topic]:
        """What had no room, unless a later section lists it anyway."""
        listed = {"Gifts": Section.GIFTS, "Backgrounds": Section.GEAR}
        return [
            Topic(f"More {title}", self._across(entries))
            for title, entries in self.over.items()
            if listed.get(title) not in self.printout.options.sections
        ]

    def _across(self, entries: list[Entry]) -> list[Block]:
        blocks = []
        for start in range(0, len(entries), 3):
            three = entries[start : start + 3]
            row = beside((_entry(entry, self.width, self.pitch) for entry in three), self.width + _GUTTER)
            if row.height < self.printout.height / 4:
                blocks.append(row)
            else:
                blocks += Grid(self.printout.width, 12, 1).rows((e.words, str(e.dots or "")) for e in three)
        return blocks


def front(printout: Printout) -> tuple[list[Topic], list[Topic]]:
    """The page, and the lists that it had no room to finish."""
    columns = _Columns(printout)
    top = [
        *masthead(printout.sheet.name.strip() or "Garou", printout.width),
        *_header(printout, columns.width),
    ]
    foot = vitals(printout, columns.width, _GUTTER)
    attributes = {group: _traits(printout, group) for group in ATTRIBUTE_GROUPS}
    abilities = {group: _traits(printout, group) for group in ABILITY_GROUPS}

    standard = len(ABILITIES) // len(abilities)
    attribute_rows = min(6, columns.rows_needed([*attributes.values()]))
    ability_rows = max(standard + 1, columns.rows_needed([*abilities.values()]))
    room = printout.height - height_of(top) - foot.height - 3 * _TITLES - 0.1
    room = max(room, (attribute_rows + standard + 1 + _FEWEST_ADVANTAGES) * _TIGHTEST)
    ability_rows = min(ability_rows, room / _TIGHTEST - attribute_rows - _FEWEST_ADVANTAGES)
    rows = max(attribute_rows + ability_rows + _USUAL_ADVANTAGES, -(-room // _LOOSEST))
    columns.pitch = max(_TIGHTEST, room / rows)

    bands = [
        columns.trait_band("Attributes", attributes, attribute_rows, None),
        columns.trait_band("Abilities", abilities, ability_rows, Entry()),
    ]
    bands.append(columns.advantages(room + 2 * _TITLES - height_of(bands)))
    return [Topic("", [*top, *bands, foot])], columns.overflow()
