"""The Storyteller's roster: a strip for each member of the pack, under one row of headings."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, Form, Track
from garou_desktop.exchange.form.captions import caption, shown
from garou_desktop.printing.layout.block import Block, height_of, stack
from garou_desktop.printing.layout.flow import Topic, flow
from garou_desktop.printing.layout.tables import PENCIL, line_blocks, remark, ruled
from garou_desktop.printing.layout.text import (
    ASIDE,
    BOLD,
    CENTRE,
    FIGURE,
    INK,
    SMALL,
    Run,
    Style,
    StyledText,
    width_of,
    wrap,
)
from garou_desktop.printing.printout import Printout, name_of
from garou_desktop.printing.sheet.header import masthead
from garou_desktop.rules.body.soak import Harm, soak_pool
from garou_desktop.rules.character import health, lineage, tracks
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import initiative_parts
from garou_desktop.text import wording
from garou_desktop.text.names import name_of_character, trait_name
from garou_desktop.text.wording import words

# What a Storyteller rolls unseen, as asking for the roll would give something away.
SECRET_POOLS = (
    ("perception", "alertness"),
    ("perception", "empathy"),
    ("perception", "primal_urge"),
    ("perception", "occult"),
    ("wits", "enigmas"),
    ("dexterity", "stealth"),
)
_TRACKS = (Track.RAGE, Track.GNOSIS, Track.WILLPOWER)
_SHARES = (*[42] * len(SECRET_POOLS), 54, 60, 25, 26, 36, 72)  # then initiative, soak, the tracks and health
_HEAD, _HEAD_ASIDE = Style(7.5, bold=True), Style(7.5, italic=True, soft=True)
_NOTE, _NOTE_LABEL, _PENALTY = Style(8.5), Style(6.5, capitals=True), Style(6, soft=True)
_BOX, _BOXES_A_LINE, _LINE = 8.5, 7, 16.5
_HEAD_LINE = 8.5
_BLANK_STRIPS, _MOST_PENCIL_LINES = 8, 3


def _columns(width: float) -> list[tuple[float, float]]:
    """The left edge and the width of each."""
    widths = [width * share / sum(_SHARES) for share in _SHARES]
    return list(zip([0, *accumulate(widths[:-1])], widths, strict=True))


def _head(width: float) -> Block:
    """A title of several words may take two lines."""
    titles = [[f"{trait_name(Sheet(), one)} +", trait_name(Sheet(), other)] for one, other in SECRET_POOLS]
    titles += [[tr("in each form"), name] for name in (tr("Initiative"), tr_as("noun", "Soak"))]
    titles += [["", name] for name in (*map(words, _TRACKS), tr("Health"))]
    columns = []
    for (above, below), (_, room) in zip(titles, _columns(width), strict=True):
        halves = below.rsplit(" ", 1) if width_of(_HEAD(below)) > room else [below]
        columns.append([*[_HEAD_ASIDE(above)] * bool(above), *(_HEAD(half) for half in halves)])
    block = Block(6 + _HEAD_LINE * max(map(len, columns)))
    for runs, (left, room) in zip(columns, _columns(width), strict=True):
        for number, run in enumerate(runs, 1 - len(runs)):
            block.text(run, left, block.height - 3.5 + number * _HEAD_LINE, room, CENTRE)
    block.rule(0, width, block.height, INK, 0.6)
    return block


def _secret(actor: Actor, ids: tuple[str, ...]) -> StyledText:
    roll = Roll(ids, reflexive=True)
    if roll.why_not(actor):
        return ASIDE("–")
    pool = roll.build(actor)
    change = pool.scoring.difficulty - roll.difficulty
    return [FIGURE(pool.dice), ASIDE(f" ({wording.signed(change)})" if change else "")]


def _soak(actor: Actor) -> str:
    lethal, worse = (max(0, soak_pool(actor, Harm(kind)).dice) for kind in (Damage.LETHAL, Damage.AGGRAVATED))
    return f"{lethal}" if lethal == worse else f"{lethal}({worse})"


def _cells(printout: Printout) -> Iterator[StyledText]:
    actor, shapes = printout.actor, [printout.calm_in(form) for form in Form]
    yield from (_secret(shapes[0], ids) for ids in SECRET_POOLS)
    yield SMALL("/".join(str(sum(part.amount for part in initiative_parts(each))) for each in shapes))
    yield SMALL("/".join(map(_soak, shapes)))
    for track in _TRACKS:
        now = ASIDE("__") if printout.options.empty_boxes else BOLD(tracks.current(actor, track))
        yield [now, SMALL(f"/{tracks.permanent(actor, track)}")]


def _health(printout: Printout, width: float) -> Block:
    """Each box has its penalty over it."""
    levels, pitch = health.boxes(printout.actor), width / _BOXES_A_LINE
    marks = iter(() if printout.options.empty_boxes else health.marks(printout.actor))
    block = Block(_LINE * -(-len(levels) // _BOXES_A_LINE))
    for number, level in enumerate(levels):
        x, y = pitch * (number % _BOXES_A_LINE + 0.5), _LINE * (number // _BOXES_A_LINE) + 10.5
        if level.penalty and level is not health.LEVELS[-1]:
            block.text(_PENALTY(wording.signed(level.penalty)), x - pitch, y - 5.5, 2 * pitch, CENTRE)
        block.box(x, y, _BOX)
        if kind := next(marks, None):
            block.wound(x, y, _BOX, kind, 0.8)
    return block


def _numbers(printout: Printout) -> Block:
    *columns, (left, room) = _columns(printout.width)
    boxes = _health(printout, room)
    block = Block(max(_LINE, boxes.height))
    block.place(boxes, left, 0)
    if printout.blank:
        for left, room in columns:
            block.rule(left + 4, left + room - 4, 14.5)
        return block
    for cell, (left, room) in zip(_cells(printout), columns, strict=True):
        lines = wrap(cell, room, CENTRE)
        block.lines(lines, left, 12.5, 10)
        block.height = max(block.height, _LINE + 10 * (len(lines) - 1))
    return block


def _weaknesses(printout: Printout, *, with_totem: bool) -> list[Run]:
    sheet = printout.sheet
    facts = (
        (tr("Flaws"), ", ".join(map(name_of, printout.items(Kind.FLAW, Kind.DEFORMITY)))),
        (tr("Triggers"), "; ".join(map(words, sheet.personal_triggers))),
        (caption("totem"), shown(sheet, "totem") if with_totem else ""),
    )
    return [
        run for label, text in facts if text for run in (_NOTE_LABEL(f"{label}  "), _NOTE(f"{text}     "))
    ]


def _strip(printout: Printout, *, with_totem: bool) -> list[Block]:
    sheet, width = printout.sheet, printout.width
    if printout.blank:
        blocks = [Block(4), *line_blocks(wrap(_NOTE_LABEL(caption("name")), width), 14), _numbers(printout)]
    else:
        who = [FIGURE(name_of_character(sheet)), SMALL(f"    {words(lineage.describe(sheet))}    ")]
        who += (
            [_NOTE_LABEL(caption("player") + "  "), SMALL(words(sheet.player))]
            if sheet.player.strip()
            else []
        )
        notes = wrap(_weaknesses(printout, with_totem=with_totem), width)
        blocks = [
            Block(2.5),
            *line_blocks(wrap(who, width), 12),
            _numbers(printout),
            *line_blocks(notes, 9.7),
        ]
    return blocks


def _closed(strip: list[Block], pencil_lines: int, printout: Printout) -> list[Block]:
    """One block, unless it is so tall that it may have to cross a page."""
    foot = Block(3 + PENCIL * pencil_lines)
    for number in range(1, pencil_lines):
        foot.rule(0, printout.width, 3 + PENCIL * number)
    foot.rule(0, printout.width, foot.height, INK, 0.6)
    blocks = [*strip, foot]
    return [stack(blocks)] if height_of(blocks) < printout.height / 3 else blocks


def _shared(values: Sequence[str]) -> str:
    """What all of them are, or nothing if they differ."""
    return words(values[0]).strip() if len(set(values)) == 1 else ""


def roster_title(printouts: Sequence[Printout]) -> str:
    return _shared([each.sheet.pack for each in printouts]) or tr("The Pack")


def roster(printouts: Sequence[Printout]) -> list[Block]:
    """Its pages. A totem that all share is named once, and spare room is ruled for a pencil."""
    first, width = printouts[0], printouts[0].width
    shared_totem = _shared([shown(each.sheet, "totem") for each in printouts])
    subtitle = [tr("Storyteller's roster"), _shared([each.sheet.chronicle for each in printouts])]
    subtitle += [tr("Totem: {name}", name=shared_totem)] if shared_totem else []
    top = [
        *masthead(roster_title(printouts), width),
        *remark(SMALL(" · ".join(filter(None, subtitle))), width),
    ]
    members = [first] * _BLANK_STRIPS if first.blank else printouts
    strips = [_strip(each, with_totem=not shared_totem) for each in counted(members)]
    key = tr(
        "Pools are for Homid, without wounds; a number in brackets changes the difficulty. Initiative and "
        "soak run from Homid to Lupus. Soak is against lethal damage; that against aggravated is in brackets "
        "if it differs. Rage, Gnosis and Willpower are current / permanent."
    )
    top += line_blocks(wrap(_HEAD_ASIDE(key), width, CENTRE), 8.5)
    head = _head(width)
    spare = first.height - height_of([*top, head, *(b for each in strips for b in _closed(each, 0, first))])
    lines = max(0, min(_MOST_PENCIL_LINES, int(spare / len(strips) // PENCIL)))
    rows = [block for each in strips for block in _closed(each, lines, first)]
    return flow(
        [[Topic("", top), Topic("", rows, [head]), Topic(tr("Notes"), [], ruled=ruled(width))]],
        width,
        first.height,
    )
