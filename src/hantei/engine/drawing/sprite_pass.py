# cython: nonecheck=True
"""One pass over a scene that sorts, interpolates and culls, and hands sprites to the renderer."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Real
from typing import Any

import cython

from hantei.engine.checks import unknown
from hantei.engine.drawing.plain_art import color_of_layer
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.sprite_list import FLIP_X, FLIP_Y, NO_TINT

if not cython.compiled:
    from math import isfinite

    from hantei.engine.core.object_record import ObjectRecord, record_of
    from hantei.media.graphics.sprite_list import Renderer
    from hantei.media.graphics.viewport import (
        Viewport,
        color_number,
        nearest_even,
        whole_degrees,
    )
    from hantei.physics.body import Body, body_x, body_y, previous_x, previous_y

TILE_ORDER = -100
_WHITE = 0xFFFFFFFF


class SpritePass:
    """Takes one frame's contents, then draws them by order. Equal orders go as they were added.

    Looks are read as each object's turn comes, so one `draw` can change what is drawn after it.
    """

    camera: Any
    blend: float
    now: int
    base: Any  # GameObject, which this module cannot import.
    default_draw: Any
    canvas: Canvas
    view: Viewport
    batch: Renderer
    layers: dict[Any, tuple[Canvas, Viewport]]  # By parallax.
    items: list[Any]  # Object records, bodies, and functions that draw.
    orders: list[float]

    def __init__(
        self, scene: Any, canvas: Canvas, blend: float, base: Any, default_draw: Any
    ) -> None:
        """`canvas` is the camera's view."""
        self.camera, self.now, self.blend = scene.camera, scene.steps, blend
        self.base, self.default_draw = base, default_draw
        self.canvas, self.batch = canvas, viewport_of(canvas).renderer.batch()
        self.view = self.batched(canvas)
        self.layers, self.items, self.orders = {}, [], []

    def add(self, order: float, draw: Callable[[Canvas], None]) -> None:
        self.items.append(draw)
        self.orders.append(order)

    def add_bodies(self, bodies: list[Body]) -> None:
        """A body with an owner is its owner's to draw."""
        for body in bodies:
            if body.owner is None and body.enabled:
                self.items.append(body)
                self.orders.append(TILE_ORDER if body.kind == "solid" else 0)

    def add_objects(self, records: dict[int, ObjectRecord]) -> None:
        for record in records.values():
            if not record.drawn_by_scene:
                self.items.append(record)
                self.orders.append(record.thing.order)

    def draw(self) -> None:
        items, base = self.items, self.base
        kind, own_visible, own_place = None, False, False
        for number in sorted(range(len(items)), key=self.orders.__getitem__):
            item = items[number]
            if type(item) is not ObjectRecord:
                self.draw_other(item)
                continue
            record = item
            thing = record.thing
            if type(thing) is not kind:
                kind = type(thing)
                own_visible = kind.visible is not base.visible
                own_place = kind.center is not base.center or kind.position is not base.position
            if not (thing.visible if own_visible else record.visible):
                continue
            canvas, view, parallax = self.canvas, self.view, thing.parallax
            if parallax != 1:
                canvas, view = self.layer(parallax)
            draw = thing.draw
            if getattr(draw, "__func__", None) is self.default_draw:
                add_appearance(view, thing, record, self.now, own_place)
            else:
                self.batch.flush()
                draw(canvas)
        self.batch.flush()

    def draw_other(self, item: Any) -> None:
        if type(item) is Body:
            body, lag = item, 1 - self.blend
            dx, dy = previous_x(body) - body_x(body), previous_y(body) - body_y(body)
            color = color_number(color_of_layer(body.layer))
            self.view.plain_shape(body.shape, dx * lag, dy * lag, 1.0, 0.0, color)
        else:
            self.batch.flush()
            item(self.canvas)

    def layer(self, parallax: Any) -> tuple[Canvas, Viewport]:
        key = parallax if isinstance(parallax, (int, float)) else tuple(parallax)
        layer = self.layers.get(key)
        if layer is None:
            canvas = self.camera.view(self.canvas, parallax)
            layer = self.layers[key] = canvas, self.batched(canvas)
        return layer

    def batched(self, canvas: Canvas) -> Viewport:
        view = viewport_of(canvas)
        return Viewport(self.batch, view.assets, view.left, view.top, view.zoom)


def draw_appearance(thing: Any, canvas: Canvas) -> None:
    """What `GameObject.draw` does, for an object that draws more besides."""
    record = record_of(thing)
    now = 0 if record.scene is None else record.scene.steps
    add_appearance(viewport_of(canvas), thing, record, now, True)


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


def add_appearance(
    view: Viewport, thing: Any, record: ObjectRecord, now: int, own_place: bool
) -> None:
    """With `own_place`, its `center` and `position` are asked for, as a class may redefine them."""
    try:
        alpha, scale, angle = thing.alpha, thing.scale, thing.angle or 0
        if alpha <= 0 or scale <= 0:
            return
        finite = isfinite(scale + angle)
    except TypeError:
        _check_numbers(thing)
        raise
    source = picture_source(thing)
    if source is None and record.outline is None:
        return
    if not finite:
        raise ValueError(f"scale and angle must be finite numbers, not {scale} and {angle}.")
    if source is None:
        if own_place:
            x, y = thing.position
        else:
            x, y = record.shown_x(), record.shown_y()
        color = _WHITE
        if now >= record.flash_ends:
            color = color_number(thing.color or color_of_layer(thing.layer))
        if alpha < 1:
            color = nearest_even((color >> 24) * alpha) << 24 | color & 0xFFFFFF
        view.plain_shape(record.outline, x, y, scale, angle, color)
        return
    if own_place:
        x, y = thing.center
    else:
        x, y = record.center_x(), record.center_y()
    (dx, dy), flips = thing.image_offset, 0
    if thing.flip_x:
        dx, flips = -dx, FLIP_X
    if thing.flip_y:
        dy, flips = -dy, flips | FLIP_Y
    texture, zoom = view.frame(source, now - record.animation_began), view.zoom
    w, h = texture.width * scale * zoom, texture.height * scale * zoom
    x, y = (x + dx - view.left) * zoom - 0.5 * w, (y + dy - view.top) * zoom - 0.5 * h
    flash, turn = 255 if now < record.flash_ends else 0, whole_degrees(angle) if angle else 0
    opacity = nearest_even(alpha * 255) if alpha < 1 else 255
    view.sprite(texture, x, y, w, h, flips, NO_TINT, flash, turn, opacity)


def _check_numbers(thing: Any) -> None:
    for name in ("alpha", "scale", "angle"):
        value = getattr(thing, name)
        if not isinstance(value, Real):
            problem = f"{type(thing).__name__}.{name} must be a number, not {value!r}."
            raise TypeError(problem) from None
