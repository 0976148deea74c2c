"""Tiled's objects: shapes, tile objects and text, with their templates."""

from typing import Any, NamedTuple

from hantei.geometry import Box, Vec
from hantei.levels.art import FLIP_X, FLIP_Y, ID_MASK, LabelStyle, PlacedTile, TileDef
from hantei.levels.errors import MAX_NESTING, LevelError, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.tiled.properties import PropertyReader, class_of
from hantei.levels.formats.tiled.shapes import KINDS, placement, read_outline
from hantei.levels.formats.tiled.tilesets import Gids, Tileset, TilesetLibrary
from hantei.levels.model import LevelObject, details_of
from hantei.levels.outlines import corners, extent

_MAX_TEXT_SIZE = 1000


class _Merged(NamedTuple):
    """An object with all that it inherits from templates."""

    values: dict[str, Any]
    properties: dict[str, Any]
    tile: tuple[TileDef, Tileset] | None


class ObjectReader:
    def __init__(
        self, context: LoadContext, properties: PropertyReader, library: TilesetLibrary, gids: Gids
    ) -> None:
        self._context, self._properties = context, properties
        self._library, self._gids = library, gids
        self._templates: dict[str, _Merged] = {}

    def read(self, written: Fields, layer: str, offset: Vec) -> LevelObject:
        id = written.whole("id", 0, high=2**32)
        written = written.at(f"layer {quoted(layer)}, object {id}")
        merged = self._merge(written, self._gids, (self._context.name,))
        item = Fields(merged.values, written.file, written.place)
        tile_def = merged.tile[0] if merged.tile else None
        kind = class_of(item) or (tile_def.name if tile_def else "")
        inherited = self._properties.defaults(kind) | (tile_def.properties if tile_def else {})
        found = LevelObject(
            type=kind,
            name=item.text("name"),
            id=id,
            layer=layer,
            properties=inherited | merged.properties,
            angle=item.number("rotation", 0),
            visible=item.flag("visible", True),
        )
        if merged.tile:
            _place_tile(found, item, offset, *merged.tile)
        else:
            _place_outline(found, item, offset)
        self._context.count_objects(max(1, len(found.shapes), len(found.points)), item)
        return found

    def _merge(self, item: Fields, gids: Gids, chain: tuple[str, ...]) -> _Merged:
        values, properties, tile = self._template(item, chain)
        own = dict(item.values)
        if any(kind in own for kind in KINDS if kind != "text"):
            values = {key: value for key, value in values.items() if key not in KINDS}
        if class_of(item):
            own["type"] = class_of(item)
        else:
            own = {key: value for key, value in own.items() if key not in ("type", "class")}
        gid = item.whole("gid", 0, -(2**31), 2**32 - 1) % 2**32
        if gid & ID_MASK:
            tile_def = gids.tile_def(gid)
            if tile_def is None:
                fault = item.error(f"unknown tile id {gid & ID_MASK}: no tileset has it.")
                self._context.tolerate(fault, "The object keeps its place, with no picture")
            tile = tile_def or gids.blank_tile_def(gid), gids.tileset(gid)
        return _Merged(values | own, properties | self._properties.own(item, chain[-1]), tile)

    def _template(self, item: Fields, chain: tuple[str, ...]) -> _Merged:
        if not item.text("template"):
            return _Merged({}, {}, None)
        name = self._context.files.resolve(item.text("template"), chain[-1])
        if name in chain or len(chain) > MAX_NESTING:
            raise item.error(f"templates refer to each other in a loop, through {quoted(name)}.")
        if name not in self._templates:
            try:
                template = self._context.document(name, "template", item)
                if "object" not in template:
                    raise item.error(f"{template.file} is not a Tiled template.")
            except LevelError as fault:
                self._context.tolerate(fault, "Its objects have only what the map gives them")
                return self._templates.setdefault(name, _Merged({}, {}, None))
            entries = [template.child("tileset")] if "tileset" in template else []
            gids = Gids(entries, name, self._library)
            self._templates[name] = self._merge(template.child("object"), gids, (*chain, name))
        return self._templates[name]


def _place_outline(found: LevelObject, item: Fields, offset: Vec) -> None:
    outline = read_outline(item, offset)
    found.shapes = outline.shapes
    found.x, found.y, found.w, found.h = extent(outline.points)
    if outline.kind in ("polygon", "polyline"):
        found.points, details_of(found).closed = outline.points, outline.kind == "polygon"
    if outline.kind == "text":
        text = item.child("text")
        found.text, found.shapes = text.text("text"), ()
        details_of(found).label = LabelStyle(
            size=min(max(text.number("pixelsize", 16), 1), _MAX_TEXT_SIZE),
            color=text.color("color") or (0, 0, 0, 255),
            align=text.text("halign", "left"),
            vertical_align=text.text("valign", "top"),
            wrap=text.flag("wrap"),
        )


def _place_tile(
    found: LevelObject, item: Fields, offset: Vec, tile_def: TileDef, tileset: Tileset
) -> None:
    width = item.number("width", 0) or tile_def.size.x
    height = item.number("height", 0) or tile_def.size.y
    # A negative size mirrors the object about its anchor.
    mirrored = FLIP_X * (width < 0) | FLIP_Y * (height < 0)
    tile_def, width, height = tile_def.flipped(mirrored), abs(width), abs(height)
    anchor = "bottomleft" if tileset.alignment == "unspecified" else tileset.alignment
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
    across = 1 - across if mirrored & FLIP_X else across
    down = 1 - down if mirrored & FLIP_Y else down
    x_scale, y_scale = width / tile_def.size.x, height / tile_def.size.y
    if tileset.keeps_aspect:
        x_scale = y_scale = min(x_scale, y_scale)
    w, h = tile_def.size.x * x_scale, tile_def.size.y * y_scale
    x = (width - w) / 2 - width * across + tile_def.offset.x * x_scale
    y = (height - h) / 2 - height * down + tile_def.offset.y * y_scale
    place, fit = placement(item, offset), tile_def.fitted_to((x, y, w, h))
    try:
        box = Box(x, y, w, h)
        drawn = [fit.shape(shape) for hitbox in tile_def.hitboxes for shape in hitbox.shapes]
        found.shapes = tuple(map(place.shape, drawn or [box]))
    except ValueError as error:
        raise item.error(f"its shape cannot be used: {error}") from None
    found.x, found.y, found.w, found.h = extent(map(place.point, corners(box)))
    center = place.point(box.center)
    upright = (center.x - w / 2, center.y - h / 2, w, h)
    details = details_of(found)
    details.placed_tiles = (PlacedTile(tile_def, upright, found.angle, item.fraction("opacity")),)
    details.tile_def = tile_def
    details.sort_y = item.number("y", 0)
