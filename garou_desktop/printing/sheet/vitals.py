"""The foot of page 1: Renown, Rage, Gnosis, Willpower and health, with boxes for a pencil."""

import itertools

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.exchange.form.places import OTHER, UNSPENT, Part, Place
from garou_desktop.exchange.wound_marks import WOUND_MARKS
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, beside, stack
from garou_desktop.printing.layout.field import TICKED, Field, Input
from garou_desktop.printing.layout.text import ASIDE, BODY, BOLD, CENTRE, LABEL, RIGHT, SMALL, wrap
from garou_desktop.printing.printout import Printout
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.growth import advancement, renown
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.wording import words

_BOX, _BOXES_A_LINE, _HEALTH_ROW = 11.0, 6, 15.5


def _shows_pencil(printout: Printout) -> bool:
    return not (printout.blank or printout.options.empty_boxes)


def _dots_and_points(actor: Actor, kind: Track | Renown) -> tuple[int, int]:
    if isinstance(kind, Renown):
        return renown.permanent(actor.sheet, kind), renown.temporary(actor, kind)
    return tracks.permanent(actor, kind), tracks.current(actor, kind)


def track(printout: Printout, kind: Track | Renown, width: float) -> Block:
    """Points are struck through, not filled, to leave the box fit for an eraser."""
    name, (dots, points) = words(kind), _dots_and_points(printout.actor, kind)
    dots, points = 0 if printout.blank else dots, points if _shows_pencil(printout) else 0
    block, count = Block(42), tracks.MAX_PERMANENT
    block.place(ornament.subheading(name, width), 0, 0)
    if points > count:
        block.text(ASIDE(f"{points} in all"), 0, 8.5, width, RIGHT)
    for number in range(1, count + 1):
        x = _BOX / 2 + (number - 1) * (width - _BOX) / (count - 1)
        if dots > count and number == count:
            block.text(BOLD(str(dots)), 0, 20, width, RIGHT)
        else:
            dot = Place(kind, Part.PERMANENT, number=number)
            block.dot_field(dot, f"{name}, dot {number}", x, 17, 8, filled=number <= dots)
        box = Place(kind, Part.CURRENT, number=number)
        field = Field(box, f"{name}, point {number}", TICKED * (number <= points), Input.BOX)
        block.box_field(field, x, 30, _BOX, Damage.BASHING)
    return block


def health_track(printout: Printout, width: float) -> Block:
    marks = iter(health.marks(printout.actor) if _shows_pencil(printout) else ())
    rows, numbers = [], itertools.count(1)
    for level, count in zip(health.LEVELS, health.boxes_at_each_level(printout.actor), strict=True):
        if count <= 0:
            continue
        across = min(count, _BOXES_A_LINE)
        row = Block(_HEALTH_ROW + (count - 1) // across * (_BOX + 2))
        row.text(BODY(words(level.name)), 0, 10, width)
        row.text(
            BODY(wording.signed(level.penalty) if level.penalty and level is not health.LEVELS[-1] else ""),
            0,
            10,
            76,
            RIGHT,
        )
        row.rule(81, width - across * (_BOX + 2) - 2, 10.5)
        for number in range(count):
            x = width - _BOX / 2 - (across - 1 - number % across) * (_BOX + 2)
            y = 6.5 + number // across * (_BOX + 2)
            kind, place = next(marks, None), Place("damage", Part.BOX, number=next(numbers))
            label = f"{words(level.name)}: type / for bashing, X for lethal or * for aggravated"
            field = Field(place, label, WOUND_MARKS[kind] if kind else "", Input.MARK, CENTRE)
            row.box_field(field, x, y, _BOX, kind)
        rows.append(row)
    return stack([*rows, _key(width)])


def _key(width: float) -> Block:
    block = Block(14)
    for kind, share in zip(Damage, (0, 0.33, 0.62), strict=True):
        block.box(width * share + 3.5, 6, 7)
        block.wound(width * share + 3.5, 6, 7, kind, 0.6)
        block.text(ASIDE(kind), width * share + 10, 8.5, width)
    return block


def _line(field: Field, width: float) -> Block:
    block = Block(14)
    left = block.text(LABEL(field.label), 0, 10, width) + 6
    block.text_field(field, wrap(SMALL(field.value), width - left), left, 10, width - left, 10)
    block.rule(left - 1, width, 12.5)
    return block


def _fields(printout: Printout, width: float) -> list[Block]:
    actor, pencil = printout.actor, _shows_pencil(printout)
    unspent = (
        f"{advancement.totals(printout.sheet).left} {UNSPENT}" if pencil and printout.sheet.ledger else ""
    )
    instinct = "" if printout.blank else str(printout.sheet.primal_instinct)
    fields = (
        Field(Place("experience"), "Experience", unspent),
        Field(Place("primal_instinct"), "Primal Instinct", instinct)
        if has(actor, Feature.PRIMAL_INSTINCT)
        else Field(Place(OTHER, Part.REMARK), "Initiative"),
        Field(Place("form"), "Form", words(actor.status.form) if pencil else ""),
    )
    return [_line(field, width) for field in fields]


def vitals(printout: Printout, width: float, gutter: float) -> Block:
    columns = {
        "Renown": [track(printout, kind, width) for kind in Renown],
        "Spirit": [track(printout, kind, width) for kind in (Track.RAGE, Track.GNOSIS, Track.WILLPOWER)],
        "Health": [health_track(printout, width)],
    }
    titled = (stack([ornament.heading(title, width), *blocks]) for title, blocks in columns.items())
    return stack([beside(titled, width + gutter), beside(_fields(printout, width), width + gutter)])
