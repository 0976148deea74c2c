"""The one form in which the core sees every shape: convex corners, grown by a radius."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from zlib import crc32

import cython

if not cython.compiled:
    from hantei.geometry.native import reals, sqrt

COMPILED: bool = cython.compiled


class Hull:
    """A circle is one corner, a capsule two. Corners run clockwise, relative to the shape's x, y.

    Edge `i` goes from corner `i` to the next, and `nx[i], ny[i]` points out of it.
    """

    def __init__(self, corners: Sequence[Sequence[float]], radius: float, is_box: bool) -> None:
        count = len(corners)
        self.radius = radius
        self.is_box = is_box
        self.base: Hull | None = None  # What `turn` made it from.
        self.version = 0  # Counts the calls of `turn`, for those that cache.
        self.allocate(count)
        for i in range(count):
            self.x[i], self.y[i] = corners[i]
        for i in range(count if count > 1 else 0):
            dx = self.x[(i + 1) % count] - self.x[i]
            dy = self.y[(i + 1) % count] - self.y[i]
            length = sqrt(dx * dx + dy * dy)
            self.nx[i] = dy / length
            self.ny[i] = (0.0 - dx) / length
        self.measure()
        xs, ys = [corner[0] for corner in corners], [corner[1] for corner in corners]
        self.fingerprint = crc32(struct.pack(f"<{2 * count + 1}d", radius, *xs, *ys))

    def allocate(self, count: int) -> None:
        self.count = count
        self.buffer = bytearray(32 * count)
        self.x = reals(self.buffer, 0, count)
        self.y = reals(self.buffer, count, count)
        self.nx = reals(self.buffer, 2 * count, count)
        self.ny = reals(self.buffer, 3 * count, count)

    def measure(self) -> None:
        """Find the bounds, and the corners where the edges begin in order of direction."""
        x, y, first, last = self.x, self.y, 0, 0
        left = right = x[0]
        for i in range(1, self.count):
            left, right = min(left, x[i]), max(right, x[i])
            if y[i] < y[first] or (y[i] == y[first] and x[i] < x[first]):
                first = i
            if y[i] > y[last] or (y[i] == y[last] and x[i] > x[last]):
                last = i
        self.first, self.first_mirrored = first, last
        self.left, self.right = left - self.radius, right + self.radius
        self.top, self.bottom = y[first] - self.radius, y[last] + self.radius

    def reach(self) -> float:
        """How far it extends from its position, in the furthest direction."""
        furthest = 0.0
        for i in range(self.count):
            furthest = max(furthest, self.x[i] * self.x[i] + self.y[i] * self.y[i])
        return sqrt(furthest) + self.radius

    def turn(self, base: Hull, cosine: float, sine: float) -> None:
        """Become another hull, turned clockwise. Never for a shape's own hull, which is shared."""
        if self.count != base.count:
            self.allocate(base.count)
        self.base, self.radius, self.fingerprint = base, base.radius, base.fingerprint
        self.version += 1
        for i in range(self.count):
            self.x[i] = base.x[i] * cosine - base.y[i] * sine
            self.y[i] = base.x[i] * sine + base.y[i] * cosine
            self.nx[i] = base.nx[i] * cosine - base.ny[i] * sine
            self.ny[i] = base.nx[i] * sine + base.ny[i] * cosine
        self.measure()
