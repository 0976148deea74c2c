"""What to draw, in screen pixels and in order, apart from how it is drawn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython

from hantei.media.graphics.compositing import NORMAL
from hantei.media.graphics.sprite_rows import SpriteRows

if not cython.compiled:
    from hantei.geometry.native import Wholes, wholes
    from hantei.media.graphics.texture import Texture

Figures = Sequence[Sequence[tuple[float, float]]]
"""Polygons. Those wound one way join up, and one wound back is a hole."""

NO_TINT = 0xFFFFFFFF
FLIP_X, FLIP_Y = 1, 2
SCALE_WHOLE = 4  # With the flips: a large picture that is partly off screen must not wobble.
PLAIN, STYLED, FILL, ROUND_BOX, POLYGONS, BLEND_MODE = range(6)

_COLUMNS = 12


class Renderer:
    """Something that takes sprites. Colours are 0xAARRGGBB, and `alpha` and `flash` 0 to 255."""

    width: int
    height: int

    def blit(self, texture: Texture, x: int, y: int, alpha: int) -> None:
        """A picture as it is."""
        raise NotImplementedError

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
        """Tinted, flashed, flipped, stretched over the box, then turned about the box's middle.

        At an oblique angle, `flips` also says which sides to extend: see `turning.py`.
        """
        raise NotImplementedError

    def fill(self, x: int, y: int, w: int, h: int, color: int) -> None:
        raise NotImplementedError

    def round_box(
        self, x: int, y: int, w: int, h: int, diameter: int, border: int, color: int
    ) -> None:
        """A box whose corners are arcs of that diameter. A `border` of 0 fills it."""
        raise NotImplementedError

    def polygons(self, figures: Figures, x: int, y: int, color: int) -> None:
        """Filled figures, whose points count from x, y."""
        raise NotImplementedError

    def set_blend_mode(self, mode: int) -> None:
        """For all that is drawn from now on. Whoever changes it sets it back to NORMAL."""
        raise NotImplementedError

    def draw_rows(self, rows: SpriteRows, start: int, end: int) -> None:
        """Those from `start`, up to but not including `end`."""
        textures, tints, modes, mode = rows.textures, rows.tints, rows.modes, NORMAL
        table, no_tint, flips = wholes(rows.table, 0, 5 * end), NO_TINT, SCALE_WHOLE
        for row in range(start, end):
            at = 5 * row
            texture, tint, wanted = textures[table[at]], tints[table[at]], modes[table[at]]
            if texture is None:
                continue
            if wanted != mode:
                mode = wanted
                self.set_blend_mode(mode)
            x, y, w, h = table[at + 1], table[at + 2], table[at + 3], table[at + 4]
            if w == texture.width and h == texture.height and tint == no_tint:
                self.blit(texture, x, y, 255)
            else:
                self.blit_styled(texture, x, y, w, h, flips, tint, 0, 0, 255)
        if mode != NORMAL:
            self.set_blend_mode(NORMAL)

    def draw_list(self, sprites: SpriteList) -> None:
        for row in range(sprites.count):
            sprites.send(row, self)

    def flush(self) -> None:
        """Finish what is waiting, before something else draws on the same surface."""

    def batch(self) -> Renderer:
        """What to give many sprites to, and then flush."""
        return self


class SpriteList(Renderer):
    """Sprites in columns. They go to `output` together, when it is flushed or full."""

    output: Renderer
    count: int
    capacity: int
    numbers: Any
    sources: list[Any]  # A Texture, or Figures.
    kind: Wholes
    x: Wholes
    y: Wholes
    w: Wholes
    h: Wholes
    color: Wholes  # A picture's is its tint.
    alpha: Wholes
    flips: Wholes
    flash: Wholes
    angle: Wholes
    diameter: Wholes
    border: Wholes

    def __init__(self, output: Renderer, capacity: int) -> None:
        self.output = output
        self.width, self.height = self.output.width, self.output.height
        self.count, self.capacity = 0, capacity
        self.numbers = bytearray(8 * _COLUMNS * capacity)
        self.sources = [None] * capacity
        self.kind, self.x, self.y = self.column(0), self.column(1), self.column(2)
        self.w, self.h, self.color = self.column(3), self.column(4), self.column(5)
        self.alpha, self.flips, self.flash = self.column(6), self.column(7), self.column(8)
        self.angle, self.diameter, self.border = self.column(9), self.column(10), self.column(11)

    def column(self, number: int) -> Wholes:
        return wholes(self.numbers, number * self.capacity, self.capacity)

    def new_row(self, kind: int, x: int, y: int, w: int, h: int) -> int:
        if self.count == self.capacity:
            self.flush()
        row = self.count
        self.count += 1
        self.kind[row], self.x[row], self.y[row], self.w[row], self.h[row] = kind, x, y, w, h
        return row

    def blit(self, texture: Texture, x: int, y: int, alpha: int) -> None:
        row = self.new_row(PLAIN, x, y, texture.width, texture.height)
        self.sources[row], self.alpha[row] = texture, alpha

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
        row = self.new_row(STYLED, x, y, w, h)
        self.sources[row], self.alpha[row], self.color[row] = texture, alpha, tint
        self.flips[row], self.flash[row], self.angle[row] = flips, flash, angle

    def fill(self, x: int, y: int, w: int, h: int, color: int) -> None:
        row = self.new_row(FILL, x, y, w, h)
        self.color[row] = color

    def round_box(
        self, x: int, y: int, w: int, h: int, diameter: int, border: int, color: int
    ) -> None:
        row = self.new_row(ROUND_BOX, x, y, w, h)
        self.diameter[row], self.border[row], self.color[row] = diameter, border, color

    def polygons(self, figures: Figures, x: int, y: int, color: int) -> None:
        row = self.new_row(POLYGONS, x, y, 0, 0)
        self.sources[row], self.color[row] = figures, color

    def set_blend_mode(self, mode: int) -> None:
        row = self.new_row(BLEND_MODE, 0, 0, 0, 0)
        self.flips[row] = mode

    def flush(self) -> None:
        if self.count:
            try:
                self.output.draw_list(self)
            finally:
                self.count = 0

    def send(self, row: int, to: Renderer) -> None:
        """Draw one row with a renderer that takes sprites one at a time."""
        kind, x, y, w, h = self.kind[row], self.x[row], self.y[row], self.w[row], self.h[row]
        if kind == PLAIN:
            to.blit(self.sources[row], x, y, self.alpha[row])
        elif kind == STYLED:
            flips, tint, flash = self.flips[row], self.color[row], self.flash[row]
            angle, alpha = self.angle[row], self.alpha[row]
            to.blit_styled(self.sources[row], x, y, w, h, flips, tint, flash, angle, alpha)
        elif kind == FILL:
            to.fill(x, y, w, h, self.color[row])
        elif kind == ROUND_BOX:
            to.round_box(x, y, w, h, self.diameter[row], self.border[row], self.color[row])
        elif kind == BLEND_MODE:
            to.set_blend_mode(self.flips[row])
        else:
            to.polygons(self.sources[row], x, y, self.color[row])
