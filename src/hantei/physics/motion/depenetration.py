"""The shortest way out for an actor that finds itself inside something."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_BOUNCES, MAX_COORDINATE, MIN_SIZE, TOUCH
from hantei.physics.codes import SOLID

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import sqrt
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.space import Space

MAX_LAYERS = 4096  # Pieces that a buried actor digs through in one direction.
TURNS_AMONG_ACTORS = 4


class Depenetration:
    """An actor whose middle is in the open backs out, by about its own size and through nothing.

    One whose middle is buried, and that was not crushed there, digs out however far it is.
    """

    obstacles: Obstacles
    center_test: Obstacles
    point: Hull
    from_x: float
    from_y: float
    moment: float  # How far the solids are through their move.
    buried: bool
    best: float
    x: float
    y: float

    def __init__(self, space: Space, obstacles: Obstacles) -> None:
        self.obstacles = obstacles
        self.center_test = Obstacles(space)
        self.moment = 1.0
        self.point = Hull([(0.0, 0.0)], MIN_SIZE, False)

    def find(self, x: float, y: float, was_crushed: bool) -> bool:
        """Whether there is a way out; if so, it leads to `x, y`."""
        obstacles, subject = self.obstacles, self.obstacles.subject
        self.from_x, self.from_y = x, y
        self.center_test.of_shape(self.point, 1 << SOLID)
        self.center_test.moment = self.moment
        self.center_test.with_one_way = False
        middle_x = x + (subject.left + subject.right) / 2.0
        self.buried = not self.center_test.is_free(
            middle_x, y + (subject.top + subject.bottom) / 2.0
        )
        if self.buried and was_crushed:
            return False
        size = max(subject.right - subject.left, subject.bottom - subject.top)
        limit = 0.25 * size if was_crushed else 1.5 * size  # The crushed do not squirt out.
        self.best = limit = 4.0 * MAX_COORDINATE if self.buried else limit
        up_x, up_y = obstacles.frame.up_x, obstacles.frame.up_y
        self.march(x, y, up_x, up_y)  # Of equally short ways, the first wins.
        self.march(x, y, up_y, 0.0 - up_x)
        self.march(x, y, 0.0 - up_y, up_x)
        self.march(x, y, 0.0 - up_x, 0.0 - up_y)
        # Out of the deepest piece, then the next: this turns corners. Among actors, which may be
        # packed with no way out at all, it is given up sooner.
        for _ in range(MAX_BOUNCES if obstacles.roles == 1 << SOLID else TURNS_AMONG_ACTORS):
            depth, nx, ny = 0.0, 0.0, 0.0
            obstacles.cover(x, y, 0.0, 0.0)
            for k in range(obstacles.count):
                if obstacles.sinks_into(k, x, y):
                    here = -obstacles.probe.distance(x - obstacles.origin_x, y - obstacles.origin_y)
                    if here > depth:
                        depth, nx, ny = here, obstacles.probe.nx, obstacles.probe.ny
            if depth == 0.0:
                self.offer(x, y)
                break
            self.march(x, y, nx, ny)
            x, y = x + nx * depth, y + ny * depth
            self.march(x, y, ny, -nx)
            self.march(x, y, -ny, nx)
        return self.best < limit

    def distance_to(self, x: float, y: float) -> float:
        return sqrt((x - self.from_x) * (x - self.from_x) + (y - self.from_y) * (y - self.from_y))

    def march(self, x: float, y: float, ux: float, uy: float) -> None:
        obstacles = self.obstacles
        for _ in range(MAX_LAYERS):
            further = 0.0
            obstacles.cover(x, y, 0.0, 0.0)
            for k in range(obstacles.count):
                if obstacles.sinks_into(k, x, y):
                    obstacles.probe.cross(x - obstacles.origin_x, y - obstacles.origin_y, -ux, -uy)
                    further = max(further, -obstacles.probe.enter, TOUCH)
            if further == 0.0:
                self.offer(x, y)
                return
            x, y = x + ux * further, y + uy * further
            if self.distance_to(x, y) >= self.best:
                return

    def offer(self, x: float, y: float) -> None:
        distance, subject = self.distance_to(x, y), self.obstacles.subject
        if distance < self.best - TOUCH and max(abs(x), abs(y)) <= MAX_COORDINATE:
            middle_x = self.from_x + (subject.left + subject.right) / 2.0
            middle_y = self.from_y + (subject.top + subject.bottom) / 2.0
            dx, dy = x - self.from_x, y - self.from_y
            if self.buried or not self.center_test.cast(middle_x, middle_y, dx, dy, 0.0):
                self.best, self.x, self.y = distance, x, y
