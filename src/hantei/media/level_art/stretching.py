"""Stretches pictures over rectangles of the screen, many at a time."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.media.cache import bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.image import MAX_SIDE
from hantei.media.graphics.placing import pixel
from hantei.media.level_art.zoom_cache import ZoomCache

Ints = NDArray[np.int64]

NO_TINT = (255, 255, 255, 255)
_MAX_PIXELS = 2**24  # of one scaled copy; of a larger one, only the part in view is made
_SIDE_BITS = 20


class Stretcher:
    """Draws with scaled copies, which it keeps in `cache`."""

    def __init__(self, cache: ZoomCache[pygame.Surface]) -> None:
        self._cache = cache

    def draw_many(
        self,
        target: pygame.Surface,
        pictures: Sequence[pygame.Surface | None],
        tints: Sequence[Rgba],
        choices: Ints,
        rects: Ints,
    ) -> None:
        """Fill each column of `rects` (x, y, w, h), in order, with the picture chosen for it."""
        xs, ys, widths, heights = rects
        width, height = int(widths.max()), int(heights.max())
        if max(width, height) >> _SIDE_BITS or width * height > _MAX_PIXELS:
            for choice, rect in zip(choices.tolist(), rects.T.tolist(), strict=True):
                if picture := pictures[choice]:
                    self.draw(target, picture, tints[choice], *rect)
            return
        codes = (choices << _SIDE_BITS | widths) << _SIDE_BITS | heights
        different, which = np.unique(codes, return_inverse=True)
        copies, side = [], (1 << _SIDE_BITS) - 1
        for code in different.tolist():
            choice, size = code >> 2 * _SIDE_BITS, (code >> _SIDE_BITS & side, code & side)
            picture = pictures[choice]
            copies.append(self._scaled(picture, tints[choice], size) if picture else _NOTHING)
        places = zip(xs.tolist(), ys.tolist(), strict=True)
        target.fblits(zip(map(copies.__getitem__, which.tolist()), places, strict=True))

    def draw(
        self,
        target: pygame.Surface,
        picture: pygame.Surface,
        tint: Rgba,
        x: int,
        y: int,
        width: int,
        height: int,
    ) -> None:
        if width * height <= _MAX_PIXELS:
            target.blit(self._scaled(picture, tint, (width, height)), (x, y))
        elif part := pygame.Rect(x, y, width, height).clip(target.get_rect()):
            whole = self._scaled(picture, tint, picture.size)
            xs = (np.arange(part.left, part.right) - x) * whole.width // width
            ys = (np.arange(part.top, part.bottom) - y) * whole.height // height
            shown = surfaces.blank(part.size, surfaces.has_alpha(whole))
            pygame.surfarray.pixels2d(shown)[:] = pygame.surfarray.pixels2d(whole)[np.ix_(xs, ys)]
            target.blit(shown, part)

    def draw_turned(
        self,
        target: pygame.Surface,
        picture: pygame.Surface,
        tint: Rgba,
        center: tuple[float, float],
        size: tuple[int, int],
        degrees: float,
    ) -> None:
        """Draw it `size` large, turned clockwise about its centre."""
        if size[0] * size[1] > _MAX_PIXELS or max(size) > MAX_SIDE / 2:
            return
        key = picture, tint, size, degrees
        turned = self._cache.get(key)
        if turned is None:
            source = self._scaled(picture, tint, picture.size)
            if degrees % 90 and not surfaces.has_alpha(source):
                source = surfaces.with_alpha(source)
            turned = pygame.transform.rotate(pygame.transform.scale(source, size), -degrees)
            self._cache.put(key, turned, bytes_of(turned))
        left, top = center[0] - turned.width / 2, center[1] - turned.height / 2
        surfaces.blit(target, turned, pixel(left), pixel(top))

    def _scaled(self, picture: pygame.Surface, tint: Rgba, size: tuple[int, int]) -> pygame.Surface:
        if tint == NO_TINT and size == picture.size:
            return picture
        key = picture, tint, size
        copy = self._cache.get(key)
        if copy is None:
            if size == picture.size:
                copy = surfaces.with_alpha(picture)
                copy.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
                copy = surfaces.fast_copy(copy)
            else:
                copy = pygame.transform.scale(self._scaled(picture, tint, picture.size), size)
            self._cache.put(key, copy, bytes_of(copy))
        return copy


_NOTHING = surfaces.blank((0, 0))
