"""What the collision world holds, drawn over the game's picture."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from hantei.engine.core.camera import between_steps, framing_of, rect_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.debugger.selection import Member, Pick, pick_at, shapes_of
from hantei.engine.debugger.style import ACCENT, FILL, STATE_COLORS, faded
from hantei.engine.debugger.tiles import TILE_COLORS, draw_tiles
from hantei.engine.drawing.plain_art import color_of_layer
from hantei.geometry import Box, Shape, Vec
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.graphics.regions import region_of
from hantei.media.graphics.swarm_drawing import draw_swarm
from hantei.physics import Body, Contact, Swarm, World
from hantei.physics.inspection import path_of

_LAYER_COLORS = (
    palette.SKY,
    palette.GOLD,
    palette.PINK,
    palette.MINT,
    palette.ORANGE,
    palette.LIME,
    (178, 140, 255),
    palette.ROSE,
    palette.YELLOW,
    palette.GREEN,
)
_MOST_PATHS = _MOST_CONTACTS = 400
_NORMAL = 16  # screen pixels


def layer_colors(world: World) -> dict[str, Color]:
    """Each layer's usual colour, unless an older layer has it: the first ten all differ."""
    colors: dict[str, Color] = dict(TILE_COLORS)
    for layer in world.layers:
        usual = color_of_layer(layer)
        bright = [usual] * (usual in _LAYER_COLORS or usual == palette.RED) + list(_LAYER_COLORS)
        free = (each for each in bright if each not in colors.values())
        colors.setdefault(layer, next(free, usual))
    return colors


def world_views(scene: Scene, canvas: Canvas, scale: int, blend: float) -> Iterator[Canvas]:
    """The views that the scene was just drawn through, on a canvas `scale` times as large.

    They come from back to front, and each is put back as it was if one behind has drawn over it.
    Minimaps are only put back.
    """
    cameras = scene_state(scene).cameras
    in_order, watching = cameras.back_to_front, cameras.watching
    with between_steps(in_order, blend, scene.game.settings.shake):
        frames = [framing_of(camera) for camera in in_order]
    rects = ([side * scale for side in rect_of(camera)] for camera in in_order)
    screens = [region_of(canvas, (x, y, w, h)) for x, y, w, h in rects]
    pictures = [None, *(screen.to_image() for screen in screens[1:])]
    for camera, frame, screen, picture in zip(in_order, frames, screens, pictures, strict=True):
        if picture is not None:
            screen.image(picture)
        if camera in watching:
            yield screen.view(frame.left, frame.top, frame.zoom * scale)


def draw_world(
    scene: Scene, view: Canvas, blend: float, contacts: Sequence[tuple[float, Contact]]
) -> None:
    world, colors = scene.world, layer_colors(scene.world)
    view.screen.box((0, 0, *view.size), faded(palette.INK, 140))
    for tiles in world.tilemaps:
        draw_tiles(view, tiles)
    for swarm in world.swarms:
        _draw_swarm(view, swarm, colors[swarm.layer], blend)
    seen = view.visible_area
    for body in world.bodies:
        box, (dx, dy) = body.bounds, body.moved
        reach = abs(dx) + abs(dy)
        across = box.right + reach >= seen.left and box.left - reach <= seen.right
        if across and box.bottom + reach >= seen.top and box.top - reach <= seen.bottom:
            _draw_body(view, body, colors[body.layer], blend)
    for freshness, contact in contacts[-_MOST_CONTACTS:]:
        color = faded(STATE_COLORS[contact.state], round(255 * freshness))
        draw_contact(view, contact.point, contact.normal, color)


def draw_contact(view: Canvas, point: Vec, normal: Vec, color: Color) -> None:
    dot = 1 / view.zoom
    tip = point + normal * (_NORMAL * dot)
    back, side = tip - normal * (5 * dot), Vec(-normal.y, normal.x) * (3 * dot)
    if normal != (0, 0):
        view.line(point, back, color, dot)
        view.polygon([tip, back + side, back - side], color)
    view.circle(point, 2.5 * dot, color)


def draw_hover(view: Canvas, scene: Scene, mouse: Vec) -> None:
    pick = pick_at(scene, mouse)
    for shape in [] if pick is None else shapes_of(pick):
        view.shape(shape, faded(palette.WHITE, 70))


def draw_picks(view: Canvas, picks: Sequence[Pick], blend: float) -> None:
    """Brackets round what is selected, and a line to the body that it is compared with."""
    dot, boxes = 1 / view.zoom, []
    for pick, color in zip(picks, (ACCENT, palette.WHITE), strict=False):
        lag = pick.moved * (blend - 1) if isinstance(pick, Body) else Vec(0, 0)
        gone = isinstance(pick, Body) and pick.removed
        for shape in shapes_of(pick):
            box = shape.bounds.moved(*lag)
            boxes.append(box)
            view.shape(shape.moved(*lag), faded(color, 90 if gone else 255), dot)
            for x, inward in ((box.left - 4 * dot, 6 * dot), (box.right + 4 * dot, -6 * dot)):
                for y, down in ((box.top - 4 * dot, 6 * dot), (box.bottom + 4 * dot, -6 * dot)):
                    view.line((x, y), (x + inward, y), color, 2 * dot)
                    view.line((x, y), (x, y + down), color, 2 * dot)
    if len(picks) == 2 and not isinstance(picks[1], Member):
        view.line(boxes[0].center, boxes[1].center, faded(palette.WHITE, 150), dot, 3 * dot)


def _draw_body(view: Canvas, body: Body, color: Color, blend: float) -> None:
    dot, here = 1 / view.zoom, Vec(body.x, body.y)
    shape = body.shape.moved(*(body.moved * (blend - 1)))
    if not body.enabled:
        view.shape(shape, faded(color, 90), dot)
        box = shape.bounds
        view.line((box.left, box.bottom), (box.right, box.top), faded(color, 90), dot)
        return
    path = path_of(body)
    if any(point != here for point in path):
        for start, end in pairwise(path):
            swept = _swept(body.shape.moved(*(start - here)), end - start)
            if len(swept) > 2:
                view.polygon(swept, faded(color, 36))
        for corner in path[:-1]:
            view.shape(body.shape.moved(*(corner - here)), faded(color, 110), dot)
        offset = body.center - here
        for start, end in pairwise(path):
            view.line(start + offset, end + offset, palette.WHITE, dot)
    if body.kind != "sensor":
        view.shape(shape, faded(color, FILL * (2 if body.kind == "solid" else 1)))
    view.shape(shape, color, dot)


def _swept(shape: Shape, move: Vec) -> list[Vec]:
    """The band that a shape's two sides trace along a straight move."""
    length = math.hypot(*move)
    if length < 1:
        return []
    side, hull = Vec(-move.y, move.x) / length, shape.bounds
    if isinstance(shape, Box):
        corners = [Vec(x, y) for x in (hull.left, hull.right) for y in (hull.top, hull.bottom)]
    elif hasattr(shape, "points"):
        corners = list(shape.points)
    else:
        ends = (getattr(shape, "start", shape.center), getattr(shape, "end", shape.center))
        radius = getattr(shape, "radius", 0)
        corners = [end + side * (radius * way) for end in ends for way in (-1, 1)]
    corners.sort(key=lambda corner: corner.x * side.x + corner.y * side.y)
    return [corners[0], corners[0] + move, corners[-1] + move, corners[-1]]


def _draw_swarm(view: Canvas, swarm: Swarm, color: Color, blend: float) -> None:
    if not len(swarm):
        return
    box, zoom, seen = swarm.shape.bounds, view.zoom, view.visible_area
    x, y = swarm.x, swarm.y
    inside = np.flatnonzero((x > seen.left) & (x < seen.right) & (y > seen.top) & (y < seen.bottom))
    if len(inside) <= _MOST_PATHS:
        middle = swarm.shape.center
        ends = (swarm.previous_x[inside], swarm.previous_y[inside], x[inside], y[inside])
        for x0, y0, x1, y1 in zip(*(each.tolist() for each in ends), strict=True):
            view.line(middle + Vec(x0, y0), middle + Vec(x1, y1), color, 1 / zoom)
    stamp = Canvas(
        [min(2048, math.ceil(side * zoom) + 2) for side in (box.w, box.h)], transparent=True
    )
    inner = stamp.view(box.x - 1 / zoom, box.y - 1 / zoom, zoom)
    inner.shape(swarm.shape, color, 1 / zoom)
    draw_swarm(view.surface, swarm, stamp.surface, offset=(seen.x, seen.y), zoom=zoom, blend=blend)
