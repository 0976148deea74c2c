"""Moving platforms, as the search sees them: where they matter, and how far round they are."""

from collections.abc import Iterator
from math import ceil

from hantei.engine.controllers.path_mover import PathMover, timed_path_of
from hantei.geometry import Box, Vec
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.terrain import Terrain
from hantei.tools.solver.tree import Cell

_MOST_PHASES = 400  # of a lap
_MOST_NEAR = 4
_DEEPEST_DROP = 30  # cells


class Ferry:
    """One moving body. `region` is all that it sweeps, and `beat` the steps it takes a cell."""

    def __init__(self, number: int, mover: PathMover, unit: float) -> None:
        path = self._path = timed_path_of(mover)
        self.number, self.body, self.lap, self.speed = number, mover.body, path.lap, path.speed
        box = self.body.bounds
        self.size, self._corner = Vec(box.w, box.h), Vec(box.x - self.body.x, box.y - self.body.y)
        xs, ys = zip(*(start + self._corner for start, _ in path.legs), strict=True)
        self.region = Box(min(xs), min(ys), max(xs) - min(xs) + box.w, max(ys) - min(ys) + box.h)
        self.beat = max(unit / self.speed, self.lap / _MOST_PHASES, 4)

    def phase(self, time: int, parts: int = 1) -> int:
        return int(time % self.lap * parts / self.beat)

    def deck(self) -> Vec:
        """The middle of its top, now."""
        return self._corner + (self.body.x + self.size.x / 2, self.body.y)

    def decks(self) -> Iterator[tuple[float, Vec]]:
        """The same all the way round, each with its time in the lap."""
        for time in (beat * self.beat for beat in range(ceil(self.lap / self.beat))):
            yield time, self._path.place(time) + self._corner + (self.size.x / 2, 0)

    def passes(self, time: float, first: float, last: float) -> bool:
        """Whether that time in the lap comes, give or take a beat, between two steps."""
        return (time - first + self.beat) % self.lap <= last - first + 2 * self.beat

    def course(self) -> int:
        """Which of the nine ways it is going."""
        vx, vy = self.body.vx, self.body.vy
        return 4 + 3 * ((vx > 0) - (vx < 0)) + (vy > 0) - (vy < 0)

    def holds(self, x: float, feet: float, half_w: float) -> bool:
        deck = self.deck()
        return abs(x - deck.x) <= self.size.x / 2 + half_w and -1 <= feet - deck.y < self.size.y


class Ferries:
    """Which of them a hero could meet in one flight, so that the time is part of its state."""

    def __init__(self, movers: list[PathMover], terrain: Terrain, ballistics: Ballistics) -> None:
        self.all = [Ferry(number, mover, terrain.unit) for number, mover in enumerate(movers)]
        self._terrain, self._ballistics = terrain, ballistics
        self._near: dict[Cell, list[Ferry]] = {}
        self._neighbours: dict[Ferry, list[Ferry]] = {}

    def near(self, cell: Cell) -> list[Ferry]:
        if cell not in self._near:
            spring = self._terrain.spring_near(cell) if self.all else 0
            self._near[cell] = self._round(self._terrain.box_of(cell), spring, 0)
        return self._near[cell]

    def neighbours(self, ferry: Ferry) -> list[Ferry]:
        """Those that its rider could meet somewhere on the way, and last the ferry itself."""
        if ferry not in self._neighbours:
            near = self._round(ferry.region, 0, ferry.speed)
            others = [other for other in near if other is not ferry]
            self._neighbours[ferry] = [*others, ferry]
        return self._neighbours[ferry]

    def _round(self, box: Box, spring: float, carried: float) -> list[Ferry]:
        found, terrain = [], self._terrain
        for ferry in self.all:
            terrain.spent += 0.3
            other = ferry.region
            across = max(other.left - box.right, box.left - other.right, 0)
            down = other.bottom - box.top + 2 * terrain.half_h
            gap = across + max(other.top - box.bottom, box.top - other.bottom, 0)
            if other.top - box.bottom < _DEEPEST_DROP * terrain.unit and self._ballistics.spans(
                across - 2 * terrain.half_w, down, spring, carried
            ):
                found.append((gap, ferry.number))
        return [self.all[number] for _, number in sorted(found)[:_MOST_NEAR]]
