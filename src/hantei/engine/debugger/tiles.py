"""A tile map's collision. Faces between neighbours do not exist, so they are not drawn."""

import itertools
from collections import Counter

from hantei.engine.debugger.style import FILL, faded
from hantei.geometry import Box, Polygon, Shape, Vec
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.physics import TileMap
from hantei.physics.inspection import shapes_of

TILE_COLORS: dict[str, Color] = {
    "solid": palette.SILVER,
    "ladder": palette.SAND,
    "hazard": palette.RED,
}
_ONE_WAY = palette.ICE

Corner = tuple[float, float]


def draw_tiles(view: Canvas, tiles: TileMap) -> None:
    dot, (width, height), (left, top) = 1 / view.zoom, tiles.tile_size, tiles.origin
    seen = view.visible_area
    near = Box(seen.x - width, seen.y - height, seen.w + 2 * width, seen.h + 2 * height)
    faces: Counter[tuple[str, Corner, Corner]] = Counter()
    whole: dict[tuple[int, int], str] = {}
    for column, row, tile in tiles.cells(near):
        if not tile:  # A zone, which does not collide.
            view.box(tiles.cell_box(column, row), faded(palette.SKY, FILL))
            continue
        if tile.shapes is None and not tile.one_way:
            whole[column, row] = tile.kind
            continue
        place, color = Vec(left + column * width, top + row * height), TILE_COLORS[tile.kind]
        for own in shapes_of(tile, tiles):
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
    # Whole cells are most of a map, so they are filled a run at a time.
    for (column, row), kind in whole.items():
        x, y = left + column * width, top + row * height
        beside = (column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)
        open_sides = [i for i, cell in enumerate(beside) if whole.get(cell) != kind]
        if open_sides:
            corners = _corners(Box(x, y, width, height))
            ends = [(corners[i], corners[(i + 1) % 4]) for i in open_sides]
            faces.update((kind, min(side), max(side)) for side in ends)
        if whole.get((column - 1, row)) != kind:
            run = next(n for n in itertools.count(1) if whole.get((column + n, row)) != kind)
            view.box((x, y, width * run, height), faded(TILE_COLORS[kind], FILL))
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
