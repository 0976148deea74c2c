"""An actor's own axes, in which its up is always (0, -1)."""

from __future__ import annotations

import cython

from hantei.physics.codes import TILTED

if not cython.compiled:
    from hantei.physics.state.bodies import Bodies

# A component this much smaller than its vector is only the rounding of a rotation.
ROUNDING = 1e-13


def without_rounding(component: float, x: float, y: float) -> float:
    return 0.0 if abs(component) <= ROUNDING * (abs(x) + abs(y)) else component


class Frame:
    """Rotates vectors between the world and an actor. Its right is its up turned clockwise."""

    up_x: float
    up_y: float
    tilted: bool  # If not, the two sets of axes are the same.

    def __init__(self) -> None:
        self.up_x, self.up_y, self.tilted = 0.0, -1.0, False

    def of_actor(self, bodies: Bodies, slot: int) -> None:
        self.up_x, self.up_y, self.tilted = 0.0, -1.0, False
        if bodies.traits[slot] & TILTED:
            self.up_x, self.up_y, self.tilted = bodies.up_x[slot], bodies.up_y[slot], True

    def is_oblique(self) -> bool:
        """Only then does rotating round anything."""
        return self.up_x != 0.0 and self.up_y != 0.0

    def local_x(self, x: float, y: float) -> float:
        return without_rounding(self.up_x * y - self.up_y * x, x, y) if self.tilted else x

    def local_y(self, x: float, y: float) -> float:
        return without_rounding(-self.up_x * x - self.up_y * y, x, y) if self.tilted else y

    def world_x(self, x: float, y: float) -> float:
        return without_rounding(-self.up_y * x - self.up_x * y, x, y) if self.tilted else x

    def world_y(self, x: float, y: float) -> float:
        return without_rounding(self.up_x * x - self.up_y * y, x, y) if self.tilted else y
