"""Draws the cells of a layer as its tile map now has them."""

import math
from collections.abc import Iterator

import numpy as np

from hantei.geometry import Box
from hantei.levels.art import Rect, TileDef
from hantei.levels.errors import MAX_COORDINATE
from hantei.levels.model import Layer, cell_corner, content_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.plain_tiles import PlainTile, is_ground
from hantei.media.level_art.tile_images import Brush, Paint, TileImages
from hantei.physics import Tile

Cell = tuple[int, int]
_Range = tuple[int, int, int, int]

_STRIDE = 4  # the range grows to a multiple of this, so the same one serves many frames
_SPECKLES = 4


class CellArt:
    """Lays out the cells round the view, and again only when the view or a cell changes.

    Attributes:
        changed: The cells in view whose collision is no longer what the file had.
    """

    def __init__(self, layer: Layer, images: TileImages) -> None:
        self._layer, self._images = layer, images
        content = content_of(layer)
        self._boxes = [tile_def.box_in_cell(layer.tile_size) for tile_def in content.tile_defs]
        self._pictured = [images.has_picture(tile_def) for tile_def in content.tile_defs]
        self._value_of = {tile: i + 1 for i, tile in reversed(list(enumerate(content.collision)))}
        # Pictures larger than a cell can reach into view from outside it.
        x, y, w, h = np.array([(0, 0, *layer.tile_size), *self._boxes]).T
        self._reach = (x.min(), y.min(), (x + w).max(), (y + h).max())
        self._named: dict[str, TileDef] = {}
        self._made_for: tuple[_Range, int] | None = None
        self.changed: dict[Cell, Tile | None] = {}

    def draw(self, canvas: Canvas, brush: Brush) -> None:
        self.look_at(canvas.visible_area)
        self._images.draw(canvas, brush, self._paints, self._choices, self._edges)

    def look_at(self, seen: Box) -> None:
        layer, (left, top, right, bottom) = self._layer, self._reach
        (x, y), (width, height) = layer.offset, layer.tile_size
        cells = (
            math.floor((seen.left - x - right) / width / _STRIDE) * _STRIDE,
            math.floor((seen.top - y - bottom) / height / _STRIDE) * _STRIDE,
            math.ceil((seen.right - x - left) / width / _STRIDE) * _STRIDE,
            math.ceil((seen.bottom - y - top) / height / _STRIDE) * _STRIDE,
        )
        state = (cells, 0 if layer.tiles is None else layer.tiles._cells.version)
        if state != self._made_for:
            self._made_for = state
            self._lay_out(cells)

    def _lay_out(self, cells: _Range) -> None:
        numbers: dict[TileDef | PlainTile, int] = {}
        placed = [
            (column, row, numbers.setdefault(source, len(numbers)), *box)
            for (column, row), source, box in self._contents(cells)
        ]
        layer, table = self._layer, np.array(placed, np.float64).reshape(-1, 7)
        across = -1 if content_of(layer).style.order.startswith("left") else 1
        down = -1 if content_of(layer).style.order.endswith("up") else 1
        table = table[np.lexsort((table[:, 0] * across, table[:, 1] * down))]
        corners = table[:, :2] * layer.tile_size + layer.offset + table[:, 3:5]
        self._paints = [Paint(source) for source in numbers]
        self._choices = table[:, 2].astype(np.int64)
        self._edges = np.hstack([corners, corners + table[:, 5:]])

    def _contents(self, cells: _Range) -> Iterator[tuple[Cell, TileDef | PlainTile, Rect]]:
        layer = self._layer
        content = content_of(layer)
        columns, rows, values = (array.tolist() for array in content.cells.within(*cells))
        saved = dict(zip(zip(columns, rows, strict=True), values, strict=True))
        now = self._tiles_in(cells)
        self.changed = {cell: tile for cell, tile in now.items() if cell not in saved}
        for cell, value in saved.items():
            before, tile = content.collision[value - 1], now.get(cell)
            if tile is not before and tile != before and (tile or before):
                self.changed[cell] = tile
        shown = {} if content.style.cells == "placed" else saved
        shown |= {cell: self._value_of.get(tile, 0) for cell, tile in self.changed.items()}
        whole = (0.0, 0.0, *layer.tile_size)
        for cell, value in shown.items():
            tile, tile_def = now.get(cell), content.tile_defs[value - 1] if value else None
            if cell in self.changed and tile is None:
                continue
            if tile_def and self._pictured[value - 1]:
                yield cell, tile_def, self._boxes[value - 1]
            elif tile and self._images.given(tile.name):
                named = self._named.setdefault(tile.name, TileDef(layer.tile_size, name=tile.name))
                yield cell, named, whole
            elif tile or (tile_def and tile_def.color):
                yield cell, self._plain(cell, tile, tile_def, now), whole

    def _tiles_in(self, cells: _Range) -> dict[Cell, Tile]:
        layer, (left, top, right, bottom) = self._layer, cells
        if layer.tiles is None:
            return {}
        # From centre to centre, so that rounding takes in no cell beyond the range.
        first = cell_corner(layer, left + 0.5, top + 0.5)
        last = cell_corner(layer, right + 0.5, bottom + 0.5)
        x, y, x2, y2 = (max(-MAX_COORDINATE, min(MAX_COORDINATE, n)) for n in (*first, *last))
        if x >= x2 or y >= y2:
            return {}
        return {(c, r): tile for c, r, tile in layer.tiles.cells(Box(x, y, x2 - x, y2 - y))}

    def _plain(
        self, cell: Cell, tile: Tile | None, tile_def: TileDef | None, now: dict[Cell, Tile]
    ) -> PlainTile:
        column, row = cell
        color = tile_def.color if tile_def else None
        if not is_ground(tile):
            return PlainTile(tile, self._layer.tile_size, color)
        above = now.get((column, row - 1))
        left, right, below = (
            not is_ground(now.get(side))
            for side in ((column - 1, row), (column + 1, row), (column, row + 1))
        )
        speckles = (column * 7 + row * 3 + column * row) % _SPECKLES
        above = above if is_ground(above) else None
        return PlainTile(tile, self._layer.tile_size, color, above, left, right, below, speckles)
