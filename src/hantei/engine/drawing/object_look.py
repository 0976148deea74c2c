# cython: nonecheck=True
"""Reads the attributes that say how an object looks, and makes its sprite.

They are ordinary attributes, and reading a dozen for each object would take longer than drawing
it. So the objects of a large class share a look, and each reads only those in its own `__dict__`.
"""

from __future__ import annotations

from numbers import Real
from types import FunctionType
from typing import Any

import cython

from hantei.engine.checks import unknown
from hantei.engine.drawing.plain_art import color_of_layer
from hantei.engine.drawing.stretched_shapes import stretched_points
from hantei.geometry import Vec
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import recolored
from hantei.media.graphics.compositing import NORMAL
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT

if not cython.compiled:
    from math import isfinite

    from hantei.engine.core.object_record import ObjectRecord, record_of
    from hantei.media.graphics.viewport import Viewport, color_number, nearest_even, whole_degrees

# The parts of a look, as bits, and the attributes that each is read from.
DRAW, NUMBERS, SOURCE, FLIPS, OFFSET, COLOR, EVERYTHING = 1, 2, 4, 8, 16, 32, 63
_PARTS = {
    **dict.fromkeys(["draw", "parallax"], DRAW),
    **dict.fromkeys(["alpha", "scale", "angle"], NUMBERS),
    **dict.fromkeys(["image", "animations", "animation"], SOURCE),
    **dict.fromkeys(["flip_x", "flip_y"], FLIPS),
    **dict.fromkeys(["image_offset"], OFFSET),
    **dict.fromkeys(["color", "layer"], COLOR),
}
_WHITE = 0xFFFFFFFF


class ObjectLook:
    """The look of the object last given to `select`. Each part is read when it is first needed."""

    shared: bool
    computed: int  # The parts that the class works out for each object, as with a property.
    names: list[str]  # The keys of the last object's __dict__, and the parts among them.
    own: int
    stale: int

    draw: Any
    parallax: Any  # None for the usual 1.
    alpha: float
    scale_x: float  # These two have no sign: `scale_flips` has it.
    scale_y: float
    scale_flips: int
    angle: float
    source: Any
    flips: int
    dx: float
    dy: float
    color: int

    style: Any  # The record's `Style`. The rest are read from it.
    anchor_x: float
    anchor_y: float
    pivot_x: float
    pivot_y: float
    tint: int
    flash: int
    mode: int

    def __init__(self) -> None:
        self.shared, self.stale = False, EVERYTHING
        self.read_style(None)

    def share_among(self, kind: Any) -> None:
        """From now on it serves the objects of this class alone."""
        self.shared, self.names, self.own = True, [], 0
        self.computed = _computed_parts(kind)

    def forget(self) -> None:
        self.stale = EVERYTHING

    def select(self, thing: Any) -> None:
        if not self.shared:
            self.stale = EVERYTHING
            return
        self.stale |= self.own | self.computed
        attributes, names, at = thing.__dict__, self.names, 0
        if len(attributes) == len(names):
            for name in attributes:
                if name is not names[at]:
                    break
                at += 1
            else:
                return
        self.names, self.own = list(attributes), 0
        for name in attributes:
            part = _PARTS.get(name, 0)
            self.own |= part
        self.stale |= self.own

    def read_draw(self, thing: Any, default_draw: Any) -> None:
        """Sets `parallax`, and `draw` to the object's own method or None."""
        if self.stale & DRAW:
            self.stale &= ~DRAW
            draw, parallax = thing.draw, thing.parallax
            self.draw = None if getattr(draw, "__func__", None) is default_draw else draw
            self.parallax = None if parallax == 1 else parallax

    def add_to(self, view: Viewport, thing: Any, record: ObjectRecord, now: int, ask: bool) -> None:
        """With `ask`, its place is its `center` or `position`, which a class may redefine."""
        if self.stale & NUMBERS:
            self.read_numbers(thing)
        if self.alpha <= 0 or self.scale_x == 0 or self.scale_y == 0:
            return
        if self.stale & SOURCE:
            self.source = picture_source(thing)
        if record.style is not self.style:
            self.read_style(record.style)
        flash = 255 if now < record.flash_ends else self.flash
        if self.mode != NORMAL:
            self.add_blended(view, thing, record, now, flash, ask)
        elif self.source is None:
            self.add_outline(view, thing, record, flash, ask)
        else:
            self.add_picture(view, thing, record, now, flash, ask)

    def add_blended(
        self, view: Viewport, thing: Any, record: ObjectRecord, now: int, flash: int, ask: bool
    ) -> None:
        view.renderer.set_blend_mode(self.mode)
        try:
            if self.source is None:
                self.add_outline(view, thing, record, flash, ask)
            else:
                self.add_picture(view, thing, record, now, flash, ask)
        finally:
            view.renderer.set_blend_mode(NORMAL)

    def add_picture(
        self, view: Viewport, thing: Any, record: ObjectRecord, now: int, flash: int, ask: bool
    ) -> None:
        """`core/slices.py` places hit boxes by the same steps."""
        if self.stale & FLIPS:
            self.flips = (FLIP_X if thing.flip_x else 0) | (FLIP_Y if thing.flip_y else 0)
        if self.stale & OFFSET:
            self.dx, self.dy = thing.image_offset
        self.stale &= COLOR
        if ask:
            x, y = thing.center
        else:
            x, y = record.center_x(), record.center_y()
        texture, zoom = view.frame(self.source, record.animation_age(now)), view.zoom
        w, h = texture.width * self.scale_x, texture.height * self.scale_y
        flips, dx, dy = self.flips ^ self.scale_flips, self.dx, self.dy
        if self.style is not None:
            dx += (self.anchor_x - 0.5) * (record.width - w)
            dy += (self.anchor_y - 0.5) * (record.height - h)
        x += -dx if flips & FLIP_X else dx
        y += -dy if flips & FLIP_Y else dy
        if self.style is not None and self.angle:
            dx = (self.pivot_x - 0.5) * (-w if flips & FLIP_X else w)
            dy = (self.pivot_y - 0.5) * (-h if flips & FLIP_Y else h)
            x, y = _turned_about(x + dx, y + dy, x, y, whole_degrees(self.angle))
        angle = record.shown_angle()
        if angle:
            x, y = _turned_with_body(record, x, y, angle)
        angle += self.angle
        w, h = w * zoom, h * zoom
        x, y = (x - view.left) * zoom - 0.5 * w, (y - view.top) * zoom - 0.5 * h
        turn = whole_degrees(angle) if angle else 0
        opacity = nearest_even(self.alpha * 255) if self.alpha < 1 else 255
        view.sprite(texture, x, y, w, h, flips, self.tint, flash, turn, opacity)

    def add_outline(
        self, view: Viewport, thing: Any, record: ObjectRecord, flash: int, ask: bool
    ) -> None:
        self.stale &= FLIPS | OFFSET | COLOR
        if record.outline is None or (record.attached and thing.color is None):
            return
        if self.stale & COLOR:
            self.color = color_number(thing.color or color_of_layer(thing.layer))
            self.stale &= ~COLOR
        if ask:
            x, y = thing.position
        else:
            x, y = record.shown_x(), record.shown_y()
        color = self.color
        if flash or self.tint != NO_TINT:
            color = _WHITE if flash == 255 else recolored(color, self.tint, flash)
        if self.alpha < 1:
            color = nearest_even((color >> 24) * self.alpha) << 24 | color & 0xFFFFFF
        angle = record.shown_angle()
        even = self.scale_x == self.scale_y and not self.scale_flips
        if even and not angle and self.style is None:
            view.plain_shape(record.outline, x, y, self.scale_x, self.angle, color)
            return
        to_x, to_y = record.center_x() - record.shown_x(), record.center_y() - record.shown_y()
        x, y = x + to_x, y + to_y
        if self.style is not None:
            x += (self.anchor_x - 0.5) * record.width * (1 - self.scale_x)
            y += (self.anchor_y - 0.5) * record.height * (1 - self.scale_y)
            dx = (self.pivot_x - 0.5) * record.width * self.scale_x
            dy = (self.pivot_y - 0.5) * record.height * self.scale_y
            x, y = _turned_about(x + dx, y + dy, x, y, self.angle)
        if angle:
            x, y = _turned_with_body(record, x, y, angle)
        angle += self.angle
        if even:
            view.plain_shape(record.outline, x - to_x, y - to_y, self.scale_x, angle, color)
            return
        across = -self.scale_x if self.scale_flips & FLIP_X else self.scale_x
        down = -self.scale_y if self.scale_flips & FLIP_Y else self.scale_y
        points = stretched_points(record.outline, across, down)
        view.turned(points, 0.0, 0.0, x - view.left, y - view.top, 1.0, angle, color)

    def read_numbers(self, thing: Any) -> None:
        """One factor of 0 or less shows nothing, but in a pair one below 0 flips."""
        try:
            self.alpha, scale, self.angle = thing.alpha, thing.scale, thing.angle or 0
            if type(scale) is int or type(scale) is float or not hasattr(scale, "__len__"):
                across = down = scale
                if across < 0:
                    across = down = 0.0
            else:
                across, down = scale
            self.scale_x, self.scale_y = abs(across), abs(down)
            self.scale_flips = (FLIP_X if across < 0 else 0) | (FLIP_Y if down < 0 else 0)
            seen = not (self.alpha <= 0 or across == 0 or down == 0)
        except (TypeError, ValueError):
            _check_numbers(thing)
            raise
        if seen and not isfinite(across + down + self.angle):
            raise ValueError(
                f"{type(thing).__name__}'s scale and angle must be finite numbers, "
                f"not {thing.scale} and {thing.angle}."
            )

    def read_style(self, style: Any) -> None:
        self.style = style
        if style is None:
            self.tint, self.flash, self.mode = NO_TINT, 0, NORMAL
        else:
            self.anchor_x, self.anchor_y = style.anchor
            self.pivot_x, self.pivot_y = style.pivot
            self.tint, self.flash, self.mode = style.tint, style.flash, style.blend_mode


def _turned_about(pivot_x: float, pivot_y: float, x: float, y: float, angle: float) -> Any:
    return Vec(pivot_x, pivot_y) + Vec(x - pivot_x, y - pivot_y).rotated(angle)


def _turned_with_body(record: ObjectRecord, x: float, y: float, angle: float) -> Any:
    """A spinning body turns about the centre of its hit box."""
    pivot_x, pivot_y = record.shown_x() + record.to_body_x(), record.shown_y() + record.to_body_y()
    return _turned_about(pivot_x, pivot_y, x, y, angle)


def draw_appearance(thing: Any, canvas: Canvas) -> None:
    """What `GameObject.draw` does, for an object that draws more besides."""
    record, look = record_of(thing), ObjectLook()
    now = 0 if record.scene is None else record.scene.steps
    look.add_to(viewport_of(canvas), thing, record, now, True)


def picture_source(thing: Any) -> Any:
    """The Image, Animation or file name that an object shows, or None."""
    animations = thing.animations
    if animations:
        name = thing.animation
        if name or thing.image is None:
            name = name or next(iter(animations))
            if name not in animations:
                raise unknown("animation", name, animations)
            return animations[name]
    return thing.image


def _computed_parts(kind: Any) -> int:
    if kind.__getattribute__ is not object.__getattribute__:
        return EVERYTHING
    parts = 0
    for base in kind.__mro__:
        attributes = base.__dict__
        for name in _PARTS.keys() & attributes.keys():
            value = attributes[name]
            is_method = name == "draw" and type(value) is FunctionType
            is_plain = hasattr(type(value), "reads_as_plain_value")
            if hasattr(type(value), "__get__") and not (is_method or is_plain):
                parts |= _PARTS[name]
    return parts


def _check_numbers(thing: Any) -> None:
    for name in ("alpha", "angle", "scale"):
        value = getattr(thing, name) or 0 if name == "angle" else getattr(thing, name)
        if not isinstance(value, Real):
            hint = " Or give a pair, (x, y)." * (name == "scale")
            problem = f"{type(thing).__name__}.{name} must be a number, not {value!r}.{hint}"
            raise TypeError(problem) from None
