"""The foot of page 1: Renown, Rage, Gnosis, Willpower and health, with boxes for a pencil."""

from PySide6.QtCore import QPointF

from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.drawing.marks import draw_wound, square
from garou_desktop.printing import ornament
from garou_desktop.printing.block import Block, beside, stack
from garou_desktop.printing.printout import Printout
from garou_desktop.printing.text import ASIDE, BODY, BOLD, INK, LABEL, RIGHT, SMALL
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.growth import advancement, renown
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.wording import words

_BOX, _BOXES_A_LINE, _HEALTH_ROW = 11.0, 6, 15.5


def _shows_pencil(printout: Printout) -> bool:
    return not (printout.blank or printout.options.empty_boxes)


def _mark(block: Block, x: float, y: float, kind: Damage, side: float = _BOX) -> None:
    block.draw(draw_wound, square(QPointF(x, y), side), INK, kind, 1.0)


def _track(printout: Printout, name: str, dots: int, points: int, width: float) -> Block:
    """Points are struck through, not filled, to leave the box fit for an eraser."""
    dots, points = 0 if printout.blank else dots, points if _shows_pencil(printout) else 0
    block, count = Block(42), tracks.MAX_PERMANENT
    block.place(ornament.subheading(name, width), 0, 0)
    if points > count:
        block.text(ASIDE(f"{points} in all"), 0, 8.5, width, RIGHT)
    for number in range(count):
        x = _BOX / 2 + number * (width - _BOX) / (count - 1)
        if dots > count and number == count - 1:
            block.text(BOLD(str(dots)), 0, 20, width, RIGHT)
        else:
            block.dot(x, 17, 8, filled=number < dots)
        block.box(x, 30, _BOX)
        if number < points:
            _mark(block, x, 30, Damage.BASHING)
    return block


def _health(printout: Printout, width: float) -> Block:
    marks = iter(health.marks(printout.actor) if _shows_pencil(printout) else ())
    rows = []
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
            row.box(x, y, _BOX)
            if kind := next(marks, None):
                _mark(row, x, y, kind)
        rows.append(row)
    return stack([*rows, _key(width)])


def _key(width: float) -> Block:
    block = Block(14)
    for kind, share in zip(Damage, (0, 0.33, 0.62), strict=True):
        block.box(width * share + 3.5, 6, 7)
        block.draw(draw_wound, square(QPointF(width * share + 3.5, 6), 7), INK, kind, 0.6)
        block.text(ASIDE(kind), width * share + 10, 8.5, width)
    return block


def _field(label: str, value: str, width: float) -> Block:
    block = Block(14)
    left = block.text(LABEL(label), 0, 10, width) + 5
    block.text(SMALL(value), left + 1, 10, width - left)
    block.rule(left, width, 12.5)
    return block


def _fields(printout: Printout, width: float) -> list[Block]:
    actor, pencil = printout.actor, _shows_pencil(printout)
    left = advancement.totals(printout.sheet).left
    fields = [("Experience", f"{left} unspent" if pencil and printout.sheet.ledger else "")]
    if has(actor, Feature.PRIMAL_INSTINCT):
        fields.append(("Primal Instinct", "" if printout.blank else str(printout.sheet.primal_instinct)))
    else:
        fields.append(("Initiative", ""))
    fields.append(("Form", words(actor.status.form) if pencil else ""))
    return [_field(label, value, width) for label, value in fields]


def vitals(printout: Printout, width: float, gutter: float) -> Block:
    actor = printout.actor
    fame = [
        _track(
            printout, words(kind), renown.permanent(actor.sheet, kind), renown.temporary(actor, kind), width
        )
        for kind in Renown
    ]
    powers = [
        _track(printout, words(track), tracks.permanent(actor, track), tracks.current(actor, track), width)
        for track in (Track.RAGE, Track.GNOSIS, Track.WILLPOWER)
    ]
    columns = {"Renown": fame, "Spirit": powers, "Health": [_health(printout, width)]}
    titled = (stack([ornament.heading(title, width), *blocks]) for title, blocks in columns.items())
    return stack([beside(titled, width + gutter), beside(_fields(printout, width), width + gutter)])
