"""The shapes and poses of `resources/figures/`, and where a pose puts each bone.

Lengths are in feet, with x forward and y up. A point is a complex number, so multiplying turns it.
"""

import cmath
import math
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES

Point = tuple[float, float]
_T = TypeVar("_T")


class Limb(StrEnum):
    TRUNK = auto()
    HEAD = auto()
    ARM = auto()
    LEG = auto()
    TAIL = auto()
    FAR_ARM = auto()
    FAR_LEG = auto()


class Tone(StrEnum):
    """What a piece is coloured as, in the order of painting."""

    FAR = auto()
    BODY = auto()
    SKIN = auto()
    PALLOR = auto()
    DARK = auto()
    BONE = auto()
    METAL = auto()
    WEAPON = auto()
    ARM = auto()
    LIGHT = auto()
    HOLLOW = auto()
    GLOW = auto()


class Pose(StrEnum):
    STAND = auto()
    WIND_UP = auto()
    STRIKE = auto()
    SHOOT = auto()
    FLINCH = auto()
    RUN = auto()
    ROAR = auto()
    CROUCH = auto()
    DUCK = auto()
    COWER = auto()
    PRONE = auto()
    FALLEN = auto()


# How far a formless figure leans forward, and the share of its height that it keeps.
_SLUMPS = {
    Pose.STAND: (0, 1), Pose.WIND_UP: (-0.16, 1.06), Pose.STRIKE: (0.34, 0.92), Pose.SHOOT: (0.12, 1),
    Pose.FLINCH: (-0.3, 0.9), Pose.RUN: (0.42, 0.86), Pose.ROAR: (-0.05, 1.12), Pose.COWER: (-0.1, 0.62),
    Pose.PRONE: (0.25, 0.46), Pose.FALLEN: (0.1, 0.22), Pose.CROUCH: (0.1, 0.8), Pose.DUCK: (0.08, 0.6),
}  # fmt: skip


class Joint(NamedTuple):
    x: float
    y: float
    radius: float

    @property
    def point(self) -> complex:
        return complex(self.x, self.y)


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    on: Limb
    outline: str
    at: Point
    size: float = 1
    degrees: float = 0
    tone: Tone | None = None  # None is that of its limb
    rounded: bool = False


class Motes(Shape, frozen=True, kw_only=True):
    spread: Point
    count: int


class Strand(Struct, frozen=True, forbid_unknown_fields=True):
    on: Limb
    joints: list[Joint]
    jointed: bool = False
    tone: Tone | None = None


class Fur(Struct, frozen=True, forbid_unknown_fields=True):
    on: Limb
    start: Point
    end: Point
    tufts: int
    length: float
    tone: Tone | None = None


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    like: str = ""
    size: float = 1
    formless: bool = False
    poses: list[str] = []
    limbs: dict[Limb, list[Joint]] = {}
    shapes: list[Shape] = []
    hands: list[Shape] = []
    fur: list[Fur] = []
    strands: list[Strand] = []
    motes: list[Motes] = []

    def __add__(self, more: "Figure") -> "Figure":
        return Figure(
            size=self.size * more.size,
            formless=self.formless or more.formless,
            poses=self.poses + more.poses,
            limbs=self.limbs | more.limbs,
            shapes=self.shapes + more.shapes,
            hands=self.hands + more.hands,
            fur=self.fur + more.fur,
            strands=self.strands + more.strands,
            motes=self.motes + more.motes,
        )


class Stance(NamedTuple):
    """A pose, or a moment on the way from it to another."""

    pose: Pose = Pose.STAND
    toward: Pose = Pose.STAND
    share: float = 0


class Bone(NamedTuple):
    """Carries a point of the standing figure to where the pose has it."""

    rest: complex
    posed: complex
    turn: complex

    def carry(self, point: complex) -> complex:
        return self.posed + (point - self.rest) * self.turn


def _read(name: str, kind: type[_T]) -> _T:
    return msgspec.toml.decode((RESOURCES / "figures" / f"{name}.toml").read_bytes(), type=kind)


@cache
def outlines() -> dict[str, list[Point]]:
    return _read("outlines", dict[str, list[Point]])


@cache
def _figures(file: str) -> dict[str, Figure]:
    return _read(file, dict[str, Figure])


@cache
def _poses() -> dict[str, dict[Pose, dict[Limb, float | list[float]]]]:
    return _read("poses", dict[str, dict[Pose, dict[Limb, float | list[float]]]])


@cache
def figure(*names: str) -> Figure:
    """The first, with whatever the others add to it. The sheet's five forms need only their own file."""
    whole = Figure()
    for name in names:
        part = _figures("forms").get(name) or _figures("foes").get(name) or _figures("horrors")[name]
        whole += figure(part.like) + part if part.like else part
    return whole


@cache
def _turns(names: tuple[str, ...], limb: Limb, pose: Pose) -> list[float]:
    """How far each bone of a limb has turned from standing, in radians. The head counts as one bone."""
    shape = figure(*names)
    joints = shape.limbs.get(limb, [])
    headings = [cmath.phase(end.point - start.point) for start, end in pairwise(joints)] or [0]
    sets = [] if pose is Pose.STAND else [_poses()[name] for name in reversed(shape.poses)]
    given = next((each[pose] for each in sets if pose in each), {}).get(limb, 0)
    if not isinstance(given, list):
        return [math.radians(given)] * len(headings)
    pairs = zip(given, headings, strict=False)
    turns = [math.remainder(math.radians(wanted) - heading, math.tau) for wanted, heading in pairs]
    return turns + turns[-1:] * (len(headings) - len(turns))


def slump(shape: Figure, stance: Stance) -> Point:
    """How far the whole figure leans, and the share of its height that it keeps."""
    if not shape.formless:
        return _SLUMPS[Pose.STAND]
    start, end = complex(*_SLUMPS[stance.pose]), complex(*_SLUMPS[stance.toward])
    now = start + (end - start) * stance.share
    return now.real, now.imag


def nearest_bone(shape: Figure, limb: Limb, point: complex) -> int:
    middles = [(start.point + end.point) / 2 for start, end in pairwise(shape.limbs.get(limb, []))]
    return min(range(len(middles)), key=lambda number: abs(middles[number] - point), default=0)


def posed(names: tuple[str, ...], stance: Stance) -> dict[Limb, list[Bone]]:
    """Every limb hangs from the nearest bone of the trunk, and the head from its last joint."""
    shape, bones = figure(*names), dict[Limb, list[Bone]]()
    for limb in Limb:
        joints = shape.limbs[Limb.TRUNK][-1:] if limb is Limb.HEAD else shape.limbs.get(limb, [])
        if not joints:
            continue
        root = joints[0].point
        if limb is not Limb.TRUNK:
            root = bones[Limb.TRUNK][nearest_bone(shape, Limb.TRUNK, root)].carry(root)
        ends = zip(_turns(names, limb, stance.pose), _turns(names, limb, stance.toward), strict=True)
        chain: list[Bone] = []
        for joint, (start, end) in zip(joints, ends, strict=False):
            turn = cmath.rect(1, start + (end - start) * stance.share)
            chain.append(Bone(joint.point, chain[-1].carry(joint.point) if chain else root, turn))
        bones[limb] = chain
    return bones
