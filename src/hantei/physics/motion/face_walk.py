"""A fast path: an actor of any shape walks along one straight face, and meets nothing else."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import CLEARANCE, LARGEST, MAX_COORDINATE, NEAR, ONE_WAY_UP, TOUCH
from hantei.physics.codes import GROUND

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.stretches import Stretches
    from hantei.physics.state.space import Space

FASTEST = 64.0
STEEPEST = 1.25  # The most that a face may rise for each px across: 51 degrees.


class FaceWalk:
    """It gives the general mover's result bit for bit, and declines whatever is close to a tie."""

    space: Space
    mover: Mover
    obstacles: Obstacles
    stretches: Stretches
    nx: float  # The face's normal.
    ny: float
    depth: float  # What `project` found: how far a hull reaches, and where along the face.
    low: float
    high: float
    room: float  # What `stands_on` found: how far across the actor can go on along the face.

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.space = self.mover.space
        self.obstacles = self.mover.obstacles
        self.stretches = Stretches(self.space)

    def project(self, hull: Hull, side: float) -> None:
        """Measure a hull along the normal (side 1), or against it (side -1)."""
        xs, ys, nx, ny = hull.x, hull.y, self.nx * side, self.ny * side
        depth, low, high = -1e300, 1e300, -1e300
        for i in range(hull.count):
            depth = max(depth, nx * xs[i] + ny * ys[i])
        for i in range(hull.count):
            if nx * xs[i] + ny * ys[i] >= depth - NEAR:
                along = self.nx * ys[i] - self.ny * xs[i]
                low, high = min(low, along), max(high, along)
        self.depth, self.low, self.high = depth + hull.radius, low, high

    def step(self, slot: int) -> bool:
        bodies, obstacles = self.space.bodies, self.obstacles
        x, y, vx = bodies.x[slot], bodies.y[slot], bodies.vx[slot]
        size = max(bodies.right[slot] - bodies.left[slot], bodies.bottom[slot] - bodies.top[slot])
        if abs(vx) > FASTEST or size > LARGEST or abs(y) > MAX_COORDINATE - LARGEST:
            return False
        obstacles.of_actor(slot)
        rise = STEEPEST * abs(vx)
        obstacles.cover(x, y - rise, vx, 2.0 * rise)
        for k in range(obstacles.count if self.space.has_blockers else 0):
            if obstacles.is_actor(k):
                return False
        for k in range(obstacles.count):
            if not obstacles.is_apart(k, x, y, 0.0, 0.0) and self.stands_on(slot, k, x, y, vx):
                return self.walk(slot, k, x, y, vx)
        return obstacles.subject.is_box and self.walk_on_tops(slot, x, y, vx)

    def walk_on_tops(self, slot: int, x: float, y: float, vx: float) -> bool:
        """A box lies on the level tops or peaks of some tiles, and on each of them throughout."""
        bodies, mover, obstacles = self.space.bodies, self.mover, self.obstacles
        subject, top = obstacles.subject, 0.0
        left, right = x + subject.left + max(vx, 0.0), x + subject.right + min(vx, 0.0)
        first = last = -1  # The pieces nearest to its middle, before and after the move.
        for k in range(obstacles.count):
            if obstacles.is_apart(k, x, y, vx, 0.0):
                continue
            if obstacles.slot[k] >= 0 or abs(y + subject.bottom - obstacles.top[k]) > 0.5 * TOUCH:
                return False
            hull = obstacles.hull_of(k)
            after = hull.first + 1 if hull.first + 1 < hull.count else 0
            low = obstacles.x[k] + hull.x[hull.first]
            high = obstacles.x[k] + hull.x[after] if hull.y[after] == hull.y[hull.first] else low
            if hull.radius > 0.0 or min(right - low, high - left) <= CLEARANCE:
                return False
            mover.read_piece(k)
            if mover.spring > 0.0 or mover.conveyor != 0.0 or mover.grip != 1.0:
                return False
            if first >= 0 and (obstacles.top[k] != top or obstacles.map[k] != obstacles.map[first]):
                return False
            top = obstacles.top[k]
            first, last = self.nearer(first, k, x, y), self.nearer(last, k, x + vx, y)
        if first < 0 or first != last:
            return False
        mover.stops.record_floor(first, x, y, 0.0, -1.0)
        bodies.x[slot], bodies.y[slot] = x + vx, top - subject.bottom
        bodies.vy[slot], bodies.footing[slot] = 0.0, GROUND
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = 1.0
        return True

    def nearer(self, best: int, k: int, x: float, y: float) -> int:
        if best < 0:
            return k
        distance = self.obstacles.distance_from_center(k, x, y)
        return k if distance < self.obstacles.distance_from_center(best, x, y) else best

    def stands_on(self, slot: int, k: int, x: float, y: float, vx: float) -> bool:
        """Whether one face of piece k bears the actor throughout. `low, high` is then its foot."""
        obstacles, min_up = self.obstacles, self.space.bodies.min_up[slot]
        hull, subject = obstacles.hull_of(k), obstacles.subject
        if obstacles.one_way[k]:
            min_up = max(min_up, ONE_WAY_UP)
        x, y = x - obstacles.x[k], y - obstacles.y[k]
        for i in range(hull.count if hull.count > 1 else 0):
            nx, ny = hull.nx[i], hull.ny[i]
            if -ny < min_up:
                continue
            self.nx, self.ny = nx, ny
            self.project(subject, -1.0)
            gap = nx * (x - hull.x[i]) + ny * (y - hull.y[i]) - self.depth - hull.radius
            if abs(gap) > 0.5 * TOUCH:
                continue
            if self.low != self.high and not (subject.is_box and hull.is_box):
                return False
            end = i + 1 if i + 1 < hull.count else 0
            along, move = nx * y - ny * x, vx / -ny
            after_start = along + self.high + min(move, 0.0) - (nx * hull.y[i] - ny * hull.x[i])
            before_end = nx * hull.y[end] - ny * hull.x[end] - (along + self.low + max(move, 0.0))
            self.room = abs(vx) + ((before_end if vx > 0.0 else after_start) - CLEARANCE) * -ny
            return min(after_start, before_end) > CLEARANCE
        return False

    def walk(self, slot: int, floor: int, x: float, y: float, vx: float) -> bool:
        bodies, mover, obstacles, nx, ny = (
            self.space.bodies,
            self.mover,
            self.obstacles,
            self.nx,
            self.ny,
        )
        mover.read_piece(floor)
        solid = obstacles.slot[floor]
        if (
            mover.spring > 0.0
            or mover.conveyor != 0.0
            or (solid >= 0 and bodies.spin[solid] != 0.0)
        ):
            return False
        way, across = 1.0 if vx > 0.0 else -1.0, abs((x + vx) - x)
        dy = 0.0 - way * across * nx / ny
        if abs(dy) > STEEPEST * abs(vx) or not self.is_clear(floor, x, y, vx, dy):
            return False
        mover.stops.record_floor(floor, x, y, nx, ny)
        if vx != 0.0:
            bodies.x[slot], bodies.y[slot] = x + vx, y + dy
        if nx == 0.0:
            bodies.y[slot] = obstacles.top[floor] - obstacles.subject.bottom
        bodies.vy[slot], bodies.footing[slot] = 0.0, GROUND
        bodies.floor_vx[slot] = bodies.vx[solid] if solid >= 0 else 0.0
        bodies.floor_vy[slot] = bodies.vy[solid] if solid >= 0 else 0.0
        bodies.floor_grip[slot] = mover.grip
        # Two boxes meet in a line, whose middle a stretch does not work out.
        both_boxes = obstacles.is_box[floor] != 0 and obstacles.subject.is_box
        if solid < 0 and self.stretches.is_lasting and not both_boxes:
            self.look_ahead(slot, floor, x, y, vx)
        return True

    def look_ahead(self, slot: int, floor: int, x: float, y: float, vx: float) -> None:
        """After a walk from x, y along a tile: note how much more of its face is as clear."""
        obstacles, stretches = self.obstacles, self.stretches
        slope = -self.nx / self.ny
        across = min(self.room, FASTEST) * (1.0 if vx > 0.0 else -1.0) if vx != 0.0 else 0.0
        if abs(across) < 3.0 * abs(vx) or abs(slope) > STEEPEST:
            return
        stretches.begin(slot, obstacles, floor, self.nx, self.ny)
        obstacles.limit_to(0)
        obstacles.cover(x, y, across, across * slope)
        floor = stretches.piece_in(slot, obstacles)
        while abs(across) >= 3.0 * abs(vx):
            if self.is_clear(floor, x, y, across, across * slope):
                stretches.finish(slot, x, y, across)
                return
            if across == 0.0:
                return
            across *= 0.5

    def is_clear(self, floor: int, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether every other piece is out of reach, or behind the face and away from the foot."""
        obstacles, nx, ny = self.obstacles, self.nx, self.ny
        foot_low, foot_high, depth = self.low, self.high, self.depth
        # A little more than the move, for a later step that starts a hair off this line.
        from_x, from_y = x + min(dx, 0.0) - TOUCH, y + min(dy, 0.0) - TOUCH
        width, height = abs(dx) + 2.0 * TOUCH, abs(dy) + 2.0 * TOUCH
        line, along, move = nx * x + ny * y - self.depth, nx * y - ny * x, dx / -ny
        low = along + self.low + min(move, 0.0) - CLEARANCE
        high = along + self.high + max(move, 0.0) + CLEARANCE
        for k in range(obstacles.count):
            if k == floor or obstacles.is_apart(k, from_x, from_y, width, height):
                continue
            size = max(
                obstacles.right[k] - obstacles.left[k], obstacles.bottom[k] - obstacles.top[k]
            )
            self.project(obstacles.hull_of(k), 1.0)
            rise = nx * obstacles.x[k] + ny * obstacles.y[k] + self.depth - line
            along = nx * obstacles.y[k] - ny * obstacles.x[k]
            underfoot = along + self.low < high and along + self.high > low and rise > -NEAR
            self.low, self.high, self.depth = foot_low, foot_high, depth
            if size > LARGEST:
                return False
            if (rise > 0.5 * TOUCH or underfoot) and not self.stays_outside(k, x, y, dx, dy):
                return False
        return True

    def stays_outside(self, k: int, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether one of a piece's own faces is a separating axis throughout the move."""
        obstacles = self.obstacles
        hull, subject = obstacles.hull_of(k), obstacles.subject
        x, y = x - obstacles.x[k], y - obstacles.y[k]
        for i in range(hull.count if hull.count > 1 else 0):
            nx, ny, nearest = hull.nx[i], hull.ny[i], 1e300
            for j in range(subject.count):
                nearest = min(nearest, nx * subject.x[j] + ny * subject.y[j])
            gap = (
                nx * (x - hull.x[i]) + ny * (y - hull.y[i]) + nearest + min(nx * dx + ny * dy, 0.0)
            )
            if gap - hull.radius - subject.radius > CLEARANCE:
                return True
        return False
