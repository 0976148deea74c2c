"""Moving solids carry their riders and push what is in their way, all at the same time."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import (
    CURVE_STRIDE,
    MAX_BOUNCES,
    MAX_CHAIN,
    MAX_COORDINATE,
    MAX_SQUEEZE,
    PARALLEL,
    TOUCH,
)
from hantei.physics.codes import CRUSHED, LASTING, SOLID

if not cython.compiled:
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp


class Carrier:
    """An actor wishes to move with its floor. At each touch it takes the nearest motion that
    enters nothing, and if there is none it is crushed. No order of solids comes into it."""

    space: Space
    mover: Mover
    obstacles: Obstacles
    manifold: Manifold
    wanted_x: float
    wanted_y: float
    rate_x: float
    rate_y: float
    best: float
    fastest: float
    bounces: bool

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.space = self.mover.space
        self.obstacles = self.mover.obstacles
        self.manifold = self.mover.manifold

    def find_wish(self, slot: int) -> None:
        """Set `wanted_x, wanted_y` to the move of the solid under an actor, or under its pile."""
        obstacles, manifold, bodies = self.obstacles, self.manifold, self.space.bodies
        self.wanted_x = self.wanted_y = 0.0
        for _ in range(MAX_CHAIN):
            obstacles.of_actor(slot)
            obstacles.at_moment(0.0)
            manifold.collect_local(bodies.x[slot], bodies.y[slot])
            best = manifold.ground(bodies.min_up[slot])
            if best < 0:
                return
            frame, vx, vy = obstacles.frame, -bodies.vx[slot], -bodies.vy[slot]
            if bodies.bounce[slot] > 0.0 and manifold.opposes(
                best, frame.local_x(vx, vy), frame.local_y(vx, vy)
            ):
                return  # A ball that has just bounced is not riding.
            for face in range(manifold.count):  # Of two floors, the one that ends higher holds it.
                if manifold.real[face] and -manifold.ny[face] >= bodies.min_up[slot]:
                    k, other = manifold.piece[best], manifold.piece[face]
                    rise = frame.local_y(
                        obstacles.move_x[k] - obstacles.move_x[other],
                        obstacles.move_y[k] - obstacles.move_y[other],
                    )
                    if rise > 0.0 and manifold.stops(face, 0.0, 1.0):
                        best = face
            k = manifold.piece[best]
            if not obstacles.is_actor(k):
                self.wanted_x, self.wanted_y = obstacles.move_x[k], obstacles.move_y[k]
                return
            slot = obstacles.slot[k]

    def is_near_motion(self, slot: int) -> bool:
        obstacles, bodies = self.obstacles, self.space.bodies
        obstacles.of_actor(slot)
        obstacles.with_tiles = False
        obstacles.cover(bodies.x[slot], bodies.y[slot], 0.0, 0.0)
        for k in range(obstacles.count):
            if obstacles.move_x[k] != 0.0 or obstacles.move_y[k] != 0.0 or obstacles.is_actor(k):
                return True
        return False

    def carry(self, slot: int, wanted_x: float, wanted_y: float) -> None:
        mover, obstacles, manifold, bodies = (
            self.mover,
            self.obstacles,
            self.manifold,
            self.space.bodies,
        )
        mover.load(slot)
        obstacles.limit_to(1 << SOLID)
        obstacles.at_moment(0.0)
        x, y = bodies.x[slot], bodies.y[slot]
        manifold.collect(x, y)
        if manifold.sunk > 0:
            if not mover.depenetrate():
                bodies.footing[slot] |= CRUSHED
                return
            x, y = mover.world_x(), mover.world_y()
            manifold.collect(x, y)
        bodies.footing[slot] &= ~CRUSHED
        self.wanted_x, self.wanted_y, self.bounces = wanted_x, wanted_y, bodies.bounce[slot] > 0.0
        time = 0.0
        for _ in range(4 * MAX_BOUNCES):
            if not self.choose_rate():
                obstacles.with_one_way = False  # A one-way platform passes rather than crushes.
                manifold.collect(x, y)
                if not self.choose_rate():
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
        if time < 1.0 and (1.0 - time) * self.fastest > TOUCH:
            # Caught, even if the solid is so fast that it ends the step on the far side.
            bodies.footing[slot] |= CRUSHED
            for face in range(manifold.count):
                mover.stops.record(face, time, LASTING)
        bodies.x[slot], bodies.y[slot] = x, y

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
        """The nearest free motion is the wish, or keeps to one face, or to two."""
        manifold, obstacles = self.manifold, self.obstacles
        self.best, self.fastest = 1e300, abs(self.wanted_x) + abs(self.wanted_y)
        for i in range(manifold.count):
            k = manifold.piece[i]
            self.fastest = max(self.fastest, abs(obstacles.move_x[k]) + abs(obstacles.move_y[k]))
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

    def press(self, time: float) -> float:
        """Record what pushes the actor. Returns how long until it slides off one of those faces."""
        manifold, span = self.manifold, 1.0
        for face in range(manifold.count if self.best > 0.0 else 0):
            k = manifold.piece[face]
            rx, ry = self.rate_x - self.obstacles.move_x[k], self.rate_y - self.obstacles.move_y[k]
            if (
                abs(manifold.nx[face] * rx + manifold.ny[face] * ry)
                > 1000.0 * PARALLEL * self.fastest
            ):
                continue
            pushed = manifold.real[face] != 0 and self.leads_into(
                face, self.wanted_x, self.wanted_y
            )
            # A ball that outruns the solid has had its contact, when it bounced.
            bodies, slot = self.space.bodies, self.obstacles.own_slot
            if pushed and (
                not self.bounces or self.leads_into(face, bodies.vx[slot], bodies.vy[slot])
            ):
                self.mover.stops.record(face, time, 0)
            along = (manifold.nx[face] * ry - manifold.ny[face] * rx) * (1.0 if face & 1 else -1.0)
            length = manifold.length[face]
            if length <= TOUCH:
                length = manifold.radius[face] * CURVE_STRIDE
            if along * span > length > 0.0:
                span = length / along
        return span
