"""A grid of tiles, of any size."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, floor
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

from hantei.geometry import Box, Point, Shape, Vec, as_shape, checks
from hantei.geometry.shapes import hull_of
from hantei.geometry.tolerances import MAX_COORDINATE
from hantei.physics.forces.zone import zone_numbers
from hantei.physics.state.table import Items
from hantei.physics.text_tiles import text_legend, text_rows
from hantei.physics.tiles.cells import Cells
from hantei.physics.tiles.tile import EMPTY, KINDS, Tile

MAX_DIFFERENT_TILES = 65_535
MIN_TILE_SIZE = 0.01  # Keeps the cells that one step can cross, and a cell's number, in bounds.


class TileMap:
    """Tiles on a grid that has no edges and takes memory only where there are tiles.

    Args:
        tile_size: A cell's width and height, or one number for both.
        origin: The top-left of cell (0, 0).

    >>> tiles = TileMap.from_text("#.H", tile_size=10)
    >>> tiles.at(25, 5).kind, tiles.at(-99, 0).kind
    ('ladder', 'empty')
    """

    def __init__(self, tile_size: float | Point = 40, origin: Point = (0, 0)) -> None:
        sizes = tile_size if hasattr(tile_size, "__len__") else (tile_size, tile_size)
        w, h = (
            checks.number("tile_size", size, MIN_TILE_SIZE, MAX_COORDINATE)
            for size in checks.pair("tile_size", sizes)
        )
        self._cells = Cells(*checks.pair("origin", origin), w, h)
        self._tiles: list[Tile] = []
        self._numbers: dict[Tile, int] = {}
        self._zones: dict[int, tuple[float, ...]] = {}  # By the tile's number.
        self._saved: tuple[int, Any] = (-1, None)
        self._number(EMPTY)

    @classmethod
    def from_text(
        cls, text: str, tile_size: float | Point = 40, legend: Mapping[str, Tile] | None = None
    ) -> TileMap:
        r"""A map drawn in characters.

        `#` is solid, `.` or a space empty, `/` and `\` (or `L`) are slopes, `-` is one-way, `H` a
        ladder and `^` a hazard. Other letters and digits are markers, and empty. `legend` adds
        characters or changes these.

        `text` has a line for each row, and `tile_size` is the size of a cell in pixels.
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be one string with a line for each row, not {text!r}")
        tilemap = cls(tile_size)
        known = {**text_legend(*tilemap.tile_size), **(legend or {})}
        if odd := [key for key in known if not isinstance(key, str) or len(key) != 1]:
            raise ValueError(f"legend's keys must be single characters, not {odd[0]!r}")
        numbers = {character: tilemap._number(tile) for character, tile in known.items()}
        for row, line in enumerate(text_rows(text)):
            tilemap._check_cell(len(line) - 1 if line else 0, row)
            for column, character in enumerate(line):
                if character in numbers:
                    tilemap._cells.put(column, row, numbers[character])
                elif not character.isalnum():
                    raise ValueError(
                        f"text has {character!r} in row {row + 1}, column {column + 1}, which is "
                        f"no tile: use one of {''.join(known).replace(' ', '')} or add it to legend"
                    )
        return tilemap

    @property
    def tile_size(self) -> Vec:
        """The width and height of a cell."""
        return Vec(self._cells.width, self._cells.height)

    @property
    def origin(self) -> Vec:
        """The top-left of cell (0, 0)."""
        return Vec(self._cells.x, self._cells.y)

    @property
    def bounds(self) -> Box | None:
        """The smallest box round every cell that is not empty; None if all are."""
        columns, rows, _ = self._filled()
        if not len(columns):
            return None
        first = self.cell_box(int(columns.min()), int(rows.min()))
        w, h = (np.ptp(columns) + 1) * first.w, (np.ptp(rows) + 1) * first.h
        return Box(first.x, first.y, w, h)

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row that hold a point."""
        cells = self._cells
        column = floor((checks.coordinate("x", x) - cells.x) / cells.width)
        return column, floor((checks.coordinate("y", y) - cells.y) / cells.height)

    def cell_box(self, column: int, row: int) -> Box:
        """The box that the cell at `column`, `row` fills in the world."""
        cells = self._cells
        x, y = cells.x + column * cells.width, cells.y + row * cells.height
        return Box(x, y, cells.width, cells.height)

    def at(self, x: float, y: float) -> Tile:
        """The tile in the cell that holds a point; empty outside the map."""
        return self._tiles[self._cells.number_at(*self.cell_at(x, y))]

    def get(self, column: int, row: int) -> Tile:
        """The tile in a cell; empty outside the map."""
        return self._tiles[self._cells.number_at(*self._whole_cell(column, row))]

    def set(self, column: int, row: int, tile: Tile | None) -> None:
        """Put `tile` in a cell, at any moment. None empties it."""
        self._cells.put(*self._check_cell(column, row), self._number(tile))

    def paste(self, column: int, row: int, ids: ArrayLike, tiles: Sequence[Tile | None]) -> None:
        """Set many cells: `ids` is rows of indexes into `tiles`, its first at this cell.

        Where that gives None or an empty tile with no zone or name, the cell stays as it is.
        """
        grid = np.asarray(ids)
        if grid.ndim != 2 or (grid.size and grid.dtype.kind not in "iu"):
            raise ValueError("ids must be rows of whole numbers, all of one length")
        if not grid.size:
            return
        if grid.min() < 0 or grid.max() >= len(tiles):
            raise ValueError(f"ids must be from 0 to {len(tiles) - 1}, as tiles has {len(tiles)}")
        column, row = self._check_cell(column, row)
        self._check_cell(column + grid.shape[1] - 1, row + grid.shape[0] - 1)
        numbers = np.array([self._number(tile) for tile in tiles], np.uint16)
        places = Items()
        for first in range(0, len(grid), 64):  # In bands, so that the lists stay in the cache.
            band = numbers[grid[first : first + 64]]
            rows, columns = np.nonzero(band)
            triples = np.stack((columns + column, rows + row + first, band[rows, columns]), axis=1)
            places.load_rows(triples.reshape(1, -1))
            self._cells.put_many(places)

    def cells(self, box: Box | None = None) -> Iterator[tuple[int, int, Tile]]:
        """The column, row and tile of each cell that is not empty, or of those in a box.

        An empty tile counts if it has a name or a zone.
        """
        if box is not None:
            cells, box = self._cells, as_shape("box", box).bounds
            west = max(floor((box.left - cells.x) / cells.width), cells.west)
            east = min(ceil((box.right - cells.x) / cells.width), cells.east + 1)
            north = max(floor((box.top - cells.y) / cells.height), cells.north)
            south = min(ceil((box.bottom - cells.y) / cells.height), cells.south + 1)
            if (east - west) * (south - north) <= len(cells.numbers) or east < west:
                for row in range(north, south):
                    for column in range(west, east):
                        if number := cells.number_at(column, row):
                            yield column, row, self._tiles[number]
                return
        columns, rows, numbers = self._filled()
        for i in np.lexsort((columns, rows)):
            if box is None or (west <= columns[i] < east and north <= rows[i] < south):
                yield int(columns[i]), int(rows[i]), self._tiles[numbers[i]]

    def shapes_at(self, column: int, row: int) -> list[Shape]:
        """What the tile in a cell fills, placed in the world."""
        cell = self.cell_box(column, row)
        return [shape.moved(cell.x, cell.y) for shape in self._shapes(self.get(column, row))]

    def __reduce__(self) -> Any:
        """A copy or a pickle is a map of its own, with the same tiles, in no world."""
        return type(self), (self.tile_size, self.origin), list(self.cells())

    def __setstate__(self, cells: list[tuple[int, int, Tile]]) -> None:
        for column, row, tile in cells:
            self._cells.put(column, row, self._number(tile))

    def _shapes(self, tile: Tile) -> Sequence[Shape]:
        if not tile:
            return []
        return [Box(0, 0, *self.tile_size)] if tile.shapes is None else tile.shapes

    def _whole_cell(self, column: int, row: int) -> tuple[int, int]:
        limit = 1 << 40
        return checks.whole("column", column, -limit, limit), checks.whole(
            "row", row, -limit, limit
        )

    def _check_cell(self, column: int, row: int) -> tuple[int, int]:
        column, row = self._whole_cell(column, row)
        checks.coordinate(f"the x of column {column}", self._cells.x + column * self._cells.width)
        checks.coordinate(f"the y of row {row}", self._cells.y + row * self._cells.height)
        return column, row

    def _number(self, tile: Tile | None) -> int:
        if tile is not None and not isinstance(tile, Tile):
            raise TypeError(f'a tile must be an ht.Tile, such as ht.Tile("solid"), not {tile!r}')
        if tile is None or not (tile or tile.zone or tile.name):
            tile = EMPTY
        if tile not in self._numbers:
            if len(self._tiles) > MAX_DIFFERENT_TILES:
                raise ValueError(
                    f"a tile map holds at most {MAX_DIFFERENT_TILES:,} different tiles"
                )
            shapes = self._shapes(tile)
            facts = [KINDS[tile.kind], tile.one_way, tile.spring, tile.conveyor, tile.grip]
            facts += [n for shape in shapes for n in (shape.x, shape.y, hull_of(shape).fingerprint)]
            if zone := zone_numbers(tile.zone):
                self._zones[len(self._tiles)] = zone
                facts += zone
            fingerprint = crc32(struct.pack(f"<{len(facts)}d", *facts)) >> 4 | 1
            fingerprint = fingerprint if tile or zone else 0
            plain = facts[:5] == [KINDS["solid"], False, 0, 0, 1]
            plain &= list(shapes) == [Box(0, 0, *self.tile_size)]
            self._numbers[tile] = self._cells.define(
                KINDS[tile.kind], tile, shapes, fingerprint, plain
            )
            self._tiles.append(tile)
        return self._numbers[tile]

    def _filled(self) -> tuple[Any, Any, Any]:
        chunks = self._cells.chunks.copy_rows()
        index = np.flatnonzero(self._cells.numbers)
        columns = chunks[0, index >> 8] * 16 + (index & 15)
        return columns, chunks[1, index >> 8] * 16 + (index >> 4 & 15), self._cells.numbers[index]

    def _save(self) -> Any:
        """The cells as they are; snapshots share one copy for as long as they do not change."""
        if self._saved[0] != self._cells.version:
            self._saved = self._cells.version, self._cells.saved()
        return self._saved[1]

    def _load(self, saved: Any) -> None:
        if self._saved[0] != self._cells.version or self._saved[1] is not saved:
            self._saved = -1, None  # In case the load is interrupted.
            self._cells.load(saved)
            self._saved = self._cells.version, saved


class MapParts(NamedTuple):
    """The inside of a tile map, for the world that holds it."""

    tilemap: TileMap
    cells: Cells
    zones: dict[int, tuple[float, ...]]
    shapes: Callable[[Tile], Sequence[Shape]]
    save: Callable[[], Any]
    load: Callable[[Any], None]


def parts_of(tilemap: TileMap) -> MapParts:
    return MapParts(
        tilemap, tilemap._cells, tilemap._zones, tilemap._shapes, tilemap._save, tilemap._load
    )


class TileGroup:
    """All the tiles of one kind in one map: the `b` of a contact with tiles."""

    __slots__ = ("_id", "_removed", "layer", "tilemap")
    owner = None
    """Always None, so that any `contact.b.owner` can be read."""

    def __init__(self, tilemap: TileMap, layer: str, _id: int) -> None:
        self.tilemap = tilemap
        """The map that they are in."""
        self.layer = layer
        """"solid", "ladder" or "hazard"."""
        self._id = _id
        self._removed = False

    @property
    def removed(self) -> bool:
        """Whether the map has been taken out of the world."""
        return self._removed

    def __repr__(self) -> str:
        return f"<{self.layer} tiles>"
