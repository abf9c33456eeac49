"""How a die moves. A flight is worked out backward from where it ends, so it can only end on its result."""

from math import cos, hypot, pi, sin
from random import Random

from msgspec import Struct

from garou_desktop.ui.dice.solid import Rotation, about, then

FLIGHT_MS = 750
_BOUNCES = 3


class Pose(Struct, frozen=True):
    x: float
    y: float
    radius: float
    rotation: Rotation
    height: float = 0.0  # above the felt, from 0 to 1


class Tumble:
    """One die's path from beyond the tray's left edge to its place."""

    def __init__(self, x: float, y: float, radius: float, tray: tuple[float, float], chance: Random) -> None:
        between, (width, height) = chance.uniform, tray
        # A slight lean shows the die's depth, and keeps a row from looking stamped.
        lean = then(about((0, 1, 0), between(-0.16, 0.16)), about((1, 0, 0), 0.2))
        self.rest = Pose(x, y, radius, then(lean, about((0, 0, 1), between(-0.11, 0.11))))
        self._dx = -(x + width) / 2 - radius * between(1.4, 2.2)
        self._dy = (height * between(0.7, 0.9) - y) * 0.45
        self._swerve = radius * between(-0.5, 0.5)
        self._roll = 2 * pi * between(1.1, 1.6) + hypot(self._dx, self._dy) / radius * 0.2
        self._spin = between(-pi, pi)
        self._ends = between(0.86, 1)

    def at(self, fraction: float) -> Pose:
        rest, time = self.rest, fraction / self._ends
        if time >= 1:
            return rest
        way, turn = (1 - time) ** 2.6, (1 - time) ** 1.9
        rolled = about((self._dy, -self._dx, 0), -self._roll * turn)
        return Pose(
            rest.x + self._dx * way,
            rest.y + self._dy * way + self._swerve * sin(pi * way),
            rest.radius,
            then(then(rest.rotation, about((0, 0, 1), self._spin * turn)), rolled),
            abs(cos((_BOUNCES + 0.5) * pi * time**1.25)) * (1 - time) ** 2,
        )
