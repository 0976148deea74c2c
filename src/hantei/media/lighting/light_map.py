"""Adds lights to a dark colour, and multiplies the picture by the sum."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from hantei.media.cache import bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.graphics.regions import Rect
from hantei.media.lighting.light_picture import Beam, Levels, colored, light_levels
from hantei.media.lighting.occluders import Edges

_LARGEST_RADIUS = 384  # px on screen. A larger light is worked out smaller, and stretched.
_FACE_DEPTH = 20  # px of the world
_BYTES_KEPT = 48 * 2**20


class Glow(NamedTuple):
    """A light's picture. Each of its pixels covers `scale` by `scale` of the screen."""

    picture: pygame.Surface
    scale: int


class GlowCache:
    """Keeps what the last frame used, so only a light that has changed is worked out again."""

    def __init__(self) -> None:
        self._now: dict[Hashable, Levels | pygame.Surface] = {}
        self._before: dict[Hashable, Levels | pygame.Surface] = {}
        self._bytes = 0

    def begin_frame(self) -> None:
        self._now, self._before, self._bytes = {}, self._now, 0

    def glow(
        self,
        beam: tuple[float, float, float],
        zoom: float,
        edges: Edges,
        color: tuple[int, ...],
        brightness: float,
    ) -> Glow:
        """`beam` is the radius, cone and angle. It and `edges` are in the world's pixels."""
        radius, cone, angle = beam
        scale = math.ceil(radius * zoom / _LARGEST_RADIUS)
        zoom /= scale
        depth = max(1, round(_FACE_DEPTH * zoom))
        form = Beam(radius * zoom, min(cone, 360), angle if cone < 360 else 0, depth)
        shape_key = form, zoom, edges.tobytes()
        color_key = shape_key, color, brightness
        levels, picture = self._find(shape_key), self._find(color_key)
        if not isinstance(levels, np.ndarray):
            levels = light_levels(form, edges * zoom)
        if not isinstance(picture, pygame.Surface):
            picture = colored(levels, color, brightness)
        if color_key not in self._now and self._bytes < _BYTES_KEPT:
            self._now[shape_key], self._now[color_key] = levels, picture
            self._bytes += levels.nbytes + bytes_of(picture)
        return Glow(picture, scale)

    def _find(self, key: Hashable) -> Levels | pygame.Surface | None:
        return self._now.get(key, self._before.get(key))


def darken(
    canvas: Canvas,
    area: Rect,
    fade: float,
    ambient: Color,
    glows: Iterable[tuple[Glow, int, int]],
) -> None:
    """`area` and each glow's middle are in the canvas's pixels. `fade` is as for `Darkness`."""
    shown = visible_part(canvas, area)
    light_map = _light_map(canvas.size)
    light_map.surface.set_clip(shown)
    light_map.clear(ambient)
    for glow, x, y in glows:
        _add(light_map, glow, x, y)
    if fade >= 1:
        _lighten_edges(light_map, area, round(fade))
    canvas.screen.image(light_map.surface.subsurface(shown), shown[:2], blend_mode="multiply")


def visible_part(canvas: Canvas, area: Rect) -> Rect:
    x, y, w, h = area
    left, top = min(max(x, 0), canvas.width), min(max(y, 0), canvas.height)
    right, bottom = min(x + w, canvas.width), min(y + h, canvas.height)
    return left, top, max(0, right - left), max(0, bottom - top)


@lru_cache(maxsize=6)
def _light_map(size: tuple[int, int]) -> Canvas:
    return Canvas(size)


def _add(target: Canvas, glow: Glow, x: int, y: int) -> None:
    picture, scale = glow
    side = picture.get_width()
    x, y = x - side * scale // 2, y - side * scale // 2
    if scale > 1:
        # Only what shows is stretched. It is cut on whole pixels of the picture, so that the
        # result does not depend on where the camera is.
        x, y, clip = x + scale // 2, y + scale // 2, target.surface.get_clip()
        left, top = max(0, (clip.left - x) // scale), max(0, (clip.top - y) // scale)
        right = min(side - 1, (clip.right - x) // scale + 1)
        bottom = min(side - 1, (clip.bottom - y) // scale + 1)
        if left >= right or top >= bottom:
            return
        part = picture.subsurface(left, top, right - left + 1, bottom - top + 1)
        picture = pygame.transform.smoothscale(
            part, ((right - left) * scale, (bottom - top) * scale)
        )
        x, y = x + left * scale, y + top * scale
    target.image(picture, (x, y), blend_mode="add")


def _lighten_edges(target: Canvas, area: Rect, fade: int) -> None:
    (x, y, w, h), clip = area, target.surface.get_clip()
    for low, high, across in ((x, x + w, True), (y, y + h, False)):
        first, end = (clip.left, clip.right) if across else (clip.top, clip.bottom)
        for start, stop, edge in ((low, low + fade, low), (high - fade, high, high)):
            start, stop = max(start, first), min(stop, end)
            if start < stop:
                length = clip.height if across else clip.width
                strip = _daylight(start - edge, stop - edge, fade, length, across)
                place = (start, clip.top) if across else (clip.left, start)
                target.image(strip, place, blend_mode="add")


@lru_cache(maxsize=16)
def _daylight(start: int, stop: int, fade: int, length: int, across: bool) -> pygame.Surface:
    """A strip of the light that comes in from an edge. `start` and `stop` are counted from it."""
    left = 1 - np.abs(np.arange(start, stop) + 0.5) / fade
    gray = np.rint(left * left * 255).astype(np.uint32) * 0x010101
    strip = surfaces.blank((stop - start, length) if across else (length, stop - start), False)
    pygame.surfarray.pixels2d(strip)[:] = gray[:, None] if across else gray
    return strip
