"""The Rage and frenzy card, from the rules and house rules in force."""

from collections.abc import Callable, Iterator
from itertools import groupby

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Form, Moon
from garou_desktop.printing import ornament
from garou_desktop.printing.block import Block, beside, stack
from garou_desktop.printing.flow import Part
from garou_desktop.printing.rage_words import frenzy_steps, rage_uses
from garou_desktop.printing.sitter import Sitter
from garou_desktop.printing.tables import Table, prose, remark, ruled
from garou_desktop.printing.text import ASIDE, BOLD, FIGURE, SMALL, SUBHEAD, Words
from garou_desktop.rules import house_rules, rage_actions, rage_rolls, wording
from garou_desktop.rules.moon import under_moon
from garou_desktop.rules.rage import MAX_RAGE, Feature, has, rage_rules
from garou_desktop.rules.rage.red_die import CHANGE_WHEN_SPENT, RedResult, red_result
from garou_desktop.rules.samples import rested

_GUTTER = 20
_OTHER_RAGES = (4, 6, 8, MAX_RAGE)


def _under_each_moon(sitter: Sitter, rage: int) -> list[Actor]:
    sheet = sitter.sheet
    if sitter.blank:  # nobody's own moon
        house = replace(sheet.house_rules, rage_roll_modifiers=False)
        sheet = replace(sheet, permanent_rage=rage, house_rules=house)
    skies = [under_moon(rested(sheet), moon) for moon in Moon]
    for garou in skies:
        garou.set(rage=rage)
    return skies


def _difficulties(title: str, skies: list[Actor]) -> list[Words]:
    return [BOLD(title), *(FIGURE(rage_rolls.rage_pool(garou).scoring.difficulty) for garou in skies)]


def _chances(title: str, skies: list[Actor]) -> list[Words]:
    odds = [rage_rolls.frenzy_odds(garou, personal=True) for garou in skies]
    return [
        [BOLD(title), ASIDE("  (Thrall)")],
        *([BOLD(wording.percent(o.frenzy)), SMALL(f" ({wording.percent(o.thrall)})")] for o in odds),
    ]


def _odds_rows(sitter: Sitter) -> Iterator[list[Words]]:
    own = sitter.sheet.permanent_rage
    skies = _under_each_moon(sitter, own)
    yield _difficulties("Rage roll difficulty", skies)
    for rage in _OTHER_RAGES if sitter.blank else [own, *(n for n in _OTHER_RAGES[1:] if n > own)]:
        yield _chances(f"Frenzy at Rage {rage}", _under_each_moon(sitter, rage))
    if rage_rolls.has_rage_roll_modifiers(skies[0]) and skies[0].status.form is not Form.CRINOS:
        changed = _under_each_moon(sitter, own)
        for garou in changed:
            garou.set(form=Form.CRINOS)
        yield _difficulties("Difficulty in Crinos", changed)
        yield _chances(f"Crinos at Rage {own}", changed)
    if tests := [test for garou in skies if (test := rage_rules(garou).test_at_maximum(garou))]:
        yield [
            BOLD(f"Test at Rage {MAX_RAGE}"),
            *(SMALL(f"diff. {t.scoring.difficulty}" + f", needs {t.needed}" * (t.needed > 1)) for t in tests),
        ]
        if not sitter.blank:
            yield [
                [BOLD("Fails"), ASIDE(f"  at Willpower {tests[0].dice}")],
                *(BOLD(wording.percent(rage_rolls.chance_to_fail(test))) for test in tests),
            ]


def _moons(sitter: Sitter) -> Part:
    table = Table(sitter.width, 1.6, *[1] * len(Moon), centred=range(1, len(Moon) + 1), pad=4)
    discs = Block(27)
    for moon, left, width in zip(Moon, table.lefts[1:], table.widths[1:], strict=True):
        ornament.moon(discs, left + width / 2, 14, 21, moon)
    rules = ASIDE(f"{rage_rules(sitter.garou).name} rules")
    head = table.head(rules, *(SUBHEAD(moon.label) for moon in Moon))
    note = "Frenzy includes Thrall."
    if not sitter.blank:
        note += f" The odds are exact for this character in {rested(sitter.sheet).hero.status.form.label}."
    elif rage_rolls.has_rage_roll_modifiers(sitter.garou):
        note += " Your own moon, Crinos and Rank alter these."
    if sitter.blank or not rage_rolls.can_frenzy(sitter.garou, personal=False):
        note += (
            f" Below permanent Rage {rage_rolls.RAGE_TO_FRENZY_UNPROVOKED}, only a personal trigger counts."
        )
    blocks = [*table.rows(_odds_rows(sitter)), *remark(ASIDE(note), sitter.width)]
    return Part("Rage and Frenzy", [stack([discs, head, *blocks])])


def _gains(sitter: Sitter, width: float) -> list[Part]:
    rules, table = rage_rules(sitter.garou), Table(width, 5, 6, leading=10.5, pad=4.5)
    triggers = rage_actions.triggers(sitter.sheet.house_rules)
    rows = table.rows([BOLD(row.name), SMALL(rules.describe_gain(row))] for row in triggers)
    parts = [Part("Gaining Rage", rows)]
    if has(sitter.garou, Feature.RED_DIE):
        table = Table(width, 1, 1.2, 2.2, leading=10.5, pad=4.5)
        rows = []
        for result, run in groupby(range(1, 11), red_result):
            low, *rest = run
            change = CHANGE_WHEN_SPENT[result]
            outcome = f"Rage {wording.signed(change)}" if change else "The point is kept"
            rows += table.row(BOLD(f"{low}–{rest[-1]}" if rest else low), result.value, SMALL(outcome))
        rows += remark(ASIDE(f"{RedResult.BESTIAL.value}: the Beast has its way with the deed."), width)
        parts.append(Part("The Red Die", rows, [table.head("Face", "Result", "For a point spent")]))
    return parts


def _uses(sitter: Sitter, width: float) -> list[Part]:
    table = Table(width, 1, 2.1, leading=10.5, pad=4.5)
    rows = ([BOLD(name), SMALL(text)] for name, text in rage_uses(sitter.garou, sitter.blank))
    return [Part("Spending Rage", table.rows(rows))]


def _side_by_side(sitter: Sitter, *sides: Callable[[Sitter, float], list[Part]]) -> list[Part]:
    """One after the other instead, if either is long."""
    width = (sitter.width - _GUTTER) / 2
    columns = [
        stack(b for p in side(sitter, width) for b in (ornament.heading(p.title, width), *p.head, *p.blocks))
        for side in sides
    ]
    both = beside(columns, width + _GUTTER)
    if both.height < sitter.height / 2:
        return [Part("", [both])]
    return [part for side in sides for part in side(sitter, sitter.width)]


def rage_card(sitter: Sitter) -> list[Part]:
    width, table = sitter.width, Table(sitter.width, 1, 5.5, leading=10.5, pad=4.5)
    steps = [[BOLD(name), SMALL(text)] for name, text in frenzy_steps(sitter.garou, sitter.blank)]
    standard = house_rules.TableRules(sitter.sheet.rage_rules)
    rules = house_rules.TableRules.of(sitter.sheet)
    changed = [
        f"{switch.label}: {switch.words(switch.get(rules)).lower()}"
        for group in ("Rage", "Red dice", "Dice")
        for switch in house_rules.GROUPS[group]
        if switch.get(rules) != switch.get(standard)
    ]
    if changed:
        steps.append([BOLD("House rules"), SMALL(". ".join(changed) + ".")])
    triggers = prose("\n".join(sitter.sheet.personal_triggers), width)
    return [
        _moons(sitter),
        *_side_by_side(sitter, _gains, _uses),
        Part("When the Beast Rises", table.rows(steps)),
        Part("Personal Triggers", triggers, ruled=ruled(width)),
    ]
