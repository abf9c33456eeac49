"""All that a player needs in a fight, on exactly one page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Damage, Form, Moon, Track
from garou_desktop.printing import combat, ornament, vitals
from garou_desktop.printing.block import Block, beside, height_of, stack
from garou_desktop.printing.fight_powers import GUTTER, LEADING, TINY, TINY_ASIDE, TINY_BOLD, FightPowers
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.rage_words import Reminder, frenzy_steps, rage_uses
from garou_desktop.printing.tables import Grid, line_blocks, ruled
from garou_desktop.printing.text import (
    ASIDE,
    BOLD,
    CENTRE,
    SMALL,
    SUBHEAD,
    Style,
    StyledText,
    shortened,
    wrap,
)
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.body import healing, shifting
from garou_desktop.rules.character import attacks, lineage
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.play.ready_rolls import attack_roll, defence_rolls, from_saved
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.moon import RAGE_DIFFICULTY, under_moon
from garou_desktop.text.wording import words

Row = tuple[list[str], Block]  # the names of what is on it, and the row
_WOUNDS = {Damage.BASHING: "bash.", Damage.LETHAL: "leth.", Damage.AGGRAVATED: "agg."}
_NONE = ASIDE("–")
_LONGEST_NAME = _APOLOGY_LINES = 2
_LEAST_FOR_POWERS = 50
_BODILY_ATTACKS = 4  # these keep their room, whatever else must go
_KEY = (
    "“8 at 5, 9 agg.” means 8 dice at difficulty 5, then 9 dice of aggravated damage. "
    "Below, five numbers in a row run from Homid to Lupus."
)


def _title(printout: Printout) -> Block:
    sheet, width = printout.sheet, printout.width
    for size in (19, 14, 10):
        name = Style(size, capitals=True)(words(sheet.name).strip() or "In a Fight")
        if len(lines := wrap(name, width, CENTRE)) == 1:
            break
    if len(lines) > _LONGEST_NAME:
        lines = wrap(shortened(name, width), width, CENTRE)
    described = shortened(ASIDE(words(lineage.describe(sheet))), width)
    who = [] if printout.blank else wrap(described, width, CENTRE)
    return stack([*line_blocks(lines, size * 1.1), *line_blocks(who, 10)])


def _reminders(title: str, reminders: Iterable[Reminder], width: float, air: float = 1) -> Block:
    blocks = [ornament.heading(title, width)]
    for name, text in reminders:
        blocks += [*line_blocks(wrap([TINY_BOLD(f"{name}. "), TINY(text)], width), LEADING), Block(air)]
    return stack(blocks)


def _turn(printout: Printout) -> list[Reminder]:
    healing_at = healing.regeneration_pool(printout.calm_in(Form.CRINOS)).scoring.difficulty
    return [
        ("1. Initiative", "Roll a die and add your number."),
        ("2. Declare", "The slowest goes first. Buy Rage actions or split your pool now."),
        (
            "3. Act",
            "The fastest goes first. Roll your dice less your wound penalty. A defence takes away successes, "
            "and each one left after the first adds a die of damage. The target soaks.",
        ),
        ("4. Rage actions", "These come last."),
        ("5. Regenerate", f"In a form that heals, roll Stamina at difficulty {healing_at}."),
    ]


def _boxes(printout: Printout) -> Block:
    width = (printout.width - 2 * GUTTER) / 3
    tracks = (vitals.track(printout, kind, width) for kind in (Track.RAGE, Track.GNOSIS, Track.WILLPOWER))
    columns = (
        stack([ornament.heading("Spirit", width), *tracks]),
        stack([ornament.heading("Health", width), vitals.health_track(printout, width)]),
        _reminders("A Turn", _turn(printout), width, air=3),
    )
    return beside(columns, width + GUTTER)


def _rage_roll(printout: Printout) -> Reminder:
    difficulties = dict(RAGE_DIFFICULTY)
    if not printout.blank:
        skies = {moon: under_moon(rested(printout.sheet), moon) for moon in Moon}
        difficulties = {moon: rage_rolls.rage_pool(sky).scoring.difficulty for moon, sky in skies.items()}
    return "Its difficulty", " · ".join(f"{words(moon)} {number}" for moon, number in difficulties.items())


def _rage(printout: Printout) -> Block:
    """The frenzy has more to say, and gets the wider column."""
    narrow = (printout.width - GUTTER) * 0.43
    first, *steps = frenzy_steps(printout.actor, printout.blank)
    columns = (
        _reminders("What Rage Buys", rage_uses(printout.actor, printout.blank), narrow),
        _reminders("Frenzy", [first, _rage_roll(printout), *steps], printout.width - GUTTER - narrow),
    )
    return beside(columns, narrow + GUTTER)


def _blow(id: str, blank: bool, actor: Actor) -> StyledText:
    attack = attacks.find(actor, id)
    if attack is None or attacks.why_not_make(actor, attack):
        return _NONE
    hit, damage = attack_roll(attack).build(actor), attacks.damage_after(actor, attack)
    dice, wounds = (ASIDE("___") if blank else BOLD(max(0, pool.dice)) for pool in (hit, damage))
    return [dice, SMALL(f" at {hit.scoring.difficulty}, "), wounds, SMALL(f" {_WOUNDS[attack.weapon.kind]}")]


class _ByForm:
    """The rows of the table that has a column for each form."""

    def __init__(self, printout: Printout) -> None:
        self.printout, self.shapes = printout, [printout.calm_in(form) for form in Form]
        centred = range(1, len(Form) + 1)
        self.table = Grid(printout.width, 1.3, *[1] * len(Form), centred=centred, leading=10, pad=2.6)

    def _row(self, title: StyledText, cell: Callable[[Actor], StyledText], *, own: bool = True) -> Block:
        """A blank sheet leaves out what is the character's `own`."""
        cells = ("" if own and self.printout.blank else cell(actor) for actor in self.shapes)
        return stack(self.table.row(title, *cells))

    def head(self) -> Block:
        names = self.table.head("", *(SUBHEAD(words(form)) for form in Form))
        return stack([ornament.heading("Dice in Each Form", self.printout.width), names])

    def body(self) -> Iterator[Block]:
        actor = self.shapes[0]
        for roll in defence_rolls():
            yield self._row(BOLD(words(roll.label(actor))), partial(combat.roll_cell, roll=roll))
        yield self._row([BOLD("Soak"), ASIDE("  bash. / leth. / agg.")], combat.soak_cell)
        if has(actor, Feature.SOAK_TOKENS):
            yield self._row(
                BOLD("Soak Tokens"), lambda a: BOLD(shifting.tokens_for(a, a.status.form) or "–"), own=False
            )
        yield self._row(BOLD("Shifting from it"), lambda a: combat.pool_cell(shifting.shift_pool(a), False))

    def initiative(self) -> Block:
        return self._row(BOLD("Initiative"), combat.initiative_cell)

    def attacks(self) -> Iterator[Row]:
        blank = self.printout.blank
        for id, attack in combat.attacks_in_any_form(self.shapes).items():
            name = words(attack.name)
            title = [BOLD(name), ASIDE("  silver" * attack.weapon.silver)]
            yield [name], self._row(title, partial(_blow, id, blank), own=False)
        for item in self.printout.items(Kind.ROLL):
            if item.roll and (item.roll.attack or item.roll.manoeuvre or item.roll.purpose):
                cell = partial(combat.roll_cell, roll=from_saved(item.roll))
                yield [name_of(item)], self._row(BOLD(name_of(item)), cell)
        if blank:
            yield from [([], self.table.ruled())] * 2


def _fitted(rows: Iterable[Row], room: float) -> tuple[list[Block], list[str]]:
    """The rows that there is room for, and the names on the rest."""
    blocks, left_out = [], []
    for names, block in rows:
        if block.height <= room:
            blocks.append(block)
            room -= block.height
        else:
            left_out += names
    return blocks, left_out


def _powers(printout: Printout, room: float) -> tuple[list[Block], list[str]]:
    powers, heading = FightPowers(printout), ornament.heading("Gifts and Fetishes", printout.width)
    if not powers.items:
        return [], []
    head = [heading, powers.head()]
    blocks, left_out = _fitted(powers.in_full(), room - height_of(head))
    if left_out:
        head = [heading]
        blocks, left_out = _fitted(powers.in_brief(), room - heading.height)
    return [*head, *blocks] if blocks else [], left_out


def _apology(left_out: Sequence[str], width: float) -> list[Block]:
    """Names as many as it can."""
    if not left_out:
        return []
    for shown in range(min(len(left_out), 30), -1, -1):
        more = [f"{len(left_out) - shown} more"] * (shown < len(left_out))
        text = f"No room on this page for: {', '.join([*left_out[:shown], *more])}. See the full sheet."
        if len(lines := wrap(TINY_ASIDE(text), width)) <= _APOLOGY_LINES:
            break
    return [Block(2), *line_blocks(lines, LEADING)]


def _set(printout: Printout, height: float) -> tuple[list[Block], list[str]]:
    """The page within `height`, and what it has no room for. The attacks come before the Gifts."""
    forms, width = _ByForm(printout), printout.width
    top = [_title(printout), _boxes(printout), forms.head(), forms.initiative()]
    body = [*forms.body(), Block(2), *line_blocks(wrap(TINY_ASIDE(_KEY), width, CENTRE), LEADING)]
    room, strikes = height - height_of([*top, *body]), list(forms.attacks())
    bodily = height_of(block for _, block in strikes[:_BODILY_ATTACKS])
    rage, no_rage = _fitted([(["Rage and frenzy"], _rage(printout))], room - bodily)
    room -= height_of(rage)
    rows, no_attacks = _fitted(strikes, max(min(bodily, room), room - _LEAST_FOR_POWERS))
    powers, no_powers = _powers(printout, room - height_of(rows))
    return [*top, *rows, *body, *powers, *rage], [*no_rage, *no_attacks, *no_powers]


def fight_sheet(printout: Printout) -> Block:
    width, height = printout.width, printout.height
    blocks, left_out = _set(printout, height)
    if left_out:
        blocks, left_out = _set(printout, height - _APOLOGY_LINES * LEADING - 2)
    blocks += _apology(left_out, width)
    heading, line = ornament.heading("Gifts and Notes" if printout.blank else "Notes", width), ruled(width)
    if (lines := int((height - height_of(blocks) - heading.height) // line.height)) > 0:
        blocks += [heading, *[line] * lines]
    return stack(blocks)
