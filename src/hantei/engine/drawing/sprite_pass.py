# cython: nonecheck=True
"""One pass over a scene that sorts, interpolates and culls, and hands sprites to the renderer."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Any

import cython

from hantei.engine.core.camera import framing_of
from hantei.engine.core.scene import scene_state
from hantei.engine.drawing.plain_art import color_of_layer
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.standing import Standing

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
    blinks: bool  # False while the scene stands still, when a blink would hide an object for long.
    base: Any  # GameObject, which this module cannot import.
    default_draw: Any
    canvas: Canvas
    view: Viewport
    batch: Renderer
    layers: dict[Any, tuple[Canvas, Viewport]]  # By parallax.
    framing: Any
    locked_on: Any  # These three are the framing's, which says what they are for.
    pace_x: float
    pace_y: float
    steadied: list[Any]  # A canvas and a view for each choice of exact axes.
    items: list[Any]  # Object records, bodies, and functions that draw.
    orders: list[float]
    in_order: bool
    look: ObjectLook
    shared_looks: dict[Any, ObjectLook]  # By class.
    kind: Any  # The class of the last object drawn. The next three are for that class.
    kind_look: ObjectLook
    ask_visible: bool
    ask_place: bool

    def __init__(
        self, scene: Any, canvas: Canvas, blend: float, base: Any, default_draw: Any
    ) -> None:
        """`canvas` is the camera's view."""
        self.camera, self.now, self.blend = scene.camera, scene.steps, blend
        self.blinks = scene is scene.game.scene and not scene_state(scene).frozen
        self.base, self.default_draw = base, default_draw
        self.kind = None
        self.canvas, self.batch = canvas, viewport_of(canvas).renderer.batch()
        self.view = self.batched(canvas)
        self.layers, self.items, self.orders = {}, [], []
        self.framing, self.steadied = framing_of(self.camera), [None] * 4
        if any(self.framing.slip):
            self.locked_on, (self.pace_x, self.pace_y) = self.framing.locked_on, self.framing.pace
        else:
            self.locked_on, self.pace_x, self.pace_y = None, 0.0, 0.0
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

    def draw(self, standing: Standing | None) -> None:
        """`standing` says what is sorted by its feet."""
        items = self.items
        if not self.in_order:
            items = [items[n] for n in sorted(range(len(items)), key=self.orders.__getitem__)]
        if standing is None:
            self.draw_items(items)
        else:
            orders = sorted(self.orders)
            start, end = (
                bisect_left(orders, standing.lowest),
                bisect_right(orders, standing.highest),
            )
            standing.clear()
            self.draw_items(items[:start])
            self.draw_by_feet(items[start:end], standing)
            self.draw_items(items[end:])
        self.batch.flush()

    def draw_items(self, items: list[Any]) -> None:
        for item in items:
            self.draw_item(item)

    def draw_by_feet(self, items: list[Any], standing: Standing) -> None:
        """Layers and swarms have put their tiles and members in `standing` when the sort begins."""
        things: list[Any] = []
        feet, elsewhere = [], []
        for item in items:
            if type(item) is ObjectRecord:
                record = item
                if record.thing.parallax == 1:
                    things.append(record)
                    feet.append(feet_of(record))
                else:
                    elsewhere.append(record)
            elif type(item) is Body:
                body = item
                things.append(body)
                lag = (previous_y(body) - body_y(body)) * (1 - self.blend)
                feet.append(item.bounds.bottom + lag)
            else:
                self.call(item, self.canvas)
        for foot, draw in reversed(standing.drawings):
            things.insert(0, draw)
            feet.insert(0, foot)
        rows, order, behind = standing.sort_with(feet)
        drawn, count = 0, len(rows.table)
        for i in range(len(order)):
            end = behind[i]
            if end > drawn:
                self.batch.draw_rows(rows, drawn, end)
                drawn = end
            self.draw_item(things[order[i]])
        if count > drawn:
            self.batch.draw_rows(rows, drawn, count)
        self.draw_items(elsewhere)

    def draw_item(self, item: Any) -> None:
        if type(item) is not ObjectRecord:
            self.draw_other(item)
            return
        record = item
        thing = record.thing
        if type(thing) is not self.kind:
            kind, base = type(thing), self.base
            self.kind, self.kind_look = kind, self.look_for(record)
            self.ask_visible = kind.visible is not base.visible
            self.ask_place = kind.center is not base.center or kind.position is not base.position
        if not (thing.visible if self.ask_visible else record.visible):
            return
        if record.blink_ends and self.blinks and record.blinked_out(self.now):
            return
        look = self.kind_look
        look.select(thing)
        look.read_draw(thing, self.default_draw)
        canvas, view = self.canvas, self.view
        if look.parallax is not None:
            canvas, view = self.layer(look.parallax)
        elif self.pace_x or self.pace_y or thing is self.locked_on:
            canvas, view = self.steady_layer(record)
        if look.draw is None:
            look.add_to(view, thing, record, self.now, self.ask_place)
        else:
            self.call(look.draw, canvas)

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
            dx, dy = dx * lag, dy * lag
            if self.pace_x or self.pace_y or body is self.locked_on:
                slip_x, slip_y = self.framing.steadying(body.moved, body)
                dx, dy = dx + slip_x, dy + slip_y
            self.view.plain_shape(body.shape, dx, dy, 1.0, 0.0, color)
        else:
            self.call(item, self.canvas)

    def layer(self, parallax: Any) -> tuple[Canvas, Viewport]:
        key = parallax if isinstance(parallax, (int, float)) else tuple(parallax)
        layer = self.layers.get(key)
        if layer is None:
            canvas = self.camera.view(self.canvas, parallax)
            layer = self.layers[key] = canvas, self.batched(canvas)
        return layer

    def steady_layer(self, record: ObjectRecord) -> tuple[Canvas, Viewport]:
        """The view that applies `Framing.steadying` to an object."""
        dx, dy = record.actual_x() - record.earlier_x(), record.actual_y() - record.earlier_y()
        axes = 1 if abs(dx - self.pace_x) < abs(dx) else 0
        axes += 2 if abs(dy - self.pace_y) < abs(dy) else 0
        if record.thing is self.locked_on:
            axes = 3
        layer: tuple[Canvas, Viewport] | None = self.steadied[axes]
        if layer is None:
            view, (slip_x, slip_y) = self.view, self.framing.slip
            left, top = view.left - slip_x * (axes & 1), view.top - slip_y * (axes >> 1)
            canvas = self.canvas.view(left, top, view.zoom)
            layer = self.steadied[axes] = canvas, self.batched(canvas)
        return layer

    def batched(self, canvas: Canvas) -> Viewport:
        view = viewport_of(canvas)
        return Viewport(self.batch, view.assets, view.left, view.top, view.zoom)


def feet_of(record: ObjectRecord) -> float:
    """The bottom of its outline. An object with none stands at its y."""
    bottom = record.shown_y() + record.top + record.height
    if record.style is not None:
        lower: float = record.style.feet
        bottom += lower
    return bottom
