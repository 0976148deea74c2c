"""Turns pictures and shapes in world coordinates into sprites in screen pixels.

Both a canvas and a scene's objects draw through it, so they round and cull alike.
"""

from __future__ import annotations

import math
import os
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import cython
import pygame

from hantei.geometry import Box, Capsule, Circle, Polygon, Shape
from hantei.media.graphics import outlines
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.colors import opacity_of, packed
from hantei.media.graphics.image import Image, scale_factors
from hantei.media.graphics.painter import MAX_EXACT_STROKE
from hantei.media.graphics.placing import HALF, NUDGE, anchor_fractions, area_parts
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT, SCALE_WHOLE
from hantei.media.graphics.turning import (
    EXTEND_BOTTOM,
    EXTEND_LEFT,
    EXTEND_RIGHT,
    EXTEND_TOP,
    OVERLAP,
)

if not cython.compiled:
    from math import cos, fmod, isfinite, sin, sqrt

    from hantei.geometry.native import floor_whole
    from hantei.media.graphics.sprite_list import Renderer
    from hantei.media.graphics.texture import Texture

if TYPE_CHECKING:
    from hantei.media.assets.library import Assets

_FAR = 1e15  # px; positions stop here, within the range of a compiled integer
_RADIANS = math.pi / 180
_FLASH_LEVELS = 15  # with no compiler, a fading flash reuses a few copies
_MAX_KNOWN_COLORS = 2048

_known_colors: dict[Any, int] = {}


class Viewport:
    """The world as seen from (`left`, `top`) at a `zoom`. What is out of sight goes no further."""

    renderer: Renderer
    assets: Assets
    left: float
    top: float
    zoom: float
    named: dict[str, Texture]

    def __init__(
        self, renderer: Renderer, assets: Assets, left: float, top: float, zoom: float
    ) -> None:
        self.renderer, self.assets = renderer, assets
        self.left, self.top, self.zoom = left, top, zoom
        self.named = {}

    def spot(self, point: Any) -> tuple[float, float]:
        # The camera comes off before any rounding, so a target it is locked to keeps its pixel.
        try:
            x, y = point
            x, y = (x - self.left) * self.zoom, (y - self.top) * self.zoom
        except (TypeError, ValueError):
            raise TypeError(f"A position is a pair of numbers, (x, y), not {point!r}.") from None
        if not isfinite(x + y):
            raise ValueError(f"A position must be finite, not {point!r}.")
        return x, y

    def rect(self, area: Any) -> tuple[int, int, int, int] | None:
        """Each edge is rounded by itself, so boxes that touch in the world touch on screen."""
        if type(area) is tuple and len(area) == 4:
            x, y, w, h = area
        else:
            x, y, w, h = area_parts(area)
        if w <= 0 or h <= 0:
            return None
        zoom, x, y = self.zoom, x - self.left, y - self.top
        left, top = nearest_pixel(x * zoom), nearest_pixel(y * zoom)
        right, bottom = nearest_pixel((x + w) * zoom), nearest_pixel((y + h) * zoom)
        return left, top, max(1, right - left), max(1, bottom - top)

    def thickness(self, width: Any) -> int:
        if not width >= 0:
            raise ValueError(f"width must be 0 or more, not {width}.")
        return max(1, nearest_pixel(width * self.zoom)) if width else 0

    def texture(self, picture: Any) -> Texture:
        """Of an image, a surface or a file's name."""
        if isinstance(picture, Image):
            return picture._texture
        if type(picture) is str:
            texture = self.named.get(picture)
            if texture is None:
                texture = self.named[picture] = self.assets.image(picture)._texture
            return texture
        if isinstance(picture, pygame.Surface):
            return Texture(picture, False)
        if isinstance(picture, (str, os.PathLike)):
            return self.assets.image(picture)._texture
        hint = " Draw one frame of it: animation.frame(step)." if hasattr(picture, "frame") else ""
        raise TypeError(f"image must be an Image, a Surface or a file name, not {picture!r}.{hint}")

    def frame(self, source: Any, age: int) -> Texture:
        """Of any picture, or of an animation that began `age` steps ago."""
        if type(source) is Image:
            return source._texture
        if type(source) is Animation:
            timeline = source._timeline
            return timeline.textures[timeline.index(age)]
        return self.texture(source.frame(age) if isinstance(source, Animation) else source)

    def image(
        self,
        picture: Any,
        position: Any,
        anchor: Any,
        flip_x: bool,
        flip_y: bool,
        angle: float,
        pivot: Any,
        scale: Any,
        alpha: Any,
        tint: Any,
        flash: float,
    ) -> None:
        """`Canvas.image`."""
        texture = self.texture(picture)
        across = down = 1.0
        if type(scale) is not int or scale != 1:
            across, down = scale_factors(scale)
        w, h = texture.width * abs(across) * self.zoom, texture.height * abs(down) * self.zoom
        if not isfinite(w + h + angle):
            raise ValueError(f"scale and angle must be finite numbers, not {scale} and {angle}.")
        x, y = self.spot(position)
        named = type(anchor) is str
        if named and anchor == "center":
            x, y = x - 0.5 * w, y - 0.5 * h
        elif not (named and anchor == "topleft"):
            anchor_x, anchor_y = anchor_fractions(anchor)
            x, y = x - anchor_x * w, y - anchor_y * h
        turn = whole_degrees(angle) if angle else 0
        if turn and pivot != "center":
            pivot_x, pivot_y = anchor_fractions(pivot)
            arm_x, arm_y = (0.5 - pivot_x) * w, (0.5 - pivot_y) * h
            cosine, sine = cos(turn * _RADIANS), sin(turn * _RADIANS)
            x += arm_x * cosine - arm_y * sine - arm_x
            y += arm_x * sine + arm_y * cosine - arm_y
        flips = FLIP_X if bool(flip_x) != (across < 0) else 0
        flips |= FLIP_Y if bool(flip_y) != (down < 0) else 0
        white = flash_number(flash)
        color = NO_TINT if tint is None else color_number(tint)
        opacity = 255 if alpha == 1 else opacity_of(alpha)
        self.sprite(texture, x, y, w, h, flips, color, white, turn, opacity)

    def sprite(
        self,
        texture: Texture,
        x: float,
        y: float,
        across: float,
        down: float,
        flips: int,
        tint: int,
        flash: int,
        turn: int,
        alpha: int,
    ) -> None:
        """A picture stretched over a box of the screen, and then turned."""
        renderer = self.renderer
        left, top = nearest_pixel(x), nearest_pixel(y)
        w, h = texture.width, texture.height
        resized = across != w or down != h
        if resized:
            if across == 0 or down == 0:
                return
            w, h = _covering(across), _covering(down)
        reach = 0.0
        if turn:
            reach = max(w, h) * 0.75 + 1
            if turn == 90 or turn == 270:  # It is the corner after the turn that is rounded.
                odd = (w ^ h) & 1
                left = nearest_pixel(x + 0.5 * (across - down - (w - h - odd)))
                top = nearest_pixel(y + 0.5 * (down - across - (h - w - odd)))
            elif turn != 180:
                x, y = x + 0.5 * (across - w), y + 0.5 * (down - h)
                left, top = nearest_pixel(x), nearest_pixel(y)
                flips |= _uncovered_sides(x - left, y - top, w - across, h - down, turn)
        if not (-w - reach < left < renderer.width + reach and alpha):
            return
        if not -h - reach < top < renderer.height + reach:
            return
        if resized or flips or turn or flash or tint != NO_TINT:
            renderer.blit_styled(texture, left, top, w, h, flips, tint, flash, turn, alpha)
        else:
            renderer.blit(texture, left, top, alpha)

    def scatter(
        self,
        textures: list[Texture],
        choices: Any,
        xs: Any,
        ys: Any,
        previous_xs: Any,
        previous_ys: Any,
        blend: float,
    ) -> None:
        """A picture centred on each of many points, at its own size. One choice serves for all."""
        batch, lag = self.renderer.batch(), 1.0 - blend
        stride = 1 if len(choices) == len(xs) else 0
        for i in range(len(xs)):
            texture = textures[choices[i * stride]]
            x = (xs[i] + (previous_xs[i] - xs[i]) * lag - self.left) * self.zoom
            y = (ys[i] + (previous_ys[i] - ys[i]) * lag - self.top) * self.zoom
            x, y = x + (1 - texture.width) * 0.5, y + (1 - texture.height) * 0.5
            if -texture.width < x < batch.width and -texture.height < y < batch.height:  # Not NaN.
                batch.blit(texture, floor_whole(x), floor_whole(y), 255)
        batch.flush()

    def stretch(self, textures: list[Any], tints: list[int], choices: Any, rects: Any) -> None:
        """A picture over each column of `rects`: x, y, w and h on screen. None draws nothing."""
        batch = self.renderer.batch()
        for i in range(len(choices)):
            texture, tint = textures[choices[i]], tints[choices[i]]
            x, y, w, h = rects[0, i], rects[1, i], rects[2, i], rects[3, i]
            if texture is None:
                continue
            if w == texture.width and h == texture.height and tint == NO_TINT:
                batch.blit(texture, x, y, 255)
            else:
                batch.blit_styled(texture, x, y, w, h, SCALE_WHOLE, tint, 0, 0, 255)
        batch.flush()

    def box(self, area: Any, color: Any, width: Any, radius: Any) -> None:
        """`Canvas.box`."""
        ink, border, rect = color_number(color), self.thickness(width), self.rect(area)
        if rect is not None:
            x, y, w, h = rect
            diameter = 2 * nearest_pixel(radius * self.zoom) if radius else 0
            self.pixel_box(x, y, w, h, diameter, border, ink)

    def circle(self, center: Any, radius: float, color: Any, width: Any) -> None:
        """`Canvas.circle`."""
        ink, border = color_number(color), self.thickness(width)
        side = max(1, nearest_pixel(2 * radius * self.zoom))
        if radius > 0:
            x, y = self.spot(center)
            self.disc(x, y, side, border, ink)

    def plain_line(self, start: Any, end: Any, color: int, width: int) -> bool:
        """Draw an undashed line, if it is one quad on screen. The rest are `Painter.line`'s."""
        renderer = self.renderer
        (start_x, start_y), (end_x, end_y) = self.spot(start), self.spot(end)
        if not (0 < start_x < renderer.width and 0 < start_y < renderer.height):
            return False
        if not (0 < end_x < renderer.width and 0 < end_y < renderer.height):
            return False
        x, y = nearest_pixel(start_x), nearest_pixel(start_y)
        dx, dy = nearest_pixel(end_x) - x, nearest_pixel(end_y) - y
        if start_y == end_y:
            renderer.fill(min(x, x + dx), y - (width >> 1), abs(dx), width, color)
        elif start_x == end_x:
            renderer.fill(x - (width >> 1), min(y, y + dy), width, abs(dy), color)
        elif width == 1 or (1.0 * abs(dx) + width) * (abs(dy) + width) > MAX_EXACT_STROKE:
            return False
        elif dx or dy:
            length, middle = sqrt(dx * dx + dy * dy), (width & 1) * 0.5
            nx, ny = -dy / length * width * 0.5, dx / length * width * 0.5
            quad = [
                (middle + nx, middle + ny),
                (middle + dx + nx, middle + dy + ny),
                (middle + dx - nx, middle + dy - ny),
                (middle - nx, middle - ny),
            ]
            renderer.polygons([quad], x, y, color)
        return True

    def disc(self, x: float, y: float, side: int, border: int, color: int) -> None:
        left, top = nearest_pixel(x - side * 0.5), nearest_pixel(y - side * 0.5)
        self.pixel_box(left, top, side, side, side, border, color)

    def pixel_box(
        self, x: int, y: int, w: int, h: int, diameter: int, border: int, color: int
    ) -> None:
        """A box with its border on the inside. With the largest diameter a square is a circle."""
        renderer = self.renderer
        if x >= renderer.width or y >= renderer.height or x + w <= 0 or y + h <= 0:
            return
        if 2 * border >= w or 2 * border >= h:
            border = 0
        if diameter > 0:
            renderer.round_box(x, y, w, h, min(diameter, w, h), border, color)
        elif border:
            renderer.fill(x, y, w, border, color)
            renderer.fill(x, y + h - border, w, border, color)
            renderer.fill(x, y + border, border, h - 2 * border, color)
            renderer.fill(x + w - border, y + border, border, h - 2 * border, color)
        else:
            renderer.fill(x, y, w, h, color)

    def plain_shape(
        self, shape: Shape, dx: float, dy: float, scale: float, angle: float, color: int
    ) -> None:
        """A filled shape, moved, and scaled and turned about its centre."""
        zoom = self.zoom
        x, y = shape.x, shape.y
        x, y = x + dx - self.left, y + dy - self.top
        if isinstance(shape, Box):
            w, h = shape.w, shape.h
            if angle:
                corners = (-w / 2, -h / 2), (w / 2, -h / 2), (w / 2, h / 2), (-w / 2, h / 2)
                self.turned(corners, 0.0, 0.0, x + w / 2, y + h / 2, scale, angle, color)
                return
            # A box keeps its size in pixels as it moves, as a picture does, so it never shimmers.
            left = nearest_pixel((x + w * (1 - scale) / 2) * zoom)
            top = nearest_pixel((y + h * (1 - scale) / 2) * zoom)
            across, down = _covering(w * scale * zoom), _covering(h * scale * zoom)
            self.pixel_box(left, top, across, down, 0, 0, color)
        elif isinstance(shape, Circle):
            radius = shape.radius
            side = max(1, nearest_pixel(2 * radius * scale * zoom))
            self.disc(x * zoom, y * zoom, side, 0, color)
        elif isinstance(shape, Polygon):
            self.turned(shape.points, shape.x, shape.y, x, y, scale, angle, color)
        elif isinstance(shape, Capsule):
            half = (shape.end - shape.center).rotated(angle) * (scale * zoom)
            points = _capsule(half[0], half[1], shape.radius * scale * zoom)
            x, y = x * zoom, y * zoom
            left, top = nearest_pixel(x), nearest_pixel(y)
            figure = []
            for px, py in points:
                figure.append((px + x - left, py + y - top))
            self.renderer.polygons([figure], left, top, color)

    def turned(
        self,
        points: Any,
        center_x: float,
        center_y: float,
        x: float,
        y: float,
        scale: float,
        angle: float,
        color: int,
    ) -> None:
        """A polygon whose centre goes to x, y from the view's corner, with corners on pixels."""
        cosine, sine = cos(angle * _RADIANS) * scale, sin(angle * _RADIANS) * scale
        figure, west, north, east, south = [], _FAR, _FAR, -_FAR, -_FAR
        for px, py in points:
            px, py = px - center_x, py - center_y
            across = nearest_pixel((x + px * cosine - py * sine) * self.zoom)
            down = nearest_pixel((y + px * sine + py * cosine) * self.zoom)
            west, east = min(west, across), max(east, across)
            north, south = min(north, down), max(south, down)
            figure.append((across, down))
        if east > 0 and south > 0 and west < self.renderer.width and north < self.renderer.height:
            self.renderer.polygons([figure], 0, 0, color)


def color_number(color: Any) -> int:
    """`colors.packed`, remembered."""
    try:
        number = _known_colors.get(color)
    except TypeError:  # A list, or a pygame.Color.
        return packed(color)
    if number is None:
        if len(_known_colors) >= _MAX_KNOWN_COLORS:
            _known_colors.clear()
        number = _known_colors[color] = packed(color)
    return number


def flash_number(flash: float) -> int:
    """From 0 to 255."""
    return nearest_even(min(flash, 1) * _FLASH_LEVELS) * (255 // _FLASH_LEVELS) if flash > 0 else 0


def nearest_pixel(value: float) -> int:
    """`placing.pixel`, for compiled code."""
    if -_FAR < value < _FAR:
        return floor_whole(value + HALF)
    if not isfinite(value):
        raise ValueError(f"Positions and sizes must be finite numbers, not {value}.")
    return floor_whole(_FAR if value > 0 else -_FAR)


def _covering(length: float) -> int:
    """Rounded up, so that neighbours leave no seam and what moves keeps one size."""
    return max(1, -floor_whole(NUDGE - min(length, _FAR)))


def _uncovered_sides(dx: float, dy: float, spare_w: float, spare_h: float, turn: int) -> int:
    """Those past which a turned picture's true box sticks out, when that is `dx`, `dy` away.

    The picture is drawn `spare_w` wider and `spare_h` higher than the true box.
    """
    cosine, sine = cos(turn * _RADIANS), sin(turn * _RADIANS)
    across, down, sides = dx * cosine + dy * sine, dy * cosine - dx * sine, 0
    if 2 * abs(across) > spare_w + OVERLAP:
        sides |= EXTEND_RIGHT if across > 0 else EXTEND_LEFT
    if 2 * abs(down) > spare_h + OVERLAP:
        sides |= EXTEND_BOTTOM if down > 0 else EXTEND_TOP
    return sides


def nearest_even(value: float) -> int:
    """Python's `round` of a number that is 0 or more: halves go to the even neighbour."""
    whole = floor_whole(min(value, _FAR) + 0.5)
    return whole - (whole & 1) if whole - value == 0.5 else whole


def whole_degrees(angle: float) -> int:
    """From 0 to 359."""
    turn = nearest_even(fmod(abs(angle), 360.0))
    return (turn if angle > 0 else 360 - turn) % 360


@lru_cache(maxsize=256)
def _capsule(half_x: float, half_y: float, radius: float) -> list[outlines.Spot]:
    return outlines.capsule((-half_x, -half_y), (half_x, half_y), radius)
