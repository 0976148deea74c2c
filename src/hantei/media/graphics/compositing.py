"""Puts one pygame surface on another, in any blend mode, with the arithmetic of `native/blend.h`.

pygame's own blit is used where it is right. It takes no account of a see-through target's alpha.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import numpy as np
import pygame

from hantei._suggest import did_you_mean
from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba

BlendMode = Literal["normal", "add", "multiply"]
"""How a picture's colours combine with those under it."""

NORMAL, ADD, MULTIPLY = range(3)

_MODES = {"normal": NORMAL, "add": ADD, "multiply": MULTIPLY}
# The colour that changes nothing in each mode, and pygame's flag for the mode.
_NEUTRAL = {ADD: (0, 0, 0), MULTIPLY: (255, 255, 255)}
PYGAME_FLAGS = {NORMAL: 0, ADD: pygame.BLEND_RGB_ADD, MULTIPLY: pygame.BLEND_RGB_MULT}
_FAR = 1 << 30  # px; pygame takes only 32-bit positions


def blend_mode_number(name: object) -> int:
    if not isinstance(name, str) or name not in _MODES:
        hint = did_you_mean(str(name), _MODES)
        raise ValueError(f'blend_mode must be "normal", "add" or "multiply", not {name!r}.{hint}')
    return _MODES[name]


def composite(
    target: pygame.Surface,
    source: pygame.Surface,
    x: int,
    y: int,
    alpha: int = 255,
    mode: int = NORMAL,
) -> None:
    """Draw `source` with an overall `alpha`, and leave it as it was."""
    see_through = surfaces.has_alpha(target) and target.get_bytesize() == 4
    if mode == NORMAL and not see_through:
        surfaces.blit(target, source, x, y, alpha)
        return
    if not (alpha > 0 and -_FAR < x < _FAR and -_FAR < y < _FAR):
        return
    area = target.get_clip().clip(x, y, *source.get_size())
    if not area:
        return
    part = source.subsurface(area.move(-x, -y))
    part.set_alpha(source.get_alpha())
    if see_through:
        _onto_alpha(target.subsurface(area), part, alpha, mode)
    else:
        target.blit(flattened(part, alpha, mode), area, special_flags=PYGAME_FLAGS[mode])


@contextmanager
def layer(
    target: pygame.Surface, bounds: tuple[float, float, float, float], color: Rgba
) -> Iterator[tuple[pygame.Surface, int, int]]:
    """A surface to draw solid on, and its place. A see-through colour is then blended once."""
    if color[3] == 255 and not surfaces.has_alpha(target):
        yield target, 0, 0
        return
    width, height = target.get_size()
    left, top = max(int(bounds[0]) - 1, 0), max(int(bounds[1]) - 1, 0)
    right, bottom = min(int(bounds[2]) + 2, width), min(int(bounds[3]) + 2, height)
    sheet = surfaces.blank((max(right - left, 1), max(bottom - top, 1)))
    sheet.fill((*color[:3], 0))
    yield sheet, left, top
    composite(target, sheet, left, top, color[3])


def flattened(source: pygame.Surface, alpha: int, mode: int) -> pygame.Surface:
    """An opaque picture for pygame's add or multiply, which ignore alpha."""
    opaque = source.get_alpha() in (255, None) and not surfaces.has_alpha(source)
    if alpha == 255 and opaque and source.get_colorkey() is None:
        return source
    flat = surfaces.blank(source.get_size(), transparent=False)
    flat.fill(_NEUTRAL[mode])
    surfaces.blit(flat, source if alpha == 255 else surfaces.with_alpha(source), 0, 0, alpha)
    return flat


def is_cut_out(surface: pygame.Surface) -> bool:
    """Whether each pixel is either clear or solid."""
    if surface.get_alpha() not in (255, None):
        return False
    if not (surfaces.has_alpha(surface) and surface.width and surface.height):
        return True
    return bool((pygame.surfarray.array_alpha(surface) + np.uint8(1)).max() <= 1)


def _onto_alpha(target: pygame.Surface, source: pygame.Surface, alpha: int, mode: int) -> None:
    """The two are of one size. The formulas are those of the W3C's Compositing and Blending."""
    if not (surfaces.has_alpha(source) and source.get_bytesize() == 4) or (
        source.get_alpha() != 255 or source.get_colorkey()
    ):
        source = surfaces.with_alpha(source)
    if mode == NORMAL and (is_cut_out(target) or (alpha == 255 and is_cut_out(source))):
        surfaces.blit(target, source, 0, 0, alpha)
        return
    below = pygame.surfarray.array_alpha(target).astype(np.int32)[..., None]
    above = pygame.surfarray.array_alpha(source).astype(np.int32)[..., None] * alpha // 255
    under, over = (pygame.surfarray.array3d(each).astype(np.int32) for each in (target, source))
    if mode == ADD:
        total = np.minimum(above + below, 255)
        light = over * above + under * below + (total >> 1)
        colors = np.minimum(light // np.maximum(total, 1), 255)
    else:
        if mode == MULTIPLY:
            over = _mix(over, (over * under + 255) >> 8, below)
        total = above + below - above * below // 255
        colors = _mix(under, over, (above * 255 + (total >> 1)) // np.maximum(total, 1))
    pygame.surfarray.pixels3d(target)[:] = colors
    pygame.surfarray.pixels_alpha(target)[:] = total[..., 0]


def _mix(under: Any, over: Any, share: Any) -> Any:
    return (under * (256 - share) + over * (share + 1)) >> 8
