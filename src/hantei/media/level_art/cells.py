"""Draws the cells of a layer as its tile map now has them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hantei.geometry import Box
from hantei.levels.art import Rect, TileDef
from hantei.levels.model import Layer, content_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.cell_grid import CellRange, CellValues, RecentLayouts, places_of
from hantei.media.level_art.plain_cells import PlainCells
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_renderer import Floats, LayerState, TileRenderer, TileTable
from hantei.physics import Tile
from hantei.physics.tiles.reading import cells_within, tiles_of, version_of

_NONE = -1
_NO_CELLS = np.zeros(0, np.int64)


class _Shown(NamedTuple):
    """What a cell shows: a picture from the table, a plain material, or neither."""

    changed: bool
    picture: int
    material: int
    box: Rect


class CellArt:
    """Lays out the cells round the view, and again only when the view leaves them or one changes.

    Attributes:
        changed: The keys of the cells round the view whose collision is no longer the file's.
    """

    def __init__(self, layer: Layer, renderer: TileRenderer) -> None:
        self._layer, self._content, self._renderer = layer, content_of(layer), renderer
        self._table = TileTable()
        self._plain = PlainCells(self._table, layer.tile_size)
        tile_defs, collision = self._content.tile_defs, self._content.collision
        self._boxes = [tile_def.box_in_cell(layer.tile_size) for tile_def in tile_defs]
        self._pictured = [renderer.images.has_picture(tile_def) for tile_def in tile_defs]
        self._value_of = {tile: i + 1 for i, tile in reversed(list(enumerate(collision)))}
        # Pictures larger than a cell can reach into view from outside it.
        x, y, w, h = np.array([(0, 0, *layer.tile_size), *self._boxes]).T
        self._reach = float(x.min()), float(y.min()), float((x + w).max()), float((y + h).max())
        self._shown: dict[int, tuple[float, ...]] = {}
        self._layouts: RecentLayouts[tuple[Ints, Ints, Floats]] = RecentLayouts()
        self.changed: Ints = _NO_CELLS
        self._choices, self._edges = _NO_CELLS, np.zeros((4, 0))

    def draw(self, canvas: Canvas, state: LayerState) -> None:
        self.update(state.reach(canvas))
        self._renderer.draw(canvas, state, self._table, self._choices, self._edges)

    def update(self, view: Box) -> None:
        layer = self._layer
        version = 0 if layer.tiles is None else version_of(layer.tiles)
        unchanged = layer.tiles is None or self._content.as_built == (layer.tiles, version)
        if unchanged and self._content.style.cells == "placed":
            return  # Its placed tiles are all that shows.
        seen = CellRange.seen_in(view, layer.offset, layer.tile_size, self._reach)
        layout = self._layouts.serving(seen, version, self._lay_out)
        self.changed, self._choices, self._edges = layout

    def _lay_out(self, cells: CellRange) -> tuple[Ints, Ints, Floats]:
        layer, saved = self._layer, CellValues(*self._content.cells.within(*cells))
        tiles: Sequence[Tile] = ()
        now, keys = CellValues(_NO_CELLS, _NO_CELLS, _NO_CELLS), saved.keys
        if layer.tiles is not None:
            now, tiles = CellValues(*cells_within(layer.tiles, *cells)), tiles_of(layer.tiles)
            keys = np.sort(np.concatenate([keys, now.keys[saved.at(now.keys) == 0]]), kind="stable")
        pairs, which = np.unique(saved.at(keys) << 16 | now.at(keys), return_inverse=True)
        rows_by_pair = [self._shown_row(pair, tiles) for pair in pairs.tolist()]
        shown = np.array(rows_by_pair, np.float64).reshape(-1, 7).T.take(which, axis=1)
        changed, choices, materials = shown[:3].astype(np.int64)
        columns, rows = places_of(keys)
        if (plain := materials != _NONE).any():
            speckles = (columns * 7 + rows * 3 + columns * rows)[plain]
            choices[plain] = self._plain.choose(keys[plain], materials[plain], speckles, now, tiles)
        order = self._drawing_order(columns, rows)
        order = order[choices[order] != _NONE]
        x, y, w, h = shown[3:].take(order, axis=1)
        left = columns[order] * layer.tile_size.x + layer.offset.x + x
        top = rows[order] * layer.tile_size.y + layer.offset.y + y
        return keys[changed > 0], choices[order], np.array([left, top, left + w, top + h])

    def _drawing_order(self, columns: Ints, rows: Ints) -> Ints:
        order = self._content.style.order
        across, down = -1 if order.startswith("left") else 1, -1 if order.endswith("up") else 1
        if across == down == 1:
            return np.arange(len(rows))
        return np.lexsort((columns * across, rows * down))

    def _shown_row(self, pair: int, tiles: Sequence[Tile]) -> tuple[float, ...]:
        """`pair` is a cell's value in the file and, in its low 16 bits, its tile's number now."""
        if pair not in self._shown:
            number = pair & 0xFFFF
            shown = self._what_is_shown(pair >> 16, tiles[number] if number else None)
            self._shown[pair] = (*shown[:3], *shown.box)
        return self._shown[pair]

    def _what_is_shown(self, value: int, tile: Tile | None) -> _Shown:
        content, cell = self._content, self._layer.tile_size
        before = content.collision[value - 1] if value else None
        if before is not None and not (before or before.zone or before.name):
            before = None
        changed = tile != before
        nothing = _Shown(changed, _NONE, _NONE, (0.0, 0.0, cell.x, cell.y))
        if tile is None if changed else content.style.cells == "placed":
            return nothing
        if changed:
            value = self._value_of.get(tile, 0)
        tile_def = content.tile_defs[value - 1] if value else None
        if tile_def and self._pictured[value - 1]:
            picture = self._table.number_of(tile_def)
            return nothing._replace(picture=picture, box=self._boxes[value - 1])
        if tile is not None and self._renderer.images.given(tile.name):
            return nothing._replace(picture=self._table.number_of(TileDef(cell, name=tile.name)))
        color = tile_def.color if tile_def else None
        if tile is not None or color:
            return nothing._replace(material=self._plain.new_material(tile, color))
        return nothing
