"""The five forms and the attacks, worked out for this character."""

from collections.abc import Callable, Iterator
from functools import partial

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, Form
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.exchange.form.places import ARMOUR_AND_SCARS
from garou_desktop.exchange.wound_marks import wound_name
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Cell, Gap, Grid, remark
from garou_desktop.printing.layout.text import ASIDE, BOLD, FIGURE, SMALL, SUBHEAD, Run, StyledText
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.sheet.figures import with_figures
from garou_desktop.printing.sheet.lists import described
from garou_desktop.rules.body import shifting
from garou_desktop.rules.body.soak import Harm, soak_pool
from garou_desktop.rules.character import attacks, traits
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.play.ready_rolls import attack_roll, defence_rolls, from_saved, in_present_form
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import initiative_parts
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

FormRow = tuple[StyledText, Callable[[Actor], Cell]]  # a title, and what stands under each form
_NONE = ASIDE("–")
_CHANGED = [id for id in ATTRIBUTES if any(id in shape.bonuses for shape in SHAPES.values())]


def pool_cell(pool: Pool, blank: bool, *more: Run) -> Cell:
    difficulty = tr("diff. {difficulty}", difficulty=pool.scoring.difficulty)
    if blank:
        return Gap([SMALL(f" {difficulty}"), *more])
    return [BOLD(wording.dice(max(0, pool.dice))), SMALL(f", {difficulty}"), *more]


def short_harm(kind: Damage) -> str:
    # Translators: short for bashing, lethal and aggravated damage.
    return {Damage.BASHING: tr("bash."), Damage.LETHAL: tr("leth."), Damage.AGGRAVATED: tr("agg.")}[kind]


def _rating(id: str, blank: bool, actor: Actor) -> Cell:
    bonus = SHAPES[actor.status.form].bonuses.get(id, 0)
    if bonus < -MAX_DOTS:
        return FIGURE(0 if blank else traits.rating(actor, id))
    change = ASIDE(f" ({wording.signed(bonus)})" if bonus else "")
    return Gap([change]) if blank else [FIGURE(traits.rating(actor, id)), change]


def _soak(actor: Actor) -> Cell:
    return BOLD(" / ".join(str(max(0, soak_pool(actor, Harm(kind)).dice)) for kind in Damage))


def _initiative(actor: Actor) -> Cell:
    bonus = sum(part.amount for part in initiative_parts(actor))
    return [SMALL(f"{wording.dice(1)} "), BOLD(wording.signed(bonus))]


def _tokens(actor: Actor) -> Cell:
    return BOLD(shifting.tokens_for(actor, actor.status.form) or "–")


def gap(actor: Actor) -> Cell:
    return Gap()


def initiative_row(blank: bool) -> FormRow:
    return BOLD(tr("Initiative")), gap if blank else _initiative


def body_rows(printout: Printout) -> Iterator[FormRow]:
    """Soaking and shifting, which the fight sheet has too."""
    blank, kinds = printout.blank, "\u00a0/\u00a0".join(map(short_harm, Damage))
    yield [BOLD(tr_as("noun", "Soak")), ASIDE(f"  {kinds}")], gap if blank else _soak
    if has(printout.actor, Feature.SOAK_TOKENS):
        yield BOLD(tr("Soak Tokens")), _tokens
    yield BOLD(tr("Shifting from it")), lambda actor: pool_cell(shifting.shift_pool(actor), blank)


def _form_rows(printout: Printout) -> Iterator[FormRow]:
    for id in _CHANGED:
        yield BOLD(trait_name(Sheet(), id)), partial(_rating, id, printout.blank)
    yield initiative_row(printout.blank)
    yield from body_rows(printout)
    yield "", lambda actor: ASIDE(words(SHAPES[actor.status.form].remark))


def _titled(actor: Actor, name: str, pool: tuple[str, ...]) -> list[Run]:
    return [BOLD(name), ASIDE("\n" + " + ".join(trait_name(actor.sheet, id) for id in pool))]


def _attack(actor: Actor, id: str, blank: bool) -> Cell:
    attack = attacks.find(actor, id)
    if attack is None:
        return _NONE
    if reason := attacks.why_not_make(actor, attack):
        return ASIDE(words(reason))
    bonus, harm = attack.weapon.damage, wound_name(attack.weapon.kind)
    if attack.weapon.silver:
        harm = tr("{harm}, silver", harm=harm)
    if blank:
        # Translators: short for Strength, as in "Str+2".
        dice = SMALL(tr("Str{bonus}", bonus=wording.signed(bonus) if bonus else ""))
    else:
        dice = BOLD(max(0, attacks.damage_after(actor, attack).dice))
    damage = [SMALL("\n"), dice, SMALL(f" {harm}")]
    return pool_cell(attack_roll(attack).build(actor), blank, *damage)


def attacks_in_any_form(shapes: list[Actor]) -> dict[str, attacks.Attack]:
    by_reach = sorted(shapes, key=lambda actor: actor.status.form is not Form.CRINOS)
    return {each.id: each for actor in by_reach for each in attacks.attacks(actor)}


def _attack_rows(shapes: list[Actor], blank: bool) -> Iterator[list[Cell]]:
    for id, attack in attacks_in_any_form(shapes).items():
        yield [
            _titled(shapes[0], words(attack.name), attack.pool),
            *(_attack(actor, id, blank) for actor in shapes),
        ]


def roll_cell(actor: Actor, roll: Roll) -> Cell:
    """A dash where the window would refuse the roll, as it does a parry with no weapon in hand."""
    roll = in_present_form(actor, roll)
    return _NONE if roll.why_not(actor) else pool_cell(roll.build(actor), False)


def _roll_rows(printout: Printout, shapes: list[Actor]) -> Iterator[list[Cell]]:
    actor = shapes[0]
    rolls: list[tuple[str, Roll, str]] = [(words(roll.label(actor)), roll, "") for roll in defence_rolls()]
    rolls += [(name_of(i), from_saved(i.roll), i.text) for i in printout.items(Kind.ROLL) if i.roll]
    for name, roll, text in rolls:
        title = [*_titled(actor, name, roll.pool), SMALL(f"\n{text}")]
        if printout.blank:  # the difficulty depends on training
            yield [title, *[Gap()] * len(shapes)]
        else:
            yield [title, *(roll_cell(shape, roll) for shape in shapes)]


def combat(printout: Printout) -> list[Topic]:
    shapes, width = [printout.calm_in(form) for form in Form], printout.width
    table = Grid(width, 1.3, *[1] * len(Form), centred=range(1, len(Form) + 1), leading=10.5, pad=5)
    names = [words(form) for form in Form]
    forms = table.rows([title, *map(cell, shapes)] for title, cell in _form_rows(printout))
    key = tr("Above, the roll to hit; below, the dice of damage. Pools leave out wounds and passing effects.")
    hits = table.part(tr("Attacks"), ["", *names], _attack_rows(shapes, printout.blank), share=2)
    topics = [
        Topic(tr("The Five Forms"), forms, [table.head("", *(SUBHEAD(name) for name in names))]),
        hits._replace(head=[*remark(ASIDE(key), width), *hits.head]),
        table.part(tr("Defences and Other Rolls"), ["", *names], _roll_rows(printout, shapes)),
        described(printout, tr("Armour and Scars"), *ARMOUR_AND_SCARS),
    ]
    return with_figures(topics, table, printout.height)
