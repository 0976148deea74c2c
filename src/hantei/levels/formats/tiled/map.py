"""A Tiled map, XML or JSON, as a level."""

from dataclasses import replace
from typing import Any

import numpy as np

from hantei.geometry import Box, Vec
from hantei.levels.art import ID_MASK, LayerStyle, TileDef
from hantei.levels.errors import MAX_COORDINATE, MAX_NESTING, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.references import resolve_references
from hantei.levels.formats.tiled.cells import read_gids
from hantei.levels.formats.tiled.objects import ObjectReader
from hantei.levels.formats.tiled.properties import PropertyReader
from hantei.levels.formats.tiled.tilesets import Gids, TilesetLibrary, measured, read_image
from hantei.levels.model import Layer, Level, cell_corner, content_of
from hantei.levels.outlines import extent
from hantei.levels.placed_tiles import PlacedTiles
from hantei.levels.sparse_grid import Ints

_KINDS = {"tilelayer": "tiles", "objectgroup": "objects", "imagelayer": "image", "group": "group"}
_BAND_CELLS = 2**16  # cells translated at a time, so that the work arrays stay small


def read_tiled(document: Fields, context: LoadContext) -> Level:
    orientation = document.text("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise document.error(f"the map is {quoted(orientation)}; only orthogonal maps can be read.")
    return _MapReader(document, context).level()


class _MapReader:
    def __init__(self, document: Fields, context: LoadContext) -> None:
        self._map, self._context = document, context
        self._tile = Vec(document.whole("tilewidth", low=1), document.whole("tileheight", low=1))
        self._infinite = document.flag("infinite")
        self._properties = PropertyReader(context)
        library = TilesetLibrary(context, self._properties, self._tile)
        self._gids = Gids(document.children("tilesets"), context.name, library)
        self._objects = ObjectReader(context, self._properties, library, self._gids)

    def level(self) -> Level:
        document = self._map
        root = Layer("", "group", self._tile)
        content_of(root).style = LayerStyle(
            origin=document.vector("parallaxoriginx", "parallaxoriginy"),
            order=document.text("renderorder", "right-down"),
        )
        layers = self._layers(document, root)
        level = Level(
            name=self._context.stem,
            bounds=self._bounds(layers),
            tile_size=self._tile,
            layers=layers,
            properties=self._properties_of(document),
            background=document.color("backgroundcolor"),
        )
        by_id = {item.id: item for item in level.objects}
        resolve_references(level, lambda reference: by_id.get(reference.target))
        return level

    def _bounds(self, layers: list[Layer]) -> Box:
        tile = self._tile
        if not self._infinite:
            width = self._map.whole("width", low=1, high=MAX_COORDINATE // tile.x)
            height = self._map.whole("height", low=1, high=MAX_COORDINATE // tile.y)
            return Box(0, 0, width * tile.x, height * tile.y)
        # The header of an infinite map says nothing of where its content is.
        points = []
        for layer in [layer for layer in layers if layer.parallax == (1, 1)] or layers:
            if cells := content_of(layer).cells.extent():
                points += [cell_corner(layer, *cells[:2]), cell_corner(layer, *cells[2:])]
            for item in layer.objects:
                points += [Vec(item.x, item.y), Vec(item.x + item.w, item.y + item.h)]
        x, y, w, h = extent(points or [Vec(0, 0)])
        try:
            return Box(x, y, max(w, tile.x), max(h, tile.y))
        except ValueError as error:
            raise self._map.error(
                f"its content reaches beyond the edge of the world: {error}"
            ) from None

    def _properties_of(self, owner: Fields) -> dict[str, Any]:
        defaults = self._properties.defaults(owner.text("class"))
        return defaults | self._properties.own(owner, self._context.name)

    def _layers(self, group: Fields, parent: Layer, depth: int = 0) -> list[Layer]:
        if depth > MAX_NESTING:
            raise group.error(f"groups are nested more than {MAX_NESTING} deep.")
        layers = []
        for fields in group.children("layers"):
            fields = fields.at(f"layer {quoted(fields.text('name'))}")
            if fields.text("type") not in _KINDS:
                fault = fields.error(f"unknown kind of layer {quoted(fields.text('type'))}.")
                self._context.tolerate(fault, "The layer is left out")
                continue
            layer = self._inherit(fields, parent)
            if layer.kind == "group":
                layers += self._layers(fields, layer, depth + 1)
                continue
            if layer.kind == "tiles":
                self._read_cells(fields, layer)
            elif layer.kind == "objects":
                self._read_objects(fields, layer)
            else:
                self._read_image(fields, layer)
            layers.append(layer)
        return layers

    def _inherit(self, fields: Fields, parent: Layer) -> Layer:
        parallax = fields.vector("parallaxx", "parallaxy", 1)
        layer = Layer(
            name=fields.text("name"),
            kind=_KINDS[fields.text("type")],
            tile_size=self._tile,
            type=fields.text("class"),
            properties=self._properties_of(fields),
            visible=parent.visible and fields.flag("visible", True),
            alpha=parent.alpha * fields.fraction("opacity"),
            offset=parent.offset + fields.vector("offsetx", "offsety"),
            parallax=Vec(parent.parallax.x * parallax.x, parent.parallax.y * parallax.y),
        )
        if max(map(abs, (*layer.offset, *layer.parallax))) > MAX_COORDINATE:
            raise fields.error("its offset or parallax is out of range.")
        inherited, content = content_of(parent).style, content_of(layer)
        own = fields.color("tintcolor") or (255, 255, 255, 255)
        r, g, b, a = (round(x * y / 255) for x, y in zip(own, inherited.tint, strict=True))
        blend = fields.text("mode", "normal")
        content.style = replace(
            inherited,
            tint=(r, g, b, a),
            blend=inherited.blend if blend == "normal" else blend,
        )
        content.group = parent
        return layer

    def _read_cells(self, fields: Fields, layer: Layer) -> None:
        if "chunks" in fields or (self._infinite and not fields.values.get("data")):
            blocks = fields.children("chunks")
        else:
            blocks = [fields]
        content = content_of(layer)
        indexes: dict[int, int] = {}
        for block in blocks:
            left, top = block.whole("x", 0), block.whole("y", 0)
            width = block.whole("width", self._map.whole("width", 0), low=0)
            height = block.whole("height", self._map.whole("height", 0), low=0)
            self._context.count_cells(width * height, block)
            far = (*cell_corner(layer, left, top), *cell_corner(layer, left + width, top + height))
            if max(map(abs, far)) > MAX_COORDINATE:
                raise block.error(f"reaches beyond {MAX_COORDINATE:,} px, which is the limit.")
            if block.values.get("data") in (None, ""):
                continue
            gids, capacity = read_gids(block, fields, width, height), content.cells.capacity
            rows = max(1, _BAND_CELLS // max(1, width))
            for row in range(0, height if width else 0, rows):
                band = self._translate(gids[row : row + rows], indexes, layer, block, row)
                content.cells.paste(left, top + row, band)
            # Tiny chunks far apart take more memory than their own cells.
            excess = content.cells.capacity - capacity - 4 * width * height
            self._context.count_cells(max(0, excess), block)

    def _translate(
        self, gids: Ints, indexes: dict[int, int], layer: Layer, block: Fields, first_row: int
    ) -> Ints:
        """Global ids as positions in the layer's list of tiles, which grows as needed."""
        used = np.unique(gids)
        for gid in used.tolist():
            if gid & ID_MASK and gid not in indexes:
                tile_def = self._gids.tile_def(gid)
                indexes[gid] = content_of(layer).add_tile_def(tile_def) if tile_def else 0
        table = np.array([indexes.get(gid, 0) for gid in used.tolist()], np.int32)
        if unknown := [gid for gid in used[table == 0].tolist() if gid & ID_MASK]:
            cells = np.argwhere(np.isin(gids, unknown))
            (y, x), left, top = cells[0], block.whole("x", 0), first_row + block.whole("y", 0)
            cause = f"unknown tile id {gids[y, x] & ID_MASK} at column {left + x}, row {top + y}"
            fault = block.error(f"{cause}: no tileset has it.")
            self._context.tolerate(fault, "The cell is left empty", len(cells))
        return table[np.searchsorted(used, gids)]

    def _read_objects(self, fields: Fields, layer: Layer) -> None:
        for item in fields.children("objects"):
            layer.objects.append(self._objects.read(item, layer.name, layer.offset))
        content = content_of(layer)
        content.style = replace(content.style, sort_by_y=fields.text("draworder") != "index")

    def _read_image(self, fields: Fields, layer: Layer) -> None:
        picture = read_image(fields, self._context.name, self._context)
        if picture is None:
            return
        # Before Tiled 0.15 an image layer's offset was its x and y.
        position = layer.offset + ((0, 0) if "offsetx" in fields else fields.vector("x", "y"))
        size = Vec(*measured(fields, picture))
        content = content_of(layer)
        content.placed_tiles = PlacedTiles.of_image(
            TileDef(size, picture=picture), (*position, *size)
        )
        content.style = replace(
            content.style, repeat=(fields.flag("repeatx"), fields.flag("repeaty"))
        )
