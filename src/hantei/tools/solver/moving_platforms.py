"""Moving platforms, as the search sees them: where they matter, and their phase."""

from collections.abc import Iterator
from math import ceil

from hantei.engine.controllers.path_mover import PathMover, timed_path_of
from hantei.geometry import Box, Vec
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.nodes import Cell
from hantei.tools.solver.terrain import Terrain

_MOST_PHASES = 400  # of a lap
_MOST_NEAR = 4
_DEEPEST_DROP = 30  # cells


class MovingPlatform:
    """One moving body.

    Attributes:
        region: The box round all that it sweeps.
        lap: The steps that it takes to go round its path.
        phase_steps: The steps in one phase of a lap: about the time it takes to cross a cell.
    """

    def __init__(self, number: int, mover: PathMover, unit: float) -> None:
        path = self._path = timed_path_of(mover)
        self.number, self.body, self.lap, self.speed = number, mover.body, path.lap, path.speed
        box = self.body.bounds
        self.size, self._corner = Vec(box.w, box.h), Vec(box.x - self.body.x, box.y - self.body.y)
        xs, ys = zip(*(start + self._corner for start, _ in path.legs), strict=True)
        self.region = Box(min(xs), min(ys), max(xs) - min(xs) + box.w, max(ys) - min(ys) + box.h)
        self.phase_steps = max(unit / self.speed, self.lap / _MOST_PHASES, 4)

    def phase(self, time: int, parts: int = 1) -> int:
        return int(time % self.lap * parts / self.phase_steps)

    def top(self) -> Vec:
        """The middle of its top, now."""
        return self._corner + (self.body.x + self.size.x / 2, self.body.y)

    def tops(self) -> Iterator[tuple[float, Vec]]:
        """The middle of its top in each phase, with the time in the lap."""
        for time in (
            phase * self.phase_steps for phase in range(ceil(self.lap / self.phase_steps))
        ):
            yield time, self._path.place(time) + self._corner + (self.size.x / 2, 0)

    def passes(self, time: float, first: float, last: float) -> bool:
        """Whether that time in the lap comes, give or take a phase, between two steps."""
        return (time - first + self.phase_steps) % self.lap <= last - first + 2 * self.phase_steps

    def direction(self) -> int:
        """From 0 to 8, by the signs of its velocity."""
        vx, vy = self.body.vx, self.body.vy
        return 4 + 3 * ((vx > 0) - (vx < 0)) + (vy > 0) - (vy < 0)

    def is_under(self, x: float, feet: float, half_w: float) -> bool:
        top = self.top()
        return abs(x - top.x) <= self.size.x / 2 + half_w and -1 <= feet - top.y < self.size.y


class MovingPlatforms:
    """Finds those that the hero could reach in one jump. Their phases are part of its state."""

    def __init__(self, movers: list[PathMover], terrain: Terrain, ballistics: Ballistics) -> None:
        self.all = [
            MovingPlatform(number, mover, terrain.unit) for number, mover in enumerate(movers)
        ]
        self._terrain, self._ballistics = terrain, ballistics
        self._near: dict[Cell, list[MovingPlatform]] = {}
        self._neighbours: dict[MovingPlatform, list[MovingPlatform]] = {}

    def near(self, cell: Cell) -> list[MovingPlatform]:
        if cell not in self._near:
            spring = self._terrain.spring_near(cell) if self.all else 0
            self._near[cell] = self._in_range(self._terrain.box_of(cell), spring, 0)
        return self._near[cell]

    def neighbours(self, platform: MovingPlatform) -> list[MovingPlatform]:
        """Those that its rider could meet somewhere on the way, and last the platform itself."""
        if platform not in self._neighbours:
            near = self._in_range(platform.region, 0, platform.speed)
            others = [other for other in near if other is not platform]
            self._neighbours[platform] = [*others, platform]
        return self._neighbours[platform]

    def _in_range(self, box: Box, spring: float, carried: float) -> list[MovingPlatform]:
        found, terrain = [], self._terrain
        for platform in self.all:
            terrain.spent += 0.3
            other = platform.region
            across = max(other.left - box.right, box.left - other.right, 0)
            down = other.bottom - box.top + 2 * terrain.half_h
            gap = across + max(other.top - box.bottom, box.top - other.bottom, 0)
            if other.top - box.bottom < _DEEPEST_DROP * terrain.unit and self._ballistics.spans(
                across - 2 * terrain.half_w, down, spring, carried
            ):
                found.append((gap, platform.number))
        return [self.all[number] for _, number in sorted(found)[:_MOST_NEAR]]
