"""Adds lights to a dark colour, and multiplies the picture by the sum."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from hantei.geometry.hull import COMPILED
from hantei.media.graphics import surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, Rgba, rgba
from hantei.media.graphics.regions import Rect
from hantei.media.lighting import pixel_loops
from hantei.media.lighting.light_picture import Levels, LightPicture, Shorts, enlarged

Rgb = tuple[int, ...]

_BRIGHTNESS_STEPS = 128  # to 1, so that a flickering light finds its palettes again
_SHARES = np.linspace(0, 1, 256)[:, None]


class Glow(NamedTuple):
    """A light as it lies on the screen, with its top-left at x, y."""

    levels: Levels
    palette: Shorts
    """For each level: blue, green, red and 0."""
    x: int
    y: int


def palette_of(color: Color, brightness: float) -> Shorts:
    return _palette(rgba(color), round(min(brightness, 1000) * _BRIGHTNESS_STEPS))


def placed(
    picture: LightPicture, scale: int, palette: Shorts, x: int, y: int, shown: Rect
) -> Glow | None:
    """A light at x, y whose picture is `scale` times too small. None if it is out of `shown`."""
    levels, (left, top, width, height) = picture.levels, shown
    x, y = x + picture.left * scale + scale // 2, y + picture.top * scale + scale // 2
    if scale > 1:
        # Only what shows is enlarged. It is cut on whole pixels of the picture, so that the result
        # does not depend on where the camera is.
        column, row = max(0, (left - x) // scale), max(0, (top - y) // scale)
        end_column, end_row = (left + width - x) // scale + 2, (top + height - y) // scale + 2
        levels = levels[row : max(0, end_row), column : max(0, end_column)]
        if min(levels.shape) < 2:
            return None
        levels, x, y = enlarged(levels, scale), x + column * scale, y + row * scale
    return Glow(levels, palette, x, y)


def visible_part(canvas: Canvas, area: Rect) -> Rect:
    (x, y, w, h), clip = area, canvas.surface.get_clip()
    left, top = min(max(x, clip.left), clip.right), min(max(y, clip.top), clip.bottom)
    right, bottom = min(x + w, clip.right), min(y + h, clip.bottom)
    return left, top, max(0, right - left), max(0, bottom - top)


def daylight_round(area: Rect, fade: int, shown: Rect) -> list[Glow]:
    """The light that comes `fade` pixels in from each edge of an area."""
    (x, y, w, h), (left, top, width, height) = area, shown
    white, glows = palette_of((255, 255, 255), 1), []
    for start, levels in _ramps(x, x + w, fade, left, left + width):
        glows.append(Glow(np.tile(levels, (height, 1)), white, start, top))
    for start, levels in _ramps(y, y + h, fade, top, top + height):
        glows.append(Glow(np.repeat(levels, width).reshape(-1, width), white, left, start))
    return glows


def darken(canvas: Canvas, shown: Rect, ambient: Rgb, glows: list[Glow]) -> None:
    """`shown` is a `visible_part`."""
    if COMPILED and surfaces.is_argb(canvas.surface):
        red, green, blue = ambient
        channels = 255 << 48 | red << 32 | green << 16 | blue
        pixel_loops.light_area(canvas.surface, shown, channels, glows)
    else:
        darken_with_blits(canvas, shown, ambient, glows)


def darken_with_blits(canvas: Canvas, shown: Rect, ambient: Rgb, glows: list[Glow]) -> None:
    """What `darken` does with no compiler."""
    (light_map, spare), area = _buffers(canvas.size), pygame.Rect(shown)
    light_map.box(shown, ambient)
    for levels, palette, x, y in glows:
        gray = pygame.image.frombuffer(levels.data, levels.shape[::-1], "P")
        if part := area.clip(gray.get_rect(topleft=(x, y))):
            gray.set_palette(palette[:, 2::-1].tolist())
            spare.blit(gray, part, part.move(-x, -y))
            light_map.image(spare.subsurface(part), part.topleft, blend_mode="add")
    canvas.screen.image(light_map.surface.subsurface(area), area.topleft, blend_mode="multiply")


@lru_cache(maxsize=6)
def _buffers(size: tuple[int, int]) -> tuple[Canvas, pygame.Surface]:
    return Canvas(size), surfaces.blank(size, transparent=False)


@lru_cache(maxsize=1024)
def _palette(color: Rgba, steps: int) -> Shorts:
    """A bright light levels off at its own colour, instead of turning white."""
    brightness = steps / _BRIGHTNESS_STEPS
    shares = _SHARES * brightness if brightness <= 1 else 1 - (1 - _SHARES) ** brightness
    palette: Shorts = np.rint(shares * (*color[2::-1], 0)).astype(np.uint16)
    return palette


def _ramps(low: int, high: int, fade: int, first: int, end: int) -> list[tuple[int, Levels]]:
    """Along one axis, the parts of the two fades that lie from `first` up to `end`."""
    ramps = []
    for start, stop, edge in ((low, low + fade, low), (high - fade, high, high)):
        start, stop = max(start, first), min(stop, end)
        if start < stop:
            left = 1 - np.abs(np.arange(start - edge, stop - edge) + 0.5) / fade
            ramps.append((start, np.rint(left * left * 255).astype(np.uint8)))
    return ramps
