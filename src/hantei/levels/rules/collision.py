"""Builds each layer's tile map from the meanings of its tiles, and `Level.notes`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from hantei.geometry import Box, Polygon, Shape, Vec
from hantei.levels.art import FLIP_X, TileDef, flip_transform
from hantei.levels.details import LooseShape
from hantei.levels.errors import MAX_LOOSE_SHAPES, quoted
from hantei.levels.model import Layer, Level, cell_corner, content_of, details_of
from hantei.levels.outlines import clipped
from hantei.levels.rules.convention import Meaning, meaning_of_thing, with_properties
from hantei.physics import Tile, TileMap
from hantei.physics.tiles.reading import version_of

# Of the cell's size. A tile's shape is trimmed to the cell if it sticks out no further.
_OVERHANG = 0.1

_Loose = list[tuple[Meaning, Shape]]


def build_collision(level: Level) -> None:
    for layer in level.layers:
        _build_layer(layer)
    level.notes = [note for layer in level.layers for note in _notes(layer)]


def _build_layer(layer: Layer) -> None:
    content = content_of(layer)
    pairs = zip(content.tile_defs, content.meanings, strict=True)
    built = [_build_tile(tile_def, meaning, layer.tile_size) for tile_def, meaning in pairs]
    content.collision = [tile for tile, _ in built]
    if (content.from_text and layer.kind == "tiles") or _has_tiles(content.collision):
        layer.tiles = TileMap(layer.tile_size, origin=layer.offset)
        for column, row, chunk in content.cells.chunks():
            used = np.unique(chunk)
            tiles = [content.collision[value - 1] if value else None for value in used.tolist()]
            if _has_tiles(tiles):
                layer.tiles.paste(column, row, np.searchsorted(used, chunk), tiles)
        content.as_built = layer.tiles, version_of(layer.tiles)
    oversized = [index + 1 for index, (_, loose) in enumerate(built) if loose]
    counts = content.cell_counts() if oversized else []
    if sum(counts[value] * len(built[value - 1][1]) for value in oversized) > MAX_LOOSE_SHAPES:
        raise ValueError(
            f"layer {quoted(layer.name)} has more than {MAX_LOOSE_SHAPES:,} collision shapes "
            "that reach outside their cells, which is the limit."
        )
    for column, row, value in content.cells.where(oversized):
        for meaning, shape in built[value - 1][1]:
            moved = shape.moved(*cell_corner(layer, column, row))
            content.loose_shapes.append(LooseShape(column, row, meaning, moved))


def _has_tiles(tiles: Iterable[Tile | None]) -> bool:
    return any(tile is not None for tile in tiles)  # A zone's tile is empty, and so false.


def _build_tile(tile_def: TileDef, meaning: Meaning, cell: Vec) -> tuple[Tile | None, _Loose]:
    """The tile for a cell, and the shapes that cannot be part of it and so become bodies."""
    if not meaning.collides:
        is_named = meaning.tile is not None and meaning.tile.name
        return meaning.tile if is_named else None, []
    if meaning.zone and meaning.kind == "sensor":
        name = meaning.tile.name if meaning.tile is not None else tile_def.name
        return Tile("empty", name=name, zone=meaning.zone), []
    if tile_def.flips & FLIP_X:
        meaning = replace(meaning, conveyor=-meaning.conveyor)
    name = meaning.tile.name if meaning.tile and meaning.tile.name else tile_def.name
    given = _given_shapes(tile_def, meaning, cell)
    if meaning.tile and not tile_def.flips and (given or not tile_def.hitboxes):
        return meaning.tile, []
    if meaning.kind == "sensor" and not tile_def.hitboxes:
        return None, [(meaning, Box(0, 0, *cell))]
    if given or not tile_def.hitboxes:
        return meaning.as_tile(given, name), []
    fit = tile_def.fitted_to(tile_def.box_in_cell(cell))
    inside: list[Shape] = []
    loose: _Loose = []
    for hitbox in tile_def.hitboxes:
        said = with_properties(meaning_of_thing(hitbox.type, cell.y), hitbox.properties, cell.y)
        own = said.over(meaning) if said.collides and meaning.kind == "solid" else meaning
        for shape in map(fit.shape, hitbox.shapes):
            if own != meaning or meaning.kind == "sensor" or _reaches_out(shape, cell):
                loose.append((own, shape))
            elif trimmed := clipped(shape, *cell):
                inside.append(trimmed)
    if not inside:
        return None, loose
    return meaning.as_tile(None if Box(0, 0, *cell) in inside else inside, name), loose


def _given_shapes(tile_def: TileDef, meaning: Meaning, cell: Vec) -> list[Shape] | None:
    """The shapes that a legend's tile or a name such as "slope_up" brings, flipped."""
    w, h = cell
    if meaning.tile and meaning.tile.shapes:
        shapes = list(meaning.tile.shapes)
    elif tile_def.hitboxes:
        return None
    elif meaning.slope:
        shapes = [Polygon([(0, h), (w if meaning.slope > 0 else 0, 0), (w, h)])]
    else:
        return None
    turn = flip_transform(cell, tile_def.flips)
    return [part for shape in shapes if (part := clipped(turn.shape(shape), w, h))] or None


def _reaches_out(shape: Shape, cell: Vec) -> bool:
    box, (x, y) = shape.bounds, cell * _OVERHANG
    return box.left < -x or box.top < -y or box.right > cell.x + x or box.bottom > cell.y + y


def _notes(layer: Layer) -> list[str]:
    content = content_of(layer)
    counts = content.cell_counts()[1:]
    found: Counter[tuple[str, str]] = Counter()
    for meaning, count in zip(content.meanings, counts, strict=True):
        found[_described(meaning), "cell"] += count
    for item in layer.objects:
        if item.shapes:
            noun = "moving object" if item.path else "object"
            found[_described(details_of(item).meaning), noun] += 1
    return [
        f"{what}: {count:,} {noun}{'s' * (count != 1)} of layer {quoted(layer.name)}"
        for (what, noun), count in sorted(found.items(), reverse=True)
        if what and count
    ]


def _described(meaning: Meaning) -> str:
    if meaning.guessed:
        return "solid (a guess)"
    if meaning.zone and meaning.kind == "sensor":
        return "zone"
    return "one-way" if meaning.one_way else meaning.kind if meaning.collides else ""
