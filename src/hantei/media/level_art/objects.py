"""Draws the objects of a layer: tile objects, entities, text, and plain stand-ins."""

from collections.abc import Mapping

import numpy as np

from hantei.geometry import Vec
from hantei.levels.art import Label, Rect
from hantei.levels.model import Layer, LevelObject
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.markers import draw_marker, draw_plain_object
from hantei.media.level_art.placed_images import BoxIndex
from hantei.media.level_art.tile_images import Brush, Paint, Stamps

_SHARES = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_MAX_TEXT = 2_000
_STILL = Vec(0, 0)
_ONLY = np.zeros(1, np.int64)


class ObjectArt:
    def __init__(
        self,
        layer: Layer,
        stamps: Stamps,
        shifts: Mapping[LevelObject, Vec],
        markers: bool,
    ) -> None:
        self._stamps, self._shifts, self._markers = stamps, shifts, markers
        self._tile = layer.tile_size.y
        self._objects = list(layer.objects)
        if layer._look.by_depth:
            self._objects.sort(key=lambda item: item.y if item._depth is None else item._depth)
        self._index = BoxIndex(_reach(item, self._tile) for item in self._objects)
        self._moving = [n for n, item in enumerate(self._objects) if item.path]

    def draw(self, canvas: Canvas, brush: Brush) -> None:
        for number in sorted({*self._index.within(canvas.visible_area).tolist(), *self._moving}):
            item = self._objects[number]
            if item.visible:
                dx, dy = self._shifts.get(item, _STILL)
                seen = canvas.visible_area
                view = canvas.view(seen.x - dx, seen.y - dy, canvas.zoom) if dx or dy else canvas
                self._draw_object(view, brush, item)

    def _draw_object(self, canvas: Canvas, brush: Brush, item: LevelObject) -> None:
        sprites = [sprite for sprite in item._sprites if self._stamps.has_picture(sprite.stamp)]
        for stamp, (x, y, w, h), rotation, opacity in sprites:
            paint = Paint(stamp, opacity)
            if rotation % 360:
                self._stamps.draw_turned(canvas, brush, paint, (x, y, w, h), rotation)
            else:
                self._stamps.draw(canvas, brush, [paint], _ONLY, np.array([(x, y, x + w, y + h)]))
        if sprites:
            return
        if item._label is not None:
            _draw_text(canvas, item, item._label, brush)
        elif item.role in ("coin", "goal") and self._markers:
            draw_marker(canvas, item, self._tile, brush.milliseconds)
        # Shapes laid over art describe that art. Only those that nothing else shows are drawn.
        elif item._meaning.collides and (
            item.path or item._stamp or item._color or not self._stamps.level_has_art
        ):
            draw_plain_object(canvas, item)


def _reach(item: LevelObject, tile: float) -> Rect:
    """Generous: text, a flag or an uncropped picture can spill out of its object."""
    spill = max([2 * tile, *(max(sprite.box[2:]) for sprite in item._sprites[:1] if item._color)])
    spill += 8 * item._label.size if item._label else 0
    return item.x - spill, item.y - spill, item.w + 2 * spill, item.h + 2 * spill


def _draw_text(canvas: Canvas, item: LevelObject, label: Label, brush: Brush) -> None:
    across, down = _SHARES.get(label.align, 0), _SHARES.get(label.vertical_align, 0)
    canvas.text(
        item.text[:_MAX_TEXT],
        (item.x + item.w * across, item.y + item.h * down),
        size=label.size,
        color=[c * t / 255 for c, t in zip(label.color, brush.tint, strict=True)],
        anchor=(across, down),
        width=item.w if label.wrap and item.w > 0 else None,
    )
