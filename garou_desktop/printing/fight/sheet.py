"""All that a player needs in a fight, on exactly one page."""

from collections.abc import Iterable, Sequence

from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.terms import Form, Moon
from garou_desktop.printing.fight.forms import ByForm, Row
from garou_desktop.printing.fight.gifts import GUTTER, LEADING, TINY, TINY_ASIDE, TINY_BOLD, FightPowers
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, beside, height_of, stack
from garou_desktop.printing.layout.tables import line_blocks, ruled
from garou_desktop.printing.layout.text import ASIDE, CENTRE, Style, shortened, wrap
from garou_desktop.printing.printout import Printout
from garou_desktop.printing.sheet import vitals
from garou_desktop.printing.sheet.rage_words import Reminder, frenzy_steps, rage_uses
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.body import healing
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.rage.moon import RAGE_DIFFICULTY, under_moon
from garou_desktop.text.wording import words

_LONGEST_NAME = _APOLOGY_LINES = 2
_LEAST_FOR_POWERS = 50
_BODILY_ATTACKS = 4  # these keep their room, whatever else must go


def _title(printout: Printout) -> Block:
    sheet, width = printout.sheet, printout.width
    for size in (19, 14, 10):
        name = Style(size, capitals=True)(words(sheet.name).strip() or tr("In a Fight"))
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
        (tr("1. Initiative"), tr("Roll a die and add your number.")),
        (tr("2. Declare"), tr("The slowest goes first. Buy Rage actions or split your pool now.")),
        (
            tr("3. Act"),
            tr(
                "The fastest goes first. Roll your dice less your wound penalty. A defence takes away "
                "successes, and each one left after the first adds a die of damage. The target soaks."
            ),
        ),
        (tr("4. Rage actions"), tr("These follow everyone's first action.")),
        (
            tr("5. Regenerate"),
            tr("In a form that heals, roll Stamina at difficulty {difficulty}.", difficulty=healing_at),
        ),
    ]


def _boxes(printout: Printout) -> Block:
    width = (printout.width - 2 * GUTTER) / 3
    turn = _reminders(tr("A Turn"), _turn(printout), width, air=3)
    return beside([*vitals.spirit_and_health(printout, width), turn], width + GUTTER)


def _rage_roll(printout: Printout) -> Reminder:
    difficulties = dict(RAGE_DIFFICULTY)
    if not printout.blank:
        skies = {moon: under_moon(rested(printout.sheet), moon) for moon in Moon}
        difficulties = {moon: rage_rolls.rage_pool(sky).scoring.difficulty for moon, sky in skies.items()}
    return tr("Its difficulty"), " · ".join(
        f"{words(moon)} {number}" for moon, number in difficulties.items()
    )


def _rage(printout: Printout) -> Block:
    """The frenzy has more to say, and gets the wider column."""
    narrow = (printout.width - GUTTER) * 0.43
    first, *steps = frenzy_steps(printout.actor, printout.blank)
    columns = (
        _reminders(tr("What Rage Buys"), rage_uses(printout.actor, printout.blank), narrow),
        _reminders(tr("Frenzy"), [first, _rage_roll(printout), *steps], printout.width - GUTTER - narrow),
    )
    return beside(columns, narrow + GUTTER)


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
    powers, heading = FightPowers(printout), ornament.heading(tr("Gifts and Fetishes"), printout.width)
    if not powers.items:
        return [], []
    for head, rows in (([heading, powers.head()], powers.in_columns()), ([heading], powers.in_lines())):
        blocks, left_out = _fitted(rows, room - height_of(head))
        if not left_out:
            return [*head, *blocks], []
    blocks, left_out = _fitted(powers.in_brief(), room - heading.height)
    return [heading, *blocks] if blocks else [], [tr("what each Gift does"), *left_out]


def _apology(left_out: Sequence[str], width: float) -> list[Block]:
    """Names as many as it can."""
    if not left_out:
        return []
    for shown in range(min(len(left_out), 30), -1, -1):
        rest = len(left_out) - shown
        names = [*left_out[:shown], *[tr_count("{count} more", "{count} more", rest)] * bool(rest)]
        text = tr("No room on this page for: {names}. See the full sheet.", names=", ".join(names))
        if len(lines := wrap(TINY_ASIDE(text), width)) <= _APOLOGY_LINES:
            break
    return [Block(2), *line_blocks(lines, LEADING)]


def _set(printout: Printout, height: float) -> tuple[list[Block], list[str]]:
    """The page within `height`, and what it has no room for. The attacks come before the Gifts."""
    forms, width = ByForm(printout), printout.width
    top = [_title(printout), _boxes(printout), forms.head(), forms.initiative()]
    key = tr(
        "“8 at 5, 9 agg.” means 8 dice at difficulty 5, then 9 dice of aggravated damage. "
        "Below, five numbers in a row run from Homid to Lupus."
    )
    body = [*forms.body(), Block(2), *line_blocks(wrap(TINY_ASIDE(key), width, CENTRE), LEADING)]
    room, strikes = height - height_of([*top, *body]), list(forms.attacks())
    bodily = height_of(block for _, block in strikes[:_BODILY_ATTACKS])
    rage, no_rage = _fitted([([tr("Rage and frenzy")], _rage(printout))], room - bodily)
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
    heading, line = (
        ornament.heading(tr("Gifts and Notes") if printout.blank else tr("Notes"), width),
        ruled(width),
    )
    if (lines := int((height - height_of(blocks) - heading.height) // line.height)) > 0:
        blocks += [heading, *[line] * lines]
    return stack(blocks)
