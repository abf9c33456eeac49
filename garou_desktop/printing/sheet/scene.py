"""One scene's Rage graph and log."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from garou_desktop.core.journal import Journal, same_turn
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.progress import counted
from garou_desktop.core.terms import Track
from garou_desktop.printing.layout import ornament
from garou_desktop.printing.layout.block import Block
from garou_desktop.printing.layout.flow import Topic
from garou_desktop.printing.layout.tables import Grid, ruled
from garou_desktop.printing.layout.text import ASIDE, BOLD, CENTRE, INK, RIGHT, RULE, SMALL, SOFT, StyledText
from garou_desktop.rules.rage import MAX_RAGE
from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.text import log
from garou_desktop.text.wording import sentence, words

_LEFT, _TOP, _DEPTH, _MOST_LABELS = 18, 16, 150, 20
_SHADE = QColor("#e6e6e6")
_PENS = {
    "rage": QPen(INK, 1.6),
    "willpower": QPen(SOFT, 0.9, Qt.PenStyle.DashLine),
    "permanent_rage": QPen(SOFT, 0.9, Qt.PenStyle.DotLine),
}


def _y(value: int) -> float:
    return _TOP + _DEPTH * (1 - max(0, min(MAX_RAGE, value)) / MAX_RAGE)


def _trace(painter: QPainter, points: list[QPointF], pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawPolyline(points)


def _shade(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, _SHADE)


def _key(block: Block, width: float) -> None:
    x, y = float(_LEFT), _y(0) + 24
    names = (words(Track.RAGE), words(Track.WILLPOWER), tr("Permanent Rage"))
    for name, pen in zip(names, _PENS.values(), strict=True):
        block.segment(QLineF(x, y, x + 18, y), pen)
        x += 34 + block.text(SMALL(name), x + 23, y + 3, 100)
    block.draw(_shade, QRectF(x, y - 4, 18, 8))
    x += 34 + block.text(SMALL(tr("Frenzy")), x + 23, y + 3, 100)
    ornament.claws(block, x + 6, y, 8)
    block.text(SMALL(sentence("bestial_failure")), x + 16, y + 3, width - x - 16)


def _graph(history: RageHistory, steps: list[int], width: float) -> Block:
    block, edges = Block(_y(0) + 32), history.edges
    left, right = edges[steps[0]], edges[steps[-1] + 1]

    def x(edge: float) -> float:
        return _LEFT + (width - _LEFT - 1) * (max(left, min(right, edge)) - left) / (right - left)

    for start, end, _ in history.frenzies(left, right):
        block.draw(_shade, QRectF(x(start), _TOP, x(end) - x(start), _DEPTH))
    for value in range(0, MAX_RAGE + 1, 2):
        block.rule(_LEFT, x(right), _y(value))
        block.text(SMALL(value), 0, _y(value) + 3, _LEFT - 5, RIGHT)
    turns = [step for step in history.turns if steps[0] <= step <= steps[-1]]
    for step in turns[:: ceil(len(turns) / _MOST_LABELS)]:
        at, middle = x(edges[step]), min(x(edges[step] + 0.5), width - 8)
        block.segment(QLineF(at, _TOP, at, _y(0) + 3), QPen(RULE, 0.4))
        block.text(SMALL(history.steps[step].turn), middle - 15, _y(0) + 11, 30, CENTRE)
    for field, pen in reversed(_PENS.items()):
        heights = {step: _y(getattr(history.steps[step], field)) for step in steps}
        block.draw(_trace, [QPointF(x(edges[s + end]), y) for s, y in heights.items() for end in (0, 1)], pen)
    for step in set(history.bestial).intersection(steps):
        ornament.claws(block, min(x(edges[step]), width - 5), _TOP - 8, 8)
    _key(block, width)
    return block


def _log(journal: Journal, number: int) -> Iterator[list[StyledText]]:
    turn = None
    for index in counted(range(journal.play_begins, journal.cursor)):
        entry, table = journal.entries[index], journal.states[index + 1].table
        if table.scene == number:
            label, *rest = log.lines(entry, journal.states[index])
            if not rest and not same_turn(*journal.states[index : index + 2]):
                continue  # the first column shows that the turn changed
            told = [(ASIDE if line.kind is log.LineKind.NOTE else SMALL)(f"{line.text}\n") for line in rest]
            yield [BOLD(table.turn if table.turn != turn else ""), label.text, told]
            turn = table.turn


def scene(journal: Journal, number: int, width: float) -> list[Topic]:
    """Nothing, if the journal has no such scene."""
    history = RageHistory()
    history.follow(journal, journal.cursor)
    steps = [step for step, reading in enumerate(history.steps) if reading.scene == number]
    if not steps:
        return []
    table = Grid(width, 7, 28, 65, centred=[0], leading=10.5)
    return [
        Topic(tr("Rage in Scene {number}", number=number), [_graph(history, steps, width)]),
        Topic(
            tr("Log"),
            table.rows(_log(journal, number)),
            [table.head(tr("Turn"), tr_as("what was done in a turn", "Deed"), tr("Outcome"))],
            ruled(width),
        ),
    ]
