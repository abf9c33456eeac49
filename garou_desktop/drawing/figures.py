"""Figures as outlines: tapered limbs on a skeleton, facing right.

A path is made of overlapping pieces. They all wind the same way, so they fill as one shape without being
united, which is slow. Several small paths also fill much faster than one large one.
"""

import cmath
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from garou_desktop.core.terms import Form
from garou_desktop.drawing import skeletons
from garou_desktop.drawing.skeletons import Bone, Fur, Joint, Limb, Motes, Pose, Shape, Stance, Strand, Tone

Outline = list[complex]

_FINGERS = ((-48, 0.82), (-14, 0.95), (18, 0.93), (50, 0.81))  # the degrees and length of each claw of a hand
_RAGGED = (0.85, 1.05, 0.8, 1.0, 0.9)  # the lengths of successive tufts
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_TONES = {Limb.FAR_ARM: Tone.FAR, Limb.FAR_LEG: Tone.FAR, Limb.ARM: Tone.ARM}
_UNSEEN = {Pose.FALLEN: (Tone.WEAPON, Tone.GLOW), Pose.COWER: (Tone.WEAPON,), Pose.PRONE: (Tone.WEAPON,)}


class Drawing(NamedTuple):
    """In feet, with y down as a painter has it. The origin is on the ground, under the trunk."""

    tones: dict[Tone, list[QPainterPath]]
    bounds: QRectF
    head: QPointF
    chest: QPointF
    hand: QPointF  # or the muzzle of a gun


class Silhouette(NamedTuple):
    near: QPainterPath
    far: QPainterPath
    bounds: QRectF


@lru_cache(256)
def drawing(names: tuple[str, ...], stance: Stance) -> Drawing:
    """`names` are a figure, and any that add to it."""
    figure = skeletons.figure(*names)
    bones = skeletons.posed(names, stance)
    joints = {
        limb: [bones[limb][max(0, number - 1)].carry(joint.point) for number, joint in enumerate(run)]
        for limb, run in figure.limbs.items()
    }
    ground = min(
        point.imag - joint.radius
        for limb in joints.keys() - {Limb.TAIL}
        for point, joint in zip(joints[limb], figure.limbs[limb], strict=True)
    )
    trunk = joints[Limb.TRUNK]
    middle = (trunk[0] + trunk[2] + joints.get(Limb.LEG, trunk)[1]).real / 3
    lean, height = skeletons.slump(figure, stance)
    upright = QTransform.fromTranslate(-middle, -ground) * QTransform(height**-0.2, 0, lean, -height, 0, 0)
    upright *= QTransform.fromScale(figure.size, figure.size)
    unseen = _UNSEEN.get(stance.toward if stance.share > 0.5 else stance.pose, ())
    tones: dict[Tone, list[QPainterPath]] = {tone: [] for tone in Tone}
    bounds = QRectF()
    for limb, number, tone, piece in _pieces(names):
        if tone not in unseen:
            tones[tone].append((_transform(bones[limb][number]) * upright).map(piece))
            bounds |= tones[tone][-1].controlPointRect()
    head, chest, hand = (upright.map(_point(each)) for each in (trunk[-1], trunk[2], joints[Limb.ARM][-1]))
    for weapon in tones[Tone.WEAPON]:
        hand = max(weapon.toFillPolygon().toList(), key=QPointF.x)
    return Drawing(tones, bounds, head, chest, hand)


@cache
def silhouette(form: Form) -> Silhouette:
    standing = drawing((form,), Stance())
    near = joined([path for tone in Tone if tone is not Tone.FAR for path in standing.tones[tone]])
    return Silhouette(near, joined(standing.tones[Tone.FAR]), standing.bounds)


def joined(paths: list[QPainterPath]) -> QPainterPath:
    """As one path, so that a faint colour is no stronger where they overlap."""
    whole = _path()
    for path in paths:
        whole.addPath(path)
    return whole


def draw_figure(painter: QPainter, form: Form, ground: QPointF, scale: float, colour: QColor) -> None:
    """Centred over the point `ground`, at `scale` units to a foot. The far limbs are fainter."""
    near, far, bounds = silhouette(form)
    faint = QColor(colour)
    faint.setAlphaF(colour.alphaF() * 0.6)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(ground.x() - bounds.center().x() * scale, ground.y())
    painter.scale(scale, scale)
    painter.fillPath(far, faint)
    painter.fillPath(near, colour)
    painter.restore()


def _path() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _transform(bone: Bone) -> QTransform:
    turn, origin = bone.turn, bone.carry(0)
    return QTransform(turn.real, turn.imag, -turn.imag, turn.real, origin.real, origin.imag)


@cache
def _pieces(names: tuple[str, ...]) -> list[tuple[Limb, int, Tone, QPainterPath]]:
    """What each bone carries in each tone, as it lies in the standing figure."""
    figure = skeletons.figure(*names)
    carried: dict[tuple[Limb, int, Tone], QPainterPath] = {}

    def path_on(limb: Limb, number: int, tone: Tone | None) -> QPainterPath:
        return carried.setdefault((limb, number, tone or _TONES.get(limb, Tone.BODY)), _path())

    def attach(to: Shape | Fur, at: complex, outline: Outline) -> None:
        _add(path_on(to.on, skeletons.nearest_bone(figure, to.on, at), to.tone), outline)

    for limb, joints in figure.limbs.items():
        for number, (start, end) in enumerate(pairwise(joints)):
            _add_bone(path_on(limb, number, None), start, end, first=not number)
    for strand in figure.strands:
        bone = skeletons.nearest_bone(figure, strand.on, strand.joints[0].point)
        for number, (start, end) in enumerate(pairwise(_joints(strand))):
            _add_bone(path_on(strand.on, bone, strand.tone), start, end, first=not number)
    for motes in figure.motes:
        for mote in _scattered(motes):
            attach(mote, complex(*mote.at), _placed(mote))
    for shape in figure.shapes:
        attach(shape, complex(*shape.at), _placed(shape))
    for hand in figure.hands:
        for degrees, length in _FINGERS:
            attach(hand, complex(*hand.at), _placed(hand, length, degrees))
    for fur in figure.fur:
        for tuft in _tufts(fur):
            attach(fur, tuft[-1], tuft)
    return [(*key, path) for key, path in carried.items()]


def _add(path: QPainterPath, piece: Outline) -> None:
    """Wound as an ellipse is. Where pieces of opposite winding overlapped, they would leave a hole."""
    area = sum((point.conjugate() * after).imag for point, after in pairwise([*piece, piece[0]]))
    path.addPolygon(QPolygonF([_point(each) for each in (piece if area > 0 else piece[::-1])]))
    path.closeSubpath()


def _add_bone(path: QPainterPath, start: Joint, end: Joint, *, first: bool) -> None:
    if not start.radius:  # it only carries other pieces
        return
    _add(path, _bone(start, end))
    for x, y, radius in (start, end) if first else (end,):
        path.addEllipse(QPointF(x, y), radius, radius)


def _cut_corners(run: Outline) -> Outline:
    return [start + (end - start) * share for start, end in pairwise(run) for share in (0.25, 0.75)]


def rounded(outline: Outline) -> Outline:
    """A point that is given twice stays sharp."""
    for _ in range(2):
        outline = _cut_corners([*outline, outline[0]])
    return outline


def curved(line: Outline) -> Outline:
    """Between the same two ends."""
    for _ in range(2):
        line = [line[0], *_cut_corners(line), line[-1]]
    return line


def _joints(strand: Strand) -> list[Joint]:
    if strand.jointed:
        return strand.joints
    points = curved([each.point for each in strand.joints])
    radii = curved([complex(each.radius) for each in strand.joints])
    return [Joint(at.real, at.imag, radius.real) for at, radius in zip(points, radii, strict=True)]


def _scattered(motes: Motes) -> Iterator[Shape]:
    """Evenly but in no rows, as the seeds of a sunflower lie."""
    for number in range(motes.count):
        out = cmath.rect(math.sqrt((number + 0.5) / motes.count), number * _GOLDEN_ANGLE)
        at = (motes.at[0] + out.real * motes.spread[0], motes.at[1] + out.imag * motes.spread[1])
        size = motes.size * _RAGGED[number % len(_RAGGED)]
        yield Shape(motes.on, motes.outline, at, size, number * 47 % 110 - 55, motes.tone)


def _bone(start: Joint, end: Joint) -> Outline:
    """What lies between two joints, bounded by the lines that touch both circles."""
    length, along = cmath.polar(end.point - start.point)
    aside = math.acos(max(-1, min(1, (start.radius - end.radius) / length)))
    corners = ((start, along + aside), (end, along + aside), (end, along - aside), (start, along - aside))
    return [joint.point + cmath.rect(joint.radius, angle) for joint, angle in corners]


def _placed(shape: Shape, size: float = 1, degrees: float = 0) -> Outline:
    turn = cmath.rect(shape.size * size, math.radians(shape.degrees + degrees))
    outline = [complex(*shape.at) + complex(*point) * turn for point in skeletons.outlines()[shape.outline]]
    return rounded(outline) if shape.rounded else outline


def _tufts(fur: Fur) -> Iterator[Outline]:
    start = complex(*fur.start)
    step = (complex(*fur.end) - start) / fur.tufts
    outward = step / abs(step) * -1j
    tip = -0.4 if step.real > 0 else 1.4  # toward the tail, whichever way the line runs
    for number in range(fur.tufts):
        reach = fur.length * _RAGGED[number % len(_RAGGED)]
        # Each corner is so many tufts along the line, and so many feet out from it.
        corners = ((-0.3, -0.15), (tip, reach), (1.3, -0.15), (0.5, -0.35))
        yield [start + step * (number + along) + outward * out for along, out in corners]
