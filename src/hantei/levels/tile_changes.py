"""How a tile map differs from the file's, so that a room can be put back as a game left it."""

from collections.abc import Mapping

import numpy as np

from hantei.physics import Tile, TileMap
from hantei.physics.tiles.reading import Ints, cells_within, tiles_of, version_of

Changes = dict[tuple[int, int], Tile | None]

_EVERYWHERE = 2**40


class OriginalTiles:
    """A tile map's cells at the time that this is made."""

    def __init__(self, tiles: TileMap) -> None:
        self.tiles, self._keys, self._numbers = tiles, *_cells(tiles)
        self._version = version_of(tiles)
        self.kinds = tuple(tiles_of(tiles))
        """The different tiles that it had, in an order that depends only on the file."""

    def changes(self) -> Changes:
        if version_of(self.tiles) == self._version:
            return {}
        keys, numbers = _cells(self.tiles)
        every = np.union1d(self._keys, keys)
        now = _numbers_at(every, keys, numbers)
        differs = now != _numbers_at(every, self._keys, self._numbers)
        kinds = tiles_of(self.tiles)
        return {
            _cell(key): kinds[number] if number else None
            for key, number in zip(every[differs].tolist(), now[differs].tolist(), strict=True)
        }

    def restore(self, changes: Mapping[tuple[int, int], Tile | None]) -> None:
        """Make the map the original with these changes, and no others."""
        undone = list(self.changes().keys() - changes.keys())
        keys = np.array([_key(*cell) for cell in undone], np.int64)
        for cell, number in zip(undone, _numbers_at(keys, self._keys, self._numbers), strict=True):
            self.tiles.set(*cell, self.kinds[number])
        for cell, tile in changes.items():
            self.tiles.set(*cell, tile)


def _key(column: int, row: int) -> int:
    return (row << 32) + column + 2**31


def _cell(key: int) -> tuple[int, int]:
    return (key & 0xFFFF_FFFF) - 2**31, key >> 32


def _cells(tiles: TileMap) -> tuple[Ints, Ints]:
    """The sorted keys of the filled cells, and their tiles' numbers."""
    far = _EVERYWHERE
    columns, rows, numbers = cells_within(tiles, -far, -far, far, far)
    keys = (rows << 32) + columns + 2**31
    order = np.argsort(keys)
    return keys[order], numbers[order]


def _numbers_at(wanted: Ints, keys: Ints, numbers: Ints) -> Ints:
    if not len(keys):
        return np.zeros(len(wanted), np.int64)
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[places] == wanted, numbers[places], 0)
