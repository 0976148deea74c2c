# cython: nonecheck=True
"""One pass over a scene that sorts, interpolates and culls, and hands sprites to the renderer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cython

from hantei.engine.drawing.plain_art import color_of_layer
from hantei.media.graphics.canvas import Canvas, viewport_of

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord
    from hantei.engine.drawing.object_look import ObjectLook
    from hantei.media.graphics.sprite_list import Renderer
    from hantei.media.graphics.viewport import Viewport, color_number
    from hantei.physics.body import Body, body_x, body_y, previous_x, previous_y

TILE_ORDER = -100
_MIN_TO_SHARE = 12  # objects of one class; fewer do not repay looking the class over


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
    in_order: bool
    look: ObjectLook
    shared_looks: dict[Any, ObjectLook]  # By class.

    def __init__(
        self, scene: Any, canvas: Canvas, blend: float, base: Any, default_draw: Any
    ) -> None:
        """`canvas` is the camera's view."""
        self.camera, self.now, self.blend = scene.camera, scene.steps, blend
        self.base, self.default_draw = base, default_draw
        self.canvas, self.batch = canvas, viewport_of(canvas).renderer.batch()
        self.view = self.batched(canvas)
        self.layers, self.items, self.orders = {}, [], []
        self.in_order, self.look, self.shared_looks = True, ObjectLook(), {}

    def add(self, order: float, item: Callable[[Canvas], None] | ObjectRecord | Body) -> None:
        orders = self.orders
        if self.in_order and orders:
            last = orders[len(orders) - 1]
            if order is not last and order < last:
                self.in_order = False
        orders.append(order)
        self.items.append(item)

    def add_bodies(self, bodies: list[Body]) -> None:
        """A body with an owner is its owner's to draw."""
        for body in bodies:
            if body.owner is None and body.enabled:
                self.add(TILE_ORDER if body.kind == "solid" else 0, body)

    def add_objects(self, records: dict[int, ObjectRecord]) -> None:
        for record in records.values():
            if not record.drawn_by_scene:
                self.add(record.thing.order, record)

    def draw(self) -> None:
        items, base, look = self.items, self.base, self.look
        if not self.in_order:
            items = [items[n] for n in sorted(range(len(items)), key=self.orders.__getitem__)]
        kind, ask_visible, ask_place = None, False, False
        for item in items:
            if type(item) is not ObjectRecord:
                self.draw_other(item)
                continue
            record = item
            thing = record.thing
            if type(thing) is not kind:
                kind, look = type(thing), self.look_for(record)
                ask_visible = kind.visible is not base.visible
                ask_place = kind.center is not base.center or kind.position is not base.position
            if not (thing.visible if ask_visible else record.visible):
                continue
            look.select(thing)
            look.read_draw(thing, self.default_draw)
            canvas, view = self.canvas, self.view
            if look.parallax is not None:
                canvas, view = self.layer(look.parallax)
            if look.draw is None:
                look.add_to(view, thing, record, self.now, ask_place)
            else:
                self.call(look.draw, canvas)
        self.batch.flush()

    def call(self, draw: Callable[[Canvas], None], canvas: Canvas) -> None:
        self.batch.flush()
        draw(canvas)
        for look in self.shared_looks.values():  # It may have changed a class's attribute.
            look.forget()

    def look_for(self, record: ObjectRecord) -> ObjectLook:
        if len(record.group.members) < _MIN_TO_SHARE:
            return self.look
        kind = type(record.thing)
        look = self.shared_looks.get(kind)
        if look is None:
            look = self.shared_looks[kind] = ObjectLook()
            look.share_among(kind)
        return look

    def draw_other(self, item: Any) -> None:
        if type(item) is Body:
            body, lag = item, 1 - self.blend
            dx, dy = previous_x(body) - body_x(body), previous_y(body) - body_y(body)
            color = color_number(color_of_layer(body.layer))
            self.view.plain_shape(body.shape, dx * lag, dy * lag, 1.0, 0.0, color)
        else:
            self.call(item, self.canvas)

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
