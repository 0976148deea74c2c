"""A tile map's cells as arrays, for the code that draws it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hantei.physics.tiles.tile import Tile
from hantei.physics.tiles.tilemap import TileMap

Ints = NDArray[np.int64]
CellsCopy = tuple[Ints, NDArray[np.uint16]]  # Each chunk's column and row, and its cells.


def version_of(tilemap: TileMap) -> int:
    """A number that changes whenever a cell does."""
    return tilemap._cells.version


def tiles_of(tilemap: TileMap) -> Sequence[Tile]:
    """Its different tiles by number. 0 is the empty one, and a number keeps its meaning."""
    return tilemap._tiles


def extent_of(tilemap: TileMap) -> tuple[float, float, float, float]:
    """A left, top, right and bottom that no tile reaches beyond. It is quick, and may be loose."""
    cells = tilemap._cells
    x, y, width, height, spill = cells.x, cells.y, cells.width, cells.height, cells.reach()
    left, top = x + cells.west * width - spill, y + cells.north * height - spill
    return left, top, x + (cells.east + 1) * width + spill, y + (cells.south + 1) * height + spill


def overhang_of(tilemap: TileMap) -> float:
    """How far any tile's shapes reach out of their cell."""
    return tilemap._cells.reach()


def cells_within(
    tilemap: TileMap, left: int, top: int, right: int, bottom: int
) -> tuple[Ints, Ints, Ints]:
    """The columns, rows and tile numbers of the filled cells in a range, its ends included."""
    xs, ys = tilemap._cells.chunks.copy_rows()[:2].astype(np.int64) * 16
    near = np.flatnonzero((xs > left - 16) & (xs <= right) & (ys > top - 16) & (ys <= bottom))
    numbers = tilemap._cells.numbers.reshape(-1, 256)[near].ravel()
    filled = np.flatnonzero(numbers)
    chunks = near[filled >> 8]
    columns, rows = xs[chunks] + (filled & 15), ys[chunks] + (filled >> 4 & 15)
    inside = (columns >= left) & (columns <= right) & (rows >= top) & (rows <= bottom)
    return columns[inside], rows[inside], numbers[filled[inside]].astype(np.int64)


def copy_cells(tilemap: TileMap) -> CellsCopy:
    chunks = tilemap._cells.chunks.copy_rows()[:2].astype(np.int64)
    return chunks, tilemap._cells.numbers.reshape(-1, 256)[: chunks.shape[1]].copy()


def changed_cells(tilemap: TileMap, earlier: CellsCopy) -> tuple[Ints, Ints]:
    """The columns and rows of the cells that differ from a copy's."""
    now = copy_cells(tilemap)
    places = np.concatenate((earlier[0], now[0]), axis=1)
    chunks, which = np.unique(places, axis=1, return_inverse=True)
    before, after = np.split(which.ravel(), [len(earlier[1])])
    difference = np.zeros((chunks.shape[1], 256), np.uint16)
    difference[before] = earlier[1]
    difference[after] ^= now[1]
    chunk, cell = np.nonzero(difference)
    return chunks[0, chunk] * 16 + (cell & 15), chunks[1, chunk] * 16 + (cell >> 4)
