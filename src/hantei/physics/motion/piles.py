"""Solids move actors, and through them the actors that those push and carry, as one system."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, MAX_PUSHES, PARALLEL, TOUCH
from hantei.physics.codes import (
    CAUGHT,
    CRUSHED,
    FINAL,
    NO_ACTORS,
    ORDERING,
    PLANNED,
    PUSHERS,
    PUSHERS_AND_SETTLED,
    UNMOVED,
)

if not cython.compiled:
    from hantei.geometry.native import floor_whole
    from hantei.geometry.probe import Probe
    from hantei.physics.motion.carrier import Carrier
    from hantei.physics.motion.jams import Jams
    from hantei.physics.motion.plans import Plans
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items

SLOT_BITS = 30


class Piles:
    """Two passes, like the shock propagation of a rigid-body solver.

    The first goes outward from the solids and plans how far each actor is pushed, as if nothing
    ahead of it could hold it up. The second goes back from the far end, and gives each its final
    move against those that have had theirs. So every pair is tested, whatever the order.
    Both are done again if a planned push never came about, or a heap jammed (see `Jams`).
    """

    space: Space
    carrier: Carrier
    plans: Plans
    jams: Jams
    probe: Probe
    order: Items  # The actors that solids may touch, each after its place in the row.
    queue: Items
    stack: Items
    near: Items
    calls: int  # Of `carry`.
    earlier_pairs: int  # How many contacts there were before the final moves.
    touched: Items  # Every actor that solids have touched in this step or call of move_by.

    def __init__(self, carrier: Carrier) -> None:
        self.carrier = carrier
        self.space = self.carrier.space
        self.plans = self.carrier.plans
        self.jams = Jams(self.plans)
        self.probe = Probe()
        self.calls = 0
        self.order = Items()
        self.queue = Items()
        self.stack = Items()
        self.near = Items()
        self.touched = Items()

    def forget_touched(self) -> None:
        for i in range(self.touched.count):
            self.plans.carried[self.touched.item[i]] = 0
        self.touched.count = 0
        self.plans.fit(self.space.bodies.count)

    def carry(self, candidates: Items) -> None:
        """Move the actors that moving solids may touch, and all that these push or carry."""
        carrier, plans, jams, order = self.carrier, self.plans, self.jams, self.order
        plans.clear()
        order.count = 0
        for i in range(candidates.count):
            slot = candidates.item[i]
            if not carrier.is_near_moving_solid(slot):
                continue
            if self.space.has_blockers:
                order.add(self.place_in_row(slot) << SLOT_BITS | slot)
            else:
                self.carry_alone(slot)
        order.sort()  # A fast solid reaches a whole row at once. Its near end is planned first.
        self.calls += 1
        self.move_all()
        if self.find_unreached():
            self.take_back()
            self.move_all()
        if jams.find():
            self.take_back()
            self.move_all()
            if jams.give_up_failures():
                self.take_back()
                self.move_all()
            jams.clear()
            carrier.direction_x = carrier.direction_y = 0.0
        for i in range(plans.enrolled.count):
            slot = plans.enrolled.item[i]
            x, y = plans.found_x[slot], plans.found_y[slot]
            self.note_outcome(slot, x + plans.ride_x[slot], y + plans.ride_y[slot])
            self.release(slot)

    def move_all(self) -> None:
        plans, order = self.plans, self.order
        self.queue.count = 0
        for i in range(order.count):
            self.enqueue(order.item[i] & ((1 << SLOT_BITS) - 1))
        i = 0
        while i < self.queue.count:
            self.plan(self.queue.item[i])
            i += 1
        self.earlier_pairs = self.space.pairs.count
        for i in range(plans.enrolled.count):
            self.settle_from(plans.enrolled.item[i])

    def find_unreached(self) -> bool:
        """Mark each actor that gave way to pushers which were held up before they got to it."""
        plans, bodies = self.plans, self.space.bodies
        found: bool = False
        for i in range(plans.enrolled.count):
            slot = plans.enrolled.item[i]
            link = plans.pushers[slot]
            if link == 0 or abs(bodies.move_x[slot]) + abs(bodies.move_y[slot]) <= 4.0 * TOUCH:
                continue
            if plans.solid_x[slot] != 0.0 or plans.solid_y[slot] != 0.0:
                continue
            ride_x, ride_y = plans.ride_x[slot], plans.ride_y[slot]
            if bodies.move_x[slot] == ride_x and bodies.move_y[slot] == ride_y:
                continue
            while link > 0 and not self.moves_into(plans.links.slot[link], slot, ride_x, ride_y):
                link = plans.links.next[link]
            if link == 0:
                plans.out_of_reach[slot], found = self.calls, True
        return found

    def take_back(self) -> None:
        """Undo `move_all`, and the contacts that it recorded."""
        plans, bodies = self.plans, self.space.bodies
        self.space.pairs.truncate(self.earlier_pairs)
        for i in range(plans.enrolled.count):
            slot = plans.enrolled.item[i]
            bodies.x[slot], bodies.y[slot] = plans.from_x[slot], plans.from_y[slot]
            if plans.caught[slot]:
                bodies.footing[slot] &= ~CRUSHED
                plans.crush_x[slot] = plans.crush_y[slot] = 0.0
            self.release(slot)
        plans.clear()

    def release(self, slot: int) -> None:
        """Give back the columns that `enrol` borrowed."""
        plans, bodies = self.plans, self.space.bodies
        bodies.move_x[slot] = bodies.move_y[slot] = 0.0
        bodies.start_x[slot], bodies.start_y[slot] = plans.path_x[slot], plans.path_y[slot]
        self.space.disturb(slot)

    def place_in_row(self, slot: int) -> int:
        """After `is_near_moving_solid`: how far it lies along the fastest one's move, from 0 up."""
        obstacles, bodies = self.carrier.obstacles, self.space.bodies
        fastest = along = 0.0
        for k in range(obstacles.count):
            dx, dy = obstacles.move_x[k], obstacles.move_y[k]
            if abs(dx) + abs(dy) > fastest:
                fastest = abs(dx) + abs(dy)
                along = (bodies.x[slot] * dx + bodies.y[slot] * dy) / fastest
        return floor_whole(16.0 * (along + 2.0 * MAX_COORDINATE))

    def carry_alone(self, slot: int) -> None:
        carrier, bodies = self.carrier, self.space.bodies
        self.touch(slot)
        carrier.find_ride(slot, bodies.x[slot], bodies.y[slot])
        x, y = bodies.x[slot] + carrier.wanted_x, bodies.y[slot] + carrier.wanted_y
        if carrier.leave_solids(slot):
            carrier.sweep(slot, bodies.x[slot], bodies.y[slot], NO_ACTORS, True)
            bodies.x[slot], bodies.y[slot] = carrier.x, carrier.y
        self.note_outcome(slot, x, y)
        self.space.disturb(slot)

    def touch(self, slot: int) -> None:
        plans = self.plans
        if not plans.carried[slot]:
            self.touched.add(slot)
            plans.carried[slot] = 1
            plans.pushed_x[slot] = plans.pushed_y[slot] = 0.0
            plans.crush_x[slot] = plans.crush_y[slot] = 0.0

    def note_outcome(self, slot: int, ride_end_x: float, ride_end_y: float) -> None:
        bodies = self.space.bodies
        self.plans.pushed_x[slot] += bodies.x[slot] - ride_end_x
        self.plans.pushed_y[slot] += bodies.y[slot] - ride_end_y
        if bodies.footing[slot] & CRUSHED:
            bodies.traits[slot] |= CAUGHT

    def enrol(self, slot: int) -> None:
        plans, bodies = self.plans, self.space.bodies
        if plans.stage[slot] == UNMOVED:
            self.touch(slot)
            plans.found_x[slot], plans.found_y[slot] = bodies.x[slot], bodies.y[slot]
            is_free = self.carrier.leave_solids(slot)
            plans.enrol(slot, bodies.x[slot], bodies.y[slot])
            # The index of bodies goes by their paths, which must be the moves in hand.
            plans.path_x[slot], plans.path_y[slot] = bodies.start_x[slot], bodies.start_y[slot]
            bodies.start_x[slot], bodies.start_y[slot] = bodies.x[slot], bodies.y[slot]
            self.space.disturb(slot)
            if not is_free:
                plans.stage[slot] = FINAL

    def enqueue(self, slot: int) -> None:
        plans = self.plans
        self.enrol(slot)
        if plans.stage[slot] == PLANNED and not plans.queued[slot]:
            if plans.attempts[slot] < MAX_PUSHES:
                plans.attempts[slot] += 1
                plans.queued[slot] = 1
                self.queue.add(slot)

    def move(self, slot: int, meets: int, final: bool) -> bool:
        """Work out an actor's move from its start. True if it ends somewhere new."""
        carrier, plans, bodies = self.carrier, self.plans, self.space.bodies
        x, y = plans.from_x[slot], plans.from_y[slot]
        carrier.find_ride(slot, plans.found_x[slot], plans.found_y[slot])
        plans.ride_x[slot], plans.ride_y[slot] = carrier.wanted_x, carrier.wanted_y
        plans.mark_pushers(slot)
        carrier.direction_x = self.jams.direction_x[plans.jam[slot]]
        carrier.direction_y = self.jams.direction_y[plans.jam[slot]]
        plans.caught[slot] = 1 if carrier.sweep(slot, x, y, meets, final) else 0
        plans.solid_x[slot], plans.solid_y[slot] = carrier.solid_x, carrier.solid_y
        changed = abs(carrier.x - bodies.x[slot]) + abs(carrier.y - bodies.y[slot]) > PARALLEL
        plans.drive[slot] = carrier.drive
        bodies.x[slot], bodies.y[slot] = carrier.x, carrier.y
        # An undisturbed ride is passed on as it is, so that a pile rounds as one.
        rode = carrier.x == x + carrier.wanted_x and carrier.y == y + carrier.wanted_y
        bodies.move_x[slot] = carrier.wanted_x if rode else carrier.x - x
        bodies.move_y[slot] = carrier.wanted_y if rode else carrier.y - y
        self.space.disturb(slot)
        return changed

    def plan(self, slot: int) -> None:
        plans, bodies, near = self.plans, self.space.bodies, self.near
        plans.queued[slot] = 0
        changed = self.move(slot, PUSHERS, False)
        floor = self.carrier.floor
        if floor >= 0 and not self.moves_into(floor, slot, 0.0, 0.0):
            self.wait_for(slot, floor)
        if changed:
            self.carrier.obstacles.find_actors(
                slot, -bodies.move_x[slot], -bodies.move_y[slot], 0.0, near
            )
            for i in range(near.count):
                self.relate(slot, near.item[i])

    def wait_for(self, slot: int, other: int) -> None:
        self.plans.waits_for[slot] = self.plans.links.prepend(self.plans.waits_for[slot], other)

    def moves_into(self, slot: int, other: int, other_dx: float, other_dy: float) -> bool:
        """Whether one's planned move enters another that moves so. The probe has the normal."""
        bodies, hulls, probe = self.space.bodies, self.space.registry.hulls, self.probe
        x = self.plans.from_x[slot] - (bodies.x[other] - bodies.move_x[other])
        y = self.plans.from_y[slot] - (bodies.y[other] - bodies.move_y[other])
        probe.pair(hulls[slot], hulls[other])
        dx, dy = bodies.move_x[slot] - other_dx, bodies.move_y[slot] - other_dy
        return probe.meets(x, y, dx, dy) and probe.sink >= 0.0

    def relate(self, slot: int, other: int) -> None:
        """After a new plan for one actor: whether it holds up, carries or pushes a neighbour."""
        plans, bodies, probe = self.plans, self.space.bodies, self.probe
        if self.moves_into(slot, other, 0.0, 0.0):
            self.wait_for(slot, other)
        if self.may_ride(other, slot):
            self.enqueue(other)
            self.jams.join(slot, other)
        if plans.stage[other] != UNMOVED and plans.links.holds(plans.pushers[other], slot):
            self.enqueue(other)
        elif self.moves_into(slot, other, bodies.move_x[other], bodies.move_y[other]):
            if plans.links.holds(plans.pushers[slot], other):
                return  # It could not get clear of its pusher, which will stop short.
            # Of two that meet, the one that comes on faster pushes.
            closing = bodies.move_x[slot] * probe.nx + bodies.move_y[slot] * probe.ny
            coming = bodies.move_x[other] * probe.nx + bodies.move_y[other] * probe.ny
            if coming > -closing:
                self.push(other, slot)
            else:
                self.push(slot, other)

    def may_ride(self, rider: int, floor: int) -> bool:
        """After `moves_into(floor, rider)`: whether they touch, with the rider above."""
        bodies, plans, probe = self.space.bodies, self.plans, self.probe
        x = plans.from_x[floor] - (bodies.x[rider] - bodies.move_x[rider])
        y = plans.from_y[floor] - (bodies.y[rider] - bodies.move_y[rider])
        if abs(probe.distance(x, y)) > 2.0 * TOUCH:
            return False
        up_x, up_y = bodies.up_x[rider], bodies.up_y[rider]
        up_y = -1.0 if up_x == 0.0 and up_y == 0.0 else up_y
        return probe.nx * up_x + probe.ny * up_y < 0.0

    def push(self, pusher: int, pushed: int) -> None:
        row = self.plans.jam[pusher]
        if self.plans.out_of_reach[pushed] == self.calls and self.jams.squared_length(row) == 0.0:
            return
        self.enqueue(pushed)
        self.jams.join(pusher, pushed)
        self.plans.pushers[pushed] = self.plans.links.prepend(self.plans.pushers[pushed], pusher)
        self.wait_for(pusher, pushed)

    def settle_from(self, first: int) -> None:
        """Give an actor its final move, after all that it waits for: a depth-first search."""
        plans, stack = self.plans, self.stack
        stack.count = 0
        if plans.stage[first] == PLANNED:
            plans.stage[first] = ORDERING
            stack.add(first)
        while stack.count > 0:
            slot = stack.item[stack.count - 1]
            link = plans.waits_for[slot]
            if link > 0:
                other, plans.waits_for[slot] = plans.links.slot[link], plans.links.next[link]
                if plans.stage[other] == PLANNED:
                    plans.stage[other] = ORDERING
                    stack.add(other)
            else:
                stack.count -= 1
                self.move(slot, PUSHERS_AND_SETTLED, True)
                plans.stage[slot] = FINAL
