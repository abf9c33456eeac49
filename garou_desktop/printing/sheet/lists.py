"""Gifts, rites, Backgrounds, gear and the pack."""

from collections.abc import Iterator

from garou_desktop.content.translated import translated
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.uses import Use
from garou_desktop.exchange.form.captions import caption, shown
from garou_desktop.exchange.form.places import FETISHES_AND_GEAR, MERITS_AND_FLAWS, Part, Place
from garou_desktop.exchange.summary import LISTS
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.field import Field
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Cell, Gap, Grid
from garou_desktop.printing.layout.text import ASIDE, BODY, BOLD, SMALL, Run, wrap
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.rules.character import item_uses, totem
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import describing
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.wording import as_sentence, capitalised, words

_LONGEST_IN_A_CELL = 4  # lines
_COLUMNS = (Part.NEW, Part.LEVEL)
# Beside the name, in a table that holds several kinds.
_KINDS_NAMED = {
    Kind.FLAW: marked("flaw"),
    Kind.FETISH: marked("fetish"),
    Kind.DEFORMITY: marked("deformity"),
    Kind.TOTEM: marked("totem"),
}


def _effect(mechanics: str, text: str) -> list[Run]:
    return [SMALL(f"{as_sentence(mechanics)}\n" if mechanics else ""), ASIDE(text.strip())]


def _with_text(table: Grid, cells: list[Cell], mechanics: str, text: str) -> list[Block]:
    """A short text joins the mechanics in the last column. A long one gets the width of the page."""
    if len(wrap(ASIDE(text), table.widths[-1])) <= _LONGEST_IN_A_CELL:
        return table.row(*cells, _effect(mechanics, text))
    told = Grid(table.width, 1, 30, leading=table.leading).row("", SMALL(text.strip()))
    return [*table.row(*cells, _effect(mechanics, ""), closed=False), *told]


def _effect_of(sheet: Sheet, item: Item, use: Use, *, first: bool) -> str:
    """The catalogue's words where they still hold, and otherwise the mechanics."""
    told = describing.about(item) * first
    if describing.is_told_by_its_entry(item):
        return told or as_sentence(describing.describe_outcome(sheet, use))
    standing = describing.describe_standing(sheet, item) * first
    mechanics = "; ".join(filter(None, [*standing, describing.describe_outcome(sheet, use)]))
    return " ".join(filter(None, (as_sentence(mechanics), told)))


def _power(table: Grid, sheet: Sheet, item: Item) -> Iterator[Block]:
    """A row for each way to use it. With nothing written down, cost and roll are left for a pencil."""
    none = SMALL("–") if item.uses or item.about else Gap()
    for number, use in enumerate(describing.worded_use(item, each) for each in item_uses.uses_of(item)):
        first = not number
        cost, roll = capitalised(describing.describe_cost(use)), describing.describe_roll(sheet, use)
        cells: list[Cell] = [
            [(BOLD if first else BODY)(f"{name_of(item)}\n"), ASIDE(use.name)],
            str(item.level or "") * first,
            SMALL(cost) if cost else none,
            SMALL(roll) if roll else none,
        ]
        yield from _with_text(table, cells, _effect_of(sheet, item, use, first=first), item.text * first)


def gifts(printout: Printout) -> list[Topic]:
    table = Grid(printout.width, 21, 7.5, 15, 21, 37.5, centred=[1], leading=10.5)
    return [
        Topic(
            title,
            [block for item in printout.items(kind) for block in _power(table, printout.sheet, item)],
            [table.head(words(kind), tr("Level"), tr("Cost"), tr_as("noun", "Roll"), tr("Effect"))],
            table.ruled(words(kind), LISTS[kind], _COLUMNS),
            share,
        )
        for kind, title, share in ((Kind.GIFT, tr("Gifts"), 4), (Kind.RITE, tr("Rites"), 1))
    ]


def _table(printout: Printout) -> Grid:
    return Grid(printout.width, 21, 7.5, 73.5, centred=[1], leading=10.5)


def _notes(item: Item) -> Iterator[str]:
    if item.kind in _KINDS_NAMED:
        yield tr(_KINDS_NAMED[item.kind])
    if item.kind is Kind.TALEN:
        yield tr_count("talen, {count} left", "talen, {count} left", item.count)
    if item.dedicated:
        yield tr("dedicated")
    if item_uses.needs_attuning(item):
        yield tr("not attuned")
    if not item.active:
        yield tr("not in use")


def _row(printout: Printout, item: Item) -> list[Cell]:
    told = " ".join(map(as_sentence, describing.summary(printout.sheet, item)))
    name = [BOLD(name_of(item)), ASIDE("  " + ", ".join(_notes(item)))]
    return [name, str(item.level or ""), _effect(told, item.text)]


def described(printout: Printout, title: str, *kinds: Kind, level: str = "", share: int = 1) -> Topic:
    rows = (_row(printout, item) for item in printout.items(*kinds))
    head = [tr("Name"), level or tr("Level"), tr("Notes")]
    return _table(printout).part(title, head, rows, share, LISTS[kinds[0]], _COLUMNS)


def _pack(printout: Printout) -> Topic:
    sheet, trait = printout.sheet, printout.sheet.tribal_trait
    rows: list[list[Cell]] = [
        [BOLD(caption(key)), "", Field(Place(key), caption(key), shown(sheet, key))]
        for key in (("pack",) if totem.is_listed(sheet) else ("pack", "totem"))
    ]
    rows += [_row(printout, item) for item in printout.items(Kind.TOTEM)]
    if has(printout.actor, Feature.TRIBAL_TRAIT):
        if effect := describe_modifiers(sheet, trait.modifiers):
            always = tr("{effect}, always", effect=effect)
            effect = (
                always if trait.always_on else tr("{effect}, while Rage is above Willpower", effect=effect)
            )
        name, text = (translated(sheet.trait_wording(each)) for each in (trait.name, trait.text))
        told = [BOLD(f"{name}: " if name else ""), *_effect(effect, text)]
        rows.append([BOLD(tr("Tribal Trait")), "", told if any(run.text for run in told) else Gap()])
    table = _table(printout)
    return Topic(tr("Pack and Tribe"), table.rows(rows), ruled=table.ruled(tr("Pack and Tribe")))


def gear(printout: Printout) -> list[Topic]:
    return [
        described(printout, tr("Backgrounds"), Kind.BACKGROUND, level=tr("Dots")),
        described(printout, tr("Merits and Flaws"), *MERITS_AND_FLAWS, level=tr("Points")),
        described(printout, tr("Fetishes and Gear"), *FETISHES_AND_GEAR, share=3),
        _pack(printout),
    ]
