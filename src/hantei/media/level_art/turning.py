"""Turns a tile so that it meets its turned neighbours exactly.

A pixel shows the tile that its centre lies in. All tiles are measured against one lattice of
pixels, so every pixel along a shared edge belongs to one or the other.
"""

import math
from typing import NamedTuple

import numpy as np
import pygame

from hantei.media.graphics import surfaces

_OVERLAP = 1e-3  # px; a centre that is on the edge itself goes to both tiles, never to neither
_ROWS_AT_ONCE = 256


class TurnedBox(NamedTuple):
    """A box of `w` by `h` pixels round the centre `x`, `y`, turned clockwise."""

    x: float
    y: float
    w: float
    h: float
    degrees: float

    def pixels(self) -> pygame.Rect:
        """Those whose centres it may hold."""
        cosine, sine = map(abs, self.axis())
        across, down = (self.w * cosine + self.h * sine) / 2, (self.w * sine + self.h * cosine) / 2
        left, top = math.floor(self.x - across), math.floor(self.y - down)
        right, bottom = math.ceil(self.x + across), math.ceil(self.y + down)
        return pygame.Rect(left, top, right - left, bottom - top)

    def axis(self) -> tuple[float, float]:
        return math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))


def turned_part(picture: pygame.Surface, box: TurnedBox, area: pygame.Rect) -> pygame.Surface:
    """The pixels in `area` of the picture, when it is stretched over `box`."""
    source = pygame.surfarray.pixels2d(picture).copy()
    solid = np.uint32(0 if surfaces.has_alpha(picture) else 0xFF000000)
    part, (cosine, sine) = surfaces.blank(area.size), box.axis()
    xs = np.arange(area.left, area.right)[:, None] + (0.5 - box.x)
    for first in range(0, area.h, _ROWS_AT_ONCE):
        ys = np.arange(first, min(first + _ROWS_AT_ONCE, area.h)) + (area.top + 0.5 - box.y)
        u, v = xs * cosine + ys * sine, ys * cosine - xs * sine
        inside = (abs(u) <= box.w / 2 + _OVERLAP) & (abs(v) <= box.h / 2 + _OVERLAP)
        columns = ((u / box.w + 0.5) * picture.width).astype(int).clip(0, picture.width - 1)
        rows = ((v / box.h + 0.5) * picture.height).astype(int).clip(0, picture.height - 1)
        chosen = (source[columns, rows] | solid) * inside
        pygame.surfarray.pixels2d(part)[:, first : first + len(ys)] = chosen
    return part
