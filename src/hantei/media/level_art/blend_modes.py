"""Tiled's layer blend modes, by the formulas of the W3C's Compositing and Blending."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import numpy as np
import pygame

from hantei.media.graphics import surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.compositing import blend_mode_number, composite

_TINY = 1e-6


def _hard_light(below: Any, top: Any) -> Any:
    return np.where(top <= 0.5, 2 * below * top, 1 - 2 * (1 - below) * (1 - top))


def _soft_light(below: Any, top: Any) -> Any:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * top - 1) * np.where(top <= 0.5, below * (1 - below), lifted - below)


# SDL does these two itself: what to draw the layer over, and how to put that on the canvas.
_SDL_MODES = MappingProxyType(
    {"add": ("black", pygame.BLEND_RGB_ADD), "multiply": ("white", pygame.BLEND_RGB_MULT)}
)
_FORMULAS: "MappingProxyType[str, Callable[[Any, Any], Any]]" = MappingProxyType(
    {
        "screen": lambda below, top: below + top - below * top,
        "overlay": lambda below, top: _hard_light(top, below),
        "darken": np.minimum,
        "lighten": np.maximum,
        "color-dodge": lambda below, top: np.minimum(1, below / (1 - top + _TINY)),
        "color-burn": lambda below, top: 1 - np.minimum(1, (1 - below) / (top + _TINY)),
        "hard-light": _hard_light,
        "soft-light": _soft_light,
        "difference": lambda below, top: abs(below - top),
        "exclusion": lambda below, top: below + top - 2 * below * top,
    }
)


@contextmanager
def blended(canvas: Canvas, mode: str) -> Iterator[Canvas]:
    """A canvas with the same view. What is drawn on it is then blended into `canvas`."""
    if mode not in _SDL_MODES and mode not in _FORMULAS:
        yield canvas
        return
    see_through = surfaces.has_alpha(canvas.surface)
    flat = mode in _SDL_MODES and not see_through
    layer, seen = surfaces.blank(canvas.size, transparent=not flat), canvas.visible_area
    if flat:
        layer.fill(_SDL_MODES[mode][0])
    yield Canvas(layer, canvas.assets).view(seen.x, seen.y, canvas.zoom)
    if flat:
        canvas.surface.blit(layer, (0, 0), special_flags=_SDL_MODES[mode][1])
    elif mode in _SDL_MODES:
        composite(canvas.surface, layer, 0, 0, mode=blend_mode_number(mode))
    elif area := layer.get_bounding_rect():
        part, scale = layer.subsurface(area), np.float32(255)
        below = pygame.surfarray.array3d(canvas.surface.subsurface(area)) / scale
        top = pygame.surfarray.array3d(part) / scale
        mixed = _FORMULAS[mode](below, top)
        if see_through:  # Where there is nothing to blend with, the layer keeps its own colours.
            behind = pygame.surfarray.array_alpha(canvas.surface.subsurface(area)) / scale
            mixed = top + (mixed - top) * behind[..., None]
        pygame.surfarray.pixels3d(part)[:] = np.rint(mixed * scale)
        composite(canvas.surface, part, area.x, area.y)
