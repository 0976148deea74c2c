"""The tiles of an LDtk layer, as saved: they can stack, and rules can nudge them off the grid."""

from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Vec
from hantei.levels.art import FLIP_X, FLIP_Y, TileDef
from hantei.levels.errors import MAX_COORDINATE, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.ldtk.tilesets import Tilesets
from hantei.levels.model import Layer, content_of
from hantei.levels.placed_tiles import PlacedTiles
from hantei.levels.sparse_grid import CHUNK

_LISTS = ("autoLayerTiles", "gridTiles")

_Columns = tuple[NDArray[np.float64], list[Any]]  # each tile's `px`, and a key for how it looks


def read_tiles(
    fields: Fields, definition: Fields, layer: Layer, tilesets: Tilesets, context: LoadContext
) -> None:
    tiles = [tile for key in _LISTS for tile in fields.items(key)]
    if not tiles:
        return
    uid = fields.text("overrideTilesetUid") or fields.text("__tilesetDefUid")
    if uid not in tilesets:
        fault = fields.error(f"its tileset, number {quoted(uid)}, is not in the project.")
        context.tolerate(fault, "The layer's tiles are left out")
        return
    places, keys = _plain_columns(tiles) or _checked_columns(fields)
    # A layer has many tiles but few different looks, so only the first of each is read in full.
    firsts = dict(zip(reversed(keys), reversed(tiles), strict=True))
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    pivot, cell = definition.vector("tilePivotX", "tilePivotY"), layer.tile_size
    looks = []
    for key in numbers:
        tile = Fields(firsts[key], fields.file, f"{fields.place}, a tile")
        flip = tile.whole("f", 0)
        flips = (FLIP_X if flip & 1 else 0) | (FLIP_Y if flip & 2 else 0)
        looks.append((_pivoted(tilesets.tile(uid, tile, flips), cell, pivot), tile.fraction("a")))
    choices = np.fromiter(map(numbers.__getitem__, keys), np.int64, len(keys))
    boxes = np.array([tile_def.box_in_cell(cell) for tile_def, _ in looks], np.float64)[choices]
    boxes[:, :2] += places + layer.offset
    content, cells = content_of(layer), np.rint(places / cell).astype(np.int64)
    content.placed_tiles = PlacedTiles(tuple(looks), choices, boxes, cells)
    if layer.kind == "tiles":
        context.count_cells(CHUNK * CHUNK * len(np.unique(_keys_of(cells // CHUNK))), fields)
        _fill_cells(layer)
    if any(tile_def.picture for tile_def, _ in looks):
        content.style = replace(content.style, cells="placed")


def _plain_columns(tiles: list[Any]) -> _Columns | None:
    """Quickly, for tiles that are as LDtk writes them. None if one is not."""
    try:
        pairs = [tile["px"] for tile in tiles]
        places = np.array(list(chain.from_iterable(pairs)))
        keys = [(*tile["src"], tile.get("f"), tile.get("a")) for tile in tiles]
        hash(tuple(keys))
    except (TypeError, ValueError, KeyError):
        return None
    if set(map(len, pairs)) != {2} or places.ndim != 1 or places.dtype.kind != "i":
        return None
    places = places.reshape(-1, 2).astype(np.float64)
    return (places, keys) if np.abs(places).max() <= MAX_COORDINATE else None


def _checked_columns(layer: Fields) -> _Columns:
    tiles = [tile for key in _LISTS for tile in layer.children(key)]
    keys = [(*each.numbers("src", 2), each.whole("f", 0), each.fraction("a")) for each in tiles]
    return np.array([tile.numbers("px", 2) for tile in tiles], np.float64), keys


def _pivoted(tile_def: TileDef, cell: Vec, pivot: Vec) -> TileDef:
    """A tile of another size than the grid's keeps to the layer's pivot, and flips in its cell."""
    spare = cell - tile_def.size
    if spare == (0, 0):
        return tile_def
    across = 1 - pivot.x if tile_def.flips & FLIP_X else pivot.x
    down = 1 - pivot.y if tile_def.flips & FLIP_Y else pivot.y
    # An offset is from the cell's bottom-left, as in Tiled.
    return replace(tile_def, offset=Vec(spare.x * across, spare.y * (down - 1)))


def _fill_cells(layer: Layer) -> None:
    """Of stacked tiles a cell takes the top one with tags or properties, or else the lowest."""
    content = content_of(layer)
    placed = content.placed_tiles
    indexes = {each: content.add_tile_def(each) for each in dict.fromkeys(placed.tile_defs)}
    values = np.array([indexes[each] for each in placed.tile_defs])[placed.choices]
    tagged = np.array([bool(each.tags or each.properties) for each in placed.tile_defs])
    height = np.arange(len(placed))
    preferred = np.argsort(np.where(tagged[placed.choices], -1 - height, height))
    chosen = preferred[np.unique(_keys_of(placed.cells[preferred]), return_index=True)[1]]
    content.cells.set_many(placed.cells[chosen], values[chosen])


def _keys_of(cells: Any) -> Any:
    return cells[:, 1] * 2**32 + cells[:, 0]
