"""Finds the layers that are called floor or wall, but only picture what another layer decides."""

from hantei.levels.model import Layer, Level, content_of
from hantei.levels.rules.convention import (
    COLLISION,
    GROUND,
    SOLID,
    Meaning,
    meaning_of_layer,
    meaning_of_thing,
    words_of,
)
from hantei.levels.rules.guessing import fills

_WALLS = COLLISION | {"wall"}


def art_layers(level: Level) -> set[Layer]:
    solid = [each for each in level.layers if meaning_of_layer(each.name, 1) == Meaning("solid")]
    tiled = [each for each in solid if each.kind == "tiles" and not content_of(each).from_text]
    grids = [each for each in level.layers if each.kind == "grid" and _has_walls(each, solid)]
    sources = {"", *(grid.name for grid in grids)} if grids else set()
    art = {each for each in tiled if content_of(each).made_from in sources}
    floors = [each for each in tiled if not _has_word(each, SOLID - GROUND)]
    has_walls = any(each.count and _has_word(each, _WALLS) for each in solid)
    seen_from_above = has_walls and any(
        fills(floor, level) or _buries_start(floor, level) for floor in floors
    )
    if seen_from_above or any(_has_word(grid, COLLISION) for grid in grids):
        art.update(floors)
    return art


def _has_word(layer: Layer, words: frozenset[str]) -> bool:
    return not words.isdisjoint(words_of(layer.name))


def _has_walls(grid: Layer, solid: list[Layer]) -> bool:
    kinds = {meaning_of_thing(each.name, 1).kind for each in content_of(grid).tile_defs}
    return "solid" in kinds or ("" in kinds and grid in solid)


def _buries_start(layer: Layer, level: Level) -> bool:
    """The cell above counts too, as a start is often put a little way into the ground."""
    for item in level.objects:
        if meaning_of_thing(item.type or item.name, 1).kind == "start":
            x, y = item.center - layer.offset
            column, row = int(x // layer.tile_size.x), int(y // layer.tile_size.y)
            return all(content_of(layer).cells.get(column, row - up) for up in (0, 1))
    return False
