"""The shape of a d10, a pentagonal trapezohedron of radius 1.

x runs right, y down and z toward the viewer. Unturned, the die shows its first face square on and upright.
"""

from functools import cache
from math import cos, hypot, pi, sin

from msgspec import Struct

Vector = tuple[float, float, float]
Rotation = tuple[Vector, Vector, Vector]

_RING_HEIGHT = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # the one height at which the kites are flat
_ODD_NUMBERS = (1, 7, 3, 9, 5)
_NUMERAL_FROM_APEX = 0.62


class Face(Struct, frozen=True):
    corners: tuple[int, int, int, int]
    centre: Vector  # of its numeral
    right: Vector
    down: Vector
    normal: Vector


def turned(rotation: Rotation, vector: Vector) -> Vector:
    (a, b, c), (d, e, f), (g, h, i) = rotation
    x, y, z = vector
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def about(axis: Vector, angle: float) -> Rotation:
    x, y, z = _unit(axis)
    c, s = cos(angle), sin(angle)
    t = 1 - c
    return (
        (t * x * x + c, t * x * y - s * z, t * x * z + s * y),
        (t * x * y + s * z, t * y * y + c, t * y * z - s * x),
        (t * x * z - s * y, t * y * z + s * x, t * z * z + c),
    )


def then(first: Rotation, second: Rotation) -> Rotation:
    columns = (_column(first, 0), _column(first, 1), _column(first, 2))
    return turned(columns, second[0]), turned(columns, second[1]), turned(columns, second[2])


@cache
def numbering(front: int) -> tuple[int, ...]:
    """The number on each of `FACES`. As on a real die, the odd ones share an apex and opposites make 11."""
    near = _ODD_NUMBERS if front % 2 else tuple(11 - number for number in _ODD_NUMBERS)
    start = near.index(front)
    near = near[start:] + near[:start]
    return (*near, *(11 - number for number in near))


def _column(rotation: Rotation, index: int) -> Vector:
    return rotation[0][index], rotation[1][index], rotation[2][index]


def _unit(vector: Vector) -> Vector:
    length = hypot(*vector)
    return vector[0] / length, vector[1] / length, vector[2] / length


def _less(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _face(vertices: list[Vector], tip: int) -> Face:
    """The kite that runs from an apex to this vertex of the ring."""
    corners = (10 + tip % 2, (tip - 1) % 10, tip, (tip + 1) % 10)
    apex, one_side, end, other_side = (vertices[corner] for corner in corners)
    x, y, z = (a + (b - a) * _NUMERAL_FROM_APEX for a, b in zip(apex, end, strict=True))
    r = _unit(_less(one_side, other_side) if tip % 2 == 0 else _less(other_side, one_side))
    d = _unit(_less(end, apex))
    normal = (r[1] * d[2] - r[2] * d[1], r[2] * d[0] - r[0] * d[2], r[0] * d[1] - r[1] * d[0])
    return Face(corners, (x, y, z), r, d, normal)


def _vertices() -> list[Vector]:
    ring = [(cos(i * pi / 5), sin(i * pi / 5), _RING_HEIGHT * (1 if i % 2 else -1)) for i in range(10)]
    upright = [*ring, (0.0, 0.0, 1.0), (0.0, 0.0, -1.0)]
    front = _face(upright, 0)
    return [turned((front.right, front.down, front.normal), vertex) for vertex in upright]


VERTICES = _vertices()
FACES = tuple(_face(VERTICES, tip) for tip in (0, 2, 4, 6, 8, 5, 7, 9, 1, 3))
