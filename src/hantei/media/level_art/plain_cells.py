"""Chooses the plain picture of each cell from its neighbours."""

from collections.abc import Sequence

import numpy as np

from hantei.geometry import Vec
from hantei.media.graphics.colors import Rgba
from hantei.media.level_art.cell_grid import ROW, CellValues
from hantei.media.level_art.plain_tiles import SPECKLE_PATTERNS, PlainTile, is_ground
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_renderer import TileTable
from hantei.physics import Tile


class PlainCells:
    """A material is a tile and its colour. Ground has a picture for each of its surroundings."""

    def __init__(self, table: TileTable, cell: Vec) -> None:
        self._table, self._cell = table, cell
        self._materials: list[tuple[Tile | None, Rgba | None]] = []
        self._chosen: dict[int, int] = {}

    def new_material(self, tile: Tile | None, color: Rgba | None = None) -> int:
        self._materials.append((tile, color))
        return len(self._materials) - 1

    def choose(
        self, keys: Ints, materials: Ints, speckles: Ints, cells: CellValues, tiles: Sequence[Tile]
    ) -> Ints:
        """The table's number for each of those cells. `cells` holds numbers of `tiles`."""
        ground = np.zeros(len(tiles), bool)
        for number in np.flatnonzero(np.bincount(cells.values)).tolist():
            ground[number] = is_ground(tiles[number])
        above = cells.at(keys - ROW)
        surroundings = above * ground[above]
        for step in (-1, 1, ROW):
            surroundings = surroundings << 1 | ~ground[cells.at(keys + step)]
        surroundings = surroundings << 2 | speckles % SPECKLE_PATTERNS
        codes = materials << 24 | surroundings * ground[cells.at(keys)]
        different, which = np.unique(codes, return_inverse=True)
        for code in different.tolist():
            if code not in self._chosen:
                self._chosen[code] = self._table.number_of(self._decoded(code, tiles))
        return np.array([self._chosen[code] for code in different.tolist()], np.int64)[which]

    def _decoded(self, code: int, tiles: Sequence[Tile]) -> PlainTile:
        tile, color = self._materials[code >> 24]
        above = code >> 5 & 0xFFFF
        # What the picture does not show is left out, so that there are fewer to paint.
        whole = tile is not None and not tile.shapes
        left, right, below = (whole and bool(code & bit) for bit in (16, 8, 4))
        speckles = code & 3 if color is None else 0
        return PlainTile(
            tile, self._cell, color, tiles[above] if above else None, left, right, below, speckles
        )
