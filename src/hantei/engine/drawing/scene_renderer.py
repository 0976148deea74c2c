"""Drawing one scene: background, then tiles, objects and swarms by order, then particles."""

import heapq
from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter, itemgetter

from hantei.engine.core.appearance import current_picture
from hantei.engine.core.camera import between_steps
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.plain_art import (
    color_of_layer,
    draw_plain_shape,
)
from hantei.engine.drawing.swarm_look import SwarmLook
from hantei.geometry import Vec
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.tile_maps import draw_plain_tiles
from hantei.physics import Body

TILE_ORDER = -100
PARTICLE_ORDER = 100
_Layers = Iterator[tuple[float, Callable[[], None]]]


def draw_scene(scene: Scene, canvas: Canvas, blend: float) -> None:
    camera, interpolation = scene.camera, scene_state(scene).objects.interpolation
    interpolation.blend = blend
    try:
        with between_steps(camera, blend, scene.game.settings.shake):
            scene.draw_background(canvas)
            view, order = camera.view(canvas), itemgetter(0)
            under = sorted(_terrain(scene, view, blend), key=order)
            over = sorted(_swarms(scene, view, blend), key=order)
            objects = _objects(scene, canvas, view, blend)
            for _, draw in heapq.merge(under, objects, over, key=order):
                draw()
            scene.draw(canvas)
    finally:
        interpolation.blend = 1


def _terrain(scene: Scene, view: Canvas, blend: float) -> _Layers:
    world = scene.world
    for art in scene_state(scene).scenery:
        yield art.order, partial(art.draw, view)
    for tiles in world.tilemaps:
        if tiles not in scene_state(scene).dressed_tilemaps:
            yield TILE_ORDER, partial(draw_plain_tiles, view, tiles)
    for body in world.bodies:
        # A body with an owner is its owner's to draw.
        if body.owner is None and body.enabled:
            yield TILE_ORDER if body.kind == "solid" else 0, partial(_draw_body, view, body, blend)


def _objects(scene: Scene, canvas: Canvas, view: Canvas, blend: float) -> _Layers:
    # Made one at a time, already in order. A list of hundreds each frame would set off the
    # garbage collector's full pass, which drops a frame, about once a second.
    seen = view.visible_area
    middle, half = seen.center, Vec(seen.w / 2, seen.h / 2)
    for thing in sorted(scene.all(), key=attrgetter("order")):
        if not thing.visible or record_of(thing).drawn_by_scene:
            continue
        if not _is_far(thing, middle, half):
            yield thing.order, partial(thing.draw, _view_for(thing, canvas, view))


def _swarms(scene: Scene, view: Canvas, blend: float) -> _Layers:
    for swarm in scene.world.swarms:
        look = next((each for each in scene_state(scene).swarm_looks if each.swarm is swarm), None)
        if look or swarm.owner is None:
            look = look or SwarmLook(swarm)
            yield look.order, partial(look.draw, view, blend)
    yield PARTICLE_ORDER, partial(scene_state(scene).particles.draw, view, blend)


def _is_far(thing: GameObject, middle: Vec, half: Vec) -> bool:
    """Whether it is sure to be out of sight. A `draw` of its own could reach anywhere."""
    if type(thing).draw is not GameObject.draw or thing.parallax != 1:
        return False
    x, y = thing.position
    outside = max(abs(x - middle[0]) - half[0], abs(y - middle[1]) - half[1])
    if outside <= 0:
        return False
    picture, (dx, dy) = current_picture(thing), thing.image_offset
    reach = record_of(thing).width + record_of(thing).height + (sum(picture.size) if picture else 0)
    return outside > reach * max(1, thing.scale) + abs(dx) + abs(dy)


def _view_for(thing: GameObject, canvas: Canvas, view: Canvas) -> Canvas:
    return view if thing.parallax == 1 else thing.scene.camera.view(canvas, thing.parallax)


def _draw_body(canvas: Canvas, body: Body, blend: float) -> None:
    lag = (body.previous - (body.x, body.y)) * (1 - blend)
    draw_plain_shape(canvas, body.shape.moved(*lag), color_of_layer(body.layer))
