"""Turns cells into objects: coins are often painted as tiles, yet each must be picked up."""

from collections import defaultdict
from collections.abc import Callable
from itertools import compress

import numpy as np

from hantei.geometry import Box
from hantei.levels.art import PlacedTile, TileDef
from hantei.levels.model import Layer, Level, LevelObject, cell_corner, content_of, details_of
from hantei.levels.rules.convention import Meaning
from hantei.levels.rules.meanings import set_meaning


def cells_to_objects(level: Level, wanted: Callable[[LevelObject], bool]) -> None:
    """Replace each cell whose object `wanted` accepts with that object, which keeps its picture."""
    for layer in level.layers:
        content = content_of(layer)
        kinds = list(zip(content.tile_defs, content.meanings, strict=True))
        values = [i + 1 for i, kind in enumerate(kinds) if wanted(_object(layer, 0, 0, *kind))]
        if not values:
            continue
        found = content.cells.where(values)
        replaced = {(column, row) for column, row, _ in found}
        cells = list(map(tuple, content.placed_tiles.cells.tolist()))
        taken = np.array([cell in replaced for cell in cells], bool)
        placed_tiles = defaultdict(list)
        for cell, placed in zip(
            compress(cells, taken), content.placed_tiles.where(taken), strict=True
        ):
            placed_tiles[cell].append(placed)
        content.placed_tiles = content.placed_tiles.where(~taken)
        for column, row, value in found:
            item = _object(layer, column, row, *kinds[value - 1])
            if (column, row) in placed_tiles:
                details_of(item).placed_tiles = tuple(placed_tiles[column, row])
            details_of(item).level = level
            layer.objects.append(item)
            content.cells.set(column, row, 0)
            if layer.tiles is not None:
                layer.tiles.set(column, row, None)


def _object(
    layer: Layer, column: int, row: int, tile_def: TileDef, meaning: Meaning
) -> LevelObject:
    corner = cell_corner(layer, column, row)
    x, y, w, h = tile_def.box_in_cell(layer.tile_size)
    box = (corner.x + x, corner.y + y, w, h)
    fit = tile_def.fitted_to(box)
    shapes = [fit.shape(shape) for hitbox in tile_def.hitboxes for shape in hitbox.shapes]
    item = LevelObject(tile_def.name, "", *box, dict(tile_def.properties), layer.name)
    item.shapes = tuple(shapes or [Box(*box)])
    details = details_of(item)
    details.tile_def, details.tags, details.color = tile_def, tile_def.tags, tile_def.color
    details.placed_tiles = (PlacedTile(tile_def, box),) if tile_def.picture else ()
    set_meaning(item, meaning)
    return item
