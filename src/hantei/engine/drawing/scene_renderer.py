"""Drawing one scene: background, then tiles, objects and swarms by order, then particles."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from hantei.engine.core.game_object import GameObject
from hantei.engine.drawing.plain_art import (
    color_of_layer,
    draw_plain_shape,
    draw_plain_tiles,
    plain_stamp,
)
from hantei.geometry import Box, Vec
from hantei.media.assets.finding import IMAGE
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.image import Image
from hantei.physics import Body, Swarm

if TYPE_CHECKING:
    from hantei.engine.core.scene import Scene

TILE_ORDER = -100
PARTICLE_ORDER = 100
_Layers = Iterator[tuple[float, Callable[[], None]]]


class Scenery(Protocol):
    """Art that is not an object, such as a level's layer. It draws in world coordinates."""

    @property
    def order(self) -> float: ...

    def draw(self, canvas: Canvas) -> None: ...


class SwarmLook(NamedTuple):
    swarm: Swarm
    image: Image | str | Sequence[Image] | None = None
    color: Color | None = None
    by: Literal["tag", "age"] | None = None
    rotate: bool = False
    order: float = 1

    def draw(self, canvas: Canvas, blend: float) -> None:
        swarm, image = self.swarm, self.image
        if image is None:
            image = plain_stamp(swarm.shape, rgba(self.color or color_of_layer(swarm.layer)))
        if len(swarm):
            canvas.swarm(swarm, image, blend, by=self.by, rotate=self.rotate)


def draw_backdrop(canvas: Canvas, background: Color) -> None:
    """Fill the screen with a colour, or with copies of a picture that is named with its ending."""
    if isinstance(background, str) and background.lower().endswith(IMAGE.endings):
        canvas.clear("black")
        canvas.tiled(background)
    else:
        canvas.clear(background)


def draw_scene(scene: "Scene", canvas: Canvas, blend: float) -> None:
    camera = scene.camera
    scene._blend = camera._blend = blend
    if scene.game.settings.shake:
        camera._drawn_shake = camera._shake
    try:
        scene.draw_background(canvas)
        view, order = camera.view(canvas), itemgetter(0)
        under = sorted(_terrain(scene, view, blend), key=order)
        over = sorted(_swarms(scene, view, blend), key=order)
        for _, draw in heapq.merge(under, _objects(scene, canvas, view, blend), over, key=order):
            draw()
        scene.draw(canvas)
    finally:
        scene._blend = camera._blend = 1
        camera._drawn_shake = Vec(0, 0)


def _terrain(scene: "Scene", view: Canvas, blend: float) -> _Layers:
    world = scene.world
    for art in scene._scenery:
        yield art.order, partial(art.draw, view)
    for tiles in world.tilemaps:
        if tiles not in scene._dressed_tilemaps:
            yield TILE_ORDER, partial(draw_plain_tiles, view, tiles)
    for body in world.bodies:
        # A body with an owner is its owner's to draw.
        if body.owner is None and body.enabled:
            yield TILE_ORDER if body.kind == "solid" else 0, partial(_draw_body, view, body, blend)


def _objects(scene: "Scene", canvas: Canvas, view: Canvas, blend: float) -> _Layers:
    # Made one at a time, already in order. A list of hundreds each frame would set off the
    # garbage collector's full pass, which drops a frame, about once a second.
    seen = view.visible_area
    middle, half = seen.center, Vec(seen.w / 2, seen.h / 2)
    for thing in sorted(scene._objects.values(), key=attrgetter("order")):
        if not thing.visible or thing._drawn_by_screen:
            continue
        if view.zoom == 1 and (stamp := _unchanged_image(thing, view, blend)):
            yield thing.order, stamp
        elif not _is_far(thing, middle, half):
            yield thing.order, partial(thing.draw, _view_for(thing, canvas, view))


def _swarms(scene: "Scene", view: Canvas, blend: float) -> _Layers:
    for swarm in scene.world.swarms:
        look = next((each for each in scene._swarm_looks if each.swarm is swarm), None)
        if look or swarm.owner is None:
            look = look or SwarmLook(swarm)
            yield look.order, partial(look.draw, view, blend)
    yield PARTICLE_ORDER, partial(scene._particles.draw, view, blend)


def _unchanged_image(thing: GameObject, view: Canvas, blend: float) -> Callable[[], None] | None:
    """A short cut for a body whose image is drawn as it is: crowds are made of these."""
    image, body = thing.image, thing._body
    if (
        body is None
        or type(image) is not Image
        or type(thing).draw is not GameObject.draw
        or thing.animations
        or thing.flip_x
        or thing.flip_y
        or thing.angle
        or not thing.scale == thing.alpha == thing.parallax == 1
        or thing.scene.steps < thing._flash_ends
    ):
        return None
    x, y = body.x, body.y
    if blend != 1:
        before_x, before_y = body.previous
        x, y = x - (x - before_x) * (1 - blend), y - (y - before_y) * (1 - blend)
    x, y = x - thing._inset[0], y - thing._inset[1]
    if type(thing._outline) is Box:
        left, top, width, height = thing._extent
        x, y = x + left + width / 2, y + top + height / 2
    dx, dy = thing.image_offset
    return partial(view._stamp, image, x + dx, y + dy)


def _is_far(thing: GameObject, middle: Vec, half: Vec) -> bool:
    """Whether it is sure to be out of sight. A `draw` of its own could reach anywhere."""
    if type(thing).draw is not GameObject.draw or thing.parallax != 1:
        return False
    x, y = thing.position
    outside = max(abs(x - middle[0]) - half[0], abs(y - middle[1]) - half[1])
    if outside <= 0:
        return False
    picture, (dx, dy) = thing._picture(), thing.image_offset
    reach = thing._extent[2] + thing._extent[3] + (sum(picture.size) if picture else 0)
    return outside > reach * max(1, thing.scale) + abs(dx) + abs(dy)


def _view_for(thing: GameObject, canvas: Canvas, view: Canvas) -> Canvas:
    return view if thing.parallax == 1 else thing.scene.camera.view(canvas, thing.parallax)


def _draw_body(canvas: Canvas, body: Body, blend: float) -> None:
    lag = (body.previous - (body.x, body.y)) * (1 - blend)
    draw_plain_shape(canvas, body.shape.moved(*lag), color_of_layer(body.layer))
