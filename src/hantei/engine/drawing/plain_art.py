"""How things look before a game has any art of its own."""

import zlib
from functools import lru_cache
from typing import TypeGuard

from hantei.geometry import Shape
from hantei.media.assets.finding import IMAGE
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.graphics.image import Image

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


@lru_cache(maxsize=256)
def shape_image(shape: Shape, color: tuple[int, int, int, int]) -> Image:
    """A picture of a shape, for the members of a swarm."""
    box = shape.bounds
    size = (min(2048, max(1, round(box.w))), min(2048, max(1, round(box.h))))
    canvas = Canvas(size, transparent=True)
    canvas.view(box.x, box.y).shape(shape, color)
    return canvas.to_image()


def names_picture(background: object) -> TypeGuard[str]:
    return isinstance(background, str) and background.lower().endswith(IMAGE.endings)
