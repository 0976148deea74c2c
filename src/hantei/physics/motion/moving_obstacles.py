"""The obstacles as an actor meets them while solids, and the actors that they push, are moving."""

from __future__ import annotations

import cython

from hantei.physics.codes import ALL_ACTORS, FINAL, PUSHERS, SETTLED, SOLID, UNMOVED

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.trig import cosine, sine
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.plans import Plans
    from hantei.physics.state.space import Space


class MovingObstacles(Obstacles):
    """Each piece moves in a straight line, during the part of the step from `since` to `until`."""

    carrying: bool  # If not, everything stands where it is.
    spinning: bool  # Solids spin in a step, but not in a call of move_by.
    since: float
    until: float
    meets: int  # Which actors count: see codes.py.
    from_x: float  # Where the subject is at `since`.
    from_y: float
    plans: Plans
    earlier: Hull  # A spinning solid as it is at `since`. Its own hull is as at `until`.

    def __init__(self, space: Space) -> None:
        Obstacles.__init__(self, space)
        self.plans = Plans()
        self.earlier = Hull([(0.0, 0.0)], 0.0, False)

    def start_from(self, slot: int, x: float, y: float, meets: int) -> None:
        self.of_actor(slot)
        self.from_x, self.from_y = x, y
        self.at_moment(0.0)
        self.meet(meets)

    def meet(self, meets: int) -> None:
        self.meets = meets
        self.at_moment(self.moment)

    def add_body(self, slot: int) -> None:
        bodies = self.space.bodies
        x, y = bodies.x[slot], bodies.y[slot]
        if not self.carrying:
            self.add_piece(slot, x, y, 0.0, 0.0)
        elif bodies.role[slot] != SOLID:
            self.add_actor(slot)
        else:
            share, left = self.until - self.since, 1.0 - self.until
            x, y = x - bodies.move_x[slot] * left, y - bodies.move_y[slot] * left
            dx, dy = bodies.move_x[slot] * share, bodies.move_y[slot] * share
            if self.spinning and bodies.spin[slot] != 0.0:
                self.add_spinning(slot, x, y, dx, dy)
            else:
                self.add_piece(slot, x, y, dx, dy)

    def add_actor(self, slot: int) -> None:
        bodies, plans, probe = self.space.bodies, self.plans, self.probe
        x, y, dx, dy = bodies.x[slot], bodies.y[slot], bodies.move_x[slot], bodies.move_y[slot]
        if self.meets == ALL_ACTORS:
            self.add_piece(slot, x, y, dx, dy)
        elif plans.stage[slot] != UNMOVED and plans.stage[slot] != FINAL:
            if self.meets & PUSHERS and plans.is_pushing(slot, self.own_slot):
                self.add_piece(slot, x, y, dx, dy)
        elif self.meets & SETTLED:
            if dx != 0.0 or dy != 0.0:
                # One that moves away counts as already gone. It may have been stopped early in
                # the step, and its average speed would then hold up a faster one behind it.
                probe.pair(self.subject, self.space.registry.hulls[slot])
                probe.distance(self.from_x - plans.from_x[slot], self.from_y - plans.from_y[slot])
                if probe.nx * dx + probe.ny * dy < 0.0:
                    dx = dy = 0.0
            self.add_piece(slot, x, y, dx, dy)

    def add_spinning(self, slot: int, x: float, y: float, dx: float, dy: float) -> None:
        """Stand in for a turn by a straight move: that of the point nearest to the subject.

        The piece has its final angle throughout, so the subject ends exactly clear of the solid.
        """
        bodies, probe = self.space.bodies, self.probe
        hull: Hull = self.space.registry.hulls[slot]
        angle = bodies.angle[slot] - bodies.spin[slot] * (1.0 - self.since)
        self.earlier.turn(hull.base, cosine(angle), sine(angle))  # type: ignore[arg-type]
        offset_x, offset_y = self.from_x - (x - dx), self.from_y - (y - dy)
        probe.pair(self.subject, self.earlier)
        gap = probe.distance(offset_x, offset_y)
        probe.locate(self.subject, offset_x, offset_y, self.earlier, 0.0, 0.0)
        turn = bodies.spin[slot] * (self.until - self.since)
        along, across = cosine(turn) - 1.0, sine(turn)
        dx += probe.point_x * along - probe.point_y * across
        dy += probe.point_x * across + probe.point_y * along
        probe.pair(self.subject, hull)
        for _ in range(4):  # Shift its start until the gap there is the true one.
            error = gap - probe.distance(self.from_x - (x - dx), self.from_y - (y - dy))
            dx, dy = dx + probe.nx * error, dy + probe.ny * error
        self.add_piece(slot, x, y, dx, dy)
