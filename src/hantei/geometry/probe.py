"""Moving and touching tests of a point against a Minkowski difference."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.minkowski import MinkowskiDifference
    from hantei.geometry.native import sqrt

FAR = 1e300


class Probe(MinkowskiDifference):
    """Set a pair, ask a question, read the answer from the attributes. Nothing is allocated.

    A path hits only if it sinks deeper than TOUCH, but the time given is that at the true surface.
    That is why sliding along a face is no hit, and why whole numbers stay whole.
    """

    def __init__(self) -> None:
        MinkowskiDifference.__init__(self)
        self.time = self.leave = self.enter = self.sink = 0.0
        self.point_x = self.point_y = 0.0
        self.span_in = self.span_out = self.span_low = self.span_high = 0.0
        self.other_nx = self.other_ny = self.behind = self.ahead = 0.0

    def meets(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether the shapes overlap at some moment of a move: from `time` until `leave`.

        `leave` is above 1 if they still do at the end.
        """
        if not self.cross(x, y, dx, dy) or self.sink >= 1.0 or self.leave <= 0.0:
            return False
        if self.sink < 0.0:
            self.distance(x, y)
        self.time = self.enter if self.enter > 0.0 else 0.0
        return True

    def cross(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether the endless line of a move passes through the difference.

        It reaches the surface at `enter`, is deeper than TOUCH from `sink` to `leave`, and comes
        in by the face with normal `nx, ny`.
        """
        if abs(dx) < 1e-100 and abs(dy) < 1e-100:
            self.enter = self.sink = -FAR
            self.leave = FAR
            return self.distance(x, y) < -TOUCH
        if self.is_box:
            return self.cross_box(x, y, dx, dy)
        if self.radius > 0.0:
            if not self.cross_round(x, y, dx, dy, self.radius - TOUCH):
                return False
        elif not self.cross_sharp(x, y, dx, dy, TOUCH):
            return False
        self.sink = self.span_in
        self.leave = self.span_out
        if self.radius > 0.0:
            self.cross_round(x, y, dx, dy, self.radius)
        else:
            self.cross_sharp(x, y, dx, dy, 0.0)
        self.enter = self.span_in
        return True

    def cross_box(self, x: float, y: float, dx: float, dy: float) -> bool:
        enter_x = enter_y = sink = -FAR
        leave = FAR
        if abs(dx) >= 1e-100:
            near = self.left - x if dx > 0.0 else x - self.right
            far = self.right - x if dx > 0.0 else x - self.left
            enter_x = near / abs(dx)
            sink = (near + TOUCH) / abs(dx)
            leave = (far - TOUCH) / abs(dx)
        elif self.left - x >= -TOUCH or x - self.right >= -TOUCH:
            return False
        if abs(dy) >= 1e-100:
            near = self.top - y if dy > 0.0 else y - self.bottom
            far = self.bottom - y if dy > 0.0 else y - self.top
            enter_y = near / abs(dy)
            sink = max(sink, (near + TOUCH) / abs(dy))
            leave = min(leave, (far - TOUCH) / abs(dy))
        elif self.top - y >= -TOUCH or y - self.bottom >= -TOUCH:
            return False
        if sink >= leave:
            return False
        self.sink = sink
        self.leave = leave
        if enter_x > enter_y:
            self.enter = enter_x
            self.nx = -1.0 if dx > 0.0 else 1.0
            self.ny = 0.0
        else:
            self.enter = enter_y
            self.nx = 0.0
            self.ny = -1.0 if dy > 0.0 else 1.0
        return True

    def cross_sharp(self, x: float, y: float, dx: float, dy: float, inset: float) -> bool:
        self.span_in = -FAR
        self.span_out = FAR
        for k in range(self.count):
            gap = self.face_x[k] * x + self.face_y[k] * y - self.reach[k] + inset
            closing = -(self.face_x[k] * dx + self.face_y[k] * dy)
            if closing > 1e-150:
                time = gap / closing
                if time > self.span_in or (time == self.span_in and self.face_y[k] < self.ny):
                    self.span_in = time
                    self.nx = self.face_x[k]
                    self.ny = self.face_y[k]
            elif closing < -1e-150:
                self.span_out = min(self.span_out, gap / closing)
            elif gap >= 0.0:
                return False
        return self.span_in < self.span_out

    def cross_round(self, x: float, y: float, dx: float, dy: float, radius: float) -> bool:
        length = sqrt(dx * dx + dy * dy)
        ux = dx / length
        uy = dy / length
        self.span_in = FAR
        self.span_out = -FAR
        for k in range(max(self.count, 1)):
            # Along and across the line: squaring a distance of millions would lose the radius.
            along = (self.corner_x[k] - x) * ux + (self.corner_y[k] - y) * uy
            across = (self.corner_y[k] - y) * ux - (self.corner_x[k] - x) * uy
            if abs(across) < radius:
                half = sqrt((radius - across) * (radius + across))
                self.span_out = max(self.span_out, (along + half) / length)
                if (along - half) / length < self.span_in:
                    self.span_in = (along - half) / length
                    self.nx = (across * uy - half * ux) / radius
                    self.ny = (0.0 - across * ux - half * uy) / radius
        for k in range(self.count):
            fx = self.face_x[k]
            fy = self.face_y[k]
            closing = -(fx * dx + fy * dy)
            if abs(closing) < 1e-150:
                continue
            time = (fx * x + fy * y - self.reach[k] - radius) / closing
            at_x = x + dx * time
            at_y = y + dy * time
            if self.past_start(k, at_x, at_y) < -TOUCH or self.before_end(k, at_x, at_y) < -TOUCH:
                continue
            if closing < 0.0:
                self.span_out = max(self.span_out, time)
            else:  # A convex shape is entered once, so this beats any corner.
                self.span_in = time
                self.nx = fx
                self.ny = fy
        return self.span_in < self.span_out

    def touches(self, x: float, y: float) -> bool:
        """Whether the point lies on the difference's edge, and on what.

        On a face, `nx, ny` and `other_nx, other_ny` are both its normal; on a sharp corner they
        are those of the faces before and after it, clockwise. The first face runs back for
        `behind` px and the second on for `ahead` px. On a curve both are 0.
        """
        if self.is_box:
            return self.touches_box(x, y)
        if self.radius > 0.0:
            return self.touches_round(x, y)
        first = last = -1
        k = self.count - 1
        was_on = self.face_x[k] * x + self.face_y[k] * y - self.reach[k] >= -TOUCH
        for k in range(self.count):
            gap = self.face_x[k] * x + self.face_y[k] * y - self.reach[k]
            if gap > TOUCH:
                return False
            if gap >= -TOUCH and not was_on:
                first = k
            elif gap < -TOUCH and was_on:
                last = k - 1 if k > 0 else self.count - 1
            was_on = gap >= -TOUCH
        if first < 0:
            return False
        self.nx = self.face_x[first]
        self.ny = self.face_y[first]
        self.other_nx = self.face_x[last]
        self.other_ny = self.face_y[last]
        self.behind = self.past_start(first, x, y)
        self.ahead = self.before_end(last, x, y)
        return True

    def touches_box(self, x: float, y: float) -> bool:
        gap_x = max(self.left - x, x - self.right)
        gap_y = max(self.top - y, y - self.bottom)
        if abs(max(gap_x, gap_y)) > TOUCH:
            return False
        side_x = -1.0 if self.left - x > x - self.right else 1.0
        side_y = -1.0 if self.top - y > y - self.bottom else 1.0
        upright_first = gap_y < -TOUCH or (gap_x >= -TOUCH and side_x == side_y)
        upright_last = gap_y < -TOUCH or (gap_x >= -TOUCH and side_x != side_y)
        self.nx = side_x if upright_first else 0.0
        self.ny = 0.0 if upright_first else side_y
        self.other_nx = side_x if upright_last else 0.0
        self.other_ny = 0.0 if upright_last else side_y
        if upright_first:
            self.behind = y - self.top if side_x > 0.0 else self.bottom - y
        else:
            self.behind = x - self.left if side_y < 0.0 else self.right - x
        if upright_last:
            self.ahead = self.bottom - y if side_x > 0.0 else y - self.top
        else:
            self.ahead = self.right - x if side_y < 0.0 else x - self.left
        return True

    def touches_round(self, x: float, y: float) -> bool:
        if abs(self.distance(x, y)) > TOUCH:
            return False
        self.behind = self.ahead = 0.0
        for k in range(self.count):
            if self.face_x[k] * self.nx + self.face_y[k] * self.ny > 0.5:
                behind = self.past_start(k, x, y)
                ahead = self.before_end(k, x, y)
                if behind >= -TOUCH and ahead >= -TOUCH:
                    self.nx = self.face_x[k]
                    self.ny = self.face_y[k]
                    self.behind = behind
                    self.ahead = ahead
        self.other_nx = self.nx
        self.other_ny = self.ny
        return True

    def locate(self, a: Hull, ax: float, ay: float, b: Hull, bx: float, by: float) -> None:
        """Set `point_x, point_y`: the middle of where two hulls meet along the normal."""
        nx = self.nx
        ny = self.ny
        self.furthest(a, -nx, -ny)
        shift = nx * (ay - by) - ny * (ax - bx)
        low = shift - self.span_high
        high = shift - self.span_low
        out = self.furthest(b, nx, ny)
        if low == high or self.span_low == self.span_high:
            across = low if low == high else self.span_low
        else:
            across = (max(low, self.span_low) + min(high, self.span_high)) / 2.0
        self.point_x = bx + nx * out - ny * across
        self.point_y = by + ny * out + nx * across

    def furthest(self, hull: Hull, nx: float, ny: float) -> float:
        """How far a hull reaches in a direction; `span_low` to `span_high` is its width there."""
        reach = -FAR
        for i in range(hull.count):
            reach = max(reach, nx * hull.x[i] + ny * hull.y[i])
        self.span_low = FAR
        self.span_high = -FAR
        for i in range(hull.count):
            if nx * hull.x[i] + ny * hull.y[i] >= reach - TOUCH:
                self.span_low = min(self.span_low, nx * hull.y[i] - ny * hull.x[i])
                self.span_high = max(self.span_high, nx * hull.y[i] - ny * hull.x[i])
        return reach + hull.radius
