"""Draws a tile map that came from no level file, like one from a level with no pictures."""

from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.cell_grid import CellRange, CellValues, RecentLayouts, places_of
from hantei.media.level_art.plain_cells import PlainCells
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_images import TileImages
from hantei.media.level_art.tile_renderer import Floats, LayerState, TileRenderer, TileTable
from hantei.physics import TileMap
from hantei.physics.tiles.reading import cells_within, tiles_of, version_of


def draw_plain_tiles(canvas: Canvas, tiles: TileMap) -> None:
    if tiles not in _ART:
        _ART[tiles] = _TileMapArt(tiles)
    _ART[tiles].draw(canvas, tiles)


class _TileMapArt:
    """It does not hold its map, so that both are freed when the game lets go of the map."""

    def __init__(self, tiles: TileMap) -> None:
        self._renderer, self._table = TileRenderer(TileImages()), TileTable()
        self._plain = PlainCells(self._table, tiles.tile_size)
        self._materials: list[int] = []
        self._layouts: RecentLayouts[tuple[Ints, Floats]] = RecentLayouts()

    def draw(self, canvas: Canvas, tiles: TileMap) -> None:
        cell = tiles.tile_size
        seen = CellRange.seen_in(canvas.visible_area, tiles.origin, cell, (0, 0, *cell))
        layout = self._layouts.serving(seen, version_of(tiles), partial(self._lay_out, tiles))
        self._renderer.cache.set_zoom(canvas.zoom)
        self._renderer.draw(canvas, LayerState(), self._table, *layout)

    def _lay_out(self, tiles: TileMap, within: CellRange) -> tuple[Ints, Floats]:
        cells, known = CellValues(*cells_within(tiles, *within)), tiles_of(tiles)
        self._materials += map(self._plain.new_material, known[len(self._materials) :])
        columns, rows = places_of(cells.keys)
        materials, speckles = np.array(self._materials)[cells.values], columns * 3 + rows * rows
        choices = self._plain.choose(cells.keys, materials, speckles, cells, known)
        (x, y), (width, height) = tiles.origin, tiles.tile_size
        left, top = x + columns * width, y + rows * height
        return choices, np.array([left, top, left + width, top + height])


_ART: WeakKeyDictionary[TileMap, _TileMapArt] = WeakKeyDictionary()
