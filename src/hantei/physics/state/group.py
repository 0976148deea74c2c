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
    from hantei.physics.state.tier import Boxes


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
    padded: bool  # Whether the awake grid has room round each body, which is then in `homes`.
    homes: Boxes  # By slot.
    strayed: float  # How far the loose have moved, added up.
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
        self.homes = Boxes()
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
            if self.padded and place == AWAKE and self.is_at_home(slot):
                return
            self.loose.add(slot)
            bodies = self.bodies
            dx, dy = bodies.x[slot] - bodies.start_x[slot], bodies.y[slot] - bodies.start_y[slot]
            self.strayed += max(abs(dx), abs(dy))
        self.bodies.place[slot] = LOOSE if self.indexed else AWAKE

    def is_at_home(self, slot: int) -> bool:
        homes = self.homes
        self.measure(slot)
        if self.left < homes.left[slot] or self.right > homes.right[slot]:
            return False
        return self.top >= homes.top[slot] and self.bottom <= homes.bottom[slot]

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
        self.loose.count = self.scanned = 0
        self.indexed = False

    def outdate(self) -> None:
        """After its awake bodies have moved."""
        for i in range(self.loose.count):
            self.bodies.place[self.loose.item[i]] = AWAKE
        self.loose.count = self.scanned = 0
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
        if self.indexed and not self.padded and self.loose.count == 0:
            return
        self.padded, self.strayed = False, 0.0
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

    def index_with_room(self) -> None:
        """For bodies that move one by one between questions: most can then stay where they are
        filed. These are the fattened boxes of a dynamic tree."""
        bodies, homes = self.bodies, self.homes
        stride = self.strayed / max(self.loose.count, 1)
        self.outdate()
        homes.reserve(bodies.count)
        for i in range(self.awake.count):
            slot = self.awake.item[i]
            self.measure(slot)
            size = max(
                bodies.right[slot] - bodies.left[slot], bodies.bottom[slot] - bodies.top[slot]
            )
            room = min(1.5 * stride + 2.0, 2.0 * size)
            homes.left[slot], homes.top[slot] = self.left - room, self.top - room
            homes.right[slot], homes.bottom[slot] = self.right + room, self.bottom + room
            self.awake_grid.add(
                slot, homes.left[slot], homes.top[slot], homes.right[slot], homes.bottom[slot]
            )
        self.awake_grid.build(2)
        self.indexed, self.padded, self.strayed = True, True, 0.0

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
        self.scanned += self.loose.count if self.indexed else self.awake.count + 16
        if not self.indexed and self.scanned > 3 * self.awake.count + 64:
            self.index(2)
        elif self.indexed and self.scanned > 2 * self.awake.count + 64:
            self.index_with_room()
        kept = found.count
        if self.indexed:
            self.awake_grid.find(left, top, right, bottom, dx, dy, found)
        all_left, all_right = left + min(dx, 0.0), right + max(dx, 0.0)
        all_top, all_bottom = top + min(dy, 0.0), bottom + max(dy, 0.0)
        for i in range(kept, found.count):
            slot = found.item[i]
            if bodies.place[slot] == AWAKE and bodies.traits[slot] & ENABLED:
                if not self.padded or self.path_meets(
                    slot, all_left, all_top, all_right, all_bottom
                ):
                    found.item[kept] = slot
                    kept += 1
        found.count = kept
        unfiled = self.loose if self.indexed else self.awake
        for i in range(unfiled.count):
            slot = unfiled.item[i]
            if self.path_meets(slot, all_left, all_top, all_right, all_bottom):
                if bodies.traits[slot] & ENABLED:
                    found.add(slot)
        if self.resting_grid.depth > 0:
            self.find_resting(left, top, right, bottom, dx, dy, found)

    def path_meets(self, slot: int, left: float, top: float, right: float, bottom: float) -> bool:
        bodies = self.bodies
        if bodies.bends[slot] > 0:
            self.measure(slot)
            return (
                self.left < right and self.right > left and self.top < bottom and self.bottom > top
            )
        x, start_x = bodies.x[slot], bodies.start_x[slot]
        across: bool = (min(x, start_x) + bodies.left[slot] < right) & (
            max(x, start_x) + bodies.right[slot] > left
        )
        if not across:
            return False
        y, start_y = bodies.y[slot], bodies.start_y[slot]
        return (min(y, start_y) + bodies.top[slot] < bottom) & (
            max(y, start_y) + bodies.bottom[slot] > top
        )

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
