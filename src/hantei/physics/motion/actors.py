"""The part of a step in which solids and actors move."""

from __future__ import annotations

import cython

from hantei.physics.codes import ACTOR, BLOCKER, CAUGHT, CRUSHED, ENABLED, ZONE_GRAVITY

if not cython.compiled:
    from hantei.physics.motion.carrier import Carrier
    from hantei.physics.motion.fast_paths import FastPaths
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.pusher import Pusher
    from hantei.physics.state.bodies import Bends
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items


class Actors:
    space: Space
    mover: Mover
    carrier: Carrier
    pusher: Pusher
    fast_paths: FastPaths
    slots: Items
    affected: Items
    wishes: Bends
    pushes: Bends  # How far each was moved besides.

    def __init__(self, space: Space) -> None:
        self.space = space
        self.mover = Mover(space)
        self.carrier = Carrier(self.mover)
        self.pusher = Pusher(self.mover)
        self.fast_paths = FastPaths(space)
        self.slots = Items()
        self.affected = Items()
        self.wishes = Bends()
        self.pushes = Bends()

    def gather(self) -> None:
        bodies = self.space.bodies
        self.slots.count = self.affected.count = 0
        group: Group
        for group in self.space.groups:
            for i in range(group.awake.count if group.role in (ACTOR, BLOCKER) else 0):
                if bodies.traits[group.awake.item[i]] & ENABLED:
                    self.slots.add(group.awake.item[i])
        if self.space.has_blockers:  # Only then does the order matter.
            self.slots.sort()

    def carry_all(self) -> None:
        """The solids stand at the end of their moves, which are in move_x and move_y."""
        carrier, bodies = self.carrier, self.space.bodies
        self.wishes.count = self.pushes.count = 0
        for i in range(self.slots.count):  # Piles are read before any of them is moved.
            if carrier.is_near_motion(self.slots.item[i]):
                carrier.find_wish(self.slots.item[i])
                self.affected.add(self.slots.item[i])
                self.wishes.add(0.0, carrier.wanted_x, carrier.wanted_y)
        for i in range(self.affected.count):
            slot = self.affected.item[i]
            x, y = bodies.x[slot] + self.wishes.x[i], bodies.y[slot] + self.wishes.y[i]
            carrier.carry(slot, self.wishes.x[i], self.wishes.y[i])
            self.pushes.add(0.0, bodies.x[slot] - x, bodies.y[slot] - y)
            self.space.disturb(slot)
            if bodies.footing[slot] & CRUSHED:
                bodies.traits[slot] |= CAUGHT

    def add_gravity(self) -> None:
        bodies = self.space.bodies
        gravity_x, gravity_y = self.space.gravity_x, self.space.gravity_y
        for i in range(self.slots.count):
            slot = self.slots.item[i]
            vx = bodies.vx[slot] + gravity_x * bodies.gravity_scale[slot]
            vy = bodies.vy[slot] + gravity_y * bodies.gravity_scale[slot]
            if bodies.traits[slot] & ZONE_GRAVITY:
                vx = bodies.vx[slot] + bodies.gravity_x[slot]
                vy = bodies.vy[slot] + bodies.gravity_y[slot]
            bodies.vx[slot] = min(max(vx, -bodies.max_vx[slot]), bodies.max_vx[slot])
            bodies.vy[slot] = min(max(vy, -bodies.max_vy[slot]), bodies.max_vy[slot])

    def step_all(self) -> None:
        bodies = self.space.bodies
        fast_paths = self.fast_paths.begin_step()
        passed = 0
        for i in range(self.slots.count):
            slot = self.slots.item[i]
            # Carrying leaves contacts of its own, which a shortcut would not see to.
            carried = passed < self.affected.count and self.affected.item[passed] == slot
            self.mover.pushed_x = self.pushes.x[passed] if carried else 0.0
            self.mover.pushed_y = self.pushes.y[passed] if carried else 0.0
            passed += 1 if carried else 0
            if self.space.has_blockers:
                self.pusher.step(slot)
            elif carried or not (fast_paths and self.fast_paths.step(slot)):
                self.mover.step(slot)
            if bodies.traits[slot] & CAUGHT:
                bodies.traits[slot] &= ~CAUGHT
                bodies.footing[slot] |= CRUSHED
        group: Group
        for group in self.space.groups:
            if group.role in (ACTOR, BLOCKER):
                group.outdate()

    def shift(self, slot: int, dx: float, dy: float) -> None:
        if self.space.has_blockers:
            self.pusher.shift(slot, dx, dy, 0)
        else:
            self.mover.shift(slot, dx, dy)

    def drop_through(self, slot: int) -> bool:
        """Sink a little into the one-way floor underfoot, after which it holds no more."""
        mover, obstacles, bodies = self.mover, self.mover.obstacles, self.space.bodies
        x, y = bodies.x[slot], bodies.y[slot]
        obstacles.of_actor(slot)
        mover.manifold.collect_local(x, y)
        if mover.manifold.ground(bodies.min_up[slot]) < 0:
            return False
        obstacles.with_one_way, frame = False, obstacles.frame
        if (
            obstacles.cast(x, y, 0.0 - frame.up_x, 0.0 - frame.up_y, 0.0)
            and obstacles.hit_time < 0.001
        ):
            return False
        bodies.x[slot], bodies.y[slot], bodies.footing[slot] = obstacles.hit_x, obstacles.hit_y, 0
        self.space.disturb(slot)
        return True
