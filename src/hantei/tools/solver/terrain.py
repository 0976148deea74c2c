"""A coarse grid over a level, for the search's heuristics. Cells are examined on first use.

It is optimistic: a cell is closed only if the hero's centre can be nowhere in it.
"""

from collections.abc import Iterator
from itertools import product
from math import floor
from typing import NamedTuple

from hantei.engine.levels.playable import PlayableLevel
from hantei.geometry import Box
from hantei.levels.model import LevelObject, details_of
from hantei.levels.rules.convention import Meaning
from hantei.tools.solver.nodes import Cell

_MARGIN = 2  # open cells round the level, which stand for all that is outside it
_CELL_COST = 1.5  # of examining a cell, in steps
_WALKABLE = -0.6  # a floor's normal points at least this far up
_LONGEST_SIDE = 150  # in cells
_NEARBY = range(-3, 4)


def grown(box: Box, x: float, y: float) -> Box:
    return Box(box.x - x, box.y - y, box.w + 2 * x, box.h + 2 * y)


def _meaning(body: object) -> Meaning:
    owner = getattr(body, "owner", None)
    return details_of(owner).meaning if isinstance(owner, LevelObject) else Meaning()


class Floor(NamedTuple):
    y: float
    spring: float


class Terrain:
    """Needs a level of its own, as it disables the hero and the moving platforms in it."""

    def __init__(self, playable: PlayableLevel) -> None:
        self._world, self.unit = playable.world, playable.unit
        self.half_w, self.half_h = playable.hero.bounds.w / 2, playable.hero.bounds.h / 2
        self._maps = playable.world.tilemaps
        self.x, self.y = self._maps[0].origin if self._maps else (0.0, 0.0)
        boxes = [playable.level.bounds, *(body.bounds for body in playable.world.bodies)]
        west, north = self.cell_at(min(b.left for b in boxes), min(b.top for b in boxes))
        east, south = self.cell_at(max(b.right for b in boxes), max(b.bottom for b in boxes))
        self._columns = range(west - _MARGIN, east + _MARGIN + 1)
        self._rows = range(north - _MARGIN, south + _MARGIN + 1)
        for body in [playable.hero, *(mover.body for mover in playable.platforms.movers)]:
            body.enabled = False
        self._closed: dict[Cell, bool] = {}
        self._open_neighbours: dict[Cell, list[Cell]] = {}
        self._floors: dict[Cell, Floor | None] = {}
        self._springs_near: dict[Cell, float] = {}
        self.spent = 0.0

    def cell_at(self, x: float, y: float) -> Cell:
        return floor((x - self.x) / self.unit), floor((y - self.y) / self.unit)

    def clamped(self, cell: Cell) -> Cell:
        """The cell itself, or for one outside the grid the nearest inside."""
        columns, rows = self._columns, self._rows
        if cell[0] in columns and cell[1] in rows:
            return cell
        return min(max(cell[0], columns[0]), columns[-1]), min(max(cell[1], rows[0]), rows[-1])

    def box_of(self, cell: Cell) -> Box:
        return Box(self.x + cell[0] * self.unit, self.y + cell[1] * self.unit, self.unit, self.unit)

    def cells_in(self, box: Box) -> Iterator[Cell]:
        """The cells that a box covers; of a huge box, an evenly spaced sample."""
        west, north = self.clamped(self.cell_at(box.left, box.top))
        east, south = self.clamped(self.cell_at(box.right, box.bottom))
        across, down = (1 + count // _LONGEST_SIDE for count in (east - west, south - north))
        return product(range(west, east + 1, across), range(north, south + 1, down))

    def touching(self, box: Box) -> Box:
        """Where the hero's centre is when it touches a box."""
        return grown(box, self.half_w, self.half_h)

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells beside, above and below one."""
        if cell not in self._open_neighbours:
            column, row = cell
            around = (column, row + 1), (column + 1, row), (column - 1, row), (column, row - 1)
            self._open_neighbours[cell] = [
                other
                for other in around
                if other[0] in self._columns and other[1] in self._rows and not self.closed(other)
            ]
        return self._open_neighbours[cell]

    def closed(self, cell: Cell) -> bool:
        if cell not in self._closed:
            self.spent += _CELL_COST
            box = self.box_of(cell)
            self._closed[cell] = any(
                wall.left <= box.left
                and wall.top <= box.top
                and wall.right >= box.right
                and wall.bottom >= box.bottom
                for wall in map(self.touching, self._walls_at(*box.center))
            )
        return self._closed[cell]

    def floor(self, cell: Cell) -> Floor | None:
        """What can be stood on safely in a cell or along its bottom edge."""
        if cell not in self._floors:
            self.spent += _CELL_COST
            self._floors[cell] = None if self.closed(cell) else self._find_floor(self.box_of(cell))
        return self._floors[cell]

    def is_ladder(self, cell: Cell) -> bool:
        return self._world.raycast(center := self.box_of(cell).center, center, "ladder") is not None

    def beside_wall(self, cell: Cell) -> bool:
        x, y = self.box_of(cell).center
        reach = self.unit * 0.75
        hits = (self._world.raycast((x, y), (x + dx, y), "solid") for dx in (-reach, reach))
        return any(hit is not None and hit.time > 0 and hit.normal.y > _WALKABLE for hit in hits)

    def spring_near(self, cell: Cell) -> float:
        """The speed of the strongest spring a few cells away, or 0."""
        if cell not in self._springs_near:
            floors = (self.floor((cell[0] + i, cell[1] + j)) for i in _NEARBY for j in _NEARBY)
            self._springs_near[cell] = max((each.spring for each in floors if each), default=0)
        return self._springs_near[cell]

    def _walls_at(self, x: float, y: float) -> Iterator[Box]:
        for tiles in self._maps:
            tile = tiles.at(x, y)
            if tile.kind in ("solid", "hazard") and tile.shapes is None and not tile.one_way:
                yield tiles.cell_box(*tiles.cell_at(x, y))
        for body in self._world.query((x, y), ("solid", "hazard")):
            meaning = _meaning(body)
            if isinstance(body.shape, Box) and meaning.collides and not meaning.one_way:
                yield body.shape

    def _find_floor(self, box: Box) -> Floor | None:
        thin = self.unit / 100
        sole = Box(box.x + thin, box.y + thin, box.w - 2 * thin, thin)
        hit = self._world.shapecast(sole, (0, box.h - thin), "solid")
        if hit is None or hit.time == 0 or hit.normal.y > _WALKABLE:
            return None
        y = sole.bottom + hit.time * (box.h - thin)
        standing = Box(box.center.x - self.half_w, y - self.half_h, 2 * self.half_w, self.half_h)
        if self._world.shapecast(standing, (0, 0), "hazard"):
            return None
        springs = [tiles.at(box.center.x, y + thin).spring for tiles in self._maps]
        return Floor(y, max([_meaning(hit.body).spring, *springs]))
