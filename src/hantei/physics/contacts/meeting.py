"""The narrow phase: when two tracks overlap."""

from __future__ import annotations

import cython

from hantei.physics.codes import FROM_INSIDE, LASTING, STOPS_MEMBER

if not cython.compiled:
    from hantei.geometry.probe import Probe
    from hantei.physics.contacts.track import Track
    from hantei.physics.state.space import Space


class Meeting:
    """Load the tracks `a` and `b`, then `find` and `record`."""

    space: Space
    probe: Probe
    a: Track
    b: Track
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
        self.a = Track(space)
        self.b = Track(space)

    def find(self, since: float) -> bool:
        # Always the older against the younger, or rounding would depend on who asked.
        if self.a.id < self.b.id:
            return self.find_in_order(self.a, self.b, since)
        found = self.find_in_order(self.b, self.a, since)
        self.nx, self.ny = -self.nx, -self.ny
        return found

    def find_in_order(self, a: Track, b: Track, since: float) -> bool:
        self.probe.pair(a.hull, b.hull)
        self.time, self.flags, self.nx, self.ny = 2.0, 0, 0.0, 0.0
        if since == 0.0 and a.first_bend == a.end_bend and b.first_bend == b.end_bend:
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

    def leg(
        self,
        a: Track,
        b: Track,
        since: float,
        until: float,
        ax: float,
        ay: float,
        bx: float,
        by: float,
    ) -> None:
        """Both go straight from these places to their tracks' x, y."""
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
            self.point_x = (
                max(ax + a.hull.left, bx + b.hull.left) + min(ax + a.hull.right, bx + b.hull.right)
            ) / 2.0
            self.point_y = (
                max(ay + a.hull.top, by + b.hull.top) + min(ay + a.hull.bottom, by + b.hull.bottom)
            ) / 2.0
        else:
            probe.locate(a.hull, ax, ay, b.hull, bx, by)
            self.point_x, self.point_y = probe.point_x, probe.point_y

    def record(self, first: bool) -> None:
        """`first` promises that the step has not yet recorded this pair."""
        in_order = self.a.id < self.b.id
        a: Track = self.a if in_order else self.b
        b: Track = self.b if in_order else self.a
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
