"""Where everyone stands. The order along the line is true, and long gaps are squeezed."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont

from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.fonts import text_font
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.rules.combat.board import CLOSE
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.sprites import on_stage

MARGIN = 8
_TALLEST, _LONGEST_REACH = 9.3, 4  # feet
COVER_WIDTH, _BEHIND_COVER = 4.2, 3.6  # feet
_MOST_COVER = 2  # pieces that a gap makes room for
_CROWDING = 0.8  # in a crowd, tails and claws overlap
# Pixels, at the usual size of text.
_PLATE, _ROOMY_PLATE, _CROWDED_PLATE = 120, 170, 106
_LEAST_GAP = 30
_font = cache(text_font)


class Gap(NamedTuple):
    left: float
    right: float
    yards: int


class Spot(NamedTuple):
    """Someone's figure, on the stage."""

    of: Combatant
    x: float
    figure: QRectF
    crown: QPointF  # level with its top, over its head


class Lines(NamedTuple):
    """The heights of the parts of a plate, and how many lines its tags may take."""

    name: float
    boxes: float
    tag: float
    tags: int

    @property
    def height(self) -> float:
        return self.name + self.boxes + self.tag * self.tags


class Layout:
    """In a crowd the figures shrink, and their plates go in two rows."""

    def __init__(
        self, line: Sequence[Combatant], size: QSizeF, text_scale: float, cover: Sequence[int]
    ) -> None:
        self.line, self.size, self.cover = line, size, sorted(set(cover))
        width, height = size.width() - 2 * MARGIN, size.height()
        self.zoom = min(text_scale * max(1, min(1.2, height / 500)), height / 205)
        self.crowded = len(line) * _PLATE * self.zoom > width
        if self.crowded:
            self.zoom = min(self.zoom, height / 260, 2 * width / (len(line) + 1) / _CROWDED_PLATE)
        zoom = self.zoom
        self.compact = self.crowded or height < 340 * zoom
        heights = (17, 11, 14) if self.crowded else (21, 14, 15) if self.compact else (20, 15, 17)
        name, boxes, tag = (round(each * zoom) for each in heights)
        self.lines = Lines(name, boxes, tag, 2 if height >= 230 * zoom and not self.crowded else 1)
        self.ground = round(height - 4 - self.lines.height * (1 + self.crowded) - 11 * zoom)
        room = self.ground - 34 * zoom
        self.scale = max(2.0, math.floor(min(room * 0.8, room - 30 * zoom) / _TALLEST))
        while self.scale > 2 and sum(self._least_steps()) > width:
            self.scale -= 1
        self.x = self._spread(width)
        self.gaps = [
            Gap(self.foot(left, 1), self.foot(right, -1), right.at - left.at)
            for left, right in pairwise(line)
            if right.at - left.at > CLOSE
        ]

    def font(self, size: float, *, bold: bool = False, italic: bool = False) -> QFont:
        return _font(max(6, round(size * self.zoom)), bold=bold, italic=italic)

    def spot(self, each: Combatant, x: float | None = None) -> Spot:
        """In their own place, unless another is given."""
        x = self.x[each.who] if x is None else x
        shape = drawing(each.costume.figure, Stance(each.pose))
        placing = on_stage(QPointF(x, self.ground), self.scale, each.facing)
        figure = placing.mapRect(shape.bounds)
        return Spot(each, x, figure, QPointF(placing.map(shape.head).x(), figure.top()))

    def figure(self, each: Combatant) -> QRectF:
        return self.spot(each).figure

    def plate(self, each: Combatant) -> QRectF:
        """All the room under them, up to their neighbours in the same row."""
        rows, number = 1 + self.crowded, self.line.index(each)
        row = [self.x[other.who] for other in self.line[number % rows :: rows]]
        edges = [MARGIN / 2, *((a + b) / 2 for a, b in pairwise(row)), self.size.width() - MARGIN / 2]
        if self.crowded and number % 2 == 0:  # a line comes down to each plate of the lower row
            edges[1 : 1 + len(self.line) // 2] = [self.x[other.who] for other in self.line[1::2]]
        x, most = self.x[each.who], 170 * self.zoom
        left, right = max(edges[number // rows], x - most), min(edges[number // rows + 1], x + most)
        top = self.ground + round(11 * self.zoom) + self.lines.height * (number % rows)
        gap = min(14, max(4, (right - left) / 16))  # or two neighbours' tags would read as one line
        return QRectF(left + gap, top, right - left - 2 * gap, self.lines.height)

    def reach(self, each: Combatant, side: int, pose: Pose = Pose.STAND) -> float:
        """How far their figure goes to the right (1) or the left (-1)."""
        bounds = drawing(each.costume.figure, Stance(pose)).bounds
        ahead = max(bounds.right(), _BEHIND_COVER if each.at in self.cover else 0)
        return self.scale * (ahead if side == each.facing else -bounds.left())

    def cover_between(self, left: Combatant | None, right: Combatant | None) -> list[int]:
        """None is that end of the line."""
        return [at for at in self.cover if (not left or left.at < at) and (not right or at < right.at)]

    def _for_cover(self, left: Combatant | None, right: Combatant | None) -> float:
        pieces = 0 if self.crowded else min(_MOST_COVER, len(self.cover_between(left, right)))
        return pieces * COVER_WIDTH * self.scale

    def foot(self, each: Combatant, side: int) -> float:
        """Where the ground is clear again beside them."""
        return self.x[each.who] + side * max(2 * self.scale, 0.8 * self.reach(each, side, each.pose))

    def _end(self, each: Combatant, side: int) -> float:
        """At an end of the line, the player has room for any form."""
        return max(self.reach(each, side, each.pose), _LONGEST_REACH * self.scale * each.hero)

    def _least_steps(self) -> list[float]:
        """From the left edge to the first, from each to the next, and from the last to the right edge."""
        plate = self.zoom * (_CROWDED_PLATE if self.crowded else _PLATE)
        pitch, share = plate / (1 + self.crowded), _CROWDING if self.crowded else 1
        steps = [
            max(pitch, (self.reach(left, 1) + self.reach(right, -1)) * share + self._air(left, right))
            for left, right in pairwise(self.line)
        ]
        return [
            max(plate / 2, self._end(self.line[0], -1) + self._for_cover(None, self.line[0])),
            *steps,
            max(plate / 2, self._end(self.line[-1], 1) + self._for_cover(self.line[-1], None)),
        ]

    def _air(self, left: Combatant, right: Combatant) -> float:
        return max(self._for_cover(left, right), _LEAST_GAP * self.zoom if right.at - left.at > CLOSE else 0)

    def _sprawl(self, each: Combatant, side: int) -> float:
        lying = each.pose in (Pose.FALLEN, Pose.PRONE)
        return self.reach(each, side, each.pose) - self.reach(each, side) if lying else 0

    def _spread(self, width: float) -> dict[int, float]:
        """Spare room goes to poses that sprawl, then to the gaps and the plates, and the rest to the ends."""
        steps, pairs = self._least_steps(), list(pairwise(self.line))
        roomy = _ROOMY_PLATE * self.zoom / (1 + self.crowded)
        sprawls = [max(0, self._sprawl(left, 1)) + max(0, self._sprawl(right, -1)) for left, right in pairs]
        yards = [right.at - left.at for left, right in pairs]
        gaps = [
            max(0, roomy - step, math.sqrt(gap) * 3.2 * self.scale * (gap > CLOSE))
            for gap, step in zip(yards, steps[1:], strict=False)
        ]
        edge = 2 * self.scale
        for wanted in ([0, *sprawls, 0], [edge, *gaps, edge], [width, *[0] * len(pairs), width]):
            share = min(1, max(0, width - sum(steps)) / (sum(wanted) or 1))
            steps = [step + more * share for step, more in zip(steps, wanted, strict=True)]
        squeeze = min(1, width / sum(steps))
        places = zip(self.line, accumulate(steps), strict=False)
        return {each.who: round(MARGIN + x * squeeze) for each, x in places}
