"""Bodies of one role and filter, indexed so that those which do not move cost nothing."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE
from hantei.physics.codes import ABSENT, AWAKE, ENABLED, LOOSE, RESTING

if not cython.compiled:
    from hantei.geometry.native import Reals, copy_wholes
    from hantei.physics.state.bodies import Bends, Bodies
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.table import Items, clamp


class Group:
    """Resting bodies have a grid that is seldom built; the awake have one built when asked for.

    A grid is rebuilt once the linear scans that stand in for it have cost as much as a rebuild,
    so the cost is amortised. None of this changes a result.
    """

    number: int
    role: int
    filter: int  # -1 if its bodies' filters differ.
    bodies: Bodies
    bends: Bends
    awake: Items
    loose: Items
    awake_grid: Grid
    resting_grid: Grid
    indexed: bool
    scanned: int
    idled: int
    left: float  # The bounds of one body's path: see `measure`.
    top: float
    right: float
    bottom: float

    def __init__(self, number: int, role: int, filter: int, bodies: Bodies, bends: Bends) -> None:
        self.number = number
        self.role = role
        self.filter = filter
        self.bodies = bodies
        self.bends = bends
        self.awake = Items()
        self.loose = Items()
        self.awake_grid = Grid()
        self.resting_grid = Grid()
        self.forget()

    def forget(self) -> None:
        self.awake.count = self.loose.count = self.scanned = self.idled = 0
        self.indexed = False
        self.resting_grid.staged.count = 0
        self.resting_grid.build(1)

    def is_empty(self) -> bool:
        return self.awake.count == 0 and self.resting_grid.boxes.count == 0

    def disturb(self, slot: int) -> None:
        """To be called whenever a body is added, moved, reshaped, switched or set going."""
        place = self.bodies.place[slot]
        if place in (ABSENT, RESTING):
            self.awake.add(slot)
        if self.indexed and place != LOOSE:
            self.loose.add(slot)
        self.bodies.place[slot] = LOOSE if self.indexed else AWAKE

    def begin_step(self) -> None:
        bodies, slots, kept = self.bodies, self.awake.item, 0
        for i in range(self.awake.count):
            slot = slots[i]
            if bodies.traits[slot] & ENABLED:
                slots[kept] = slot
                kept += 1
                bodies.place[slot] = AWAKE
            else:
                bodies.place[slot] = ABSENT
            bodies.start_x[slot] = bodies.x[slot]
            bodies.start_y[slot] = bodies.y[slot]
            bodies.bends[slot] = 0
        self.awake.count = kept
        self.loose.count = 0
        self.indexed = False

    def outdate(self) -> None:
        """After its awake bodies have moved."""
        for i in range(self.loose.count):
            self.bodies.place[self.loose.item[i]] = AWAKE
        self.loose.count = 0
        self.indexed = False

    def drift(self) -> bool:
        """Move sensors or solids by their velocities. True if any has one."""
        bodies, slots, limit = self.bodies, self.awake.item, MAX_COORDINATE
        idle: int = 0
        for i in range(self.awake.count):
            slot = slots[i]
            idle += (bodies.vx[slot] == 0.0) & (bodies.vy[slot] == 0.0)
            bodies.x[slot] += bodies.vx[slot]
            bodies.y[slot] += bodies.vy[slot]
            if abs(bodies.x[slot]) > limit:
                bodies.x[slot], bodies.vx[slot] = clamp(bodies.x[slot], limit), 0.0
            if abs(bodies.y[slot]) > limit:
                bodies.y[slot], bodies.vy[slot] = clamp(bodies.y[slot], limit), 0.0
        self.idled += idle
        return idle < self.awake.count

    def measure(self, slot: int) -> None:
        bodies = self.bodies
        left = min(bodies.x[slot], bodies.start_x[slot])
        right = max(bodies.x[slot], bodies.start_x[slot])
        top = min(bodies.y[slot], bodies.start_y[slot])
        bottom = max(bodies.y[slot], bodies.start_y[slot])
        for i in range(bodies.bends[slot]):
            x = self.bends.x[bodies.first_bend[slot] + i]
            y = self.bends.y[bodies.first_bend[slot] + i]
            left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
        self.left = left + bodies.left[slot]
        self.top = top + bodies.top[slot]
        self.right = right + bodies.right[slot]
        self.bottom = bottom + bodies.bottom[slot]

    def index(self, cells_per_box: int) -> None:
        """Bring the awake grid up to date."""
        if self.indexed and self.loose.count == 0:
            return
        self.outdate()
        bodies, slots, count = self.bodies, self.awake.item, self.awake.count
        staged = self.awake_grid.staged
        staged.count = 0
        staged.reserve(count)
        staged.count = count
        self.measure_axis(
            bodies.start_x, bodies.x, bodies.left, bodies.right, staged.left, staged.right
        )
        self.measure_axis(
            bodies.start_y, bodies.y, bodies.top, bodies.bottom, staged.top, staged.bottom
        )
        copy_wholes(slots, 0, staged.item, 0, count)
        for i in range(count if self.bends.count else 0):
            if bodies.bends[slots[i]]:
                self.measure(slots[i])
                staged.left[i], staged.top[i] = self.left, self.top
                staged.right[i], staged.bottom[i] = self.right, self.bottom
        self.awake_grid.build(cells_per_box)
        self.scanned = 0
        self.indexed = True

    def measure_axis(
        self, starts: Reals, ends: Reals, near: Reals, far: Reals, low: Reals, high: Reals
    ) -> None:
        """`measure` on one axis, for every awake body as if its path were straight."""
        slots = self.awake.item
        for i in range(self.awake.count):
            slot = slots[i]
            start, end = starts[slot], ends[slot]
            low[i], high[i] = min(end, start) + near[slot], max(end, start) + far[slot]

    def rests_here(self, slot: int) -> bool:
        return self.bodies.place[slot] == RESTING and self.bodies.group[slot] == self.number

    def find_resting(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        dx: float,
        dy: float,
        found: Items,
    ) -> None:
        kept = found.count
        self.resting_grid.find(left, top, right, bottom, dx, dy, found)
        for i in range(kept, found.count):
            if self.rests_here(found.item[i]):
                found.item[kept] = found.item[i]
                kept += 1
        found.count = kept

    def find(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        dx: float,
        dy: float,
        found: Items,
    ) -> None:
        """Add the slot of each enabled body that this box may meet as it moves by dx, dy."""
        bodies = self.bodies
        self.scanned += self.loose.count
        if not self.indexed or self.scanned > 8 * self.awake.count + 64:
            self.index(2)
        kept = found.count
        self.awake_grid.find(left, top, right, bottom, dx, dy, found)
        for i in range(kept, found.count):
            if bodies.place[found.item[i]] == AWAKE and bodies.traits[found.item[i]] & ENABLED:
                found.item[kept] = found.item[i]
                kept += 1
        found.count = kept
        for i in range(self.loose.count):
            self.measure(self.loose.item[i])
            across = self.left < right + max(dx, 0.0) and self.right > left + min(dx, 0.0)
            down = self.top < bottom + max(dy, 0.0) and self.bottom > top + min(dy, 0.0)
            if across and down and bodies.traits[self.loose.item[i]] & ENABLED:
                found.add(self.loose.item[i])
        if self.resting_grid.depth > 0:
            self.find_resting(left, top, right, bottom, dx, dy, found)

    def wake_all(self) -> None:
        for i in range(self.resting_grid.boxes.count):
            if self.rests_here(self.resting_grid.boxes.item[i]):
                self.disturb(self.resting_grid.boxes.item[i])

    def let_rest(self) -> None:
        """After a step's contacts are known, move the idle to the resting grid if that pays."""
        bodies, old = self.bodies, self.resting_grid.boxes
        if self.idled <= 2 * (old.count + self.awake.count) + 8:
            return
        for i in range(old.count):
            if self.rests_here(old.item[i]):
                self.resting_grid.add(
                    old.item[i], old.left[i], old.top[i], old.right[i], old.bottom[i]
                )
        kept = 0
        for i in range(self.awake.count):
            slot = self.awake.item[i]
            still = (
                bodies.x[slot] == bodies.start_x[slot] and bodies.y[slot] == bodies.start_y[slot]
            )
            if still and bodies.vx[slot] == bodies.vy[slot] == bodies.spin[slot] == 0.0:
                self.measure(slot)
                self.resting_grid.add(slot, self.left, self.top, self.right, self.bottom)
                bodies.place[slot] = RESTING
            else:
                self.awake.item[kept] = slot
                bodies.place[slot] = AWAKE
                kept += 1
        self.awake.count = kept
        self.resting_grid.build(4)
        self.loose.count = self.idled = 0
        self.indexed = False
