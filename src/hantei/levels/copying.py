"""Copies of levels, moved if asked. A game changes its level, and never the one that was read."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hantei.geometry import Vec
from hantei.levels.art import PlacedTile
from hantei.levels.details import LayerContent
from hantei.levels.model import Layer, Level, LevelObject, content_of, details_of, load_info_of
from hantei.physics import TileMap

_STILL = Vec(0, 0)


def copy_level(level: Level, offset: Vec = _STILL) -> Level:
    return copy_levels({level: offset})[level]


def copy_levels(offsets: Mapping[Level, Vec]) -> dict[Level, Level]:
    """By original. Any other level that their references lead to is copied too, and not moved."""
    copier = _Copier()
    for level, offset in offsets.items():
        copier.add_level(level, offset)
    while copier.unlinked:
        owner, offset = copier.unlinked.pop()
        owner.properties = copier.value(owner.properties, offset)
    return copier.levels


class _Copier:
    def __init__(self) -> None:
        self.levels: dict[Level, Level] = {}
        self.unlinked: list[tuple[Level | Layer | LevelObject, Vec]] = []
        self._objects: dict[LevelObject, LevelObject] = {}

    def add_level(self, old: Level, offset: Vec) -> None:
        level = self.levels[old] = replace(old, neighbors=[*old.neighbors], notes=[*old.notes])
        vars(load_info_of(level)).update(vars(load_info_of(old)))
        level.layers = [self._layer(layer, level, offset) for layer in old.layers]
        if offset != _STILL:
            level.bounds = old.bounds.moved(*offset)
        self.unlinked.append((level, offset))

    def value(self, value: Any, offset: Vec) -> Any:
        """A property's value: points are moved, and references lead to the copies."""
        if isinstance(value, dict):
            return {name: self.value(each, offset) for name, each in value.items()}
        if isinstance(value, list):
            return [self.value(each, offset) for each in value]
        if isinstance(value, LevelObject):
            home = details_of(value).level
            if home is not None and home not in self.levels:
                self.add_level(home, _STILL)
            return self._objects.get(value, value)
        return value + offset if isinstance(value, Vec) and offset != _STILL else value

    def _layer(self, old: Layer, level: Level, offset: Vec) -> Layer:
        layer = replace(old, objects=[self._object(item, level, offset) for item in old.objects])
        content = content_of(layer)
        vars(content).update({k: copy.copy(v) for k, v in vars(content_of(old)).items()})
        content.as_built = None
        if offset != _STILL:
            layer.offset += offset
            _move_content(content, offset)
        if old.tiles is not None:
            layer.tiles = TileMap(old.tiles.tile_size, old.tiles.origin + offset)
            for cell in old.tiles.cells():
                layer.tiles.set(*cell)
        self.unlinked.append((layer, offset))
        return layer

    def _object(self, old: LevelObject, level: Level, offset: Vec) -> LevelObject:
        item = self._objects[old] = replace(old)
        details = details_of(item)
        vars(details).update(vars(details_of(old)), level=level)
        if offset != _STILL:
            item.x, item.y = old.x + offset.x, old.y + offset.y
            item.shapes = tuple(shape.moved(*offset) for shape in old.shapes)
            item.points = tuple(point + offset for point in old.points)
            details.placed_tiles = tuple(_moved(each, offset) for each in details.placed_tiles)
            if details.sort_y is not None:
                details.sort_y += offset.y
            if details.path_origin is not None:
                details.path_origin += offset
        self.unlinked.append((item, offset))
        return item


def _move_content(content: LayerContent, offset: Vec) -> None:
    content.style = replace(content.style, origin=content.style.origin + offset)
    content.placed_tiles = content.placed_tiles.moved(offset)
    content.loose_shapes = [
        loose._replace(shape=loose.shape.moved(*offset)) for loose in content.loose_shapes
    ]


def _moved(placed: PlacedTile, offset: Vec) -> PlacedTile:
    tile_def, (x, y, w, h), rotation, opacity = placed
    return PlacedTile(tile_def, (x + offset.x, y + offset.y, w, h), rotation, opacity)
