"""An LDtk project as levels."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hantei.geometry import Box, Vec
from hantei.levels.art import LayerStyle, TileDef
from hantei.levels.errors import LevelError, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.ldtk.entities import read_entity, read_fields
from hantei.levels.formats.ldtk.tiles import read_tiles
from hantei.levels.formats.ldtk.tilesets import Tilesets, definitions
from hantei.levels.formats.references import Reference, resolve_references
from hantei.levels.formats.tiled.cells import whole_numbers
from hantei.levels.model import Layer, Level, LevelObject, content_of, details_of
from hantei.levels.placed_tiles import PlacedTiles

_OLDEST = (0, 9)
_KINDS = {"IntGrid": "grid", "Entities": "objects", "Tiles": "tiles", "AutoLayer": "tiles"}


def _positions(world: Fields, project: Fields) -> Iterator[Vec]:
    """A linear layout stores no positions: its levels are laid end to end."""
    layout, along = world.text("worldLayout") or project.text("worldLayout"), 0
    for level in world.children("levels"):
        if layout == "LinearHorizontal":
            yield Vec(along, 0)
            along += level.whole("pxWid", 0)
        elif layout == "LinearVertical":
            yield Vec(0, along)
            along += level.whole("pxHei", 0)
        else:
            yield level.vector("worldX", "worldY")


class Project:
    """Reads a level only when it is asked for, or when an entity refers into it."""

    def __init__(self, document: Fields, context: LoadContext) -> None:
        version = document.text("jsonVersion")
        numbers = tuple(int(part) for part in re.findall(r"\d{1,6}", version)[:2])
        if numbers and numbers < _OLDEST:
            raise document.error(
                f"was saved by LDtk {quoted(version)}, and 0.9 or later is needed. "
                "Open it in a newer LDtk and save it."
            )
        self._project, self._context = document, context
        self._tilesets = Tilesets(document, context)
        self._layers = definitions(document, "layers")
        self._entities = definitions(document, "entities")
        worlds = document.children("worlds") or [document]
        self._entries = [
            (world.text("identifier") if len(worlds) > 1 else None, entry)
            for world in worlds
            for entry in world.children("levels")
        ]
        self._positions = [place for world in worlds for place in _positions(world, document)]
        if not self._entries:
            raise document.error("the project has no levels.")
        self.names = [(world, entry.text("identifier")) for world, entry in self._entries]
        self._index = {
            key: index
            for index, (_, entry) in enumerate(self._entries)
            for key in (entry.text("uid"), entry.text("iid"))
            if key
        }
        self._read: dict[int, tuple[Level, dict[int | str, LevelObject]]] = {}
        self._unresolved: list[Level] = []

    def level(self, index: int) -> Level:
        level, _ = self._level(index)
        while self._unresolved:
            resolve_references(self._unresolved.pop(), self._find)
        return level

    def _find(self, reference: Reference) -> LevelObject | None:
        if reference.level not in self._index:
            return None
        return self._level(self._index[reference.level])[1].get(reference.target)

    def _level(self, index: int) -> tuple[Level, dict[int | str, LevelObject]]:
        if index not in self._read:
            level = self._read_level(*self._entries[index])
            level.position = self._positions[index]
            self._read[index] = level, {item.id: item for item in level.objects}
            self._unresolved.append(level)
        return self._read[index]

    def _read_level(self, world: str | None, entry: Fields) -> Level:
        name = entry.text("identifier")
        entry = entry.at(f"level {quoted(name)}")
        try:
            fields = entry if "layerInstances" in entry else self._external_level(entry)
        except LevelError as fault:
            self._context.tolerate(fault, "The level is left empty")
            fields = entry
        size = Vec(fields.whole("pxWid", low=1), fields.whole("pxHei", low=1))
        instances = reversed(fields.children("layerInstances"))  # LDtk lists the top first
        read = (self._read_layer(instance, fields.place, size) for instance in instances)
        layers = [layer for layer in read if layer is not None]
        grids = [layer for layer in layers if layer.kind == "grid"] or layers
        grid = self._project.whole("defaultGridSize", 16, low=1)
        tile_size = max(grids, key=lambda g: g.count).tile_size if grids else Vec(grid, grid)
        return Level(
            name=name,
            bounds=Box(0, 0, *size),
            tile_size=tile_size,
            layers=self._background_image(fields, tile_size) + layers,
            properties=read_fields(fields, Vec(0, 0), grid),
            background=fields.color("__bgColor"),
            world_name=world,
            depth=fields.whole("worldDepth", 0),
            neighbors=self._neighbours(fields),
        )

    def _external_level(self, entry: Fields) -> Fields:
        if not entry.text("externalRelPath"):
            raise entry.error("has neither layers nor a file of its own.")
        file = self._context.files.resolve(entry.text("externalRelPath"), self._context.name)
        fields = self._context.document(file, "file", entry).at(entry.place)
        if "layerInstances" not in fields:
            raise fields.error("is not an LDtk level: it has no layers.")
        return fields

    def _neighbours(self, level: Fields) -> list[tuple[str, str]]:
        found = []
        for neighbour in level.children("__neighbours"):
            index = self._index.get(neighbour.text("levelIid") or neighbour.text("levelUid"))
            if index is not None:
                found.append((neighbour.text("dir"), self.names[index][1]))
        return found

    def _background_image(self, level: Fields, tile_size: Vec) -> list[Layer]:
        if not level.text("bgRelPath") or "__bgPos" not in level:
            return []
        layer, place = Layer("Background image", "image", tile_size), level.child("__bgPos")
        x, y, w, h = place.numbers("cropRect", 4)
        left, top = place.numbers("topLeftPx", 2)
        x_scale, y_scale = place.numbers("scale", 2)
        if picture := self._tilesets.picture(level.text("bgRelPath"), (x, y, w, h)):
            box = (left, top, w * x_scale, h * y_scale)
            content = content_of(layer)
            content.placed_tiles = PlacedTiles.of_image(TileDef(Vec(w, h), picture=picture), box)
            repeats = level.text("bgPos") == "Repeat"
            content.style = LayerStyle(repeat=(repeats, repeats))
        return [layer]

    def _read_layer(self, fields: Fields, level: str, size: Vec) -> Layer | None:
        name = fields.text("__identifier")
        fields = fields.at(f"{level}, layer {quoted(name)}")
        if fields.text("__type") not in _KINDS:
            fault = fields.error(f"unknown kind of layer {quoted(fields.text('__type'))}.")
            self._context.tolerate(fault, "The layer is left out")
            return None
        definition = self._layers.get(fields.text("layerDefUid"), Fields({}, fields.file))
        grid = fields.whole("__gridSize", low=1)
        parallax = Vec(1, 1) - definition.vector("parallaxFactorX", "parallaxFactorY")
        layer = Layer(
            name=name,
            kind=_KINDS[fields.text("__type")],
            tile_size=Vec(grid, grid),
            visible=fields.flag("visible", True),
            alpha=fields.fraction("__opacity"),
            offset=fields.vector("__pxTotalOffsetX", "__pxTotalOffsetY"),
            parallax=parallax,
        )
        scales = definition.flag("parallaxScaling", True)
        content_of(layer).style = (
            LayerStyle(scale=max(0.01, parallax.x)) if scales else LayerStyle(origin=size / 2)
        )
        if layer.kind == "grid":
            self._read_values(fields, definition, layer)
        if fields.text("__type") == "AutoLayer":
            source = self._layers.get(definition.text("autoSourceLayerDefUid"))
            content_of(layer).made_from = source.text("identifier") if source else ""
        read_tiles(fields, definition, layer, self._tilesets, self._context)
        for entity in fields.children("entityInstances"):
            entity_definition = self._entities.get(entity.text("defUid"), Fields({}, fields.file))
            item = read_entity(entity, entity_definition, layer, self._tilesets)
            self._context.count_objects(max(1, len(details_of(item).placed_tiles)), entity)
            layer.objects.append(item)
        return layer

    def _read_values(self, fields: Fields, definition: Fields, layer: Layer) -> None:
        width, height = fields.whole("__cWid", low=0), fields.whole("__cHei", low=0)
        self._context.count_cells(width * height, fields)
        values = whole_numbers(fields.items("intGridCsv"), fields)
        if len(values) != width * height:
            fault = fields.error(f"has {len(values):,} cells, which is not {width} x {height}.")
            self._context.tolerate(fault, "They are filled in row by row, as far as they go")
            values = np.pad(values[: width * height], (0, max(0, width * height - len(values))))
        groups = {g.text("uid"): g for g in definition.children("intGridValuesGroups")}
        known = {
            entry.whole("value", position + 1): entry
            for position, entry in enumerate(definition.children("intGridValues"))
        }
        content = content_of(layer)
        used, counts = np.unique(values, return_counts=True)
        lost = used[~np.isin(used, [0, *known])] if known else used[:0]
        if len(lost):
            first = int(np.isin(values, lost).argmax())
            cell = f"column {first % width}, row {first // width}"
            fault = fields.error(f"unknown IntGrid value {values[first]} at {cell}.")
            cells = int(counts[np.isin(used, lost)].sum())
            self._context.tolerate(fault, "The cell is left empty", cells)
        indexes = np.zeros(len(used), np.int32)
        for position, value in enumerate(used.tolist()):
            if not value or (known and value not in known):
                continue
            entry = known.get(value, Fields({}, fields.file))
            group = groups.get(entry.text("groupUid"))
            tile_def = TileDef(
                layer.tile_size,
                id=value,
                name=entry.text("identifier"),
                tags=(group.text("identifier"),) if group else (),
                color=entry.color("color"),
            )
            indexes[position] = content.add_tile_def(tile_def)
        content.cells.paste(0, 0, indexes[np.searchsorted(used, values)].reshape(height, width))
        content.style = replace(content.style, cells="plain")
