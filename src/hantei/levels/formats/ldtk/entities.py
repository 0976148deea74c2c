"""LDtk's entities and their fields."""

import math
from itertools import pairwise, product
from typing import Any

from hantei.geometry import Vec
from hantei.levels.art import Picture, PlacedTile, Rect, TileDef
from hantei.levels.errors import quoted
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.ldtk.tilesets import Tilesets
from hantei.levels.formats.references import Reference
from hantei.levels.model import Layer, LevelObject, cell_corner, details_of
from hantei.levels.outlines import Transform, boxed_shapes

_MAX_REPEATS = 64  # along one side; a longer entity is stretched

# Along one axis: where a piece starts in the tile and how long it is, then likewise in the entity.
_Span = tuple[float, float, float, float]


def read_entity(
    entity: Fields, definition: Fields, layer: Layer, tilesets: Tilesets
) -> LevelObject:
    width, height = entity.number("width", low=0), entity.number("height", low=0)
    position = Vec(*entity.numbers("px", 2)) + layer.offset
    pivot = Vec(*entity.numbers("__pivot", 2, [0, 0]))
    x, y = position.x - pivot.x * width, position.y - pivot.y * height
    try:
        place = Transform().moved(x, y)
        shapes = tuple(map(place.shape, boxed_shapes("rectangle", width, height)))
    except ValueError as error:
        raise entity.error(f"its shape cannot be used: {error}") from None
    found = LevelObject(
        type=entity.text("__identifier"),
        x=x,
        y=y,
        w=width,
        h=height,
        properties=read_fields(entity, layer.offset, layer.tile_size.x),
        layer=layer.name,
        id=entity.text("iid"),
        shapes=shapes,
    )
    details = details_of(found)
    details.tags = tuple(tag for tag in entity.items("__tags") if isinstance(tag, str))
    details.color = entity.color("__smartColor") or definition.color("color")
    if "__grid" in entity:
        column, row = entity.numbers("__grid", 2)
        details.path_origin = cell_corner(layer, column + 0.5, row + 0.5)
    picture = _picture(entity.child("__tile"), tilesets)
    if picture and picture.area and shapes:
        details.placed_tiles = _placed_tiles(
            picture, picture.area, (x, y, width, height), pivot, definition
        )
    return found


def read_fields(owner: Fields, offset: Vec, grid: float) -> dict[str, Any]:
    properties = {}
    for field in owner.children("fieldInstances"):
        name, value = field.text("__identifier"), field.values.get("__value")
        kind = field.text("__type").removeprefix("Array<").removesuffix(">")
        place = f"{owner.place}, field {quoted(name)}"
        values = [
            _value(kind, Fields({"value": item}, field.file, place), offset, grid)
            for item in (value if isinstance(value, list) else [value])
        ]
        properties[name] = values if isinstance(value, list) else values[0]
    return properties


def _value(kind: str, field: Fields, offset: Vec, grid: float) -> Any:
    if "value" not in field:
        return None
    if kind == "Point":
        return offset + (field.child("value").vector("cx", "cy") + Vec(0.5, 0.5)) * grid
    if kind == "EntityRef":
        target = field.child("value")
        return Reference(target.text("entityIid"), target.text("levelIid"))
    if kind == "Color":
        return field.color("value")
    if kind == "Float":
        return field.number("value", None, -math.inf, math.inf)
    value = field.values["value"]
    if isinstance(value, dict):  # a Tile: its tileset and rectangle
        return {key: item for key, item in value.items() if not isinstance(item, dict | list)}
    if isinstance(value, list):
        raise field.error("holds a list within a list.")
    return value


def _picture(tile: Fields, tilesets: Tilesets) -> Picture | None:
    if not tile.values:
        return None
    if "srcRect" in tile:  # before LDtk 1.0
        x, y, w, h = tile.numbers("srcRect", 4)
    else:
        x, y, w, h = (tile.number(key) for key in "xywh")
    return tilesets.region(tile.text("tilesetUid"), (x, y, w, h)) if min(w, h) >= 1 else None


def _placed_tiles(
    picture: Picture, area: Rect, box: Rect, pivot: Vec, definition: Fields
) -> tuple[PlacedTile, ...]:
    """The entity's tile, laid out by its render mode."""
    mode, (_, _, tile_w, tile_h), (x, y, w, h) = definition.text("tileRenderMode"), area, box
    if mode in ("Repeat", "NineSlice"):
        borders = (
            definition.numbers("nineSliceBorders", 4, [0] * 4) if mode == "NineSlice" else [0] * 4
        )
        top, right, bottom, left = borders
        across, down = _repeated(tile_w, w, left, right), _repeated(tile_h, h, top, bottom)
    else:
        ratios = w / tile_w, h / tile_h
        scale = {"FitInside": min(ratios), "Cover": max(ratios)}.get(mode, 1)
        x_scale, y_scale = ratios if mode in ("Stretch", "") else (scale, scale)
        crops = mode != "FullSizeUncropped"
        across = [_pivoted(tile_w, w, x_scale, pivot.x, crops)]
        down = [_pivoted(tile_h, h, y_scale, pivot.y, crops)]
    tile_defs: dict[Rect, TileDef] = {}
    placed_tiles = []
    for (sx, sw, dx, dw), (sy, sh, dy, dh) in product(across, down):
        part = (area[0] + sx, area[1] + sy, sw, sh)
        if part not in tile_defs:
            tile_defs[part] = TileDef(Vec(sw, sh), picture=picture._replace(area=part))
        placed_tiles.append(
            PlacedTile(
                tile_defs[part], (x + dx, y + dy, dw, dh), 0, definition.fraction("tileOpacity")
            )
        )
    return tuple(placed_tiles)


def _pivoted(tile: float, length: float, scale: float, pivot: float, crops: bool) -> _Span:
    shown = min(tile, length / scale) if crops else tile
    return (tile - shown) * pivot, shown, (length - shown * scale) * pivot, shown * scale


def _repeated(tile: float, length: float, first: float, last: float) -> list[_Span]:
    middle, end = tile - first - last, length - last
    if min(first, last) < 0 or middle < 1 or not 0 <= end - first <= middle * _MAX_REPEATS:
        return [(0, tile, 0, length)]
    cuts = [first + middle * i for i in range(math.ceil((end - first) / middle))] + [end]
    spans = [(0.0, first, 0.0, first), (tile - last, last, end, last)]
    spans += [(first, b - a, a, b - a) for a, b in pairwise(cuts)]
    return [span for span in spans if span[1] > 0]
