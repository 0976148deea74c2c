"""The part of a step in which actors move."""

from __future__ import annotations

import cython

from hantei.physics.codes import (
    ACTOR,
    BLOCKER,
    CAUGHT,
    CROWDED,
    CRUSHED,
    ENABLED,
    MOVED,
    STARTED,
    WAITING,
    ZONE_GRAVITY,
)

if not cython.compiled:
    from hantei.physics.motion.blocker_map import BlockerMap
    from hantei.physics.motion.carrier import Carrier
    from hantei.physics.motion.crushed_rows import CrushedRows
    from hantei.physics.motion.fast_paths import FastPaths
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.moving_obstacles import MovingObstacles
    from hantei.physics.motion.piles import Piles
    from hantei.physics.motion.plans import Plans
    from hantei.physics.motion.pusher import Pusher
    from hantei.physics.motion.solids import Solids
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items


class Actors:
    space: Space
    obstacles: MovingObstacles
    plans: Plans
    mover: Mover
    piles: Piles
    solids: Solids
    blockers: BlockerMap
    pusher: Pusher
    crushed_rows: CrushedRows
    fast_paths: FastPaths
    use_fast_paths: bool  # Tests switch this off, to hold the two ways equal.
    any_crushed: bool
    slots: Items
    stack: Items

    def __init__(self, space: Space) -> None:
        self.space = space
        self.obstacles = MovingObstacles(space)
        self.plans = self.obstacles.plans
        self.mover = Mover(space, self.obstacles)
        self.piles = Piles(Carrier(self.mover, self.obstacles))
        self.solids = Solids(self.piles)
        self.blockers = BlockerMap(self.space.bodies)
        self.pusher = Pusher(self.mover, self.blockers)
        self.crushed_rows = CrushedRows(space, self.plans)
        self.fast_paths = FastPaths(self.mover, self.blockers)
        self.use_fast_paths = True
        self.slots = Items()
        self.stack = Items()

    def gather(self) -> None:
        """List the actors that move in this step."""
        bodies, slots = self.space.bodies, self.slots
        self.obstacles.carrying = False
        self.piles.forget_touched()
        slots.count = 0
        group: Group
        for group in self.space.groups:
            if group.role in (ACTOR, BLOCKER) and group.awake.count > 0:
                slots.reserve(slots.count + group.awake.count)
                source, target, count = group.awake.item, slots.item, slots.count
                for i in range(group.awake.count):
                    target[count] = source[i]
                    count += bodies.traits[source[i]] & ENABLED
                slots.count = count
        if self.space.has_blockers:  # Only then does the order matter.
            self.sort_slots()

    def sort_slots(self) -> None:
        """By marking them in a list of all slots, unless they are few among many bodies."""
        slots, present, count = self.slots, self.stack, 0
        if 16 * slots.count < self.space.bodies.count:
            slots.sort()
            return
        present.fill(self.space.bodies.count, 0)
        slots.reserve(slots.count + 1)
        listed, marks = slots.item, present.item
        for i in range(slots.count):
            marks[listed[i]] = 1
        for slot in range(present.count):
            listed[count] = slot
            count += marks[slot]

    def step_all(self) -> None:
        slots = self.slots
        self.fast_paths.begin_step()
        self.any_crushed = False
        if self.space.has_blockers:
            self.step_among_blockers()
        else:
            for i in range(slots.count):
                if not self.step_fast(slots.item[i]):
                    self.recall_push(slots.item[i])
                    self.mover.step(slots.item[i])
                    self.report_crush(slots.item[i])
        group: Group
        for group in self.space.groups:
            if group.role in (ACTOR, BLOCKER):
                group.outdate()

    def add_gravity(self) -> None:
        bodies, slots = self.space.bodies, self.slots.item
        gravity_x, gravity_y = self.space.gravity_x, self.space.gravity_y
        for i in range(self.slots.count):
            slot = slots[i]
            vx = bodies.vx[slot] + gravity_x * bodies.gravity_scale[slot]
            vy = bodies.vy[slot] + gravity_y * bodies.gravity_scale[slot]
            if bodies.traits[slot] & ZONE_GRAVITY:
                vx = bodies.vx[slot] + bodies.gravity_x[slot]
                vy = bodies.vy[slot] + bodies.gravity_y[slot]
            bodies.vx[slot] = min(max(vx, -bodies.max_vx[slot]), bodies.max_vx[slot])
            bodies.vy[slot] = min(max(vy, -bodies.max_vy[slot]), bodies.max_vy[slot])

    def step_fast(self, slot: int) -> bool:
        # Carrying leaves contacts and crushes of its own, which a fast path would not see to.
        if self.plans.carried[slot] or self.space.bodies.traits[slot] & CAUGHT:
            return False
        return self.use_fast_paths and self.fast_paths.step(slot)

    def recall_push(self, slot: int) -> None:
        plans = self.plans
        self.mover.pushed_x = plans.pushed_x[slot] if plans.carried[slot] else 0.0
        self.mover.pushed_y = plans.pushed_y[slot] if plans.carried[slot] else 0.0

    def report_crush(self, slot: int) -> None:
        bodies = self.space.bodies
        if bodies.traits[slot] & CAUGHT:
            bodies.traits[slot] &= ~CAUGHT
            bodies.footing[slot] |= CRUSHED
        self.any_crushed |= bodies.footing[slot] & CRUSHED != 0

    def step_among_blockers(self) -> None:
        bodies, slots = self.space.bodies, self.slots
        self.pusher.begin_round()
        self.blockers.clear()
        group: Group
        self.blockers.is_full = True  # Only actors that do not block ask it.
        for group in self.space.groups:
            if group.role == ACTOR and group.awake.count > 0:
                self.blockers.is_full = False
        for group in self.space.groups:
            for i in range(group.awake.count if group.role == BLOCKER else 0):
                self.blockers.mark(group.awake.item[i])
        for i in range(slots.count):
            slot = slots.item[i]
            if bodies.role[slot] == BLOCKER:
                self.step_blocker(slot)
            elif not self.pusher.was_pushed(slot) and self.step_fast(slot):
                group = self.space.groups[bodies.group[slot]]
                if group.indexed:
                    group.disturb(slot)
            else:
                self.step_and_push(slot)
        if self.any_crushed:
            self.crushed_rows.spread(slots, 0)

    def step_blocker(self, first: int) -> None:
        """Move a blocker, after those that go ahead of it: a depth-first search."""
        pusher, turns, stack = self.pusher, self.pusher.turns, self.stack
        pusher.look_up(first)
        stack.count = 0
        stack.add(first)
        while stack.count > 0:
            slot = stack.item[stack.count - 1]
            if turns.state[slot] == WAITING:
                turns.state[slot] = CROWDED if pusher.add_leaders(slot, stack) else STARTED
                continue
            stack.count -= 1
            if turns.state[slot] not in (STARTED, CROWDED):
                continue
            if (
                turns.state[slot] == STARTED
                and not pusher.was_pushed(slot)
                and self.step_fast(slot)
            ):
                turns.state[slot] = MOVED
                pusher.note_move(slot)
            else:
                self.step_and_push(slot)

    def step_and_push(self, slot: int) -> None:
        self.recall_push(slot)
        self.pusher.step(slot)
        self.report_crush(slot)

    def shift(self, slot: int, dx: float, dy: float) -> None:
        """Move an actor by this much, in a step or between two, and leave its velocity alone."""
        self.obstacles.carrying = False
        if self.space.has_blockers:
            self.pusher.move_by(slot, dx, dy)
        else:
            self.mover.shift(slot, dx, dy, -1)

    def carry_for(self, solid: int) -> None:
        """Let a solid that move_by has moved carry and push."""
        self.solids.carry_for(solid)
        if self.space.has_blockers:
            self.crushed_rows.spread(self.piles.touched, CAUGHT)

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
