"""Move one actor through the world as it stands."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import (
    CURVE_STRIDE,
    MAX_BOUNCES,
    MAX_COORDINATE,
    MAX_SPEED,
    MAX_STRIDES,
    PARALLEL,
    TOUCH,
)
from hantei.geometry.trig import RADIANS_PER_DEGREE
from hantei.physics.codes import (
    CEILING,
    CRUSHED,
    GROUND,
    LASTING,
    SOLID,
    WALL_LEFT,
    WALL_RIGHT,
    WEIGHTED,
    ZONE_GRAVITY,
)

if not cython.compiled:
    from hantei.geometry.native import sqrt
    from hantei.physics.motion.depenetration import Depenetration
    from hantei.physics.motion.frame import Frame
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.response import CollisionResponse
    from hantei.physics.motion.stops import side_of
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, clamp


class Mover(CollisionResponse):
    """See what is touched, choose a heading that it leaves free, go to the next thing; repeat."""

    depenetration: Depenetration
    slot: int
    nudged: Items  # The actors that one call of move_by has moved.
    place_in_nudged: Items  # By slot; a stale entry is told by the list not agreeing.
    in_step: bool  # A step's own move, which changes the velocity; otherwise a shift.
    walking: bool
    pressing: bool
    offset_x: float  # How far it was moved earlier in this step.
    offset_y: float
    pushed_x: float  # How much of that was a solid's push.
    pushed_y: float
    escape_x: float  # How far this move jumped, to leave what the actor was inside.
    escape_y: float
    pusher: int  # The slot of the actor that causes this shift, or -1.
    gravity_x: float  # What it gains each step, in the world's axes.
    gravity_y: float
    origin_x: float  # Of its own axes. An oblique actor's start, so that standing rounds nothing.
    origin_y: float
    hit_x: float  # Where `cast` stops.
    hit_y: float

    def __init__(self, space: Space, obstacles: Obstacles) -> None:
        CollisionResponse.__init__(self, space, obstacles)
        self.depenetration = Depenetration(space, self.obstacles)
        self.nudged = Items()
        self.place_in_nudged = Items()

    def load(self, slot: int) -> None:
        """Make this the actor that moves."""
        bodies = self.space.bodies
        if self.space.clock < 0.0:
            self.note_nudge(slot)
        self.slot = slot
        self.obstacles.of_actor(slot)
        self.x, self.y = bodies.x[slot], bodies.y[slot]
        self.vx, self.vy = bodies.vx[slot], bodies.vy[slot]
        self.min_up = bodies.min_up[slot]
        frame = self.frame
        if frame.tilted:
            self.origin_x = self.x if frame.is_oblique() else 0.0
            self.origin_y = self.y if frame.is_oblique() else 0.0
            self.place(self.x, self.y)
            self.vx, self.vy = frame.local_x(self.vx, self.vy), frame.local_y(self.vx, self.vy)
        self.weighted = self.has_weight(slot, frame)
        self.footing, self.pusher = 0, -1
        self.escape_x = self.escape_y = 0.0
        self.bounce = self.energy.gravity = 0.0
        self.bounced_by_gravity = self.came_to_rest = self.in_step = False

    def has_weight(self, slot: int, frame: Frame) -> bool:
        """Whether an actor is pulled against its up. This also sets `gravity_x, gravity_y`."""
        bodies = self.space.bodies
        self.gravity_x = self.space.gravity_x * bodies.gravity_scale[slot]
        self.gravity_y = self.space.gravity_y * bodies.gravity_scale[slot]
        if bodies.traits[slot] & ZONE_GRAVITY:
            self.gravity_x, self.gravity_y = bodies.gravity_x[slot], bodies.gravity_y[slot]
        if bodies.traits[slot] & WEIGHTED:
            return True
        if frame.tilted:
            return frame.local_y(self.gravity_x, self.gravity_y) > 0.0
        return self.gravity_y > 0.0

    def place(self, x: float, y: float) -> None:
        """Set `x, y` from a place in the world."""
        frame = self.frame
        self.x, self.y = x, y
        if frame.tilted:
            x, y = x - self.origin_x, y - self.origin_y
            self.x, self.y = frame.up_x * y - frame.up_y * x, -frame.up_x * x - frame.up_y * y

    def world_x(self) -> float:
        frame = self.frame
        return self.origin_x - frame.up_y * self.x - frame.up_x * self.y if frame.tilted else self.x

    def world_y(self) -> float:
        frame = self.frame
        return self.origin_y + frame.up_x * self.x - frame.up_y * self.y if frame.tilted else self.y

    def collect(self) -> None:
        if self.frame.tilted:
            self.manifold.collect_local(self.world_x(), self.world_y())
        else:
            self.manifold.collect(self.x, self.y)

    def cast(self, dx: float, dy: float) -> bool:
        """Whether a move from here is blocked. It ends at `hit_x, hit_y`."""
        obstacles, frame = self.obstacles, self.frame
        if not frame.tilted:
            hit = obstacles.cast(self.x, self.y, dx, dy, 0.0)
            self.hit_x, self.hit_y = obstacles.hit_x, obstacles.hit_y
            return hit
        hit = obstacles.cast(
            self.world_x(), self.world_y(), frame.world_x(dx, dy), frame.world_y(dx, dy), 0.0
        )
        if frame.is_oblique():
            share = min(obstacles.hit_time, 1.0)
            self.hit_x, self.hit_y = self.x + dx * share, self.y + dy * share
        else:
            self.hit_x = frame.up_x * obstacles.hit_y - frame.up_y * obstacles.hit_x
            self.hit_y = -frame.up_x * obstacles.hit_x - frame.up_y * obstacles.hit_y
        return hit

    def note_nudge(self, slot: int) -> None:
        bodies = self.space.bodies
        places = self.place_in_nudged
        while places.count <= slot:
            places.add(0)
        if places.item[slot] < self.nudged.count and self.nudged.item[places.item[slot]] == slot:
            return
        places.item[slot] = self.nudged.count
        self.nudged.add(slot)
        if bodies.nudged_at[slot] != self.space.steps:
            bodies.nudged_at[slot] = self.space.steps
            bodies.before_x[slot], bodies.before_y[slot] = bodies.x[slot], bodies.y[slot]
        bodies.start_x[slot], bodies.start_y[slot] = bodies.x[slot], bodies.y[slot]
        bodies.bends[slot] = 0

    def step(self, slot: int) -> None:
        """Move an actor by its velocity."""
        bodies, frame = self.space.bodies, self.frame
        self.load(slot)
        self.in_step = True
        self.bounce = bodies.bounce[slot]
        dx, dy = self.vx, self.vy
        pushed_x, pushed_y, share = self.pushed_x, self.pushed_y, 0.0
        if self.bounce > 0.0:
            gx, gy = self.gravity_x, self.gravity_y
            if frame.tilted:
                gx, gy = frame.local_x(gx, gy), frame.local_y(gx, gy)
            self.energy.begin(gx, gy, self.x, self.y, dx, dy)
            pushed = pushed_x * pushed_x + pushed_y * pushed_y
            if pushed > TOUCH * TOUCH:
                # A ball that was flying that way anyhow does not cover the distance twice.
                pushed_x = frame.local_x(self.pushed_x, self.pushed_y)
                pushed_y = frame.local_y(self.pushed_x, self.pushed_y)
                share = min(max((dx * pushed_x + dy * pushed_y) / pushed, 0.0), 1.0)
        self.travel(dx - share * pushed_x, dy - share * pushed_y)
        if self.bounced_by_gravity and self.energy.gravity:
            self.energy.settle(self.x, self.y, self.vx, self.vy)
            # What a slide lost was not counted, so after one the count is only an upper limit.
            before = self.vx * self.vx + self.vy * self.vy
            after = self.energy.vx * self.energy.vx + self.energy.vy * self.energy.vy
            if after < before or not self.came_to_rest:
                self.vx, self.vy = self.energy.vx, self.energy.vy
        bodies.vx[slot], bodies.vy[slot] = clamp(self.vx, MAX_SPEED), clamp(self.vy, MAX_SPEED)
        if frame.tilted:
            bodies.vx[slot] = clamp(frame.world_x(self.vx, self.vy), MAX_SPEED)
            bodies.vy[slot] = clamp(frame.world_y(self.vx, self.vy), MAX_SPEED)
        self.finish()

    def shift(self, slot: int, dx: float, dy: float, pusher: int) -> None:
        """Move an actor by this much, sliding, and leave its velocity alone."""
        self.load(slot)
        falling, self.pusher = self.vy, pusher
        dx, dy = self.frame.local_x(dx, dy), self.frame.local_y(dx, dy)
        self.vx, self.vy = dx, dy
        self.travel(dx, dy)
        self.vy = min(self.vy, falling) if dy <= 0.0 else self.vy
        self.finish()

    def rehearse(self, slot: int, dx: float, dy: float, among_actors: bool) -> float:
        """The share of a shift that an actor could make, to `x, y`. The world is not changed."""
        self.load(slot)
        if not among_actors:
            self.obstacles.limit_to(1 << SOLID)
        if not self.obstacles.is_free(self.world_x(), self.world_y()):
            return 0.0
        x, y = self.x, self.y
        dx, dy = self.frame.local_x(dx, dy), self.frame.local_y(dx, dy)
        self.vx, self.vy = dx, dy
        self.stops.muted = True
        self.travel(dx, dy)
        self.stops.muted = False
        return ((self.x - x) * dx + (self.y - y) * dy) / (dx * dx + dy * dy)

    def must_leave(self) -> bool:
        """Not if it is only inside actors, and a crush put them there: it would jump."""
        bodies, obstacles = self.space.bodies, self.obstacles
        for k in range(obstacles.count):
            if obstacles.sinks_into(k, self.world_x(), self.world_y()):
                if not obstacles.is_actor(k):
                    return True
                if not (bodies.footing[self.slot] | bodies.footing[obstacles.slot[k]]) & CRUSHED:
                    return True
        return False

    def depenetrate(self) -> bool:
        """Leave whatever the actor is inside. False if it is crushed."""
        bodies, slot, roles = self.space.bodies, self.slot, self.obstacles.roles
        was_crushed = bodies.footing[slot] & CRUSHED != 0
        x, y, way_out = self.world_x(), self.world_y(), self.depenetration
        self.stops.record_overlaps(x, y, 0)
        found = way_out.find(x, y, was_crushed)
        if not found and roles != 1 << SOLID:
            # Actors alone do not crush: they pass through each other until they part. But one
            # that a solid has crushed against another is not pushed into it.
            self.obstacles.limit_to(1 << SOLID)
            if not was_crushed or self.obstacles.is_free(x, y):
                found = way_out.find(x, y, was_crushed)
            self.obstacles.limit_to(roles)
        if found:  # It did not travel there, so its path starts there.
            self.escape_x, self.escape_y = way_out.x - x, way_out.y - y
            bodies.start_x[slot] += self.escape_x
            bodies.start_y[slot] += self.escape_y
            self.place(way_out.x, way_out.y)
        else:
            self.stops.record_overlaps(x, y, LASTING)
            self.footing = CRUSHED
            self.vx = self.vy = 0.0
        self.collect()
        return found

    def travel(self, dx: float, dy: float) -> None:
        bodies, manifold, slot, frame = self.space.bodies, self.manifold, self.slot, self.frame
        if frame.tilted:
            self.obstacles.expect(
                self.world_x(), self.world_y(), frame.world_x(dx, dy), frame.world_y(dx, dy)
            )
        elif bodies.footing[slot] & GROUND and not self.space.has_blockers:
            rise = min(abs(dx), 16.0)  # It may follow a slope up or down.
            self.obstacles.expect(self.x, self.y + min(dy, -rise), dx, abs(dy) + 2.0 * rise)
        else:
            self.obstacles.expect(self.x, self.y, dx, dy)
        self.collect()
        if manifold.sunk > 0 and self.must_leave() and not self.depenetrate():
            return
        self.offset_x = (self.world_x() if frame.tilted else self.x) - bodies.start_x[slot]
        self.offset_y = (self.world_y() if frame.tilted else self.y) - bodies.start_y[slot]
        self.wanted_x = self.rate_x = dx
        self.wanted_y = self.rate_y = dy
        self.end_x, self.end_y, self.time = self.x + dx, self.y + dy, 0.0
        self.walking, self.pressing = False, dy > 0.0
        turns = 0
        for _ in range(MAX_STRIDES):
            self.stay_in_range()
            if self.bounce == 0.0 and self.rate_y >= 0.0 and self.walk():
                continue
            if manifold.blocks(self.rate_x, self.rate_y):
                face = manifold.facing(self.rate_x, self.rate_y) if self.bounce > 0.0 else -1
                if face >= 0:
                    self.rebound(face)
                else:
                    self.slide()
            elif self.time >= 1.0 or (self.rate_x == 0.0 and self.rate_y == 0.0):
                break
            elif not self.fly():
                continue
            turns += 1
            if turns >= 2 * MAX_BOUNCES:  # Each bounce is one arrival and one turn.
                break

    def fly(self) -> bool:
        """Go straight on, to the end or to the first thing in the way. True if there was one."""
        obstacles, left = self.obstacles, 1.0 - self.time
        self.mark_bend()
        hit = self.cast(self.rate_x * left, self.rate_y * left)
        if hit:
            self.x, self.y = self.hit_x, self.hit_y
            self.time = 1.0 if obstacles.hit_time == 1.0 else self.time + left * obstacles.hit_time
        else:
            self.x, self.y, self.time = self.end_x, self.end_y, 1.0
        self.collect()
        return hit

    def support(self) -> int:
        face = self.manifold.ground(self.min_up)
        return self.manifold.wedge() if face < 0 and self.weighted else face

    def walk(self) -> bool:
        """If the actor is on the ground, follow it to the end of one face. True if it moved."""
        manifold = self.manifold
        face = self.support() if manifold.count > 0 else -1
        if face < 0 or not self.land(face):
            return False
        way = 1.0 if self.rate_x > 0.0 else -1.0
        if self.rate_x == 0.0:
            return False
        face = manifold.walkable_face(way, self.min_up)
        if face < 0:
            face = manifold.facing(way, 0.0)
            if face >= 0 and self.weighted:
                self.stop_at_wall(way)
            return False
        if self.time >= 1.0:
            if manifold.opposes(face, way, 0.0):
                self.set_heading(0.0, 0.0)
            return False
        # Without weight, nothing holds a round actor to the curve of a corner.
        curved = manifold.radius[face] > 0.0 and manifold.length[face] <= TOUCH
        if curved and not self.pressing and not manifold.opposes(face, way, 0.0):
            return False
        # Going down the slope of its pusher, it would never get out of the way.
        if self.pusher >= 0 and self.obstacles.slot[manifold.piece[face]] == self.pusher:
            if not manifold.opposes(face, way, 0.0):
                return False
        if manifold.opposes(face, way, 0.0) and not self.pressing:
            self.stops.record(face, self.time, 0)
        self.stride(face, way, curved)
        return True

    def land(self, face: int) -> bool:
        """False if a spring threw it off again."""
        self.read_floor(face)
        if self.in_step and self.spring > 0.0:
            self.spring_off(face)
            return False
        if self.pressing:
            self.stops.record(face, self.time, 0)
        if self.manifold.nx[face] == 0.0 and not self.frame.tilted:
            self.y = self.obstacles.top[self.manifold.piece[face]] - self.obstacles.subject.bottom
        carried = self.conveyor if self.in_step and not self.walking else 0.0
        self.set_heading(self.rate_x + carried, 0.0)
        self.end_y, self.vy, self.walking = self.y, min(self.vy, 0.0), True
        return True

    def stop_at_wall(self, way: float) -> None:
        manifold = self.manifold
        for face in range(manifold.count):
            walkable = -manifold.ny[face] >= self.min_up
            if manifold.real[face] and not walkable and manifold.opposes(face, way, 0.0):
                self.stops.record(face, self.time, 0)
        self.footing |= WALL_RIGHT if way > 0.0 else WALL_LEFT
        self.vx = 0.0 if self.vx * way > 0.0 else self.vx
        self.set_heading(0.0, 0.0)

    def stride(self, face: int, way: float, curved: bool) -> None:
        manifold, obstacles = self.manifold, self.obstacles
        nx, ny, left = manifold.nx[face], manifold.ny[face], abs(self.end_x - self.x)
        length = manifold.radius[face] * CURVE_STRIDE if curved else manifold.length[face]
        across = min(left, max(length * -ny, TOUCH))
        dx, dy = way * across, 0.0 - way * across * nx / ny
        self.mark_bend()
        hit = self.cast(dx, dy)
        if across == left and (not hit or obstacles.hit_time == 1.0):
            self.x, self.time = self.hit_x if hit else self.end_x, 1.0
        else:
            self.time += (1.0 - self.time) * min(abs(self.hit_x - self.x) / left, 1.0)
            if self.hit_x == self.x:  # Hemmed in by less than a tolerance.
                self.time = 1.0
            self.x = self.hit_x
        self.y = self.hit_y
        if curved:  # The tangent left the curve: come down on it again, if it is still walkable.
            steepest = sqrt(max(1.0 - self.min_up * self.min_up, 0.0)) / max(self.min_up, PARALLEL)
            drop = min(across * steepest - dy, 4.0 * length) + TOUCH
            if self.cast(0.0, drop):
                if obstacles.upwardness(obstacles.hit_nx, obstacles.hit_ny) >= self.min_up:
                    self.y = self.hit_y
        self.end_y = self.y
        self.collect()

    def mark_bend(self) -> None:
        """Note a corner of the path. Earlier moves of the step are spread evenly over it."""
        bodies, bends = self.space.bodies, self.space.bends
        if (
            0.0 < self.time < 1.0
            and (self.in_step or self.space.clock < 0.0)
            and not self.stops.muted
        ):
            if bodies.bends[self.slot] == 0:
                bodies.first_bend[self.slot] = bends.count
            elif bodies.first_bend[self.slot] + bodies.bends[self.slot] != bends.count:
                return
            elif bends.time[bends.count - 1] >= self.time:
                return
            left = 1.0 - self.time
            x, y = self.world_x(), self.world_y()
            bends.add(self.time, x - self.offset_x * left, y - self.offset_y * left)
            bodies.bends[self.slot] += 1

    def finish(self) -> None:
        bodies, manifold, slot = self.space.bodies, self.manifold, self.slot
        if self.time < 1.0 and not self.footing & CRUSHED:
            self.mark_bend()
        bodies.x[slot] = clamp(self.world_x() if self.frame.tilted else self.x, MAX_COORDINATE)
        bodies.y[slot] = clamp(self.world_y() if self.frame.tilted else self.y, MAX_COORDINATE)
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = 1.0
        if manifold.count > 0:
            self.stops.keep_touching()
            self.detect_floor()
            self.detect_sides()
        bodies.footing[slot] = self.footing

    def detect_floor(self) -> None:
        bodies, face = self.space.bodies, self.support()
        if face < 0:
            return
        if self.vy < 0.0 if self.bounce == 0.0 else self.manifold.opposes(face, -self.vx, -self.vy):
            return
        self.footing |= GROUND
        self.read_floor(face)
        manifold, obstacles = self.manifold, self.obstacles
        floor, vx, vy = obstacles.slot[manifold.piece[face]], 0.0, 0.0
        if floor >= 0:
            vx, vy = bodies.vx[floor], bodies.vy[floor]
            if bodies.spin[floor] != 0.0:  # The speed of the point underfoot.
                nx = self.frame.world_x(manifold.nx[face], manifold.ny[face])
                ny = self.frame.world_y(manifold.nx[face], manifold.ny[face])
                obstacles.locate(manifold.piece[face], manifold.x, manifold.y, nx, ny)
                radians = bodies.spin[floor] * RADIANS_PER_DEGREE
                vx -= (obstacles.probe.point_y - bodies.y[floor]) * radians
                vy += (obstacles.probe.point_x - bodies.x[floor]) * radians
        bodies.floor_vx[self.slot] = vx + self.frame.world_x(self.conveyor, 0.0)
        bodies.floor_vy[self.slot] = vy + self.frame.world_y(self.conveyor, 0.0)
        bodies.floor_grip[self.slot] = self.grip

    def detect_sides(self) -> None:
        """Note each wall or ceiling that the actor touches and is not leaving."""
        manifold = self.manifold
        for face in range(manifold.count):
            side = side_of(manifold.nx[face], manifold.ny[face], self.min_up)
            if side == GROUND or self.footing & side or not manifold.real[face]:
                continue
            dx = 0.0 if side == CEILING else -1.0 if side == WALL_LEFT else 1.0
            if manifold.stops(face, dx, -1.0 if side == CEILING else 0.0):
                if not manifold.opposes(face, -self.vx, -self.vy):
                    self.footing |= side
