"""Draws sprites with pygame's blits, keeping each changed copy of a picture for next time."""

import math
from bisect import bisect_left

import numpy as np
import pygame

from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import raster, surfaces
from hantei.media.graphics.colors import unpacked
from hantei.media.graphics.compositing import (
    NORMAL,
    PYGAME_FLAGS,
    composite,
    flattened,
    is_cut_out,
    layer,
)
from hantei.media.graphics.outlines import clip_polygon, extent, moved, round_box
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT, Figures, Renderer
from hantei.media.graphics.sprite_rows import SpriteRows
from hantei.media.graphics.surfaces import Restyle
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.turning import TurnedBox, turned_part

MAX_SCALED_PIXELS = 700_000  # past this, only the part on screen is scaled
MAX_TURNED_PIXELS = 64_000_000
# Past these, working out a round box's mask costs more than drawing it each time.
MAX_MASK_DIAMETER = 144
MAX_MASK_SIDE = 2048

_MAX_UNCUT_SIDE = 400
_POINT_BYTES = 120
_RGB = 0xFFFFFF
_NOTHING = surfaces.blank((0, 0))


class PygameRenderer(Renderer):
    def __init__(self, surface: pygame.Surface, cache: Cache[pygame.Surface], smooth: bool) -> None:
        self.surface = surface
        self.smooth = smooth
        self.width, self.height = surface.get_size()
        self._cache = cache
        self._opaque = not surfaces.has_alpha(surface)
        self._rows: SpriteRows | None = None
        self.set_blend_mode(NORMAL)

    def set_blend_mode(self, mode: int) -> None:
        self._mode = mode
        self._plain = self._opaque and mode == NORMAL  # Whether pygame's usual blit will do.

    def blit(self, texture: Texture, x: int, y: int, alpha: int) -> None:
        if alpha == 255 and self._plain:
            self.surface.blit(texture.surface, (x, y))
        else:
            self._put(texture.surface, x, y, alpha)

    def draw_rows(self, rows: SpriteRows, start: int, end: int) -> None:
        """Each run of rows that need no more than a blit goes to pygame in one call."""
        if rows is not self._rows:
            self._prepare(rows)
        styled = self._styled_rows
        for row in styled[bisect_left(styled, start) : bisect_left(styled, end)]:
            self.surface.fblits(self._blits[start:row], self._flags)
            Renderer.draw_rows(self, rows, row, row + 1)
            start = row + 1
        self.surface.fblits(self._blits[start:end], self._flags)

    def _prepare(self, rows: SpriteRows) -> None:
        mode = rows.modes[0] if len(set(rows.modes)) == 1 else NORMAL
        pictures = [
            texture.surface
            if texture and (tint, its_mode) == (NO_TINT, mode) and self._suits(texture, mode)
            else _NOTHING
            for texture, tint, its_mode in zip(rows.textures, rows.tints, rows.modes, strict=True)
        ]
        if mode != NORMAL:
            pictures = [flattened(picture, 255, mode) for picture in pictures]
        choices, sizes = rows.table[:, 0], np.array([picture.size for picture in pictures])
        styled = (sizes[choices] != rows.table[:, 3:]).any(axis=1)
        chosen = map(pictures.__getitem__, choices.tolist())
        self._blits = list(zip(chosen, rows.table[:, 1:3].tolist(), strict=True))
        self._styled_rows: list[int] = np.flatnonzero(styled).tolist()
        self._rows, self._flags = rows, PYGAME_FLAGS[mode]

    def _suits(self, texture: Texture, mode: int) -> bool:
        """Whether pygame's blit of it is right for this surface."""
        return self._opaque or (mode == NORMAL and is_cut_out(texture.surface))

    def _put(self, source: pygame.Surface, x: int, y: int, alpha: int) -> None:
        if self._plain:
            surfaces.blit(self.surface, source, x, y, alpha)
        else:
            composite(self.surface, source, x, y, alpha, self._mode)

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
            self._put(copy, x, y, alpha)
            return
        column, columns, x, w = visible_span(x, w, texture.width, self.width)
        row, rows, y, h = visible_span(y, h, texture.height, self.height)
        if min(columns, rows, w, h) > 0:
            whole = self._styled(texture, own_size, flips, tint, flash, 0)
            part = pygame.transform.scale(whole.subsurface(column, row, columns, rows), (w, h))
            self._put(part, x, y, alpha)

    def fill(self, x: int, y: int, w: int, h: int, color: int) -> None:
        left, top = max(x, 0), max(y, 0)
        w, h = min(x + w, self.width) - left, min(y + h, self.height) - top
        if w <= 0 or h <= 0:
            return
        if color >> 24 == 255 and self._mode == NORMAL:
            self.surface.fill(unpacked(color), (left, top, w, h))
        elif color >> 24:
            veil = surfaces.blank((w, h))
            veil.fill(unpacked(color))
            self._put(veil, left, top, 255)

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
            self._put(mask, x, y, color >> 24)
        elif self._mode == NORMAL and self.smooth and w == h == diameter <= MAX_MASK_SIDE:
            ink, radius = unpacked(color), diameter // 2
            with layer(self.surface, (x, y, x + w, y + h), ink) as (target, left, top):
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
        self._put(mask, x + left, y + top, color >> 24)

    def _styled(
        self, texture: Texture, size: tuple[int, int], flips: int, tint: int, flash: int, angle: int
    ) -> pygame.Surface:
        key = texture.serial, size, flips, tint, flash, angle
        copy = self._cache.get(key)
        if copy is None:
            if angle % 90:
                upright = self._styled(texture, size, flips & (FLIP_X | FLIP_Y), tint, flash, 0)
                box = TurnedBox(size[0] / 2, size[1] / 2, *size, angle, flips)
                copy = turned_part(upright, box, box.pixels())
            else:
                color = None if tint == NO_TINT else unpacked(tint)
                flip_x, flip_y = bool(flips & FLIP_X), bool(flips & FLIP_Y)
                style = Restyle(size, flip_x, flip_y, color, flash, angle)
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
