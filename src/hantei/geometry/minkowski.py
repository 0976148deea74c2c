"""Two shapes as one: the set of positions in which the first overlaps the second."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import reals, sqrt

FAR = 1e300


class MinkowskiDifference:
    """The Minkowski difference of two hulls: convex corners and a radius, like a hull.

    Every test between two shapes is then a test of one point, a's position minus b's. Two boxes
    give a box, which has quicker code of its own. Answers are left in `nx, ny`.
    """

    def __init__(self) -> None:
        self.is_box = True
        self.left = self.top = self.right = self.bottom = self.radius = self.nx = self.ny = 0.0
        self.count = self.versions = 0
        self.hull_a: Hull | None = None
        self.hull_b: Hull | None = None
        self.allocate(8)

    def allocate(self, capacity: int) -> int:
        self.buffer = bytearray(40 * capacity)
        self.capacity = capacity
        self.corner_x = reals(self.buffer, 0, capacity)
        self.corner_y = reals(self.buffer, capacity, capacity)
        self.face_x = reals(self.buffer, 2 * capacity, capacity)
        self.face_y = reals(self.buffer, 3 * capacity, capacity)
        self.reach = reals(self.buffer, 4 * capacity, capacity)  # Of each face, along its normal.
        return 0

    def boxes(self, left: float, top: float, right: float, bottom: float) -> None:
        self.is_box = True
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom

    def pair(self, a: Hull, b: Hull) -> int:
        if a.is_box and b.is_box:
            self.boxes(b.left - a.right, b.top - a.bottom, b.right - a.left, b.bottom - a.top)
            return 0
        self.is_box = False
        if a is not self.hull_a or b is not self.hull_b or a.version + b.version != self.versions:
            if a.count + b.count > self.capacity:
                self.allocate(a.count + b.count)
            self.hull_a = a
            self.hull_b = b
            self.versions = a.version + b.version
            self.add_edges(a, b)
        return 0

    def add_edges(self, a: Hull, b: Hull) -> None:
        """Merge b's edges and a's mirrored ones in order of direction."""
        self.radius = a.radius + b.radius
        i = a.first_mirrored
        j = b.first
        left_of_a = a.count if a.count > 1 else 0
        left_of_b = b.count if b.count > 1 else 0
        self.corner_x[0] = b.x[j] - a.x[i]
        self.corner_y[0] = b.y[j] - a.y[i]
        self.count = 0
        while left_of_a > 0 or left_of_b > 0:
            if left_of_a == 0 or left_of_b == 0:
                order = 1.0 if left_of_a == 0 else -1.0
            else:
                order = b.ny[j] * a.nx[i] - b.nx[j] * a.ny[i]
            k = self.count
            self.corner_x[k] = b.x[j] - a.x[i]
            self.corner_y[k] = b.y[j] - a.y[i]
            self.face_x[k] = b.nx[j] if order >= 0.0 else 0.0 - a.nx[i]
            self.face_y[k] = b.ny[j] if order >= 0.0 else 0.0 - a.ny[i]
            self.reach[k] = self.face_x[k] * self.corner_x[k] + self.face_y[k] * self.corner_y[k]
            self.count += 1
            if order >= 0.0:
                j = j + 1 if j + 1 < b.count else 0
                left_of_b -= 1
            if order <= 0.0:
                i = i + 1 if i + 1 < a.count else 0
                left_of_a -= 1

    def distance(self, x: float, y: float) -> float:
        """How far the point is from the difference's edge, below 0 inside, and which way is out."""
        if self.is_box:
            return self.box_distance(x, y)
        nearest = -FAR
        for k in range(self.count):
            gap = self.face_x[k] * x + self.face_y[k] * y - self.reach[k]
            if gap > nearest or (gap == nearest and self.face_y[k] < self.ny):
                nearest = gap
                self.nx = self.face_x[k]
                self.ny = self.face_y[k]
        if self.count > 2 and nearest <= 0.0:
            return nearest - self.radius
        return self.outside_distance(x, y) - self.radius

    def box_distance(self, x: float, y: float) -> float:
        gap_x = max(self.left - x, x - self.right)
        gap_y = max(self.top - y, y - self.bottom)
        side_x = -1.0 if self.left - x >= x - self.right else 1.0
        side_y = -1.0 if self.top - y >= y - self.bottom else 1.0
        if gap_x > 1e-150 and gap_y > 1e-150:
            length = sqrt(gap_x * gap_x + gap_y * gap_y)
            self.nx = side_x * gap_x / length
            self.ny = side_y * gap_y / length
            return length
        self.nx = side_x if gap_x > gap_y else 0.0
        self.ny = 0.0 if gap_x > gap_y else side_y
        return max(gap_x, gap_y)

    def outside_distance(self, x: float, y: float) -> float:
        """To the bare corners and edges, from a point that is not between them."""
        nearest = FAR
        for k in range(self.count):
            gap = self.face_x[k] * x + self.face_y[k] * y - self.reach[k]
            closer = abs(gap) < nearest or (abs(gap) == nearest and gap > 0.0)
            if closer and self.past_start(k, x, y) >= 0.0 and self.before_end(k, x, y) >= 0.0:
                nearest = abs(gap)
                self.nx = self.face_x[k] if gap >= 0.0 or self.count > 2 else -self.face_x[k]
                self.ny = self.face_y[k] if gap >= 0.0 or self.count > 2 else -self.face_y[k]
        for k in range(max(self.count, 1)):
            dx = x - self.corner_x[k]
            dy = y - self.corner_y[k]
            length = sqrt(dx * dx + dy * dy)
            # A face wins a near tie: so close to a corner, the way from it is mostly rounding.
            if length < nearest - 1e-12:
                nearest = length
                self.nx = dx / length if length > 0.0 else 0.0
                self.ny = dy / length if length > 0.0 else -1.0
        return nearest

    def past_start(self, face: int, x: float, y: float) -> float:
        """How far along a face the point lies, clockwise."""
        along_y = self.face_x[face] * (y - self.corner_y[face])
        return along_y - self.face_y[face] * (x - self.corner_x[face])

    def before_end(self, face: int, x: float, y: float) -> float:
        end = face + 1 if face + 1 < self.count else 0
        along_y = self.face_x[face] * (self.corner_y[end] - y)
        return along_y - self.face_y[face] * (self.corner_x[end] - x)
