"""A tile map's collision. Faces between neighbours do not exist, so they are not drawn."""

from collections import Counter

from hantei.engine.debugger.style import FILL, faded
from hantei.geometry import Box, Polygon, Shape, Vec
from hantei.media import palette
from hantei.media.canvas import Canvas
from hantei.media.colors import Color
from hantei.physics import TileMap

TILE_COLORS: dict[str, Color] = {
    "solid": palette.SILVER,
    "ladder": palette.SAND,
    "hazard": palette.RED,
}
_ONE_WAY = palette.ICE

Corner = tuple[float, float]


def draw_tiles(view: Canvas, tiles: TileMap) -> None:
    dot, (width, height), (left, top) = 1 / view.zoom, tiles.tile_size, tiles.origin
    seen = view.visible
    near = Box(seen.x - width, seen.y - height, seen.w + 2 * width, seen.h + 2 * height)
    faces: Counter[tuple[str, Corner, Corner]] = Counter()
    for column, row, tile in tiles.cells(near):
        place, color = Vec(left + column * width, top + row * height), TILE_COLORS[tile.kind]
        for own in tiles._shapes(tile):
            shape = own.moved(*place)
            view.shape(shape, faded(color, FILL))
            corners = _corners(shape)
            if tile.one_way and isinstance(shape, Box):
                view.line(corners[0], corners[1], _ONE_WAY, 2 * dot, 4 * dot)
            elif tile.one_way or not corners:
                view.shape(shape, _ONE_WAY if tile.one_way else color, dot)
            else:
                sides = zip(corners, [*corners[1:], corners[0]], strict=True)
                faces.update((tile.kind, min(side), max(side)) for side in sides)
    for (kind, start, end), count in faces.items():
        if count == 1:
            view.line(start, end, TILE_COLORS[kind], dot)


def _corners(shape: Shape) -> list[Corner]:
    """Rounded, so that neighbours agree on those that they share. None for a round shape."""
    if isinstance(shape, Box):
        left, top, right, bottom = shape.left, shape.top, shape.right, shape.bottom
        points = [(left, top), (right, top), (right, bottom), (left, bottom)]
    else:
        points = list(shape.points) if isinstance(shape, Polygon) else []
    return [(round(x, 4), round(y, 4)) for x, y in points]
