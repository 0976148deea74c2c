"""The narrow phase for a pair in which a body spins."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import SWEEP_DEGREES, TOUCH
from hantei.geometry.trig import RADIANS_PER_DEGREE
from hantei.physics.codes import FROM_INSIDE, LASTING

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import sqrt
    from hantei.geometry.probe import Probe
    from hantei.geometry.trig import cosine, sine
    from hantei.physics.contacts.sweep import Sweep
    from hantei.physics.state.space import Space


class TurningSweep:
    """Conservative advancement (Mirtich) skips the time in which the two cannot meet. The rest
    is swept in short straight legs, as seen from the body that spins faster."""

    space: Space
    probe: Probe
    hull_a: Hull  # The two at some time in the step.
    hull_b: Hull
    spare_a: Hull
    spare_b: Hull
    time: float  # What `find` found.
    leave: float
    flags: int
    nx: float
    ny: float
    point_x: float
    point_y: float

    def __init__(self, space: Space) -> None:
        self.space = space
        self.probe = Probe()
        self.spare_a = Hull([(0.0, 0.0)], 0.0, False)
        self.spare_b = Hull([(0.0, 0.0)], 0.0, False)

    def spin_of(self, sweep: Sweep) -> float:
        """Nothing spins between steps, and a spinning disc covers no new ground."""
        if sweep.hull.base is None or sweep.hull.count == 1 or self.space.clock < 0.0:
            return 0.0
        return self.space.bodies.spin[sweep.slot]

    def hull_at(self, sweep: Sweep, spare: Hull, time: float) -> Hull:
        spin = self.spin_of(sweep)
        if spin == 0.0 or time == 1.0:
            return sweep.hull
        angle = self.space.bodies.angle[sweep.slot] - spin * (1.0 - time)
        spare.turn(sweep.hull.base, cosine(angle), sine(angle))  # type: ignore[arg-type]
        return spare

    def gap_at(self, a: Sweep, b: Sweep, time: float) -> float:
        a.seek(time)
        b.seek(time)
        self.hull_a = self.hull_at(a, self.spare_a, time)
        self.hull_b = self.hull_at(b, self.spare_b, time)
        self.probe.pair(self.hull_a, self.hull_b)
        return self.probe.distance(a.x - b.x, a.y - b.y)

    def find(self, a: Sweep, b: Sweep, since: float) -> bool:
        if abs(self.spin_of(a)) <= abs(self.spin_of(b)):
            return self.find_in_order(a, b, since)
        found = self.find_in_order(b, a, since)
        self.nx, self.ny = -self.nx, -self.ny
        return found

    def find_in_order(self, a: Sweep, b: Sweep, since: float) -> bool:
        spin = self.spin_of(b)
        rim_speed = abs(self.spin_of(a)) * a.hull.reach() + abs(spin) * b.hull.reach()
        rim_speed *= RADIANS_PER_DEGREE
        self.time, self.flags, self.nx, self.ny = 2.0, 0, 0.0, 0.0
        lasts = self.gap_at(a, b, 1.0) < -TOUCH
        time = since
        while time < 1.0 and not (lasts and self.time <= 1.0):
            gap = self.gap_at(a, b, time)
            if gap < -TOUCH and time == since:
                self.flags = FROM_INSIDE
            ax, ay, bx, by, straight_until = a.x, a.y, b.x, b.y, min(a.until, b.until)
            a.seek(straight_until)
            b.seek(straight_until)
            dx, dy = (a.x - ax) - (b.x - bx), (a.y - ay) - (b.y - by)
            speed = rim_speed + sqrt(dx * dx + dy * dy) / (straight_until - time)
            leg = SWEEP_DEGREES / max(abs(spin), SWEEP_DEGREES)
            if gap > speed * leg:
                time = min(time + gap / max(speed, 1e-100), straight_until)
            else:
                until = min(time + leg, straight_until)
                self.sweep_leg(a, b, time, until, gap, ax, ay, bx, by)
                time = until
        if lasts:
            if self.time > 1.0:
                self.note_hit(a, b, 1.0)
            self.flags, self.leave = self.flags | LASTING, 1.0
        return self.time <= 1.0

    def sweep_leg(
        self,
        a: Sweep,
        b: Sweep,
        since: float,
        until: float,
        gap: float,
        ax: float,
        ay: float,
        bx: float,
        by: float,
    ) -> None:
        """With b held still, a's nearest point goes straight to where b will see it."""
        probe = self.probe
        probe.locate(self.hull_a, ax - bx, ay - by, self.hull_b, 0.0, 0.0)
        from_x, from_y = probe.point_x + probe.nx * gap, probe.point_y + probe.ny * gap
        a.seek(until)
        b.seek(until)
        to_x, to_y = from_x + (a.x - ax) - (b.x - bx), from_y + (a.y - ay) - (b.y - by)
        turn = self.spin_of(b) * (until - since)
        along, across = cosine(turn), sine(turn)
        dx, dy = to_x * along + to_y * across - from_x, to_y * along - to_x * across - from_y
        if probe.meets(ax - bx, ay - by, dx, dy):
            self.leave = since + (until - since) * min(probe.leave, 1.0)
            if self.time > 1.0:
                self.note_hit(a, b, since + (until - since) * probe.time)

    def note_hit(self, a: Sweep, b: Sweep, time: float) -> None:
        probe = self.probe
        self.gap_at(a, b, time)
        probe.locate(self.hull_a, a.x, a.y, self.hull_b, b.x, b.y)
        self.time, self.nx, self.ny = time, probe.nx, probe.ny
        self.point_x, self.point_y = probe.point_x, probe.point_y
