"""Keep a bounce under gravity from gaining height.

A step adds gravity first and then moves, so a plain mirror of the velocity gains or loses up to a
step's fall, by where in the step the bounce comes. This counts energy as stepped flight keeps it,
and afterwards sets the vertical speed to what is left.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.geometry.native import floor_whole, sqrt


def speed_to_rise(height: float, gravity: float) -> float:
    """The upward speed that rises by this height, when gravity is added before each move."""
    steps = float(floor_whole((1.0 + sqrt(1.0 + 8.0 * height / gravity)) / 2.0))
    return height / steps + gravity * (steps + 1.0) / 2.0


class BounceEnergy:
    gravity: float  # Its strength; 0 switches all of this off.
    down_x: float
    down_y: float
    origin_x: float
    origin_y: float
    total: float
    vx: float  # What `settle` found.
    vy: float

    def begin(self, gx: float, gy: float, x: float, y: float, vx: float, vy: float) -> None:
        """The velocity is this step's, with gravity already added."""
        self.gravity = sqrt(gx * gx + gy * gy)
        if self.gravity > 1e-9:
            self.down_x, self.down_y = gx / self.gravity, gy / self.gravity
            self.origin_x, self.origin_y = x, y
            across = vx * self.down_y - vy * self.down_x
            falling = vx * self.down_x + vy * self.down_y - self.gravity
            speed = falling + self.gravity if falling >= 0.0 else -falling
            self.total = across * across / 2.0 + self.gravity * self.rise(speed)
        else:
            self.gravity = 0.0

    def rise(self, speed: float) -> float:
        """How high a body goes that is moving up at this speed before the next step's gravity."""
        steps = float(floor_whole(speed / self.gravity))
        return steps * speed - self.gravity * steps * (steps + 1.0) / 2.0

    def kinetic(self, x: float, y: float) -> float:
        drop = (x - self.origin_x) * self.down_x + (y - self.origin_y) * self.down_y
        return self.total + self.gravity * drop

    def pull_on(self, nx: float, ny: float) -> float:
        """How much speed into a face gravity adds in a step."""
        return -self.gravity * (self.down_x * nx + self.down_y * ny) if self.gravity else 0.0

    def lose(
        self, x: float, y: float, vx: float, vy: float, nx: float, ny: float, bounce: float
    ) -> None:
        """Take off what a bounce at this place costs, by the speed that the fall really gave."""
        if self.gravity:
            across = vx * self.down_y - vy * self.down_x
            falling = sqrt(max(2.0 * self.kinetic(x, y) - across * across, 0.0))
            if vx * self.down_x + vy * self.down_y < 0.0:
                falling = -falling
            into = falling * (self.down_x * nx + self.down_y * ny)
            into += across * (self.down_y * nx - self.down_x * ny)
            self.total -= (1.0 - bounce * bounce) * into * into / 2.0

    def settle(self, x: float, y: float, vx: float, vy: float) -> None:
        across = vx * self.down_y - vy * self.down_x
        falling = vx * self.down_x + vy * self.down_y
        kinetic = max(self.kinetic(x, y), 0.0)
        height = (kinetic - across * across / 2.0) / self.gravity
        if height <= 0.0:
            across = sqrt(2.0 * kinetic) * (1.0 if across > 0.0 else -1.0)
            falling = 0.0
        elif falling < 0.0:
            falling = -speed_to_rise(height, self.gravity)
        else:
            falling = speed_to_rise(height, self.gravity) - self.gravity
        self.vx = across * self.down_y + falling * self.down_x
        self.vy = falling * self.down_y - across * self.down_x
