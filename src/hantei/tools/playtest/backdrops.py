"""A picture of a whole level, taken in a worker, for the map to be drawn on."""

import math
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hantei.engine.core.game import game_state
from hantei.engine.core.minimap import Minimap
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.minimap_drawing import draw_terrain
from hantei.engine.drawing.scene_renderer import draw_things
from hantei.geometry import Box
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.tile_maps import draw_plain_tiles

_LONGEST_SIDE, _MOST_PIXELS = 2400, 2_000_000


@dataclass(frozen=True)
class Backdrop:
    """`box` is the left, top, width and height of what it shows."""

    box: tuple[float, float, float, float]
    png: bytes


def fitting_zoom(box: Box) -> float:
    """Small levels are enlarged by a whole number."""
    most = min(_LONGEST_SIDE / max(box.w, box.h), math.sqrt(_MOST_PIXELS / (box.w * box.h)))
    return min(most, max(1, 640 // max(box.w, box.h)))


def size_of(box: Box) -> tuple[int, int]:
    zoom = fitting_zoom(box)
    return max(1, round(box.w * zoom)), max(1, round(box.h * zoom))


def draw_backdrop(scene: Scene, bounds: Box) -> Backdrop:
    """A level that is all on screen is shown as the game draws it; any other, as a minimap is."""
    game, zoom = scene.game, fitting_zoom(bounds)
    canvas = Canvas(size_of(bounds), assets=game.assets)
    canvas.clear(palette.NIGHT)
    view, seen = canvas.view(bounds.x, bounds.y, zoom), scene.camera.visible_area
    is_split = len(scene_state(scene).cameras.watching) > 1
    is_all_seen = seen.w >= bounds.w and seen.h >= bounds.h and not is_split
    # The game's own fault in drawing is reported elsewhere.
    with suppress(Exception):
        draw_terrain(scene, Minimap(game.size, (0, 0, 1, 1), None, None, None, None), view)
        # A game that draws its own tiles hides the level's.
        for layer in (layer for art in scene_state(scene).level_art for layer in art.level.layers):
            if layer.tiles is not None and not (layer.visible and layer.alpha):
                draw_plain_tiles(view, layer.tiles)
        for body in scene.world.bodies:
            if body.kind == "solid" and body.enabled:
                view.shape(body.shape, palette.SILVER)
        draw_things(scene, view)
        if is_all_seen:
            game_state(game).stack.transition = None
            picture = game_state(game).draw().to_image()
            view.image(picture, (seen.x, seen.y), scale=seen.w / picture.width)
    with tempfile.TemporaryDirectory() as folder:
        canvas.save(file := Path(folder, "level.png"))
        return Backdrop((bounds.x, bounds.y, bounds.w, bounds.h), file.read_bytes())
