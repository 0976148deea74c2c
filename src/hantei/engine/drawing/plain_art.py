"""How things look before a game has any art of its own."""

import zlib
from functools import lru_cache

from hantei.geometry import Box, Circle, Shape
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.image import Image
from hantei.media.level_art.plain_tiles import PlainTile, draw_plain_tile, is_ground
from hantei.physics import TileMap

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
    """A tile map that came from no level file looks like one from a level with no pictures."""
    width, height = size = tiles.tile_size
    view, origin = canvas.visible_area, tiles.cell_box(0, 0)
    near = Box(view.x - width, view.y - height, view.w + 2 * width, view.h + 2 * height)
    cells = {(column, row): tile for column, row, tile in tiles.cells(near)}
    ground = {cell: tile for cell, tile in cells.items() if is_ground(tile)}
    for (column, row), tile in cells.items():
        sides = (column - 1, row), (column + 1, row), (column, row + 1)
        left, right, below = (side not in ground for side in sides)
        above, speckles = ground.get((column, row - 1)), (column * 3 + row * row) % 4
        picture = _tile_picture(PlainTile(tile, size, None, above, left, right, below, speckles))
        place = (origin.x + column * width, origin.y + row * height)
        canvas.image(picture, place, scale=(width / picture.width, height / picture.height))


@lru_cache(maxsize=512)
def _tile_picture(plain: PlainTile) -> Image:
    width, height = (max(4, min(128, round(side))) for side in plain.cell)
    return Image(draw_plain_tile(plain, width, height))


@lru_cache(maxsize=256)
def shrinking_dots(color: tuple[int, int, int, int], size: float, steps: int) -> tuple[Image, ...]:
    """Pictures to spread over a particle's life: about one a pixel, as each costs time to draw."""
    count = min(steps, int(size) + 1)
    widths = (max(1, round(size * min(1, 1.4 - 1.4 * (n + 0.5) / count))) for n in range(count))
    return tuple(plain_stamp(Circle(0, 0, width / 2), color) for width in widths)
