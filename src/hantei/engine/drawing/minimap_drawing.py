"""Draws a minimap's terrain from a kept picture, and its markers."""

from array import array
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from hantei.engine.core.camera import filter_of
from hantei.engine.core.camera_filter import CameraFilter
from hantei.engine.core.minimap import Minimap
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.plain_art import color_of_layer, names_picture
from hantei.levels.model import Layer, Level
from hantei.levels.worlds import area_of, plane_of
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import Rgba, rgba
from hantei.media.graphics.image import Image
from hantei.media.level_art.map_picture import MapPicture
from hantei.media.level_art.tile_maps import draw_plain_tiles
from hantei.physics import Swarm, TileMap

_DOT = 6  # px across
_FIRST = np.zeros(1, np.int64).data

_pictures: WeakKeyDictionary[Minimap, MapPicture] = WeakKeyDictionary()


def draw_terrain(scene: Scene, minimap: Minimap, view: Canvas) -> None:
    """Every room of a world is shown, loaded or not."""
    state, hidden = scene_state(scene), filter_of(minimap)
    plain = [tiles for tiles in scene.world.tilemaps if tiles not in state.dressed_tilemaps]
    plane = None if state.rooms is None else plane_of(state.rooms.current)
    left_out = frozenset(hidden.names), _hidden_rooms(hidden)
    contents = (*state.level_art, *plain, plane, left_out)
    picture = _pictures.setdefault(minimap, MapPicture())
    picture.draw(view, contents, partial(_paint, scene, hidden, plain))


def draw_markers(scene: Scene, minimap: Minimap, view: Canvas, blend: float) -> None:
    """The first that `markers` names is in front."""
    hidden, viewport = filter_of(minimap), viewport_of(view)
    for body in scene.world.bodies:
        if body.owner is None and body.kind == "solid" and body.enabled and not hidden.hides(body):
            view.shape(body.shape, color_of_layer(body.layer))
    covered = [area_of(room.bounds) for room in _hidden_rooms(hidden)]
    for what, marker in reversed(minimap.markers or []):
        texture = viewport.texture(marker if isinstance(marker, Image) else _dot(rgba(marker)))
        xs, ys = _places(scene, what, hidden, blend)
        for left, top, right, bottom in covered:
            xs, ys = np.asarray(xs), np.asarray(ys)
            outside = (xs < left) | (xs >= right) | (ys < top) | (ys >= bottom)
            xs, ys = xs[outside], ys[outside]
        if len(xs):
            xs, ys = memoryview(xs), memoryview(ys)
            viewport.scatter([texture], _FIRST, xs, ys, xs, ys, 1)


def _places(scene: Scene, what: Any, hidden: CameraFilter, blend: float) -> tuple[Any, Any]:
    """An array of x and an array of y."""
    xs, ys = array("d"), array("d")
    if not isinstance(what, type) and (what.removed or hidden.hides(what)):
        return xs, ys
    if isinstance(what, Swarm):
        lag = 1 - blend
        return what.x + (what.previous_x - what.x) * lag, what.y + (what.previous_y - what.y) * lag
    for thing in hidden.shown_of(scene.all(what)) if isinstance(what, type) else [what]:
        if getattr(thing, "visible", True):
            x, y = thing.center
            xs.append(x)
            ys.append(y)
    return xs, ys


@lru_cache(maxsize=64)
def _dot(color: Rgba) -> Image:
    """With a dark rim, so that it shows on any terrain."""
    canvas, middle = Canvas((_DOT, _DOT), transparent=True), (_DOT / 2, _DOT / 2)
    canvas.circle(middle, _DOT / 2, palette.INK)
    canvas.circle(middle, _DOT / 2 - 1, color)
    return canvas.to_image()


def _hidden_rooms(hidden: CameraFilter) -> frozenset[Level]:
    return frozenset(each for each in hidden.things.values() if isinstance(each, Level))


def _paint(
    scene: Scene, hidden: CameraFilter, plain: list[TileMap], canvas: Canvas
) -> Iterator[Layer | TileMap]:
    state = scene_state(scene)
    rooms = [] if state.rooms is None else state.rooms.art_within(area_of(canvas.visible_area))
    for art in (*rooms, *state.level_art):
        level = art.level
        if id(level) in hidden.things:
            continue
        canvas.box(level.bounds, _floor_color(level, scene))
        # A layer with parallax is a backdrop, and has no place on a map.
        layers = [each for each in level.layers if each.parallax == (1, 1)]
        layers = [each for each in layers if each.name not in hidden.names]
        art.terrain().draw(canvas, layers=sorted(layers, key=lambda layer: layer.order))
        yield from layers
        yield from (layer.tiles for layer in layers if layer.tiles is not None)
    for tiles in plain:
        draw_plain_tiles(canvas, tiles)
        yield tiles


def _floor_color(level: Level, scene: Scene) -> Any:
    """The level's own background, or else a plain colour that the scene has chosen."""
    if level.background:
        return level.background[:3]
    chosen = scene.background
    is_plain = chosen is not None and chosen is not Scene.background and not names_picture(chosen)
    return chosen if is_plain else palette.NIGHT
