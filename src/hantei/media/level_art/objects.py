"""Draws the objects of a layer: tile objects, entities, text, and plain stand-ins."""

from collections.abc import Mapping

from hantei.geometry import Vec
from hantei.levels.art import LabelStyle, Rect
from hantei.levels.model import Layer, LevelObject, content_of, details_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.markers import draw_marker, draw_plain_object
from hantei.media.level_art.placed_images import BoxIndex
from hantei.media.level_art.tile_renderer import LayerState, TileRenderer

_ANCHOR_FRACTIONS = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_MARKED_ROLES = ("coin", "goal")
_MAX_TEXT = 2_000
_STILL = Vec(0, 0)


class ObjectArt:
    def __init__(
        self,
        layer: Layer,
        renderer: TileRenderer,
        shifts: Mapping[LevelObject, Vec],
        markers: bool,
        terrain_only: bool,
    ) -> None:
        self._renderer, self._images = renderer, renderer.images
        self._shifts, self._markers = shifts, markers
        self._tile = layer.tile_size.y
        self._objects = [item for item in layer.objects if self._may_show(item)]
        if terrain_only:
            self._objects = list(filter(_is_terrain, self._objects))
        if content_of(layer).style.sort_by_y:
            self._objects.sort(key=_sort_y)
        self._index = BoxIndex(_reach(item, self._tile) for item in self._objects)
        self._moving = [n for n, item in enumerate(self._objects) if item.path]

    def draw(self, canvas: Canvas, state: LayerState) -> None:
        if not self._objects:
            return
        seen = canvas.visible_area
        for number in sorted({*self._index.within(seen).tolist(), *self._moving}):
            item = self._objects[number]
            if item.visible:
                dx, dy = self._shifts.get(item, _STILL)
                view = canvas.view(seen.x - dx, seen.y - dy, canvas.zoom) if dx or dy else canvas
                self._draw_object(view, state, item)

    def _may_show(self, item: LevelObject) -> bool:
        details, marked = details_of(item), self._markers and item.role in _MARKED_ROLES
        return bool(details.placed_tiles or details.label or marked or details.meaning.collides)

    def _draw_object(self, canvas: Canvas, state: LayerState, item: LevelObject) -> None:
        details = details_of(item)
        placed_tiles = [
            placed for placed in details.placed_tiles if self._images.has_picture(placed.tile_def)
        ]
        for placed in placed_tiles:
            self._renderer.draw_placed(canvas, state, placed)
        if placed_tiles:
            return
        if details.label is not None:
            _draw_text(canvas, item, details.label, state)
        elif item.role in _MARKED_ROLES and self._markers:
            draw_marker(canvas, item, self._tile, state.milliseconds)
        # In a level with art, a fixed collision shape is taken to outline that art: it is unseen.
        elif details.meaning.collides and (
            item.path or details.tile_def or details.color or not self._images.level_has_art
        ):
            draw_plain_object(canvas, item)


def _is_terrain(item: LevelObject) -> bool:
    return details_of(item).meaning.collides and not item.path


def _sort_y(item: LevelObject) -> float:
    given = details_of(item).sort_y
    return item.y if given is None else given


def _reach(item: LevelObject, tile: float) -> Rect:
    """The most that it may cover: text, a flag or an uncropped picture can spill out."""
    details = details_of(item)
    spill = max(
        [2 * tile, *(max(placed.box[2:]) for placed in details.placed_tiles[:1] if details.color)]
    )
    spill += 8 * details.label.size if details.label else 0
    return item.x - spill, item.y - spill, item.w + 2 * spill, item.h + 2 * spill


def _draw_text(canvas: Canvas, item: LevelObject, label: LabelStyle, state: LayerState) -> None:
    across, down = (
        _ANCHOR_FRACTIONS.get(label.align, 0),
        _ANCHOR_FRACTIONS.get(label.vertical_align, 0),
    )
    canvas.text(
        item.text[:_MAX_TEXT],
        (item.x + item.w * across, item.y + item.h * down),
        size=label.size,
        color=[c * t / 255 for c, t in zip(label.color, state.tint, strict=True)],
        anchor=(across, down),
        width=item.w if label.wrap and item.w > 0 else None,
    )
