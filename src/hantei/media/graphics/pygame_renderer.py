"""Draws sprites with pygame's blits, keeping each changed copy of a picture for next time."""

import math

import pygame

from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import raster, surfaces
from hantei.media.graphics.colors import unpacked
from hantei.media.graphics.outlines import clip_polygon, extent, moved, round_box
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT, Figures, Renderer
from hantei.media.graphics.surfaces import Restyle
from hantei.media.graphics.texture import Texture

MAX_SCALED_PIXELS = 700_000  # past this, only the part on screen is scaled
MAX_TURNED_PIXELS = 64_000_000
# Past these, working out a round box's mask costs more than drawing it each time.
MAX_MASK_DIAMETER = 144
MAX_MASK_SIDE = 2048

_MAX_UNCUT_SIDE = 400
_POINT_BYTES = 120
_RGB = 0xFFFFFF


class PygameRenderer(Renderer):
    def __init__(self, surface: pygame.Surface, cache: Cache[pygame.Surface], smooth: bool) -> None:
        self.surface = surface
        self.smooth = smooth
        self.width, self.height = surface.get_size()
        self._cache = cache

    def blit(self, texture: Texture, x: int, y: int, alpha: int) -> None:
        if alpha == 255:
            self.surface.blit(texture.surface, (x, y))
        else:
            surfaces.blit(self.surface, texture.surface, x, y, alpha)

    def blit_styled(
        self,
        texture: Texture,
        x: int,
        y: int,
        w: int,
        h: int,
        flips: int,
        tint: int,
        flash: int,
        angle: int,
        alpha: int,
    ) -> None:
        own_size = texture.width, texture.height
        if angle and w * h > MAX_TURNED_PIXELS:
            raise ValueError(f"scale and zoom make the image {w}x{h} px: too large to turn.")
        if angle or w * h <= MAX_SCALED_PIXELS or (w, h) == own_size:
            copy = self._styled(texture, (w, h), flips, tint, flash, angle)
            if angle:
                x, y = x + (w - copy.get_width()) // 2, y + (h - copy.get_height()) // 2
            surfaces.blit(self.surface, copy, x, y, alpha)
            return
        column, columns, x, w = visible_span(x, w, texture.width, self.width)
        row, rows, y, h = visible_span(y, h, texture.height, self.height)
        if min(columns, rows, w, h) > 0:
            whole = self._styled(texture, own_size, flips, tint, flash, 0)
            part = pygame.transform.scale(whole.subsurface(column, row, columns, rows), (w, h))
            surfaces.blit(self.surface, part, x, y, alpha)

    def fill(self, x: int, y: int, w: int, h: int, color: int) -> None:
        left, top = max(x, 0), max(y, 0)
        w, h = min(x + w, self.width) - left, min(y + h, self.height) - top
        if w <= 0 or h <= 0:
            return
        if color >> 24 == 255:
            self.surface.fill(unpacked(color), (left, top, w, h))
        elif color >> 24:
            veil = surfaces.blank((w, h))
            veil.fill(unpacked(color))
            self.surface.blit(veil, (left, top))

    def round_box(
        self, x: int, y: int, w: int, h: int, diameter: int, border: int, color: int
    ) -> None:
        if diameter <= MAX_MASK_DIAMETER and max(w, h) <= MAX_MASK_SIDE:
            key = "round", w, h, diameter, border, color & _RGB, self.smooth
            mask = self._cache.get(key)
            if mask is None:
                cover = raster.round_coverage(w, h, diameter / 2, border, self.smooth)
                mask = surfaces.from_coverage(cover, unpacked(color))
                self._cache.put(key, mask, bytes_of(mask))
            surfaces.blit(self.surface, mask, x, y, color >> 24)
        elif self.smooth and w == h == diameter <= MAX_MASK_SIDE:
            ink, radius = unpacked(color), diameter // 2
            with surfaces.layer(self.surface, (x, y, x + w, y + h), ink) as (target, left, top):
                centre = x + radius - left, y + radius - top
                pygame.draw.aacircle(target, ink[:3], centre, radius, border)
        else:
            self.polygons(round_box((x, y, x + w, y + h), diameter / 2, border), 0, 0, color)

    def polygons(self, figures: Figures, x: int, y: int, color: int) -> None:
        left, top, right, bottom = extent(figures)
        if right <= -x or bottom <= -y or left >= self.width - x or top >= self.height - y:
            return
        # A figure that only pokes off screen is left whole, so that one mask serves as it scrolls.
        if max(right - left, bottom - top) > _MAX_UNCUT_SIDE:
            screen = -x, -y, self.width - x, self.height - y
            figures = [cut for figure in figures if (cut := clip_polygon(figure, screen))]
            if not figures:
                return
            left, top, right, bottom = extent(figures)
        left, top = math.floor(left), math.floor(top)
        local = moved(figures, -left, -top)
        key = "polygons", local, color & _RGB, self.smooth
        mask = self._cache.get(key)
        if mask is None:
            w, h = math.ceil(right - left) + 1, math.ceil(bottom - top) + 1
            mask = surfaces.from_coverage(
                raster.coverage(local, w, h, self.smooth), unpacked(color)
            )
            self._cache.put(key, mask, bytes_of(mask) + _POINT_BYTES * sum(map(len, local)))
        surfaces.blit(self.surface, mask, x + left, y + top, color >> 24)

    def _styled(
        self, texture: Texture, size: tuple[int, int], flips: int, tint: int, flash: int, angle: int
    ) -> pygame.Surface:
        key = texture.serial, size, flips, tint, flash, angle
        copy = self._cache.get(key)
        if copy is None:
            color = None if tint == NO_TINT else unpacked(tint)
            style = Restyle(size, bool(flips & FLIP_X), bool(flips & FLIP_Y), color, flash, angle)
            copy = surfaces.restyled(texture.surface, style)
            if texture.constant and copy is not texture.surface:
                self._cache.put(key, copy, bytes_of(copy))
        return copy


def visible_span(start: int, length: int, pixels: int, screen: int) -> tuple[int, int, int, int]:
    """Along one side of a stretched picture: its first pixel on screen, how many are on screen,
    and the place and length that those are stretched to."""
    factor = length / pixels
    first = max(0, math.floor(-start / factor))
    last = min(pixels, math.ceil((screen - start) / factor))
    # A source pixel can be larger than the screen; no more of it than that is needed.
    near = max(start + pixel(first * factor), -screen)
    far = min(start + pixel(last * factor), 2 * screen)
    return first, last - first, near, far - near
