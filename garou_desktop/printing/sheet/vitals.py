"""The foot of page 1: Renown, Rage, Gnosis, Willpower and health, with boxes for a pencil."""

import itertools

from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.exchange.form.captions import caption, unspent
from garou_desktop.exchange.form.places import OTHER, Part, Place
from garou_desktop.exchange.wound_marks import WOUND_MARKS, wound_name
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block, beside, stack
from garou_desktop.printing.layout.field import TICKED, Field, Input
from garou_desktop.printing.layout.text import (
    ASIDE,
    BODY,
    BOLD,
    CENTRE,
    LABEL,
    RIGHT,
    SMALL,
    SUBHEAD,
    width_of,
    wrap,
)
from garou_desktop.printing.printout import Printout
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.growth import advancement, renown
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.wording import words

_BOX, _BOXES_A_LINE, _HEALTH_ROW = 11.0, 6, 15.5
_PENALTY_ENDS = 76


def _shows_pencil(printout: Printout) -> bool:
    return not (printout.blank or printout.options.empty_boxes)


def _dots_and_points(actor: Actor, kind: Track | Renown) -> tuple[int, int]:
    if isinstance(kind, Renown):
        return renown.permanent(actor.sheet, kind), renown.temporary(actor, kind)
    return tracks.permanent(actor, kind), tracks.current(actor, kind)


def _track(printout: Printout, kind: Track | Renown, width: float) -> Block:
    """Points are struck through, not filled, to leave the box fit for an eraser."""
    name, (dots, points) = words(kind), _dots_and_points(printout.actor, kind)
    dots, points = 0 if printout.blank else dots, points if _shows_pencil(printout) else 0
    block, count = Block(42), tracks.MAX_PERMANENT
    block.place(ornament.subheading(name, width), 0, 0)
    if points > count:
        room = (width - width_of(SUBHEAD(name))) / 2 - 2
        total = ASIDE(tr("{points} in all", points=points))
        block.text(total if width_of(total) < room else ASIDE(points), 0, 8.5, width, RIGHT)
    for number in range(1, count + 1):
        x = _BOX / 2 + (number - 1) * (width - _BOX) / (count - 1)
        if dots > count and number == count:
            block.text(BOLD(str(dots)), 0, 20, width, RIGHT)
        else:
            dot = Place(kind, Part.PERMANENT, number=number)
            label = tr("{track}, dot {number}", track=name, number=number)
            block.dot_field(dot, label, x, 17, 8, filled=number <= dots)
        box = Place(kind, Part.CURRENT, number=number)
        label = tr("{track}, point {number}", track=name, number=number)
        field = Field(box, label, TICKED * (number <= points), Input.BOX)
        block.box_field(field, x, 30, _BOX, Damage.BASHING)
    return block


def _health_track(printout: Printout, width: float) -> Block:
    marks = iter(health.marks(printout.actor) if _shows_pencil(printout) else ())
    rows, numbers = [], itertools.count(1)
    for level, count in zip(health.LEVELS, health.boxes_at_each_level(printout.actor), strict=True):
        if count <= 0:
            continue
        across = min(count, _BOXES_A_LINE)
        row = Block(_HEALTH_ROW + (count - 1) // across * (_BOX + 2))
        name, boxes_begin = words(level.name), width - across * (_BOX + 2) - 2
        if level.penalty and level is not health.LEVELS[-1]:
            row.text(BODY(name), 0, 10, _PENALTY_ENDS - 14)
            row.text(BODY(wording.signed(level.penalty)), 0, 10, _PENALTY_ENDS, RIGHT)
        else:
            row.text(BODY(name), 0, 10, boxes_begin)
        row.rule(max(_PENALTY_ENDS, width_of(name)) + 5, boxes_begin, 10.5)
        for number in range(count):
            x = width - _BOX / 2 - (across - 1 - number % across) * (_BOX + 2)
            y = 6.5 + number // across * (_BOX + 2)
            kind, place = next(marks, None), Place("damage", Part.BOX, number=next(numbers))
            label = tr("{level}: type / for bashing, X for lethal or * for aggravated", level=name)
            field = Field(place, label, WOUND_MARKS[kind] if kind else "", Input.MARK, CENTRE)
            row.box_field(field, x, y, _BOX, kind)
        rows.append(row)
    return stack([*rows, _key(width)])


def _key(width: float) -> Block:
    block, names = Block(14), [ASIDE(wound_name(kind)) for kind in Damage]
    shares = [width_of(name) + 14 for name in names]
    left, spare = 0.0, width + 4 - sum(shares)
    for kind, name, share in zip(Damage, names, shares, strict=True):
        pitch = share + (spare / len(shares) if spare > 0 else spare * share / sum(shares))
        block.box(left + 3.5, 6, 7)
        block.wound(left + 3.5, 6, 7, kind, 0.6)
        block.text(name, left + 10, 8.5, pitch - 13)
        left += pitch
    return block


def _line(field: Field, width: float) -> Block:
    block = Block(14)
    left = block.text(LABEL(field.label), 0, 10, width) + 6
    block.text_field(field, wrap(SMALL(field.value), width - left), left, 10, width - left, 10)
    block.rule(left - 1, width, 12.5)
    return block


def _fields(printout: Printout, width: float) -> list[Block]:
    actor, pencil = printout.actor, _shows_pencil(printout)
    left = unspent(advancement.totals(printout.sheet).left) if pencil and printout.sheet.ledger else ""
    instinct = "" if printout.blank else str(printout.sheet.primal_instinct)
    fields = (
        Field(Place("experience"), caption("experience"), left),
        Field(Place("primal_instinct"), caption("primal_instinct"), instinct)
        if has(actor, Feature.PRIMAL_INSTINCT)
        else Field(Place(OTHER, Part.REMARK), tr("Initiative")),
        Field(Place("form"), caption("form"), words(actor.status.form) if pencil else ""),
    )
    return [_line(field, width) for field in fields]


def spirit_and_health(printout: Printout, width: float) -> list[Block]:
    """Two columns, which the fight sheet has too."""
    spirit = (_track(printout, kind, width) for kind in (Track.RAGE, Track.GNOSIS, Track.WILLPOWER))
    return [
        stack([ornament.heading(tr("Spirit"), width), *spirit]),
        stack([ornament.heading(tr("Health"), width), _health_track(printout, width)]),
    ]


def vitals(printout: Printout, width: float, gutter: float) -> Block:
    fame = stack([ornament.heading(tr("Renown"), width), *(_track(printout, kind, width) for kind in Renown)])
    rows = [fame, *spirit_and_health(printout, width)], _fields(printout, width)
    return stack(beside(columns, width + gutter) for columns in rows)
