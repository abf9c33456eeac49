"""The Gifts, fetishes and talens of the fight sheet, in as much detail as there is room for."""

from collections.abc import Iterator

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.progress import counted
from garou_desktop.core.uses import Use
from garou_desktop.printing import powers
from garou_desktop.printing.layout.block import Block, beside, stack
from garou_desktop.printing.layout.tables import Grid
from garou_desktop.printing.layout.text import Run, Style
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.rules.character import item_uses
from garou_desktop.rules.combat import pins
from garou_desktop.rules.combat.powers import matters_in_a_fight, way_for_a_fight
from garou_desktop.rules.sheet.possessions import in_order
from garou_desktop.text import describing
from garou_desktop.text.wording import capitalised

TINY, TINY_BOLD, TINY_ASIDE = Style(8.3), Style(8.3, bold=True), Style(8.3, italic=True, soft=True)
LEADING, GUTTER = 9.2, 16
_LONGEST_NOTE = 240  # characters
_OTHER_KINDS = [kind for kind in Kind if kind is not Kind.GIFT]


def _is_for_a_fight(item: Item) -> bool:
    """What the Combat page shows, and the Gifts that help there without being used."""
    always_helps = item.kind is Kind.GIFT and matters_in_a_fight(item, Use(modifiers=item.modifiers))
    return item.active and (pins.is_pinned(item) or (always_helps and item.pinned is None))


def _dice(roll: powers.PrintedRoll | None) -> list[Run]:
    if roll is None:
        return []
    if not roll.dice:
        return [TINY(f"{roll.text}. "), TINY_ASIDE(roll.remark)]
    difficulties = ", " + tr("diff. {difficulty}", difficulty="/".join(roll.difficulties))
    # Translators: a number for each form, as in "5/5/6/6/5 dice".
    dice = roll.same_dice or tr("{numbers} dice", numbers="/".join(roll.dice))
    return [
        TINY(f"{roll.text}: "),
        TINY_BOLD(dice.replace(" ", "\u00a0")),
        TINY(difficulties if roll.difficulties else ""),
    ]


class FightPowers:
    """Each row comes with the names that are on it."""

    def __init__(self, printout: Printout) -> None:
        self.sheet, self.width, self.shapes = printout.sheet, printout.width, powers.in_each_form(printout)
        listed = in_order(self.sheet, Kind.GIFT) | in_order(self.sheet, *_OTHER_KINDS)
        self.items = {key: item for key, item in listed.items() if _is_for_a_fight(item)}
        self.table = Grid(self.width, 17, 15, 23, 45, leading=LEADING, pad=3.5)

    def head(self) -> Block:
        return self.table.head(tr("Name"), tr("Cost"), tr_as("noun", "Roll"), tr("Effect"))

    def _facts(self, key: str) -> tuple[str, list[Run], str]:
        """The cost, the roll and the outcome of its first use that is for a fight."""
        item = self.items[key]
        if not item_uses.can_be_used(item):
            return tr("Always at work"), [], ""
        way = way_for_a_fight(item)
        use, roll = (
            describing.worded_use(item, item_uses.uses_of(item)[way]),
            powers.printed_roll(self.shapes, key, way),
        )
        return capitalised(describing.describe_cost(use)), _dice(roll), powers.outcome(self.sheet, item, use)

    def _effect(self, key: str) -> Run:
        item = self.items[key]
        told = " ".join(filter(None, (self._facts(key)[2], powers.what_it_does(self.sheet, item))))
        notes = item.text if len(item.text) <= _LONGEST_NOTE else tr("See your notes on the sheet.")
        return TINY(told or notes)

    def _line(self, key: str) -> list[Run]:
        cost, roll, _ = self._facts(key)
        return [TINY_BOLD(f"{name_of(self.items[key])}  "), TINY_ASIDE(f"{cost}  " if cost else ""), *roll]

    def in_columns(self) -> Iterator[tuple[list[str], Block]]:
        for key, item in counted(self.items.items()):
            cost, roll, _ = self._facts(key)
            cells = TINY_BOLD(name_of(item)), TINY(cost or powers.NONE), roll or TINY(powers.NONE)
            yield [name_of(item)], stack(self.table.row(*cells, self._effect(key)))

    def in_lines(self) -> Iterator[tuple[list[str], Block]]:
        """As much as the columns say, in less room."""
        lines = Grid(self.width, 1, leading=LEADING, pad=2.5)
        for key, item in counted(self.items.items()):
            yield [name_of(item)], stack(lines.row([*self._line(key), TINY(" · "), self._effect(key)]))

    def in_brief(self) -> Iterator[tuple[list[str], Block]]:
        """Two abreast, without what they do."""
        width, keys = (self.width - GUTTER) / 2, list(self.items)
        column = Grid(width, 1, leading=LEADING, pad=2.5)
        for start in counted(range(0, len(keys), 2)):
            pair = keys[start : start + 2]
            row = beside((stack(column.row(self._line(key), closed=False)) for key in pair), width + GUTTER)
            row.rule(0, self.width, row.height)
            yield [name_of(self.items[key]) for key in pair], row
