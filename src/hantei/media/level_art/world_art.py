"""Draws the rooms of a world, which share their decoded pictures."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from hantei.geometry import Box
from hantei.levels.model import Layer, Level, content_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.placing import HALF
from hantei.media.graphics.standing import Standing
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.tile_images import TileImages, UserPicture, has_art
from hantei.media.level_art.tile_renderer import TileRenderer

_MOST_KEPT = 64  # rooms whose layout is kept


class WorldArt:
    def __init__(self, rooms: Sequence[Level], pictures: Mapping[Any, UserPicture]) -> None:
        self._pictures = pictures
        self._renderer = TileRenderer(TileImages(next(filter(has_art, rooms), rooms[0]), pictures))
        self._rooms: dict[Level, LevelArt] = {}  # The one used longest ago is first.

    def of(self, room: Level) -> LevelArt:
        art = self._rooms.pop(room, None) or LevelArt(room, self._pictures, False, self._renderer)
        self._rooms[room] = art
        if len(self._rooms) > _MOST_KEPT:
            del self._rooms[next(iter(self._rooms))]
        return art

    def draw_background(self, canvas: Canvas, room: Level) -> None:
        if room.background:
            with _clipped(canvas, room.bounds):
                canvas.surface.fill(room.background[:3])

    def draw_layer(
        self,
        canvas: Canvas,
        room: Level,
        layer: Layer,
        seconds: float,
        standing: Standing | None = None,
    ) -> None:
        """A layer that repeats or has parallax would cover the next room, so it is clipped."""
        if layer.parallax == (1, 1) and not any(content_of(layer).style.repeat):
            self.of(room).draw(canvas, seconds, [layer], standing=standing)
        else:
            with _clipped(canvas, room.bounds):
                self.of(room).draw(canvas, seconds, [layer])


@contextmanager
def _clipped(canvas: Canvas, box: Box) -> Iterator[None]:
    seen, before = canvas.visible_area, canvas.surface.get_clip()

    def pixel(edge: float, origin: float, limit: int) -> int:
        return max(0, min(limit, math.floor((edge - origin) * canvas.zoom + HALF)))

    left, right = (pixel(edge, seen.x, canvas.width) for edge in (box.left, box.right))
    top, bottom = (pixel(edge, seen.y, canvas.height) for edge in (box.top, box.bottom))
    canvas.surface.set_clip(before.clip(left, top, right - left, bottom - top))
    try:
        yield
    finally:
        canvas.surface.set_clip(before)
