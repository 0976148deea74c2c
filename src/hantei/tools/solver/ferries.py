"""Moving platforms, as the search sees them: where they matter, and how far round they are."""

from collections.abc import Iterator
from math import ceil

from hantei.engine.path_mover import PathMover
from hantei.geometry import Box, Vec, overlaps
from hantei.tools.solver.terrain import Terrain, grown
from hantei.tools.solver.tree import Cell

_MOST_PHASES = 400  # of a lap
_MOST_NEAR = 4


class Ferry:
    """One moving body. `region` is all that it sweeps, and `beat` the steps it takes a cell."""

    def __init__(self, number: int, mover: PathMover, unit: float) -> None:
        self.number, self.body, self.lap, self.speed = number, mover.body, mover._lap, mover._speed
        box = self.body.bounds
        self.size, self._corner = Vec(box.w, box.h), Vec(box.x - self.body.x, box.y - self.body.y)
        self._mover = mover
        xs, ys = zip(*(start + self._corner for start, _ in mover._legs), strict=True)
        self.region = Box(min(xs), min(ys), max(xs) - min(xs) + box.w, max(ys) - min(ys) + box.h)
        self.beat = max(unit / self.speed, self.lap / _MOST_PHASES, 4)

    def phase(self, time: int, parts: int = 1) -> int:
        return int(time % self.lap * parts / self.beat)

    def deck(self) -> Vec:
        """The middle of its top, now."""
        return self._corner + (self.body.x + self.size.x / 2, self.body.y)

    def decks(self) -> Iterator[Vec]:
        """The same, all the way round."""
        for beat in range(ceil(self.lap / self.beat)):
            yield self._mover._place(beat * self.beat) + self._corner + (self.size.x / 2, 0)

    def holds(self, x: float, feet: float, half_w: float) -> bool:
        deck = self.deck()
        return abs(x - deck.x) <= self.size.x / 2 + half_w and -1 <= feet - deck.y < self.size.y


class Ferries:
    """Which of them a hero could meet within a jump, so that the time is part of its state."""

    def __init__(self, movers: list[PathMover], terrain: Terrain, jump: Vec) -> None:
        self.all = [Ferry(number, mover, terrain.unit) for number, mover in enumerate(movers)]
        self._terrain, self._jump = terrain, jump
        self._near: dict[Cell, list[Ferry]] = {}
        self._neighbours: dict[Ferry, list[Ferry]] = {}

    def near(self, cell: Cell) -> list[Ferry]:
        if cell not in self._near:
            self._near[cell] = self._round(self._terrain.box_of(cell))
        return self._near[cell]

    def neighbours(self, ferry: Ferry) -> list[Ferry]:
        """Those that its rider could meet somewhere on the way, and last the ferry itself."""
        if ferry not in self._neighbours:
            others = [other for other in self._round(ferry.region) if other is not ferry]
            self._neighbours[ferry] = [*others, ferry]
        return self._neighbours[ferry]

    def _round(self, box: Box) -> list[Ferry]:
        def gap(ferry: Ferry) -> float:
            other = ferry.region
            across = max(other.left - box.right, box.left - other.right, 0)
            return across + max(other.top - box.bottom, box.top - other.bottom, 0)

        self._terrain.spent += len(self.all) / 10
        reach = grown(box, *self._jump)
        return sorted((f for f in self.all if overlaps(reach, f.region)), key=gap)[:_MOST_NEAR]
