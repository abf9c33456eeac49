"""The Rage and frenzy card, from the rules and house rules in force."""

from collections.abc import Callable, Iterator
from itertools import groupby

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.terms import Form, Moon
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, beside, stack
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Grid, remark
from garou_desktop.printing.layout.text import ASIDE, BOLD, FIGURE, SMALL, SUBHEAD, StyledText
from garou_desktop.printing.printout import Printout
from garou_desktop.printing.sheet.rage_words import frenzy_steps, rage_uses
from garou_desktop.printing.sheet.story import written
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.rage import MAX_RAGE, Feature, has, rage_rules
from garou_desktop.rules.rage.moon import under_moon
from garou_desktop.rules.rage.red_results import CHANGE_WHEN_SPENT, RedResult, red_result
from garou_desktop.rules.rage.triggers import triggers
from garou_desktop.rules.sheet import house_rules
from garou_desktop.rules.sheet.house_rules import RuleGroup
from garou_desktop.text import wording
from garou_desktop.text.wording import words

_GUTTER = 20
_OTHER_RAGES = (4, 6, 8, MAX_RAGE)


def _under_each_moon(printout: Printout, rage: int) -> list[Actor]:
    sheet = printout.sheet
    if printout.blank:  # nobody's own moon
        house = replace(sheet.house_rules, rage_roll_modifiers=False)
        sheet = replace(sheet, permanent_rage=rage, house_rules=house)
    skies = [under_moon(rested(sheet), moon) for moon in Moon]
    for actor in skies:
        actor.set(rage=rage)
    return skies


def _difficulties(title: str, skies: list[Actor]) -> list[StyledText]:
    return [BOLD(title), *(FIGURE(rage_rolls.rage_pool(actor).scoring.difficulty) for actor in skies)]


def _chances(title: str, skies: list[Actor]) -> list[StyledText]:
    odds = [rage_rolls.frenzy_odds(actor, personal=True) for actor in skies]
    return [
        [BOLD(title), ASIDE("  " + tr("(Thrall)"))],
        *([BOLD(wording.percent(o.frenzy)), SMALL(f" ({wording.percent(o.thrall)})")] for o in odds),
    ]


def _to_pass(test: Pool) -> str:
    difficulty = test.scoring.difficulty
    if test.needed > 1:
        return tr("diff. {difficulty}, needs {successes}", difficulty=difficulty, successes=test.needed)
    return tr("diff. {difficulty}", difficulty=difficulty)


def _odds_rows(printout: Printout) -> Iterator[list[StyledText]]:
    own = printout.sheet.permanent_rage
    skies = _under_each_moon(printout, own)
    yield _difficulties(tr("Rage roll difficulty"), skies)
    for rage in _OTHER_RAGES if printout.blank else [own, *(n for n in _OTHER_RAGES[1:] if n > own)]:
        yield _chances(tr("Frenzy at Rage {rage}", rage=rage), _under_each_moon(printout, rage))
    if rage_rolls.has_rage_roll_modifiers(skies[0]) and skies[0].status.form is not Form.CRINOS:
        changed = _under_each_moon(printout, own)
        for actor in changed:
            actor.set(form=Form.CRINOS)
        yield _difficulties(tr("Difficulty in Crinos"), changed)
        yield _chances(tr("Crinos at Rage {rage}", rage=own), changed)
    if tests := [test for actor in skies if (test := rage_rolls.test_at_maximum(actor))]:
        yield [BOLD(tr("Test at Rage {rage}", rage=MAX_RAGE)), *(SMALL(_to_pass(test)) for test in tests)]
        if not printout.blank:
            yield [
                [
                    BOLD(tr_as("a test", "Fails")),
                    ASIDE("  " + tr("at Willpower {points}", points=tests[0].dice)),
                ],
                *(BOLD(wording.percent(rage_rolls.chance_to_fail(test))) for test in tests),
            ]


def _moons(printout: Printout) -> Topic:
    table = Grid(printout.width, 1.6, *[1] * len(Moon), centred=range(1, len(Moon) + 1), pad=4)
    discs = Block(27)
    for moon, left, width in zip(Moon, table.lefts[1:], table.widths[1:], strict=True):
        ornament.moon(discs, left + width / 2, 14, 21, moon)
    rules = ASIDE(tr("{system} rules", system=words(rage_rules(printout.actor).name)))
    head = table.head(rules, *(SUBHEAD(words(moon)) for moon in Moon))
    notes = [tr("Frenzy includes Thrall.")]
    if not printout.blank:
        form = words(rested(printout.sheet).hero.status.form)
        notes.append(tr("The odds are exact for this character in {form}.", form=form))
    elif rage_rolls.has_rage_roll_modifiers(printout.actor):
        notes.append(tr("Your own moon, Crinos and Rank alter these."))
    if printout.blank or not rage_rolls.can_frenzy(printout.actor, personal=False):
        least = rage_rolls.RAGE_TO_FRENZY_UNPROVOKED
        notes.append(tr("Below permanent Rage {rage}, only a personal trigger counts.", rage=least))
    blocks = [*table.rows(_odds_rows(printout)), *remark(ASIDE(" ".join(notes)), printout.width)]
    return Topic(tr("Rage and Frenzy"), [stack([discs, head, *blocks])])


def _gains(printout: Printout, width: float) -> list[Topic]:
    rules, table = rage_rules(printout.actor), Grid(width, 5, 6, leading=10.5, pad=4.5)
    causes = triggers(printout.sheet.house_rules)
    rows = table.rows([BOLD(words(row.title)), SMALL(words(rules.describe_gain(row)))] for row in causes)
    parts = [Topic(tr("Gaining Rage"), rows)]
    if has(printout.actor, Feature.RED_DIE):
        table = Grid(width, 1, 1.2, 2.2, leading=10.5, pad=4.5)
        rows = []
        for result, run in groupby(range(1, 11), red_result):
            low, *rest = run
            change = CHANGE_WHEN_SPENT[result]
            outcome = (
                tr("Rage {change}", change=wording.signed(change)) if change else tr("The point is kept")
            )
            rows += table.row(BOLD(f"{low}–{rest[-1]}" if rest else low), words(result), SMALL(outcome))
        beast = tr("{result}: the Beast has its way with the deed.", result=words(RedResult.BESTIAL))
        rows += remark(ASIDE(beast), width)
        parts.append(
            Topic(
                tr("The Red Die"),
                rows,
                [table.head(tr_as("of a die", "Face"), tr("Result"), tr("For a point spent"))],
            )
        )
    return parts


def _uses(printout: Printout, width: float) -> list[Topic]:
    table = Grid(width, 1, 2.1, leading=10.5, pad=4.5)
    rows = ([BOLD(name), SMALL(text)] for name, text in rage_uses(printout.actor, printout.blank))
    return [Topic(tr("Spending Rage"), table.rows(rows))]


def _side_by_side(printout: Printout, *sides: Callable[[Printout, float], list[Topic]]) -> list[Topic]:
    """One after the other instead, if either is long."""
    width = (printout.width - _GUTTER) / 2
    columns = [
        stack(
            b for p in side(printout, width) for b in (ornament.heading(p.title, width), *p.head, *p.blocks)
        )
        for side in sides
    ]
    both = beside(columns, width + _GUTTER)
    if both.height < printout.height / 2:
        return [Topic("", [both])]
    return [part for side in sides for part in side(printout, printout.width)]


def rage_card(printout: Printout) -> list[Topic]:
    width, table = printout.width, Grid(printout.width, 1, 5.5, leading=10.5, pad=4.5)
    steps = [[BOLD(name), SMALL(text)] for name, text in frenzy_steps(printout.actor, printout.blank)]
    rules = house_rules.TableRules.of(printout.sheet)
    changed = [
        f"{words(switch.label)}: {words(switch.name_of(switch.get(rules)))}"
        for group in (RuleGroup.RAGE, RuleGroup.RED_DICE, RuleGroup.DICE)
        for switch in house_rules.GROUPS[group]
        # One that only a house rule brings into play is given even at its usual value.
        if switch.applies(rules) and (switch.is_changed(rules) or not switch.applies(rules.standard))
    ]
    if changed:
        steps.append([BOLD(tr("House rules")), SMALL(". ".join(changed) + ".")])
    return [
        _moons(printout),
        *_side_by_side(printout, _gains, _uses),
        Topic(tr("When the Beast Rises"), table.rows(steps)),
        written("personal_triggers", "\n".join(printout.sheet.personal_triggers), width),
    ]
