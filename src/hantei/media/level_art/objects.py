"""Draws the objects of a layer: tile objects, entities, text, and plain stand-ins."""

from collections.abc import Mapping
from functools import partial
from operator import attrgetter

import numpy as np

from hantei.geometry import Vec
from hantei.levels.art import LabelStyle, PlacedTile, Rect
from hantei.levels.model import Layer, LevelObject, content_of, details_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.markers import draw_marker, draw_plain_object
from hantei.media.level_art.placed_images import BoxIndex
from hantei.media.level_art.standing_tiles import StandingTiles
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_renderer import LayerState, TileRenderer, TileTable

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
        self._standing: _StandingObjects | None = None

    def __len__(self) -> int:
        """How many of the layer's objects have anything to show."""
        return len(self._objects)

    def draw(self, canvas: Canvas, state: LayerState) -> None:
        seen = canvas.visible_area
        near = self._index.within(seen)
        if state.tall is not None:
            if self._standing is None or self._standing.rule is not state.tall:
                self._standing = _StandingObjects(self._objects, state.tall, self._renderer)
            near = self._standing.take_from(near, canvas, state)
        for number in sorted({*near.tolist(), *self._moving}):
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


class _StandingObjects:
    """The tile objects and entities that stand, with the pieces of their pictures as arrays."""

    def __init__(
        self, items: list[LevelObject], rule: StandingTiles, renderer: TileRenderer
    ) -> None:
        self.rule, self._items, self._renderer, self._table = rule, items, renderer, TileTable()
        self._stands = np.zeros(len(items), bool)
        self._turned: dict[int, PlacedTile] = {}
        pieces: list[tuple[int, int, float, Rect]] = []
        for number, item in enumerate(items):
            tiles = details_of(item).placed_tiles
            pictured = [each for each in tiles if renderer.images.has_picture(each.tile_def)]
            if not (pictured and rule.object_stands(item)):
                continue
            self._stands[number] = True
            for each in pictured:
                if each.rotation % 360:
                    self._turned[number] = each
                else:
                    choice = self._table.number_of(each.tile_def, each.opacity)
                    pieces.append((number, choice, item.y + item.h, each.box))
        self._owners, self._choices = (np.array([p[i] for p in pieces], np.int64) for i in (0, 1))
        self._feet = np.array([piece[2] for piece in pieces], float)
        self._index = BoxIndex(piece[3] for piece in pieces)

    def take_from(self, near: Ints, canvas: Canvas, state: LayerState) -> Ints:
        """Collect those that are in view, and return the numbers in `near` that lie flat."""
        shown = self._index.within(canvas.visible_area)
        owners = map(self._items.__getitem__, self._owners[shown].tolist())
        shown = shown[np.fromiter(map(attrgetter("visible"), owners), bool)]
        edges, feet = self._index.edges.take(shown, axis=1), self._feet[shown]
        self._renderer.stand(canvas, state, self._table, self._choices[shown], edges, feet)
        for number in sorted(self._turned.keys() & near.tolist()) if self._turned else ():
            if (item := self._items[number]).visible:
                draw = partial(self._renderer.draw_placed, state=state, placed=self._turned[number])
                self.rule.standing.drawings.append((item.y + item.h, draw))
        return near[~self._stands[near]]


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
