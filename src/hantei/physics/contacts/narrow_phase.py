"""The narrow phase: the time of impact of two moving shapes, and when they part."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import FROM_INSIDE, LASTING, STOPS_MEMBER

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.probe import Probe
    from hantei.physics.contacts.sweep import Sweep
    from hantei.physics.contacts.turning import TurningSweep
    from hantei.physics.state.space import Space


class NarrowPhase:
    """Load the sweeps `a` and `b`, then `find` and `record`."""

    space: Space
    probe: Probe
    turning: TurningSweep
    a: Sweep
    b: Sweep
    time: float
    leave: float
    flags: int
    nx: float
    ny: float
    point_x: float
    point_y: float

    def __init__(self, space: Space) -> None:
        self.space = space
        self.probe = Probe()
        self.turning = TurningSweep(space)
        self.a = Sweep(space)
        self.b = Sweep(space)

    def find(self, since: float) -> bool:
        # Always the older against the younger, or rounding would depend on who asked.
        if self.a.id < self.b.id:
            return self.find_in_order(self.a, self.b, since)
        found = self.find_in_order(self.b, self.a, since)
        self.nx, self.ny = -self.nx, -self.ny
        return found

    def find_in_order(self, a: Sweep, b: Sweep, since: float) -> bool:
        straight = since == 0.0 and a.first_bend == a.end_bend and b.first_bend == b.end_bend
        if straight and a.hull.is_box and b.hull.is_box:
            return self.find_for_boxes(a, b)
        if self.space.has_turned and (self.turning.spin_of(a) or self.turning.spin_of(b)):
            return self.find_turning(a, b, since)
        self.probe.pair(a.hull, b.hull)
        self.time, self.flags, self.nx, self.ny = 2.0, 0, 0.0, 0.0
        if straight:
            a.x, a.y, b.x, b.y = a.end_x, a.end_y, b.end_x, b.end_y
            self.leg(a, b, 0.0, 1.0, a.start_x, a.start_y, b.start_x, b.start_y)
            return self.time <= 1.0
        a.seek(since)
        b.seek(since)
        while since < 1.0:
            until, ax, ay, bx, by = min(a.until, b.until), a.x, a.y, b.x, b.y
            a.seek(until)
            b.seek(until)
            self.leg(a, b, since, until, ax, ay, bx, by)
            since = until
        return self.time <= 1.0

    def find_turning(self, a: Sweep, b: Sweep, since: float) -> bool:
        turning = self.turning
        found = turning.find(a, b, since)
        self.time, self.leave, self.flags = turning.time, turning.leave, turning.flags
        self.nx, self.ny = turning.nx, turning.ny
        self.point_x, self.point_y = turning.point_x, turning.point_y
        return found

    def find_for_boxes(self, a: Sweep, b: Sweep) -> bool:
        """What `leg` finds for two boxes that go straight, with hardly a branch: most pairs are."""
        hull_a, hull_b = a.hull, b.hull
        adx, ady, bdx, bdy = (
            a.end_x - a.start_x,
            a.end_y - a.start_y,
            b.end_x - b.start_x,
            b.end_y - b.start_y,
        )
        x, y, dx, dy = a.start_x - b.start_x, a.start_y - b.start_y, adx - bdx, ady - bdy
        # How far a lies outside each of b's four sides.
        west, east = hull_b.left - hull_a.right - x, x - (hull_b.right - hull_a.left)
        north, south = hull_b.top - hull_a.bottom - y, y - (hull_b.bottom - hull_a.top)
        rightward, downward = float(dx > 0.0), float(dy > 0.0)
        near_x, far_x = (
            west * rightward + east * (1.0 - rightward),
            east * rightward + west * (1.0 - rightward),
        )
        near_y, far_y = (
            north * downward + south * (1.0 - downward),
            south * downward + north * (1.0 - downward),
        )
        speed_x, speed_y = max(abs(dx), 1e-100), max(abs(dy), 1e-100)
        sink = max((near_x + TOUCH) / speed_x, (near_y + TOUCH) / speed_y)
        leave = min((-far_x - TOUCH) / speed_x, (-far_y - TOUCH) / speed_y)
        if max(sink, 0.0) >= min(leave, 1.0):
            return False
        enter_x = near_x / speed_x if speed_x > 1e-100 else -1e300
        enter_y = near_y / speed_y if speed_y > 1e-100 else -1e300
        inside = float(sink < 0.0)
        # From inside the normal is the shortest way out; otherwise it faces the move.
        sideways: float = inside * (max(west, east) > max(north, south)) + (1.0 - inside) * (
            enter_x > enter_y
        )
        leftward: float = inside * (west >= east) + (1.0 - inside) * rightward
        upward: float = inside * (north >= south) + (1.0 - inside) * downward
        self.nx, self.ny = (
            sideways * (1.0 - 2.0 * leftward),
            (1.0 - sideways) * (1.0 - 2.0 * upward),
        )
        self.time = t = max(max(enter_x, enter_y), 0.0) + 0.0
        self.leave = min(leave, 1.0)
        self.flags = (leave > 1.0) * LASTING + (sink < 0.0) * FROM_INSIDE
        self.locate_boxes(
            hull_a,
            a.start_x + adx * t,
            a.start_y + ady * t,
            hull_b,
            b.start_x + bdx * t,
            b.start_y + bdy * t,
        )
        return True

    def locate_boxes(self, a: Hull, ax: float, ay: float, b: Hull, bx: float, by: float) -> None:
        self.point_x = (max(ax + a.left, bx + b.left) + min(ax + a.right, bx + b.right)) / 2.0
        self.point_y = (max(ay + a.top, by + b.top) + min(ay + a.bottom, by + b.bottom)) / 2.0

    def leg(
        self,
        a: Sweep,
        b: Sweep,
        since: float,
        until: float,
        ax: float,
        ay: float,
        bx: float,
        by: float,
    ) -> None:
        """Both go straight from these places to their sweeps' x, y."""
        probe = self.probe
        if not probe.meets(ax - bx, ay - by, (a.x - ax) - (b.x - bx), (a.y - ay) - (b.y - by)):
            return
        self.leave = since + (until - since) * min(probe.leave, 1.0)
        if until == 1.0 and probe.leave > 1.0:
            self.flags |= LASTING
        if self.time <= 1.0:
            return
        t = probe.time
        self.time, self.nx, self.ny = since + (until - since) * t, probe.nx, probe.ny
        if probe.sink < 0.0:
            self.flags |= FROM_INSIDE
        ax, ay, bx, by = (
            ax + (a.x - ax) * t,
            ay + (a.y - ay) * t,
            bx + (b.x - bx) * t,
            by + (b.y - by) * t,
        )
        if probe.is_box:
            self.locate_boxes(a.hull, ax, ay, b.hull, bx, by)
        else:
            probe.locate(a.hull, ax, ay, b.hull, bx, by)
            self.point_x, self.point_y = probe.point_x, probe.point_y

    def record(self, first: bool) -> None:
        """`first` promises that the step has not yet recorded this pair."""
        in_order = self.a.id < self.b.id
        a: Sweep = self.a if in_order else self.b
        b: Sweep = self.b if in_order else self.a
        pairs, clock = self.space.pairs, self.space.clock
        if first:
            i = pairs.open_first(a.id, b.id, a.member, b.member)
        else:
            i = pairs.open(a.id, b.id, a.member, b.member)
        if clock == 0.0:
            pairs.flags[i] |= self.flags & LASTING
            pairs.leave[i] = max(pairs.leave[i], self.leave)
        if self.time + clock < pairs.time[i]:
            pairs.flags[i] |= self.flags & ~LASTING | (
                STOPS_MEMBER if a.stops_on_hit or b.stops_on_hit else 0
            )
            pairs.time[i] = self.time + clock
            pairs.slot_a[i], pairs.slot_b[i] = a.slot, b.slot
            pairs.tag_a[i], pairs.tag_b[i] = a.tag, b.tag
            pairs.nx[i], pairs.ny[i] = (self.nx, self.ny) if in_order else (-self.nx, -self.ny)
            pairs.point_x[i], pairs.point_y[i] = self.point_x, self.point_y
