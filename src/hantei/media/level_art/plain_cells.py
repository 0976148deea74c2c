"""Chooses the plain picture of each cell from its neighbours."""

from collections.abc import Sequence

import numpy as np

from hantei.geometry import Vec
from hantei.media.graphics.colors import Rgba
from hantei.media.level_art.cell_grid import ROW, CellValues
from hantei.media.level_art.plain_tiles import PlainTile, is_ground
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_renderer import TileTable
from hantei.physics import Tile

# A cell's picture as one number, so that NumPy can find the different ones.
_SPECKLES, _OPEN_LEFT, _OPEN_RIGHT, _OPEN_BELOW = 3, 4, 8, 16
_ABOVE_SHIFT, _MATERIAL_SHIFT = 5, 24


class PlainCells:
    """A material is a tile and its colour. Ground has a picture for each of its surroundings."""

    def __init__(self, table: TileTable, cell: Vec) -> None:
        self._table, self._cell = table, cell
        self._materials: list[tuple[Tile | None, Rgba | None]] = []
        self._numbers: dict[int, int] = {}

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
        surroundings = (above * ground[above]) << _ABOVE_SHIFT | speckles & _SPECKLES
        for step, bit in ((-1, _OPEN_LEFT), (1, _OPEN_RIGHT), (ROW, _OPEN_BELOW)):
            surroundings |= bit * ~ground[cells.at(keys + step)]
        codes = materials << _MATERIAL_SHIFT | surroundings * ground[cells.at(keys)]
        different, which = np.unique(codes, return_inverse=True)
        numbers = [self._number_of(code, tiles) for code in different.tolist()]
        return np.array(numbers, np.int64)[which]

    def _number_of(self, code: int, tiles: Sequence[Tile]) -> int:
        tile, color = self._materials[code >> _MATERIAL_SHIFT]
        # What the picture does not show is left out, so that there are fewer to paint.
        if tile is not None and tile.shapes:
            code &= ~(_OPEN_LEFT | _OPEN_RIGHT | _OPEN_BELOW)
        if color is not None:
            code &= ~_SPECKLES
        if code not in self._numbers:
            above = code >> _ABOVE_SHIFT & 0xFFFF
            left, right, below = (
                bool(code & bit) for bit in (_OPEN_LEFT, _OPEN_RIGHT, _OPEN_BELOW)
            )
            over, speckles = tiles[above] if above else None, code & _SPECKLES
            plain = PlainTile(tile, self._cell, color, over, left, right, below, speckles)
            self._numbers[code] = self._table.number_of(plain)
        return self._numbers[code]
