"""The fight sheet's table: initiative, attacks, defences and soak in each form."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Form
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, stack
from garou_desktop.printing.layout.tables import Cell, Grid
from garou_desktop.printing.layout.text import ASIDE, BOLD, SMALL, SUBHEAD, StyledText
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.sheet import combat
from garou_desktop.rules.character import attacks
from garou_desktop.rules.play.ready_rolls import attack_roll, defence_rolls, from_saved
from garou_desktop.text.wording import words

Row = tuple[list[str], Block]  # the names of what is on it, and the row
_NONE = ASIDE("–")


def _blow(id: str, blank: bool, actor: Actor) -> StyledText:
    attack = attacks.find(actor, id)
    if attack is None or attacks.why_not_make(actor, attack):
        return _NONE
    hit, damage = attack_roll(attack).build(actor), attacks.damage_after(actor, attack)
    dice, wounds = (ASIDE("___") if blank else BOLD(max(0, pool.dice)) for pool in (hit, damage))
    # Translators: as in "8 at 5, 9 agg.", in a narrow column.
    blow = tr("{dice} at {difficulty}, {damage} {harm}")
    harm = combat.short_harm(attack.weapon.kind)
    return SMALL.around(blow, dice=dice, difficulty=hit.scoring.difficulty, damage=wounds, harm=harm)


class ByForm:
    """The rows of the table that has a column for each form."""

    def __init__(self, printout: Printout) -> None:
        self.printout, self.shapes = printout, [printout.calm_in(form) for form in Form]
        centred = range(1, len(Form) + 1)
        self.table = Grid(printout.width, 1.3, *[1] * len(Form), centred=centred, leading=10, pad=2.6)

    def _row(self, title: StyledText, cell: Callable[[Actor], Cell]) -> Block:
        return stack(self.table.row(title, *map(cell, self.shapes)))

    def head(self) -> Block:
        names = self.table.head("", *(SUBHEAD(words(form)) for form in Form))
        return stack([ornament.heading(tr("Dice in Each Form"), self.printout.width), names])

    def body(self) -> Iterator[Block]:
        for roll in defence_rolls():
            cell = combat.gap if self.printout.blank else partial(combat.roll_cell, roll=roll)
            yield self._row(BOLD(words(roll.label(self.shapes[0]))), cell)
        yield from starmap(self._row, combat.body_rows(self.printout))

    def initiative(self) -> Block:
        return self._row(*combat.initiative_row(self.printout.blank))

    def attacks(self) -> Iterator[Row]:
        blank = self.printout.blank
        for id, attack in combat.attacks_in_any_form(self.shapes).items():
            name = words(attack.name)
            title = [BOLD(name), ASIDE("  " + tr("silver") if attack.weapon.silver else "")]
            yield [name], self._row(title, partial(_blow, id, blank))
        for item in self.printout.items(Kind.ROLL):
            if item.roll and (item.roll.attack or item.roll.manoeuvre or item.roll.purpose):
                cell = partial(combat.roll_cell, roll=from_saved(item.roll))
                yield [name_of(item)], self._row(BOLD(name_of(item)), cell)
        if blank:
            yield from [([], self.table.ruled())] * 2
