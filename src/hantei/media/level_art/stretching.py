"""Stretches pictures over rectangles of the screen, many at a time."""

import math
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.geometry.hull import COMPILED
from hantei.media.cache import bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import unpacked
from hantei.media.graphics.compositing import composite
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.sprite_list import NO_TINT, SCALE_WHOLE
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.turning import TurnedBox, turned_part
from hantei.media.level_art.zoom_cache import ZoomCache

Ints = NDArray[np.int64]

_MAX_PIXELS = 2**24  # of a larger stretched picture, only the part in view is worked out
_MAX_KEPT_TURNED = 2**22  # likewise
_FAR = 2**28  # px; pygame's rectangles hold 32-bit numbers
_SIDE_BITS = 20
_NOTHING = surfaces.blank((0, 0))


class Stretcher:
    """Uses the compiled blitter, or else pygame and scaled copies. Both give the same pixels.

    Tints are 0xAARRGGBB, and their alpha is the opacity.
    """

    def __init__(self, cache: ZoomCache[Any]) -> None:
        self._cache = cache

    def draw_many(
        self,
        canvas: Canvas,
        textures: list[Texture | None],
        tints: list[int],
        choices: Ints,
        rects: Ints,
    ) -> None:
        """Fill each column of `rects` (x, y, w, h), in order, with the picture chosen for it."""
        width, height = rects[2:].max(axis=1).tolist()
        if max(width, height) >> _SIDE_BITS or width * height > _MAX_PIXELS:
            for choice, rect in zip(choices.tolist(), rects.T.tolist(), strict=True):
                if texture := textures[choice]:
                    self.draw(canvas, texture, tints[choice], *rect)
        elif _has_blitter(canvas):
            viewport_of(canvas).stretch(textures, tints, choices, rects)
        else:
            self._blit_copies(canvas.surface, textures, tints, choices, rects)

    def draw(
        self, canvas: Canvas, texture: Texture, tint: int, x: int, y: int, w: int, h: int
    ) -> None:
        if w * h > _MAX_PIXELS:
            self._draw_part(canvas.surface, texture, tint, pygame.Rect(x, y, w, h))
        elif not _has_blitter(canvas):
            composite(canvas.surface, self._scaled(texture, tint, (w, h)), x, y)
        elif (w, h, tint) == (texture.width, texture.height, NO_TINT):
            viewport_of(canvas).renderer.blit(texture, x, y, 255)
        else:
            renderer = viewport_of(canvas).renderer
            renderer.blit_styled(texture, x, y, w, h, SCALE_WHOLE, tint, 0, 0, 255)

    def draw_turned(self, canvas: Canvas, texture: Texture, tint: int, box: TurnedBox) -> None:
        """`box` is in world pixels times the zoom, so one copy serves wherever the view is."""
        view = viewport_of(canvas)
        x, y = math.floor(box.x), math.floor(box.y)
        box = box._replace(x=round(box.x - x, 4), y=round(box.y - y, 4))
        x, y = x + pixel(-view.left * view.zoom), y + pixel(-view.top * view.zoom)
        if max(box.w, box.h, abs(x), abs(y)) > _FAR:
            return
        area = box.pixels()
        seen = area.clip(-x, -y, *canvas.size)
        if not seen:
            return
        key = texture.serial, tint, box
        turned = self._cache.get(key)
        if turned is None:
            source = self._scaled(texture, tint, texture.surface.size)
            if area.w * area.h > _MAX_KEPT_TURNED:
                composite(canvas.surface, turned_part(source, box, seen), x + seen.x, y + seen.y)
                return
            turned = Texture(turned_part(source, box, area))
            self._cache.put(key, turned, 2 * bytes_of(turned.surface))
        view.renderer.blit(turned, x + area.x, y + area.y, 255)

    def _blit_copies(
        self,
        target: pygame.Surface,
        textures: list[Texture | None],
        tints: list[int],
        choices: Ints,
        rects: Ints,
    ) -> None:
        xs, ys, widths, heights = rects
        codes = (choices << _SIDE_BITS | widths) << _SIDE_BITS | heights
        different, which = np.unique(codes, return_inverse=True)
        copies, side = [], (1 << _SIDE_BITS) - 1
        for code in different.tolist():
            choice, size = code >> 2 * _SIDE_BITS, (code >> _SIDE_BITS & side, code & side)
            texture = textures[choice]
            copies.append(self._scaled(texture, tints[choice], size) if texture else _NOTHING)
        places = zip(xs.tolist(), ys.tolist(), strict=True)
        blits = zip(map(copies.__getitem__, which.tolist()), places, strict=True)
        if surfaces.has_alpha(target):
            for copy, place in blits:
                composite(target, copy, *place)
        else:
            target.fblits(blits)

    def _draw_part(
        self, target: pygame.Surface, texture: Texture, tint: int, place: pygame.Rect
    ) -> None:
        if part := place.clip(target.get_rect()):
            whole = self._scaled(texture, tint, texture.surface.size)
            xs = (np.arange(part.left, part.right) - place.x) * whole.width // place.w
            ys = (np.arange(part.top, part.bottom) - place.y) * whole.height // place.h
            shown = surfaces.blank(part.size, surfaces.has_alpha(whole))
            pygame.surfarray.pixels2d(shown)[:] = pygame.surfarray.pixels2d(whole)[np.ix_(xs, ys)]
            composite(target, shown, part.x, part.y)

    def _scaled(self, texture: Texture, tint: int, size: tuple[int, int]) -> pygame.Surface:
        own_size = texture.width, texture.height
        if tint == NO_TINT and size == own_size:
            return texture.surface
        key = texture.serial, tint, size
        copy: pygame.Surface | None = self._cache.get(key)
        if copy is None:
            if size == own_size:
                copy = surfaces.with_alpha(texture.surface)
                copy.fill(unpacked(tint), special_flags=pygame.BLEND_RGBA_MULT)
                copy = surfaces.fast_copy(copy)
            else:
                copy = pygame.transform.scale(self._scaled(texture, tint, own_size), size)
            self._cache.put(key, copy, bytes_of(copy))
        return copy


def _has_blitter(canvas: Canvas) -> bool:
    return COMPILED and surfaces.is_argb(canvas.surface)
