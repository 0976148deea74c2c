"""The move of one actor among moving solids: it rides its floor, and is pushed or crushed."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import (
    CURVE_STRIDE,
    MAX_BOUNCES,
    MAX_COORDINATE,
    MAX_SQUEEZE,
    PARALLEL,
    TOUCH,
)
from hantei.physics.codes import ALL_ACTORS, CRUSHED, LASTING, NO_ACTORS, PUSHERS, SOLID, UNMOVED

if not cython.compiled:
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.moving_obstacles import MovingObstacles
    from hantei.physics.motion.plans import Plans
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp


class Carrier:
    """An actor wants to move with its floor. At each touch it takes the nearest motion that
    enters nothing, and if there is none it is crushed. No order of solids comes into it."""

    space: Space
    mover: Mover
    obstacles: MovingObstacles
    manifold: Manifold
    plans: Plans
    wanted_x: float  # The move of its floor.
    wanted_y: float
    rate_x: float  # The motion chosen, and the square of its distance from the wanted one.
    rate_y: float
    best: float
    fastest: float  # The speed of the fastest solid behind the motion, now and at any time.
    drive: float
    floor_drive: float
    floor: int  # The slot of the actor that it stands on, or -1.
    solid_x: float  # The move of the fastest solid that the sweep has touched.
    solid_y: float
    direction_x: float  # If not 0, 0: it can only make a share of this move. See `Jams`.
    direction_y: float
    final: bool  # Only the final sweep records contacts.
    x: float  # Where `sweep` ends.
    y: float

    def __init__(self, mover: Mover, obstacles: MovingObstacles) -> None:
        self.mover = mover
        self.obstacles = obstacles
        self.space = self.mover.space
        self.manifold = self.mover.manifold
        self.plans = self.obstacles.plans
        self.direction_x = self.direction_y = 0.0

    def is_near_moving_solid(self, slot: int) -> bool:
        obstacles, bodies = self.obstacles, self.space.bodies
        obstacles.start_from(slot, bodies.x[slot], bodies.y[slot], NO_ACTORS)
        obstacles.limit_to(1 << SOLID)
        obstacles.with_tiles = False
        obstacles.cover(bodies.x[slot], bodies.y[slot], 0.0, 0.0)
        for k in range(obstacles.count):
            if obstacles.move_x[k] != 0.0 or obstacles.move_y[k] != 0.0:
                return True
        return False

    def find_ride(self, slot: int, x: float, y: float) -> None:
        """Set `wanted_x, wanted_y` to the move of what an actor stands on."""
        obstacles, manifold, bodies = self.obstacles, self.manifold, self.space.bodies
        self.mover.load(slot)
        self.wanted_x = self.wanted_y = self.floor_drive = 0.0
        self.floor = -1
        obstacles.start_from(slot, x, y, ALL_ACTORS)
        manifold.collect_local(x, y)
        best = manifold.ground(bodies.min_up[slot])
        if best < 0:
            return
        if bodies.bounce[slot] > 0.0 and manifold.opposes(best, -self.mover.vx, -self.mover.vy):
            return  # A ball that has just bounced is not riding.
        k = manifold.piece[best]
        for face in range(manifold.count):  # Of two floors, the one that ends higher holds it.
            if manifold.real[face] and -manifold.ny[face] >= bodies.min_up[slot]:
                other = manifold.piece[face]
                rise = obstacles.frame.local_y(
                    obstacles.move_x[k] - obstacles.move_x[other],
                    obstacles.move_y[k] - obstacles.move_y[other],
                )
                if rise > 0.0 and manifold.stops(face, 0.0, 1.0):
                    k = other
        self.wanted_x, self.wanted_y = obstacles.move_x[k], obstacles.move_y[k]
        self.floor_drive = self.drive_of(k)
        if obstacles.is_actor(k) and self.plans.stage[obstacles.slot[k]] != UNMOVED:
            self.floor = obstacles.slot[k]
            if not self.mover.weighted:  # Seen from above, a crate that is pushed drags nothing.
                self.wanted_x = self.plans.ride_x[self.floor]
                self.wanted_y = self.plans.ride_y[self.floor]

    def drive_of(self, k: int) -> float:
        obstacles = self.obstacles
        if not obstacles.is_actor(k):
            return abs(obstacles.move_x[k]) + abs(obstacles.move_y[k])
        slot = obstacles.slot[k]
        return 0.0 if self.plans.stage[slot] == UNMOVED else self.plans.drive[slot]

    def leave_solids(self, slot: int) -> bool:
        """Move an actor out of any solid that it starts inside. False if it is crushed."""
        mover, obstacles, bodies = self.mover, self.obstacles, self.space.bodies
        mover.load(slot)
        # A spinning solid's stand-in is exact only where the actor was, so look again after a jump.
        for _ in range(MAX_BOUNCES):
            obstacles.start_from(slot, bodies.x[slot], bodies.y[slot], NO_ACTORS)
            if obstacles.is_free(bodies.x[slot], bodies.y[slot]):
                bodies.footing[slot] &= ~CRUSHED
                return True
            obstacles.meet(ALL_ACTORS)
            mover.depenetration.moment = obstacles.since
            found = mover.depenetrate()
            mover.depenetration.moment = 1.0
            if not found:
                break
            bodies.x[slot], bodies.y[slot] = mover.world_x(), mover.world_y()
        bodies.footing[slot] |= CRUSHED
        return False

    def sweep(self, slot: int, x: float, y: float, meets: int, final: bool) -> bool:
        """After `find_ride`: take an actor from this place to `x, y`. True if it is crushed."""
        obstacles, manifold = self.obstacles, self.manifold
        self.final, self.drive = final, self.floor_drive
        self.solid_x = self.solid_y = 0.0
        obstacles.start_from(slot, x, y, meets)
        manifold.collect(x, y)
        time = 0.0
        for _ in range(4 * MAX_BOUNCES):
            if not self.choose_rate() and not self.drop_what_yields(x, y):
                break
            span = min(self.press(time), 1.0 - time)
            hit = obstacles.cast(x, y, self.rate_x * span, self.rate_y * span, span)
            x, y = clamp(obstacles.hit_x, MAX_COORDINATE), clamp(obstacles.hit_y, MAX_COORDINATE)
            if span == 1.0 - time and (not hit or obstacles.hit_time == 1.0):
                time = 1.0
                break
            time += span * obstacles.hit_time if hit else span
            obstacles.at_moment(time)
            manifold.collect(x, y)
        self.x, self.y = x, y
        if final and time < 1.0 and (1.0 - time) * self.fastest > TOUCH:
            self.crush(slot, time)
            return True
        return False

    def drop_what_yields(self, x: float, y: float) -> bool:
        """With no free motion: pushing actors will stop short, and one-way platforms pass."""
        obstacles = self.obstacles
        if self.direction_x != 0.0 or self.direction_y != 0.0:
            return False
        if obstacles.meets & PUSHERS:
            self.follow_pushers()
            obstacles.meet(obstacles.meets & ~PUSHERS)
            self.manifold.collect(x, y)
            if self.choose_rate():
                return True
        obstacles.with_one_way = False
        self.manifold.collect(x, y)
        return self.choose_rate()

    def follow_pushers(self) -> None:
        """Want the move of the fastest pusher, so that two which pinch an actor as they go the
        same way do not leave it behind, in the solids' path. Opposed ones leave it where it is."""
        obstacles, best, dx, dy = self.obstacles, 0.0, 0.0, 0.0
        for pair in range(self.manifold.count >> 1):
            k = self.manifold.piece[2 * pair]
            if obstacles.is_actor(k) and self.plans.is_pushing(
                obstacles.slot[k], obstacles.own_slot
            ):
                move_x, move_y = obstacles.move_x[k], obstacles.move_y[k]
                if move_x * dx + move_y * dy < 0.0:
                    return
                if abs(move_x) + abs(move_y) > best:
                    best, dx, dy = abs(move_x) + abs(move_y), move_x, move_y
        if best > 0.0:
            self.wanted_x, self.wanted_y, self.floor_drive = dx, dy, self.drive

    def crush(self, slot: int, time: float) -> None:
        """It is caught, even if the solid is so fast that it ends the step on the far side."""
        manifold, plans = self.manifold, self.plans
        self.space.bodies.footing[slot] |= CRUSHED
        plans.crush_x[slot] = plans.crush_y[slot] = hardest = 0.0
        for face in range(manifold.count):
            self.record(face, time, LASTING)
            if manifold.real[face] and self.speed_of(face) > hardest:
                hardest = self.speed_of(face)
                plans.crush_x[slot], plans.crush_y[slot] = manifold.nx[face], manifold.ny[face]

    def record(self, face: int, time: float, flags: int) -> None:
        since, until = self.obstacles.since, self.obstacles.until
        self.mover.stops.record(face, since + (until - since) * time, flags)

    def leads_into(self, face: int, dx: float, dy: float) -> bool:
        k = self.manifold.piece[face]
        rx, ry = dx - self.obstacles.move_x[k], dy - self.obstacles.move_y[k]
        slack = -PARALLEL * (abs(dx) + abs(dy) + abs(rx) + abs(ry))
        return (
            self.manifold.nx[face] * rx + self.manifold.ny[face] * ry < slack
            and self.manifold.nx[face ^ 1] * rx + self.manifold.ny[face ^ 1] * ry < slack
        )

    def speed_of(self, face: int) -> float:
        k = self.manifold.piece[face]
        across = self.manifold.nx[face] * self.obstacles.move_x[k]
        return across + self.manifold.ny[face] * self.obstacles.move_y[k]

    def offer(self, dx: float, dy: float) -> None:
        change = (dx - self.wanted_x) * (dx - self.wanted_x) + (dy - self.wanted_y) * (
            dy - self.wanted_y
        )
        if change < self.best and abs(dx) + abs(dy) <= MAX_SQUEEZE * self.fastest:
            for pair in range(self.manifold.count >> 1):
                if self.leads_into(2 * pair, dx, dy):
                    return
            self.best, self.rate_x, self.rate_y = change, dx, dy

    def choose_rate(self) -> bool:
        """Project the wanted motion onto the free region.

        Try it unchanged, then along one contact plane, then along two. False if none is free.
        """
        manifold, obstacles = self.manifold, self.obstacles
        self.best, self.fastest = 1e300, self.floor_drive
        for pair in range(manifold.count >> 1):
            k = manifold.piece[2 * pair]
            drive = self.drive_of(k)
            self.fastest = max(self.fastest, drive)
            if drive > abs(self.solid_x) + abs(self.solid_y) and not obstacles.is_actor(k):
                self.solid_x, self.solid_y = obstacles.move_x[k], obstacles.move_y[k]
        self.drive = max(self.drive, self.fastest)
        if self.direction_x != 0.0 or self.direction_y != 0.0:
            self.offer_in_direction()
            return self.best < 1e300
        self.offer(self.wanted_x, self.wanted_y)
        for i in range(manifold.count if self.best > 0.0 else 0):
            if obstacles.one_way[manifold.piece[i]] and not manifold.real[i]:
                continue
            nx, ny, speed = manifold.nx[i], manifold.ny[i], self.speed_of(i)
            along = nx * self.wanted_y - ny * self.wanted_x
            self.offer(speed * nx - along * ny, speed * ny + along * nx)
            for j in range(i):
                cross, other = nx * manifold.ny[j] - ny * manifold.nx[j], self.speed_of(j)
                if abs(cross) > PARALLEL:
                    dx = (speed * manifold.ny[j] - other * ny) / cross
                    self.offer(dx, (other * nx - speed * manifold.nx[j]) / cross)
        return self.best < 1e300

    def offer_in_direction(self) -> None:
        """Offer shares of that move: the nearest to the wanted one, and what clears each face."""
        manifold, dx, dy = self.manifold, self.direction_x, self.direction_y
        share = (self.wanted_x * dx + self.wanted_y * dy) / (dx * dx + dy * dy)
        share = min(max(share, 0.0), 1.0)
        self.offer(share * dx, share * dy)
        for i in range(manifold.count):
            outward = manifold.nx[i] * dx + manifold.ny[i] * dy
            if outward > 0.0 and self.speed_of(i) > 0.0:
                share = min(self.speed_of(i) / outward, 1.0 + TOUCH)
                self.offer(share * dx, share * dy)

    def press(self, time: float) -> float:
        """Record what pushes the actor. Returns how long until it slides off one of those faces."""
        manifold, span = self.manifold, 1.0
        bodies, slot = self.space.bodies, self.obstacles.own_slot
        for face in range(manifold.count if self.best > 0.0 else 0):
            k = manifold.piece[face]
            rx, ry = self.rate_x - self.obstacles.move_x[k], self.rate_y - self.obstacles.move_y[k]
            if (
                abs(manifold.nx[face] * rx + manifold.ny[face] * ry)
                > 1000.0 * PARALLEL * self.fastest
            ):
                continue
            pushed = self.final and self.leads_into(face, self.wanted_x, self.wanted_y)
            if pushed and manifold.real[face]:
                # A ball that outruns the solid has had its contact, when it bounced.
                vx, vy = bodies.vx[slot], bodies.vy[slot]
                if bodies.bounce[slot] == 0.0 or self.leads_into(face, vx, vy):
                    self.record(face, time, 0)
            along = (manifold.nx[face] * ry - manifold.ny[face] * rx) * (1.0 if face & 1 else -1.0)
            length = manifold.length[face]
            if length <= TOUCH:
                length = manifold.radius[face] * CURVE_STRIDE
            if along * span > length > 0.0:
                span = length / along
        return span
