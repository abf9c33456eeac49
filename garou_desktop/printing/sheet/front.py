"""Page 1, which is enough to play from."""

from collections.abc import Sequence

from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import one_line
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITIES, ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.exchange.form.places import Part, Place
from garou_desktop.exchange.summary import LISTS
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, beside, height_of, stack
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Grid
from garou_desktop.printing.layout.text import ASIDE
from garou_desktop.printing.options import Section
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.sheet.header import GUTTER, header
from garou_desktop.printing.sheet.rating import Entry, rating
from garou_desktop.printing.sheet.vitals import vitals
from garou_desktop.rules.character import traits
from garou_desktop.rules.sheet.possessions import in_order
from garou_desktop.text.names import trait_name, traits_in_order
from garou_desktop.text.wording import words

_TIGHTEST, _LOOSEST = 12.0, 16.0  # the height of a row
_FEWEST_ADVANTAGES, _USUAL_ADVANTAGES = 3, 6
_TITLES = ornament.HEADING_HEIGHT + 12
_MORE = {
    "attributes": marked("More Attributes"),
    "abilities": marked("More Abilities"),
    "backgrounds": marked("More Backgrounds"),
    "gifts": marked("More Gifts"),
}


def _trait(sheet: Sheet, id: str) -> Entry:
    trait, name = traits.trait(sheet, id), trait_name(sheet, id)
    name_at = Place(trait.group, row=id) if trait.group else None  # only the player's own can be renamed
    places = name_at, Place(id, Part.SPECIALTY), Place(id, Part.DOT)
    return Entry(name, one_line(trait.specialty), trait.dots, *places, label=tr("Ability"))


def _traits(printout: Printout, group: Group) -> list[Entry]:
    return [_trait(printout.sheet, id) for id in traits_in_order(printout.sheet, group)]


def _items(printout: Printout, kind: Kind, *, dotted: bool) -> list[Entry]:
    return [
        Entry(
            name_of(item),
            dots=item.level * dotted,
            name_at=Place(LISTS[kind], row=key),
            dots_at=Place(LISTS[kind], Part.DOT, key) if dotted else None,
            label=words(kind),
        )
        for key, item in in_order(printout.sheet, kind).items()
    ]


def _spare(key: str, label: str, *, dotted: bool) -> Entry:
    """A line on which to add to a list, or to a group of Abilities."""
    return Entry(
        name_at=Place(key, Part.NEW), dots_at=Place(key, Part.NEW_DOT) if dotted else None, label=label
    )


class _Columns:
    """Fills the three columns of the page, and keeps whatever has no room."""

    def __init__(self, printout: Printout) -> None:
        self.printout = printout
        self.width = (printout.width - 2 * GUTTER) / 3
        self.pitch = _TIGHTEST
        self.over: dict[str, list[Entry]] = {}  # by the key in `_MORE`

    def rows_needed(self, lists: Sequence[list[Entry]]) -> float:
        return max(height_of(rating(e, self.width, _TIGHTEST) for e in each) for each in lists) / _TIGHTEST

    def fill(self, entries: list[Entry], room: float, spare: Entry | None, key: str = "") -> Block:
        """With a `key`, the entries that don't fit are counted and kept. Without, they leave the list."""
        blocks: list[Block] = []
        for entry in entries:
            block = rating(entry, self.width, self.pitch)
            if height_of(blocks) + block.height > room + 0.01:
                break
            blocks.append(block)
        if key and len(blocks) < len(entries):
            del blocks[-1:]
            self.over.setdefault(key, []).extend(entries[len(blocks) :])
            rest, more = len(entries) - len(blocks), Block(self.pitch)
            note = tr_count("and {count} more, on a later page", "and {count} more, on a later page", rest)
            more.text(ASIDE(note), 0, self.pitch - 3, self.width)
            blocks.append(more)
        del entries[: len(blocks)]
        while spare and height_of(blocks) + self.pitch <= room + 0.01:
            blocks.append(rating(spare, self.width, self.pitch))
        return stack(blocks)

    def band(self, title: str, columns: Sequence[tuple[str, Block]]) -> Block:
        titled = (stack([ornament.subheading(name, self.width), block]) for name, block in columns)
        return stack([ornament.heading(title, self.printout.width), beside(titled, self.width + GUTTER)])

    def trait_band(self, key: str, title: str, lists: dict[Group, list[Entry]], rows: float) -> Block:
        columns = []
        for group, entries in lists.items():
            spare = _spare(group, words(group), dotted=True) if group in ABILITY_GROUPS else None
            columns.append((words(group), self.fill(entries, rows * self.pitch, spare, key)))
        return self.band(title, columns)

    def advantages(self, room: float) -> Block:
        backgrounds = _items(self.printout, Kind.BACKGROUND, dotted=True)
        gifts = _items(self.printout, Kind.GIFT, dotted=False)
        new_background = _spare(LISTS[Kind.BACKGROUND], words(Kind.BACKGROUND), dotted=True)
        new_gift = _spare(LISTS[Kind.GIFT], words(Kind.GIFT), dotted=False)
        columns = [
            (tr("Backgrounds"), self.fill(backgrounds, room, new_background, "backgrounds")),
            (tr("Gifts"), self.fill(gifts, room, new_gift)),
            (tr("Gifts"), self.fill(gifts, room, new_gift, "gifts")),
        ]
        return self.band(tr("Advantages"), columns)

    def overflow(self) -> list[Topic]:
        """What had no room, unless a later section lists it anyway."""
        listed = {"gifts": Section.GIFTS, "backgrounds": Section.GEAR}
        return [
            Topic(tr(_MORE[key]), self._across(entries))
            for key, entries in self.over.items()
            if listed.get(key) not in self.printout.options.sections
        ]

    def _across(self, entries: list[Entry]) -> list[Block]:
        blocks = []
        for start in range(0, len(entries), 3):
            three = entries[start : start + 3]
            row = beside((rating(entry, self.width, self.pitch) for entry in three), self.width + GUTTER)
            if row.height < self.printout.height / 4:
                blocks.append(row)
            else:
                blocks += Grid(self.printout.width, 12, 1).rows((e.words, str(e.dots or "")) for e in three)
        return blocks


def front(printout: Printout) -> tuple[list[Topic], list[Topic]]:
    """The page, and the lists that it had no room to finish."""
    columns = _Columns(printout)
    top = header(printout, columns.width)
    foot = vitals(printout, columns.width, GUTTER)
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
        columns.trait_band("attributes", tr("Attributes"), attributes, attribute_rows),
        columns.trait_band("abilities", tr("Abilities"), abilities, ability_rows),
    ]
    bands.append(columns.advantages(room + 2 * _TITLES - height_of(bands)))
    return [Topic("", [*top, *bands, foot])], columns.overflow()
