"""Turns cells into objects: coins are often painted as tiles, yet each must be picked up."""

from collections import defaultdict
from collections.abc import Callable

from hantei.geometry import Box
from hantei.levels.art import Sprite, Stamp
from hantei.levels.model import Layer, Level, LevelObject
from hantei.levels.rules.convention import Meaning
from hantei.levels.rules.meanings import set_meaning


def lift_cells(level: Level, wanted: Callable[[LevelObject], bool]) -> None:
    """Replace each cell whose object `wanted` accepts with that object, which keeps its picture."""
    for layer in level.layers:
        kinds = list(zip(layer._stamps, layer._meanings, strict=True))
        values = [i + 1 for i, kind in enumerate(kinds) if wanted(_object(layer, 0, 0, *kind))]
        if not values:
            continue
        sprites = defaultdict(list)
        for sprite in layer._sprites:
            sprites[layer._cell_of(sprite)].append(sprite)
        lifted = set()
        for column, row, value in layer._cells.where(values):
            item = _object(layer, column, row, *kinds[value - 1])
            item._sprites = tuple(sprites.get((column, row), item._sprites))
            layer.objects.append(item)
            layer._cells.set(column, row, 0)
            if layer.tiles is not None:
                layer.tiles.set(column, row, None)
            lifted.add((column, row))
        layer._sprites = [s for s in layer._sprites if layer._cell_of(s) not in lifted]


def _object(layer: Layer, column: int, row: int, stamp: Stamp, meaning: Meaning) -> LevelObject:
    corner = layer._corner(column, row)
    x, y, w, h = stamp.box_in_cell(layer.tile_size)
    box = (corner.x + x, corner.y + y, w, h)
    fit = stamp.fitted_to(box)
    shapes = [fit.shape(shape) for hitbox in stamp.hitboxes for shape in hitbox.shapes]
    item = LevelObject(stamp.name, "", *box, dict(stamp.properties), layer.name)
    item.shapes = tuple(shapes or [Box(*box)])
    item._stamp, item._tags, item._color = stamp, stamp.tags, stamp.color
    item._sprites = (Sprite(stamp, box),) if stamp.picture else ()
    set_meaning(item, meaning)
    return item
