"""Actors that block each other: they push crates along and carry what stands on them."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import MAX_CHAIN, TOUCH
from hantei.physics.codes import BLOCKER, GROUND, SOLID

if not cython.compiled:
    from hantei.physics.motion.mover import Mover
    from hantei.physics.state.space import Space


class Pusher:
    space: Space
    mover: Mover

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.space = self.mover.space

    def step(self, slot: int) -> None:
        bodies = self.space.bodies
        vx, vy = bodies.vx[slot], bodies.vy[slot]
        pushes = bodies.bounce[slot] == 0.0
        gave_way_x = pushes and self.push(slot, vx, 0.0, 0)
        gave_way_y = pushes and self.push(slot, 0.0, vy, 0)
        x, y, riders = bodies.x[slot], bodies.y[slot], self.riders_of(slot)
        self.mover.step(slot)
        self.space.disturb(slot)
        if pushes and vx != 0.0 and bodies.vx[slot] == 0.0:
            gave_way_x = self.lean(slot, vx, x + vx - bodies.x[slot]) or gave_way_x
        if pushes and vy != 0.0 and bodies.vy[slot] == 0.0 and not self.mover.weighted:
            gave_way_y = gave_way_y or self.crate_against(slot, 0.0, vy) >= 0
        # What gives way does not slow the one who pushes it.
        if gave_way_x and abs(bodies.x[slot] - x - vx) <= TOUCH:
            bodies.vx[slot] = vx
        if gave_way_y and abs(bodies.y[slot] - y - vy) <= TOUCH:
            bodies.vy[slot] = vy
        self.bring_along(riders, bodies.x[slot] - x, bodies.y[slot] - y, 0)

    def crate_against(self, slot: int, dx: float, dy: float) -> int:
        """The slot of a blocking actor that this one touches in a direction, or -1."""
        mover, manifold, bodies = self.mover, self.mover.manifold, self.space.bodies
        mover.load(slot)
        manifold.collect(bodies.x[slot], bodies.y[slot])
        for pair in range(manifold.count >> 1):
            other = mover.obstacles.slot[manifold.piece[2 * pair]]
            if other >= 0 and bodies.role[other] == BLOCKER and manifold.stops(2 * pair, dx, dy):
                return other
        return -1

    def lean(self, slot: int, vx: float, left: float) -> bool:
        """Push on at a crate that a level push missed: one met just now, or up a slope."""
        bodies = self.space.bodies
        crate = self.crate_against(slot, vx, 0.0)
        if crate < 0 and self.mover.weighted and bodies.footing[slot] & GROUND:
            crate = self.crate_against(slot, vx, -abs(vx))
        if crate >= 0 and abs(left) > TOUCH:
            x, before = bodies.x[crate], bodies.x[slot]
            self.shift(crate, left, 0.0, 1)
            if bodies.x[crate] != x and bodies.x[slot] == before:
                self.mover.shift(slot, left, 0.0)
                self.space.disturb(slot)
        return crate >= 0

    def shift(self, slot: int, dx: float, dy: float, depth: int) -> None:
        bodies = self.space.bodies
        self.push(slot, dx, 0.0, depth)
        self.push(slot, 0.0, dy, depth)
        x, y, riders = bodies.x[slot], bodies.y[slot], self.riders_of(slot)
        footing = bodies.footing[slot]
        self.mover.shift(slot, dx, dy)
        if depth > 0:  # Its own move is what says how it stands.
            bodies.footing[slot] = footing
        self.space.disturb(slot)
        self.bring_along(riders, bodies.x[slot] - x, bodies.y[slot] - y, depth)

    def bring_along(self, riders: Any, dx: float, dy: float, depth: int) -> None:
        if depth < MAX_CHAIN and (dx != 0.0 or dy > 0.0):
            rider: int
            for rider, x in riders:
                # One that lies across two crates moves once, not once for each.
                if self.space.bodies.x[rider] == x:
                    self.shift(rider, dx, max(dy, 0.0), depth + 1)

    def riders_of(self, slot: int) -> Any:
        """Each actor with weight whose main floor is this one, and its x."""
        mover, bodies, manifold = self.mover, self.space.bodies, self.mover.manifold
        above, riders = [], []
        mover.obstacles.of_actor(slot)
        manifold.collect_local(bodies.x[slot], bodies.y[slot])
        for pair in range(manifold.count >> 1):
            k = manifold.piece[2 * pair]
            if mover.obstacles.is_actor(k) and manifold.stops(2 * pair, 0.0, -1.0):
                above.append(mover.obstacles.slot[k])
        other: int
        for other in above:
            mover.load(other)
            mover.collect()
            face = manifold.ground(mover.min_up)
            if mover.weighted and face >= 0 and mover.obstacles.slot[manifold.piece[face]] == slot:
                riders.append((other, bodies.x[other]))
        return riders

    def push(self, slot: int, dx: float, dy: float, depth: int) -> bool:
        """Clear blocking actors out of a move along one axis. True if any gave way."""
        mover, obstacles, bodies = self.mover, self.mover.obstacles, self.space.bodies
        gave_way: bool = False
        for _ in range(MAX_CHAIN if depth < MAX_CHAIN and (dx != 0.0 or dy != 0.0) else 0):
            mover.load(slot)
            roles = obstacles.roles
            obstacles.limit_to(1 << SOLID)
            reach = 1.0
            if obstacles.cast(bodies.x[slot], bodies.y[slot], dx, dy, 0.0):
                slope = dy == 0.0 and -obstacles.hit_ny >= mover.min_up
                reach = 1.0 if slope else obstacles.hit_time
            obstacles.limit_to(roles & ~(1 << SOLID))
            obstacles.with_tiles = False
            if (
                not obstacles.cast(bodies.x[slot], bodies.y[slot], dx, dy, 0.0)
                or obstacles.hit_time >= reach
            ):
                break
            other, share = obstacles.hit_slot, reach - obstacles.hit_time
            lifting = mover.weighted and dy < 0.0
            if (bodies.role[other] != BLOCKER and not lifting) or (mover.weighted and dy > 0.0):
                break
            x, y = bodies.x[other], bodies.y[other]
            self.shift(other, dx * share, dy * share, depth + 1)
            moved = (bodies.x[other] - x) * dx + (bodies.y[other] - y) * dy
            gave_way |= moved > 0.0
            if moved < (dx * dx + dy * dy) * share - TOUCH:
                break
        return gave_way
