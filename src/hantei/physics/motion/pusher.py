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
    jam_x: Reals  # The sum of the pushes that it could not follow.
    jam_y: Reals
    corrections: Wholes  # Pushes that only made up for the rounding of another.
    move: Wholes  # The last of the pusher's moves to involve it,
    from_x: Reals  # and where it stood when that began.
    from_y: Reals

    def __init__(self) -> None:
        Table.__init__(self, 12, 8)

    def bind(self) -> None:
        self.round = self.whole_column()
        self.state = self.whole_column()
        self.pushes = self.whole_column()
        self.drive_x = self.real_column()
        self.drive_y = self.real_column()
        self.weighted = self.whole_column()
        self.jam_x = self.real_column()
        self.jam_y = self.real_column()
        self.corrections = self.whole_column()
        self.move = self.whole_column()
        self.from_x = self.real_column()
        self.from_y = self.real_column()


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
    However many ways a move reaches a crate, it takes it no further than the move itself goes.
    """

    space: Space
    mover: Mover
    blockers: BlockerMap
    frame: Frame
    probe: Probe
    turns: Turns
    riders: Riders
    above: Items
    round: int
    move: int  # Counts the moves that actors make of themselves: each is the cause of its pushes.
    move_x: float
    move_y: float
    by_blocker: bool  # Whether that move is a blocker's own velocity.

    def __init__(self, mover: Mover, blockers: BlockerMap) -> None:
        self.mover = mover
        self.blockers = blockers
        self.space = self.mover.space
        self.frame = Frame()
        self.probe = Probe()
        self.turns = Turns()
        self.riders = Riders()
        self.above = Items()

    def begin_round(self) -> None:
        self.round += 1
        self.riders.count = 0
        self.turns.fit(self.space.bodies.count)

    def look_up(self, slot: int) -> None:
        """Fill in an actor's row of `turns`, if this round has not yet."""
        if self.turns.round[slot] != self.round:
            self.begin_turn(slot)

    def begin_turn(self, slot: int) -> None:
        turns, frame, bodies = self.turns, self.frame, self.space.bodies
        turns.round[slot], turns.state[slot], turns.pushes[slot] = self.round, WAITING, 0
        turns.corrections[slot], turns.jam_x[slot], turns.jam_y[slot] = 0, 0.0, 0.0
        frame.of_actor(bodies, slot)
        turns.weighted[slot] = self.mover.has_weight(slot, frame)
        vx, vy = bodies.vx[slot], bodies.vy[slot]
        if turns.weighted[slot]:
            side = frame.local_x(vx, vy)
            vx, vy = frame.world_x(side, 0.0), frame.world_y(side, 0.0)
        turns.drive_x[slot], turns.drive_y[slot] = vx, vy

    def begin_move(self, slot: int, dx: float, dy: float) -> None:
        self.move += 1
        self.move_x, self.move_y = dx, dy
        self.look_up(slot)
        self.involve(slot)

    def involve(self, slot: int) -> None:
        turns, bodies = self.turns, self.space.bodies
        if turns.move[slot] != self.move:
            turns.move[slot] = self.move
            turns.from_x[slot], turns.from_y[slot] = bodies.x[slot], bodies.y[slot]

    def share_left(self, slot: int, dx: float, dy: float) -> float:
        """How much of a shift an actor can take, and not outrun the move that causes it."""
        turns, bodies = self.turns, self.space.bodies
        self.involve(slot)
        gone_x, gone_y = bodies.x[slot] - turns.from_x[slot], bodies.y[slot] - turns.from_y[slot]
        gone, squared = gone_x * dx + gone_y * dy, dx * dx + dy * dy
        if gone <= 0.0 or squared == 0.0:
            return 1.0
        left = max(self.move_x * dx + self.move_y * dy, squared) - gone
        return 1.0 if left >= squared - TOUCH * (abs(dx) + abs(dy)) else max(left / squared, 0.0)

    def was_pushed(self, slot: int) -> bool:
        turns = self.turns
        return turns.round[slot] == self.round and turns.pushes[slot] + turns.corrections[slot] > 0

    def add_leaders(self, slot: int, stack: Items) -> bool:
        """Add the blockers that go ahead of this one the same way. They move first, because
        otherwise each in a queue would be pushed by all behind it, and then move as well.

        True if it has seen any actor near.
        """
        bodies, turns, near = self.space.bodies, self.turns, self.mover.obstacles.neighbours
        dx, dy = turns.drive_x[slot], turns.drive_y[slot]
        if dx == 0.0 and dy == 0.0:
            return False
        self.mover.obstacles.find_neighbours(slot, dx, dy, 0.0)
        for i in range(near.count):
            other = near.item[i]
            self.look_up(other)
            if turns.state[other] == WAITING and bodies.role[other] == BLOCKER:
                same_way = turns.drive_x[other] * dx + turns.drive_y[other] * dy > 0.0
                ahead = (self.center_x(other) - self.center_x(slot)) * dx
                ahead += (self.center_y(other) - self.center_y(slot)) * dy
                if same_way and ahead > 0.0:
                    stack.add(other)
        return near.count > 0

    def center_x(self, slot: int) -> float:
        bodies = self.space.bodies
        return bodies.x[slot] + (bodies.left[slot] + bodies.right[slot]) / 2.0

    def center_y(self, slot: int) -> float:
        bodies = self.space.bodies
        return bodies.y[slot] + (bodies.top[slot] + bodies.bottom[slot]) / 2.0

    def step(self, slot: int) -> None:
        """Move an actor by its velocity."""
        bodies, mover, turns, frame = self.space.bodies, self.mover, self.turns, self.frame
        self.begin_move(slot, bodies.vx[slot], bodies.vy[slot])
        self.by_blocker = bodies.role[slot] == BLOCKER
        frame.of_actor(bodies, slot)
        vx = frame.local_x(bodies.vx[slot], bodies.vy[slot])
        vy = frame.local_y(bodies.vx[slot], bodies.vy[slot])
        pushes = bodies.bounce[slot] == 0.0
        first_rider = self.riders.count
        gave_way = self.clear_way(slot, vx if pushes else 0.0, vy if pushes else 0.0, 0)
        x, y = bodies.x[slot], bodies.y[slot]
        mover.step(slot)
        x, y = x + mover.escape_x, y + mover.escape_y  # That jump pushes and carries nothing.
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

    def move_by(self, slot: int, dx: float, dy: float) -> None:
        """Move an actor by this much, as a round of its own."""
        self.begin_round()
        self.begin_move(slot, dx, dy)
        self.by_blocker = False
        self.shift(slot, dx, dy, -1, 0)

    def note_move(self, slot: int) -> None:
        self.mover.obstacles.forget_neighbours()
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
            moved = self.shove(crate, dx, dy, slot, 1)
            self.turns.pushes[slot] -= MAX_PUSHES
            if moved != 0.0:
                mover.shift(slot, dx, dy, -1)
                self.note_move(slot)
        return crate >= 0

    def yields(self, slot: int, dx: float, dy: float) -> bool:
        """Whether an actor can be pushed this way."""
        turns = self.turns
        self.look_up(slot)
        jammed = turns.jam_x[slot] * dx + turns.jam_y[slot] * dy
        if turns.pushes[slot] >= MAX_PUSHES or jammed > 0.0:
            return False
        along = turns.drive_x[slot] * dx + turns.drive_y[slot] * dy
        if not self.by_blocker or along == 0.0:
            return True
        # Between blockers that both drive: one ahead that could not go on will not now either,
        # and of two head-on, only the slower gives way.
        return turns.state[slot] == MOVED if along > 0.0 else -along < dx * dx + dy * dy

    def shove(self, slot: int, dx: float, dy: float, pusher: int, depth: int) -> float:
        """Shift another actor. Returns how far it went along the shift, times its length."""
        bodies, turns = self.space.bodies, self.turns
        x, y = bodies.x[slot], bodies.y[slot]
        share = self.share_left(slot, dx, dy) if pusher >= 0 else 1.0
        if abs(dx) + abs(dy) <= TOUCH and turns.corrections[slot] < MAX_PUSHES:
            turns.corrections[slot] += 1
        else:
            turns.pushes[slot] += 1
        if share > 0.0:
            self.shift(slot, dx * share, dy * share, pusher, depth)
        moved = (bodies.x[slot] - x) * dx + (bodies.y[slot] - y) * dy
        if pusher >= 0 and moved < dx * dx + dy * dy - TOUCH:
            # It is jammed or it slid aside, and each further push would only slide it further.
            turns.jam_x[slot] += dx
            turns.jam_y[slot] += dy
        return moved

    def shift(self, slot: int, dx: float, dy: float, pusher: int, depth: int) -> None:
        """Move an actor by this much, and leave its velocity alone. `pusher` may be -1."""
        bodies, frame, first_rider = self.space.bodies, self.frame, self.riders.count
        self.look_up(slot)
        frame.of_actor(bodies, slot)
        self.clear_way(slot, frame.local_x(dx, dy), frame.local_y(dx, dy), depth)
        x, y, footing = bodies.x[slot], bodies.y[slot], bodies.footing[slot]
        self.mover.shift(slot, dx, dy, pusher)
        x, y = x + self.mover.escape_x, y + self.mover.escape_y
        if depth > 0:  # Its own move is what says how it stands.
            bodies.footing[slot] = footing
        self.note_move(slot)
        self.bring_along(first_rider, bodies.x[slot] - x, bodies.y[slot] - y, depth)

    def clear_way(self, slot: int, side: float, down: float, depth: int) -> int:
        """Push what is in the way of a move in an actor's own axes, and list its riders.

        Returns a bit for each axis on which something gave way.
        """
        bodies, frame, turns = self.space.bodies, self.frame, self.turns
        side_x, side_y = frame.world_x(side, 0.0), frame.world_y(side, 0.0)
        if turns.weighted[slot]:  # Weight alone pushes nothing.
            down = min(down, 0.0)
        down_x, down_y = frame.world_x(0.0, down), frame.world_y(0.0, down)
        lifting = turns.weighted[slot] != 0 and down < 0.0
        margin = abs(side) + abs(down) if frame.is_oblique() else 0.0
        self.mover.obstacles.find_neighbours(slot, side_x + down_x, side_y + down_y, margin)
        near = self.mover.obstacles.neighbours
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
        reach = self.reach_of(slot, dx, dy, sideways)
        for _ in range(MAX_CHAIN):
            mover.load(slot)
            obstacles.limit_to(obstacles.roles & ~(1 << SOLID))
            obstacles.with_tiles = False
            x, y = bodies.x[slot], bodies.y[slot]
            if not obstacles.cast(x, y, dx, dy, 0.0) or obstacles.hit_time >= reach:
                break
            other, share = obstacles.hit_slot, reach - obstacles.hit_time
            if (bodies.role[other] != BLOCKER and not lifting) or not self.yields(other, dx, dy):
                break
            has_gap = obstacles.hit_time * (abs(dx) + abs(dy)) > TOUCH
            if depth > 0 and has_gap and not self.gets_to(slot, other, dx, dy):
                break
            moved = self.shove(other, dx * share, dy * share, slot, depth + 1) / share
            gave_way |= moved > 0.0
            if moved == 0.0 or moved < (dx * dx + dy * dy) * share - TOUCH:
                break
        return gave_way

    def reach_of(self, slot: int, dx: float, dy: float, sideways: bool) -> float:
        """The share of a move that solids allow. An actor pushes only as far as it can follow."""
        mover, obstacles, bodies = self.mover, self.mover.obstacles, self.space.bodies
        mover.load(slot)
        obstacles.limit_to(1 << SOLID)
        if not obstacles.cast(bodies.x[slot], bodies.y[slot], dx, dy, 0.0):
            return 1.0
        if not sideways or obstacles.upwardness(obstacles.hit_nx, obstacles.hit_ny) < mover.min_up:
            return obstacles.hit_time
        # It can walk up that, but perhaps not all the way.
        reach = mover.rehearse(slot, dx, dy, False)
        return 1.0 if (1.0 - reach) * (abs(dx) + abs(dy)) <= TOUCH else reach

    def gets_to(self, slot: int, other: int, dx: float, dy: float) -> bool:
        """Whether a shift takes an actor to another's bounds. The ground may lead it elsewhere."""
        mover, bodies = self.mover, self.space.bodies
        mover.rehearse(slot, dx, dy, True)
        x, y = bodies.x[slot] - bodies.x[other], bodies.y[slot] - bodies.y[other]
        end_x, end_y = mover.world_x() - bodies.x[other], mover.world_y() - bodies.y[other]
        gap = max(
            min(x, end_x) + bodies.left[slot] - bodies.right[other],
            bodies.left[other] - bodies.right[slot] - max(x, end_x),
            min(y, end_y) + bodies.top[slot] - bodies.bottom[other],
            bodies.top[other] - bodies.bottom[slot] - max(y, end_y),
        )
        return gap <= 2.0 * TOUCH

    def list_riders(self, slot: int) -> None:
        """Stack each actor with weight whose main floor is this one."""
        mover, manifold, bodies = self.mover, self.mover.manifold, self.space.bodies
        riders, frame, above = self.riders, self.frame, self.above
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
            # What pushed its floor may have pushed it too.
            side *= self.share_left(slot, frame.world_x(side, 0.0), frame.world_y(side, 0.0))
            # One that lies across two crates moves once, not once for each.
            gone = frame.local_x(bodies.x[slot] - riders.x[row], bodies.y[slot] - riders.y[row])
            if gone == 0.0 and (side != 0.0 or down > 0.0) and self.turns.pushes[slot] < MAX_PUSHES:
                x, y = frame.world_x(side, down), frame.world_y(side, down)
                self.shove(slot, x, y, -1, depth + 1)
        riders.count = first_rider
