"""Where the cover stands: before whoever has taken it, or else in its true order along the line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from garou_desktop.core.ground import Cover
from garou_desktop.core.moves import NOBODY
from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.layout import COVER_WIDTH, MARGIN, Layout
from garou_desktop.ui.practice.stage.motion import between

_HEIGHT, _LOWEST = 2.9, 1.9  # feet
_HIDDEN = 0.78  # the share of the height of someone who keeps low
AHEAD = {Cover.WALL: 1.7, Cover.HEAD_ONLY: 0.7}  # feet, of whoever is behind it


class Shelter(NamedTuple):
    at: int  # yards
    x: float
    height: float  # feet
    who: int = NOBODY  # is behind it


def shelters_of(layout: Layout) -> list[Shelter]:
    """Several who share one cover each have a piece of it."""
    taken = [_before(each, each.cover, layout) for each in layout.line if each.cover]
    passed = {each.at: each for each in layout.line if each.at in layout.cover}
    unused = [
        Shelter(at, layout.x[each.who] + each.facing * AHEAD[Cover.WALL] * layout.scale, _HEIGHT)
        for at, each in passed.items()
        if all(shelter.at != at for shelter in taken)
    ]
    return [*_in_the_open(layout), *unused, *taken]


def sliding(before: Sequence[Shelter], after: Sequence[Shelter], share: float) -> Iterator[Shelter]:
    """Part of the way from where each stood."""
    for now in after:
        same = [each for each in before if each.at == now.at]
        was = min(same, key=lambda each: each.who != now.who, default=now)
        yield now._replace(x=between(was.x, now.x, share), height=between(was.height, now.height, share))


def _before(each: Combatant, cover: Cover, layout: Layout) -> Shelter:
    low = drawing(each.costume.figure, Stance(Pose.DUCK))
    x = layout.x[each.who] + each.facing * AHEAD[cover] * layout.scale
    return Shelter(each.at, x, max(_LOWEST, -low.head.y() * 1.05, -low.bounds.top() * _HIDDEN), each.who)


def _in_the_open(layout: Layout) -> Iterator[Shelter]:
    """As near to its true place between two figures as leaves it clear of them."""
    half = COVER_WIDTH * layout.scale / 2
    for left, right in pairwise([None, *layout.line, None]):
        yards = layout.cover_between(left, right)
        start = layout.foot(left, 1) if left else MARGIN
        end = layout.foot(right, -1) if right else layout.size.width() - MARGIN
        spare = end - start - 2 * half * len(yards)
        if spare < 0:
            start, end = layout.x[left.who] if left else start, layout.x[right.who] if right else end
        for number, at in enumerate(yards):
            share = (at - left.at) / (right.at - left.at) if left and right else 0.25 if left else 0.75
            evenly = between(start, end, (number + 1) / (len(yards) + 1))
            yield Shelter(
                at, evenly if spare < 0 else start + half * (2 * number + 1) + spare * share, _HEIGHT
            )
