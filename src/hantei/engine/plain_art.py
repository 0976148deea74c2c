"""How things look before a game has any art of its own."""

import zlib
from functools import lru_cache

from hantei.geometry import Box, Circle, Polygon, Shape, Vec
from hantei.media import palette
from hantei.media.canvas import Canvas
from hantei.media.colors import Color, mix_colors, rgba
from hantei.media.image import Image
from hantei.physics import Tile, TileMap

_BY_LAYER = (
    palette.SKY,
    palette.MINT,
    palette.PINK,
    palette.ORANGE,
    palette.LIME,
    palette.PURPLE,
    palette.ROSE,
    palette.TEAL,
)
_USUAL = (
    (("hero", "player", "ship"), palette.SKY),
    (("enemy", "hazard", "boss"), palette.RED),
    (("coin", "shot"), palette.GOLD),
    (("solid", "wall", "platform"), palette.STEEL),
    (("goal",), palette.MINT),
)


@lru_cache(maxsize=256)
def color_of_layer(layer: str) -> Color:
    usual = (color for names, color in _USUAL if layer in names)
    return next(usual, _BY_LAYER[zlib.crc32(layer.encode()) % len(_BY_LAYER)])


def draw_plain_shape(canvas: Canvas, shape: Shape, color: Color, alpha: float = 1) -> None:
    """A box keeps its size in pixels as it moves, as a picture does, so it never shimmers."""
    if alpha < 1:
        red, green, blue, own = rgba(color)
        color = (red, green, blue, round(own * alpha))
    if not isinstance(shape, Box):
        canvas.shape(shape, color)
        return
    zoom = canvas.zoom
    width, height = (max(1, round(side * zoom)) / zoom for side in (shape.w, shape.h))
    canvas.box((shape.x, shape.y, width, height), color)


@lru_cache(maxsize=256)
def plain_stamp(shape: Shape, color: tuple[int, int, int, int]) -> Image:
    """A picture of a shape, for the members of a swarm."""
    box = shape.bounds
    size = (min(2048, max(1, round(box.w))), min(2048, max(1, round(box.h))))
    canvas = Canvas(size, transparent=True)
    canvas.view(box.x, box.y).shape(shape, color)
    return canvas.to_image()


def draw_plain_tiles(canvas: Canvas, tiles: TileMap) -> None:
    width, height = tiles.tile_size
    view = canvas.visible
    near = Box(view.x - width, view.y - height, view.w + 2 * width, view.h + 2 * height)
    cells = {(column, row): tile for column, row, tile in tiles.cells(near)}
    left, top = tiles.cell_box(0, 0).x, tiles.cell_box(0, 0).y
    for (column, row), tile in cells.items():
        above = cells.get((column, row - 1))
        covered = above is not None and above.kind == "solid" and not above.one_way
        picture = _tile_picture(tile, width, height, covered, (column + row) % 2 == 0)
        scale = (width / picture.width, height / picture.height)
        place = (left + column * width, top + row * height)
        canvas.image(picture, place, scale=1 if scale == (1, 1) else scale)


@lru_cache(maxsize=512)
def _tile_picture(tile: Tile, width: float, height: float, covered: bool, light: bool) -> Image:
    zoom = min(1, 256 / max(width, height)) * max(1, 8 / min(width, height))
    size = (min(2048, max(1, round(width * zoom))), min(2048, max(1, round(height * zoom))))
    picture = Canvas(size, transparent=True)
    canvas, cell = picture.view(0, 0, zoom), Box(0, 0, width, height)
    if tile.kind == "ladder":
        _draw_ladder(canvas, cell)
        return picture.to_image()
    for shape in tile.shapes or (cell,):
        if tile.kind == "hazard":
            _draw_spikes(canvas, shape)
        elif tile.one_way and isinstance(shape, Box):
            plank = Box(shape.x, shape.y, shape.w, min(shape.h, height / 4))
            canvas.box(plank, palette.CLAY)
            canvas.box(Box(plank.x, plank.y, plank.w, plank.h * 0.4), palette.SAND)
        else:
            _draw_ground(canvas, tile, shape, covered, light, height / 8)
    return picture.to_image()


def _draw_ground(
    canvas: Canvas, tile: Tile, shape: Shape, covered: bool, light: bool, turf: float
) -> None:
    canvas.shape(shape, mix_colors(palette.SLATE, palette.STEEL, 0.1 if light else 0))
    special = palette.PINK if tile.spring else palette.ORANGE if tile.conveyor else None
    color = special or (palette.ICE if tile.grip < 1 else palette.GREEN)
    if isinstance(shape, Box) and not (covered and shape.top <= 0):
        canvas.box(Box(shape.x, shape.y, shape.w, min(turf, shape.h)), color)
    elif isinstance(shape, Polygon):
        points, down = shape.points, Vec(0, turf)
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            if end.x > start.x and not (covered and max(start.y, end.y) <= 0):
                canvas.polygon([start, end, end + down, start + down], color)


def _draw_ladder(canvas: Canvas, cell: Box) -> None:
    w, h = cell.w, cell.h
    for share in (0.2, 0.7):
        canvas.box(Box(w * 0.2, h * share, w * 0.6, h / 10), palette.SAND)
    for share in (0.15, 0.75):
        canvas.box(Box(w * share, 0, w / 10, h), palette.CLAY)


def _draw_spikes(canvas: Canvas, shape: Shape) -> None:
    if not isinstance(shape, Box):
        canvas.shape(shape, palette.RED)
        return
    for spike in range(3):
        left, width = shape.x + shape.w * spike / 3, shape.w / 3
        tip = (left + width / 2, shape.top)
        canvas.polygon([(left, shape.bottom), tip, (left + width, shape.bottom)], palette.RED)


@lru_cache(maxsize=256)
def shrinking_dots(color: tuple[int, int, int, int], size: float, steps: int) -> tuple[Image, ...]:
    """One picture for each step of a particle's life."""
    widths = (max(1, round(size * min(1, 1.4 - 1.4 * age / steps))) for age in range(steps + 1))
    return tuple(plain_stamp(Circle(0, 0, width / 2), color) for width in widths)
