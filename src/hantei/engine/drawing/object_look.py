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
from hantei.geometry import Vec
from hantei.media.graphics.canvas import Canvas, viewport_of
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
    scale: float
    angle: float
    source: Any
    flips: int
    dx: float
    dy: float
    color: int

    def __init__(self) -> None:
        self.shared, self.stale = False, EVERYTHING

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
        if self.alpha <= 0 or self.scale <= 0:
            return
        if self.stale & SOURCE:
            self.source = picture_source(thing)
        if self.source is None:
            self.stale &= FLIPS | OFFSET | COLOR
            if record.outline is not None:
                self.add_outline(view, thing, record, now < record.flash_ends, ask)
            return
        if self.stale & FLIPS:
            self.flips = (FLIP_X if thing.flip_x else 0) | (FLIP_Y if thing.flip_y else 0)
        if self.stale & OFFSET:
            self.dx, self.dy = thing.image_offset
        self.stale &= COLOR
        if ask:
            x, y = thing.center
        else:
            x, y = record.center_x(), record.center_y()
        x += -self.dx if self.flips & FLIP_X else self.dx
        y += -self.dy if self.flips & FLIP_Y else self.dy
        angle = record.shown_angle()
        if angle:
            # The picture turns about the centre of the hit box.
            pivot_x = record.shown_x() + record.to_body_x()
            pivot_y = record.shown_y() + record.to_body_y()
            x, y = _turned_about(pivot_x, pivot_y, x, y, angle)
        angle += self.angle
        texture, zoom = view.frame(self.source, now - record.animation_began), view.zoom
        w, h = texture.width * self.scale * zoom, texture.height * self.scale * zoom
        x, y = (x - view.left) * zoom - 0.5 * w, (y - view.top) * zoom - 0.5 * h
        flash = 255 if now < record.flash_ends else 0
        turn = whole_degrees(angle) if angle else 0
        opacity = nearest_even(self.alpha * 255) if self.alpha < 1 else 255
        view.sprite(texture, x, y, w, h, self.flips, NO_TINT, flash, turn, opacity)

    def add_outline(
        self, view: Viewport, thing: Any, record: ObjectRecord, flash: bool, ask: bool
    ) -> None:
        if self.stale & COLOR:
            self.color = color_number(thing.color or color_of_layer(thing.layer))
            self.stale &= ~COLOR
        if ask:
            x, y = thing.position
        else:
            x, y = record.shown_x(), record.shown_y()
        color = _WHITE if flash else self.color
        if self.alpha < 1:
            color = nearest_even((color >> 24) * self.alpha) << 24 | color & 0xFFFFFF
        angle = record.shown_angle()
        if angle:
            dx, dy = record.center_x() - record.shown_x(), record.center_y() - record.shown_y()
            pivot_x = record.shown_x() + record.to_body_x()
            pivot_y = record.shown_y() + record.to_body_y()
            x, y = _turned_about(pivot_x, pivot_y, x + dx, y + dy, angle)
            x, y = x - dx, y - dy
        view.plain_shape(record.outline, x, y, self.scale, self.angle + angle, color)

    def read_numbers(self, thing: Any) -> None:
        try:
            self.alpha, self.scale, self.angle = thing.alpha, thing.scale, thing.angle or 0
            seen = not (self.alpha <= 0 or self.scale <= 0)
            if seen and not isfinite(self.scale + self.angle):
                raise ValueError(
                    f"{type(thing).__name__}'s scale and angle must be finite numbers, "
                    f"not {thing.scale} and {thing.angle}."
                )
        except TypeError:
            _check_numbers(thing)
            raise


def _turned_about(pivot_x: float, pivot_y: float, x: float, y: float, angle: float) -> Any:
    return Vec(pivot_x, pivot_y) + Vec(x - pivot_x, y - pivot_y).rotated(angle)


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
            if hasattr(type(value), "__get__") and not is_method:
                parts |= _PARTS[name]
    return parts


def _check_numbers(thing: Any) -> None:
    for name in ("alpha", "scale", "angle"):
        value = getattr(thing, name)
        if not isinstance(value, Real):
            problem = f"{type(thing).__name__}.{name} must be a number, not {value!r}."
            raise TypeError(problem) from None
