"""Actors that block each other: they push crates along and carry what stands on them."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_CHAIN, MAX_PUSHES, TOUCH
from hantei.physics.codes import BLOCKER, GROUND, MOVED, SOLID, STALLED, WAITING

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.geometry.probe import Probe
    from hantei.physics.motion.blocker_map import BlockerMap
    from hantei.physics.motion.frame import Frame
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.plans import SlotTable
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, Table


class Turns(SlotTable):
    """What each actor has done in this round: a step, or a call of move_by."""

    round: Wholes  # The rest is from an older round unless this is the present one.
    state: Wholes
    pushes: Wholes
    drive_x: Reals  # Its own motion, but for falling.
    drive_y: Reals
    weighted: Wholes
    pushed_sideways: Wholes  # By an actor, rather than with its floor.

    def __init__(self) -> None:
        Table.__init__(self, 7, 8)

    def bind(self) -> None:
        self.round = self.whole_column()
        self.state = self.whole_column()
        self.pushes = self.whole_column()
        self.drive_x = self.real_column()
        self.drive_y = self.real_column()
        self.weighted = self.whole_column()
        self.pushed_sideways = self.whole_column()


class Riders(Table):
    """A stack of the riders that wait to be brought along, and where they stood."""

    slot: Wholes
    x: Reals
    y: Reals

    def __init__(self) -> None:
        Table.__init__(self, 3, 8)

    def bind(self) -> None:
        self.slot = self.whole_column()
        self.x = self.real_column()
        self.y = self.real_column()


class Pusher:
    """Before an actor moves, it shifts the crates in its way, sideways and then up or down.

    Every shift is itself swept and blocked, so the order of moves can never cause an overlap.
    """

    space: Space
    mover: Mover
    blockers: BlockerMap
    frame: Frame
    probe: Probe
    turns: Turns
    riders: Riders
    near: Items
    round: int
    by_blocker: bool  # Whether the push in hand comes from a blocker's own velocity.

    def __init__(self, mover: Mover, blockers: BlockerMap) -> None:
        self.mover = mover
        self.blockers = blockers
        self.space = self.mover.space
        self.frame = Frame()
        self.probe = Probe()
        self.turns = Turns()
        self.riders = Riders()
        self.near = Items()

    def begin_round(self) -> None:
        self.round += 1
        self.riders.count = 0
        self.turns.fit(self.space.bodies.count)

    def look_up(self, slot: int) -> None:
        """Fill in an actor's row of `turns`, if this round has not yet."""
        turns, frame, bodies = self.turns, self.frame, self.space.bodies
        if turns.round[slot] != self.round:
            turns.round[slot], turns.state[slot], turns.pushes[slot] = self.round, WAITING, 0
            turns.pushed_sideways[slot] = 0
            frame.of_actor(bodies, slot)
            turns.weighted[slot] = self.mover.has_weight(slot, frame)
            vx, vy = bodies.vx[slot], bodies.vy[slot]
            if turns.weighted[slot]:
                side = frame.local_x(vx, vy)
                vx, vy = frame.world_x(side, 0.0), frame.world_y(side, 0.0)
            turns.drive_x[slot], turns.drive_y[slot] = vx, vy

    def was_pushed(self, slot: int) -> bool:
        return self.turns.round[slot] == self.round and self.turns.pushes[slot] > 0

    def add_leaders(self, slot: int, stack: Items) -> None:
        """Add the blockers that go ahead of this one the same way. They move first, because
        otherwise each in a queue would be pushed by all behind it, and then move as well."""
        bodies, turns, near = self.space.bodies, self.turns, self.near
        dx, dy = turns.drive_x[slot], turns.drive_y[slot]
        if dx == 0.0 and dy == 0.0:
            return
        self.mover.obstacles.find_actors(slot, dx, dy, 0.0, near)
        for i in range(near.count):
            other = near.item[i]
            self.look_up(other)
            if turns.state[other] == WAITING and bodies.role[other] == BLOCKER:
                same_way = turns.drive_x[other] * dx + turns.drive_y[other] * dy > 0.0
                ahead = (self.center_x(other) - self.center_x(slot)) * dx
                ahead += (self.center_y(other) - self.center_y(slot)) * dy
                if same_way and ahead > 0.0:
                    stack.add(other)

    def center_x(self, slot: int) -> float:
        bodies = self.space.bodies
        return bodies.x[slot] + (bodies.left[slot] + bodies.right[slot]) / 2.0

    def center_y(self, slot: int) -> float:
        bodies = self.space.bodies
        return bodies.y[slot] + (bodies.top[slot] + bodies.bottom[slot]) / 2.0

    def step(self, slot: int) -> None:
        """Move an actor by its velocity."""
        bodies, mover, turns, frame = self.space.bodies, self.mover, self.turns, self.frame
        self.look_up(slot)
        self.by_blocker = bodies.role[slot] == BLOCKER
        frame.of_actor(bodies, slot)
        vx = frame.local_x(bodies.vx[slot], bodies.vy[slot])
        vy = frame.local_y(bodies.vx[slot], bodies.vy[slot])
        pushes = bodies.bounce[slot] == 0.0
        first_rider = self.riders.count
        gave_way = self.clear_way(slot, vx if pushes else 0.0, vy if pushes else 0.0, 0)
        x, y = bodies.x[slot], bodies.y[slot]
        mover.step(slot)
        self.note_move(slot)
        frame.of_actor(bodies, slot)
        new_vx, new_vy = mover.vx, mover.vy
        if pushes and vy != 0.0 and new_vy == 0.0 and not mover.weighted:
            gave_way |= 2 if self.crate_against(0.0, vy) >= 0 else 0
        if pushes and vx != 0.0 and new_vx == 0.0:
            left = vx - frame.local_x(bodies.x[slot] - x, bodies.y[slot] - y)
            gave_way |= 1 if self.push_on(slot, vx, left) else 0
            frame.of_actor(bodies, slot)
        dx, dy = bodies.x[slot] - x, bodies.y[slot] - y
        # What gives way does not slow the one who pushes it.
        keeps_vx = gave_way & 1 != 0 and abs(frame.local_x(dx, dy) - vx) <= TOUCH
        keeps_vy = gave_way & 2 != 0 and abs(frame.local_y(dx, dy) - vy) <= TOUCH
        if keeps_vx or keeps_vy:
            new_vx, new_vy = vx if keeps_vx else new_vx, vy if keeps_vy else new_vy
            bodies.vx[slot] = frame.world_x(new_vx, new_vy)
            bodies.vy[slot] = frame.world_y(new_vx, new_vy)
        drive_x, drive_y = turns.drive_x[slot], turns.drive_y[slot]
        fell_short = (drive_x - dx) * drive_x + (drive_y - dy) * drive_y > TOUCH
        turns.state[slot] = STALLED if fell_short else MOVED
        self.bring_along(first_rider, dx, dy, 0)

    def note_move(self, slot: int) -> None:
        self.space.disturb(slot)
        self.blockers.mark(slot)

    def crate_against(self, dx: float, dy: float) -> int:
        """The slot of a blocker that the mover has just ended against, in this direction, or -1."""
        manifold = self.mover.manifold
        for pair in range(manifold.count >> 1):
            other = self.mover.obstacles.slot[manifold.piece[2 * pair]]
            if other >= 0 and self.space.bodies.role[other] == BLOCKER:
                if manifold.stops(2 * pair, dx, dy):
                    return other
        return -1

    def push_on(self, slot: int, vx: float, left: float) -> bool:
        """Push a crate that a level push missed: one met just now, or up a slope."""
        bodies, mover = self.space.bodies, self.mover
        crate = self.crate_against(vx, 0.0)
        if crate < 0 and mover.weighted and bodies.footing[slot] & GROUND:
            crate = self.crate_against(vx, -abs(vx))
        dx, dy = mover.frame.world_x(left, 0.0), mover.frame.world_y(left, 0.0)
        if crate >= 0 and abs(left) > TOUCH and self.yields(crate, dx, dy):
            self.turns.pushes[slot] += MAX_PUSHES
            moved = self.shove(crate, dx, dy, 1)
            self.turns.pushes[slot] -= MAX_PUSHES
            if moved != 0.0:
                mover.shift(slot, dx, dy)
                self.note_move(slot)
        return crate >= 0

    def yields(self, slot: int, dx: float, dy: float) -> bool:
        """Whether an actor can be pushed this way."""
        turns = self.turns
        self.look_up(slot)
        if turns.pushes[slot] >= MAX_PUSHES:
            return False
        along = turns.drive_x[slot] * dx + turns.drive_y[slot] * dy
        if not self.by_blocker or along == 0.0:
            return True
        # Between blockers that both drive: one ahead that could not go on will not now either,
        # and of two head-on, only the slower gives way.
        return turns.state[slot] == MOVED if along > 0.0 else -along < dx * dx + dy * dy

    def shove(self, slot: int, dx: float, dy: float, depth: int) -> float:
        """Shift another actor. Returns how far it went along the shift, times its length."""
        bodies = self.space.bodies
        x, y = bodies.x[slot], bodies.y[slot]
        self.turns.pushes[slot] += 1
        self.shift(slot, dx, dy, depth)
        moved = (bodies.x[slot] - x) * dx + (bodies.y[slot] - y) * dy
        if moved < dx * dx + dy * dy - TOUCH:
            # It is jammed or it slid aside, and each further push would only slide it further.
            self.turns.pushes[slot] += MAX_PUSHES
        return moved

    def shift(self, slot: int, dx: float, dy: float, depth: int) -> None:
        """Move an actor by this much, and leave its velocity alone."""
        bodies, frame, first_rider = self.space.bodies, self.frame, self.riders.count
        self.look_up(slot)
        frame.of_actor(bodies, slot)
        self.clear_way(slot, frame.local_x(dx, dy), frame.local_y(dx, dy), depth)
        x, y, footing = bodies.x[slot], bodies.y[slot], bodies.footing[slot]
        self.mover.shift(slot, dx, dy)
        if depth > 0:  # Its own move is what says how it stands.
            bodies.footing[slot] = footing
        self.note_move(slot)
        self.bring_along(first_rider, bodies.x[slot] - x, bodies.y[slot] - y, depth)

    def clear_way(self, slot: int, side: float, down: float, depth: int) -> int:
        """Push what is in the way of a move in an actor's own axes, and list its riders.

        Returns a bit for each axis on which something gave way.
        """
        bodies, frame, turns, near = self.space.bodies, self.frame, self.turns, self.near
        side_x, side_y = frame.world_x(side, 0.0), frame.world_y(side, 0.0)
        if turns.weighted[slot]:  # Weight alone pushes nothing.
            down = min(down, 0.0)
        down_x, down_y = frame.world_x(0.0, down), frame.world_y(0.0, down)
        lifting = turns.weighted[slot] != 0 and down < 0.0
        margin = abs(side) + abs(down) if frame.is_oblique() else 0.0
        self.mover.obstacles.find_actors(slot, side_x + down_x, side_y + down_y, margin, near)
        sideways = upright = may_carry = False
        for i in range(near.count):
            other = near.item[i]
            self.look_up(other)
            may_carry |= turns.weighted[other] != 0
            if bodies.role[other] == BLOCKER:
                sideways = sideways or self.may_push(slot, other, side_x, side_y)
            if bodies.role[other] == BLOCKER or lifting:
                upright = upright or self.may_push(slot, other, down_x, down_y)
        gave_way = 0
        # While it pushes, it is neither pushed back nor brought along by what it pushes.
        turns.pushes[slot] += MAX_PUSHES
        if sideways and depth < MAX_CHAIN:
            gave_way |= 1 if self.push(slot, side_x, side_y, True, False, depth) else 0
        if upright and depth < MAX_CHAIN:
            gave_way |= 2 if self.push(slot, down_x, down_y, False, lifting, depth) else 0
        turns.pushes[slot] -= MAX_PUSHES
        if may_carry and depth < MAX_CHAIN:
            self.list_riders(slot)
        return gave_way

    def may_push(self, slot: int, other: int, dx: float, dy: float) -> bool:
        """A quick test, which spares most actors in a crowd the casts of `push`."""
        if (dx == 0.0 and dy == 0.0) or not self.yields(other, dx, dy):
            return False
        bodies, hulls, probe = self.space.bodies, self.space.registry.hulls, self.probe
        probe.pair(hulls[slot], hulls[other])
        x, y = bodies.x[slot] - bodies.x[other], bodies.y[slot] - bodies.y[other]
        return probe.cross(x, y, dx, dy) and probe.leave > 0.0 and probe.enter <= 1.0

    def push(
        self, slot: int, dx: float, dy: float, sideways: bool, lifting: bool, depth: int
    ) -> bool:
        """Clear actors out of a move along one axis, nearest first. True if any gave way."""
        mover, obstacles, bodies = self.mover, self.mover.obstacles, self.space.bodies
        gave_way: bool = False
        other = -1
        for _ in range(MAX_CHAIN):
            mover.load(slot)
            x, y, roles, reach = bodies.x[slot], bodies.y[slot], obstacles.roles, 1.0
            obstacles.limit_to(1 << SOLID)
            if obstacles.cast(x, y, dx, dy, 0.0):
                slope = obstacles.upwardness(obstacles.hit_nx, obstacles.hit_ny) >= mover.min_up
                reach = 1.0 if sideways and slope else obstacles.hit_time
            obstacles.limit_to(roles & ~(1 << SOLID))
            obstacles.with_tiles = False
            if not obstacles.cast(x, y, dx, dy, 0.0) or obstacles.hit_time >= reach:
                break
            if obstacles.hit_slot == other:  # It gave way, but along a slope, and is still ahead.
                break
            other, share = obstacles.hit_slot, reach - obstacles.hit_time
            if (bodies.role[other] != BLOCKER and not lifting) or not self.yields(other, dx, dy):
                break
            self.turns.pushed_sideways[other] |= 1 if sideways else 0
            moved = self.shove(other, dx * share, dy * share, depth + 1) / share
            gave_way |= moved > 0.0
            if moved < (dx * dx + dy * dy) * share - TOUCH:
                break
        return gave_way

    def list_riders(self, slot: int) -> None:
        """Stack each actor with weight whose main floor is this one."""
        mover, manifold, bodies = self.mover, self.mover.manifold, self.space.bodies
        riders, frame, above = self.riders, self.frame, self.near
        mover.obstacles.of_actor(slot)
        manifold.collect(bodies.x[slot], bodies.y[slot])
        above.count = 0
        for pair in range(manifold.count >> 1):
            k = manifold.piece[2 * pair]
            if mover.obstacles.is_actor(k):
                frame.of_actor(bodies, mover.obstacles.slot[k])
                if manifold.stops(2 * pair, frame.up_x, frame.up_y):
                    above.add(mover.obstacles.slot[k])
        for i in range(above.count):
            other = above.item[i]
            mover.load(other)
            mover.collect()
            face = manifold.ground(mover.min_up)
            if mover.weighted and face >= 0 and mover.obstacles.slot[manifold.piece[face]] == slot:
                row = riders.new_row()
                riders.slot[row], riders.x[row], riders.y[row] = (
                    other,
                    bodies.x[other],
                    bodies.y[other],
                )

    def bring_along(self, first_rider: int, dx: float, dy: float, depth: int) -> None:
        """Take the riders from here up off the stack, and move them with their floor."""
        bodies, riders, frame = self.space.bodies, self.riders, self.frame
        for row in range(first_rider, riders.count):
            slot = riders.slot[row]
            self.look_up(slot)
            frame.of_actor(bodies, slot)
            side, down = frame.local_x(dx, dy), max(frame.local_y(dx, dy), 0.0)
            if self.turns.pushed_sideways[slot]:  # What pushed its floor has moved it already.
                side = 0.0
            # One that lies across two crates moves once, not once for each.
            gone = frame.local_x(bodies.x[slot] - riders.x[row], bodies.y[slot] - riders.y[row])
            if gone == 0.0 and (side != 0.0 or down > 0.0) and self.turns.pushes[slot] < MAX_PUSHES:
                self.shove(slot, frame.world_x(side, down), frame.world_y(side, down), depth + 1)
        riders.count = first_rider
