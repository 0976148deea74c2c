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
        self.count = count
        self.radius = radius
        self.is_box = is_box
        self.buffer = bytearray(32 * count)
        self.x = reals(self.buffer, 0, count)
        self.y = reals(self.buffer, count, count)
        self.nx = reals(self.buffer, 2 * count, count)
        self.ny = reals(self.buffer, 3 * count, count)
        for i in range(count):
            self.x[i], self.y[i] = corners[i]
        for i in range(count if count > 1 else 0):
            dx = self.x[(i + 1) % count] - self.x[i]
            dy = self.y[(i + 1) % count] - self.y[i]
            length = sqrt(dx * dx + dy * dy)
            self.nx[i] = dy / length
            self.ny[i] = (0.0 - dx) / length

        xs, ys = [corner[0] for corner in corners], [corner[1] for corner in corners]
        self.left, self.right = min(xs) - radius, max(xs) + radius
        self.top, self.bottom = min(ys) - radius, max(ys) + radius
        # Where the edges begin in order of direction, as they stand and turned half round.
        by_height = list(zip(ys, xs, strict=True))
        self.first = by_height.index(min(by_height))
        self.first_mirrored = by_height.index(max(by_height))
        self.fingerprint = crc32(struct.pack(f"<{2 * count + 1}d", radius, *xs, *ys))
