"""The tiles of an LDtk layer, as saved: they can stack, and rules can nudge them off the grid."""

from dataclasses import replace
from typing import Any

from hantei.geometry import Vec
from hantei.levels.art import FLIP_X, FLIP_Y, PlacedTile, TileDef
from hantei.levels.errors import MAX_COORDINATE, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.ldtk.tilesets import Tilesets
from hantei.levels.model import Layer, content_of

_LISTS = ("autoLayerTiles", "gridTiles")

# A tile, the box of its picture from its `px`, and its opacity.
_Look = tuple[TileDef, float, float, float, float, float]


def read_tiles(
    fields: Fields, definition: Fields, layer: Layer, tilesets: Tilesets, context: LoadContext
) -> None:
    uid = fields.text("overrideTilesetUid") or fields.text("__tilesetDefUid")
    if uid not in tilesets and any(map(fields.items, _LISTS)):
        fault = fields.error(f"its tileset, number {quoted(uid)}, is not in the project.")
        context.tolerate(fault, "The layer's tiles are left out")
        return
    reader = _TileReader(layer, uid, tilesets, definition.vector("tilePivotX", "tilePivotY"))
    content = content_of(layer)
    indexes: dict[TileDef, int] = {}
    for key in _LISTS:
        for number, tile in enumerate(fields.items(key)):
            x, y, placed = reader.read(tile, fields, key, number)
            content.placed_tiles.append(placed)
            if layer.kind == "tiles":
                tile_def, capacity = placed.tile_def, content.cells.capacity
                if tile_def not in indexes:
                    indexes[tile_def] = content.add_tile_def(tile_def)
                cell = round(x / layer.tile_size.x), round(y / layer.tile_size.y)
                # Of stacked tiles, prefer one with tags or properties, which may set collision.
                if tile_def.tags or tile_def.properties or not content.cells.get(*cell):
                    content.cells.set(*cell, indexes[tile_def])
                context.count_cells(content.cells.capacity - capacity, fields)
    if any(placed.tile_def.picture for placed in content.placed_tiles):
        content.style = replace(content.style, cells="placed")


class _TileReader:
    """A world has a million tiles but few different looks, so each look is checked only once."""

    def __init__(self, layer: Layer, uid: str, tilesets: Tilesets, pivot: Vec) -> None:
        self._layer, self._uid, self._tilesets, self._pivot = layer, uid, tilesets, pivot
        self._looks: dict[tuple[Any, ...], _Look] = {}
        self._pivoted: dict[TileDef, TileDef] = {}

    def read(
        self, tile: Any, owner: Fields, key: str, number: int
    ) -> tuple[float, float, PlacedTile]:
        """Its `px`, and its picture. It is item `number` of the list `key` in `owner`."""
        try:
            x, y = tile["px"]
            look = self._looks[(*tile["src"], tile.get("f"), tile.get("a"))]
            known = type(x) is type(y) is int and max(abs(x), abs(y)) <= MAX_COORDINATE
        except (TypeError, ValueError, KeyError):
            known = False
        if not known:
            fields = Fields(tile, owner.file, f"{owner.place}, {key}[{number}]")
            (x, y), look = fields.numbers("px", 2), self._look(fields)
            self._looks[(*tile["src"], tile.get("f"), tile.get("a"))] = look
        tile_def, left, top, width, height, opacity = look
        return x, y, PlacedTile(tile_def, (x + left, y + top, width, height), 0, opacity)

    def _look(self, tile: Fields) -> _Look:
        flip, cell = tile.whole("f", 0), self._layer.tile_size
        flips = (FLIP_X if flip & 1 else 0) | (FLIP_Y if flip & 2 else 0)
        tile_def = self._tilesets.tile(self._uid, tile, flips)
        # A tile of another size than the grid's keeps to the layer's pivot, and flips in its cell.
        spare, (across, down) = cell - tile_def.size, self._pivot
        x = spare.x * (1 - across if flips & FLIP_X else across)
        y = spare.y * (1 - down if flips & FLIP_Y else down)
        if spare != (0, 0):
            offset = Vec(x, y - spare.y)  # from the cell's bottom-left, as in Tiled
            tile_def = self._pivoted.setdefault(tile_def, replace(tile_def, offset=offset))
        left, top = self._layer.offset + (x, y)
        return tile_def, left, top, tile_def.size.x, tile_def.size.y, tile.fraction("a")
