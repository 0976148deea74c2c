"""A swarm's numbers, and how its members move and age."""

from __future__ import annotations

from typing import Any
from zlib import crc32

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED
from hantei.physics.codes import NOT_STOPPED

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, Wholes, reals, sqrt
    from hantei.geometry.probe import Probe
    from hantei.physics.state.table import Table, clamp

COLUMNS = 11
STATE_COLUMNS = 7


class Members(Table):
    """Rows stay in the order of spawning, so `id` rises and can be searched."""

    x: Reals
    y: Reals
    vx: Reals
    vy: Reals
    age: Wholes
    tag: Wholes
    id: Wholes
    previous_x: Reals
    previous_y: Reals
    stop_time: Reals  # When in this step it was stopped by a hit.
    path: Wholes  # If it bounced: 256 times its first bend, plus how many.

    swarm_id: int
    filter: int
    hull: Hull
    pierce: bool
    bounce: float  # Below 0 if they do not.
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
    stopped: int  # How many were stopped for good in this step.

    def __init__(self, swarm_id: int, filter: int, hull: Hull) -> None:
        Table.__init__(self, COLUMNS, 16)
        self.swarm_id, self.filter, self.hull = swarm_id, filter, hull
        self.pierce = self.has_region = False
        self.next_id = self.lifetime = self.stopped = 0
        self.bounce = -1.0
        self.ax = self.ay = self.turn_sin = 0.0
        self.turn_cos = 1.0
        self.region_left = self.region_top = self.region_right = self.region_bottom = 0.0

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
        i = self.new_row()
        self.x[i] = self.previous_x[i] = x
        self.y[i] = self.previous_y[i] = y
        self.vx[i], self.vy[i], self.stop_time[i] = vx, vy, NOT_STOPPED
        self.age[i], self.tag[i], self.id[i], self.path[i] = 0, tag, self.next_id, 0
        self.next_id += 1

    def index_of(self, id: int) -> int:
        low, high = 0, self.count
        while low < high:
            middle = (low + high) >> 1
            if self.id[middle] < id:
                low = middle + 1
            else:
                high = middle
        return low if low < self.count and self.id[low] == id else -1

    def is_in_range(self) -> bool:
        """Whether every number that the user can write is in range. NaN fails each comparison."""
        xs, ys, vxs, vys = self.x, self.y, self.vx, self.vy
        reach, speed = MAX_COORDINATE, MAX_SPEED
        faults: int = 0
        for i in range(self.count):
            placed: bool = (abs(xs[i]) <= reach) & (abs(ys[i]) <= reach)
            faults += not (placed & (abs(vxs[i]) <= speed) & (abs(vys[i]) <= speed))
        return faults == 0

    def home(self, target_x: float, target_y: float, cosine: float, sine: float) -> None:
        target_x -= (self.hull.left + self.hull.right) / 2.0
        target_y -= (self.hull.top + self.hull.bottom) / 2.0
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
        """Each member's distance from the shape at x, y that the probe pairs it with."""
        gaps = reals(out, 0, self.count)
        for i in range(self.count):
            gaps[i] = probe.distance(self.x[i] - x, self.y[i] - y)

    def move(self) -> None:
        vxs, vys = self.vx, self.vy
        if self.ax != 0.0 or self.ay != 0.0 or self.turn_cos != 1.0 or self.turn_sin != 0.0:
            ax, ay, cosine, sine, limit = self.ax, self.ay, self.turn_cos, self.turn_sin, MAX_SPEED
            for i in range(self.count):
                vx, vy = vxs[i] * cosine - vys[i] * sine + ax, vxs[i] * sine + vys[i] * cosine + ay
                vxs[i], vys[i] = min(max(vx, -limit), limit), min(max(vy, -limit), limit)
        self.advance(self.x, self.previous_x, vxs)
        self.advance(self.y, self.previous_y, vys)
        self.stopped = 0

    def advance(self, places: Reals, previous: Reals, speeds: Reals) -> None:
        limit = MAX_COORDINATE
        strays: int = 0
        for i in range(self.count):
            previous[i] = places[i]
            places[i] += speeds[i]
            strays += abs(places[i]) > limit
        for i in range(self.count if strays else 0):
            if abs(places[i]) > limit:
                places[i], speeds[i] = clamp(places[i], limit), 0.0

    def age_and_cull(self) -> None:
        """Add a step to each age, and drop those that are stopped, too old or out of the region."""
        ages, xs, ys, stop_times, kept = self.age, self.x, self.y, self.stop_time, 0
        lifetime, oldest = self.lifetime, 1 << 30
        for i in range(self.count):
            ages[i] = min(ages[i], oldest) + 1
        if self.stopped == 0 and lifetime == 0 and not self.has_region:
            return
        left, right, top, bottom = (
            self.region_left,
            self.region_right,
            self.region_top,
            self.region_bottom,
        )
        for i in range(self.count):
            outside = (xs[i] <= left) | (xs[i] >= right) | (ys[i] <= top) | (ys[i] >= bottom)
            if (
                (outside and self.has_region)
                or stop_times[i] != NOT_STOPPED
                or 0 < lifetime <= ages[i]
            ):
                continue
            if kept != i:
                xs[kept], ys[kept], ages[kept], stop_times[kept] = (
                    xs[i],
                    ys[i],
                    ages[i],
                    NOT_STOPPED,
                )
                self.vx[kept], self.vy[kept] = self.vx[i], self.vy[i]
                self.tag[kept], self.id[kept] = self.tag[i], self.id[i]
                self.previous_x[kept], self.previous_y[kept] = (
                    self.previous_x[i],
                    self.previous_y[i],
                )
            kept += 1
        self.count = kept

    def checksum(self, total: Any) -> Any:
        for column in range(STATE_COLUMNS):
            total = crc32(self.numbers[column, : self.count], total)
        return total
