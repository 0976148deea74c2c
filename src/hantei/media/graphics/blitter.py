"""Draws sprites straight into a surface's pixels, with the C in `native/`. It only runs compiled.

What it has no loop for goes to pygame: a surface in another format, or one that may change.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import cython
import numpy as np
import pygame

from hantei.media.graphics import raster, surfaces
from hantei.media.graphics.compositing import NORMAL
from hantei.media.graphics.pygame_renderer import (
    MAX_MASK_DIAMETER,
    MAX_MASK_SIDE,
    MAX_SCALED_PIXELS,
    MAX_TURNED_PIXELS,
    PygameRenderer,
    visible_span,
)
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT, SCALE_WHOLE, Figures

if not cython.compiled:
    from hantei.geometry.native import reals
    from hantei.media.graphics.sprite_list import Renderer, SpriteList
    from hantei.media.graphics.texture import Texture

    if TYPE_CHECKING:
        from hantei.media.graphics.native import (
            Picture,
            Points,
            Style,
            Target,
            ht_blit,
            ht_blit_styled,
            ht_classify,
            ht_fill,
            ht_fill_edges,
            ht_picture_bytes,
            ht_prefetch_area,
            ht_runs_per_row,
            ht_scatter,
            ht_set_picture,
            ht_stencil,
        )

_BATCH_ROWS = 96  # few enough that waiting polygons do not set off the garbage collector
_LOOK_AHEAD = 3  # rows whose pixels are being fetched
_NOT_COPIED = -1  # as a texture's `kinds`
_MAX_COPIED_PIXELS = 4096 * 2048
_MAX_MIRRORED_PIXELS = 128 * 128
_MIN_RUNS_WIDTH = 64
_MAX_MASK_PIXELS = 1_000_000
_MASK_OVERHEAD = 200  # in pixels: tiny masks are not free


class Blitter(Renderer):
    surface: pygame.Surface
    fallback: PygameRenderer
    smooth: bool
    direct: bool  # Whether the surface's format is the one that the C takes.
    in_list: bool
    masks: dict[int, Texture]
    mask_pixels: int
    edges: Any
    edges_address: int
    target: Target
    picture: Picture
    style: Style
    points: Points

    def __init__(self, fallback: PygameRenderer) -> None:
        self.fallback, self.surface, self.smooth = fallback, fallback.surface, fallback.smooth
        self.width, self.height = self.surface.get_size()
        self.masks = {}
        self.edges = ()

    def bind(self) -> bool:
        """Find the surface's pixels and clip area, which pygame may have changed."""
        if self.in_list:
            return self.direct
        surface = self.surface
        address, pitch = surface._pixels_address or 0, surface.get_pitch()
        if address != self.target.address or pitch != 4 * self.target.pitch:
            self.target.address, self.target.pitch = address, pitch >> 2
            self.target.has_alpha = surfaces.has_alpha(surface)
            self.direct = address != 0 and (address | pitch) & 3 == 0 and surfaces.is_argb(surface)
        clip = surface.get_clip()
        self.target.left, self.target.top = clip.left, clip.top
        self.target.right, self.target.bottom = min(clip.right, pitch >> 2), clip.bottom
        return self.direct

    def batch(self) -> Renderer:
        return SpriteList(self, _BATCH_ROWS)

    def set_blend_mode(self, mode: int) -> None:
        self.target.blend_mode = mode
        self.fallback.set_blend_mode(mode)

    def draw_list(self, sprites: SpriteList) -> None:
        self.bind()
        self.in_list = True
        try:
            for row in range(sprites.count):
                ahead = row + _LOOK_AHEAD
                if ahead < sprites.count:
                    x, y = sprites.x[ahead], sprites.y[ahead]
                    ht_prefetch_area(self.target, x, y, sprites.w[ahead], sprites.h[ahead])
                sprites.send(row, self)
        except BaseException:
            self.set_blend_mode(NORMAL)
            raise
        finally:
            self.in_list = False

    def blit(self, texture: Texture, x: int, y: int, alpha: int) -> None:
        if self.bind() and self.load(texture):
            ht_blit(self.target, self.picture, x, y, alpha)
        else:
            self.fallback.blit(texture, x, y, alpha)

    def scatter(
        self,
        textures: list[Texture],
        choices: Any,
        xs: Any,
        ys: Any,
        previous_xs: Any,
        previous_ys: Any,
        view: tuple[float, float, float],
        blend: float,
    ) -> bool:
        """What `Viewport.scatter` draws, in one loop of C. False if that is for pygame to draw.

        `view` is a viewport's left, top and zoom.
        """
        pictures = np.empty(len(textures) * ht_picture_bytes(), np.uint8)
        address = _address(pictures)
        for index in range(len(textures)):
            if not self.load(textures[index]):
                return False
            ht_set_picture(address, index, self.picture)
        if not self.bind():
            return False
        self.points.count = min(len(xs), len(ys), len(previous_xs), len(previous_ys))
        if self.points.count > 0 and len(choices) > 0:
            self.points.x, self.points.y = cython.address(xs[0]), cython.address(ys[0])
            self.points.previous_x = cython.address(previous_xs[0])
            self.points.previous_y = cython.address(previous_ys[0])
            self.points.choices = cython.address(choices[0])
            self.points.stride = 1 if len(choices) == self.points.count else 0
            self.points.left, self.points.top, self.points.zoom = view
            self.points.lag = 1.0 - blend
            ht_scatter(self.target, address, len(textures), self.points)
        return True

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
        area = 1.0 * w * h
        own_size = w == texture.width and h == texture.height
        only_mirrored = own_size and flips == FLIP_X and tint == NO_TINT and not (flash or angle)
        if only_mirrored and texture.constant and area <= _MAX_MIRRORED_PIXELS:
            if texture.mirrored is None:  # Half of a crowd faces left, so this is worth a copy.
                texture.mirrored = Texture(pygame.transform.flip(texture.surface, True, False))
            self.blit(texture.mirrored, x, y, alpha)
            return
        if angle and not texture.constant and area <= MAX_TURNED_PIXELS:
            texture = Texture(surfaces.with_alpha(texture.surface))  # Quicker than NumPy's turning.
        if (angle and area > MAX_TURNED_PIXELS) or not (self.bind() and self.load(texture)):
            self.fallback.blit_styled(texture, x, y, w, h, flips, tint, flash, angle, alpha)
            return
        self.style.w, self.style.h, self.style.angle = w, h, angle
        self.style.flip_x, self.style.flip_y = flips & FLIP_X != 0, flips & FLIP_Y != 0
        self.style.tint, self.style.flash, self.style.extended = tint, flash, flips
        if angle or area <= MAX_SCALED_PIXELS or own_size or flips & SCALE_WHOLE:
            ht_blit_styled(self.target, self.picture, x, y, self.style, alpha)
        else:
            self.blit_visible_part(x, y, alpha)

    def blit_visible_part(self, x: int, y: int, alpha: int) -> None:
        """Scaling only what is on screen keeps a huge zoom within the reach of fixed point."""
        column, columns, x, self.style.w = visible_span(x, self.style.w, self.picture.w, self.width)
        row, rows, y, self.style.h = visible_span(y, self.style.h, self.picture.h, self.height)
        if min(columns, rows, self.style.w, self.style.h) > 0:
            if self.style.flip_x:
                column = self.picture.w - column - columns
            if self.style.flip_y:
                row = self.picture.h - row - rows
            self.picture.address += 4 * (row * self.picture.pitch + column)
            self.picture.w, self.picture.h = columns, rows
            ht_blit_styled(self.target, self.picture, x, y, self.style, alpha)

    def fill(self, x: int, y: int, w: int, h: int, color: int) -> None:
        if self.bind():
            ht_fill(self.target, x, y, w, h, color)
        else:
            self.fallback.fill(x, y, w, h, color)

    def round_box(
        self, x: int, y: int, w: int, h: int, diameter: int, border: int, color: int
    ) -> None:
        if diameter <= MAX_MASK_DIAMETER and max(w, h) <= MAX_MASK_SIDE and self.bind():
            self.load(self.mask(w, h, diameter, border))
            ht_stencil(self.target, self.picture, x, y, color)
        else:
            self.fallback.round_box(x, y, w, h, diameter, border, color)

    def polygons(self, figures: Figures, x: int, y: int, color: int) -> None:
        if not self.bind():
            self.fallback.polygons(figures, x, y, color)
            return
        count = 0
        for figure in figures:
            count += len(figure)
        if count == 0:
            return
        if 4 * count > len(self.edges):
            self.edges = np.empty(8 * count)
            self.edges_address = _address(self.edges)
        edges, at = reals(self.edges, 0, 4 * count), 0
        for figure in figures:
            first = at
            for px, py in figure:
                edges[at], edges[at + 1] = x + px, y + py
                at += 4
            for start in range(first, at, 4):
                end = start + 4 if start + 4 < at else first
                edges[start + 2], edges[start + 3] = edges[end], edges[end + 1]
        ht_fill_edges(self.target, self.edges_address, count, color, self.smooth)

    def load(self, texture: Texture) -> bool:
        """Make it the current picture, unless it is one for pygame."""
        if texture.kinds == 0:
            self.copy_pixels(texture)
        self.picture.address, self.picture.runs = texture.pixels_address, texture.runs_address
        self.picture.pitch, self.picture.kinds = texture.width, texture.kinds
        self.picture.w, self.picture.h = texture.width, texture.height
        return texture.kinds != _NOT_COPIED

    def copy_pixels(self, texture: Texture) -> None:
        w, h = texture.width, texture.height
        texture.kinds = _NOT_COPIED
        if not (texture.constant and 0 < w * h <= _MAX_COPIED_PIXELS):
            return
        pixels = surfaces.argb_array(texture.surface)
        if pixels is None:
            return
        texture.pixels, texture.pixels_address = pixels, _address(pixels)
        if w >= _MIN_RUNS_WIDTH:
            texture.runs = np.empty(ht_runs_per_row(w) * h, np.uint8)
            texture.runs_address = _address(texture.runs)
        self.load(texture)
        texture.kinds = ht_classify(self.picture)

    def mask(self, w: int, h: int, diameter: int, border: int) -> Texture:
        """A round box in white, which serves for every colour."""
        key = w << 36 | h << 24 | diameter << 12 | border
        mask = self.masks.get(key)
        if mask is None:
            if self.mask_pixels > _MAX_MASK_PIXELS:
                self.masks.clear()
                self.mask_pixels = 0
            cover = raster.round_coverage(w, h, diameter / 2.0, border, self.smooth)
            mask = self.masks[key] = Texture(surfaces.from_coverage(cover, (255, 255, 255, 255)))
            self.mask_pixels += 2 * w * h + _MASK_OVERHEAD
        return mask


def _address(array: Any) -> int:
    address: int = array.__array_interface__["data"][0]
    return address
