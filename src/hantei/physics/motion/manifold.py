"""What an actor touches at one place, and which ways it can go from there."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import ONE_WAY_UP, PARALLEL, TOUCH

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.table import Table


class Faces(Table):
    """The columns of `Manifold`. Cython inlines a class's methods only if it overrides none."""

    piece: Wholes
    real: Wholes
    nx: Reals
    ny: Reals
    length: Reals  # How far the face runs from here.
    radius: Reals  # Of the curve that follows it; 0 before a sharp corner.
    world_nx: Reals  # Only while `rotated`: the normal in the world's axes.
    world_ny: Reals

    def bind(self) -> None:
        self.piece = self.whole_column()
        self.real = self.whole_column()
        self.nx = self.real_column()
        self.ny = self.real_column()
        self.length = self.real_column()
        self.radius = self.real_column()
        self.world_nx = self.real_column()
        self.world_ny = self.real_column()


class Manifold(Faces):
    """Two rows for each piece touched: the face that runs back from here, then the one ahead.

    On a face they are the same; at a sharp corner they differ, and a direction is blocked only if
    it goes into both. A corner's face that runs into another piece is a seam, and is not `real`:
    nothing slides along it or bounces off it.

    The questions about ground expect normals in the actor's axes, which `collect_local` gives.
    """

    rotated: bool
    obstacles: Obstacles
    x: float
    y: float
    sunk: int  # How many pieces the actor is inside.

    def __init__(self, obstacles: Obstacles) -> None:
        Table.__init__(self, 8, 16)
        self.obstacles = obstacles

    def collect(self, x: float, y: float) -> None:
        obstacles, probe = self.obstacles, self.obstacles.probe
        obstacles.cover(x, y, 0.0, 0.0)
        self.x, self.y = x, y
        self.count = self.sunk = 0
        self.rotated = False
        has_corner: bool = False
        for k in range(obstacles.count):
            if obstacles.is_apart(k, x, y, 0.0, 0.0):
                continue
            obstacles.set_pair(k)
            if not probe.touches(x - obstacles.origin_x, y - obstacles.origin_y):
                self.sunk += obstacles.sinks_into(k, x, y)
                continue
            first_real = second_real = True
            if obstacles.one_way[k]:
                first_real = obstacles.upwardness(probe.nx, probe.ny) >= ONE_WAY_UP
                second_real = obstacles.upwardness(probe.other_nx, probe.other_ny) >= ONE_WAY_UP
            if (first_real or second_real) and (obstacles.with_one_way or not obstacles.one_way[k]):
                radius = 0.0 if probe.is_box else probe.radius
                self.add(k, first_real, probe.nx, probe.ny, probe.behind, radius)
                self.add(k, second_real, probe.other_nx, probe.other_ny, probe.ahead, radius)
                has_corner |= radius > 0.0 or self.is_corner(self.count - 1)
        if has_corner and self.count > 2:
            self.hide_seams()

    def collect_local(self, x: float, y: float) -> None:
        """Collect at a place in the world, and give the normals in the actor's axes."""
        self.collect(x, y)
        frame = self.obstacles.frame
        if frame.tilted:
            self.rotated = True
            for i in range(self.count):
                nx, ny = self.nx[i], self.ny[i]
                self.world_nx[i], self.world_ny[i] = nx, ny
                self.nx[i], self.ny[i] = frame.local_x(nx, ny), frame.local_y(nx, ny)

    def add(
        self, piece: int, real: bool, nx: float, ny: float, length: float, radius: float
    ) -> None:
        i = self.new_row()
        self.piece[i], self.real[i] = piece, real
        self.nx[i], self.ny[i], self.length[i], self.radius[i] = nx, ny, length, radius

    def is_corner(self, i: int) -> bool:
        return self.nx[i] != self.nx[i ^ 1] or self.ny[i] != self.ny[i ^ 1]

    def repeats(self, i: int) -> bool:
        """Whether a row says no more than the one before it, as on a face or a curve."""
        return i & 1 == 1 and not self.is_corner(i)

    def is_curve(self, i: int) -> bool:
        return self.radius[i] > 0.0 and self.length[i] == 0.0 and self.length[i ^ 1] == 0.0

    def hide_seams(self) -> None:
        curves = 0
        for pair in range(self.count >> 1):
            curves += 2 * self.is_curve(2 * pair)
        for i in range(self.count if curves < self.count else 0):
            if self.is_curve(i):
                # Within a hair of a seam, a round shape also touches the next piece's corner.
                for j in range(self.count):
                    alike = self.nx[i] * self.nx[j] + self.ny[i] * self.ny[j]
                    if not self.is_curve(j) and (1.0 - alike) * self.radius[i] <= 4.0 * TOUCH:
                        self.nx[i], self.ny[i] = self.nx[j], self.ny[j]
            elif self.is_corner(i):
                way = 1.0 if i & 1 else -1.0
                if self.blocks(-self.ny[i] * way, self.nx[i] * way):
                    self.real[i] = 0

    def opposes(self, i: int, dx: float, dy: float) -> bool:
        return self.nx[i] * dx + self.ny[i] * dy < -PARALLEL * (abs(dx) + abs(dy))

    def stops(self, i: int, dx: float, dy: float) -> bool:
        """Whether this direction leads into row i's piece."""
        return self.opposes(i, dx, dy) and self.opposes(i ^ 1, dx, dy)

    def blocks(self, dx: float, dy: float) -> bool:
        for pair in range(self.count >> 1):
            if self.stops(2 * pair, dx, dy):
                return True
        return False

    def is_like(self, i: int, j: int) -> bool:
        return abs(self.nx[i] - self.nx[j]) + abs(self.ny[i] - self.ny[j]) <= 1000.0 * PARALLEL

    def is_better(self, i: int, best: int) -> bool:
        """Between faces met at once: a whole face before a corner, then the nearer piece."""
        if best < 0:
            return True
        if self.piece[i] == self.piece[best]:
            return False
        partial, best_partial = self.is_partial(i), self.is_partial(best)
        if partial != best_partial:
            return best_partial
        offside = self.obstacles.distance_from_center(self.piece[i], self.x, self.y)
        return offside < self.obstacles.distance_from_center(self.piece[best], self.x, self.y)

    def best_like(self, face: int) -> int:
        """Of the real faces that are flush with this one, that which counts as met."""
        best = face
        for i in range(self.count):
            if self.real[i] and self.is_like(i, face) and self.is_better(i, best):
                best = i
        return best

    def next_flush(self, after: int, face: int) -> int:
        """The next piece's first row that is a whole face and flush with this one, or -1."""
        for pair in range((after + 2) >> 1, self.count >> 1):
            if self.is_like(2 * pair, face) and not self.is_partial(2 * pair):
                return 2 * pair
        return -1

    def is_partial(self, i: int) -> bool:
        return self.is_corner(i) or self.is_curve(i)

    def ground(self, min_up: float) -> int:
        """The walkable face that the actor stands on, or -1."""
        best = -1
        for i in range(self.count):
            if self.real[i] and -self.ny[i] >= min_up and self.is_better(i, best):
                best = i
        return best if best >= 0 and self.blocks(0.0, 1.0) else -1

    def wedge(self) -> int:
        """One of the steep faces that together hold the actor up, or -1 if it can slide."""
        best = -1
        for i in range(self.count):
            if self.real[i] and self.opposes(i, 0.0, 1.0):
                way = 1.0 if self.nx[i] > 0.0 else -1.0
                if not self.blocks(-self.ny[i] * way, self.nx[i] * way):
                    return -1
                best = i
        return best if best >= 0 and self.blocks(0.0, 1.0) else -1

    def walkable_face(self, way: float, min_up: float) -> int:
        """The walkable face that leads furthest left (-1) or right (1) from here, or -1."""
        best = -1
        for pair in range(self.count >> 1):
            i = 2 * pair + 1 if way > 0.0 else 2 * pair
            if (
                -self.ny[i] >= min_up
                and self.real[i]
                and (best < 0 or self.length[i] > self.length[best])
            ):
                if not self.blocks(-self.ny[i] * way, self.nx[i] * way):
                    best = i
        return best

    def facing(self, dx: float, dy: float) -> int:
        """The real face that a blocked direction meets most squarely, or -1."""
        best = -1
        best_dot = 0.0
        for i in range(self.count):
            if self.real[i] and self.stops(i, dx, dy):
                dot = self.nx[i] * dx + self.ny[i] * dy
                if best < 0 or (
                    self.is_better(i, best) if self.is_like(i, best) else dot < best_dot
                ):
                    best, best_dot = i, dot
        if best < 0 and self.blocks(dx, dy):  # The piece in the way is buried under its neighbours.
            for i in range(self.count):
                if self.real[i] and self.opposes(i, dx, dy):
                    return i
        return best
