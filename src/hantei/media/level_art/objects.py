"""Draws the objects of a layer: tile objects, entities, text, and plain stand-ins."""

from collections.abc import Mapping

import numpy as np

from hantei.geometry import Vec
from hantei.levels.art import LabelStyle, Rect
from hantei.levels.model import Layer, LevelObject, content_of, details_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.markers import draw_marker, draw_plain_object
from hantei.media.level_art.placed_images import BoxIndex
from hantei.media.level_art.tile_images import Brush, Paint, TileImages

_SHARES = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_MAX_TEXT = 2_000
_STILL = Vec(0, 0)
_ONLY = np.zeros(1, np.int64)


class ObjectArt:
    def __init__(
        self,
        layer: Layer,
        images: TileImages,
        shifts: Mapping[LevelObject, Vec],
        markers: bool,
    ) -> None:
        self._images, self._shifts, self._markers = images, shifts, markers
        self._tile = layer.tile_size.y
        self._objects = list(layer.objects)
        if content_of(layer).style.sort_by_y:
            self._objects.sort(key=_sort_y)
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
        details = details_of(item)
        placed_tiles = [
            placed for placed in details.placed_tiles if self._images.has_picture(placed.tile_def)
        ]
        for tile_def, (x, y, w, h), rotation, opacity in placed_tiles:
            paint = Paint(tile_def, opacity)
            if rotation % 360:
                self._images.draw_turned(canvas, brush, paint, (x, y, w, h), rotation)
            else:
                self._images.draw(canvas, brush, [paint], _ONLY, np.array([(x, y, x + w, y + h)]))
        if placed_tiles:
            return
        if details.label is not None:
            _draw_text(canvas, item, details.label, brush)
        elif item.role in ("coin", "goal") and self._markers:
            draw_marker(canvas, item, self._tile, brush.milliseconds)
        # Shapes laid over art describe that art. Only those that nothing else shows are drawn.
        elif details.meaning.collides and (
            item.path or details.tile_def or details.color or not self._images.level_has_art
        ):
            draw_plain_object(canvas, item)


def _sort_y(item: LevelObject) -> float:
    given = details_of(item).sort_y
    return item.y if given is None else given


def _reach(item: LevelObject, tile: float) -> Rect:
    """Generous: text, a flag or an uncropped picture can spill out of its object."""
    details = details_of(item)
    spill = max(
        [2 * tile, *(max(placed.box[2:]) for placed in details.placed_tiles[:1] if details.color)]
    )
    spill += 8 * details.label.size if details.label else 0
    return item.x - spill, item.y - spill, item.w + 2 * spill, item.h + 2 * spill


def _draw_text(canvas: Canvas, item: LevelObject, label: LabelStyle, brush: Brush) -> None:
    across, down = _SHARES.get(label.align, 0), _SHARES.get(label.vertical_align, 0)
    canvas.text(
        item.text[:_MAX_TEXT],
        (item.x + item.w * across, item.y + item.h * down),
        size=label.size,
        color=[c * t / 255 for c, t in zip(label.color, brush.tint, strict=True)],
        anchor=(across, down),
        width=item.w if label.wrap and item.w > 0 else None,
    )
