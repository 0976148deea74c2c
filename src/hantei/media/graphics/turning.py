"""Turns a picture so that it leaves no gap beside its turned neighbours.

A pixel shows the picture that its centre lies in. A level's tiles are turned at their exact place.
A sprite's place is rounded, so that it does not shimmer as it moves, and its edge pixels are then
repeated over the sliver that the rounding uncovered. `native/pictures.h` chooses the same pixels.
"""

import math
from typing import NamedTuple

import numpy as np
import pygame

from hantei.media.graphics import surfaces

EXTEND_LEFT, EXTEND_TOP, EXTEND_RIGHT, EXTEND_BOTTOM = _SIDES = 8, 16, 32, 64
"""Bits that go with a sprite's flips: the sides that reach further, named as before the turn."""

OVERLAP = 1 / 1024  # px; a centre that is on the edge itself goes to both pictures, never neither

_ONE = 1 << 24  # Sines are multiples of 1 / _ONE, so floats here equal the C's fixed point.
_PIXELS_AT_ONCE = 16384  # few enough to stay in the processor's cache


class TurnedBox(NamedTuple):
    """A box of `w` by `h` pixels round the centre `x`, `y`, turned clockwise."""

    x: float
    y: float
    w: float
    h: float
    degrees: float
    extended: int = 0

    def pixels(self) -> pygame.Rect:
        """Those whose centres it may hold."""
        cosine, sine = map(abs, self.axis())
        spare = 1 if self.extended else 0
        across = (self.w * cosine + self.h * sine) / 2 + spare
        down = (self.w * sine + self.h * cosine) / 2 + spare
        left, top = math.floor(self.x - across), math.floor(self.y - down)
        right, bottom = math.ceil(self.x + across), math.ceil(self.y + down)
        return pygame.Rect(left, top, right - left, bottom - top)

    def axis(self) -> tuple[float, float]:
        radians = math.radians(self.degrees)
        return round(math.cos(radians) * _ONE) / _ONE, round(math.sin(radians) * _ONE) / _ONE


def turned_part(picture: pygame.Surface, box: TurnedBox, area: pygame.Rect) -> pygame.Surface:
    """The pixels in `area` of the picture, when it is stretched over `box`."""
    source = surfaces.argb_array(picture)
    if source is None:
        return turned_part(surfaces.with_alpha(picture), box, area)
    (width, height), (cosine, sine) = picture.size, box.axis()
    sliver = (abs(cosine) + abs(sine)) / 2  # The most that rounding moves it along its own axes.
    left, top, right, bottom = (OVERLAP + sliver * bool(box.extended & side) for side in _SIDES)
    xs = np.arange(area.left, area.right) + (0.5 - box.x)
    ys = np.arange(area.top, area.bottom)[:, None] + (0.5 - box.y)
    first_u, first_v = xs * cosine + box.w / 2, box.h / 2 - xs * sine
    part, step = surfaces.blank(area.size), _PIXELS_AT_ONCE // area.w + 1
    for row in range(0, area.h, step):
        some = ys[row : row + step]
        u, v = first_u + some * sine, first_v + some * cosine
        inside = (u >= -left) & (u <= box.w + right) & (v >= -top) & (v <= box.h + bottom)
        index = _texels(v, box.h, height)
        index *= width
        index += _texels(u, box.w, width)
        chosen = source.take(index, mode="clip")
        chosen *= inside
        pygame.surfarray.pixels2d(part)[:, row : row + step] = chosen.T
    return part


def _texels(places: np.ndarray, length: float, count: int) -> np.ndarray:
    """Which of a side's `count` pixels is at each place. Just outside, it is the edge's."""
    if length != count:
        places *= count / length
    np.minimum(places, count - 1, out=places)
    return places.astype(np.intp)
