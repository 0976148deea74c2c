"""A whole level in one picture, with its collision drawn over it if asked."""

import math
from itertools import pairwise

from hantei.geometry import Box, Shape
from hantei.levels.model import Level, LevelObject, content_of, details_of
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.markers import draw_plain_hero

MAX_SIDE = 16384
MAX_PIXELS = 2**25

COLLISION_COLORS = (
    ("solid", palette.SKY),
    ("one-way", palette.LIME),
    ("ladder", palette.GOLD),
    ("hazard", palette.RED),
    ("sensor", palette.PINK),
)
_BAND = 1024  # px drawn at a time, which bounds the memory for a huge level


def fitting_zoom(level: Level, wanted: float = 1) -> float:
    """`wanted`, or less where the picture would be too large."""
    by_area = math.sqrt(MAX_PIXELS / (level.width * level.height))
    return min(wanted, MAX_SIDE / max(level.width, level.height), by_area)


def background_of(level: Level) -> Color:
    return level.background[:3] if level.background else palette.NIGHT


def render_level(level: Level, zoom: float = 1, collision: bool = False) -> Canvas:
    """The level as its editor shows it, with no parallax. The canvas has its coordinates."""
    bounds, plain = level.bounds, any(content_of(layer).from_text for layer in level.layers)
    size = max(1, round(bounds.w * zoom)), max(1, round(bounds.h * zoom))
    canvas = Canvas(size, transparent=True).view(bounds.x, bounds.y, zoom)
    if level.background or plain:
        canvas.clear(level.background or background_of(level))
    art = LevelArt(level, markers=plain)
    for top in range(0, size[1], _BAND):
        strip = canvas.surface.subsurface((0, top, size[0], min(_BAND, size[1] - top)))
        band = Canvas(strip, canvas.assets).view(bounds.x, bounds.y + top / zoom, zoom)
        art.draw(band, parallax=False)
    for start in level.find("start") if plain else ():
        w, h = level.tile_size * 0.75
        draw_plain_hero(canvas, Box(start.feet.x - w / 2, start.feet.y - h, w, h), 1)
    if collision:
        _draw_collision(canvas, level)
    return canvas


def _draw_collision(canvas: Canvas, level: Level) -> None:
    colors = dict(COLLISION_COLORS)

    def show(shape: Shape, kind: str, one_way: bool) -> None:
        color = colors["one-way" if one_way else kind]
        canvas.shape(shape, (*color, 80))
        canvas.shape(shape, color, 1 / canvas.zoom)

    for layer in level.layers:
        if layer.tiles is not None:
            for column, row, tile in layer.tiles.cells():
                for shape in layer.tiles.shapes_at(column, row):
                    show(shape, tile.kind, tile.one_way)
        for _, _, meaning, shape in content_of(layer).loose_shapes:
            show(shape, meaning.kind, meaning.one_way)
    for item in level.objects:
        if details_of(item).meaning.collides:
            for shape in item.shapes:
                show(shape, item.role, details_of(item).meaning.one_way)
        else:
            _outline(canvas, item)
        stops = [item.center + offset for offset in item.path]
        for start, end in pairwise(stops):
            canvas.line(start, end, palette.WHITE, 2 / canvas.zoom, dash=6 / canvas.zoom)


def _outline(canvas: Canvas, item: LevelObject) -> None:
    name, thin = item.role or item.type or item.name, 1 / canvas.zoom
    if details_of(item).placed_tiles and not name:
        return
    if item.points:
        for start, end in pairwise(item.points):
            canvas.line(start, end, palette.WHITE, thin)
    elif item.w and item.h:
        canvas.box((item.x, item.y, item.w, item.h), palette.WHITE, thin)
    else:
        canvas.circle(item.center, 4 * thin, palette.WHITE)
    seen = canvas.visible_area
    position = (item.center.x - seen.x) * canvas.zoom, (item.y - seen.y) * canvas.zoom - 2
    canvas.screen.text(name[:40], position, size=8, anchor="bottom", outline=True)
