"""A swarm's numbers, and how its members move and age."""

from __future__ import annotations

import struct
from typing import Any
from zlib import crc32

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED
from hantei.physics.codes import NOT_STOPPED

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, Wholes, copy_wholes, reals, sqrt, whole_part, wholes
    from hantei.geometry.probe import Probe
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, Table, clamp

COLUMNS = 11  # Then come the user's, and after the first flash two for flashes.
STATE_COLUMNS = 7  # A checksum reads these, and the user's.
KILLED = -1.0  # As a stop time.
FLASH_PERIOD = 20  # Steps: three flashes a second is the usual limit for photosensitive players.

# The bits of a float without its sign rise with its size, and NaN's are above every number's.
MAGNITUDE = 0x7FFFFFFFFFFFFFFF
COORDINATE_BITS, SPEED_BITS = struct.unpack("<2q", struct.pack("<2d", MAX_COORDINATE, MAX_SPEED))


class Members(Table):
    """Rows stay in the order of spawning, so `id` rises and can be searched.

    A killed member is only marked. Call `compact` before reading the rows or their `count`.
    """

    x: Reals
    y: Reals
    vx: Reals
    vy: Reals
    age: Wholes
    tag: Wholes
    id: Wholes
    previous_x: Reals
    previous_y: Reals
    stop_time: Reals  # When in this step a hit stopped it.
    path: Wholes  # With `has_bends`: 256 times its first bend, plus how many.

    space: Space
    swarm_id: int
    removed: bool
    filter: int
    hull: Hull
    pierce: bool
    bounce: float  # Below 0 if they do not.
    separate: bool
    has_bends: bool  # Whether any path of this step may have a corner.
    defaults: Items  # The bits of a new member in each column of the user's.
    next_id: int
    ax: float
    ay: float
    turn_cos: float
    turn_sin: float
    lifetime: int  # 0 for none.
    has_region: bool
    region_left: float  # For x and y themselves: the member's size is allowed for.
    region_top: float
    region_right: float
    region_bottom: float
    dead: int  # How many rows wait for `compact`.
    culled: Items  # The ids of those that died in the last step, rising.
    homing: Any  # The target, and the cosine and sine of the sharpest turn; or None.
    has_target: bool
    target_x: float
    target_y: float
    target_cos: float
    target_sin: float

    def __init__(self, space: Space, hull: Hull, defaults: Any) -> None:
        self.space, self.hull, self.homing = space, hull, None
        self.defaults, self.culled = Items(), Items()
        self.defaults.load_rows([defaults])
        Table.__init__(self, COLUMNS + self.defaults.count, 16)
        self.bounce, self.turn_cos = -1.0, 1.0

    def bind(self) -> None:
        self.x = self.real_column()
        self.y = self.real_column()
        self.vx = self.real_column()
        self.vy = self.real_column()
        self.age = self.whole_column()
        self.tag = self.whole_column()
        self.id = self.whole_column()
        self.previous_x = self.real_column()
        self.previous_y = self.real_column()
        self.stop_time = self.real_column()
        self.path = self.whole_column()

    def set_region(self, left: float, top: float, right: float, bottom: float) -> None:
        self.has_region = True
        self.region_left, self.region_right = left - self.hull.right, right - self.hull.left
        self.region_top, self.region_bottom = top - self.hull.bottom, bottom - self.hull.top

    def spawn_one(self, x: float, y: float, vx: float, vy: float, tag: int) -> None:
        self.space.begin_change()
        i = self.new_row()
        self.x[i] = self.previous_x[i] = x
        self.y[i] = self.previous_y[i] = y
        self.vx[i], self.vy[i], self.stop_time[i] = vx, vy, NOT_STOPPED
        self.age[i], self.tag[i], self.id[i], self.path[i] = 0, tag, self.next_id, 0
        for extra in range(self.width - COLUMNS):
            bits = self.defaults.item[extra] if extra < self.defaults.count else 0
            self.all_wholes[(COLUMNS + extra) * self.capacity + i] = bits
        self.next_id += 1
        self.space.end_change()

    def spawn_many(self, rows: Any) -> None:
        """`rows` is an array of the columns, up to the last of the user's. It need have no ids."""
        width: int = rows.shape[0]
        added: int = rows.shape[1]
        given = wholes(rows, 0, width * added)
        self.space.begin_change()
        self.reserve(self.count + added)
        for column in range(self.width):
            at = column * self.capacity + self.count
            if column < width:
                copy_wholes(given, column * added, self.all_wholes, at, added)
            else:
                for i in range(at, at + added):
                    self.all_wholes[i] = 0
        ids, shift = self.id, self.next_id - self.count
        for i in range(self.count, self.count + added):
            ids[i] = i + shift
        self.count += added
        self.next_id += added
        self.space.end_change()

    def index_of(self, id: int) -> int:
        return search(self.id, self.count, id)

    def kill_id(self, id: int) -> int:
        """Returns 1, or 0 if it is dead already."""
        self.space.begin_change()
        killed = self.mark_killed(self.index_of(id))
        self.space.end_change()
        return killed

    def kill_rows(self, rows: Any) -> int:
        """Returns how many of an array of indexes were alive."""
        count: int = len(rows)
        indexes, killed = wholes(rows, 0, count), 0
        self.space.begin_change()
        for k in range(count):
            killed += self.mark_killed(indexes[k])
        self.space.end_change()
        return killed

    def mark_killed(self, i: int) -> int:
        if i < 0 or i >= self.count or self.stop_time[i] != NOT_STOPPED:
            return 0
        self.stop_time[i] = KILLED
        self.dead += 1
        self.space.kills += 1
        return 1

    def was_killed(self, id: int) -> bool:
        """For a member that was alive in the last step: whether it has been killed since."""
        i = self.index_of(id)
        if i >= 0:
            return self.stop_time[i] != NOT_STOPPED
        return search(self.culled.item, self.culled.count, id) < 0

    def compact(self) -> None:
        if self.dead > 0:
            self.space.begin_change()
            self.drop_dead()
            self.space.end_change()

    def drop_dead(self) -> None:
        """Close the gaps, moving each run of living members at once."""
        stop_times, count, numbers, capacity = (
            self.stop_time,
            self.count,
            self.all_wholes,
            self.capacity,
        )
        kept = i = 0
        while i < count:
            first = i
            while i < count and stop_times[i] == NOT_STOPPED:
                i += 1
            end = i
            while i < count and stop_times[i] != NOT_STOPPED:
                i += 1
            for column in range(self.width if kept < first else 0):
                at = column * capacity
                copy_wholes(numbers, at + first, numbers, at + kept, end - first)
            kept += end - first
        self.count, self.dead = kept, 0

    def flash(self, rows: Any, steps: int) -> None:
        """Two columns hold the step at which a flash ends, and the first at which one may start."""
        count: int = len(rows)
        indexes, first, now = (
            wholes(rows, 0, count),
            COLUMNS + self.defaults.count,
            self.space.steps,
        )
        self.space.begin_change()
        if self.width == first:
            self.reshape(first + 2, self.capacity)
            for i in range(first * self.capacity, self.width * self.capacity):
                self.all_wholes[i] = 0
        ends = whole_part(self.all_wholes, first * self.capacity, self.capacity)
        allowed = whole_part(self.all_wholes, (first + 1) * self.capacity, self.capacity)
        for k in range(count):
            i = indexes[k]
            if 0 <= i < self.count and allowed[i] <= now:
                ends[i], allowed[i] = now + steps, now + FLASH_PERIOD
        self.space.end_change()

    def flashing(self) -> Any:
        """A mask of the members that are flashing, or None if none has ever done so."""
        self.compact()
        first = COLUMNS + self.defaults.count
        return self.numbers[first, : self.count] > self.space.steps if self.width > first else None

    def exceeds(self, column: int, limit_bits: int) -> bool:
        """Whether a column has NaN or a number past a limit. On integers, so that it vectorises."""
        bits = whole_part(self.all_wholes, column * self.capacity, self.count)
        margins, magnitude = 0, MAGNITUDE
        for i in range(self.count):
            margins |= limit_bits - (bits[i] & magnitude)
        return margins < 0

    def is_in_range(self) -> bool:
        """Whether every place and velocity is, which the user can write."""
        if self.exceeds(0, COORDINATE_BITS) or self.exceeds(1, COORDINATE_BITS):
            return False
        return not (self.exceeds(2, SPEED_BITS) or self.exceeds(3, SPEED_BITS))

    def locate_target(self) -> None:
        """Before a step begins, since a target's `center` may be the user's own code."""
        homing, self.has_target = self.homing, False
        if homing is not None and (isinstance(homing[0], tuple) or not homing[0].removed):
            target, self.target_cos, self.target_sin = homing
            self.target_x, self.target_y = target if isinstance(target, tuple) else target.center
            self.has_target = True

    def steer(self) -> None:
        target_x = self.target_x - (self.hull.left + self.hull.right) / 2.0
        target_y = self.target_y - (self.hull.top + self.hull.bottom) / 2.0
        cosine, sine = self.target_cos, self.target_sin
        for i in range(self.count):
            vx, vy, dx, dy = self.vx[i], self.vy[i], target_x - self.x[i], target_y - self.y[i]
            speed, distance = sqrt(vx * vx + vy * vy), sqrt(dx * dx + dy * dy)
            if distance == 0.0:
                continue
            if vx * dx + vy * dy >= cosine * speed * distance:
                vx, vy = dx / distance * speed, dy / distance * speed
            else:
                turn = sine if vx * dy - vy * dx >= 0.0 else -sine
                vx, vy = vx * cosine - vy * turn, vx * turn + vy * cosine
            self.vx[i], self.vy[i] = clamp(vx, MAX_SPEED), clamp(vy, MAX_SPEED)

    def measure_gaps(self, probe: Probe, x: float, y: float, out: Any) -> None:
        """Each member's distance from the shape at x, y that the probe pairs it with.

        One that is more than a pixel outside the shape's bounds gets 1, which is far quicker.
        """
        count: int = min(len(out), self.count)
        gaps = reals(out, 0, count)
        left, top, right, bottom, margin = probe.left, probe.top, probe.right, probe.bottom, 1.0
        if not probe.is_box:
            left = right = probe.corner_x[0]
            top = bottom = probe.corner_y[0]
            margin += probe.radius
            for k in range(probe.count):
                left, right = min(left, probe.corner_x[k]), max(right, probe.corner_x[k])
                top, bottom = min(top, probe.corner_y[k]), max(bottom, probe.corner_y[k])
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        xs, ys = self.x, self.y
        for i in range(count):
            dx, dy = xs[i] - x, ys[i] - y
            gaps[i] = 1.0
            if (dx >= left) & (dx <= right) & (dy >= top) & (dy <= bottom):
                gaps[i] = probe.distance(dx, dy)

    def move(self) -> None:
        if self.has_target:
            self.steer()
        vxs, vys = self.vx, self.vy
        if self.ax != 0.0 or self.ay != 0.0 or self.turn_cos != 1.0 or self.turn_sin != 0.0:
            ax, ay, cosine, sine, limit = self.ax, self.ay, self.turn_cos, self.turn_sin, MAX_SPEED
            for i in range(self.count):
                vx, vy = vxs[i] * cosine - vys[i] * sine + ax, vxs[i] * sine + vys[i] * cosine + ay
                vxs[i], vys[i] = min(max(vx, -limit), limit), min(max(vy, -limit), limit)
        self.advance(0, self.x, self.previous_x, vxs)
        self.advance(1, self.y, self.previous_y, vys)
        self.has_bends = self.bounce >= 0.0

    def advance(self, column: int, places: Reals, previous: Reals, speeds: Reals) -> None:
        for i in range(self.count):
            place = places[i]
            previous[i], places[i] = place, place + speeds[i]
        for i in range(self.count if self.exceeds(column, COORDINATE_BITS) else 0):
            if abs(places[i]) > MAX_COORDINATE:
                places[i], speeds[i] = clamp(places[i], MAX_COORDINATE), 0.0

    def age_and_cull(self) -> None:
        """Add a step to each age, and drop those that are stopped, too old or out of the region."""
        ages, xs, ys, stop_times = self.age, self.x, self.y, self.stop_time
        lifetime, oldest = self.lifetime, 1 << 30
        for i in range(self.count):
            ages[i] = min(ages[i], oldest) + 1
        self.culled.count = 0
        mortal = self.dead > 0 or lifetime > 0 or self.has_region
        left, right = self.region_left, self.region_right
        top, bottom = self.region_top, self.region_bottom
        for i in range(self.count if mortal else 0):
            outside = (xs[i] <= left) | (xs[i] >= right) | (ys[i] <= top) | (ys[i] >= bottom)
            stopped = stop_times[i] != NOT_STOPPED
            if (outside and self.has_region) or stopped or 0 < lifetime <= ages[i]:
                stop_times[i] = KILLED
                self.culled.add(self.id[i])
        if self.culled.count > 0:
            self.drop_dead()

    def checksum(self, total: Any) -> Any:
        self.compact()
        for column in range(COLUMNS + self.defaults.count if self.count else 0):
            if column < STATE_COLUMNS or column >= COLUMNS:
                total = crc32(self.numbers[column, : self.count], total)
        return total


def search(rising: Wholes, count: int, wanted: int) -> int:
    """Binary search: the index of a number, or -1."""
    low, high = 0, count
    while low < high:
        middle = (low + high) >> 1
        if rising[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low if low < count and rising[low] == wanted else -1


def swarm_with_id(space: Space, id: int) -> Members | None:
    """None if it has left the world. The swarms are listed in order of id."""
    swarms = space.swarms
    low, high = 0, len(swarms)
    while low < high:
        middle = (low + high) >> 1
        members: Members = swarms[middle]
        if members.swarm_id == id:
            return members
        if members.swarm_id < id:
            low = middle + 1
        else:
            high = middle
    return None
